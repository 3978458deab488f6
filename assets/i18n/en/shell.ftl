## Everywhere

app-name = Paiyou
app-motto = Cards with friends
cancel = Cancel
close = Close
save = Save
go-back = Back
nickname = Nickname
password-show = Show the password. Chinese can be typed while it shows.
practice = Practice
list-comma = {", "}
seat-number = Seat { $number }
bot-of-skill = { $skill } bot
skill-easy = Easy
skill-normal = Normal
skill-expert = Expert
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
level = Level { $level } { $title }
level-1 = Newcomer
level-2 = Apprentice
level-3 = Regular
level-4 = Steady Hand
level-5 = Sharp
level-6 = Old Hand
level-7 = Ace
level-8 = Master
level-9 = Grandmaster
level-10 = Legend

## Menus and the status bar

menu-game = Game
menu-view = View
menu-help = Help
menu-more = More
menu-quit = Quit
menu-mute = Mute all sound
menu-unmute = Turn sound on
menu-full-screen = Full screen
menu-larger = Larger
menu-smaller = Smaller
menu-usual-size = Usual size
status-offline = Not connected
status-connecting = Connecting...
status-hosting = Hosting { $name }
status-delay = { $ms } ms
status-spectators = { $count } watching

## Home

welcome-title = Welcome to Paiyou
welcome-text = Choose a nickname and a face. You can change both later.
welcome-second = Your profile is open in another window. Who plays in this one?
welcome-start = Start
home-host = Host
home-host-about = Open a room on this computer, and invite your friends
home-join = Join
home-join-about = Go to a friend's room, nearby or by invite
home-alone = Play alone
home-alone-about = Against bots, with no login and no network
home-go = Leave the room
home-go-title = Leave the room?
alone-custom = Your own rules
alone-custom-about = Choose the house rules and the number of seats
emblem-doudizhu = RJ BJ 2s 2h
emblem-bigtwo = 2s 2h 2c 2d
emblem-holdem = Th Jh Qh Kh Ah
emblem-blackjack = As Jh
emblem-duel21 = 7s 7h 7c
emblem-fishing = 9d 5s
emblem-tractor = Ks Ks Qs Qs
profiles = Switch player
profiles-text = Each player on this computer has their own settings, logins and records.
profiles-new = New player

## Joining

join-title = Join a room
join-nearby = Nearby
join-none-nearby = No room found yet. Check that your friend has pressed Host, that you are both on the same Wi-Fi (not a guest network), and that the firewall lets Paiyou through on both computers. Or paste their invite below.
join-known = Joined before
join-box = An address, or an invite
join-connect = Connect
join-forget = Forget
join-failed = Could not join
join-changed-title = This is not the host you know
join-trust = Trust it and join
address-empty = Type the host's address, or paste an invite.
address-port = The port, after the colon, must be a number from 1 to 65535.
address-ipv4 = An address of numbers has four, each from 0 to 255, like 192.168.1.5.
address-ipv6 = That is not a whole IPv6 address. Check its colons and brackets.
address-name = That is neither an address nor an invite. A host's name has only letters, digits, hyphens and dots.
address-several = There is more than one address here: { $addresses }. Keep only the one to join.
invite-cut = The invite is cut short. Ask your friend to send all of it.
invite-damaged = The invite is damaged: part of it is missing or changed. Copy it again.
invite-newer = The invite is from a newer Paiyou. Please update yours.
invite-copy = Copy invite
invite-copied = The invite is copied. Paste it to your friends in any chat.
handed-title = Follow the invite?
handed-go = Leave and join
handed-in-hand = This hand is not over. Following the invite leaves it.
handed-already-here = You are already where this invite leads.
handed-replay-title = Watch the replay now?
handed-replay-in-hand = This hand goes on while you watch, and the others will be waiting for you.
failure-no-answer = Nobody answered at that address. Check that your friend is hosting, that the address is right, and that their firewall lets Paiyou through. If they are in another home, ask them to tick “Let friends in other homes join” and send a new invite.
failure-unknown-name = No computer called “{ $name }” was found. Check the spelling and your network.
failure-no-network = This computer could not use the network: { $cause }
failure-changed = The certificate at this address has changed. Your friend may have reinstalled, or another computer may be answering. Compare the fingerprint with theirs before you go on.
failure-stranger = Something answered at that address, but it is not Paiyou.
failure-newer = The host has a newer version of Paiyou. Please update yours.
failure-older = The host has an older version of Paiyou. Ask them to update.
failure-rubbish = The host sent something that makes no sense, so the connection was closed.

