"""Wake-up alarms: setting, snoozing and stopping them."""

from dataclasses import replace
from datetime import timedelta
from typing import Any, override

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...language.parse.lattice import Reading
from ...language.times.types import Ahead, Clock, DayPart, When
from ...language.times.wording import say_clock
from ...ports import Reply, Request, Spot
from ..agenda.items import Item, Kind
from ..phrasing import duration, listing
from . import alarm_wishes, choosing
from .alarm_wishes import SetAlarm, Snooze, StopRinging, has_time
from .choosing import CancelScheduled, ListScheduled, MoveScheduled, Which, combined
from .heard import Heard, load_grammar
from .scheduled import ScheduledSkill
from .series import series_of
from .skill import NOT_SAVED, Claim, confirm

_DETECTORS = frozenset({"smoke", "gas", "carbon_monoxide", "moisture"})
_LONGEST_SNOOZE = 2 * 3600
_EARLIEST_WAKING = 4  # Before this hour, "tomorrow" is the morning that is coming, and "at 3" may be the afternoon.


class Alarms(ScheduledSkill):
    """Sets alarms, and answers to one that is ringing."""

    topic = "alarms"
    kind = Kind.ALARM
    grammar = load_grammar("alarms", vars(choosing) | vars(alarm_wishes), shared="scheduled")
    tools = (SetAlarm, CancelScheduled, MoveScheduled)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen to everything while an alarm rings."""
        return bool(self.agenda.sounder.ringing) or super().is_cued(heard, request)

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Leave burglar and smoke alarms alone."""
        readings = super().read(heard, symbol, lenient=lenient)
        if heard.has(self.grammar, "other_alarm"):
            return [
                each for each in readings if isinstance(each.value, SetAlarm) and has_time(each.value) and not lenient
            ]
        return [each._replace(value=_surest(each.value, each.skipped, heard)) for each in readings]

    @override
    def claim(self, wish: Any, request: Request) -> Claim:
        """Take "stop" only in earshot of a ringing alarm, and "the alarm" only if no other kind is likelier."""
        if isinstance(wish, StopRinging) or (isinstance(wish, Snooze) and wish.implied):
            return Claim.FIRST if self._ringing(request, anywhere=False) else Claim.NONE
        if isinstance(wish, Snooze):
            return Claim.FIRST if self.agenda.sounder.ringing or self._snoozed() else Claim.IF_FREE
        if isinstance(wish, SetAlarm) and wish.is_call and has_time(wish):
            return Claim.CERTAIN
        which = getattr(wish, "which", None)
        claim = super().claim(wish, request)
        if isinstance(wish, CancelScheduled) and wish.which is None and self._ringing(request, anywhere=False):
            return Claim.FIRST
        is_vague = wish.is_vague if isinstance(wish, SetAlarm) else which and which.is_vague
        return min(claim, self._claim_beside_others(wish)) if is_vague else claim

    def _claim_beside_others(self, wish: Any) -> Claim:
        """Say how far "the alarm" is ours. It may be a burglar alarm, a siren or a smoke alarm, exposed or not."""
        states, has_own = self.hass.states, bool(self.agenda.items(self.kind))
        has_panel = bool(states.async_entity_ids("alarm_control_panel"))
        if isinstance(wish, SetAlarm):
            # With nothing else said, "set the alarm" is asked about.
            return Claim.IF_FREE if has_panel and (wish.when or wish.text) else Claim.FIRST
        if isinstance(wish, ListScheduled):
            return (Claim.IF_FREE if has_own else Claim.NONE) if has_panel else Claim.FIRST
        if not isinstance(wish, CancelScheduled) or self.agenda.sounder.ringing or self.just_stopped():
            return Claim.FIRST
        is_other_active = any(
            map(_is_active_alarm, states.async_all(["alarm_control_panel", "siren", "binary_sensor"]))
        )
        return Claim.NONE if is_other_active or (has_panel and wish.gently and not has_own) else Claim.FIRST

    @override
    def offer(self, wish: Any, request: Request) -> str | None:
        """Ask before setting one that lacks nothing. Stopping or snoozing one that rings needs no asking."""
        if isinstance(wish, SetAlarm) and wish.when and wish.when.has_time:
            alarms = [_like_the_others(each, [wish, *wish.further]) for each in (wish, *wish.further)]
            times = [self.moment(when) if has_time(each) and (when := _settled(each)) else None for each in alarms]
            items = (
                Item(self.kind, at, series=series_of(each.when or When(), at))
                for each, at in zip(alarms, times, strict=True)
                if at
            )
            told = listing(self.describe(each).removeprefix("on ").removeprefix("at ") for each in items)
            return f"Shall I set an alarm for {told}?" if told else None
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
        items = []
        for index, alarm in enumerate(alarms):

            def then(detail: SetAlarm | When | str, answer: Request, index: int = index) -> Any:
                return self._async_set(
                    [*alarms[:index], _answered(alarms[index], detail), *alarms[index + 1 :]], answer
                )

            if not has_time(alarm):
                return self.ask(self._what_time(alarm, index, len(alarms)), "when_answer", then)
            alarm = _like_the_others(alarm, alarms)
            if (settled := _settled(alarm)) is None:
                asked = say_clock(alarm.when.clock) if alarm.when and alarm.when.clock else ""
                return self.ask(f"Is that {asked} in the morning, or in the evening?", "half_day", then)
            if settled.sun and settled.repeat:
                return Reply("I can't repeat an alarm by the sun. A rule in the rulebook can.", failed=True)
            if (at := self.moment(settled, _EARLIEST_WAKING)) is None:
                alarms[index] = replace(alarm, when=None)
                return self.ask("That time has already passed. When shall I set it for?", "when_answer", then)
            item = self.new_item(at, alarm.text, request, series=series_of(settled, at))
            if alarm.place:
                item = replace(item, spot=Spot(min(alarm.place.area_ids)), by_phone=False)
            items.append(replace(item, by_phone=item.by_phone or alarm.by_phone))
        return await self.async_keep(items, request)

    def _what_time(self, alarm: SetAlarm, index: int, count: int) -> str:
        if count > 1:
            return f"What time is {'the next' if index else 'the first'} one for?"
        if alarm == SetAlarm(is_vague=True) and self.home.lexicon.by_domain["alarm_control_panel"]:
            return 'For the burglar alarm, say "arm the alarm". For a wake-up alarm, what time?'
        return "For what time?"


