## The QR code

phones = 手機加入
phones-code = 二維碼
phones-how = 手機連上同一個 Wi-Fi，用相機或微信掃一掃，起個名字就能玩，不用安裝。
phones-to-table = 直接到 { $number } 號桌
phones-to-lobby = 到大廳
phones-online = 房間裡現在有 { $count } 人。
phones-copy = 複製連結
phones-copied = 連結已複製。同一個 Wi-Fi 裡的手機點開就能進來。
phones-trouble = 手機打不開？
phones-trouble-text =
    1. 手機和電腦要連同一個 Wi-Fi。關掉手機的流量和 VPN 再試。
    2. 電腦的防火牆要允許牌友聯網（TCP）。重新安裝並勾選防火牆一項即可。
    3. 訪客網路、酒店和校園的 Wi-Fi 常常不讓裝置互連。可以開手機熱點，讓電腦和其他手機都連上它。
    4. 微信裡打不開時，點右上角「…」，選「在瀏覽器開啟」。
phones-other-address = 這台電腦有幾個地址，可以換一個再掃：
phones-not-built = 這個程式編譯時沒有帶上手機網頁。請改用安裝包，或在原始碼目錄執行 scripts/build-page。
phones-failed = 手機進不來。{ $cause }

## In a browser

phone-menu = 選單
phone-outside = 你現在不在房間裡。
phone-crop = 縮放
phone-enter = 進入房間
phone-seat-held = 正在自動重試，座位和分數都為你留著。請確認手機還連著房主的 Wi-Fi。
phone-tip-cards = 點一下選牌，手指划過去可以一次選幾張。拿不準就點「提示」。規則在左上角的選單裡。
phone-tip = 拿不準就點「提示」。規則在左上角的選單裡。
