## Everywhere

app-name = 牌友
app-motto = 和朋友一起打牌
cancel = 取消
close = 關閉
save = 儲存
go-back = 返回
nickname = 暱稱
practice = 練習
list-comma = 、
seat-number = { $number }號位
bot-name = 小{ $animal }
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
status-hosting = 正在開房：{ $name }
status-delay = 延遲 { $ms } 毫秒
status-spectators = { $count } 人旁觀
quit-title = 退出牌友？
quit-hosting = 你是房主，房間裡還有 { $count } 人。你離開後大家都無法繼續，直到你再次開房；沒打完的牌局會保留。
quit-playing = 這局還沒打完。中途離開算逃跑，要扣 { $penalty } 分。

## Home

welcome-title = 歡迎來到牌友
welcome-text = 起個暱稱，選個頭像，以後都可以改。
welcome-second = 你的玩家檔案已在另一個視窗開啟。這個視窗由誰來玩？
welcome-start = 開始
home-host = 開房
home-host-about = 在這台電腦上開個房間，叫朋友來玩
home-join = 加入
home-join-about = 進入朋友的房間，附近的或收到邀請的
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
join-none-nearby = 還沒找到房間。請確認：朋友已經點了「開房」；你們連的是同一個 Wi-Fi（不是訪客網路）；對方的防火牆允許牌友聯網。也可以把邀請貼上到下面。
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
invite-cut = 邀請不完整，被截斷了。請讓朋友重新發一遍完整的。
invite-damaged = 邀請已損壞，有內容缺失或被改動。請重新複製。
invite-newer = 這份邀請來自更新版本的牌友，請先升級。
invite-copy = 複製邀請
invite-copied = 邀請已複製，貼上到微信、QQ 發給朋友即可。
failure-no-answer = 這個地址沒有回應。請確認朋友正在開房、地址正確，並且對方的防火牆允許牌友聯網。
failure-unknown-name = 找不到名為「{ $name }」的電腦。請檢查拼寫和網路。
failure-no-network = 這台電腦無法使用網路：{ $cause }
failure-changed = 這個地址的證書變了。可能是朋友重灌過，也可能是另一台電腦在應答。請先和朋友核對指紋再繼續。
failure-stranger = 這個地址有回應，但對方不是牌友。
failure-newer = 房主的牌友版本更新，請先升級。
failure-older = 房主的牌友版本較舊，請對方先升級。
failure-rubbish = 房主發來了無法識別的資料，連線已斷開。
link-ended = 已斷開連線
link-reconnecting = 正在重新連線…
link-reconnecting-text = 連線斷了，牌友正在自動重試。
link-seat-held = 連線斷了。你的座位會保留，回來之前由電腦託管。
link-others-held = { $names } 掉線了，座位保留中。
link-host-gone = 房主已離線
link-host-gone-text = 積分和沒打完的牌局都已儲存。留在這裡等，房主一回來就能繼續。
link-stalled = 牌局暫時停止
link-resuming = 房主回來了
link-resuming-text = 等 { $names } 回來就繼續，最多等一分鐘。
seat-lost-title = 座位已釋放
seat-lost = 你離開得太久，已回到大廳。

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
host-friends-text = 連同一個 Wi-Fi 的朋友點「加入」就能看到這個房間。也可以把邀請或下面的地址發給他們：
host-room = 房間
host-name = 房間名稱
host-password = 房間密碼（可不填）
host-listed = 讓附近的電腦看到這個房間
host-far = 不在一起的朋友
host-map-port = 請路由器放行（UPnP）
host-public-address = 公網地址（如果有）
host-accounts = 管理玩家
host-who = 帳號或暱稱
host-restarts = 儲存後房間會重開，大家會自動回來。
reach-off = 目前一般只有同一網路裡的朋友能進來。
reach-asking = 正在詢問路由器…
reach-open = 路由器已開放 { $address }，外地的朋友應該能進來。請重新複製邀請。
reach-carrier = 你的路由器沒有公網地址，除非雙方都有 IPv6，外地的朋友多半進不來。可以換個朋友開房，或在租用的伺服器上執行「paiyou serve」。
reach-no-router = 路由器沒有回應，外地的朋友多半進不來。請在路由器上開啟 UPnP，或手動轉發本房間的 UDP 埠。
reach-refused = 路由器拒絕了請求，外地的朋友多半進不來。請在路由器上手動轉發本房間的 UDP 埠。
order-kick = 踢出
order-ban = 封禁
order-unban = 解封
order-reset = 重置密碼
order-confirm = { $name } 將被請出房間。正在打的牌由電腦打完，不扣分。
order-done = 已完成。
order-new-password = 新密碼是 { $password }
order-unknown = 沒有這個帳號。重置密碼要填帳號，不能填暱稱。
order-absent = 這位玩家不線上。
order-ambiguous = 有幾位玩家同名，請改用編號：{ $accounts }

