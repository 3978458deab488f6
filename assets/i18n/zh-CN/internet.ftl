## Friends in other homes: the host's switch, and the step at which a guest failed.

internet-allow = 允许外网好友加入
internet-off = 要请不在一起的朋友，请先在“房间设置”里允许外网好友加入。
internet-connecting = 正在连接中继服务器…
internet-open = 外网好友可以进来了，请复制邀请发给他们。
internet-no-relay = 连不上中继服务器，外网好友暂时进不来。牌友会继续尝试；请检查网络，或在“房间设置”里换一个中继。
internet-cannot-start = 这台电脑没能开启外网连接（{ $cause }）。附近的朋友仍然可以进来。
internet-not-built = 这个版本的牌友不带外网连接功能。
internet-bad-relay = “{ $text }”不是中继服务器的地址。正确的写法如 https://relay.example.org。
internet-too-many = 最多只能填 { $most } 个中继服务器。
internet-relays = 自己的中继服务器（可不填）
internet-new-invite = 保存后房间会重开，外网好友需要新的邀请。
internet-notice =
    牌友会连上一台中继服务器，帮好友找到你。路由器允许时你们直接相连，否则由它转发。

    中继能看到谁和谁相连，即地址、时间和流量，但看不到牌、聊天和密码。

    默认使用 iroh 的开发者 n0 提供的免费中继。它们在境外，仅供业余使用，你那里不一定连得上；也可以在“房间设置”里填自己的中继。拿到邀请的人都能进来，怕被转发就给房间设个密码。
internet-go = 允许加入

join-far = 可以从外网加入
status-direct = 直连
status-relayed = 中继转发

failure-direct = 邀请里的地址都没有回应，不在同一个网络时这很正常。
failure-no-relay = 中继服务器也连不上。请确认这台电脑能上网，或换个网络（如手机热点）再试。还是不行，就请房主在“房间设置”里换一个中继，再发一次邀请。
failure-no-host = 连上了中继服务器，但房主不在那里。请朋友保持房间开着，确认上面写着“外网好友可以进来了”，再发一次邀请。
failure-broken = 通过中继找到了房主，但加密连接还没建好就断了。请再试一次，最好换个稳定的网络。
failure-cannot-start = 这台电脑没能开启外网连接（{ $cause }）。请确认防火墙允许牌友联网，或连上房主的 Wi-Fi 再加入。
