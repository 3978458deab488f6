## Everywhere

app-name = 牌友
app-motto = 和朋友一起打牌
cancel = 取消
close = 關閉
save = 儲存
go-back = 返回
nickname = 暱稱
password-show = 顯示密碼。顯示時可以輸入中文。
practice = 練習
list-comma = 、
seat-number = { $number }號位
bot-of-skill = { $skill }電腦
skill-easy = 初級
skill-normal = 中級
skill-expert = 高階
pace-slow = 慢
pace-normal = 適中
pace-fast = 快
level = { $level }級 { $title }
level-1 = 新手
level-2 = 學徒
level-3 = 常客
level-4 = 熟手
level-5 = 好手
level-6 = 高手
level-7 = 行家
level-8 = 大師
level-9 = 宗師
level-10 = 牌聖

## Menus and the status bar

menu-game = 遊戲
menu-view = 檢視
menu-help = 幫助
menu-more = 更多
menu-quit = 退出
menu-mute = 靜音
menu-unmute = 取消靜音
menu-full-screen = 全屏
menu-larger = 放大
menu-smaller = 縮小
menu-usual-size = 預設大小
status-offline = 未連線
status-connecting = 正在連線…
status-hosting = 我的房間：{ $name }
status-delay = 延遲 { $ms } 毫秒
status-spectators = { $count } 人旁觀

## Home

welcome-title = 歡迎來到牌友
welcome-text = 起個暱稱，選個頭像，以後都可以改。
welcome-second = 你的玩家檔案已在另一個視窗開啟。這個視窗由誰來玩？
welcome-start = 開始
home-host = 建立房間
home-host-about = 在這台電腦上建個房間，叫朋友來玩
home-join = 加入房間
home-join-about = 進入附近的房間，或用邀請加入
home-alone = 單機
home-alone-about = 和電腦玩，不用登入，不用聯網
home-go = 退出房間
home-go-title = 退出房間？
alone-custom = 自選規則
alone-custom-about = 自己選玩法和人數
emblem-doudizhu = RJ BJ 2s 2h
emblem-bigtwo = 2s 2h 2c 2d
emblem-holdem = Th Jh Qh Kh Ah
emblem-blackjack = As Jh
emblem-duel21 = 7s 7h 7c
emblem-fishing = 9d 5s
emblem-tractor = Ks Ks Qs Qs
profiles = 切換玩家
profiles-text = 這台電腦上的每位玩家都有自己的設定、登入資訊和戰績。
profiles-new = 新玩家

## Joining

join-title = 加入房間
join-nearby = 附近的房間
join-none-nearby = 還沒找到房間。請確認：朋友已經點了「建立房間」；你們連的是同一個 Wi-Fi（不是訪客網路）；兩台電腦的防火牆都允許牌友聯網。也可以把邀請貼上到下面。
join-known = 去過的房間
join-box = 輸入地址，或貼上邀請
join-connect = 連線
join-forget = 刪除
join-failed = 沒能加入
join-changed-title = 房主的身份變了
join-trust = 信任並加入
address-empty = 請輸入房主的地址，或貼上邀請。
address-port = 冒號後面的埠應是 1 到 65535 之間的數字。
address-ipv4 = 數字地址由四個 0 到 255 的陣列成，例如 192.168.1.5。
address-ipv6 = 這不是完整的 IPv6 地址，請檢查冒號和方括號。
address-name = 這既不是地址也不是邀請。主機名只能包含字母、數字、連字元和點。
address-several = 這裡有不止一個地址：{ $addresses }。請只留下要加入的那一個。
invite-cut = 邀請不完整，被截斷了。請讓朋友重新發一遍完整的。
invite-damaged = 邀請已損壞，有內容缺失或被改動。請重新複製。
invite-newer = 這份邀請來自更新版本的牌友，請先升級。
invite-copy = 複製邀請
invite-copied = 邀請已複製，貼上到微信、QQ 發給朋友即可。
handed-title = 接受邀請？
handed-go = 離開並加入
handed-in-hand = 這局還沒打完，接受邀請就會離開這一局。
handed-already-here = 你已經在邀請的房間裡了。
handed-replay-title = 現在看回放？
handed-replay-in-hand = 看回放時這局還在繼續，其他人會等你出牌。
failure-no-answer = 這個地址沒有回應。請確認朋友的房間還開著、地址正確，並且對方的防火牆允許牌友聯網。如果你們不在一起，請對方勾選「允許外網好友加入」，再發一次邀請。
failure-unknown-name = 找不到名為「{ $name }」的電腦。請檢查拼寫和網路。
failure-no-network = 這台電腦無法使用網路：{ $cause }
failure-changed = 這個地址的證書變了。可能是朋友重灌過，也可能是另一台電腦在應答。請先和朋友核對指紋再繼續。
failure-stranger = 這個地址有回應，但對方不是牌友。
failure-newer = 房主的牌友版本更新，請先升級。
failure-older = 房主的牌友版本較舊，請對方先升級。
failure-rubbish = 房主發來了無法識別的資料，連線已斷開。