## Accounts

account = 帳號
account-name = 帳號名
account-guest = 遊客
account-standing = { $game }：{ $score } 分，{ $hands } 局 { $wins } 勝，逃跑 { $flights } 次
account-claim-text = 遊客的積分只能在這台電腦上使用。註冊成帳號後，換電腦也不會丟。
account-claim = 註冊為帳號
account-change-text = 修改 { $name } 的密碼：
account-change = 修改密碼
account-password-set = 密碼已設定。
account-log-out = 退出登入
account-log-out-everywhere = 在所有電腦上退出
password = 密碼
password-again = 再輸一遍密碼
password-old = 舊密碼
password-new = 新密碼
password-length = 密碼應有 { $least } 到 { $most } 個字元。
password-differs = 兩次輸入的密碼不一樣。
login-have-account = 已有帳號
login-new-account = 新帳號
login-host-password = 房間密碼
login-guest-text = 以「{ $nickname }」的名字直接進入，不用密碼。積分記在這台電腦名下，以後可以註冊成帳號。
login-remember = 記住我
login-as-guest = 遊客進入
login-log-in = 登入
login-register = 註冊

## What the host refuses

refusal-host-full = 房間已滿，請稍後再試。
refusal-address-full = 從你的網路連入的玩家太多了。
refusal-login-too-slow = 登入用時太久。
refusal-rubbish = 房主無法識別本程式傳送的資料。
refusal-flooding = 操作太頻繁了。
refusal-other-version = 房主的牌友版本和你的不同。
refusal-replaced = 你的帳號已在別處登入，座位也轉了過去。
refusal-kicked = 你被房主請出了房間。
refusal-banned = 這個帳號已被房主封禁。
refusal-host-closed = 房主關閉了房間。
refusal-logged-out = 你已退出登入。
refusal-host-password = 房間密碼不對，請問問房主。
refusal-wrong-password = 帳號或密碼不對。忘記密碼可以請房主重置。
refusal-name-taken = 這個帳號名已經有人用了。
refusal-bad-name = 帳號名應有 1 到 24 個字元。
refusal-bad-nickname = 暱稱應有 1 到 16 個字元。
refusal-too-many-attempts = 密碼錯誤次數太多，請等 15 秒再試。
refusal-too-many-accounts = 房間暫時不再接受新玩家。
refusal-login-expired = 登入已過期，請重新登入。
refusal-photo-too-big = 照片太大，無法傳送。
refusal-chat-too-long = 一句話最多 200 個字。
refusal-chat-too-fast = 發言太快了，請稍等一下。
refusal-no-such-table = 這張桌子已經散了。
refusal-table-password = 桌子密碼不對。
refusal-table-full = 這張桌子現在沒有空位，可以旁觀。
refusal-too-many-spectators = 這張桌子的旁觀人數已滿。
refusal-too-many-tables = 房間裡的桌子已達上限。
refusal-chair-taken = 這個座位已經有人了。
refusal-unknown-game = 房主沒有這個遊戲。
refusal-bad-rules = 房主不支援這套規則。
refusal-not-owner = 只有桌主才能這樣做。
refusal-match-running = 比賽結束前不能變動座位。
refusal-vote-failed = 沒有得到所有人的同意。
refusal-paused = 牌局已暫停。
refusal-stalled = 房主的磁碟已滿或無法寫入。資料不會丟失，騰出空間後會自動繼續。
refusal-not-now = 現在不能這樣做。
refusal-stale = 這步操作來晚了。
refusal-illegal = 這步操作不合規則。

