import pytest

from custom_components.barnabee.language.meaning import Action, Setting, Verb
from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Thing
from custom_components.barnabee.language.rules.form import (
    At,
    Becomes,
    Between,
    Changes,
    Days,
    Do,
    Keep,
    Moment,
    OneOf,
    Range,
    Reaction,
    Rule,
    State,
    Tell,
)
from custom_components.barnabee.rulebook.conflicts import ConflictKind, find_conflicts
from custom_components.barnabee.rulebook.existing import Existing
from custom_components.barnabee.rulebook.existing.parts import UNREAD, Other, Path

LAMP, FAN, DOOR, HEAT = ("light.lamp",), ("switch.fan",), ("binary_sensor.door",), ("climate.heat",)
TV = ("media_player.tv",)
PEOPLE = ("person.a", "person.b")
LEXICON = Lexicon([Thing("light.lamp", "Lamp")])
ON, OFF = Action(Verb.TURN_ON), Action(Verb.TURN_OFF)
DIM = Action(Verb.SET, Setting.BRIGHTNESS, 20)
SUNSET, SUNRISE = Moment(0, "sunset"), Moment(0, "sunrise")
ANYBODY, NOBODY = State(PEOPLE, OneOf(("home",))), State(PEOPLE, OneOf(("home",), negated=True), every=True)


def on(entities):
    return State(entities, OneOf(("on",)))


def off(entities):
    return State(entities, OneOf(("off",)))


def damp(**limits):
    return State(("sensor.damp",), Range(**limits))


def hours(start, end, days=()):
    return Between(Moment(start * 3600), Moment(end * 3600), days)


def degrees(value):
    return Action(Verb.SET, Setting.TEMPERATURE, value)


def when(cause, action, *conditions, entities=LAMP, held=0, lasting=0):
    if isinstance(cause, State):
        cause = Becomes(cause, held)
    elif not isinstance(cause, Changes):
        cause = At(cause if isinstance(cause, Moment) else Moment(cause * 3600))
    return Reaction((cause,), conditions, (Do(entities, action, lasting) if isinstance(action, Action) else action,))


def keep_on(*conditions, **options):
    return Keep(off(LAMP), ON, conditions, **options)


def keep_off(*conditions, **options):
    return Keep(on(LAMP), OFF, conditions, **options)


def kinds(*parts, existing=()):
    found = find_conflicts({f"rule {n}": Rule((part,)) for n, part in enumerate(parts)}, existing, LEXICON)
    return [[conflict.kind for conflict in found.get(f"rule {n}", ())] for n in range(len(parts))]


@pytest.mark.parametrize(
    "pair",
    [
        (when(7, ON), when(7, OFF)),
        (when(7, DIM), when(7, OFF)),
        (when(7, degrees(18), entities=HEAT), when(7, degrees(21), entities=HEAT)),
        (when(on(DOOR), ON, ANYBODY), when(on(DOOR), OFF, hours(22, 6))),
        (when(damp(above=60), ON), when(damp(below=70), OFF)),
        (keep_on(Between(SUNSET, SUNRISE)), keep_off(hours(23, 5))),
        (keep_on(hours(18, 23), insists=False), keep_off(hours(22, 6), insists=False)),
        (keep_on(hours(22, 2, days=(6,))), when(1, OFF, Days((0,)))),
        (keep_on(Between(SUNSET, SUNRISE)), when(NOBODY, OFF, entities=LAMP + FAN)),
        (keep_on(ANYBODY), keep_off(grace=1800, limit=True)),
        (keep_off(on(DOOR)), when(7, ON)),
        (keep_on(hours(6, 9)), when(5, ON, lasting=7200)),
        (when(on(LAMP), OFF), when(on(DOOR), ON)),
        (Keep(State(HEAT, Range(above=22), "temperature"), degrees(22)), when(7, degrees(24), entities=HEAT)),
    ],
)
def test_two_rules_fight(pair):
    assert kinds(*pair) == [[ConflictKind.FIGHT]] * 2


@pytest.mark.parametrize(
    "pair",
    [
        (when(SUNSET, ON), when(23, OFF)),
        (when(on(DOOR), ON), when(off(DOOR), OFF)),
        (when(on(DOOR), ON), when(on(DOOR), OFF, held=600)),
        (when(on(DOOR), ON), when(23, OFF)),
        (when(7, ON), when(7, OFF, entities=FAN)),
        (when(7, ON, Days((5, 6))), when(7, OFF, Days((0, 1, 2, 3, 4)))),
        (when(7, ON, ANYBODY), when(7, OFF, NOBODY)),
        (when(damp(above=70), ON), when(damp(below=55), OFF)),
        (when(damp(above=60), ON), when(damp(above=90), OFF)),
        (keep_on(Between(SUNSET, SUNRISE)), keep_off(Between(SUNRISE, SUNSET))),
        (keep_on(Between(SUNSET, SUNRISE), afterwards=OFF), when(12, OFF)),
        (keep_on(hours(22, 2, days=(4,))), when(1, OFF, Days((4,)))),
        (keep_off(NOBODY), when(State(PEOPLE[:1], OneOf(("home",))), ON)),
        (keep_off(grace=1800, limit=True), when(7, ON)),
        (keep_off(NOBODY), keep_off(on(DOOR))),
        (Keep(State(TV, OneOf(("off",), negated=True)), OFF), when(on(DOOR), Action(Verb.PAUSE), entities=TV)),
        (Keep(State(HEAT, Range(above=22), "temperature"), degrees(22)), when(7, degrees(20), entities=HEAT)),
    ],
)
def test_two_rules_get_along(pair):
    assert kinds(*pair) == [[], []]


