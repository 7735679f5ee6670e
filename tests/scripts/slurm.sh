#!/usr/bin/env bash
# Runs examples/slurm on a one-node cluster of its own. It counts Q(20) with a task that is
# requeued by hand, and Q(21) with one that reaches its time limit. It takes about three minutes.
#
#   tests/scripts/slurm.sh [PATH TO nqueens]
#
# Run it as root. Debian packages: slurmctld slurmd slurm-client munge
# What `await` is given is expanded anew each time that it looks.
# shellcheck disable=SC2016
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
program=$(realpath "${1:-$root/target/release/nqueens}")
work=$(mktemp -d) daemons=()
trap 'scancel --me 2>/dev/null; kill "${daemons[@]}" 2>/dev/null; wait; rm -rf "$work"' EXIT
chmod 755 "$work"
mkdir "$work"/{bin,state,spool}
ln -s "$program" "$work/bin/nqueens"
export PATH=$work/bin:$PATH SLURM_CONF=$work/slurm.conf

cat >"$SLURM_CONF" <<CONF
ClusterName=nqueens
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$work/munge.socket,cred_expire=5
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
MaxArraySize=3
SchedulerParameters=sched_interval=1,batch_sched_delay=0
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=4000
PartitionName=all Nodes=node Default=YES State=UP
CONF

await() {
  for _ in $(seq 12000); do eval "$1" && return; sleep 0.05; done
  echo "gave up waiting for: $1" >&2
  tail -n 20 "$work"/*.log "$work"/*/logs/* >&2
  exit 1
}

(umask 077 && head -c 128 /dev/urandom >"$work/munge.key")
munged --foreground --force --key-file="$work/munge.key" --socket="$work/munge.socket" \
  --pid-file="$work/munge.pid" --seed-file="$work/munge.seed" &>"$work/munge.log" &
daemons+=($!)
await '[[ -S $work/munge.socket ]]'
slurmctld -D &>"$work/slurmctld.log" &
daemons+=($!)
slurmd -D -N node &>"$work/slurmd.log" &
daemons+=($!)
await '[[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]'

submit=$root/examples/slurm/submit.sh

# Five parts, where an array may have only two tasks.
read -r array _ < <("$submit" 20 5 "$work/by-hand")
[[ $(scontrol show job "${array}_2") == *MinMemoryCPU=400M* ]]
await '[[ -e $work/by-hand/part-1.checkpoint ]]'
sleep 0.5
scontrol requeue "${array}_1"
await '[[ -s $work/by-hand/total ]]'
cat "$work/by-hand/logs/task-1.log"
grep -Eq 'Resuming .* at about [1-9][0-9]?%' "$work/by-hand/logs/task-1.log"
[[ $(cat "$work/by-hand/total") == 39029188884 ]]
echo "Q(20) = $(cat "$work/by-hand/total"), with a task requeued by hand"

# One task has the whole node and a minute. Its first run is held still once it has done some work,
# until the warning comes, so that even the fastest machine does not finish before that.
TASKS=1 "$submit" 21 2 "$work/timed" --exclusive --time=1 --signal=B:USR1@20 --mem=2G >/dev/null
await 'grep -qs ^bucket "$work/timed/part-1.checkpoint"'
job=$(squeue --noheader --name=nqueens-part --format=%A)
count=$(scontrol listpids "$job" | awk 'NR > 1 { print $1 }' | xargs ps -o pid=,comm= -p |
  awk '$2 == "nqueens" { print $1 }')
[[ $(ps -o args= -p "$count") == *"--threads $(nproc)" ]]
kill -STOP "$count"
# Bit 14 of the pending signals is the SIGTERM that the trap sends.
await '((0x$(awk "/^ShdPnd/ { print \$2 }" "/proc/$count/status") & 1 << 14))'
kill -CONT "$count"
await '[[ -s $work/timed/total ]]'
cat "$work/timed/logs/task-1.log"
grep -q 'Requeued near the time limit' "$work/timed/logs/task-1.log"
grep -Eq 'Resuming .* at about [1-9][0-9]?%' "$work/timed/logs/task-1.log"
[[ $(cat "$work/timed/total") == 314666222712 ]]
echo "Q(21) = $(cat "$work/timed/total"), with a task requeued near its time limit"
