# shellcheck shell=bash
# What the scripts that install the program share. They source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d) children=()
trap 'kill "${children[@]}" 2>/dev/null || true; wait; rm -rf --one-file-system "$work"' EXIT
cd "$root" || exit

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command prints TEXT, whatever its exit status.
expect() {
  local said
  said=$("${@:2}" 2>&1) || true
  [[ $said == *"$1"* ]] || fail "\"${*:2}\" did not print \"$1\" but: $said"
}

start_display() {
  Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
  children+=($!)
  until [[ -s $work/display ]]; do sleep 0.1; done
  DISPLAY=:$(<"$work/display")
  export DISPLAY XDG_DATA_HOME=$work/data XDG_RUNTIME_DIR=$work
  unset WAYLAND_DISPLAY
}

# The window shows itself only once it has drawn a frame.
expect_window() {
  "$@" &
  local app=$!
  children+=("$app")
  timeout 60 xdotool search --sync --onlyvisible --pid "$app" >/dev/null || fail "no window: $*"
  kill "$app"
  wait "$app" || true
}
