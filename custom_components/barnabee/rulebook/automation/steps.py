"""Write a rule's steps as Home Assistant's actions."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import takewhile

from homeassistant.core import State as LiveState

from ...language.rules.form import Check, Do, Repeat, Step, Tell, Wait, WaitUntil
from .calls import write_call
from .conditions import Config, one_or_list, span, write_condition
from .templates import inert, quoted, state_holds, those_matching

# Android reads the first three, and iOS the last. Each ignores the other's.
_URGENT: Config = {
    "ttl": 0,
    "priority": "high",
    "channel": "alarm_stream",
    "push": {"interruption-level": "critical", "sound": {"name": "default", "critical": 1, "volume": 1.0}},
}
_CARRY_ON: Config = {"continue_on_error": True}
_SUMMARY = "trigger.event.data.summary if trigger.event is defined else"
_SUBJECT = "trigger.to_state.name if trigger.to_state is defined and trigger.to_state else 'A device'"


def write_steps(steps: Iterable[Step], states: Mapping[str, LiveState], about: tuple[str, ...]) -> list[Config]:
    """Write steps. `about` is what the triggers watch, which "turn it off" may mean after an announcement."""
    written = [(config, isinstance(step, Tell)) for step in steps for config in _step(step, states, about)]
    if len(written) > 1:
        # One lamp that can't be reached must not keep the rest on.
        written = [(each | _CARRY_ON if each.keys() & {"action", "if"} else each, told) for each, told in written]
    return _beside_messages(written)


def _beside_messages(written: list[tuple[Config, bool]]) -> list[Config]:
    """Send each message beside what follows it.

    A missing action, such as an old phone's, ends a sequence in spite of `continue_on_error`. That must not keep a
    valve open, nor the other phones silent.
    """
    start = next((index for index, (_, told) in enumerate(written[:-1]) if told), None)
    if start is None:
        return [config for config, _ in written]
    messages = [config for config, _ in takewhile(lambda each: each[1], written[start:])]
    rest = _beside_messages(written[start + len(messages) :])
    return [*(config for config, _ in written[:start]), {"parallel": messages + [{"sequence": rest}] * bool(rest)}]


def _step(step: Step, states: Mapping[str, LiveState], about: tuple[str, ...]) -> Iterator[Config]:
    match step:
        case Do():
            yield from _do(step, states)
        case Tell():
            yield from _tell(step, about)
        case Wait(seconds):
            yield {"delay": span(seconds)}
        case WaitUntil(state, timeout):
            limit = {"timeout": span(timeout), "continue_on_timeout": False} if timeout else {}
            yield {"wait_template": state_holds(state), **limit}
        case Check(condition):
            yield write_condition(condition)
        case Repeat(condition, steps, pause):
            sequence = write_steps([*steps, Wait(pause)], states, about)
            yield {"repeat": {"while": [write_condition(condition)], "sequence": sequence}}


def _do(step: Do, states: Mapping[str, LiveState]) -> Iterator[Config]:
    groups: dict[str, tuple[Config, list[str]]] = {}
    for entity in step.entities:
        if entity not in states:
            raise ValueError(f"{entity} does not exist")
        call = write_call(step.action, states[entity])
        groups.setdefault(repr(call), (call, []))[1].append(entity)
    for call, members in groups.values():
        entities = tuple(members)
        target = those_matching(entities, step.only) if step.only and len(entities) > 1 else one_or_list(entities)
        config = {"action": call["action"], "target": {"entity_id": target}} | call
        if step.only:
            yield {"if": [write_condition(replace(step.only, entities=entities, every=False))], "then": [config]}
        else:
            yield config


def _tell(step: Tell, about: tuple[str, ...]) -> Iterator[Config]:
    message = f"{{{{ {_SUBJECT} }}}} {{{{ {quoted(step.text)} }}}}" if step.named else inert(step.text)
    if step.summary:
        message = f"{{{{ {_SUMMARY} {quoted(step.text)} }}}}"
    for service in step.services:
        flags = {"data": _URGENT} if step.urgent and service.startswith("notify.mobile_app_") else {}
        yield {"action": service, "data": {"message": message, **flags}}
    if not step.services:
        extras = {"area": step.area, "urgent": step.urgent, "about": list(about) if len(about) == 1 else None}
        data = {"message": message, "wait": True} | {key: value for key, value in extras.items() if value}
        yield {"action": "barnabee.announce", "data": data, **_CARRY_ON}