## The lobby

lobby-all = 全部
lobby-quick-start = 快速開始
lobby-quick-start-about = 馬上找一桌{ $game }（F2）
lobby-new-table = 新開一桌
lobby-online = { $count } 人線上
lobby-ranking = 排行
lobby-with-bots = 含電腦的牌局
lobby-no-ranking = 還沒有人得分。
lobby-standing = 第 { $place } 名 · { $score } 分 · { $hands } 局 { $wins } 勝
lobby-search = 桌號或暱稱
lobby-only-open = 只看有空位的
lobby-previous = 上一頁
lobby-next = 下一頁
lobby-empty = 還沒有人開桌
lobby-none-found = 沒有符合條件的桌子
lobby-empty-text = 點「快速開始」，或按自己的規則新開一桌。
lobby-table = { $number } 號桌
lobby-table-password = { $number } 號桌需要密碼
lobby-enter = 進入
lobby-sit = 坐下
lobby-full = 已滿
lobby-watch = 旁觀
lobby-playing = 遊戲中
lobby-waiting = 等待中
setup-preset = 玩法
setup-seats = 人數
setup-details = 詳細規則：
setup-hints = 允許提示
setup-counter = 記牌器
setup-bots = 電腦水平
setup-pace = 節奏
setup-clock = 出牌時限
setup-seconds = { $seconds } 秒
lobby-clock = 每步 { $seconds } 秒
setup-no-clock = 不限時
setup-password = 可不填
setup-open = 開桌
setup-apply = 更換
setup-change = 換遊戲或規則
setup-changing = 這局結束後改玩{ $game }。

## At a table

chat = 聊天
chat-empty = 打個招呼吧。
chat-field = 說點什麼
chat-send = 傳送
chat-speaker = { $name }：
chat-phrases =
    大家好！
    打得漂亮！
    快點吧
    稍等一下
    手滑了
    再來一局？
player-mute = 遮蔽這位玩家的發言
player-back = 這位玩家的牌背
leave = 離開
leave-title = 離開這張桌子？
leave-now = 離開桌子
leave-free = 現在離開不扣分。
leave-bots = 電腦會替你打完這局，輸贏照算，不另扣分。
leave-flee-text = 這局還沒打完。如果其他人都同意，你可以直接離開，這局作廢。否則現在離開算逃跑：電腦替你打完，輸贏照算，另扣 { $penalty } 分。
leave-after = 打完這局再走
leave-after-text = 這局結束後自動離開。
leave-ask = 請大家同意
leave-flee = 逃跑（扣 { $penalty } 分）
stand-up = 站起旁觀
undo = 悔牌
undo-about = 悔牌後這局算練習，不計積分和戰績。
vote-ask-pause = 暫停
vote-leave = { $name } 請求離開，這局作廢
vote-pause = { $name } 請求暫停
vote-awaited = 等待 { $names } 表態，最多等 30 秒。
vote-agree = 同意
vote-refuse = 不同意
vote-withdraw = 撤回
vote-voided = 大家同意 { $name } 離開，這局作廢。
vote-paused = 已暫停
vote-paused-text = 計時已停止，任何一位玩家都可以繼續。
vote-resume = 繼續

## Fair deals

