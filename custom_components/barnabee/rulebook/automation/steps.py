"""Write a rule's steps as Home Assistant's actions."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, assert_never

from homeassistant.core import State as LiveState

from ...language.meaning import Verb
from ...language.rules.form import (
    Becomes,
    Button,
    Check,
    Condition,
    Do,
    If,
    Proceed,
    Prompt,
    Reaction,
    Repeat,
    Step,
    Tell,
    Wait,
    WaitUntil,
)
from ...language.rules.logic import conjuncts
from ...language.rules.uses import acts_of, may_open
from ...phones import APP_ACTION, CRITICAL
from .calls import has_value, write_call
from .conditions import one_or_list, span, template, write_condition
from .lookups import write_fetches
from .messages import cause_variables, looked_up, without_markup, write_message
from .restoring import write_restoring
from .runs import automation_id, hand_over
from .sequences import write_fade, write_search
from .templates import Config, inert, rendered, state_holds, those_matching

_CARRY_ON: Config = {"continue_on_error": True}
_INBOX = "persistent_notification.create"
# Any user can read a run's context, so that alone would let them make up an answer.
_QUESTION_ID = "'RULE_' ~ ((context.id ~ now().isoformat() ~ range(99999) | random) | sha256)[:32] | upper"


@dataclass(frozen=True, slots=True)
class Scope:
    """What the steps of one automation are written against."""

    rule_id: str
    states: Mapping[str, LiveState]
    origin: Reaction
    known: tuple[Condition, ...] = ()
    """What earlier steps have found to hold."""


class _Written(NamedTuple):
    config: Config
    aside: bool = False
    """It runs beside what follows it."""


def write_steps(steps: Iterable[Step], scope: Scope) -> list[Config]:
    """Write steps. Raise ValueError if a device can't do what is asked."""
    written: list[_Written] = []
    for step in steps:
        written += _step(step, scope)
        if isinstance(step, Check):
            scope = replace(scope, known=(*scope.known, step.condition))
    if len(written) > 1:
        # One lamp that can't be reached must not keep the rest on.
        written = [
            _Written(each | _CARRY_ON if each.keys() & {"action", "if"} else each, aside) for each, aside in written
        ]
    return _in_order(written)


def _in_order(written: list[_Written]) -> list[Config]:
    """Send each message beside what follows it.

    A missing action, such as an old phone's, ends a sequence in spite of `continue_on_error`. That must not keep a
    valve open, nor the other phones silent.
    """
    start = next((index for index, each in enumerate(written[:-1]) if each.aside), None)
    if start is None:
        return [each.config for each in written]
    beside = [each.config for each in takewhile(lambda each: each.aside, written[start:])]
    rest = _in_order(written[start + len(beside) :])
    return [*(each.config for each in written[:start]), {"parallel": beside + [{"sequence": rest}] * bool(rest)}]


def _step(step: Step, scope: Scope) -> Iterator[_Written]:
    match step:
        case Do():
            yield from _do(step, scope.states)
        case Tell():
            yield from _tell(step, scope)
        case Wait(seconds):
            yield _Written({"delay": span(seconds)})
        case WaitUntil(state, timeout):
            limit = {"timeout": span(timeout), "continue_on_timeout": False} if timeout else {}
            yield _Written({"wait_template": rendered(state_holds(state)), **limit})
        case Check(condition):
            yield from map(_Written, (*write_fetches(condition, scope.states), write_condition(condition)))
        case Repeat(condition, steps, pause):
            sequence = write_steps([*steps, Wait(pause)], scope)
            yield _Written({"repeat": {"while": [write_condition(condition)], "sequence": sequence}})
        case If(condition, then, otherwise):
            yield from map(_Written, write_fetches(condition, scope.states))
            first = write_steps(then, replace(scope, known=(*scope.known, condition)))
            second = {"else": write_steps(otherwise, scope)} if otherwise else {}
            yield _Written({"if": [write_condition(condition)], "then": first, **second})
        case Prompt():
            yield _Written(_prompt(step, scope))
        case Proceed(stage):
            yield _Written(hand_over(automation_id(scope.rule_id, stage), cause_variables(scope.origin, fired=False)))
        case _:
            assert_never(step)


