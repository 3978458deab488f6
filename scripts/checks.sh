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

# A window has come to rest once it is drawn, and two pictures of it in a row are the same.
is_at_rest() { # WINDOW
  local first
  first=$(import -window "$1" png:- | identify -format '%k %#' -)
  sleep 0.3
  [ "${first% *}" -gt 500 ] && [ "$first" = "$(import -window "$1" png:- | identify -format '%k %#' -)" ]
}

keys() { # WINDOW KEY...
  xdotool windowfocus --sync "$1" key --delay 250 "${@:2}"
}

# For a key that does nothing until its screen is there.
press_until() { # WINDOW KEY COMMAND...
  "${@:3}" || { keys "$1" "$2"; sleep 1; "${@:3}"; }
}
