"""One turn with the fast model: its tools, and a reply that claims nothing that didn't happen."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ...language.names.mentions import mentioned
from ...language.text.codes import without_codes
from ...language.text.speakable import speakable
from ...models import Failure, Message, ModelError, Models, OnText, Outcome, Role, Tool, ToolResult
from ...ports import Reply
from ..context.describe import BUDGET
from ..context.hints import read_hints
from ..context.wording import tokens_in
from ..executing import Executor
from .budget import fitting, room_left, shortened, with_fitting_examples
from .choosing import Need, may_offer
from .claims import is_claim, is_obstacle, may_mislead, owns_up
from .extras import RULE_DESCRIPTION, RULE_SCHEMA, Drafter, Extras
from .limits import Limits, OutOfBounds
from .mood import Mood, Timing
from .prompt import ACT_EXAMPLES, CHALLENGE, History, build_messages, is_english, translation
from .reading_tools import HISTORY_DESCRIPTION, HISTORY_SCHEMA, SEARCH_DESCRIPTION, SEARCH_SCHEMA, ReadingTools
from .steps import ACT_DESCRIPTION, Unclear, Unusable, act_schema, read_orders
from .voice import Voice

if TYPE_CHECKING:
    from ..skills.router import SkillTool

_MAX_TOKENS = 600
# However many tools a request needs, these tokens are kept for the home, and these of them for its devices.
_LEAST_FOR_HOME, _LEAST_FOR_DEVICES = 200, 130
_AT_ONCE = {"play_music", "group_speakers", "move_music", "tell", "find_phone", "change_list"}
"""The skills' tools that take no time, and so can't serve a request for later."""
_WORTH_TRYING = 2  # Seconds.
_UNCHANGED = "I haven't changed anything."
_ONE_AT_A_TIME = "I can only ask about one thing at a time."
_ONLY_HOME = "so only home commands work just now."
_FAILURES = {
    Failure.CAPPED: f"Today's limit on using the model has been reached, {_ONLY_HOME}",
    Failure.AUTH: f"The model's key was refused, {_ONLY_HOME}",
    Failure.FORBIDDEN: f"The model's provider doesn't let this key use it, {_ONLY_HOME}",
    Failure.NO_CREDIT: f"The model's account has no credit left, {_ONLY_HOME}",
    Failure.RATE_LIMITED: f"The model's provider is limiting requests, {_ONLY_HOME}",
    Failure.TIMEOUT: "The model took too long to answer. Home commands still work.",
    Failure.CUT: "Sorry, the model's answer broke off.",
    **dict.fromkeys(
        (Failure.MALFORMED, Failure.GARBLED, Failure.REJECTED), "Sorry, I got no usable answer from the model."
    ),
}


@dataclass(frozen=True, slots=True)
class Begun:
    """The part of a request that the local path has already started on."""

    rest: str
    """The words that are left for the model."""
    entity_ids: tuple[str, ...]
    reply: Awaitable[Reply]


@dataclass(frozen=True, slots=True)
class Asked:
    """A request, which may have taken several turns."""

    words: str
    """All that the user has said towards it."""
    mood: Mood
    extras: Extras
    question: str = ""
    """The model's question, if this turn is the answer to one."""