shield-sealed = 發牌已封存
shield-proved = 發牌已驗證
shield-unproved = 發牌未能驗證
shield-failed = 發牌驗證失敗！
shield-sealed-text = 發給你的每張牌都已核對無誤，這局結束時會完成全部驗證。
shield-proved-text = 你的電腦已核對整局：誰都無法決定哪張牌發給誰。
shield-failed-text = 房主沒有按承諾發牌。{ $fault }回放已儲存，可作證據。
shield-how = 每次發牌前，房主先把洗好的牌封存；然後每位玩家的電腦各出一個隨機數，合起來再洗一遍。只要有一個人不作弊，誰都做不了牌，房主也不行。
shield-limits = 它防不住的事：開房的人只要肯下功夫，就能偷看大家的牌；玩家之間也可以私下通牌。
doubt-missing = 這次發牌缺了 { $names } 的隨機數，掉線時會出現這種情況。
doubt-voided = 上一次發牌應 { $name } 的請求作廢了。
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
replay-play = 播放
replay-pause = 暫停
replay-step = 第 { $step } / { $steps } 步
replay-seat = 視角：{ $name }
replay-advice = 顯示高階電腦的打法
replay-advised = 接下來：{ $played }。高階電腦：{ $advised }。
replay-wait = 再等等
replay-unknown-seat = 回放裡沒有這位玩家的牌。
replay-again = 這副牌再打一遍
replay-again-practice = 這是練習，不計積分和戰績。
replay-again-gaps = 這是練習。回放裡沒有的牌已重新隨機發放。
replay-export = 匯出…
replay-export-phh = 匯出為 PHH…
replay-exported = 已儲存到 { $path }

## Settings and photos

settings = 設定
settings-me = 個人
settings-look = 外觀
settings-sound = 聲音
settings-face = 頭像
settings-language = 語言
settings-pointers = 重新顯示新手指引
settings-chrome = 介面
settings-felt = 桌布
settings-back = 牌背
settings-back-photo = 用照片…
settings-four-colours = 四色牌
settings-speed = 動畫速度
settings-reduced-motion = 減少動畫
settings-size = 縮放
settings-effects = 音效
settings-music = 音樂
settings-voice = 報牌語音
photo-face = 用照片當頭像
photo-backs = 用照片當牌背
photo-use = 使用這張照片
photo-default = 恢復預設
photo-choose = 選擇檔案…
photo-camera = 拍照
photo-drop = 把圖片拖到這裡，或按 Ctrl+V 貼上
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
    Ctrl+T：聊天。Ctrl+Z：單機悔牌。F2：快速開始。
    F1：規則。F11：全屏。Ctrl 加 + 或 -：縮放。Ctrl+M：靜音。
help-connect = 連不上怎麼辦
help-connect-text =
    1. 一個人點「開房」並保持牌友開著，其他人點「加入」。
    2. 在同一個地方，請連同一個 Wi-Fi。訪客、酒店和校園網路常會隔離電腦，可以改用手機熱點。
    3. 房主要在 Windows 防火牆裡允許牌友聯網，「公用網路」也要勾上。
    4. 如果列表裡看不到房間，請房主點「複製邀請」發給你。
    5. 不在一起時，房主開啟「房間設定」，請路由器放行，那裡會說明能不能連通。
    6. 如果不能，換一位朋友開房，或在租用的伺服器上執行「paiyou serve」。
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

## Files and commands

file-trouble = 有檔案無法讀取
file-failed = { $path }：{ $cause }
file-newer = { $path } 來自更新版本的牌友，未作改動。
file-in-use = { $path } 正被另一個牌友程式使用。
file-set-aside = 有個檔案已損壞，已另存為 { $path }（{ $cause }）。
io-not-found = 找不到這個檔案或資料夾
io-denied = 沒有許可權
io-full = 磁碟已滿
io-folder = 這是一個資料夾
io-port-in-use = 埠已被佔用
io-not-our-address = 這不是本機的地址
window-failed =
    牌友無法開啟視窗。它需要顯示器，以及 OpenGL 2 或 Direct3D 12。更新顯示卡驅動通常能解決。
    { $cause }
window-crashed = 牌友意外退出了。積分和沒打完的牌局都已儲存。詳情記錄在 { $path }
cli-no-data-dir = 找不到使用者目錄，請用 --data-dir 指定一個資料夾。
cli-unknown = 「{ $text }」不是命令、邀請或檔案。請看 paiyou --help。
cli-fingerprint = 指紋：{ $fingerprint }
cli-invite = 邀請：{ $invite }
cli-stopped = 已停止，資料都已儲存。
cli-no-host = { $path } 裡沒有開過房。請用 --data-dir 指定資料夾。
cli-host-silent = 使用這個資料夾的房間沒有回應。
