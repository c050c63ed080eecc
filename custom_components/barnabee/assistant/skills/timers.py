"""Timers are Home Assistant's own. This reads the many ways to ask for one, and calls its intents."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Annotated, Any, assert_never, override

from homeassistant.helpers import intent

from ...const import DOMAIN
from ...language.parse.lattice import Reading
from ...language.text.tokens import stems
from ...ports import Reply, Request
from ..phrasing import counted, listing, sentence
from .forms import Said
from .heard import Heard, load_grammar
from .house import House
from .skill import Claim, JustNow, Skill

_LONGEST_NAME = 3
_LONGEST = 24 * 3600

_OUT_OF_RANGE = Reply("A timer can run from a second to a day. For longer, ask for a reminder.", failed=True)


class Change(StrEnum):
    """What can be done to a running timer."""

    CANCEL = auto()
    PAUSE = auto()
    RESUME = auto()
    EXTEND = auto()


_INTENTS = {
    Change.CANCEL: (intent.INTENT_CANCEL_TIMER, "Cancelled"),
    Change.PAUSE: (intent.INTENT_PAUSE_TIMER, "Paused"),
    Change.RESUME: (intent.INTENT_UNPAUSE_TIMER, "Resumed"),
}


@dataclass(frozen=True, slots=True)
class StartTimer:
    """Start a timer."""

    seconds: Annotated[float | None, Said("Its length in seconds")] = None
    name: Annotated[str | None, Said("What it is for")] = None


@dataclass(frozen=True, slots=True)
class ChangeTimer:
    """Cancel, pause, resume or extend a timer."""

    change: Annotated[Change, Said("What to do")]
    name: Annotated[str | None, Said("The timer's name")] = None
    by: Annotated[float, Said("Seconds to add, or if negative to take off")] = 0
    length: float | None = None
    """The length that it was started with."""
    every: bool = False
    implied: bool = False
    """The word "timer" wasn't said."""


@dataclass(frozen=True, slots=True)
class TimerStatus:
    """Say how long the timers have left."""

    name: str | None = None
    length: float | None = None
    implied: bool = False


@dataclass(frozen=True, slots=True)
class MendTimer:
    """Give the timer that was just set another length, or with none, cancel it."""

    seconds: float | None = None
    minutes: float | None = None
    """A bare number, which is minutes if the timer's length was."""


type Wish = StartTimer | ChangeTimer | TimerStatus | MendTimer
type _Timer = dict[str, Any]


def as_name(text: str, extent: range, context: Heard) -> str | None:
    """Take a few plain words as a timer's name."""
    tokens = context.tokens[extent.start : extent.stop]
    is_plain = all(each.number is None and each.text not in Timers.grammar.phrases["not_a_name"] for each in tokens)
    return text if is_plain and len(tokens) <= _LONGEST_NAME else None


def start(name: tuple[str, ...], seconds: float | None = None) -> StartTimer | None:
    """Read a new timer."""
    return StartTimer(seconds, next(iter(name), None)) if len(name) < 2 else None


def minutes_and_seconds(minutes: float, seconds: float) -> float | None:
    """Read "1 minute 30"."""
    return 60 * minutes + seconds if seconds in range(5, 60, 5) else None


def one_timer(name: tuple[str, ...], seconds: tuple[float, ...]) -> TimerStatus | None:
    """Read which timer is meant."""
    is_one = len(name) < 2 and len(seconds) < 2
    return TimerStatus(next(iter(name), None), next(iter(seconds), None)) if is_one else None


def timer_answer(name: str | None = None, seconds: float | None = None) -> TimerStatus:
    """Read "the pasta one"."""
    return TimerStatus(name, seconds)


def change(change: str, which: TimerStatus) -> ChangeTimer:
    """Read "pause the timer"."""
    return ChangeTimer(Change(change), which.name, length=which.length)


def change_all(change: str) -> ChangeTimer:
    """Read "cancel all the timers"."""
    return ChangeTimer(Change(change), every=True)


