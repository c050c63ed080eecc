"""Wake-up alarms: setting, snoozing and stopping them."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated, Any, override

from homeassistant.util import dt as dt_util

from ...language.names.places import Place
from ...language.parse.lattice import Reading
from ...language.times.types import Ahead, Clock, DayPart, When
from ...language.times.wording import say_clock
from ...ports import Reply, Request, Spot
from ..agenda.items import Item, Kind
from ..phrasing import duration
from . import choosing
from .choosing import CancelScheduled, ListScheduled, MoveScheduled, Which, combined, narrowed
from .forms import Said
from .heard import Heard, load_grammar
from .scheduled import ScheduledSkill, series_of
from .skill import NOT_SAVED, Claim, confirm

_SNOOZE = 9 * 60
_LONGEST_SNOOZE = 2 * 3600
_EARLIEST_WAKING = 4  # Before this hour, "tomorrow" is the morning that is coming, and "at 3" may be the afternoon.


@dataclass(frozen=True, slots=True)
class SetAlarm:
    """Set a wake-up alarm."""

    when: Annotated[When | None, Said('In words, such as "7 am on weekdays"', "new_time")] = None
    text: Annotated[str | None, Said("A label")] = None
    place: Place | None = None
    wakes: bool = False
    """It is for getting up, so "at 7" is in the morning."""
    by_phone: bool = False
    is_vague: bool = False
    """It was "set the alarm", with no time, which may be the burglar alarm."""
    further: tuple[SetAlarm, ...] = ()


@dataclass(frozen=True, slots=True)
class Snooze:
    """Snooze the alarm that is ringing."""

    seconds: float = _SNOOZE
    implied: bool = False


@dataclass(frozen=True, slots=True)
class StopRinging:
    """Stop the alarm that is ringing."""


def timed(when: When) -> SetAlarm:
    """Read when it is for."""
    return SetAlarm(when)


def timed_after(seconds: float) -> SetAlarm:
    """Read "for ten minutes"."""
    return SetAlarm(When(seconds))


def placed(place: Place) -> SetAlarm | None:
    """Read the room that it is to ring in."""
    return SetAlarm(place=place) if place.is_room else None


def joined(parts: tuple[SetAlarm, ...]) -> SetAlarm | None:
    """Put the details of one alarm together."""
    return combined([SetAlarm(), *parts])


def set_alarm(
    parts: tuple[SetAlarm, ...], further: tuple[SetAlarm, ...], noun: str = "alarm", verb: str = "", the: str = ""
) -> SetAlarm | None:
    """Read "set an alarm". With no verb it takes "an alarm" or a time of day to ask for one."""
    if noun != Kind.ALARM or not (whole := joined(parts)):
        return None
    has_time = whole.when is not None and whole.when.has_time
    if not verb and not has_time and the not in {"a", "an"}:
        return None
    return replace(whole, further=further, is_vague=the in {"the", ""} and not has_time and not whole.wakes)


def wake(parts: tuple[SetAlarm, ...], further: tuple[SetAlarm, ...], context: Heard) -> SetAlarm | None:
    """Read "wake me up". "Wake up" and "get up" alone may be said to anybody."""
    whole = joined(parts)
    is_asked = whole and (whole.when or {"me", "us"}.intersection(context.words))
    return replace(whole, wakes=True, further=further) if whole and is_asked else None


def alert(parts: tuple[SetAlarm, ...], context: Heard) -> SetAlarm | None:
    """Read "alert me at ten". With something to say, it is a reminder."""
    whole = joined(parts)
    return replace(whole, by_phone="phone" in context.words) if whole and whole.when and not whole.text else None


def do_not_wake(more: tuple[Which, ...]) -> CancelScheduled | None:
    """Read "don't wake me tomorrow"."""
    which = narrowed(Which(Kind.ALARM, every=True), more)
    return CancelScheduled(which) if which and (which.when or which.period) else None


def when_woken(more: tuple[Which, ...]) -> ListScheduled | None:
    """Read "what time are you waking me?"."""
    return ListScheduled(which) if (which := narrowed(Which(Kind.ALARM), more)) else None


def snooze(seconds: float = 0, minutes: float = 0, implied: bool = False) -> Snooze:
    """Read "snooze for five"."""
    return Snooze(seconds or 60 * minutes or _SNOOZE, implied)


class Alarms(ScheduledSkill):
    """Sets alarms, and answers to one that is ringing."""

    topic = "alarms"
    kind = Kind.ALARM
    grammar = load_grammar("alarms", vars(choosing) | globals(), shared="scheduled")
    tools = (SetAlarm, CancelScheduled, MoveScheduled)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen to everything while an alarm rings."""
        return bool(self.agenda.sounder.ringing) or super().is_cued(heard, request)

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Leave burglar and smoke alarms alone. Where part of a time was skipped, the time is asked for."""
        readings = super().read(heard, symbol, lenient=lenient)
        if heard.has(self.grammar, "other_alarm"):
            return [
                each for each in readings if isinstance(each.value, SetAlarm) and _has_time(each.value) and not lenient
            ]
        return [
            each._replace(value=SetAlarm())
            if isinstance(each.value, SetAlarm) and any(heard.finds("timely", range(at, at + 1)) for at in each.skipped)
            else each
            for each in readings
        ]

    @override
    def claim(self, wish: Any, request: Request) -> Claim:
        """Take "stop" only in earshot of a ringing alarm, and "the alarm" only if no other kind is likelier."""
        if isinstance(wish, StopRinging) or (isinstance(wish, Snooze) and wish.implied):
            return Claim.FIRST if self._ringing(request, anywhere=False) else Claim.NONE
        if isinstance(wish, Snooze):
            return Claim.FIRST if self.agenda.sounder.ringing or self._snoozed() else Claim.IF_FREE
        which = getattr(wish, "which", None)
        claim = super().claim(wish, request)
        if isinstance(wish, CancelScheduled) and wish.which is None and self._ringing(request, anywhere=False):
            return Claim.FIRST
        # With nothing else said, "set the alarm" is asked about.
        is_vague = (
            wish.is_vague and (wish.when or wish.text) if isinstance(wish, SetAlarm) else which and which.is_vague
        )
        return Claim.IF_FREE if claim and is_vague and self._has_rival(wish) else claim

    def _has_rival(self, wish: Any) -> bool:
        """Say whether "the alarm" may well be a burglar alarm or a siren."""
        lexicon, states = self.home.lexicon, self.hass.states
        ids = lexicon.by_domain["alarm_control_panel"] | lexicon.by_domain["siren"]
        if isinstance(wish, MoveScheduled) or not ids:
            return False
        if not isinstance(wish, CancelScheduled):
            return bool(lexicon.by_domain["alarm_control_panel"])
        if self.agenda.sounder.ringing or self.just_stopped():
            return False
        is_active = any(not (states.is_state(each, "disarmed") or states.is_state(each, "off")) for each in ids)
        return is_active or (wish.gently and not self.agenda.items(self.kind))

    @override
    def offer(self, wish: Any, request: Request) -> str | None:
        """Ask before setting one. Stopping or snoozing one that rings needs no asking."""
        if isinstance(wish, SetAlarm) and wish.when and wish.when.has_time:
            at = self.moment(_settled(wish) or wish.when)
            return f"Shall I set an alarm for {self.describe(Item(self.kind, at)).removeprefix('on ')}?" if at else None
        return super().offer(wish, request)

    @override
    async def async_run(self, wish: Any, request: Request) -> Reply:
        """Take "turn off the alarm" as being about the one that is ringing, or that just was."""
        which = (wish.which or Which()) if isinstance(wish, CancelScheduled) else None
        if which is None or not which.is_bare or which.every:
            return await super().async_run(wish, request)
        if self.agenda.sounder.ringing:
            return await super().async_run(StopRinging(), request)
        if wish.which and self.just_stopped() and not self._snoozed():
            return Reply("It's off.")
        if wish.gently and len(found := self._find(which, request)) == 1 and found[0][0].series:
            question = f"Nothing is ringing. Shall I skip the next one, {self.describe(found[0][0], found[0][0].at)}?"
            return confirm(question, lambda answer: super(Alarms, self).async_run(replace(wish, once=True), answer))
        return await super().async_run(wish, request)

    @override
    async def async_run_own(self, wish: SetAlarm | Snooze | StopRinging, request: Request) -> Reply:
        """Set, snooze or stop."""
        if isinstance(wish, SetAlarm):
            return await self._async_set([replace(wish, further=()), *wish.further], request)
        last = self.just_stopped() if isinstance(wish, Snooze) else None
        if not (ringing := self._ringing(request, anywhere=True) or self._snoozed() or ([last] if last else [])):
            return Reply("No alarm is ringing.", failed=True)
        if isinstance(wish, StopRinging):
            await self.agenda.async_change(remove=[each.id for each in ringing])
            return Reply("Alarm off.")
        if not 1 <= wish.seconds <= _LONGEST_SNOOZE:
            return Reply(f"I can snooze for up to {duration(_LONGEST_SNOOZE)}.", failed=True)
        until = dt_util.utcnow() + timedelta(seconds=wish.seconds)
        is_saved = await self.agenda.async_change([replace(each, at=until) for each in ringing])
        return Reply(f"Snoozing for {duration(wish.seconds)}.{'' if is_saved else f' {NOT_SAVED}'}")

    def _ringing(self, request: Request, *, anywhere: bool) -> list[Item]:
        """Return the alarms that ring in the speaker's room, or else those that may be ringing anywhere."""
        ringing = self.agenda.sounder.ringing
        here = [each for each in ringing if each.spot.area_id == request.area_id]
        courier = self.agenda.sounder.courier
        roaming = [each for each in ringing if not each.spot.area_id or not courier.can_speak(each.spot)]
        return here or (ringing if anywhere or request.area_id is None else roaming)

    def _snoozed(self) -> list[Item]:
        return [each for each in self.agenda.items(self.kind) if each.is_sounding]

    async def _async_set(self, alarms: list[SetAlarm], request: Request) -> Reply:
        items, first = [], alarms[0]
        for index, alarm in enumerate(alarms):

            def then(detail: SetAlarm | When | str, answer: Request, index: int = index) -> Any:
                return self._async_set(
                    [*alarms[:index], _answered(alarms[index], detail), *alarms[index + 1 :]], answer
                )

            if not _has_time(alarm):
                return self.ask(self._what_time(alarm, index, len(alarms)), "when_answer", then)
            if index and alarm.when and first.when and not (alarm.when.day or alarm.when.repeat or alarm.when.delay):
                when = replace(alarm.when, day=first.when.day, repeat=first.when.repeat)
                alarm = replace(alarm, when=when, wakes=first.wakes)
            if (settled := _settled(alarm)) is None:
                asked = say_clock(alarm.when.clock) if alarm.when and alarm.when.clock else ""
                return self.ask(f"Is that {asked} in the morning, or in the evening?", "half_day", then)
            if settled.sun and settled.repeat:
                return Reply("I can't repeat an alarm by the sun. A rule in the rulebook can.", failed=True)
            if (at := self.moment(settled, _EARLIEST_WAKING)) is None:
                return Reply("That time has already passed.", failed=True)
            item = self.new_item(at, alarm.text, request, series=series_of(settled, at))
            if alarm.place:
                item = replace(item, spot=Spot(min(alarm.place.area_ids)), by_phone=False)
            items.append(replace(item, by_phone=item.by_phone or alarm.by_phone))
        return await self.async_keep(items, request)

    def _what_time(self, alarm: SetAlarm, index: int, count: int) -> str:
        if count > 1:
            return f"What time is {'the next' if index else 'the first'} one for?"
        if alarm.is_vague and self._has_rival(alarm):
            return 'For the burglar alarm, say "arm the alarm". For a wake-up alarm, what time?'
        return "For what time?"