class Turn:
    """Runs once. Everything that is said about actions comes from the gate's replies."""

    def __init__(
        self, models: Models, executor: Executor, reading_tools: ReadingTools, asked: Asked, on_text: OnText
    ) -> None:
        self._models, self._executor, self._reading_tools = models, executor, reading_tools
        self._words, self._mood, self._extras = asked.words, asked.mood, asked.extras
        mood = asked.mood
        self._home, self._request = reading_tools.home, reading_tools.request
        self._english = is_english(self._request.language)
        hints = read_hints(asked.words, self._home.lexicon)
        self._limits = Limits(self._home.lexicon, hints, self._request.subject, mood.timing, ())
        self._agreed = read_hints(asked.question, self._home.lexicon)
        self._for_the_home = mood.may_act and (mood.commands or any(each.nouns for each in hints))
        self._voice = Voice(
            on_text,
            partial(is_claim, mood=mood),
            partial(may_mislead, mood=mood, lexicon=self._home.lexicon, background=self._extras.background),
            hold=True,
        )
        self._deeds: list[asyncio.Task[Reply]] = []
        self._told: list[Reply] = []
        self._question: Reply | None = None
        self._refusal = ""
        self._failure: Failure | None = None
        self._tokens = 0

    @property
    def acted(self) -> bool:
        """Whether the model has had something put to the gate."""
        return bool(self._deeds)

    @property
    def only_claimed(self) -> bool:
        """Whether the model answered a command with words in place of a tool call."""
        return self._mood.commands and self._voice.claimed and not (self.acted or self._refusal or self._told)

    async def async_run(self, history: History, begun: Begun | None) -> Reply:
        """Ask the model, while whatever was begun finishes."""
        self._limits.begun = begun.entity_ids if begun else ()
        async with asyncio.TaskGroup() as group:
            asking = group.create_task(self._async_ask(begun.rest if begun else self._request.text, history))
            if begun:
                await self._async_tell(await begun.reply)
            if not self._for_the_home:
                self._voice.release()
        for deed in self._deeds:  # The deadline may have come between a deed and its report.
            await self._async_tell(await deed)
        failed = await self._async_conclude(asking.result())
        spoken, lexicon, area_id = self._voice.spoken, self._home.lexicon, self._request.area_id
        about = tuple(dict.fromkeys(each for reply in self._told for each in reply.about))
        about = about or mentioned(self._words, lexicon, area_id) or mentioned(spoken, lexicon, area_id)
        return Reply(spoken, about, failed, self._question.follow_up if self._question else None, self._tokens)

    def _tools(self, least: Need = Need.GUESS) -> Iterator[Tool]:
        """Yield the tools that the request may have, the most needed first."""
        for name, need in self._extras.needs.items():
            if need <= least and may_offer(name, self._mood):
                yield self._tool(name)

    def _tool(self, name: str) -> Tool:
        reading_tools, extras, mood = self._reading_tools, self._extras, self._mood
        match name:
            case "search":
                search = partial(self._async_read, reading_tools.async_search)
                return Tool(name, SEARCH_DESCRIPTION, SEARCH_SCHEMA, search)
            case "history":
                history = partial(self._async_read, reading_tools.async_history)
                return Tool(name, HISTORY_DESCRIPTION, HISTORY_SCHEMA, history)
            case "act" if mood.timing is Timing.EVENT and extras.drafter:
                return Tool("propose_rule", RULE_DESCRIPTION, RULE_SCHEMA, partial(self._async_draft, extras.drafter))
            case "act":
                schema = act_schema(reading_tools.shown, timed=mood.timing is not Timing.NOW or not self._english)
                return Tool(name, ACT_DESCRIPTION, schema, self._async_act, ACT_EXAMPLES)
        skill = extras.tools[name]
        return Tool(name, skill.description, skill.parameters, partial(self._async_use_skill, skill))

    async def _async_fill(self, text: str) -> tuple[str, list[Tool]]:
        """Share the first request's tokens out: to the main tools, then to the home, then to the other tools."""

        def messages(context: str) -> list[Message]:
            # Earlier turns and the user's own instructions have limits of their own, and never displace a tool.
            return build_messages(replace(self._request, extra_prompt=None), text, context, (), "")

        context = await self._async_context(BUDGET)
        if room_left(messages(context), list(self._tools(Need.MAIN))) < 0:
            main = fitting(messages(""), self._tools(Need.MAIN), _LEAST_FOR_HOME)
            self._reading_tools.shown.clear()
            context = await self._async_context(min(max(room_left(messages(""), main), _LEAST_FOR_HOME), BUDGET))
        return context, with_fitting_examples(messages(context), fitting(messages(context), self._tools()))

    async def _async_context(self, budget: int) -> str:
        facts = shortened(without_codes(self._extras.background), budget - _LEAST_FOR_DEVICES)
        devices = await self._reading_tools.async_describe(self._words, budget - tokens_in(facts))
        return f"{facts}\n{devices}".lstrip()

    async def _async_ask(self, text: str, history: History) -> Outcome | None:
        context, tools = await self._async_fill(text)
        messages = build_messages(self._request, text, context, history, self._models.extra_instructions)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + self._models.time_limit(Role.FAST)
        run = partial(self._models.async_run, Role.FAST, max_tokens=_MAX_TOKENS, on_text=self._voice.hear)
        try:
            outcome = self._heard(await run(messages, tools))
        except ModelError as err:
            self._failure = err.failure
            return None
        left = deadline - loop.time()
        if self.only_claimed and not any(map(owns_up, self._voice.held)) and left > _WORTH_TRYING:
            # It may have meant to act, and not known how. It is free to decline.
            with suppress(ModelError):
                again = [*messages, *outcome.messages, CHALLENGE]
                outcome = self._heard(await run(again, tools, rounds=2, timeout=left))
        return outcome

    def _heard(self, outcome: Outcome) -> Outcome:
        self._voice.finish()
        self._tokens += outcome.tokens
        return outcome

    def _end_message(self, *, acting: bool = False) -> None:
        """Keep what a model says on its way to a tool only if it may answer a question, or says what it can't do."""
        self._voice.finish()
        self._voice.answered = False
        if not self._mood.asks:
            self._voice.held = [each for each in self._voice.held if acting and is_obstacle(each)]

    async def _async_read(
        self, read: Callable[[Mapping[str, Any]], Awaitable[str]], arguments: Mapping[str, Any]
    ) -> str:
        self._end_message()
        return await read(arguments)

    async def _async_act(self, arguments: Mapping[str, Any]) -> ToolResult:
        self._end_message(acting=True)
        try:
            orders = read_orders(arguments, self._home, self._request, self._reading_tools.shown)
            opening = self._executor.risky(orders)
            unsure = not self._limits.points_to(orders, self._agreed, commands=self._mood.commands)
            if (opening or unsure) and self._question:
                raise OutOfBounds(_ONE_AT_A_TIME)
            orders = self._limits.allow(orders, opening)
        except Unusable as err:
            self._refusal = str(err)
            return ToolResult(f"Error: {err}", final=isinstance(err, OutOfBounds | Unclear))
        self._refusal = ""
        if not orders:
            return ToolResult("That was done before.", final=not self._mood.asks)
        reply = await self._async_do(self._executor.async_do(orders, self._request, unsure=unsure))
        if self._mood.asks and not self._question:
            self._voice.release()
        # The result has been spoken, so the model is asked again only for a part of the request that is left.
        more = (self._mood.asks or (self._mood.several and self._limits.has_more)) and not self._question
        return ToolResult(f"The user has been told: {reply.speech}", final=not more)

    async def _async_use_skill(self, tool: SkillTool, arguments: Mapping[str, Any]) -> ToolResult:
        """Run a skill, which words the outcome itself. If it may not be what was meant, it asks before any change."""
        is_early = tool.name in _AT_ONCE and self._mood.timing is not Timing.NOW
        sure = self._mood.may_act and not is_early and self._extras.needs[tool.name] is not Need.GUESS
        return await self._async_hand_over(partial(tool.async_run, arguments, self._request, sure=sure))

    async def _async_draft(self, drafter: Drafter, arguments: Mapping[str, Any]) -> ToolResult:
        return await self._async_hand_over(partial(drafter.async_draft, arguments["rule"], self._request))

    async def _async_hand_over(self, work: Callable[[], Coroutine[Any, Any, Reply]]) -> ToolResult:
        self._end_message()
        self._voice.held.clear()
        if self._question:
            self._refusal = _ONE_AT_A_TIME
            return ToolResult(f"Error: {_ONE_AT_A_TIME}", final=True)
        reply = await self._async_do(work())
        self._refusal, self._voice.answered = "", True
        return ToolResult(f"The user has been told: {reply.speech}", final=True)

    async def _async_do(self, work: Coroutine[Any, Any, Reply]) -> Reply:
        """Do something and report it. Once started, it finishes and is reported even if the deadline comes first."""
        self._deeds.append(deed := self._home.hass.async_create_task(work))
        try:
            reply = await asyncio.shield(deed)
        except Exception:
            self._deeds.remove(deed)  # The model is told what was wrong, and may try again.
            raise
        await self._async_tell(reply)
        return reply

    async def _async_tell(self, reply: Reply) -> None:
        """Speak a reply of the gate's, once. A question is kept for last, so that a "yes" can mean nothing else."""
        if any(reply is told for told in self._told):
            return
        if reply.follow_up:
            self._question = reply
        else:
            await self._async_say(reply.speech)
        self._told.append(reply)

    async def _async_conclude(self, outcome: Outcome | None) -> bool:
        """Say what is still to be said, and return whether the turn failed."""
        voice, mood = self._voice, self._mood
        done = any(not reply.failed for reply in self._told)
        if self._refusal or (self.acted and outcome and _fell_short(outcome)):
            await self._async_say(self._refusal or "I couldn't do all of that.")
        if self._question:
            await self._async_say(self._question.speech)
            return False
        if self._refusal:
            return not done and not self._refusal.endswith("?")
        if self.acted and not mood.asks:
            # The gate has said all there is to say, unless the model couldn't do the rest.
            voice.held = [each for each in voice.held if is_obstacle(each)]
            voice.release()
            return not done
        if self._failure:
            voice.say(_FAILURES.get(self._failure, f"I can't reach the model, {_ONLY_HOME}"))
            return not done
        frank = any(map(owns_up, voice.held)) or (not self._english and "?" in voice.spoken)
        wanted = mood.commands or (self._for_the_home and not self._english)
        unchanged = not self.acted and ((wanted and not frank) or (voice.withheld and not self._told))
        if unchanged:
            await self._async_say("I haven't changed anything else." if self._told else _UNCHANGED)
        elif not voice.answered and not voice.spoken:
            await self._async_say(f"Sorry, I have no answer to that. {_UNCHANGED}")
        elif not voice.answered and not voice.held and not voice.withheld and self._told:
            await self._async_say("I have no answer to the rest.")
        listening = bool(voice.held) and voice.held[-1].endswith("?")
        voice.release()
        return not (done or listening) and (not voice.answered or (unchanged and wanted))

    async def _async_say(self, text: str) -> None:
        """Speak Barnabee's own words, in the pipeline's language if the model can put them in it."""
        if not self._english and not self._failure:
            try:
                reply = await self._models.async_round(
                    Role.FAST, translation(text, self._request.language), max_tokens=_MAX_TOKENS
                )
                text = speakable(reply.text) or text
                self._tokens += reply.tokens
            except ModelError as err:
                self._failure = err.failure
        self._voice.say(text)


def _fell_short(outcome: Outcome) -> bool:
    """Say whether, of the last actions that the model proposed together, some were turned down."""
    calls = next((message.calls for message in reversed(outcome.messages) if message.calls), ())
    results = (message for message in outcome.messages if message.answers in calls)
    return any(each.text.startswith("Error") for each in results)
