"""Put the triggers and conditions of the form into the tree, by name, and so into the plain language."""

from dataclasses import replace
from typing import assert_never

from ...language.rules import form, tree
from ...language.rules.form import OneOf, Source, State
from ...language.rules.ground.presses import plain_press
from ...language.rules.logic import conjuncts
from ...language.rules.plain.facts import fact_words
from ...language.rules.plain.nouns import name_words, quoted
from ...language.rules.plain.statements import trigger_words
from ...language.rules.tree import Fact, Group, Landmark, Noun, Status
from ...language.times.types import Clock
from .parts import Cause, Other, Tests
from .snapshot import Snapshot
from .states import NAMED_STATES, OPPOSITES, joined, match_words, reading_noun, state_clauses

_PRESSED = ("event.", "button.", "input_button.")
_MANNER = Fact(tree.Darkness())
"""A fact whose claim is still to be put in. It says whether that happens, and for how long it holds."""
_CAUSES = {(Source.HAND,): "by hand", (Source.HAND, Source.APP): "by a person"}


def cause_words(cause: Cause, home: Snapshot) -> list[str]:
    """Say a trigger, once for each thing that may set it off."""
    said: list[tree.Trigger]
    match cause:
        case Other(words):
            return [words]
        case form.Becomes():
            return _becomes_words(cause, home)
        case form.Changes(entities, _, attribute, _, held) if attribute or held:
            nouns = (reading_noun(each, attribute, home) for each in entities)
            said = [Fact(tree.Is(each, Status.CHANGED), negated=bool(held), held=held) for each in nouns]
        case form.Changes(entities, kinds):
            return [_change_words(entity, kind, home) for entity in entities for kind in kinds or [""]]
        case form.Pressed(name, config):
            kind, button = (str(dict(config).get(key, "")) for key in ("type", "subtype"))
            return [_press_words(Noun(name), *((button, "") if kind == "action" else (kind, button)))]
        case form.TimerEnds(entities, cancelled):
            said = [
                Fact(tree.Is(home.noun(each), Status.CANCELLED if cancelled else Status.FINISHED)) for each in entities
            ]
        case form.At(moment):
            said = [_time(moment, home)]
        case form.AtTimeOf(entity, offset):
            said = [tree.Time(home.noun(entity), offset)]
        case form.CalendarEvent(entity, end, offset, title):
            event = tree.Appointment(home.noun(entity), title)
            said = [tree.Time(event, offset) if offset else Fact(event, end, happens=True)]
            if end and offset:
                return [trigger_words(said[0]).replace("the start of", "the end of", 1)]
        case form.Every(seconds):
            said = [tree.Interval(seconds)]
        case form.Startup():
            said = [tree.Restart()]
        case form.Situation() | form.Moves() | form.Recurs() | form.Totals():
            raise ValueError("No automation is read as this")
        case _:
            assert_never(cause)
    return [trigger_words(each) for each in said]


def tests_words(tests: Tests, home: Snapshot) -> str:
    """Say conditions that must all hold."""
    said = [_condition_words(each, home) for each in _together(tests, home)]
    return (", and " if any(each.startswith("either ") for each in said) else " and ").join(said)


def _together(tests: Tests, home: Snapshot) -> Tests:
    """Join the conditions that say the same of several people, which may be everyone."""
    found: dict[object, form.Condition | Other] = {}
    for test in tests:
        if (
            isinstance(test, State)
            and test.entities[0].startswith("person.")
            and (test.every or len(test.entities) == 1)
        ):
            key = replace(test, entities=(), every=True)
            found[key] = replace(key, entities=getattr(found.get(key), "entities", ()) + test.entities)
        else:
            found[test] = test
    return tuple(found.values())


