#!/usr/bin/env bash
# Adds up the parts. The file "total" appears only if all are there, finished and consistent.
#SBATCH --job-name=nqueens-merge
#SBATCH --output=logs/merge.log

set -e
total=$(nqueens merge --threads "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}" .)
echo "$total" >total