def _do(step: Do, states: Mapping[str, LiveState]) -> Iterator[_Written]:
    groups: dict[str, tuple[Config, list[str]]] = {}
    for entity in step.entities:
        if entity not in states:
            raise ValueError(f"{entity} does not exist")
        if step.restores:
            yield _Written(write_restoring(step, states[entity]))
            continue
        if sequence := write_fade(step, states[entity]) or write_search(step.action, states[entity]):
            test = [write_condition(replace(step.only, entities=(entity,)))] if step.only else []
            yield _Written({"sequence": test + sequence}, aside=bool(step.fade))
            continue
        call = write_call(step, states[entity])
        groups.setdefault(repr(call), (call, []))[1].append(entity)
    for call, members in groups.values():
        entities = tuple(members)
        target = those_matching(entities, step.only) if step.only and len(entities) > 1 else one_or_list(entities)
        config = {"action": call["action"], "target": {"entity_id": target}} | call
        tests = [write_condition(replace(step.only, entities=entities, every=False))] if step.only else []
        tests += [template(has_value(step.value_of))] if step.value_of else []
        yield _Written({"if": tests, "then": [config]} if tests else config)


def _tell(step: Tell, scope: Scope, extras: Config | None = None) -> Iterator[_Written]:
    known = conjuncts((*scope.origin.conditions, *scope.known))
    yield from map(_Written, write_fetches(looked_up(step, known), scope.states))
    message = write_message(step, scope.origin, known)
    flags = {**(CRITICAL if step.urgent else {}), **(extras or {})}
    for service in step.services:
        data: Config = {"message": message}
        if service == _INBOX and message != inert(step.text):
            # Names and titles come from devices and calendars, and nobody has approved them.
            data["message"] = without_markup(message)
        elif flags and service.startswith(APP_ACTION):
            data["data"] = flags
        yield _Written({"action": service, "data": data}, aside=True)
    if not step.services:
        # After an announcement, "turn it off" may mean the one entity that the rule watches.
        about = [
            entity for each in scope.origin.triggers if isinstance(each, Becomes) for entity in each.state.entities
        ]
        more = {"area": step.area, "urgent": step.urgent, "about": about if len(about) == 1 else None}
        data = {"message": message, "wait": True} | {key: value for key, value in more.items() if value}
        yield _Written({"action": "barnabee.announce", "data": data, **_CARRY_ON}, aside=True)


def _prompt(prompt: Prompt, scope: Scope) -> Config:
    """Ask with ids that only this asking knows, and stop listening at the first answer."""
    phones = [service for service in prompt.tell.services if service.startswith(APP_ACTION)]
    if not phones:
        raise ValueError("Buttons need a phone that has Home Assistant's companion app")
    numbered = list(enumerate(prompt.buttons, 1))
    question = rendered("question")
    extras = {"tag": question, "actions": [_button(button, f"{question}_{number}") for number, button in numbered]}
    tapped = {"trigger": "event", "event_type": "mobile_app_notification_action"}
    taps = [tapped | {"event_data": {"action": f"{question}_{number}"}, "id": str(number)} for number, _ in numbered]
    withdrawn = {"message": "clear_notification", "data": {"tag": question}}
    choices = [
        {"conditions": [template(f"answer == {number}")], "sequence": write_steps(steps, scope)}
        for number, button in numbered
        if (steps := (*button.steps, *([Wait(button.snooze)] if button.snooze else [])))
    ]
    choices += [{"conditions": [template("answer == 0")], "sequence": write_steps(prompt.otherwise, scope)}]
    sequence = _in_order(
        [
            _Written({"variables": {"question": rendered(_QUESTION_ID)}}),
            *(_Written(each | _CARRY_ON, aside) for each, aside in _tell(prompt.tell, scope, extras)),
            _Written({"wait_for_trigger": taps, "timeout": span(prompt.timeout)}),
            _Written({"variables": {"answer": rendered("wait.trigger.id | int if wait.trigger else 0")}}),
            *(_Written({"action": phone, "data": withdrawn, **_CARRY_ON}, aside=True) for phone in phones),
            _Written({"choose": choices}),
        ]
    )
    if snoozes := [number for number, button in numbered if button.snooze]:
        return {"repeat": {"sequence": sequence, "until": [template(f"answer not in {snoozes}")]}}
    return {"sequence": sequence}


def _button(button: Button, action: str) -> Config:
    """Whoever picks up a locked phone must not open the house with it, be it through a script or a relay."""
    guarded = any(may_open(act) or _may_pass_on(act) for act in acts_of(button))
    return {"action": action, "title": inert(button.title)} | ({"authenticationRequired": True} if guarded else {})


def _may_pass_on(act: Do) -> bool:
    is_relay = any(entity.startswith(("switch.", "input_boolean.", "group.")) for entity in act.entities)
    return act.action.verb is Verb.RUN or (is_relay and act.action.verb is not Verb.TURN_OFF)
