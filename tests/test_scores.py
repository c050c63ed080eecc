"""The yardstick's scores on the model-labelled cases may not fall. docs/benchmarks.md has the figures."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# For each set: the share that must be right, and the most wrong actions. Those that are allowed are cases whose
# author expected a question where Barnabee takes the plain reading.
FLOORS = {
    "townhouse": (1.0, 0),
    "suburb": (0.98, 1),
    "farmhouse": (0.97, 0),
    "student_flat": (0.96, 0),
    "desert_house": (0.94, 0),
    "split_level": (0.92, 1),
    "terrace": (0.93, 1),
    "craftsman": (0.92, 0),
    "bungalow": (0.98, 0),
    "loft": (0.96, 0),
}


def run(script, *arguments):
    subprocess.run([sys.executable, f"tests/yardstick/{script}", *map(str, arguments)], cwd=ROOT, check=True)


def score(tmp_path, *folders):
    run("score_assist.py", *folders, "--agent", "barnabee", "--failures", "--json", tmp_path / "scores.json")
    return {each["name"]: each for each in json.loads((tmp_path / "scores.json").read_text())["datasets"]}


@pytest.mark.timeout(600)
def test_the_homes(tmp_path):
    scores = score(tmp_path, *(ROOT / "tests" / "cases" / name for name in FLOORS))
    fallen = {
        name: (each["correct"], each["wrong_action"], each["crashed"])
        for name, each in scores.items()
        if each["correct"] / each["n"] < FLOORS[name][0] or each["wrong_action"] > FLOORS[name][1] or each["crashed"]
    }
    assert (scores.keys(), fallen) == (FLOORS.keys(), {})


def test_the_big_home(tmp_path):
    run("make_big_home.py", tmp_path / "big")
    assert score(tmp_path, tmp_path / "big")["big"]["correct"] == 200
