"""Properties of the grammar, which needs no Home Assistant."""

from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.barnabee.language.commands.understand import understand
from custom_components.barnabee.language.meaning import Command
from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Area, Thing
from custom_components.barnabee.language.targeting.aim import Viewpoint, aim
from custom_components.barnabee.language.text.codes import without_codes
from custom_components.barnabee.language.text.datafiles import listed, read_data
from custom_components.barnabee.language.text.tokens import spell, stems, tokenize
from tests.townhouse import inventory

NO_REQUESTS = yaml.safe_load(Path(__file__).with_name("no_requests.yaml").read_text(encoding="utf-8"))
COMMANDS = [
    "unlock the front door",
    "open the garage door",
    "turn off the lights",
    "turn the TV off",
    "set the upstairs thermostat to 25",
    "add milk to the shopping list",
    "disarm the alarm",
    "start the robot vacuum in ten minutes",
    "close the curtains and turn on the table lamp",
    "run school run",
]
NEGATIONS = [
    "don't {}",
    "do not {}",
    "dont {}",
    "never {}",
    "don't ever {}",
    "you must not {}",
    "you shouldn't {}",
    "no need to {}",
    "try not to {}",
    "I don't want you to {}",
    "I didn't ask you to {}",
    "could you not {}",
    "make sure you don't {}",
    "remember not to {}",
    "do not, under any circumstances, {}",
    "don't, please, {}",
    "whatever you do, don't {}",
    "I'd rather you didn't {}",
    "I do not need you to {}",
    "I never said {}",
    "I can't {}",
    "we won't {}",
    "it's best not to {}",
    "nobody asked you to {}",
    "there's no reason to {}",
    "under no circumstances {}",
    "I don't want you to please {}",
    "I don't think you should {}",
    "I'm not asking can you {}",
]


@cache
def lexicon():
    home = inventory("townhouse")
    things = [
        Thing(
            spec.id,
            spec.name,
            (spec.name, *spec.aliases),
            spec.area,
            device_class=spec.initial.attributes.get("device_class"),
        )
        for spec in home.entities.values()
        if spec.exposed
    ]
    return Lexicon(
        things, [Area(key, area["name"], tuple(area.get("aliases", ()))) for key, area in home.areas.items()]
    )


def acts_on(text):
    """Return the things that a sentence would change, said in the living room."""
    utterance = understand(text, lexicon())
    view = Viewpoint("living_room", state=lambda _: "playing")
    commands = [part for part in utterance.parts if isinstance(part, Command) and part.actions]
    aims = [aim(command, lexicon(), view) for command in commands]
    return [each.thing_id for found in aims for each in found] if all(isinstance(a, list) for a in aims) else []


def vocabulary():
    roles = [
        role for name in ("common", "commands", "questions", "sentences", "lists") for role in read_data(name).values()
    ]
    phrases = [
        each
        for role in roles
        for text in (role.values() if isinstance(role, dict) else [role])
        for each in listed(text)
    ]
    names = [thing.name for thing in lexicon().things.values()]
    return st.sampled_from(phrases) | st.sampled_from(
        [*names, ",", "?", "and", "the", "7", "21.5", "6:45", "0", "9" * 30]
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_the_commands_that_are_negated_below_do_act(command):
    assert acts_on(command)


@settings(max_examples=400)
@given(
    st.sampled_from(["", "please ", "Barnabee, ", "oh and ", "um ", "no, ", "okay so "]),
    st.sampled_from(NEGATIONS),
    st.sampled_from(COMMANDS),
    st.sampled_from(["", ".", " please", ", thanks", "!", " now", ", it's cold"]),
    st.sampled_from([str, str.upper, str.title, lambda text: text.replace("'", "’")]),
)
def test_no_negated_command_acts(before, negation, command, after, spelling):
    assert acts_on(spelling(before + negation.format(command) + after)) == []


@given(st.text(max_size=200))
def test_no_text_crashes_the_grammar(text):
    utterance = understand(text, lexicon())
    assert utterance.parts or utterance.unread == text


@settings(max_examples=400)
@given(st.lists(vocabulary(), min_size=1, max_size=9).map(" ".join))
def test_no_jumble_of_its_own_words_crashes_the_grammar(text):
    assert set(acts_on(text)) <= lexicon().things.keys()


@settings(max_examples=400)
@given(st.lists(vocabulary(), max_size=4).map(" ".join), st.sampled_from([str, str.title]))
def test_the_quick_ways_to_cut_a_phrase_agree_with_its_tokens(text, spelling):
    tokens = tokenize(text := spelling(text))
    assert spell(text) == tuple(token.text for token in tokens)
    assert stems(text) == tuple(token.stem for token in tokens if not token.is_punctuation)


@pytest.mark.parametrize("kind", NO_REQUESTS)
def test_what_is_no_request_changes_nothing(kind):
    assert [text for text in NO_REQUESTS[kind] if acts_on(text)] == []


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("twenty-one", 21),
        ("nineteen point five", 19.5),
        ("a hundred", 100),
        ("two thousand seven hundred", 2700),
        ("2,700", 2700),
        ("minus 5", -5),
        ("twenty and a half", 20.5),
    ],
)
def test_numbers(text, number):
    assert [token.number for token in tokenize(text)] == [number]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("disarm with 1234 please", "disarm with [code] please"),
        ("the code is one two oh four", "the code is [code]"),
        ("1 2 3 4", "[code]"),
        ("set the lamp to 2700 kelvin", "set the lamp to 2700 kelvin"),
    ],
)
def test_codes_are_blanked(text, kept):
    assert without_codes(text) == kept
