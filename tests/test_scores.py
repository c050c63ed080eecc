"""No model-labelled case that passes may be lost. docs/benchmarks.md has the figures.

Each set in tests/cases lists its failing cases in `_failing.txt`, and a set without one must pass whole.
After a gain, `PIN_SCORES=1 script/test tests/test_scores.py` writes the lists again.
"""

import json
import os
import re
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
TALKING_SETS = sorted(
    {path.parent.name for path in CASES.glob("*/[!_]*.yaml") if not path.parent.name.startswith("rules")}
)
RULE_SETS = sorted(path.parent.name for path in CASES.glob("rules*/rules.yaml"))

pytestmark = pytest.mark.timeout(600)


def run(script, *arguments):
    return python(f"tests/yardstick/{script}", *arguments)


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def failing_cases(folder, tmp_path):
    """Return each failing case by its pin. That holds how it fails, so that a refusal can't become a wrong action."""
    run("score_assist.py", folder, "--agent", "barnabee", "--json", tmp_path / "scores.json")
    (scores,) = json.loads((tmp_path / "scores.json").read_text())["datasets"]
    assert (scores["n"] > 0, scores["crashed"]) == (True, 0)
    return {
        f"{case['verdict']} {case['source'].partition('#')[0]}: {' / '.join(case['turns'])}": case
        for case in scores["cases"]
        if case["verdict"] != "correct"
    }


def pins(name, failing):
    """Return the cases of a set that may fail."""
    path = CASES / name / "_failing.txt"
    if os.environ.get("PIN_SCORES"):
        path.write_text("".join(f"{pin}\n" for pin in sorted(failing)), encoding="utf-8")
    pinned = set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()
    if gained := pinned - failing.keys():
        warnings.warn(f"{len(gained)} pinned cases of {name} no longer fail as pinned", stacklevel=1)
    return pinned


@pytest.mark.parametrize("name", TALKING_SETS)
def test_only_the_pinned_cases_fail(name, tmp_path):
    failing = failing_cases(CASES / name, tmp_path)
    pinned = pins(name, failing)

    # A pinned case may come to fail in a milder way.
    allowed = pinned | {f"{mild} {pin.partition(' ')[2]}" for pin in pinned for mild in ("declined", "bad_reply")}
    lost = [f"{pin}\n  {case['replies']} {case['problems'][:3]}" for pin, case in failing.items() if pin not in allowed]
    assert not lost, "\n".join(lost)


@pytest.mark.parametrize("name", RULE_SETS)
def test_only_the_pinned_rules_fail(name):
    report = python("-m", "tests.score_rules_quickly", CASES / name, "--agent", "barnabee", "--failures")
    failing = dict(re.findall(r"^([A-Z]+ \w+) \(.*\n((?:    .*\n)+)", report, re.MULTILINE))
    assert f"barnabee on {name}:" in report
    pinned = pins(name, failing)

    # A rule that was only asked about may come to be offered.
    allowed = pinned | {f"OFFERED {pin.partition(' ')[2]}" for pin in pinned}
    lost = [f"{pin}\n{details}" for pin, details in failing.items() if pin not in allowed]
    assert not lost, "".join(lost)


def test_descriptions_of_automations_work_as_rules():
    report = python("-m", "tests.benchmarks.descriptions", "rules", "--failures")
    assert "CORRECT" in report.splitlines()[-1]
    failing = set(re.findall(r"^(?:OFFERED|ASKED|DROPPED|WRONG) (\w+)", report, re.MULTILINE))
    assert failing <= {"light_until_all_home", "offline_after_low_battery"}


def test_the_big_home(tmp_path):
    run("make_big_home.py", tmp_path / "big")
    assert failing_cases(tmp_path / "big", tmp_path) == {}
