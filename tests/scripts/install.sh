#!/usr/bin/env bash
# Installs the last commit from a git URL and from the packaged crate, with and without the window,
# and runs each program in an empty folder.
#
# Debian packages: xvfb xdotool, and what the window needs.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
start_display

git clone --quiet . "$work/clone"
(cd "$work/clone" && cargo package --locked --no-verify --target-dir "$work")
tar -xzf "$work"/package/nqueens-*.crate -C "$work"

# One build folder serves all four, so that the dependencies are compiled once. Cargo would take the
# program that it finds there for the one asked for, wherever that was built from.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}
forget_program() { cargo clean --quiet --release --package nqueens; }
install() {
  cargo install --locked --root "$work/$1" "${@:2}"
  forget_program
}
forget_program
install git-cli --git "file://$work/clone" --no-default-features
install crate-cli --path "$work"/nqueens-*/ --no-default-features
install git-gui --git "file://$work/clone"
install crate-gui --path "$work"/nqueens-*/
rm -rf "$work/clone" "$work"/nqueens-*/

mkdir "$work/empty"
cd "$work/empty"
for kind in git-cli crate-cli git-gui crate-gui; do
  program=$work/$kind/bin/nqueens
  expect 14200 "$program" count 12
  expect "<path" "$program" solve 4 --format svg
  case $kind in
  *-cli) expect "this build has no window" "$program" ;;
  *-gui) expect_window "$program" ;;
  esac
  echo "ok: $kind"
done
