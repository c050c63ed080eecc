"""Hand a turn to the model, and follow up on the questions that it asks."""

import re
from dataclasses import replace
from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ...const import DOMAIN
from ...home import Home
from ...language.commands.understand import understand
from ...language.meaning import Act, Command, Part
from ...models import Models, OnText
from ...ports import Reply, Request
from ..context import HomeContext
from ..executing import Executor
from .extras import Extras
from .mood import Mood, Timing, read_mood
from .prompt import History, is_english
from .reading_tools import ReadingTools
from .turn import Asked, Begun, Turn

_ISSUE = "model_without_tools"
_PATIENCE = 3
_LONE_WORD = re.compile(r"\W*[^\W\u0e00-\uffff]*\W*")  # Not in the scripts that put no spaces between words.


class ModelTurn:
    """The dialog's way to the fast model."""

    def __init__(
        self,
        hass: HomeAssistant,
        home: Home,
        models: Models,
        context: HomeContext,
        executor: Executor,
    ) -> None:
        self._hass, self._home, self._models, self._executor = hass, home, models, executor
        self._reading_tools = partial(ReadingTools, home, context)
        self._empty_claims = 0
        ir.async_delete_issue(hass, DOMAIN, _ISSUE)  # A change of model reloads the entry.

    async def async_answer(
        self,
        request: Request,
        history: History,
        on_text: OnText,
        begun: Begun | None,
        extras: Extras,
    ) -> Reply:
        """Answer, streaming the reply to `on_text`. A failure is a spoken reply too."""
        words = begun.rest if begun else request.text
        mood = _mood(words, request)
        if not request.subject and _LONE_WORD.fullmatch(words):
            mood = replace(mood, may_act=False, commands=False)  # A false wake that caught only "aus".
        return await self._async_turn(request, history, on_text, begun, Asked(words, mood, extras))

    async def _async_turn(
        self, request: Request, history: History, on_text: OnText, begun: Begun | None, asked: Asked
    ) -> Reply:
        turn = Turn(self._models, self._executor, self._reading_tools(request), asked, on_text)
        reply = await turn.async_run(history, begun)
        self._watch(turn)
        if reply.follow_up or not reply.speech.endswith(("?", "\uff1f")):
            return reply
        history = (*history, (request.text, reply.speech))
        return replace(reply, follow_up=partial(self._async_follow_up, history, replace(asked, question=reply.speech)))

    async def _async_follow_up(self, history: History, before: Asked, request: Request) -> Reply | None:
        """Give the model an answer such as "yes" or "the blue one". A whole new request goes the usual way."""
        utterance = understand(request.text, self._home.lexicon)
        mood = _mood(request.text, request)
        if mood.commands or mood.asks or (not utterance.unread and not all(map(_may_be_answer, utterance.parts))):
            return None
        mood = replace(
            mood,
            may_act=mood.may_act and Act.NO not in utterance.parts,
            commands=before.mood.commands and Act.NO not in utterance.parts,
            timing=max(mood.timing, before.mood.timing),
        )
        asked = replace(before, words=f"{request.text}. {before.words}", mood=mood)
        return await self._async_turn(request, history, lambda _: None, None, asked)

    def _watch(self, turn: Turn) -> None:
        """Tell the user about a model that describes actions and never calls a tool."""
        if turn.acted:
            self._empty_claims = 0
            ir.async_delete_issue(self._hass, DOMAIN, _ISSUE)
        elif turn.only_claimed:
            self._empty_claims += 1
            if self._empty_claims == _PATIENCE:
                ir.async_create_issue(
                    self._hass,
                    DOMAIN,
                    _ISSUE,
                    is_fixable=False,
                    severity=ir.IssueSeverity.WARNING,
                    translation_key=_ISSUE,
                )


def _mood(text: str, request: Request) -> Mood:
    mood = read_mood(text)
    # The words for times are English, and mean other things elsewhere.
    return mood if is_english(request.language) else replace(mood, timing=Timing.NOW)


def _may_be_answer(part: Part) -> bool:
    return isinstance(part, Command) or part in {Act.YES, Act.NO}
