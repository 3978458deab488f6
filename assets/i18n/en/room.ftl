## The link to the host

link-ended = Disconnected
link-reconnecting = Reconnecting...
link-reconnecting-text = The connection was lost. Paiyou keeps trying by itself.
link-seat-held = Paiyou keeps trying. If the host is cut off, the table waits and nobody is fined. If only you are, auto-play covers you, and your seat is held until two minutes after the hand.
link-no-answer = The host does not answer
link-others-held = { $names } lost the connection; the seat is held.
link-host-gone = The host has gone
link-host-gone-text = Scores and unfinished hands are kept. If you wait here, play goes on as soon as the host is back.
link-stalled = Play is on hold
link-waiting = The table is waiting
link-resuming-text = Play goes on when { $names } is back too, or in a minute.
link-waiting-text = It waits for { $names }, and nobody is fined. If you go on now, auto-play covers them.
seat-lost-title = Your seat was given up
seat-lost = You were away for too long, so you are back in the lobby.

## Leaving

quit-title = Quit Paiyou?
quit-hosting = You are the host, and others are here ({ $count }). Their play stops until you host again; hands in progress are kept.
quit-playing = A hand is in play. Walking out on it counts as fleeing, and costs { $penalty } points.
quit-cut-off = A hand is in play. If the others are playing on and you stay away, that counts as fleeing, and costs { $penalty } points.
fined-title = You were fined
fined = Leaving a hand of { $game } counted as fleeing, and cost you { $points } points.

## Orders to the host

order-kick = Kick
order-ban = Ban
order-unban = Unban
order-reset = Reset password
order-confirm = { $name } will be sent out of the room. A hand in play is finished for them, with no penalty.
order-done = Done.
order-new-password = The new password is { $password }
order-unknown = There is no such account. Resetting a password takes the account's name, not the nickname.
order-absent = That player is not here.
order-ambiguous = Several players have that nickname. Name one by the mark that shows after it, in the room and in the host's log: { $accounts }

## Accounts

account = Account
account-name = Account name
account-guest = Guest
account-standing = { $game }: { $score }, won { $wins } of { $hands }, fled { $flights }
account-claim-text = As a guest you can reach your score from this computer only. Make it an account to keep it anywhere.
account-claim = Make an account
account-change-text = Change the password of { $name }:
account-change = Change password
account-password-set = The password is set.
account-log-out = Log out
account-log-out-everywhere = Log out on every computer
password = Password
password-again = The password again
password-old = Old password
password-new = New password
password-length = A password has { $least } to { $most } characters.
password-differs = The two passwords differ.
login-have-account = I have an account
login-new-account = New account
login-host-password = The room's password
login-guest-text = Go in as { $nickname }, with no password. Your score is kept for this computer, and you can make it an account later.
login-remember = Remember me
login-as-guest = Enter as a guest
login-log-in = Log in
login-register = Register

## What the host refuses

refusal-host-full = The room is too busy to take anyone new. Try again in a minute.
refusal-address-full = Too many players are connected from your network.
refusal-login-too-slow = Logging in took too long.
refusal-rubbish = The host could not understand this program.
refusal-flooding = Too much was sent too quickly.
refusal-other-version = The host has another version of Paiyou.
refusal-replaced = Your account has logged in somewhere else, and taken your seat there.
refusal-kicked = The host has sent you out of the room.
refusal-banned = The host has banned this account.
refusal-host-closed = The host has closed the room.
refusal-logged-out = You have logged out.
refusal-host-password = The room's password is wrong. Ask the host for it.
refusal-wrong-password = The account or the password is wrong. If you forgot it, the host can reset it.
refusal-name-taken = That account name is taken.
refusal-bad-name = An account name has 1 to 24 characters.
refusal-bad-nickname = A nickname has 1 to 16 characters.
refusal-too-many-attempts = Too many wrong passwords. Wait a quarter of a minute.
refusal-too-many-accounts = The room takes no more new players for now.
refusal-login-expired = Your login has expired. Please log in again.
refusal-photo-too-big = The photo is too large to send.
refusal-chat-too-long = A line of chat has at most 200 characters.
refusal-chat-too-fast = You are chatting too fast. Wait a moment.
refusal-no-such-table = That table has closed.
refusal-table-password = That is not the table's code.
refusal-table-full = That table has no seat for you now. You can watch.
refusal-too-many-spectators = That table has all the spectators it can take.
refusal-too-many-tables = The room has all the tables it can take.
refusal-chair-taken = Someone has that seat.
refusal-unknown-game = The host does not have that game.
refusal-bad-rules = The host cannot play those house rules.
refusal-not-owner = Only the player who has the table can do that.
refusal-match-running = Seats are fixed until this match is over.
refusal-vote-failed = Not everyone agreed.
refusal-paused = The table is paused.
refusal-stalled = The host's disk is full, or cannot be written. Nothing is lost, and play goes on once there is room.
refusal-not-now = That cannot be done now.
refusal-stale = That move came too late.
refusal-illegal = The rules do not allow that move.
reason-update-needed = That table plays a game that your Paiyou does not have yet. Please update.
reason-other-must-update = Someone has an older Paiyou, without that game, and has been asked to update. Or change the table, and tick "For friends with an older Paiyou".
reason-at-stake = A hand has just been dealt to you, so leaving is no longer free.

