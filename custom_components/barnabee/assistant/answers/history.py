"""Answer "when did it last open?" and "why did it come on?", from the recorder where there is one."""

from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ...language.meaning import Ask, Question
from ...language.targeting.aim import Doubt
from ...language.times.resolve import span_of
from ...ports import Reply
from ..phrasing import duration, is_or_are, moment_words, name_of, sentence
from .conditions import can_be, condition, is_in
from .scope import Scope

_LOOK_BACK = timedelta(days=10)  # The recorder's own default.
_HAPPENED = {
    "on": "came on",
    "off": "went off",
    "open": "opened",
    "closed": "closed",
    "home": "came home",
    "away": "left",
    "cleaning": "started cleaning",
    "playing": "started playing",
    "unavailable": "went offline",
    "detected": "was triggered",
}


async def async_answer(question: Question, scope: Scope) -> Reply | Doubt | None:
    """Say when something last changed, for how long it has been so, or what made it change."""
    wanted = question.state
    found = scope.find(
        question.target, lambda thing: bool(wanted and can_be(thing, wanted)), lambda thing: not thing.secondary
    )
    if isinstance(found, Doubt):
        return found
    now = dt_util.now()
    if (span := span_of(question.period, now, past=True) if question.period else (now - _LOOK_BACK, now)) is None:
        return None
    start, end = span
    recorded = "recorder" in scope.hass.config.components
    changes = [
        change
        for each in found[:20]
        if (change := await _async_last_change(scope, each, wanted, start, end, recorded=recorded))
    ]
    if not changes:
        state, name = scope.state(found[0]), name_of(found[0], scope.lexicon)
        window = question.period.words if question.period else "in the last 10 days"
        lack = (
            f"I have no record of that {window}." if recorded else "Without the recorder I only know the latest change."
        )
        return Reply(
            f"{lack} {sentence(f'{name} {is_or_are(found[:1], scope.lexicon)} {condition(state)} now')}", found[:1]
        )
    change = max(changes, key=lambda state: state.last_changed)
    entity_id, name = change.entity_id, name_of(change.entity_id, scope.lexicon)
    if question.ask is Ask.HOW_LONG:
        state = scope.state(entity_id)
        if wanted and not is_in(state, wanted):
            return Reply(
                sentence(f"{name} {is_or_are([entity_id], scope.lexicon)} {condition(state)} now"), (entity_id,)
            )
        return Reply(
            sentence(f"{name} has been {condition(state)} for {duration((now - change.last_changed).total_seconds())}"),
            (entity_id,),
        )
    happened = _HAPPENED.get(wanted or "") or (f"was {wanted}" if wanted else "changed")
    last = "" if question.period or happened.startswith("was") else "last "
    told = sentence(f"{name} {last}{happened} {moment_words(change.last_changed)}")
    if question.ask is not Ask.WHY:
        return Reply(told, (entity_id,))
    state = scope.state(entity_id)
    if wanted and not question.period and not is_in(state, wanted):
        be = is_or_are([entity_id], scope.lexicon)
        told = sentence(f"{name} {be} {condition(state)} now, and {last}{happened} {moment_words(change.last_changed)}")
    return Reply(f"{told} {await _async_cause(scope, change)}", (entity_id,))


async def _async_last_change(
    scope: Scope, entity_id: str, wanted: str | None, start: datetime, end: datetime, *, recorded: bool
) -> State | None:
    current = scope.state(entity_id)
    if not recorded:
        return current if start <= current.last_changed <= end and (wanted is None or is_in(current, wanted)) else None
    await get_instance(scope.hass).async_block_till_done()  # It writes a few seconds late.
    states = await get_instance(scope.hass).async_add_executor_job(read_states, scope.hass, entity_id, start, end)
    if current.last_changed <= end and (not states or current.last_changed > states[-1].last_changed):
        states.append(current)
    # Coming back from unavailable, or from a restart, in the same state is no change.
    real = [
        state
        for state in states
        if wanted == STATE_UNAVAILABLE or state.state not in {STATE_UNAVAILABLE, STATE_UNKNOWN}
    ]
    for before, after in reversed(list(pairwise(real))):
        if (is_in(after, wanted) and not is_in(before, wanted)) if wanted else after.state != before.state:
            attributes = current.attributes  # They were not read, and the device class decides the words.
            return State(
                entity_id,
                after.state,
                attributes,
                after.last_changed,
                context=current.context if after.last_changed == current.last_changed else None,
            )
    return None


def read_states(hass: HomeAssistant, entity_id: str, start: datetime, end: datetime) -> list[State]:
    """Read an entity's changes, and its state at the start. For the recorder's executor."""
    from homeassistant.components.recorder import history  # The recorder may not be installed.

    states = history.state_changes_during_period(
        hass, dt_util.as_utc(start), dt_util.as_utc(end), entity_id, no_attributes=True
    )
    # The recorder's own state objects are lazy, and lack some of a state's attributes.
    return [State(entity_id, each.state, last_changed=each.last_changed) for each in states.get(entity_id, ())]


async def _async_cause(scope: Scope, change: State) -> str:
    hass, entry = scope.hass, {}
    if {"logbook", "recorder"} <= set(hass.config.components):
        entry = await _async_logbook_entry(hass, change)
    if entry.get("context_event_type") in {"automation_triggered", "script_started"}:
        kind = "automation" if entry["context_event_type"] == "automation_triggered" else "script"
        # The name of an automation is told although it isn't exposed: it is the whole answer. Its trigger may name
        # unexposed entities, so that is left out.
        return f"The {kind} {entry.get('context_name') or entry.get('context_entity_id_name') or ''} did that.".replace(
            "  ", " "
        )
    if user_id := entry.get("context_user_id") or change.context.user_id:
        user = await hass.auth.async_get_user(user_id)
        return f"{user.name if user and user.name else 'A user'} did that through Home Assistant."
    if entry.get("context_event_type") == "call_service":
        return "It was asked to through Home Assistant, by voice or by an integration."
    if not entry:
        return "I have no record of what caused it."
    return "Nothing in Home Assistant asked for it, so it was done by hand or by the device itself."


async def _async_logbook_entry(hass: HomeAssistant, change: State) -> dict[str, Any]:
    from homeassistant.components.logbook.helpers import async_determine_event_types
    from homeassistant.components.logbook.processor import EventProcessor

    ids, second = [change.entity_id], timedelta(seconds=1)
    processor = EventProcessor(hass, async_determine_event_types(hass, ids, None), ids)
    moment = dt_util.as_utc(change.last_changed)
    entries = await get_instance(hass).async_add_executor_job(
        processor.get_events, moment - 60 * second, moment + second
    )
    return next(
        (
            entry
            for entry in reversed(entries)
            if entry.get("entity_id") == change.entity_id and entry.get("state") == change.state
        ),
        {},
    )