## Hosting

host-default-name = { $nickname }的房間
host-starting = 正在擺桌子…
host-cannot-start = 無法開始
host-cannot-listen = 無法監聽 { $address }：{ $cause }
host-port-title = 已改用其他埠
host-port-moved = 埠 { $wanted } 被佔用，房間改用埠 { $port }。
host-manage = 房間設定
host-friends = 朋友怎麼進來
host-no-network = 朋友進不來：這台電腦沒有聯網，或者房間只對本機開放。
host-friends-text = 連同一個 Wi-Fi 的朋友點「加入房間」就能看到這個房間。也可以把邀請或下面的地址發給他們：
host-room = 房間
host-name = 房間名稱
host-password = 房間密碼（可不填）
host-listed = 讓附近的電腦看到這個房間
host-far = 外網連線的其他設定
host-map-port = 請路由器放行（UPnP）
host-public-address = 公網地址（如果有）
host-accounts = 管理玩家
host-who = 帳號或暱稱
host-restarts = 儲存後房間會重開，大家會自動回來。
host-settings-unread = 房間現在照常執行。請在下次建立房間前修好這個檔案。
reach-off = 目前一般只有同一網路裡的朋友能進來。
reach-asking = 正在詢問路由器…
reach-open = 路由器已開放 { $address }，外地的朋友應該能進來。請重新複製邀請。
reach-carrier = 運營商沒有給你家單獨的公網地址，路由器沒法放行。請改為勾選「允許外網好友加入」。
reach-second-router = 路由器已開放埠，但它外面還有一層路由，多半是光貓。請在光貓上把 UDP 埠 { $port } 轉發到 { $address }，再在下面填寫公網地址。也可以換個朋友當房主。
reach-unknown = 路由器沒有告知公網地址，它外面可能還有一層光貓。牌友會繼續詢問；如果你知道公網地址，可以填在下面。
reach-no-router = 路由器沒有回應。請在路由器上開啟 UPnP，或手動轉發本房間的 UDP 埠。
reach-refused = 路由器拒絕了請求。請在路由器上手動轉發本房間的 UDP 埠。

## Fair deals

