## The QR code

phones = 手机加入
phones-code = 二维码
phones-how = 手机连上同一个 Wi-Fi，用相机或微信扫一扫，起个名字就能玩，不用安装。
phones-to-table = 直接到 { $number } 号桌
phones-to-lobby = 到大厅
phones-online = 房间里现在有 { $count } 人。
phones-copy = 复制链接
phones-copied = 链接已复制。同一个 Wi-Fi 里的手机点开就能进来。
phones-trouble = 手机打不开？
phones-trouble-text =
    1. 手机和电脑要连同一个 Wi-Fi。关掉手机的流量和 VPN 再试。
    2. 电脑的防火墙要允许牌友联网（TCP）。重新安装并勾选防火墙一项即可。
    3. 访客网络、酒店和校园的 Wi-Fi 常常不让设备互连。可以开手机热点，让电脑和其他手机都连上它。
    4. 微信里打不开时，点右上角“…”，选“在浏览器打开”。
phones-other-address = 这台电脑有几个地址，可以换一个再扫：
phones-not-built = 这个程序编译时没有带上手机网页。请改用安装包，或在源码目录运行 scripts/build-page。
phones-failed = 手机进不来。{ $cause }

## In a browser

phone-menu = 菜单
phone-outside = 你现在不在房间里。
phone-crop = 缩放
phone-enter = 进入房间
phone-seat-held = 正在自动重试，座位和分数都为你留着。请确认手机还连着房主的 Wi-Fi。
phone-tip-cards = 点一下选牌，手指划过去可以一次选几张。拿不准就点“提示”。规则在左上角的菜单里。
phone-tip = 拿不准就点“提示”。规则在左上角的菜单里。
