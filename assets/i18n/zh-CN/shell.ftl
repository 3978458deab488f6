## Everywhere

app-name = 牌友
app-motto = 和朋友一起打牌
cancel = 取消
close = 关闭
save = 保存
go-back = 返回
nickname = 昵称
password-show = 显示密码。显示时可以输入中文。
practice = 练习
list-comma = 、
seat-number = { $number }号位
bot-of-skill = { $skill }电脑
skill-easy = 初级
skill-normal = 中级
skill-expert = 高级
pace-slow = 慢
pace-normal = 适中
pace-fast = 快
level = { $level }级 { $title }
level-1 = 新手
level-2 = 学徒
level-3 = 常客
level-4 = 熟手
level-5 = 好手
level-6 = 高手
level-7 = 行家
level-8 = 大师
level-9 = 宗师
level-10 = 牌圣

## Menus and the status bar

menu-game = 游戏
menu-view = 视图
menu-help = 帮助
menu-more = 更多
menu-quit = 退出
menu-mute = 静音
menu-unmute = 取消静音
menu-full-screen = 全屏
menu-larger = 放大
menu-smaller = 缩小
menu-usual-size = 默认大小
status-offline = 未连接
status-connecting = 正在连接…
status-hosting = 我的房间：{ $name }
status-delay = 延迟 { $ms } 毫秒
status-spectators = { $count } 人旁观

## Home

welcome-title = 欢迎来到牌友
welcome-text = 起个昵称，选个头像，以后都可以改。
welcome-second = 你的玩家档案已在另一个窗口打开。这个窗口由谁来玩？
welcome-start = 开始
home-host = 创建房间
home-host-about = 在这台电脑上建个房间，叫朋友来玩
home-join = 加入房间
home-join-about = 进入附近的房间，或用邀请加入
home-alone = 单机
home-alone-about = 和电脑玩，不用登录，不用联网
home-go = 退出房间
home-go-title = 退出房间？
alone-custom = 自选规则
alone-custom-about = 自己选玩法和人数
emblem-doudizhu = RJ BJ 2s 2h
emblem-bigtwo = 2s 2h 2c 2d
emblem-holdem = Th Jh Qh Kh Ah
emblem-blackjack = As Jh
emblem-duel21 = 7s 7h 7c
emblem-fishing = 9d 5s
emblem-tractor = Ks Ks Qs Qs
profiles = 切换玩家
profiles-text = 这台电脑上的每位玩家都有自己的设置、登录信息和战绩。
profiles-new = 新玩家

## Joining

join-title = 加入房间
join-nearby = 附近的房间
join-none-nearby = 还没找到房间。请确认：朋友已经点了“创建房间”；你们连的是同一个 Wi-Fi（不是访客网络）；两台电脑的防火墙都允许牌友联网。也可以把邀请粘贴到下面。
join-known = 去过的房间
join-box = 输入地址，或粘贴邀请
join-connect = 连接
join-forget = 删除
join-failed = 没能加入
join-changed-title = 房主的身份变了
join-trust = 信任并加入
address-empty = 请输入房主的地址，或粘贴邀请。
address-port = 冒号后面的端口应是 1 到 65535 之间的数字。
address-ipv4 = 数字地址由四个 0 到 255 的数组成，例如 192.168.1.5。
address-ipv6 = 这不是完整的 IPv6 地址，请检查冒号和方括号。
address-name = 这既不是地址也不是邀请。主机名只能包含字母、数字、连字符和点。
address-several = 这里有不止一个地址：{ $addresses }。请只留下要加入的那一个。
invite-cut = 邀请不完整，被截断了。请让朋友重新发一遍完整的。
invite-damaged = 邀请已损坏，有内容缺失或被改动。请重新复制。
invite-newer = 这份邀请来自更新版本的牌友，请先升级。
invite-copy = 复制邀请
invite-copied = 邀请已复制，粘贴到微信、QQ 发给朋友即可。
handed-title = 接受邀请？
handed-go = 离开并加入
handed-in-hand = 这局还没打完，接受邀请就会离开这一局。
handed-already-here = 你已经在邀请的房间里了。
handed-replay-title = 现在看回放？
handed-replay-in-hand = 看回放时这局还在继续，其他人会等你出牌。
failure-no-answer = 这个地址没有回应。请确认朋友的房间还开着、地址正确，并且对方的防火墙允许牌友联网。如果你们不在一起，请对方勾选“允许外网好友加入”，再发一次邀请。
failure-unknown-name = 找不到名为“{ $name }”的电脑。请检查拼写和网络。
failure-no-network = 这台电脑无法使用网络：{ $cause }
failure-changed = 这个地址的证书变了。可能是朋友重装过，也可能是另一台电脑在应答。请先和朋友核对指纹再继续。
failure-stranger = 这个地址有回应，但对方不是牌友。
failure-newer = 房主的牌友版本更新，请先升级。
failure-older = 房主的牌友版本较旧，请对方先升级。
failure-rubbish = 房主发来了无法识别的数据，连接已断开。