def _condition_words(condition: form.Condition | Other, home: Snapshot) -> str:
    match condition:
        case Other(words, options=options):
            return words or _options_words(options, home)
        case State(unchanged=unchanged):
            clauses = state_clauses(condition, replace(_MANNER, held=unchanged and unchanged + 1), home)
            return joined([each + _outside_zones(condition, home) for each in clauses], every=condition.every)
        case form.AllOf(conditions):
            return tests_words(conditions, home)
        case form.AnyOf(conditions):
            return _options_words(tuple(conjuncts([each]) for each in conditions), home)
        case form.Between(start, end) | form.During(start, end):
            return fact_words(Fact(tree.Hours(_time(start, home), _time(end, home))))
        case form.Days(days):
            return fact_words(Fact(tree.Weekdays(days)))
        case form.Dates(first, last):
            return fact_words(Fact(tree.Season(first, last)))
        case form.Forecast() | form.Booked():
            raise ValueError("No automation is read as this")
        case _:
            assert_never(condition)


def _options_words(options: tuple[Tests, ...], home: Snapshot) -> str:
    said = [(tests_words(each, home), len(each) > 1 or getattr(each[0], "every", False)) for each in options]
    return joined(
        [f"({words})" if is_compound else words.removeprefix("either ") for words, is_compound in said], every=False
    )


def _outside_zones(state: State, home: Snapshot) -> str:
    """Return what "away from home" leaves out: somebody in another zone has that zone as their state."""
    has_zones = any(each.startswith("zone.") and each != "zone.home" for each in home.things)
    if not has_zones or not isinstance(state.match, OneOf) or "not_home" not in state.match.states:
        return ""
    return " (or in another zone)" if state.match.negated else " (and in no other zone)"


def _time(moment: form.Moment | str, home: Snapshot) -> tree.Time:
    if isinstance(moment, str):
        return tree.Time(home.noun(moment))
    if moment.sun:
        return tree.Time(Landmark(moment.sun), moment.seconds)
    return tree.Time(Clock(moment.seconds // 3600, moment.seconds // 60 % 60, exact=True))


def _becomes_words(change: form.Becomes, home: Snapshot) -> list[str]:
    state, was = change.state, change.was
    if state.entities == ("sun.sun",) and state.match in (OneOf(("above_horizon",)), OneOf(("below_horizon",))):
        return [
            trigger_words(tree.Time(Landmark.SUNRISE if "above" in str(state.match) else Landmark.SUNSET, change.held))
        ]
    if change.together and state.match == OneOf(("home",)) and {*state.entities} == {each.id for each in home.people}:
        return [trigger_words(Fact(tree.Presence(Group.FIRST), happens=True))]
    said = state_clauses(state, replace(_MANNER, happens=not change.held, held=change.held), home)
    match state, was:
        case State([entity], OneOf([new], False), None), OneOf([old], False) if home.thing(
            entity
        ).domain in NAMED_STATES and not (change.held or change.by):
            return [trigger_words(Fact(tree.Option(home.noun(entity), new, old), happens=True))]
    more = ""
    if was and not (isinstance(state.match, OneOf) and was == OneOf((OPPOSITES.get(state.match.states[0], ""),))):
        more += f" after being {match_words(was)}"
    if change.together:
        more += " as the only one of them"
    if change.by:
        more += f" {_CAUSES.get(change.by, 'other than from the app')}"
    return [f"when {each}{more}" for each in ([" and ".join(said)] if state.every else said)]


def _change_words(entity: str, kind: str, home: Snapshot) -> str:
    noun = home.noun(entity)
    if entity.startswith("tag."):
        return trigger_words(Fact(tree.Scan(noun)))
    if kind:
        return _press_words(noun, kind, "")
    if entity.startswith(_PRESSED[1:]) or home.thing(entity).device_class == "doorbell":
        return trigger_words(Fact(tree.Press(noun)))
    is_an_event = entity.startswith("event.")
    return (
        f"when {home.names([entity])} reports an event"
        if is_an_event
        else trigger_words(Fact(tree.Is(noun, Status.CHANGED)))
    )


def _press_words(noun: Noun, kind: str, button: str) -> str:
    named = replace(noun, name=f"{noun.name} {button.replace('_', ' ')}".strip())
    if stroke := plain_press(kind):
        return trigger_words(Fact(tree.Press(named, stroke)))
    return f"when the {name_words(named.name)} reports {quoted(kind.replace('_', ' '))}"
