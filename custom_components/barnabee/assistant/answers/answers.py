"""Send each kind of question to the code that answers it."""

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.util import dt as dt_util

from ...actions.gate import async_permitted
from ...home import Home
from ...language.commands.lists import is_list
from ...language.meaning import Ask, Question
from ...language.names.resolve import Missing
from ...language.targeting.aim import Doubt, Viewpoint
from ...language.times.resolve import span_of
from ...language.times.types import Period
from ...ports import Reply, Request
from ..phrasing import name_of
from . import energy, history, people, readings, states
from .contents import WITH_CONTENTS, async_contents
from .hidden import async_hidden_reply
from .scope import Scope

_OF_THE_PRESENT = {Ask.STATUS, Ask.WHETHER, Ask.WHICH, Ask.COUNT, Ask.EXTREME, Ask.WHERE, Ask.WHO}


class Answers:
    """Answers questions, from what the asker may see."""

    def __init__(self, home: Home) -> None:
        self._home = home

    async def async_answer(self, question: Question, request: Request, view: Viewpoint) -> Reply | Doubt | None:
        """Return the answer, a doubt about what is meant, or None if this is no question about the home after all."""
        scope = Scope(self._home, view, await async_permitted(self._home.hass, request.context, POLICY_READ))
        answer = await self._async_answer(question, scope)
        failed = isinstance(answer.resolution, Missing) if isinstance(answer, Doubt) else answer and answer.failed
        return (failed and await async_hidden_reply(self._home, request)) or answer

    async def _async_answer(self, question: Question, scope: Scope) -> Reply | Doubt | None:
        if question.ask in _OF_THE_PRESENT and question.period and not _is_today(question.period):
            return None
        match question.ask:
            case Ask.WHICH | Ask.COUNT if found := _lists_named(question, scope):
                return await _async_contents(found[0], scope)
            case Ask.WHERE | Ask.WHO:
                return people.answer(question, scope)
            case Ask.WHEN | Ask.WHY | Ask.HOW_LONG:
                return await history.async_answer(question, scope)
            case Ask.EXTREME:
                return readings.extreme(question, scope)
            case Ask.PLAYING:
                return states.playing(question, scope)
            case Ask.STATUS if question.measure in energy.MEASURES and not question.target:
                return await energy.async_answer(question, scope)
            case Ask.STATUS if question.measure:
                return readings.answer(question, scope)
            case Ask.STATUS:
                return await self._async_status(question, scope) if question.target or not question.period else None
        return states.answer(question, scope)

    async def _async_status(self, question: Question, scope: Scope) -> Reply | Doubt | None:
        found = scope.find(question.target, lambda thing: not thing.secondary, lambda _: True)
        if isinstance(found, Doubt):
            return found
        domain = found[0].partition(".")[0]
        if domain in WITH_CONTENTS:
            return await _async_contents(found[0], scope)
        return None if domain in {"scene", "script", "button"} else states.status(found, scope)


async def _async_contents(entity_id: str, scope: Scope) -> Reply:
    return await async_contents(scope.hass, scope.state(entity_id), name_of(entity_id, scope.lexicon))


def _is_today(period: Period) -> bool:
    """Say whether the state just now can answer for a period, as it does for "tonight" but not for "tomorrow"."""
    now = dt_util.now()
    span = span_of(period, now)
    return span is not None and span[0].date() == now.date() and span[1] >= now


def _lists_named(question: Question, scope: Scope) -> tuple[str, ...]:
    """Spot that "what's on groceries?" asks for items, and not for what is switched on."""
    found = scope.find(question.target, is_list) if question.target and question.target.words else ()
    return () if isinstance(found, Doubt) else found