## Hosting

host-default-name = { $nickname }的房间
host-starting = 正在摆桌子…
host-cannot-start = 无法开始
host-cannot-listen = 无法监听 { $address }：{ $cause }
host-port-title = 已改用其他端口
host-port-moved = 端口 { $wanted } 被占用，房间改用端口 { $port }。
host-manage = 房间设置
host-friends = 朋友怎么进来
host-no-network = 朋友进不来：这台电脑没有联网，或者房间只对本机开放。
host-friends-text = 连同一个 Wi-Fi 的朋友点“加入房间”就能看到这个房间。也可以把邀请或下面的地址发给他们：
host-room = 房间
host-name = 房间名称
host-password = 房间密码（可不填）
host-listed = 让附近的电脑看到这个房间
host-far = 外网连接的其他设置
host-map-port = 请路由器放行（UPnP）
host-public-address = 公网地址（如果有）
host-accounts = 管理玩家
host-who = 账号或昵称
host-restarts = 保存后房间会重开，大家会自动回来。
host-settings-unread = 房间现在照常运行。请在下次创建房间前修好这个文件。
reach-off = 目前一般只有同一网络里的朋友能进来。
reach-asking = 正在询问路由器…
reach-open = 路由器已开放 { $address }，外地的朋友应该能进来。请重新复制邀请。
reach-carrier = 运营商没有给你家单独的公网地址，路由器没法放行。请改为勾选“允许外网好友加入”。
reach-second-router = 路由器已开放端口，但它外面还有一层路由，多半是光猫。请在光猫上把 UDP 端口 { $port } 转发到 { $address }，再在下面填写公网地址。也可以换个朋友当房主。
reach-unknown = 路由器没有告知公网地址，它外面可能还有一层光猫。牌友会继续询问；如果你知道公网地址，可以填在下面。
reach-no-router = 路由器没有回应。请在路由器上开启 UPnP，或手动转发本房间的 UDP 端口。
reach-refused = 路由器拒绝了请求。请在路由器上手动转发本房间的 UDP 端口。

## Fair deals

shield-sealed = 发牌已封存
shield-proved = 发牌已验证
shield-unproved = 发牌未能验证
shield-failed = 发牌验证失败！
shield-sealed-text = 发给你的每张牌都已核对无误，这局结束时会完成全部验证。
shield-proved-text = 你的电脑已核对整局：谁都无法决定哪张牌发给谁。
shield-failed-text = 房主没有按承诺发牌。{ $fault }回放已保存，可作证据。
shield-how = 每次发牌前，房主先把洗好的牌封存；然后每位玩家的电脑各出一个随机数，合起来再洗一遍。只要有一个人不作弊，谁都做不了牌，房主也不行。
shield-limits = 它防不住的事：房主只要肯下功夫，就能偷看大家的牌；玩家之间也可以私下通牌。
doubt-missing = 这次发牌缺了 { $names } 的随机数，掉线时会出现这种情况。
doubt-voided = 上一次发牌因 { $name } 退出而作废了。
doubt-abandoned = 房主没有给你看上一局的结局，就重新发了牌。
doubt-rewound = 房主撤回了这局的几步，断电后会出现这种情况。
doubt-no-values = 这次发牌没有玩家提供随机数。
fault-terms = 发牌的条件不成立，或事后被改过。
fault-carry = 筹码、级数或牌靴与上一局结束时不符。
fault-value = { $seat }的随机数与事先承诺的不符。
fault-card = 第 { $place } 张牌与封存的不符。
fault-first = 先手与抽签的结果不符。
fault-shown = 第 { $step } 步显示的内容与封存的牌不符。
fault-game = 这个版本没有“{ $game }”这个游戏。
fault-step = 第 { $step } 步不合规则：{ $reason }。
fault-scores = 记录的得分是 { $recorded }，按出牌计算应是 { $replayed }。
fault-unfinished = （未结束）
fault-deal = 这副牌不成立：{ $reason }。
verify-failed = 验证失败。{ $fault }
verify-moves = { $game }：全部 { $steps } 步都合规则，得分无误。
verify-proved = 发牌已验证：每张已知的牌都与封存的一致。
verify-unchecked = 未能核对：
verify-no-proof = 记录里没有发牌的证明。
verify-proof-required = 验证失败。--require-proof 要求发牌已验证，而这局没有。
verify-unknown-cards = 记录里没有的 { $count } 张牌。
verify-unfinished = 这局的结局，记录没有记到那里。
verify-unsigned = 回放没有签名，无法证明这局真是记录里的那些人打的。

