import re
from pathlib import Path

from custom_components.barnabee.language.rules.read import interpret
from tests.language.rules.homes import load_home

ROOT = Path(__file__).parents[3]


def read(text):
    return interpret(text, *load_home(Path(__file__).with_name("manual")))


def examples(page):
    """Return the cells of each column that is headed "Example"."""
    tables = re.findall(r"\| Example \|\n.*\n((?:\|.*\n)+)", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    found = [row.split(" | ")[-1].removesuffix(" |") for table in tables for row in table.splitlines()]
    assert len(found) > 20
    return found


def test_each_example_of_a_rule_gives_a_proposal():
    assert [text for text in examples("rules.md") if not read(text).reading] == []


def test_each_example_of_the_plain_language_is_its_own_reading():
    assert [read(text).reading for text in examples("plain-language.md")] == examples("plain-language.md")


def test_the_example_rulebook_asks_only_which_lamp():
    rules = (ROOT / "RULEBOOK_EXAMPLE.md").read_text(encoding="utf-8").partition("## Rules")[2]
    outcomes = [read(text) for text in re.findall(r"^- (.*)", rules, re.MULTILINE)]
    assert [each.result.key for each in outcomes if not each.reading] == ["which:lamp"]
