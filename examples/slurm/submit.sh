#!/usr/bin/env bash
# Counts N queens on a Slurm cluster: a job array for K parts, then a job that merges them.
#
#   submit.sh N K FOLDER [SBATCH OPTION...]
#
# FOLDER must be on a file system that all nodes share, and nqueens must be on their PATH. The total
# ends up in FOLDER/total. Submitting again resumes whatever is unfinished.
#
# The array has a task for each part, unless that is more than the cluster allows or than TASKS.
set -euo pipefail
[[ $# -ge 3 ]] || { echo "usage: $0 N K FOLDER [SBATCH OPTION...]" >&2; exit 2; }
n=$1 parts=$2 folder=$3
shift 3
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$folder/logs"

# A task's number must be below MaxArraySize.
array_size=$(scontrol show config | awk '$1 == "MaxArraySize" { print $3 }')
tasks=$parts
for most in "$((array_size - 1))" "${TASKS:-$parts}"; do
  if ((tasks > most)); then tasks=$most; fi
done

# Enough for one thread and the cache that all threads share. --mem or --mem-per-cpu overrides it.
if ((n <= 21)); then
  memory=400M
elif ((n <= 24)); then
  memory=1G
elif ((n <= 26)); then
  memory=2G
else
  memory=8G
fi
export SBATCH_MEM_PER_CPU=${SBATCH_MEM_PER_CPU:-$memory}

array=$(sbatch --parsable --chdir="$folder" --array="1-$tasks" "$@" "$here/part.sbatch" "$n" "$parts" "$tasks")
array=${array%%;*}
# "afterany", so that a part that failed is named by the merge instead of holding it up for ever.
merge=$(sbatch --parsable --chdir="$folder" --dependency="afterany:$array" "$@" "$here/merge.sbatch")
echo "$array ${merge%%;*}"
