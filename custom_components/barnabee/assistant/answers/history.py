"""Answer "when did it last open?" and "why did it come on?", from the recorder where there is one."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...language.meaning import Ask, Question, Target
from ...language.targeting.aim import Doubt
from ...ports import Reply
from ..phrasing import duration, is_or_are, moment_words, name_of, sentence
from .causes import By, Cause, async_causes
from .conditions import condition, is_in
from .recorded import Span, async_states, is_recording, past_span
from .scope import Scope
from .spells import HAPPENED, async_spells, async_tally, last_spell, subjects

_LOOK_BACK = timedelta(days=10)  # The recorder's own default.
_MOST_READ = 20
_CAUSES = {
    By.AUTOMATION: "the {} did that",
    By.USER: "{} did that through Home Assistant",
    By.ACTION: "it was asked to through Home Assistant, by voice or by an integration",
    By.DEVICE: "nothing in Home Assistant asked for it, so it was done by hand or by the device itself",
}


async def async_answer(question: Question, scope: Scope) -> Reply | Doubt | None:
    """Say when something last changed, for how long it has been so, or what made it change."""
    wanted, target, now = question.state, question.target or Target(), dt_util.utcnow()
    span = past_span(question.period) if question.period else Span(now - _LOOK_BACK, now, "in the last 10 days")
    if span is None:
        return None
    if question.ask is Ask.HOW_LONG and question.period:
        return await async_tally(target, wanted or "on", span, scope, counts=False)
    found = subjects(target, wanted, scope) if wanted else scope.find(target, lambda thing: not thing.secondary)
    if isinstance(found, Doubt):
        return found
    changes = [change for each in found[:_MOST_READ] if (change := await _async_last_change(scope, each, wanted, span))]
    if not changes:
        lack = f"I have no record of that {span.words}."
        lack = lack if is_recording(scope.hass) else "Without the recorder I only know the latest change."
        return Reply(f"{lack} {sentence(_as_it_is(found[0], scope))}", found[:1])
    change = max(changes, key=lambda state: state.last_changed)
    entity_id, name = change.entity_id, name_of(change.entity_id, scope.lexicon)
    is_over = bool(wanted) and not is_in(scope.state(entity_id), wanted or "")
    if question.ask is Ask.HOW_LONG and is_over:
        spell = replace(span, start=change.last_changed - timedelta(seconds=1))
        last = last_spell(await async_spells(entity_id, wanted or "", target, spell, scope), scope)
        return Reply(f"{sentence(_as_it_is(entity_id, scope))} {last or ''}".strip(), (entity_id,))
    if question.ask is Ask.HOW_LONG:
        length = duration((now - change.last_changed).total_seconds())
        return Reply(sentence(f"{name} has been {condition(scope.state(entity_id))} for {length}"), (entity_id,))
    happened = HAPPENED.get(wanted or "") or (f"was {wanted}" if wanted else "changed")
    last = "" if question.period or happened.startswith("was") else "last "
    when = f"{last}{happened} {moment_words(change.last_changed)}"
    if question.ask is not Ask.WHY:
        return Reply(sentence(f"{name} {when}"), (entity_id,))
    told = f"{_as_it_is(entity_id, scope)}, and {when}" if is_over and not question.period else f"{name} {when}"
    (cause,) = await async_causes(scope.hass, [change])
    return Reply(f"{sentence(told)} {_cause_words(cause)}", (entity_id,))


def _as_it_is(entity_id: str, scope: Scope) -> str:
    name, be = name_of(entity_id, scope.lexicon), is_or_are([entity_id], scope.lexicon)
    return f"{name} {be} {condition(scope.state(entity_id))} now"


def _cause_words(cause: Cause | None) -> str:
    return sentence(_CAUSES[cause.by].format(cause.name)) if cause else "I have no record of what caused it."


async def _async_last_change(scope: Scope, entity_id: str, wanted: str | None, span: Span) -> State | None:
    current = scope.state(entity_id)
    if not is_recording(scope.hass):
        is_within = span.start <= current.last_changed <= span.end
        return current if is_within and (wanted is None or is_in(current, wanted)) else None
    # Coming back from unavailable, or from a restart, in the same state is no change.
    real = [
        state
        for state in await async_states(scope.hass, current, span.start, span.end)
        if wanted == STATE_UNAVAILABLE or state.state not in {STATE_UNAVAILABLE, STATE_UNKNOWN}
    ]
    for before, after in reversed(list(pairwise(real))):
        if (is_in(after, wanted) and not is_in(before, wanted)) if wanted else after.state != before.state:
            return after
    return None