shield-sealed = 發牌已封存
shield-proved = 發牌已驗證
shield-unproved = 發牌未能驗證
shield-failed = 發牌驗證失敗！
shield-sealed-text = 發給你的每張牌都已核對無誤，這局結束時會完成全部驗證。
shield-proved-text = 你的電腦已核對整局：誰都無法決定哪張牌發給誰。
shield-failed-text = 房主沒有按承諾發牌。{ $fault }回放已儲存，可作證據。
shield-how = 每次發牌前，房主先把洗好的牌封存；然後每位玩家的電腦各出一個隨機數，合起來再洗一遍。只要有一個人不作弊，誰都做不了牌，房主也不行。
shield-limits = 它防不住的事：房主只要肯下功夫，就能偷看大家的牌；玩家之間也可以私下通牌。
doubt-missing = 這次發牌缺了 { $names } 的隨機數，掉線時會出現這種情況。
doubt-voided = 上一次發牌因 { $name } 退出而作廢了。
doubt-abandoned = 房主沒有給你看上一局的結局，就重新發了牌。
doubt-rewound = 房主撤回了這局的幾步，斷電後會出現這種情況。
doubt-no-values = 這次發牌沒有玩家提供隨機數。
fault-terms = 發牌的條件不成立，或事後被改過。
fault-carry = 籌碼、級數或牌靴與上一局結束時不符。
fault-value = { $seat }的隨機數與事先承諾的不符。
fault-card = 第 { $place } 張牌與封存的不符。
fault-first = 先手與抽籤的結果不符。
fault-shown = 第 { $step } 步顯示的內容與封存的牌不符。
fault-game = 這個版本沒有「{ $game }」這個遊戲。
fault-step = 第 { $step } 步不合規則：{ $reason }。
fault-scores = 記錄的得分是 { $recorded }，按出牌計算應是 { $replayed }。
fault-unfinished = （未結束）
fault-deal = 這副牌不成立：{ $reason }。
verify-failed = 驗證失敗。{ $fault }
verify-moves = { $game }：全部 { $steps } 步都合規則，得分無誤。
verify-proved = 發牌已驗證：每張已知的牌都與封存的一致。
verify-unchecked = 未能核對：
verify-no-proof = 記錄裡沒有發牌的證明。
verify-proof-required = 驗證失敗。--require-proof 要求發牌已驗證，而這局沒有。
verify-unknown-cards = 記錄裡沒有的 { $count } 張牌。
verify-unfinished = 這局的結局，記錄沒有記到那裡。
verify-unsigned = 回放沒有簽名，無法證明這局真是記錄裡的那些人打的。

## Records and replays

records = 我的戰績
records-statistics = 統計
records-replays = 回放
records-none = 還沒有牌局。
records-score = 積分
records-hands = 局數
records-wins = 勝局（{ $percent }%）
records-streak = 當前連勝
records-best-streak = 最高連勝
records-best-score = 單局最高
records-flights = 逃跑
records-best-hand = 最好的一手
records-curve = 積分走勢
records-to-next = 再贏 { $wins } 局升到 { $level }
records-level-at = { $level }：{ $wins } 勝
records-open = 開啟檔案…
records-only-starred = 只看收藏
records-kept = 保留最近 { $count } 局和所有收藏的牌局。
records-star = 收藏
records-cards = 你的牌：{ $cards }
records-watch = 觀看
replay-cannot-open = 無法打開回放
replay-damaged = 回放已損壞
replay-too-big = 檔案超過 { $megabytes } MB，不會是回放。
replay-newer = 這個回放來自更新版本的牌友，請先升級。
replay-empty = 檔案是空的。
replay-cut = 檔案不完整，被截斷了。
replay-unreadable = 檔案不是完好的回放：{ $cause }。
replay-partial = { $cause }能讀出的有 { $steps } 步。
replay-back = 上一步
replay-forward = 下一步
replay-last-trick = 上一輪
replay-next-trick = 下一輪
replay-last-turn = 我的上一手
replay-next-turn = 我的下一手
replay-play = 播放
replay-pause = 暫停
replay-step = 第 { $step } / { $steps } 步
replay-seat = 視角：{ $name }
replay-advice = 顯示高階電腦的打法
replay-advice-later = 輪到{ $name }時給出建議。
replay-expert = 建議
replay-made = 實際
replay-made-as-good = 實際，也不差
replay-agreed = 和高階電腦一樣
replay-move = { $who }：{ $what }
replay-move-estimated = { $who }（{ $estimate }）：{ $what }
estimate-win = 勝率約 { $percent }%
estimate-score = 預計 { $points } 分
estimate-chips = 預計 { $chips } 籌碼
estimate-lead = 預計分差 { $points }
estimate-attackers = 閒家約得 { $points } 分
replay-wait = 再等等
replay-unknown-seat = 回放裡沒有這位玩家的牌。
replay-again = 這副牌再打一遍
replay-again-practice = 這是練習，不計積分和戰績。
replay-again-gaps = 這是練習。回放裡沒有的牌已重新隨機發放。
replay-export = 匯出…
replay-export-title = 匯出
replay-export-phh = 匯出為 PHH…
replay-no-phh = 這手牌不能匯出：要麼沒打完，要麼其他撲克程式會算出不同的籌碼。大盲注不足或平分底池有零頭時，它們的規則和牌友不同。
replay-exported = 已儲存到 { $path }
chooser-none-export = 系統沒有選擇檔案的對話方塊，已直接儲存到 { $path }
chooser-none-replay = 系統沒有選擇檔案的對話方塊。請關閉列表，把回放檔案拖進視窗，或安裝 zenity。