## Hosting

host-default-name = { $nickname }'s room
host-starting = Setting the table...
host-cannot-start = Could not start
host-cannot-listen = Cannot listen on { $address }: { $cause }
host-port-title = Another port is used
host-port-moved = Port { $wanted } is in use, so the room is on port { $port }.
host-manage = Room settings
host-friends = How friends get in
host-no-network = Friends cannot get in: this computer has no network, or the room listens on it alone.
host-friends-text = On the same Wi-Fi, they press Join and see this room. Or send them the invite, or an address:
host-room = The room
host-name = The room's name
host-password = Password for the room (optional)
host-listed = List it for computers nearby
host-far = More ways in from other homes
host-map-port = Ask the router to let them in (UPnP)
host-public-address = Your public address, if you have one
host-accounts = Players
host-who = An account or a nickname
host-restarts = Saving reopens the room. Everyone returns by themselves.
host-settings-unread = The room goes on as it was. Put the file right before it next opens.
reach-off = As it is, only friends on your own network are likely to get in.
reach-asking = Asking the router...
reach-open = The router has opened { $address }. Friends elsewhere are likely to get in: copy the invite again.
reach-carrier = Your carrier shares one public address among many homes, so the router cannot let them in. Tick “Let friends in other homes join” instead.
reach-second-router = Your router has opened the port, but it is behind another, likely the modem. On that one, forward UDP port { $port } to { $address }, and type your public address below. Or let a friend host.
reach-unknown = The router did not tell its public address; it may be behind a modem that also routes. Paiyou keeps asking. If you know the address, type it below.
reach-no-router = No router answered. Switch on UPnP in the router, or forward this room's UDP port there.
reach-refused = The router refused. Forward this room's UDP port in the router.

## Fair deals

shield-sealed = Deal sealed
shield-proved = Deal proved
shield-unproved = Deal unproved
shield-failed = The deal failed its check!
shield-sealed-text = Every card that you have been dealt checks out. The last checks come when the hand ends.
shield-proved-text = Your computer has checked this whole hand: nobody could choose who got which card.
shield-failed-text = The host did not deal as it promised. { $fault } The replay is kept as evidence.
shield-how = Before each deal the host seals a shuffled deck. Then every player's computer adds a random value of its own, and together they shuffle it again. So if one of you is honest, nobody can stack the deck, not even the host.
shield-limits = What this does not stop: whoever runs the host can, with effort, look at the cards; and players can tell each other theirs.
doubt-missing = The random value of { $names } was missing from this deal, as happens after a lost connection.
doubt-voided = The deal before this one was abandoned, since { $name } left it.
doubt-abandoned = The host dealt again without showing you the end of the last deal.
doubt-rewound = The host took back moves of this hand, as happens after a power cut.
doubt-no-values = No player added a random value to this deal.
fault-terms = The terms of the deal are impossible, or were changed.
fault-carry = The chips, levels or shoe are not as the last hand left them.
fault-value = The random value of { $seat } is not the one that it pledged.
fault-card = Card { $place } of the deck is not the one that was sealed.
fault-first = The first player is not the one that the lot names.
fault-shown = What was shown at step { $step } does not follow from the sealed cards.
fault-game = This version has no game called “{ $game }”.
fault-step = Step { $step } is against the rules: { $reason }.
fault-scores = The scores are written as { $recorded }, but the moves give { $replayed }.
fault-unfinished = (unfinished)
fault-deal = The deal is impossible: { $reason }.
verify-failed = Failed. { $fault }
verify-moves = { $game }: all { $steps } steps are legal, and the scores follow from them.
verify-proved = The deal is proved: every known card is the one that was sealed.
verify-unchecked = Not checked:
verify-no-proof = The record holds no proof of its deal.
verify-proof-required = Failed. The deal is not proved, which --require-proof asks for.
verify-unknown-cards = The cards that the record does not hold ({ $count }).
verify-unfinished = The end of the hand, which the record does not reach.
verify-unsigned = Nobody signs a replay, so it cannot show that the people named really played it.