def extend(way: int, seconds: float, which: TimerStatus | None = None) -> ChangeTimer:
    """Read "add a minute to the timer"."""
    which = status(which)
    return ChangeTimer(Change.EXTEND, which.name, way * seconds, which.length, implied=which.implied)


def status(which: TimerStatus | None = None) -> TimerStatus:
    """Read "how long is left?"."""
    return which or TimerStatus(implied=True)


class Timers(Skill[Wish]):
    """Starts, changes and tells of timers."""

    topic = "timers"
    grammar = load_grammar("timers", globals())
    tools = (StartTimer, ChangeTimer, TimerStatus)

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._started = JustNow[StartTimer](house)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen for "no, 15" straight after starting one."""
        return bool(self._started.get(request)) or super().is_cued(heard, request)

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Skip no word of a correction, which has so few."""
        readings = super().read(heard, symbol, lenient=lenient)
        return [each for each in readings if not (each.skipped and isinstance(each.value, MendTimer))]

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Leave "how long is left?" to the device that the talk was about, and timer helpers to the device grammar."""
        if isinstance(wish, MendTimer):
            lengths = [each.seconds or 0 for each in self._started.get(request)]
            fits = any(wish.minutes is None or each in range(60, 3600, 60) for each in lengths)
            return Claim.CERTAIN if fits else Claim.NONE
        if not isinstance(wish, StartTimer) and wish.implied and (request.subject or wish.name):
            return Claim.IF_FREE if wish.name else Claim.NONE
        named = (
            self.home.lexicon.by_name[stems(f"{wish.name} timer")] | self.home.lexicon.by_name[stems(wish.name or "")]
        )
        return Claim.IF_FREE if any(each.startswith("timer.") for each in named) else Claim.FIRST

    @override
    def offer(self, wish: Wish, request: Request) -> str | None:
        """Ask before starting or changing one."""
        if isinstance(wish, StartTimer) and wish.seconds:
            return f"Shall I set a timer for {_length(wish.seconds)}?"
        return f"Shall I {wish.change} the timer?" if isinstance(wish, ChangeTimer) else None

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Call Home Assistant's intent."""
        match wish:
            case StartTimer():
                return await self._async_start(wish, request)
            case MendTimer():
                return await self._async_mend(wish, self._started.get(request)[0], request)
            case ChangeTimer() | TimerStatus():
                if not (timers := await self._async_find(wish, request)):
                    if isinstance(wish, ChangeTimer) and wish.by > 0 and not wish.implied:
                        return await self._async_start(StartTimer(wish.by, wish.name), request)
                    kind = f"{wish.name} " if wish.name else "such " if wish.length else ""
                    return Reply(f"There is no {kind}timer running.", failed=isinstance(wish, ChangeTimer))
                if isinstance(wish, ChangeTimer):
                    return await self._async_change(wish, timers, request)
                return Reply(" ".join(map(_time_left, timers)))
            case _:
                assert_never(wish)

    async def _async_start(self, wish: StartTimer, request: Request) -> Reply:
        if not wish.seconds:
            return self.ask(
                "For how long?",
                "length",
                lambda seconds, answer: self.async_run(replace(wish, seconds=seconds), answer),
            )
        if not 1 <= wish.seconds <= _LONGEST:
            return _OUT_OF_RANGE
        try:
            await self._async_call(intent.INTENT_START_TIMER, request, name=wish.name, **_units(wish.seconds))
        except intent.IntentHandleError:
            return Reply("I can only keep a timer on a voice satellite, or in the phone app.", failed=True)
        self._started.note(request, [wish])
        return Reply(sentence(f"{wish.name or ''} timer set for {_length(wish.seconds)}".strip()))

    async def _async_mend(self, wish: MendTimer, old: StartTimer, request: Request) -> Reply:
        seconds = wish.seconds if wish.minutes is None else 60 * wish.minutes
        if seconds is not None and not 1 <= seconds <= _LONGEST:
            return _OUT_OF_RANGE
        cancelled = await self.async_run(ChangeTimer(Change.CANCEL, old.name, length=old.seconds), request)
        if seconds is None or cancelled.failed or cancelled.follow_up:
            return cancelled
        return await self._async_start(replace(old, seconds=seconds), request)

    async def _async_find(self, wish: ChangeTimer | TimerStatus, request: Request) -> list[_Timer]:
        """Return the timers that could be meant. Those of the device that was spoken to come before any others."""
        timers: list[_Timer] = (await self._async_call(intent.INTENT_TIMER_STATUS, request)).speech_slots["timers"]
        if wish.name:
            timers = [each for each in timers if set(stems(wish.name)) <= set(stems(each["name"]))]
        if wish.length:
            timers = [each for each in timers if _started_with(each) == wish.length]
        if isinstance(wish, ChangeTimer) and not wish.every:
            if wish.change in {Change.PAUSE, Change.RESUME}:
                timers = [each for each in timers if each["is_active"] == (wish.change is Change.PAUSE)] or timers
            return [each for each in timers if each["device_id"] == request.device_id] or timers
        return timers

    async def _async_change(self, wish: ChangeTimer, timers: list[_Timer], request: Request) -> Reply:
        if wish.every and wish.change is Change.CANCEL:
            await self._async_call(intent.INTENT_CANCEL_ALL_TIMERS, request)
            return Reply(f"Cancelled {counted(len(timers), 'timer')}.")
        if len(timers) > 1 and not wish.every:

            def then(which: TimerStatus, answer: Request) -> Any:
                return self.async_run(replace(wish, name=which.name, length=which.length), answer)

            return self.ask(f"Which one: {listing(map(_name, timers), 'or')}?", "answer", then)
        names, amount = listing(map(_name, timers)), {}
        if wish.change is Change.EXTEND:
            amount, length = _units(abs(wish.by)), _length(abs(wish.by))
            kind = intent.INTENT_INCREASE_TIMER if wish.by > 0 else intent.INTENT_DECREASE_TIMER
            done = f"Added {length} to" if wish.by > 0 else f"Took {length} off"
        else:
            kind, done = _INTENTS[wish.change]
        for timer in timers:
            started = {key: timer[key] or None for key in ("start_hours", "start_minutes", "start_seconds")}
            try:
                await self._async_call(kind, request, name=timer["name"], **started, **amount)
            except intent.IntentHandleError:
                return Reply(f"I couldn't {wish.change} {_name(timer)}.", failed=True)
        return Reply(f"{done} {names}.")

    async def _async_call(self, kind: str, request: Request, **slots: Any) -> intent.IntentResponse:
        return await intent.async_handle(
            self.hass,
            DOMAIN,
            kind,
            {key: {"value": value} for key, value in slots.items() if value},
            request.text,
            request.context,
            request.language,
            device_id=request.device_id,
            satellite_id=request.satellite_id,
        )


def _units(seconds: float) -> dict[str, int]:
    minutes, rest = divmod(round(seconds), 60)
    return {"hours": minutes // 60, "minutes": minutes % 60, "seconds": rest}


def _length(seconds: float) -> str:
    return listing(counted(count, unit[:-1]) for unit, count in _units(seconds).items() if count) or "no time"


def _started_with(timer: _Timer) -> int:
    return int(3600 * timer["start_hours"] + 60 * timer["start_minutes"] + timer["start_seconds"])


def _name(timer: _Timer) -> str:
    return f"the {timer['name']} timer" if timer["name"] else f"the timer for {_length(_started_with(timer))}"


def _time_left(timer: _Timer) -> str:
    paused = "" if timer["is_active"] else ", and is paused"
    return sentence(f"{_name(timer)} has {_length(timer['total_seconds_left'])} left{paused}")


SKILL = Timers
