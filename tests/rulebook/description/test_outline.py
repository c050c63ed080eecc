import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from custom_components.barnabee.rulebook.description import statements as s
from custom_components.barnabee.rulebook.description.outline import read_outline

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))
ROOMS = ("Kitchen", "Snug Corner")


def in_short(fact):
    match fact:
        case s.Setting(key, value):
            return f"{key}={value}"
        case s.Zones(_, names):
            return f"zones {names[0]}"
        case s.Resident(name, me):
            return f"{'me' if me else 'person'} {name}"
        case s.Room(name, floor):
            return f"room {name}/{floor}"
        case s.Doorway(first, second):
            return f"door {first}-{second}"
        case s.Placement(device, room):
            return f"device {device}/{room}"
        case s.Place(name) | s.Storey(name) | s.Utility(name):
            return f"{ {s.Place: 'place', s.Storey: 'floor', s.Utility: 'utility'}[type(fact)] } {name}"
    return type(fact).__name__.lower()


@pytest.mark.parametrize("case", CASES, ids=[case["text"][:40] for case in CASES])
def test_reads(case):
    outline = read_outline(case["text"], ROOMS)
    rules = [f"rule {each.text}@{each.room}".rstrip("@") for each in outline.rules]
    assert [*(in_short(fact) for _, fact in outline.facts), *rules] == case["facts"]


@given(st.lists(st.sampled_from([line for case in CASES for line in case["text"].split("\n")]), max_size=12))
def test_no_line_is_dropped(lines):
    outline = read_outline("\n".join(lines), ROOMS)
    passages = (*outline.rules, *outline.titles, *(passage for passage, _ in outline.facts))
    covered = {number for each in passages for number in range(each.first_line, each.last_line + 1)}
    worded = {n for n, line in enumerate(lines, 1) if re.search(r"\w", line) and not re.search(r"<!--|~~|^\|", line)}
    assert worded <= covered


@given(st.text(alphabet='ab Z1\n#-*:|().,>=!"_`[]', max_size=60))
def test_any_text_can_be_read(text):
    assert all(each.text for each in read_outline(text, ROOMS).rules)