def test_a_fight_is_explained():
    rules = {"Lamp on at 7.": Rule((when(7, ON),)), "No lamp with the door open.": Rule((keep_off(on(DOOR)),))}

    (conflict,) = find_conflicts(rules, [], LEXICON)["Lamp on at 7."]

    assert conflict.other == "No lamp with the door open."
    assert conflict.text == (
        "This would turn on Lamp, while the rule “No lamp with the door open.” would turn off Lamp. They could fight."
    )


@pytest.mark.parametrize(
    ("parts", "loops"),
    [
        ([when(on(LAMP), Action(Verb.TOGGLE))], True),
        ([when(off(LAMP), ON, lasting=300)], True),
        ([when(on(LAMP), OFF), when(off(LAMP), ON)], True),
        ([when(on(LAMP), OFF, held=60), when(off(LAMP), ON, held=60)], True),
        ([when(Changes(LAMP), DIM)], True),
        ([when(on(LAMP + FAN), ON, entities=LAMP + FAN)], True),
        ([when(on(LAMP), DIM)], False),
        ([when(on(LAMP), OFF, held=600)], False),
        ([when(5, ON), when(on(LAMP), OFF, held=1200)], False),
        ([when(on(LAMP), OFF, NOBODY), when(off(LAMP), ON, ANYBODY)], False),
        ([keep_on(Between(SUNSET, SUNRISE), afterwards=OFF)], False),
        ([keep_on(damp(above=60), ANYBODY, afterwards=OFF)], False),
        ([Keep(on(LAMP + FAN), OFF, (NOBODY,))], False),
        ([Keep(State(HEAT, Range(above=22), "temperature"), degrees(22))], False),
    ],
)
def test_a_rule_sets_itself_off(parts, loops):
    found = find_conflicts({"rule": Rule(tuple(parts))}, [], LEXICON)

    assert [conflict.kind for conflict in found.get("rule", ())] == [ConflictKind.LOOP] * loops


def automation(cause, step=None, tests=(), enabled=True):
    path = Path((cause,), tests, (step or Do(LAMP, ON),))
    return Existing("key", "automation.old", "Old", enabled, "", "", (path,), "", None)


DUSK, OPENS = At(SUNSET), Becomes(on(DOOR))
WHOLE, PART = "already does this.", "already does some of this, or something like it."


@pytest.mark.parametrize(
    ("part", "existing", "ending"),
    [
        (when(SUNSET, ON), automation(DUSK), WHOLE),
        (when(SUNSET, ON, ANYBODY), automation(DUSK), WHOLE),
        (when(7, ON), automation(At(Moment(7 * 3600))), WHOLE),
        (when(on(DOOR), ON), automation(OPENS), WHOLE),
        (when(on(DOOR), Tell("Open", ("notify.a",))), automation(OPENS, Tell("", ("notify.a",))), WHOLE),
        (when(on(DOOR), Tell("Open", ("notify.a",))), automation(OPENS, Tell("", ("notify.b",))), PART),
        (when(SUNSET, ON), automation(DUSK, tests=UNREAD), PART),
        (when(SUNSET, ON), automation(DUSK, tests=(ANYBODY,)), PART),
        (when(SUNSET, DIM), automation(At(Moment(-900, "sunset"))), PART),
        (when(SUNSET, ON, entities=LAMP + FAN), automation(DUSK), PART),
        (keep_on(Between(SUNSET, SUNRISE), afterwards=OFF), automation(DUSK), PART),
        (when(damp(above=60), ON), automation(Becomes(damp(above=65))), PART),
        (when(SUNSET, ON), automation(DUSK, Do(LAMP, OFF)), "would turn off Lamp. They could fight."),
        (when(SUNSET, ON), automation(DUSK, Do(LAMP, OFF), (NOBODY,)), "They could fight."),
        (when(SUNSET, ON, ANYBODY), automation(DUSK, Do(LAMP, OFF), (NOBODY,)), None),
        (when(SUNSET, ON), automation(DUSK, Do(LAMP, OFF), UNREAD), None),
        (when(SUNSET, ON), automation(DUSK, enabled=False), None),
        (when(SUNRISE, ON), automation(DUSK), None),
        (when(on(DOOR), ON), automation(Becomes(off(DOOR))), None),
        (when(SUNSET, ON), automation(Other("when a template becomes true")), None),
    ],
)
def test_an_automation_already_covers_a_rule(part, existing, ending):
    found = find_conflicts({"rule": Rule((part,))}, [existing], LEXICON).get("rule", ())

    assert [(each.other, each.text.endswith(ending)) for each in found] == [("automation.old", True)] * bool(ending)


def test_one_rule_repeats_another():
    assert kinds(when(7, ON), when(7, ON)) == [[ConflictKind.COVERED]] * 2
    assert kinds(when(7, ON, Days((0,))), when(7, ON, Days((1,)))) == [[], []]


def test_a_rule_that_is_only_proposed_does_nothing_yet():
    rules = dict.fromkeys(("live", "waiting"), Rule((when(7, ON),)))

    found = find_conflicts(rules, [], LEXICON, proposed={"waiting"})

    assert found["live"][0].text == "The rule “waiting” would also do this."
    assert found["waiting"][0].text == "The rule “live” already does this."
