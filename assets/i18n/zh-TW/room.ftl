## The link to the host

link-ended = 已斷開連線
link-reconnecting = 正在重新連線…
link-reconnecting-text = 連線斷了，牌友正在自動重試。
link-seat-held = 正在自動重試。如果是房主斷網，牌局會等著，誰都不扣分；如果只是你斷了，由電腦託管，座位保留到這局結束後兩分鐘。
link-no-answer = 房主沒有回應
link-others-held = { $names } 掉線了，座位保留中。
link-host-gone = 房主已離線
link-host-gone-text = 積分和沒打完的牌局都已儲存。留在這裡等，房主一回來就能繼續。
link-stalled = 牌局暫時停止
link-waiting = 牌局等待中
link-resuming-text = 等 { $names } 回來就繼續，最多等一分鐘。
link-waiting-text = 正在等 { $names } 回來，誰都不扣分。現在繼續的話，由電腦替他們託管。
seat-lost-title = 座位已釋放
seat-lost = 你離開得太久，已回到大廳。

## Leaving

quit-title = 退出牌友？
quit-hosting = 你是房主，房間裡還有 { $count } 人。你離開後大家都無法繼續，直到你再次建立房間；沒打完的牌局會保留。
quit-playing = 這局還沒打完。中途離開算逃跑，要扣 { $penalty } 分。
quit-cut-off = 這局還沒打完。如果其他人還在打而你一直不回來，算逃跑，要扣 { $penalty } 分。
fined-title = 你被扣分了
fined = { $game }中途離開算逃跑，扣了 { $points } 分。

## Orders to the host

order-kick = 踢出
order-ban = 封禁
order-unban = 解封
order-reset = 重置密碼
order-confirm = { $name } 將被請出房間。正在打的牌會自動打完，不扣分。
order-done = 已完成。
order-new-password = 新密碼是 { $password }
order-unknown = 沒有這個帳號。重置密碼要填帳號，不能填暱稱。
order-absent = 這位玩家不線上。
order-ambiguous = 有好幾位玩家用這個暱稱。請用暱稱後面的編號指明是哪一位（房間裡和日誌裡都能看到）：{ $accounts }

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

refusal-host-full = 房間太忙，暫時進不了新人，請過一會兒再試。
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
refusal-table-password = 暗號不對。
refusal-table-full = 這張桌子現在沒有空位，可以旁觀。
refusal-too-many-spectators = 這張桌子的旁觀人數已滿。
refusal-too-many-tables = 房間裡的桌子已達上限。
refusal-chair-taken = 這個座位已經有人了。
refusal-unknown-game = 房主沒有這個遊戲。
refusal-bad-rules = 房主不支援這套規則。
refusal-not-owner = 只有桌主才能這樣做。
refusal-match-running = 這場比賽結束前不能變動座位。
refusal-vote-failed = 沒有得到所有人的同意。
refusal-paused = 牌局已暫停。
refusal-stalled = 房主的磁碟已滿或無法寫入。資料不會丟失，騰出空間後會自動繼續。
refusal-not-now = 現在不能這樣做。
refusal-stale = 這步操作來晚了。
refusal-illegal = 這步操作不合規則。
reason-update-needed = 這一桌的玩法你的牌友還沒有，請更新。
reason-other-must-update = 有人的牌友版本較舊，沒有這個玩法，已提醒對方更新。也可以在「換遊戲或規則」裡勾選「相容舊版牌友」。
reason-at-stake = 剛給你發了牌，現在離開就要扣分了。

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
lobby-empty-text = 開一桌，等朋友來坐。
lobby-table = { $number } 號桌
lobby-table-code = { $number } 號桌需要暗號
table-code = 暗號
table-code-about = 房主看得到暗號，請不要用自己的密碼。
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
setup-needs-update = 這種玩法需要新版牌友，還沒更新的朋友進不了這張桌。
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
leave-bots = 電腦會替你打完這局，輸贏照算。
leave-folds = 你的座位只會過牌、棄牌或停牌，不會再下注。
leave-no-fine = 不另扣分。
leave-match-kept = 比賽進度會保留，下次玩這個遊戲時接著打。
leave-give-up = 放棄比賽
leave-flee-text = 這局還沒打完。如果其他人都同意，你可以直接離開，這局作廢。否則現在離開算逃跑，另扣 { $penalty } 分。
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
vote-voided = { $name } 退出了這局，這局作廢。
vote-paused = 已暫停
vote-paused-text = 計時已停止，任何一位玩家都可以繼續。
vote-resume = 繼續
