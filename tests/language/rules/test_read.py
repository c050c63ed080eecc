import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Thing
from custom_components.barnabee.language.rules.codec import from_json, to_json
from custom_components.barnabee.language.rules.describe import describe
from custom_components.barnabee.language.rules.form import Rule
from custom_components.barnabee.language.rules.household import Household, Person
from custom_components.barnabee.language.rules.lower import lower
from custom_components.barnabee.language.rules.read import interpret, read_rule, sounds_like_rule
from custom_components.barnabee.language.rules.uses import entities_of, opens_house
from tests.language.rules.homes import load_home
from tests.yardstick.inventory import read_yaml

CASES = Path(__file__).parents[2] / "cases"
FILES = [yaml.safe_load(path.read_text()) for path in sorted(Path(__file__).with_name("examples").glob("*.yaml"))]
EXAMPLES = [(file["home"], text, meaning) for file in FILES for text, meaning in file["rules"].items()]
WORDS = sorted({word for _, text, _ in EXAMPLES for word in text.split()})


def read(text, answers=None, area_id=None):
    return read_rule(text, *load_home(CASES / "rules"), answers, area_id)


def described(text, answers=None, area_id=None):
    return describe(read(text, answers, area_id), load_home(CASES / "rules")[0])


@pytest.mark.parametrize("file", FILES, ids=lambda file: file["style"])
def test_examples(file):
    lexicon, household = load_home(CASES / file["home"])
    found = {}
    for text in file["rules"]:
        outcome = interpret(text, lexicon, household)
        found[text] = outcome.reading or f"? {outcome.result.key.partition(':')[0]}"
        if outcome.reading:
            assert from_json(json.loads(json.dumps(to_json(outcome.result)))) == outcome.result
            assert interpret(outcome.reading, lexicon, household).result.parts == outcome.result.parts
    assert found == file["rules"]


@pytest.mark.parametrize("folder", sorted(CASES.glob("rules*")), ids=lambda folder: folder.name)
def test_the_reading_of_each_case_of_the_yardstick_gives_the_same_rule(folder):
    home = load_home(folder)
    outcomes = [interpret(case["rule"], *home) for case in read_yaml(folder / "rules.yaml")["rules"]]
    for outcome in (each for each in outcomes if each.reading):
        assert interpret(outcome.reading, *home).result.parts == outcome.result.parts, outcome.reading
    for offer in (offer for each in outcomes for offer in each.offers):
        assert interpret(offer.reading, *home).reading, offer.reading


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.sampled_from(EXAMPLES),
    st.lists(st.tuples(st.integers(0, 40), st.integers(0, 3), st.sampled_from(["", *WORDS])), min_size=1, max_size=3),
)
def test_a_mangled_rule_gives_a_question_or_a_rule_about_real_things(example, edits):
    words = example[1].split()
    for at, removed, word in edits:
        words[at % (len(words) + 1) : at % (len(words) + 1) + removed] = [word]
    lexicon, household = load_home(CASES / example[0])
    result = read_rule(" ".join(words), lexicon, household)
    if isinstance(result, Rule):
        assert entities_of(result) <= lexicon.things.keys()
        assert describe(result, lexicon)
        assert all(reaction.triggers and reaction.steps for reaction in lower(result))
    else:
        assert result.text


@pytest.mark.parametrize("text", ["", "...", "{{ 1 }}", "when", "\x00", "and " * 150, "a" * 5000])
def test_nonsense_is_a_question(text):
    assert read(text).unread


def test_an_answer_settles_a_question_and_a_stale_one_does_not():
    text = "The lamp should come on at 7 pm."
    question = read(text)
    assert "light.office_desk_lamp" in [choice.value for choice in question.choices]
    assert described(text, {question.key: "light.office_desk_lamp"}) == "At 19:00, turn on Office Desk Lamp."
    assert read(text, {question.key: "light.gone"}) == question


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("Turn on the porch light at 7.", "68400", "At 19:00"),
        ("Lock the doors at bedtime.", "23", "At 23:00"),
        ("If the basement gets damp, run the dehumidifier.", "65", "Basement Humidity is above 65%"),
        ("Tell my wife when the garage door opens.", "person.ellie", "Ellie Phone"),
        ("The freezer should never be above 10 degrees.", "yes", "When Freezer Temperature is above 10°, send"),
    ],
)
def test_what_only_the_household_knows_is_asked(text, answer, expected):
    assert expected in described(text, {read(text).key: answer})


def test_a_heading_gives_the_room():
    assert described("Lamp off at 11 pm.", area_id="office") == "At 23:00, turn off Office Desk Lamp."


def test_assumptions_are_stated():
    rule = read("The cat roams. Motion in the kitchen at night puts the ceiling light on, dimmed.")
    assert {"night: 22:00 to 06:00", "dim: 20%", "“The cat roams” is a remark, not an instruction"} <= {
        *rule.assumptions
    }


def test_plugs_go_off_without_the_freezers():
    names = ("Bench", "Bike", "Freezer")
    plugs = [Thing(f"switch.{name.lower()}", f"{name} plug", (f"{name} plug",)) for name in names]
    rule = read_rule("Turn off the plugs at midnight.", Lexicon(plugs), Household())
    assert entities_of(rule) == {"switch.bench", "switch.bike"}
    assert "not switched off with the others: Freezer plug" in rule.assumptions


