#!/usr/bin/env bash
# Runs the engines' tests on 64-bit Arm under qemu, which exercises the NEON path.
#
#   tests/scripts/arm.sh [CARGO TEST ARGUMENT...]
#
# It needs Rust's aarch64-unknown-linux-gnu target.
# Debian packages: qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
set -euo pipefail
cd "$(dirname "$0")/../.."
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo test --target aarch64-unknown-linux-gnu --no-default-features --lib "$@"