## Records and replays

records = 我的战绩
records-statistics = 统计
records-replays = 回放
records-none = 还没有牌局。
records-score = 积分
records-hands = 局数
records-wins = 胜局（{ $percent }%）
records-streak = 当前连胜
records-best-streak = 最高连胜
records-best-score = 单局最高
records-flights = 逃跑
records-best-hand = 最好的一手
records-curve = 积分走势
records-to-next = 再赢 { $wins } 局升到 { $level }
records-level-at = { $level }：{ $wins } 胜
records-open = 打开文件…
records-only-starred = 只看收藏
records-kept = 保留最近 { $count } 局和所有收藏的牌局。
records-star = 收藏
records-cards = 你的牌：{ $cards }
records-watch = 观看
replay-cannot-open = 无法打开回放
replay-damaged = 回放已损坏
replay-too-big = 文件超过 { $megabytes } MB，不会是回放。
replay-newer = 这个回放来自更新版本的牌友，请先升级。
replay-empty = 文件是空的。
replay-cut = 文件不完整，被截断了。
replay-unreadable = 文件不是完好的回放：{ $cause }。
replay-partial = { $cause }能读出的有 { $steps } 步。
replay-back = 上一步
replay-forward = 下一步
replay-last-trick = 上一轮
replay-next-trick = 下一轮
replay-last-turn = 我的上一手
replay-next-turn = 我的下一手
replay-play = 播放
replay-pause = 暂停
replay-step = 第 { $step } / { $steps } 步
replay-seat = 视角：{ $name }
replay-advice = 显示高级电脑的打法
replay-advice-later = 轮到{ $name }时给出建议。
replay-expert = 建议
replay-made = 实际
replay-made-as-good = 实际，也不差
replay-agreed = 和高级电脑一样
replay-move = { $who }：{ $what }
replay-move-estimated = { $who }（{ $estimate }）：{ $what }
estimate-win = 胜率约 { $percent }%
estimate-score = 预计 { $points } 分
estimate-chips = 预计 { $chips } 筹码
estimate-lead = 预计分差 { $points }
estimate-attackers = 闲家约得 { $points } 分
replay-wait = 再等等
replay-unknown-seat = 回放里没有这位玩家的牌。
replay-again = 这副牌再打一遍
replay-again-practice = 这是练习，不计积分和战绩。
replay-again-gaps = 这是练习。回放里没有的牌已重新随机发放。
replay-export = 导出…
replay-export-title = 导出
replay-export-phh = 导出为 PHH…
replay-no-phh = 这手牌不能导出：要么没打完，要么其他扑克程序会算出不同的筹码。大盲注不足或平分底池有零头时，它们的规则和牌友不同。
replay-exported = 已保存到 { $path }
chooser-none-export = 系统没有选择文件的对话框，已直接保存到 { $path }
chooser-none-replay = 系统没有选择文件的对话框。请关闭列表，把回放文件拖进窗口，或安装 zenity。

## Settings and photos

settings = 设置
settings-me = 个人
settings-look = 外观
settings-aids = 出牌
settings-sound = 声音
settings-face = 头像
settings-language = 语言
settings-pointers = 重新显示新手指引
settings-chrome = 界面
settings-felt = 桌布
settings-deck = 牌面
settings-back = 牌背
settings-back-photo = 用照片…
settings-four-colours = 四色牌
settings-speed = 动画速度
settings-reduced-motion = 减少动画
settings-size = 缩放
settings-effects = 音效
settings-music = 音乐
settings-voice = 报牌语音
aid-sweep = 滑动智能选牌
aid-sweep-about = 划过 3 4 4 5 6 7，只选出顺子。
aid-complete = 点一张，自动补齐
aid-complete-about = 跟牌时点对子或三张中的一张，其余的一起弹起。
aid-dim = 出不了的牌变暗
aid-dim-about = 变暗的牌仍然可以点选。
aid-raise = 必出的牌自动弹起
aid-raise-about = 比如首家花色里仅剩的几张。
aid-pass = 要不起时只显示一个按钮
aid-pass-about = 按回车就能过。
aid-last = 最后一手自动出牌
aid-last-about = 只在没有别的选择时。
aid-no-hints = 在不允许提示的牌桌上，前三项不起作用。
photo-face = 用照片当头像
photo-backs = 用照片当牌背
photo-use = 使用这张照片
photo-default = 恢复默认
photo-choose = 选择文件…
photo-camera = 拍照
photo-drop = 把图片拖到这里，或按 Ctrl+V 粘贴
chooser-none-photo = 系统没有选择文件的对话框。请把图片拖进来或粘贴进来，或安装 zenity。
photo-loading = 正在读取图片…
photo-crop = 缩放；拖动或按 Shift+方向键移动
photo-file-too-big = 文件超过了 { $megabytes } MB。
photo-too-many-pixels = 图片超过了 { $megapixels } 兆像素。
photo-heic = 这是 HEIC 格式的图片，牌友读不了。请先另存为 JPEG，或截图后粘贴。
photo-other-format = 这不是 JPEG、PNG 或 WebP 图片。
photo-damaged = 图片已损坏或不完整。