def _surest(wish: Any, skipped: tuple[int, ...], heard: Heard) -> Any:
    """Where words were skipped, keep no label. Where part of a time was, keep no time either."""
    if not (skipped and isinstance(wish, SetAlarm)):
        return wish
    return SetAlarm() if any(heard.finds("timely", range(at, at + 1)) for at in skipped) else replace(wish, text=None)


def _is_active_alarm(state: State) -> bool:
    """Say whether a panel is armed, or a siren or a detector is sounding."""
    if state.domain == "alarm_control_panel":
        return state.state not in {"disarmed", STATE_UNAVAILABLE, STATE_UNKNOWN}
    is_alarm = state.domain == "siren" or state.attributes.get(ATTR_DEVICE_CLASS) in _DETECTORS
    return is_alarm and state.state == STATE_ON


def _like_the_others(alarm: SetAlarm, alarms: list[SetAlarm]) -> SetAlarm:
    """Share what was said once. In "for 6 and 6:15 am tomorrow", both are tomorrow, and both in the morning."""
    if (when := alarm.when) is None or (clock := when.clock) is None:
        return alarm
    others = [each.when for each in alarms if each.when and each.when.clock]
    if not (when.day or when.repeat) and (dated := next((each for each in others if each.day or each.repeat), None)):
        when = replace(when, day=dated.day, repeat=dated.repeat)
    for other in (each.clock for each in others):
        if other and other.exact and abs(other.hour % 12 - clock.hour % 12) <= 1:
            part = DayPart.MORNING if other.hour < 12 else DayPart.AFTERNOON
            when = replace(when, clock=clock.in_part(part))
    return replace(alarm, when=when, wakes=any(each.wakes for each in alarms))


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
