n=$1; P=/work/main/.venv/bin/python; export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=/tmp/team/fresh/rules4/_src:/tmp/team/fresh/assist4/_src
$P /tmp/team/fresh/$n/_src/make.py || exit; unset PYTHONPATH; mkdir -p /tmp/team/fresh/$n/_src/empty; cd /tmp/team/fresh/$n/_src/empty
case $n in rules*) nice $P /work/shared/yardstick/score_rules.py /tmp/team/fresh/$n --agent reference --failures;; *) nice $P /work/shared/yardstick/score_assist.py /tmp/team/fresh/$n --agent oracle --failures;; esac 2>&1 | tail -40
