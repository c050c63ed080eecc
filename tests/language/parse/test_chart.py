"""The chart parser, on a toy grammar."""

from dataclasses import dataclass

import pytest
import yaml

from custom_components.barnabee.language.parse.chart import Chart, Costed, TooComplexError
from custom_components.barnabee.language.parse.grammar import Grammar
from custom_components.barnabee.language.parse.lattice import Lattice, Reading
from custom_components.barnabee.language.parse.patterns import GrammarError

from .examples import failing_examples

TOY = """
words:
  state: {true: on, false: "off, out"}
  turn: turn, switch, go and turn
rules:
  order:
    switch:
      say: ["<turn> {state} {thing} (and {thing})* [{level}]", "<turn> {thing} {state} ~1"]
      build: Switch
      examples: {turn on the lamp: "Switch(state=True, thing=('lamp',), level=None)"}
    tell: {say: "say {text}", cost: 2, examples: [say hello]}
    where: {say: where is it, build: where, examples: [where is it]}
    nested: {say: "really {order}", examples: [really say hello]}
  thing:
    named: {say: "[the|my] {name}", examples: [my lamp]}
  level:
    percent: {say: "to {number} percent", build: percent, tight: true, examples: [to 5 percent]}
  anything:
    texts: {say: "{text}+", examples: [a b]}
"""


@dataclass
class Switch:
    state: bool
    thing: tuple
    level: int | None = None


def percent(number):
    return None if number > 100 else Costed(number, 0.25)


def where(extent, context):
    return (extent, context)


def grammar(text, **options):
    actions = {"Switch": Switch, "percent": percent, "where": where}
    return Grammar(yaml.load(text, yaml.BaseLoader), actions=actions, inputs=["name", "number", "text"], **options)


GRAMMAR = grammar(TOY)


def lattice_of(text):
    words = text.split()
    lattice = Lattice(words)
    for index, word in enumerate(words):
        if word.isdigit():
            lattice.add("number", index, index + 1, int(word))
        if word in {"lamp", "fan"}:
            lattice.add("name", index, index + 1, word)
        if word == "light":
            lattice.add("name", index, index + 1, "fan", 3)
            lattice.add("name", index, index + 1, "lamp", 1)
            lattice.add("name", index, index + 1, "lamp", 2)
        if words[index : index + 2] == ["you", "know"]:
            lattice.add_filler(index, index + 2)
    lattice.add_reader(
        "text", lambda start: (Reading(end, " ".join(words[start:end])) for end in range(start + 1, len(words) + 1))
    )
    return lattice


def read(text, symbol="order", **options):
    return [reading[1:] for reading in Chart(GRAMMAR, lattice_of(text), **options).readings(symbol)]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("go and turn out my lamp", [(Switch(False, ("lamp",)), 0, ())]),
        ("switch lamp on", [(Switch(True, ("lamp",)), 1, ())]),
        ("turn on lamp and the fan to 5 percent", [(Switch(True, ("lamp", "fan"), 5), 0.25, ())]),
        ("turn on the light", [(Switch(True, ("lamp",)), 1, ()), (Switch(True, ("fan",)), 3, ())]),
        ("you know turn on the you know lamp you know", [(Switch(True, ("lamp",)), 0, ())]),
        ("say turn on the lamp", [("turn on the lamp", 2, ())]),
        ("turn on the lamp to 500 percent", []),
        ("turn on the lamp to you know 5 percent", []),
        ("turn on the old lamp", []),
        ("turn on", []),
        ("", []),
    ],
)
def test_strict(text, readings):
    assert read(text) == readings


def test_lenient_reports_what_it_skips():
    assert read("now turn on you know the old lamp there", skip_cost=lambda _: 5) == [
        (Switch(True, ("lamp",)), 15, (0, 6, 8))
    ]


def test_lenient_keeps_words_that_have_no_price():
    assert read("never turn on the lamp", skip_cost=lambda index: 5 if index else None) == []


def test_lenient_skips_only_a_few_in_a_row():
    assert read("turn on a b c lamp", skip_cost=lambda _: 1, longest_skip=3)
    assert not read("turn on a b c d lamp", skip_cost=lambda _: 1, longest_skip=3)


def test_an_action_can_have_the_extent_and_the_context():
    assert read("you know where is it", context="home") == [((range(2, 5), "home"), 0, ())]


def test_readings_can_end_anywhere():
    chart = Chart(GRAMMAR, lattice_of("so turn on lamp and fan later"))
    assert [reading.end for reading in chart.starting_at("order", 1)] == [4, 6]


def test_ambiguity_is_cut_to_the_beam():
    assert len(read("a " * 40, "anything", beam=3)) == 3


@pytest.mark.parametrize(("text", "symbol"), [("a " * 400, "anything"), ("really " * 400 + "say a", "order")])
def test_work_is_bounded(text, symbol):
    with pytest.raises(TooComplexError):
        read(text, symbol, budget=20_000)


def test_a_grammar_extends_another():
    more = grammar("{words: {turn: flip}, rules: {thing: {it: {say: it}}}}", uses=[GRAMMAR])
    assert Chart(more, lattice_of("flip on it and fan")).readings("order")[0].value == Switch(True, ("it", "fan"))
    assert not read("flip on it")


@pytest.mark.parametrize(
    ("production", "message"),
    [
        ("{say: '<nothing>'}", "'nothing' is not defined"),
        ("{say: '[x] <a> y'}", "begins with itself"),
        ("{say: '[x]'}", "no words at all"),
        ("{say: '(x'}", "not closed"),
        ("{say: 'x)'}", "Unexpected"),
        ("{say: 'y [x]*'}", "Unexpected"),
        ("{say: '(x|)'}", "empty"),
        ("{say: '{name} {number}'}", "needs 'build'"),
        ("{say: '{name}', build: percent}", "don't fit"),
        ("{say: x, build: missing}", "no action"),
        ("{say: x, costs: 1}", "may have only"),
    ],
)
def test_a_bad_grammar_is_refused(production, message):
    with pytest.raises(GrammarError, match=message):
        grammar(f"rules: {{a: {{b: {production}}}}}")


def test_examples_are_run():
    assert failing_examples(GRAMMAR, lattice_of) == []
    bad = grammar("rules: {a: {b: {say: x}, c: {say: y, examples: {x: '', y: z}}}}")
    assert failing_examples(bad, lattice_of) == [
        "a.b has no example",
        "a.c doesn't read 'x'",
        "a.c reads 'y' as 'y', not as z",
    ]
