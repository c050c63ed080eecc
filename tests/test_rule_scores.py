"""The rules of the real kinds behave, and so do descriptions of automations. docs/benchmarks.md has the figures."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.timeout(600)


def failures(*arguments):
    """Run a scorer, and return the outcome of each case that it lists."""
    command = [sys.executable, *arguments, "--failures"]
    report = subprocess.run(command, cwd=Path(__file__).parents[1], check=True, capture_output=True, text=True).stdout
    assert "CORRECT" in report.splitlines()[-1]
    return {case: outcome for outcome, case in re.findall(r"^(OFFERED|ASKED|DROPPED|WRONG) (\w+)", report, re.M)}


def test_each_rule_of_the_real_kinds_is_right_at_once_and_reads_back():
    scorer = ("tests/yardstick/score_rules.py", "tests/cases/rules_real")
    assert failures(*scorer, "--agent", "barnabee", "--round-trip") == {}


def test_descriptions_of_automations_work_as_rules():
    beyond_the_plain_language = {"light_until_all_home", "offline_after_low_battery"}
    assert failures("-m", "tests.benchmarks.descriptions", "rules").keys() <= beyond_the_plain_language