## Settings and photos

settings = 設定
settings-me = 個人
settings-look = 外觀
settings-aids = 出牌
settings-sound = 聲音
settings-face = 頭像
settings-language = 語言
settings-pointers = 重新顯示新手指引
settings-chrome = 介面
settings-felt = 桌布
settings-deck = 牌面
settings-back = 牌背
settings-back-photo = 用照片…
settings-four-colours = 四色牌
settings-speed = 動畫速度
settings-reduced-motion = 減少動畫
settings-size = 縮放
settings-effects = 音效
settings-music = 音樂
settings-voice = 報牌語音
aid-sweep = 滑動智慧選牌
aid-sweep-about = 劃過 3 4 4 5 6 7，只選出順子。
aid-complete = 點一張，自動補齊
aid-complete-about = 跟牌時點對子或三張中的一張，其餘的一起彈起。
aid-dim = 出不了的牌變暗
aid-dim-about = 變暗的牌仍然可以點選。
aid-raise = 必出的牌自動彈起
aid-raise-about = 比如首家花色裡僅剩的幾張。
aid-pass = 要不起時只顯示一個按鈕
aid-pass-about = 按回車就能過。
aid-last = 最後一手自動出牌
aid-last-about = 只在沒有別的選擇時。
aid-no-hints = 在不允許提示的牌桌上，前三項不起作用。
photo-face = 用照片當頭像
photo-backs = 用照片當牌背
photo-use = 使用這張照片
photo-default = 恢復預設
photo-choose = 選擇檔案…
photo-camera = 拍照
photo-drop = 把圖片拖到這裡，或按 Ctrl+V 貼上
chooser-none-photo = 系統沒有選擇檔案的對話方塊。請把圖片拖進來或貼上進來，或安裝 zenity。
photo-loading = 正在讀取圖片…
photo-crop = 縮放；拖動或按 Shift+方向鍵移動
photo-file-too-big = 檔案超過了 { $megabytes } MB。
photo-too-many-pixels = 圖片超過了 { $megapixels } 兆畫素。
photo-heic = 這是 HEIC 格式的圖片，牌友讀不了。請先另存為 JPEG，或截圖後貼上。
photo-other-format = 這不是 JPEG、PNG 或 WebP 圖片。
photo-damaged = 圖片已損壞或不完整。

## Help

help-rules = 遊戲規則
help-keys = 鍵盤操作
help-keys-text =
    回車：金色按鈕。H：提示。T：託管。Esc：離開。
    左右方向鍵：在手牌間移動。空格：選牌。
    Tab：在按鈕間移動。滑鼠停在按鈕上會顯示它的快捷鍵。
    Ctrl+T：聊天。Ctrl+Z：單機悔牌。F2：快速開始。Ctrl+P：手機加入。
    F1：規則。F11：全屏。Ctrl 加 + 或 -：縮放。Ctrl+M：靜音。