## Help

help-rules = 游戏规则
help-keys = 键盘操作
help-keys-text =
    回车：金色按钮。H：提示。T：托管。Esc：离开。
    左右方向键：在手牌间移动。空格：选牌。
    Tab：在按钮间移动。鼠标停在按钮上会显示它的快捷键。
    Ctrl+T：聊天。Ctrl+Z：单机悔牌。F2：快速开始。Ctrl+P：手机加入。
    F1：规则。F11：全屏。Ctrl 加 + 或 -：缩放。Ctrl+M：静音。
help-connect = 连不上怎么办
help-connect-text =
    1. 一个人点“创建房间”并保持牌友开着，其他人点“加入房间”。
    2. 在同一个地方，请连同一个 Wi-Fi。访客、酒店和校园网络常会隔离电脑，可以改用手机热点。
    3. 在 Windows 防火墙里允许牌友联网，“公用网络”也要勾上。房主必须允许；其他人允许后才能在列表里看到房间。
    4. 如果列表里看不到房间，请房主点“复制邀请”发给你。
    5. 不在一起时，房主勾选“允许外网好友加入”，等到提示可以进来后，重新发一次邀请。
    6. 如果连不上中继服务器，房主可以在“房间设置”里换一个，或请路由器放行；也可以换一位朋友当房主。
help-fairness = 发牌公平吗
help-about = 关于牌友
about-text = 自由软件，采用 MIT 或 Apache 许可证。筹码和积分仅供娱乐。
about-data = 你的数据保存在 { $path }
about-licences = 牌友包含以下第三方作品及其许可证：
lab = 洗牌实验室
lab-shuffle = 动手洗牌
lab-mixing = 洗几次才够
lab-deals = 有多少种发法
lab-my-cards = 我摸到的牌
lab-shuffle-intro = 色条表示每张牌在新牌里的位置。只要还看得出斜坡，就说明没洗匀。
lab-riffle = 对插洗
lab-overhand = 抽洗
lab-cut = 切牌
lab-new-deck = 换新牌
lab-by-hand = 已洗 { $shuffles } 次，上升序列 { $runs } 条（洗匀约为 26 条）。
lab-our-shuffle = 用牌友的方法洗
lab-by-game = 只洗一次，上升序列 { $runs } 条。
lab-mixing-intro = 按对插洗的次数，对 52 张牌精确计算。牌友的洗牌两项都为零。
lab-bits = 残留的顺序信息（比特）
lab-distance = 与完全随机的差距（全变差距离）
lab-deals-intro = 家数 × 每家张数 + 余牌，每张牌都视为不同。
lab-lottery = 彩票
lab-lottery-shape = 35 选 7
lab-hands = 家数
lab-cards = 每家张数
lab-kitty = 底牌
lab-no-cards = 打几局之后，这里会显示你摸到的牌。
lab-my-cards-intro = 柱子是你摸到的 { $count } 张牌。圆点是按概率应得的张数；大约 20 根柱子里有 19 根会落在竖线范围内。
lab-by-rank = 各点数摸到的张数
lab-jokers = 王

## Commands and the window

window-failed =
    牌友无法打开窗口。它需要显示器，以及 OpenGL 2 或 Direct3D 12。更新显卡驱动通常能解决。
    { $cause }
window-crashed = 牌友意外退出了。积分和没打完的牌局都已保存。详情记录在 { $path }
cli-no-data-dir = 找不到用户目录，请用 --data-dir 指定一个文件夹。
cli-inside-data-dir = { $path } 只是数据文件夹的一部分。请指定它上层的文件夹：--data-dir "{ $above }"
cli-loose-host-files = { $path } 里是房间的文件。它们应放在名为“host”的文件夹里，--data-dir 指定的是它上层的文件夹。
cli-unknown = “{ $text }”不是命令、邀请或文件。请看 paiyou --help。
cli-fingerprint = 指纹：{ $fingerprint }
cli-invite = 邀请：{ $invite }
cli-stopped = 已停止，数据都已保存。
cli-no-host = { $path } 里没有开过房。请用 --data-dir 指定文件夹。
cli-host-silent = 使用这个文件夹的房间没有回应。
