"""Describe an automation in the plain language, with other words for the parts that a rule can't hold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import assert_never

from ...language.meaning import Action, Setting, Verb
from ...language.rules import tree
from ...language.rules.form import NOW, Do, Reading, Tell, Wait
from ...language.rules.phrases import listed, span_words
from ...language.rules.plain.nouns import name_words, noun_words
from ...language.rules.plain.steps import steps_words
from ...language.rules.tree import Noun, Quantity
from ...language.rules.uses import acts_of, walk
from ...phones import APP_ACTION
from .facts import cause_words, tests_words
from .parts import Await, Block, Cause, Fork, Other, Path, Step, Stop, Tests, has, opposite
from .snapshot import MOST_NAMED, Snapshot

_LONGEST = 900  # Characters. A longer description is cut down to what starts it and what it may act on.
_PLURALS = {"light": "lights", "fan": "fans", "lock": "locks"}
_FADE = 5  # A shorter transition isn't worth a mention.


def describe(paths: Sequence[Path], home: Snapshot) -> str:
    """Return a sentence for each path."""
    words = " ".join(_path_words(path, home) for path in paths)
    if len(words) <= _LONGEST:
        return words or "It does nothing."
    causes = list(dict.fromkeys(each for path in paths for cause in path.causes for each in cause_words(cause, home)))
    causes[4:] = [f"on {len(causes) - 4} other triggers"] if len(causes) > 5 else causes[4:]
    entities = dict.fromkeys(entity for act in acts_of(tuple(paths)) for entity in act.entities)
    deeds = [f"act on {home.names(entities)}"] * bool(entities)
    deeds += ["send a message"] * any(isinstance(each, Tell) for each in walk(tuple(paths)))
    return _sentence(
        f"{', or '.join(causes)}, it may {listed(deeds) or 'take some steps'}, in more cases than fit here"
    )


def _path_words(path: Path, home: Snapshot) -> str:
    parts = [", or ".join(_causes_words(path.causes, home))]
    parts += [f"if {tests_words(path.tests, home)}"] if path.tests else []
    match path.steps:
        case [Block("repeat while", [*steps, Wait(pause)], [_, *_] as tests)] if (
            steps and not has(tuple(steps), Wait, Fork) and _is_given(path, tests)
        ):
            until = tests_words(opposite(tests), home)
            parts += [_steps_words(tuple(steps), home), f"again every {span_words(pause)}", f"until {until}"]
        case _:
            parts.append(_steps_words(path.steps, home))
    return _sentence(", ".join(parts))


def _is_given(path: Path, tests: Tests) -> bool:
    """Tell whether some conditions only say that what set a path off is still so."""
    return all((getattr(cause, "state", None),) == tests for cause in path.causes)


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def _causes_words(causes: Sequence[Cause], home: Snapshot) -> list[str]:
    return list(dict.fromkeys(each for cause in causes for each in cause_words(cause, home)))


def _steps_words(steps: tuple[Step, ...], home: Snapshot) -> str:
    said: list[str] = []
    parts = (each for step in _merged(steps) for each in _step(step, home))
    for is_text, run in groupby(parts, lambda each: isinstance(each, str)):
        own = tuple(run)
        said += map(str, own) if is_text else [steps_words(tuple(each for each in own if not isinstance(each, str)))]
    return ", then ".join(said) or "do nothing"


def _merged(steps: tuple[Step, ...]) -> list[Step]:
    """Join a message that goes to several phones, and an action on several targets."""
    merged: list[Step] = []
    for step in steps:
        match merged[-1:], step:
            case [Tell(services=[_, *_] as phones) as last], Tell(services=[_, *_]) if last.parts == step.parts:
                merged[-1] = replace(step, services=(*phones, *step.services))
            case [Do(entities) as last], Do() if replace(last, entities=step.entities) == step and not {*entities} & {
                *step.entities
            }:
                merged[-1] = replace(step, entities=entities + step.entities)
            case _:
                merged.append(step)
    return merged


def _step(step: Step, home: Snapshot) -> Iterator[tree.Step | str]:
    match step:
        case Do():
            yield from _orders(step, home)
        case Tell():
            yield from _messages(step, home)
        case Wait(seconds):
            yield tree.Delay(seconds) if seconds >= 1 else "wait a moment"
        case Other(words):
            yield words
        case Stop():
            yield "stop"
        case Await(causes, tests, limit):
            ends = [each.removeprefix("when ").removeprefix("at ") for each in _causes_words(causes, home)]
            until = " or until ".join(ends) or tests_words(tests, home)
            yield "wait" + f" until {until}" * bool(until) + f"{',' * bool(until)} {limit}" * bool(limit)
        case Block(lead, steps, tests):
            yield f"{lead} {tests_words(tests, home)}".strip() + f" ({_steps_words(steps, home)})"
        case Fork(branches):
            said = [
                f"if {tests_words(each.tests, home)}, " * bool(each.tests) + _steps_words(each.steps, home)
                for each in branches
                if each.steps or each.tests
            ]
            yield f"({'; otherwise '.join(said)})"
        case _:
            assert_never(step)


def _orders(act: Do, home: Snapshot) -> Iterator[tree.Step | str]:
    action, nouns = act.action, _nouns(act.entities, home)
    if action.setting is Setting.DURATION and isinstance(action.value, int | float):
        yield from (tree.Order(noun, (Action(Verb.START),), action.value) for noun in nouns)
    elif action == Action(Verb.SET, Setting.MOMENT, NOW):
        yield from map(tree.Copy, nouns)
    elif action.setting is Setting.SOURCE and not act.value_of:
        yield from (tree.Order(noun, (replace(action, setting=Setting.MODE),)) for noun in nouns)
    elif act.value_of:
        source = home.noun(act.value_of.entity)
        source = replace(
            source, name=f"{source.name} {home.text(act.value_of.attribute or '').replace('_', ' ')}".strip()
        )
        yield from (tree.Copy(noun, source) for noun in nouns)
    elif len(nouns) > MOST_NAMED:
        words = steps_words((tree.Order(nouns[0], (action,)),))
        yield words.replace(noun_words(nouns[0]), home.names(act.entities), 1)
    else:
        yield from (tree.Order(noun, (action,), fade=act.fade * (act.fade >= _FADE)) for noun in nouns)


def _nouns(entities: tuple[str, ...], home: Snapshot) -> list[Noun]:
    """Name things, or say "all the lights" where there are several and that is true of the home or of their room."""
    first = home.thing(entities[0])
    if len(entities) > 2 and (plural := _PLURALS.get(first.domain)):
        every = [each for each in home.things.values() if each.domain == first.domain]
        in_room = [each for each in every if each.area_id == first.area_id] if first.area_id else []
        for things, place in ((every, ""), (in_room, home.room(first.id))):
            if {each.id for each in things if not each.secondary} <= set(entities) <= {each.id for each in things}:
                return [Noun(plural, place, Quantity.EVERY)]
    return [home.noun(each) for each in entities]


def _messages(tell: Tell, home: Snapshot) -> Iterator[tree.Step | str]:
    values = tuple(home.noun(each.entity) for each in tell.parts if isinstance(each, Reading))
    if not tell.services:
        room = home.areas.get(tell.area or "")
        yield tree.Message(values=values, where=Noun(home.secrets.hide(room.name)) if room else None)
        return
    people = [each for each in home.people if not set(each.phones).isdisjoint(tell.services)]
    if people:
        yield tree.Message(tuple(each.name for each in people), values=values)
    for service in dict.fromkeys(tell.services):
        if "persistent_notification" in service:
            yield "show a notification in Home Assistant"
        elif service in ("notify.notify", "notify.send_message"):
            yield "send a notification"
        elif not any(service in each.phones for each in people):
            name = service.removeprefix(APP_ACTION).removeprefix("notify.").replace("_", " ")
            yield f"send a notification to {name_words(home.text(name))}"
