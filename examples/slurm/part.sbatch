#!/usr/bin/env bash
# One part of a count. Arguments: N K.
#SBATCH --job-name=nqueens-part
#SBATCH --output=logs/part-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
#SBATCH --signal=B:USR1@60

part=$SLURM_ARRAY_TASK_ID
nqueens count "$1" --part "$part/$2" --checkpoint "part-$part.checkpoint" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" &
count=$!

# Near the time limit: save, and go back in the queue. When Slurm itself requeues or preempts the
# task, the count gets SIGTERM and saves.
trap 'kill -TERM $count; wait $count; scontrol requeue "${SLURM_ARRAY_JOB_ID}_$part"' USR1
trap 'wait $count' TERM
wait $count