def _has_time(alarm: SetAlarm) -> bool:
    return alarm.when is not None and alarm.when.has_time


def _answered(alarm: SetAlarm, detail: SetAlarm | When | str) -> SetAlarm:
    """Add an answer. Where it disagrees with the request, the answer holds."""
    if isinstance(detail, str):
        detail = When(part=DayPart(detail))
    if isinstance(detail, When):
        known = replace(alarm.when, clock=None) if alarm.when and detail.clock else alarm.when
        return replace(alarm, when=(known.merge(detail) if known else None) or detail)
    return combined([alarm, detail]) or detail


def _settled(alarm: SetAlarm) -> When | None:
    """Settle the half of the day, or return None if "7" could as well be this evening as tomorrow morning."""
    when, now = alarm.when or When(), dt_util.now()
    if (
        when.day == Ahead(1)
        and now.hour < _EARLIEST_WAKING
        and when.clock
        and when.clock.in_part(DayPart.MORNING).hour < 12
    ):
        early = when.clock.in_part(DayPart.MORNING)
        when = (
            replace(when, day=Ahead())
            if (early.hour, early.minute) > (now.hour, now.minute) and not when.part
            else when
        )
    if when.clock is None or when.clock.exact:
        return when
    hour, minute = when.clock.hour % 12, when.clock.minute
    morning = replace(when, clock=Clock(hour, minute))
    if when.repeat or when.day not in {None, Ahead()}:
        return morning if hour >= _EARLIEST_WAKING or (alarm.wakes and hour) else when
    is_evening_next = (hour, minute) <= (now.hour, now.minute) < (hour + 12, minute)
    if when.day or hour < _EARLIEST_WAKING or not is_evening_next:
        return when
    return morning if alarm.wakes else None


SKILL = Alarms