## Records and replays

records = My record
records-statistics = Statistics
records-replays = Replays
records-none = No hands yet.
records-score = Score
records-hands = Hands
records-wins = Wins ({ $percent }%)
records-streak = Streak
records-best-streak = Best streak
records-best-score = Best score
records-flights = Times fled
records-best-hand = Best hand
records-curve = Score over time
records-to-next = Win { $wins } more for { $level }
records-level-at = { $level }: { $wins } wins
records-open = Open a file...
records-only-starred = Only starred
records-kept = The last { $count } hands are kept, and all that are starred.
records-star = Star
records-cards = Your cards: { $cards }
records-watch = Watch
replay-cannot-open = Cannot open the replay
replay-damaged = The replay is damaged
replay-too-big = The file is over { $megabytes } MB, which no replay is.
replay-newer = The replay is from a newer Paiyou. Please update yours.
replay-empty = The file is empty.
replay-cut = The file is cut short.
replay-unreadable = The file is not a sound replay: { $cause }.
replay-partial = { $cause } Steps that could be read: { $steps }.
replay-back = Previous
replay-forward = Next
replay-last-trick = Previous trick
replay-next-trick = Next trick
replay-last-turn = My previous turn
replay-next-turn = My next turn
replay-play = Play
replay-pause = Pause
replay-step = Step { $step } of { $steps }
replay-seat = Seen by { $name }
replay-advice = Show the expert's move
replay-advice-later = Advice comes on { $name }'s turns.
replay-expert = The expert
replay-made = Played
replay-made-as-good = Played, and no worse
replay-agreed = The expert agrees
replay-move = { $who }: { $what }
replay-move-estimated = { $who } ({ $estimate }): { $what }
estimate-win = wins about { $percent }%
estimate-score = scores about { $points }
estimate-chips = about { $chips } chips
estimate-lead = leads by about { $points }
estimate-attackers = attackers get about { $points }
replay-wait = wait
replay-unknown-seat = The replay does not hold this player's cards.
replay-again = Play this deal again
replay-again-practice = This is practice: no score and no statistics.
replay-again-gaps = This is practice. The cards that the replay does not hold have been dealt anew.
replay-export = Export...
replay-export-title = Export
replay-export-phh = Export as PHH...
replay-no-phh = This hand is not exported: it is unfinished, or other poker programs would play it out to other stacks. Their rules differ from ours for a short big blind, and for the odd chips of a split pot.
replay-exported = Saved as { $path }
chooser-none-export = This system has no dialog for choosing files, so it was saved as { $path }
chooser-none-replay = This system has no dialog for choosing files. Close this list and drop the replay on the window, or install zenity.

## Settings and photos

settings = Settings
settings-me = Me
settings-look = Look
settings-aids = Playing
settings-sound = Sound
settings-face = Face
settings-language = Language
settings-pointers = Show the beginner's pointers again
settings-chrome = Window
settings-felt = Felt
settings-deck = Card faces
settings-back = Card backs
settings-back-photo = A photo...
settings-four-colours = Four-colour deck
settings-speed = Motion
settings-reduced-motion = Reduce motion
settings-size = Size
settings-effects = Effects
settings-music = Music
settings-voice = Calling plays
aid-sweep = A sweep picks the play in it
aid-sweep-about = Sweep over 3 4 4 5 6 7, and the straight rises.
aid-complete = A click picks the rest of a play
aid-complete-about = Click one card of the only pair or triple that would do.
aid-dim = Dim the cards that cannot follow
aid-dim-about = They can still be picked.
aid-raise = Raise the cards that must be played
aid-raise-about = Such as the last cards of the suit that was led.
aid-pass = One large button when nothing beats
aid-pass-about = Enter presses it.
aid-last = Play a forced last card
aid-last-about = Only where there is no other move.
aid-no-hints = At a table that allows no hints, the first three are off.
photo-face = A photo as my face
photo-backs = A photo as card backs
photo-use = Use this photo
photo-default = Restore the default
photo-choose = Choose a file...
photo-camera = Take a photo
photo-drop = Drop a picture here, or paste one with Ctrl+V
chooser-none-photo = This system has no dialog for choosing files. Drop or paste the picture, or install zenity.
photo-loading = Reading the picture...
photo-crop = Zoom; drag or Shift+arrows to move
photo-file-too-big = The file is over { $megabytes } MB.
photo-too-many-pixels = The picture is over { $megapixels } megapixels.
photo-heic = This is an HEIC picture, which Paiyou cannot read. Save it as JPEG first, or paste a screenshot of it.
photo-other-format = This is not a JPEG, PNG or WebP picture.
photo-damaged = The picture is damaged or cut short.

