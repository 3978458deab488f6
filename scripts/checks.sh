# shellcheck shell=bash
# What the checks with real processes share. They set $work, for logs, and $pictures first.

step() { echo "== $*"; }

picture() { # NAME
  import -window root "${pictures:?}/$1.png"
}

fail() {
  picture failure || true
  tail -n 20 "${work:?}"/*.log >&2 2>/dev/null || true
  echo "FAILED: $*" >&2
  exit 1
}

await() { # WHAT COMMAND...
  local deadline=$((SECONDS + 180))
  until "${@:2}" >/dev/null 2>&1; do
    [ $SECONDS -lt $deadline ] || fail "waited three minutes for $1"
    sleep 0.3
  done
}

has_lines() { # COUNT PATTERN FILE
  [ "$(grep -c -- "$2" "$3")" -ge "$1" ]
}

# A player who has been here before.
write_profile() { # DATA-FOLDER NICKNAME GAME
  mkdir -p "$1/profiles/1"
  echo "{\"version\":1,\"nickname\":\"$2\",\"last_game\":\"$3\",\"learnt\":[\"$3\"],
    \"appearance\":{\"reduced_motion\":true}}" >"$1/profiles/1/profile.json"
}

# Prints the window's number.
place_window() { # PROCESS X
  await "a window" xdotool search --onlyvisible --pid "$1"
  local window
  window=$(xdotool search --onlyvisible --pid "$1" | tail -n 1)
  xdotool windowsize "$window" 1024 640 windowmove "$window" "$2" 0
  echo "$window"
}

# Asked for a window that has gone, `import` would wait for a click.
colours_and_hash() { # WINDOW
  timeout 30 import -window "$1" png:- | identify -format '%k %#' -
}

# A window has come to rest once it is drawn, and two pictures of it in a row are the same.
is_at_rest() { # WINDOW
  local first
  first=$(colours_and_hash "$1")
  sleep 0.3
  [ "${first% *}" -gt 500 ] && [ "$first" = "$(colours_and_hash "$1")" ]
}

keys() { # WINDOW KEY...
  xdotool windowfocus --sync "$1" key --delay 250 "${@:2}"
}

# For a key that does nothing until its screen is there.
press_until() { # WINDOW KEY COMMAND...
  "${@:3}" || { keys "$1" "$2"; sleep 1; "${@:3}"; }
}

# The rest is for three windows at one table. They are in $windows, and the first is the host's.

# H asks for a hint and Enter makes it; at a result, Enter is Again.
all_move_until() { # COMMAND...
  for window in "${windows[@]:?}"; do
    "$@" || keys "$window" h Return
  done
  "$@"
}

# Whether the host writes nothing down while these windows try to move.
cannot_move() { # JOURNAL WINDOW...
  local before window
  before=$(stat -c %s "$1")
  for window in "${@:2}" "${@:2}"; do
    keys "$window" h Return
    sleep 0.5
  done
  [ "$(stat -c %s "$1")" = "$before" ]
}

has_moved() { ! cannot_move "$@"; }

last_login() { # DATA-FOLDER
  grep -oE '"visited": *[0-9]+' "$1/profiles/1/profile.json"
}

has_logged_in_since() { # DATA-FOLDER LAST-LOGIN
  [ "$(last_login "$1")" != "$2" ]
}

# In a hand that has been dealt, stops the host for a minute, as a closed lid would. The turn is the
# third window's, on a 30 s clock, and must still be afterwards. The guests' data is in $work/1 and 2.
sleep_in_a_hand() { # HOST-PROCESS HOST-FOLDER
  local journal=$2/journal.bin hands logins
  hands=$(grep -c doudizhu "$2/ledger.jsonl" || true)
  all_move_until false || true
  await "the host's turn" cannot_move "$journal" "${windows[@]:1}"
  has_moved "$journal" "${windows[0]}" || fail "the host's window does not take keys"
  await "the third window's turn" cannot_move "$journal" "${windows[@]:0:2}"
  logins=("$(last_login "$work/1")" "$(last_login "$work/2")")
  picture before-sleep
  kill -STOP "$1"
  sleep 60
  picture asleep
  kill -CONT "$1"
  await "the second window's return" has_logged_in_since "$work/1" "${logins[0]}"
  await "the third window's return" has_logged_in_since "$work/2" "${logins[1]}"
  picture awake
  ! has_lines $((hands + 1)) doudizhu "$2/ledger.jsonl" || fail "the hand ended without its players"
  cannot_move "$journal" "${windows[@]:0:2}" || fail "the turn was lost to the host's sleep"
  # Not awaited, or the clock would make the move.
  has_moved "$journal" "${windows[2]}" || fail "the third window cannot make its move"
  await "the hand's end" all_move_until has_lines $((hands + 1)) doudizhu "$2/ledger.jsonl"
  ! grep '"flight":true' "$2/ledger.jsonl" || fail "someone was fined for the host's sleep"
}
