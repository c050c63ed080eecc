import random
from pathlib import Path

from custom_components.barnabee.language.rules.form import Rule
from custom_components.barnabee.language.rules.grammar.search import GRAMMAR, Search
from custom_components.barnabee.language.rules.grammar.words import Passage
from custom_components.barnabee.language.rules.read import from_tree, interpret
from tests.language.rules.homes import load_home
from tests.language.rules.random_trees import Trees

CASES = Path(__file__).parents[2] / "cases"
SURROUNDINGS = [
    ("", ""),
    ("ask me if", ""),
    ("from now on when a scan by hand ends", ""),
    ("on workdays add one", "when he is in"),
    ("it follows for a minute on the wall", "instead"),
    ("tell me except at night ,", ""),
    ("", "it should"),
    ("while tell me", ""),
    ("not all at once ,", ""),
    ("open ? on ,", "off"),
]


def is_read_by(production, example):
    """Try an example in each of two homes, and among words that some productions need around them."""
    for home in ("rules", "rules_real"):
        for lead, tail in SURROUNDINGS:
            passage = Passage(f"{lead} {example} {tail}", *load_home(CASES / home))
            search, start, end = Search(passage), len(lead.split()), len(passage.words) - len(tail.split())
            if any(each.end == end for each in search.chart._apply(production, start)):
                return True
    return False


def test_each_production_reads_its_examples():
    unread = [
        f"{production.symbol}.{production.name}: {example}"
        for production in GRAMMAR.own
        for example in production.examples or ["(no example)"]
        if not is_read_by(production, example)
    ]
    assert not unread


def test_the_reading_of_a_random_tree_gives_the_same_rule():
    home, trees = load_home(CASES / "rules_real"), Trees(random.Random(1))
    outcomes = [from_tree(trees.tree(), *home) for _ in range(400)]
    rules = {
        each.reading: each.result for each in outcomes if isinstance(each.result, Rule) and len(each.reading) <= 800
    }
    assert len(rules) > 200
    for text, rule in rules.items():
        assert getattr(interpret(text, *home).result, "parts", ()) == rule.parts, text
