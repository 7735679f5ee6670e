#!/usr/bin/env bash
# One task of a count in K parts. Of T tasks, task I counts the parts I, I + T, I + 2T and so on.
# Arguments: N K [T]. Without T, each task has one part.
#SBATCH --job-name=nqueens-part
#SBATCH --output=logs/task-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
#SBATCH --signal=B:USR1@60

n=$1
parts=$2
tasks=${3:-$parts}
task=$SLURM_ARRAY_TASK_ID
# The first is set only with --cpus-per-task. With --exclusive, the second is the whole node.
threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}

# A count saves when it gets SIGTERM.
# shellcheck disable=SC2317,SC2329 # Only the traps call it.
save() {
  jobs -p | xargs --no-run-if-empty kill -TERM 2>/dev/null
  wait
}
# USR1 comes near the time limit. TERM comes when Slurm itself requeues, preempts or cancels the task.
trap 'save; echo "Requeued near the time limit."; scontrol requeue "${SLURM_ARRAY_JOB_ID}_$task"; exit' USR1
trap 'save; exit 130' TERM

status=0
for ((part = task; part <= parts; part += tasks)); do
  # In the background, since the shell runs a trap only while it waits.
  nqueens count "$n" --part "$part/$parts" --checkpoint "part-$part.checkpoint" --threads "$threads" &
  wait $! || status=$?
done
exit "$status"