help-connect = 連不上怎麼辦
help-connect-text =
    1. 一個人點「建立房間」並保持牌友開著，其他人點「加入房間」。
    2. 在同一個地方，請連同一個 Wi-Fi。訪客、酒店和校園網路常會隔離電腦，可以改用手機熱點。
    3. 在 Windows 防火牆裡允許牌友聯網，「公用網路」也要勾上。房主必須允許；其他人允許後才能在列表裡看到房間。
    4. 如果列表裡看不到房間，請房主點「複製邀請」發給你。
    5. 不在一起時，房主勾選「允許外網好友加入」，等到提示可以進來後，重新發一次邀請。
    6. 如果連不上中繼伺服器，房主可以在「房間設定」裡換一個，或請路由器放行；也可以換一位朋友當房主。
help-fairness = 發牌公平嗎
help-about = 關於牌友
about-text = 自由軟體，採用 MIT 或 Apache 許可證。籌碼和積分僅供娛樂。
about-data = 你的資料儲存在 { $path }
about-licences = 牌友包含以下第三方作品及其許可證：
lab = 洗牌實驗室
lab-shuffle = 動手洗牌
lab-mixing = 洗幾次才夠
lab-deals = 有多少種發法
lab-my-cards = 我摸到的牌
lab-shuffle-intro = 色條表示每張牌在新牌裡的位置。只要還看得出斜坡，就說明沒洗勻。
lab-riffle = 對插洗
lab-overhand = 抽洗
lab-cut = 切牌
lab-new-deck = 換新牌
lab-by-hand = 已洗 { $shuffles } 次，上升序列 { $runs } 條（洗勻約為 26 條）。
lab-our-shuffle = 用牌友的方法洗
lab-by-game = 只洗一次，上升序列 { $runs } 條。
lab-mixing-intro = 按對插洗的次數，對 52 張牌精確計算。牌友的洗牌兩項都為零。
lab-bits = 殘留的順序資訊（位元）
lab-distance = 與完全隨機的差距（全變差距離）
lab-deals-intro = 家數 × 每家張數 + 餘牌，每張牌都視為不同。
lab-lottery = 彩票
lab-lottery-shape = 35 選 7
lab-hands = 家數
lab-cards = 每家張數
lab-kitty = 底牌
lab-no-cards = 打幾局之後，這裡會顯示你摸到的牌。
lab-my-cards-intro = 柱子是你摸到的 { $count } 張牌。圓點是按機率應得的張數；大約 20 根柱子裡有 19 根會落在豎線範圍內。
lab-by-rank = 各點數摸到的張數
lab-jokers = 王

## Commands and the window

window-failed =
    牌友無法開啟視窗。它需要顯示器，以及 OpenGL 2 或 Direct3D 12。更新顯示卡驅動通常能解決。
    { $cause }
window-crashed = 牌友意外退出了。積分和沒打完的牌局都已儲存。詳情記錄在 { $path }
cli-no-data-dir = 找不到使用者目錄，請用 --data-dir 指定一個資料夾。
cli-inside-data-dir = { $path } 只是資料資料夾的一部分。請指定它上層的資料夾：--data-dir "{ $above }"
cli-loose-host-files = { $path } 裡是房間的檔案。它們應放在名為「host」的資料夾裡，--data-dir 指定的是它上層的資料夾。
cli-unknown = 「{ $text }」不是命令、邀請或檔案。請看 paiyou --help。
cli-fingerprint = 指紋：{ $fingerprint }
cli-invite = 邀請：{ $invite }
cli-stopped = 已停止，資料都已儲存。
cli-no-host = { $path } 裡沒有開過房。請用 --data-dir 指定資料夾。
cli-host-silent = 使用這個資料夾的房間沒有回應。
