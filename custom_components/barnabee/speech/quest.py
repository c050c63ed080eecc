"""One request, from its arrival to the end of the speech."""

import asyncio
import logging
from contextlib import ExitStack
from dataclasses import dataclass, replace

from homeassistant.util.ulid import ulid_now

from ..const import DOMAIN
from ..home import Home
from ..language.names.mentions import mentioned
from ..models import Models, Role
from ..ports import ContextSource
from . import phones, player, satellite
from .activity import HouseActivity
from .announcement import Announcement, Outcome, Reason, RefusedError, Status
from .caller import Caller
from .calls import CallFailedError, Calls
from .choice import Speaker
from .house import satellites_in_use
from .limits import RateLimit, Repeats
from .route import Route, find_route
from .settings import Settings
from .turns import TurnLostError, Turns
from .voice import Voice, satellite_voice
from .wording import async_word

_LOGGER = logging.getLogger(__name__)

EVENT_ANNOUNCEMENT = f"{DOMAIN}_announcement"
_WAIT = 60  # Seconds for which `wait` holds a message.
_URGENT_WAIT = 5  # Seconds that an urgent message gives somebody to finish with a satellite.
_MICROPHONE_GAP = 2  # Seconds in which a satellite that is about to listen still looks idle.
_LOG_LEVELS = {Status.ERROR: logging.ERROR, Status.RATE_LIMITED: logging.WARNING}


@dataclass(frozen=True, slots=True)
class Stage:
    """What all requests share."""

    home: Home
    models: Models
    context: ContextSource
    settings: Settings
    activity: HouseActivity
    limit: RateLimit
    repeats: Repeats
    turns: Turns


