## The link to the host

link-ended = 已断开连接
link-reconnecting = 正在重新连接…
link-reconnecting-text = 连接断了，牌友正在自动重试。
link-seat-held = 正在自动重试。如果是房主断网，牌局会等着，谁都不扣分；如果只是你断了，由电脑托管，座位保留到这局结束后两分钟。
link-no-answer = 房主没有回应
link-others-held = { $names } 掉线了，座位保留中。
link-host-gone = 房主已离线
link-host-gone-text = 积分和没打完的牌局都已保存。留在这里等，房主一回来就能继续。
link-stalled = 牌局暂时停止
link-waiting = 牌局等待中
link-resuming-text = 等 { $names } 回来就继续，最多等一分钟。
link-waiting-text = 正在等 { $names } 回来，谁都不扣分。现在继续的话，由电脑替他们托管。
seat-lost-title = 座位已释放
seat-lost = 你离开得太久，已回到大厅。

## Leaving

quit-title = 退出牌友？
quit-hosting = 你是房主，房间里还有 { $count } 人。你离开后大家都无法继续，直到你再次创建房间；没打完的牌局会保留。
quit-playing = 这局还没打完。中途离开算逃跑，要扣 { $penalty } 分。
quit-cut-off = 这局还没打完。如果其他人还在打而你一直不回来，算逃跑，要扣 { $penalty } 分。
fined-title = 你被扣分了
fined = { $game }中途离开算逃跑，扣了 { $points } 分。

## Orders to the host

order-kick = 踢出
order-ban = 封禁
order-unban = 解封
order-reset = 重置密码
order-confirm = { $name } 将被请出房间。正在打的牌会自动打完，不扣分。
order-done = 已完成。
order-new-password = 新密码是 { $password }
order-unknown = 没有这个账号。重置密码要填账号，不能填昵称。
order-absent = 这位玩家不在线。
order-ambiguous = 有好几位玩家用这个昵称。请用昵称后面的编号指明是哪一位（房间里和日志里都能看到）：{ $accounts }

## Accounts

account = 账号
account-name = 账号名
account-guest = 游客
account-standing = { $game }：{ $score } 分，{ $hands } 局 { $wins } 胜，逃跑 { $flights } 次
account-claim-text = 游客的积分只能在这台电脑上使用。注册成账号后，换电脑也不会丢。
account-claim = 注册为账号
account-change-text = 修改 { $name } 的密码：
account-change = 修改密码
account-password-set = 密码已设置。
account-log-out = 退出登录
account-log-out-everywhere = 在所有电脑上退出
password = 密码
password-again = 再输一遍密码
password-old = 旧密码
password-new = 新密码
password-length = 密码应有 { $least } 到 { $most } 个字符。
password-differs = 两次输入的密码不一样。
login-have-account = 已有账号
login-new-account = 新账号
login-host-password = 房间密码
login-guest-text = 以“{ $nickname }”的名字直接进入，不用密码。积分记在这台电脑名下，以后可以注册成账号。
login-remember = 记住我
login-as-guest = 游客进入
login-log-in = 登录
login-register = 注册

## What the host refuses

refusal-host-full = 房间太忙，暂时进不了新人，请过一会儿再试。
refusal-address-full = 从你的网络连入的玩家太多了。
refusal-login-too-slow = 登录用时太久。
refusal-rubbish = 房主无法识别本程序发送的数据。
refusal-flooding = 操作太频繁了。
refusal-other-version = 房主的牌友版本和你的不同。
refusal-replaced = 你的账号已在别处登录，座位也转了过去。
refusal-kicked = 你被房主请出了房间。
refusal-banned = 这个账号已被房主封禁。
refusal-host-closed = 房主关闭了房间。
refusal-logged-out = 你已退出登录。
refusal-host-password = 房间密码不对，请问问房主。
refusal-wrong-password = 账号或密码不对。忘记密码可以请房主重置。
refusal-name-taken = 这个账号名已经有人用了。
refusal-bad-name = 账号名应有 1 到 24 个字符。
refusal-bad-nickname = 昵称应有 1 到 16 个字符。
refusal-too-many-attempts = 密码错误次数太多，请等 15 秒再试。
refusal-too-many-accounts = 房间暂时不再接受新玩家。
refusal-login-expired = 登录已过期，请重新登录。
refusal-photo-too-big = 照片太大，无法发送。
refusal-chat-too-long = 一句话最多 200 个字。
refusal-chat-too-fast = 发言太快了，请稍等一下。
refusal-no-such-table = 这张桌子已经散了。
refusal-table-password = 暗号不对。
refusal-table-full = 这张桌子现在没有空位，可以旁观。
refusal-too-many-spectators = 这张桌子的旁观人数已满。
refusal-too-many-tables = 房间里的桌子已达上限。
refusal-chair-taken = 这个座位已经有人了。
refusal-unknown-game = 房主没有这个游戏。
refusal-bad-rules = 房主不支持这套规则。
refusal-not-owner = 只有桌主才能这样做。
refusal-match-running = 这场比赛结束前不能变动座位。
refusal-vote-failed = 没有得到所有人的同意。
refusal-paused = 牌局已暂停。
refusal-stalled = 房主的磁盘已满或无法写入。数据不会丢失，腾出空间后会自动继续。
refusal-not-now = 现在不能这样做。
refusal-stale = 这步操作来晚了。
refusal-illegal = 这步操作不合规则。
reason-update-needed = 这一桌的玩法你的牌友还没有，请更新。
reason-other-must-update = 有人的牌友版本较旧，没有这个玩法，已提醒对方更新。也可以在“换游戏或规则”里勾选“兼容旧版牌友”。
reason-at-stake = 刚给你发了牌，现在离开就要扣分了。