## Help

help-rules = Rules of the games
help-keys = Keyboard
help-keys-text =
    Enter: the gold button. H: Hint. T: auto-play. Esc: leave.
    Left and Right: go through your cards. Space: pick one.
    Tab: go through the buttons. Each names its own key when pointed at.
    Ctrl+T: chat. Ctrl+Z: undo, when alone. F2: Quick start. Ctrl+P: the code for phones.
    F1: rules. F11: full screen. Ctrl and + or -: size. Ctrl+M: mute.
help-connect = I can't connect
help-connect-text =
    1. One of you presses Host and leaves Paiyou open. The others press Join.
    2. In one home, use the same Wi-Fi. Guest, hotel and campus networks often keep computers apart; a phone's hotspot does not.
    3. Let Paiyou through the Windows firewall, for public networks too. The host must; a guest must in order to see the room listed.
    4. If the room is not listed, the host presses Copy invite and sends it to you.
    5. For other homes, the host ticks “Let friends in other homes join”, waits until it says that they can get in, and sends a new invite.
    6. If no relay answers, the host can name another in Room settings, or ask the router there to let you in. Or let another friend host.
help-fairness = Is the deal fair?
help-about = About Paiyou
about-text = Free software, under the MIT or the Apache licence. Chips and points are for play only.
about-data = Your data is in { $path }
about-licences = Paiyou includes the work of others, under these licences:
lab = Shuffle lab
lab-shuffle = Shuffle a deck
lab-mixing = How many riffles?
lab-deals = How many deals?
lab-my-cards = My own cards
lab-shuffle-intro = The stripes show each card's place in a new deck. While any slope is left, so is some of the order.
lab-riffle = Riffle
lab-overhand = Overhand
lab-cut = Cut
lab-new-deck = New deck
lab-by-hand = Shuffles: { $shuffles }. Rising runs: { $runs } (a random deck has about 26).
lab-our-shuffle = Paiyou's shuffle
lab-by-game = One shuffle. Rising runs: { $runs }.
lab-mixing-intro = Computed exactly for 52 cards, by the number of riffles. Paiyou's shuffle is at zero on both.
lab-bits = Information left about the order, in bits
lab-distance = Distance from a random order (total variation)
lab-deals-intro = Hands × cards + the rest, with every card counted as distinct.
lab-lottery = A lottery
lab-lottery-shape = 7 of 35
lab-hands = Hands
lab-cards = Cards in each
lab-kitty = Kitty
lab-no-cards = Play some hands, and the cards that you were dealt show here.
lab-my-cards-intro = The bars are the { $count } cards that you have been dealt. A dot is what chance gives; about 19 in 20 bars end on their line.
lab-by-rank = Cards dealt, by rank
lab-jokers = Joker

## Commands and the window

window-failed =
    Paiyou could not open its window. It needs a display, with OpenGL 2 or Direct3D 12. Updating the graphics driver usually helps.
    { $cause }
window-crashed = Paiyou has crashed. Scores and hands in play are kept. The details are in { $path }
cli-no-data-dir = No home folder was found. Name a folder with --data-dir.
cli-inside-data-dir = { $path } is only a part of a data folder. Name the folder above it: --data-dir "{ $above }"
cli-loose-host-files = { $path } holds a host's files. They belong in a folder called “host”, and --data-dir names the folder above that.
cli-unknown = “{ $text }” is not a command, an invite or a file. See paiyou --help.
cli-fingerprint = Fingerprint: { $fingerprint }
cli-invite = Invite: { $invite }
cli-stopped = Stopped. Everything is saved.
cli-no-host = No host has run on { $path }. Name its folder with --data-dir.
cli-host-silent = The host that runs on this folder does not answer.
