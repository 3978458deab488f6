## Friends in other homes: the host's switch, and the step at which a guest failed.

internet-allow = 允許外網好友加入
internet-off = 要請不在一起的朋友，請先在「房間設定」裡允許外網好友加入。
internet-connecting = 正在連線中繼伺服器…
internet-open = 外網好友可以進來了，請複製邀請發給他們。
internet-no-relay = 連不上中繼伺服器，外網好友暫時進不來。牌友會繼續嘗試；請檢查網路，或在「房間設定」裡換一個中繼。
internet-cannot-start = 這台電腦沒能開啟外網連線（{ $cause }）。附近的朋友仍然可以進來。
internet-not-built = 這個版本的牌友不帶外網連線功能。
internet-bad-relay = 「{ $text }」不是中繼伺服器的地址。正確的寫法如 https://relay.example.org。
internet-too-many = 最多只能填 { $most } 個中繼伺服器。
internet-relays = 自己的中繼伺服器（可不填）
internet-new-invite = 儲存後房間會重開，外網好友需要新的邀請。
internet-notice =
    牌友會連上一台中繼伺服器，幫好友找到你。路由器允許時你們直接相連，否則由它轉發。

    中繼能看到誰和誰相連，即地址、時間和流量，但看不到牌、聊天和密碼。

    預設使用 iroh 的開發者 n0 提供的免費中繼。它們在境外，僅供業餘使用，你那裡不一定連得上；也可以在「房間設定」裡填自己的中繼。拿到邀請的人都能進來，怕被轉發就給房間設個密碼。
internet-go = 允許加入

join-far = 可以從外網加入
status-direct = 直連
status-relayed = 中繼轉發

failure-direct = 邀請裡的地址都沒有回應，不在同一個網路時這很正常。
failure-no-relay = 中繼伺服器也連不上。請確認這台電腦能上網，或換個網路（如手機熱點）再試。還是不行，就請房主在「房間設定」裡換一個中繼，再發一次邀請。
failure-no-host = 連上了中繼伺服器，但房主不在那裡。請朋友保持房間開著，確認上面寫著「外網好友可以進來了」，再發一次邀請。
failure-broken = 通過中繼找到了房主，但加密連線還沒建好就斷了。請再試一次，最好換個穩定的網路。
failure-cannot-start = 這台電腦沒能開啟外網連線（{ $cause }）。請確認防火牆允許牌友聯網，或連上房主的 Wi-Fi 再加入。