## The lobby

lobby-all = 全部
lobby-quick-start = 快速开始
lobby-quick-start-about = 马上找一桌{ $game }（F2）
lobby-new-table = 新开一桌
lobby-online = { $count } 人在线
lobby-ranking = 排行
lobby-with-bots = 含电脑的牌局
lobby-no-ranking = 还没有人得分。
lobby-standing = 第 { $place } 名 · { $score } 分 · { $hands } 局 { $wins } 胜
lobby-search = 桌号或昵称
lobby-only-open = 只看有空位的
lobby-previous = 上一页
lobby-next = 下一页
lobby-empty = 还没有人开桌
lobby-none-found = 没有符合条件的桌子
lobby-empty-text = 开一桌，等朋友来坐。
lobby-table = { $number } 号桌
lobby-table-code = { $number } 号桌需要暗号
table-code = 暗号
table-code-about = 房主看得到暗号，请不要用自己的密码。
lobby-enter = 进入
lobby-sit = 坐下
lobby-full = 已满
lobby-watch = 旁观
lobby-playing = 游戏中
lobby-waiting = 等待中
setup-preset = 玩法
setup-seats = 人数
setup-details = 详细规则：
setup-hints = 允许提示
setup-counter = 记牌器
setup-bots = 电脑水平
setup-pace = 节奏
setup-clock = 出牌时限
setup-seconds = { $seconds } 秒
lobby-clock = 每步 { $seconds } 秒
setup-no-clock = 不限时
setup-password = 可不填
setup-open = 开桌
setup-apply = 更换
setup-change = 换游戏或规则
setup-needs-update = 这种玩法需要新版牌友，还没更新的朋友进不了这张桌。
setup-changing = 这局结束后改玩{ $game }。

## At a table

chat = 聊天
chat-empty = 打个招呼吧。
chat-field = 说点什么
chat-send = 发送
chat-speaker = { $name }：
chat-phrases =
    大家好！
    打得漂亮！
    快点吧
    稍等一下
    手滑了
    再来一局？
player-mute = 屏蔽这位玩家的发言
player-back = 这位玩家的牌背
leave = 离开
leave-title = 离开这张桌子？
leave-now = 离开桌子
leave-free = 现在离开不扣分。
leave-bots = 电脑会替你打完这局，输赢照算。
leave-folds = 你的座位只会过牌、弃牌或停牌，不会再下注。
leave-no-fine = 不另扣分。
leave-match-kept = 比赛进度会保留，下次玩这个游戏时接着打。
leave-give-up = 放弃比赛
leave-flee-text = 这局还没打完。如果其他人都同意，你可以直接离开，这局作废。否则现在离开算逃跑，另扣 { $penalty } 分。
leave-after = 打完这局再走
leave-after-text = 这局结束后自动离开。
leave-ask = 请大家同意
leave-flee = 逃跑（扣 { $penalty } 分）
stand-up = 站起旁观
undo = 悔牌
undo-about = 悔牌后这局算练习，不计积分和战绩。
vote-ask-pause = 暂停
vote-leave = { $name } 请求离开，这局作废
vote-pause = { $name } 请求暂停
vote-awaited = 等待 { $names } 表态，最多等 30 秒。
vote-agree = 同意
vote-refuse = 不同意
vote-withdraw = 撤回
vote-voided = { $name } 退出了这局，这局作废。
vote-paused = 已暂停
vote-paused-text = 计时已停止，任何一位玩家都可以继续。
vote-resume = 继续
