#!/usr/bin/env bash
# Counts N queens on a Slurm cluster: a job array of K parts, then a job that merges them.
#
#   submit.sh N K FOLDER [SBATCH OPTION...]
#
# FOLDER must be on a file system that all nodes share, and nqueens must be on their PATH. The total
# ends up in FOLDER/total. Submitting again resumes whatever is unfinished.
set -euo pipefail
[[ $# -ge 3 ]] || { echo "usage: $0 N K FOLDER [SBATCH OPTION...]" >&2; exit 2; }
n=$1 parts=$2 folder=$3
shift 3
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$folder/logs"

array=$(sbatch --parsable --chdir="$folder" --array="1-$parts" "$@" "$here/part.sbatch" "$n" "$parts")
array=${array%%;*}
# "afterany", so that a part that failed is named by the merge instead of holding it up for ever.
merge=$(sbatch --parsable --chdir="$folder" --dependency="afterany:$array" "$@" "$here/merge.sbatch")
echo "$array ${merge%%;*}"