class Quest:
    """Its `outcome` is set as soon as it is known. The turn is held until the speaker has finished."""

    def __init__(self, stage: Stage, asked: Announcement, caller: Caller) -> None:
        self._stage = stage
        self._asked = asked
        self._caller = caller
        self._calls = Calls(stage.home.hass, caller.context)
        self._so_far = Outcome(ulid_now())
        self._counted = asked.requested
        self._faults: dict[Voice, str | None] = {}
        self._thinking = ExitStack()
        """Closed only once speech has begun, so that displays don't blink idle between the two."""
        self.outcome: asyncio.Future[Outcome] = stage.home.hass.loop.create_future()

    async def async_run(self) -> None:
        """Say it or refuse. However this ends, the outcome is set."""
        refusal = RefusedError(Reason.STOPPED, "Barnabee stopped before the announcement was over")
        try:
            await self._async_take_turn()
        except RefusedError as err:
            refusal = err
        except Exception as err:
            _LOGGER.exception("Announcement %s failed", self._so_far.quest_id)
            refusal = RefusedError(Reason.FAILED, f"An unexpected {type(err).__name__} is in the log")
        finally:
            self._finish(refusal)

    async def _async_take_turn(self) -> None:
        asked = self._asked
        until = asyncio.get_running_loop().time() + _WAIT if asked.wait or asked.urgent else None
        while not self.outcome.done():
            route = self._admit()
            try:
                async with self._stage.turns.async_take(self._room_is_free, until, urgent=asked.urgent) as waited:
                    with self._thinking:
                        route = await self._async_find_words(self._admit() if waited else route)
                        await self._async_deliver(route)
            except TurnLostError:
                if until is None:
                    raise RefusedError(Reason.BUSY, "It gave way to an urgent announcement or a satellite") from None

    def _admit(self) -> Route:
        """Check the request against the house as it is now. Waiting and wording take time, so check after each."""
        stage, asked = self._stage, self._asked
        if not self._counted:
            stage.limit.check(urgent=asked.urgent)
        route = find_route(stage.home, stage.settings, asked, self._caller)
        for text in self._texts():
            stage.repeats.check(text, route.place, urgent=asked.urgent)
        return route

    def _texts(self) -> set[str]:
        """Return what makes a repeat. Two prompts may well share a fallback message."""
        asked = self._asked
        if asked.requested:
            return set()
        is_exact = asked.urgent or not self._stage.models.available(Role.FAST)
        first = (asked.message or asked.prompt) if is_exact else (asked.prompt or asked.message)
        return {text for text in (first, self._so_far.response) if text}

    def _room_is_free(self) -> bool:
        if not satellites_in_use(self._stage.home, None):
            return True
        try:
            route = find_route(self._stage.home, self._stage.settings, self._asked, self._caller)
        except RefusedError:
            return True  # Its turn will end in that refusal.
        return not (route.speakers and satellites_in_use(self._stage.home, route.area_id))

    async def _async_find_words(self, route: Route) -> Route:
        """Settle the words, and return the route as it is by then."""
        stage, asked = self._stage, self._asked
        if self._so_far.response:
            return route
        has_model = stage.models.available(Role.FAST)
        if asked.message and (asked.urgent or not asked.prompt or not has_model):
            self._so_far = replace(self._so_far, response=asked.message)
            return route
        if asked.urgent or not asked.prompt:
            raise RefusedError(Reason.NO_WORDS, "An urgent announcement never waits for a model: give it a message")
        if has_model:
            self._count()  # The limit also bounds what models cost.
            self._thinking.enter_context(stage.activity.thinking())
        known = stage.context.describe(asked.prompt, route.area_id, self._exposed(asked.about))
        context = known.text if all(map(self._caller.may_read, known.entity_ids)) else ""
        words = await async_word(stage.models, asked.prompt, context, asked.message)
        self._so_far = replace(self._so_far, response=words)
        return self._admit()

    async def _async_deliver(self, route: Route) -> None:
        home, failures = self._stage.home, []
        if route.speakers and (in_use := satellites_in_use(home, route.area_id)):
            if not self._asked.urgent:
                raise TurnLostError
            await self._calls.async_until(in_use[0], lambda state: state.state == "idle", _URGENT_WAIT)
        if route.everybody_away:
            await self._async_send(route)
        for speaker in route.speakers:
            if not self._asked.urgent and satellites_in_use(home, speaker.area_id):
                continue
            try:
                await self._async_speak(speaker, route)
            except CallFailedError as err:
                _LOGGER.warning("Could not speak through %s: %s", speaker.id, err)
                failures.append(f"{speaker.id}: {err}")
            else:
                return
        if not route.everybody_away:
            await self._async_send(route)
        if not self._so_far.phones:
            raise RefusedError(Reason.NO_SPEAKER, "; ".join(failures) or "No phone took the words")
        self._publish(None, self._subject(), listening=False)
        self._succeed(route)

    async def _async_send(self, route: Route) -> None:
        if not self._so_far.phones:
            took = await phones.async_send(self._calls, route.phones, self._so_far.response, urgent=self._asked.urgent)
            self._so_far = replace(self._so_far, phones=took)

    async def _async_speak(self, speaker: Speaker, route: Route) -> None:
        stage, asked, text = self._stage, self._asked, self._so_far.response
        name = asked.voice or stage.settings.room_voices.get(speaker.area_id) or stage.settings.voice
        usual = satellite_voice(stage.home.hass, speaker.device_id) if speaker.is_satellite else route.voice
        chosen = route.voice.named(stage.home.hass, name) if route.voice and name else None
        voice = await self._async_working(chosen, usual)
        volume = stage.settings.volume if asked.volume is None else asked.volume
        listening = False

        def on_start(listens: bool = False) -> None:
            nonlocal listening
            listening = listens
            subject = self._subject()
            stage.home.talk.note(speaker.area_id, text, subject, announced=True)
            self._publish(speaker, subject, listening=listens)
            if not speaker.is_satellite:  # A player tells no more than that it took the words.
                self._succeed(route, speaker)

        with stage.activity.speaking():
            self._thinking.close()
            if speaker.is_satellite:
                own = voice if voice == chosen else None
                await satellite.async_speak(self._calls, speaker, text, own, volume, on_start, listen=asked.listen)
            elif voice:
                await player.async_speak(self._calls, speaker.id, text, voice, volume, on_start, urgent=asked.urgent)
        if speaker.is_satellite:
            self._succeed(route, speaker, listening=listening)
        if listening:
            await self._calls.async_until(speaker.id, lambda state: state.state != "idle", _MICROPHONE_GAP)

    async def _async_working(self, *voices: Voice | None) -> Voice | None:
        """Return the first of these that gives audio for the words, or None if there is none to try."""
        fault = None
        for voice in filter(None, voices):
            if voice not in self._faults:
                self._faults[voice] = await voice.async_fault(self._stage.home.hass, self._so_far.response)
            if (fault := self._faults[voice]) is None:
                return voice
            _LOGGER.warning("No speech in the voice %s: %s", voice.name or "that is usual", fault)
        if fault:
            raise CallFailedError(fault)
        return None

    def _subject(self) -> tuple[str, ...]:
        """Return what "it" means from now on."""
        if self._asked.about:
            return self._exposed(self._asked.about)
        # With no area: the room that hears an announcement says nothing of which door or lamp it is about.
        named = mentioned(self._so_far.response, self._stage.home.lexicon)
        return named if len(named) == 1 and self._caller.may_control(named[0]) else ()

    def _exposed(self, entity_ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(entity_id for entity_id in entity_ids if entity_id in self._stage.home.lexicon.things)

    def _publish(self, speaker: Speaker | None, subject: tuple[str, ...], *, listening: bool) -> None:
        data = {
            "quest_id": self._so_far.quest_id,
            "message": self._so_far.response,
            "speaker": speaker.id if speaker else None,
            "area": speaker.area_id if speaker else None,
            "phones": list(self._so_far.phones),
            "about": list(self._asked.about or subject),
            "urgent": self._asked.urgent,
            "listening": listening,
        }
        self._stage.home.hass.bus.async_fire(EVENT_ANNOUNCEMENT, data, context=self._caller.context)

    def _count(self) -> None:
        if not self._counted:
            self._counted = True
            self._stage.limit.spend(urgent=self._asked.urgent)

    def _succeed(self, route: Route, speaker: Speaker | None = None, *, listening: bool = False) -> None:
        self._count()
        for text in self._texts():
            self._stage.repeats.note(text, route.place, urgent=self._asked.urgent)
        self._so_far = replace(self._so_far, speaker=speaker.id if speaker else None, listening=listening)
        self._finish(None)

    def _finish(self, refusal: RefusedError | None) -> None:
        if self.outcome.done():
            return
        outcome = self._so_far
        if refusal:
            outcome = replace(outcome, reason=refusal.reason, detail=str(refusal), retry_after=refusal.retry_after)
        _LOGGER.log(
            _LOG_LEVELS.get(outcome.status, logging.INFO),
            "Announcement %s: %s. %s%s",
            outcome.quest_id,
            outcome.status,
            outcome.detail or f"It went to {outcome.speaker or ', '.join(outcome.phones)}",
            "" if self._asked.context is None else f" (context: {self._asked.context!r:.500})",
        )
        self.outcome.set_result(outcome)