def test_only_the_one_that_was_turned_up_is_set_back():
    valves = [Thing(f"climate.{room}", f"{room} radiator", (f"{room} radiator",)) for room in ("den", "hall")]
    rule = read_rule("If any radiator is set above 22, put it back to 20.", Lexicon(valves), Household())
    pairs = [(part.triggers[0].state.entities, part.steps[0].entities) for part in rule.parts]
    assert pairs == [(("climate.den",), ("climate.den",)), (("climate.hall",), ("climate.hall",))]


def test_another_name_for_the_water_main_is_never_a_light():
    things = [Thing("light.main", "Kitchen Main Lights", ("Kitchen Main Lights",))]
    assert read_rule("Shut the water main at 11 pm.", Lexicon(things), Household()).key.startswith("missing")


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("When the garage side door opens, turn on the garage light.", "When the Garage Door opens"),
        ("Tell me when the sink sensor in the scullery detects water.", "Kitchen Sink Leak Sensor"),
    ],
)
def test_a_name_like_one_that_the_home_lacks_is_offered_and_never_assumed(text, offered):
    outcome = interpret(text, *load_home(CASES / "rules"))
    assert not outcome.reading
    assert offered in outcome.offers[0].reading


def test_a_rule_that_could_never_run_is_not_offered():
    outcome = interpret("Tell me when the TV is on and the TV is off.", *load_home(CASES / "rules"))
    assert (outcome.result.key, outcome.offers) == ("never", ())


def test_an_open_set_is_remembered():
    (leaks,) = read("Tell me if any leak sensor gets wet.").open_sets
    assert leaks.entities == ("binary_sensor.kitchen_sink_leak", "binary_sensor.water_heater_leak")


@pytest.mark.parametrize(
    ("text", "opens"),
    [
        ("Unlock the front door when I get home.", True),
        ("Open the garage door at 7 am.", True),
        ("Disarm the alarm at 7 am.", True),
        ("Open the living room shades at 7 am.", False),
        ("The front door must never be unlocked at night.", False),
    ],
)
def test_opening_the_house(text, opens):
    assert opens_house(read(text), load_home(CASES / "rules")[0]) is opens


def test_locking_for_a_while_is_asked_about_and_would_open_the_house():
    assert "won't unlock" in read("Lock the front door for an hour at 9 pm.").text
    # A model's form can still hold it.
    (reaction,) = read("Lock the front door at 9 pm.").parts
    for_a_while = replace(reaction, steps=(replace(reaction.steps[-1], lasting=3600),))
    assert opens_house(Rule((for_a_while,)), load_home(CASES / "rules")[0])


def test_names_that_look_like_grammar():
    names = {
        "light.reading": "Reading Lamp",
        "light.desk": "Desk Lamp",
        "automation.old": "Turn on the reading lamp at 7 pm",
        "scene.off": "Lamp Off At Night",
    }
    lexicon = Lexicon(Thing(key, name, (name,)) for key, name in names.items())
    assert entities_of(read_rule("Turn on the reading lamp at 7 pm", lexicon, Household())) == {"light.reading"}
    assert entities_of(read_rule("Desk lamp off at night", lexicon, Household())) == {"light.desk"}


def test_a_person_with_no_tracker_or_phone_is_asked_about():
    lexicon = load_home(CASES / "rules")[0]
    household = Household((Person("person.dana", "Dana", tracked=False),), "person.dana")
    assert read_rule("Turn off the TV when I leave.", lexicon, household).needs == "phone"
    assert read_rule("Tell me when the back door opens.", lexicon, household).needs == "phone"


@pytest.mark.parametrize(
    ("sentence", "is_rule"),
    [
        ("Always lock the door at 10 pm", True),
        ("Only run the vacuum when we're out", True),
        ("Keep it dim", True),
        ("Our house is in Bristol", False),
    ],
)
def test_telling_rules_from_other_sentences(sentence, is_rule):
    assert sounds_like_rule(sentence) is is_rule


def test_an_order_that_starts_with_have_is_not_set_aside_as_a_remark():
    text = "The pond pump should only run from 9am to 9pm. Have it on for those hours."
    assert "keep the pond pump on" in interpret(text, *load_home(CASES / "rules_dublin")).reading


def test_a_count_of_devices_is_described_once_and_not_as_every_combination():
    words = described("Tell me if at least 2 lights are on.")
    assert "at least 2 of them at once" in words
    assert "either" not in words


def test_a_machine_with_no_finished_state_is_done_when_it_stops_after_a_run():
    washer = Thing("sensor.washer_state", "Washer Machine state", ("Washer Machine state",), device_class="enum")
    household = Household(attributes={washer.id: {"options": ["pause", "run", "stop"]}})
    lamp = Thing("light.lamp", "Lamp", ("Lamp",))
    (reaction,) = read_rule("Turn on the lamp when the washer is done.", Lexicon([washer, lamp]), household).parts
    assert [(each.was.states, each.state.match.states) for each in reaction.triggers] == [(("run",), ("stop",))]