## The lobby

lobby-all = All
lobby-quick-start = Quick start
lobby-quick-start-about = Sit down at a table of { $game } (F2)
lobby-new-table = New table
lobby-online = { $count } online
lobby-ranking = Ranking
lobby-with-bots = With bots
lobby-no-ranking = Nobody has a score here yet.
lobby-standing = No. { $place } · { $score } · won { $wins } of { $hands }
lobby-search = Table number or nickname
lobby-only-open = With a free seat
lobby-previous = Previous
lobby-next = Next
lobby-empty = No tables yet
lobby-none-found = No such table
lobby-empty-text = Open one, and wait for your friends there.
lobby-table = Table { $number }
lobby-table-code = Table { $number } asks for its code
table-code = Table code
table-code-about = The host can read it, so use no password of yours.
lobby-enter = Enter
lobby-sit = Sit down
lobby-full = Full
lobby-watch = Watch
lobby-playing = Playing
lobby-waiting = Waiting
setup-preset = Style
setup-seats = Seats
setup-details = House rules:
setup-hints = Allow Hint
setup-counter = Card counter
setup-bots = Bots
setup-pace = Pace
setup-clock = Turn clock
setup-seconds = { $seconds } s
lobby-clock = { $seconds } s a turn
setup-no-clock = No clock
setup-password = Optional
setup-open = Open the table
setup-apply = Change
setup-change = Change game or rules
setup-needs-update = Friends need the new version of Paiyou to sit at this table.
setup-changing = After this hand the table changes to { $game }.

## At a table

chat = Chat
chat-empty = Say hello.
chat-field = Say something
chat-send = Send
chat-speaker = { $name }:
chat-phrases =
    Hello!
    Well played!
    Your turn
    One moment
    Oops
    One more?
player-mute = Mute this player
player-back = This player's card backs
leave = Leave
leave-title = Leave the table?
leave-now = Leave the table
leave-free = There is no penalty.
leave-bots = A bot finishes your hand, and its result stands.
leave-folds = Your seat checks, folds or stands, and stakes nothing new.
leave-no-fine = There is no penalty.
leave-match-kept = The match is kept, and goes on when you play this game again.
leave-give-up = Give up the match
leave-flee-text = A hand is in play. If all the others agree, you may go for free and the hand is void. Otherwise going now is fleeing, and costs { $penalty } points.
leave-after = After this hand
leave-after-text = You will leave when this hand ends.
leave-ask = Ask the others
leave-flee = Flee, and lose { $penalty }
stand-up = Stand up and watch
undo = Undo
undo-about = Taking back a move makes the hand practice: no score and no statistics.
vote-ask-pause = Pause
vote-leave = { $name } asks to leave, and to void this hand
vote-pause = { $name } asks for a pause
vote-awaited = Waiting for { $names }, for half a minute at most.
vote-agree = Agree
vote-refuse = Refuse
vote-withdraw = Withdraw
vote-voided = { $name } is out of this hand, so it is void.
vote-paused = Paused
vote-paused-text = The clocks are stopped. Any player can go on.
vote-resume = Go on
