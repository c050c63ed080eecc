"""What alarms and reminders share: listing, cancelling, skipping and moving them, and saying what was stored."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, ClassVar, override

from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.parse.lattice import Reading
from ...language.text.codes import holds_code, without_codes
from ...language.text.tokens import spell
from ...language.times.resolve import moment_of
from ...language.times.types import TimeUnit, When
from ...language.times.wording import say_repeat, say_when
from ...ports import Reply, Request, Spot
from ..agenda.book import MOST_ITEMS, async_may_change
from ..agenda.items import LONGEST_TEXT, Item, Kind, wall_time
from ..phrasing import clock, counted, day, duration, listing, moment_words, sentence
from .choosing import CancelScheduled, ListScheduled, MoveScheduled, Which
from .heard import Heard
from .house import House
from .series import filled_in, on_day_of, series_of, without
from .skill import NOT_ALLOWED, NOT_SAVED, Claim, JustNow, Skill, confirm

_MOST_TOLD = 6
_JUST_NOW = timedelta(minutes=2)
_SHORTEST_REPEAT = 5  # Minutes.

type _Found = list[tuple[Item, list[datetime]]]


class ScheduledSkill(Skill[Any]):
    """The skill of one kind of item."""

    kind: ClassVar[Kind]

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.agenda = house.agenda
        self._just_set = JustNow(house)

    @abstractmethod
    async def async_run_own(self, wish: Any, request: Request) -> Reply:
        """Carry out a wish that only this kind has."""

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen to everything straight after setting one."""
        return bool(self._last_set(request)) or super().is_cued(heard, request)

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Give no "yes" or "no" to a question of which words were skipped. The list says what is so."""
        return [
            each._replace(value=ListScheduled(each.value.which))
            if each.skipped and isinstance(each.value, ListScheduled)
            else each
            for each in super().read(heard, symbol, lenient=lenient)
        ]

    @override
    def claim(self, wish: Any, request: Request) -> Claim:
        """Take what is about this kind. "Cancel that" is ours only straight after setting one."""
        if not isinstance(wish, ListScheduled | CancelScheduled | MoveScheduled):
            return Claim.FIRST
        if not (wish.which.kind is self.kind if wish.which else self._last_set(request)):
            return Claim.NONE
        if not (wish.which and wish.which.is_loose):
            return Claim.FIRST
        if self._find(wish.which, request):
            return Claim.CERTAIN if "set" in spell(request.text) else Claim.IF_FREE
        return Claim.NONE if wish.which.text else Claim.IF_LIKELY

    @override
    def offer(self, wish: Any, request: Request) -> str | None:
        """Ask before cancelling or moving anything."""
        if not isinstance(wish, CancelScheduled | MoveScheduled) or not (found := self._find(wish.which, request)):
            return None
        verb = "cancel" if isinstance(wish, CancelScheduled) else "move"
        return f"Shall I {verb} {self._name(found[0][0]) if len(found) == 1 else f'your {self.kind}s'}?"

    @override
    async def async_background(self, request: Request) -> str:
        """Give the next few."""
        coming = [self.describe(each) for each in self.agenda.items(self.kind)[:_MOST_TOLD]]
        return without_codes(f"{self.kind.title()}s: {'; '.join(coming) or 'none'}.")

    @override
    async def async_run(self, wish: Any, request: Request) -> Reply:
        """Carry out a wish, if the caller may."""
        if isinstance(wish, ListScheduled):
            return self._list(wish)
        if not await async_may_change(self.hass, request.context):
            return NOT_ALLOWED
        if not isinstance(wish, CancelScheduled | MoveScheduled):
            return await self.async_run_own(wish, request)
        which = wish.which or Which()
        if not (found := self._find(wish.which, request)):
            if which.text and (found := which.pick(self.agenda.items(self.kind), least=0.5)):
                question = f"Do you mean {self._name(found[0][0])}?"
                return confirm(question, partial(self._async_change, wish, found[:1]))
            return Reply(sentence(self._none(which)), failed=which.is_loose)
        if len(found) > 1 and wish.which and not (which.every and isinstance(wish, CancelScheduled)):
            question = f"Which one: {listing((self.describe(item) for item, _ in found[:_MOST_TOLD]), 'or')}?"
            return self.ask(question, "choice", partial(self._async_take_choice, wish, found))
        if len(found) > 1 and which.is_bare and self.kind is Kind.REMINDER:
            return confirm(f"Cancel all {len(found)} reminders?", partial(self._async_change, wish, found))
        return await self._async_change(wish, found, request)

    def _last_set(self, request: Request) -> list[Item]:
        return [item for each in self._just_set.get(request) if (item := self.agenda.get(each))]

    def _find(self, which: Which | None, request: Request) -> _Found:
        """Return what is meant. "My alarm" is one that is snoozed, or else one in this room, if there is such."""
        if which is None:
            return Which().pick(self._last_set(request))
        found = which.pick(self.agenda.items(self.kind))
        if which.is_bare and not which.every:
            found = [each for each in found if each[0].is_sounding] or found
        if not which.every and not which.place and self.kind is Kind.ALARM:
            found = [each for each in found if each[0].spot.area_id == request.area_id] or found
        return found

    async def _async_take_choice(self, wish: Any, found: _Found, choice: Which, answer: Request) -> Reply | None:
        chosen = {item.id for item, _ in choice.pick(item for item, _ in found)}
        if not chosen or (len(chosen) > 1 and not choice.every):
            return None
        return await self._async_change(wish, [each for each in found if each[0].id in chosen], answer)

    def _list(self, wish: ListScheduled) -> Reply:
        which = wish.which
        if not (found := which.pick(self.agenda.items(self.kind), least=0.5)):
            none = sentence(f"{'no, ' * wish.whether}{self._none(which)}")
            # The words that were taken for a label may have been no more than a manner of speech.
            has_others = which.text and not wish.whether and self.agenda.items(self.kind)
            return Reply(f"{none} {self._list(ListScheduled(Which())).speech}" if has_others else none)
        told = [self.describe(item, times[0] if times and which.names_days else None) for item, times in found]
        if len(told) > _MOST_TOLD:
            told[_MOST_TOLD:] = [f"{len(told) - _MOST_TOLD} more"]
        if wish.how_long and (times := found[0][1]):
            words = f"{duration((times[0] - dt_util.utcnow()).total_seconds())}. It is {told[0]}"
        elif which.order is not None:
            words = f"{'your next' if which.order == 0 else 'that'} {self.kind} is {told[0]}"
        else:
            joined = listing(told) if not any(item.text for item, _ in found) else "; ".join(told)
            words = f"you have {counted(len(found), self.kind)}: {joined}"
        return Reply(sentence(f"yes, {words}" if wish.whether else words))

    def _none(self, which: Which) -> str:
        if not self.agenda.items(self.kind):
            return f"you have no {self.kind}s."
        when = which.period.words if which.period else say_when(which.when) if which.when else ""
        if when and not (which.text or which.place or (which.when and which.when.repeat)):
            return f"you have no {self.kind} for {when.removeprefix('on ').removeprefix('in ')}."
        return f"you have no such {self.kind}."

    async def _async_change(self, wish: CancelScheduled | MoveScheduled, found: _Found, request: Request) -> Reply:
        # While a question waited for its answer, an item may have fallen due or been cancelled.
        if not (found := [(now, times) for item, times in found if (now := self.agenda.get(item.id))]):
            return Reply(f"That {self.kind} is no longer set.", failed=True)
        if isinstance(wish, MoveScheduled):
            return await self._async_move(wish, *found[0], request)
        left = [(item, without(item, times, wish)) for item, times in found]
        kept = [rest for _, rest in left if rest]
        is_saved = await self.agenda.async_change(kept, [item.id for item, rest in left if not rest])
        if len(found) > 1:
            done = f"{'Switched off' if kept else 'Cancelled'} {counted(len(found), self.kind)}"
            words = f"{done}. The repeats carry on at other times." if kept else f"{done}."
        elif kept:
            words = f"Okay, I'll leave that out. The {self.kind} is next due {_moment(kept[0].at or dt_util.now())}."
        else:
            words = sentence(f"cancelled {self._name(found[0][0])}")
        return Reply(words if is_saved else f"{words} {NOT_SAVED}")

    async def _async_move(self, wish: MoveScheduled, item: Item, times: list[datetime], request: Request) -> Reply:
        if not (wish.to or wish.by):

            def then(when: When, answer: Request) -> Any:
                return self._async_change(replace(wish, to=when), [(item, times)], answer)

            return self.ask("To what time?", "new_time", then)
        which, when, now = wish.which or Which(), wish.to or When(), dt_util.now()
        old = wall_time(times[0] if times else now) + timedelta(seconds=wish.by)
        is_once = which.names_days or which.order == 0 or when.day or when.delay or when.sun
        repeat = when.repeat or (item.series.repeat if item.series and not is_once else None)
        when = replace(filled_in(when, old), repeat=repeat)
        if (at := on_day_of(old, when) or self.moment(when)) is None or at <= now:
            return Reply("That time has already passed.", failed=True)
        moved = replace(item, at=at, series=series_of(when, at), is_sounding=False)
        if item.series and moved.series:
            moved = replace(moved, series=replace(moved.series, until=item.series.until))
        if not item.series or moved.series:
            return await self.async_keep([moved], request, "moved to")
        # One time of a series is moved by skipping it, and setting another beside the series.
        rest = without(item, times[:1], CancelScheduled(once=True))
        single = replace(moved, id=ulid_now()) if rest else moved
        return await self.async_keep([single], request, "moved to", also=[rest] if rest else [])

    def moment(self, when: When, earliest_hour: int = 5) -> datetime | None:
        """Return the first such moment."""
        sun = partial(get_astral_event_date, self.hass)
        return moment_of(when, dt_util.now(), sun=sun, earliest_hour=earliest_hour)

    def new_item(self, at: datetime | None, text: str | None, request: Request, **more: Any) -> Item:
        """Return an item for where the request was made: a satellite, a room, or the phone that the app is on."""
        device = dr.async_get(self.hass).async_get(request.device_id) if request.device_id else None
        on_app = device is not None and any(domain == "mobile_app" for domain, *_ in device.identifiers)
        item = Item(self.kind, at, text or "", Spot(request.area_id, request.satellite_id), by_phone=on_app)
        return replace(item, user_id=request.context.user_id, **more)

    async def async_keep(
        self, items: Sequence[Item], request: Request, done: str = "set for", also: Iterable[Item] = ()
    ) -> Reply:
        """Store items and say so, or say why they can't be."""
        if refusal := self._refusal(items):
            return Reply(refusal, failed=True)
        # Asking twice for the same thing sets it once.
        known = {replace(each, id="", user_id=None): each.id for each in self.agenda.items(self.kind)}
        items = [replace(each, id=known.get(replace(each, id="", user_id=None), each.id)) for each in items]
        is_saved = await self.agenda.async_change([*items, *also])
        self._just_set.note(request, (each.id for each in items))
        told = listing(self.describe(each).removeprefix("on ").removeprefix("at ") for each in items)
        if told.startswith("in "):
            told = told.removeprefix("in ").replace(":", " from now:", 1) if ":" in told else f"{told[3:]} from now"
        words = sentence(f"{self.kind}{'s' * (len(items) > 1)} {done} {told}")
        return Reply(" ".join(filter(None, (words, self._elsewhere(items[0]), None if is_saved else NOT_SAVED))))

    def _refusal(self, items: Sequence[Item]) -> str | None:
        if not all(map(self.agenda.sounder.can_reach, items)):
            return f"I have no speaker or phone to give you that {self.kind} on, so I haven't set it."
        if not self.agenda.has_room(self.kind, sum(self.agenda.get(each.id) is None for each in items)):
            return f"You already have {MOST_ITEMS[self.kind]} {self.kind}s, which is the most. Cancel one first."
        if any(holds_code(each.text) and not self.agenda.get(each.id) for each in items):
            return "I don't keep codes or passwords, since anybody could ask me."
        if any(len(each.text) > LONGEST_TEXT for each in items):
            return f"That's too long. I can keep {LONGEST_TEXT} characters."
        repeats = [each.series.repeat for each in items if each.series]
        if any(each.unit is TimeUnit.MINUTE and each.every < _SHORTEST_REPEAT for each in repeats):
            return f"I can't repeat it more often than every {_SHORTEST_REPEAT} minutes."
        return None

    def _elsewhere(self, item: Item) -> str | None:
        """Say so if an alarm won't ring where it is expected."""
        sounder = self.agenda.sounder
        if self.kind is not Kind.ALARM or (not item.by_phone and sounder.courier.can_speak(item.spot)):
            return None
        if sounder.phones_for(item):
            return "It will go to your phone."
        return f"I can't reach {'your phone' if item.by_phone else 'a speaker there'}, so it will ring in another room."

    def describe(self, item: Item, at: datetime | None = None) -> str:
        """Say when an item is due and what for: "7:00 AM on weekdays", "today at 4:00 PM: call the bank"."""
        person = self.hass.states.get(item.person_id) if item.person_id else None
        if item.at is None:
            when, person = f"when {person.name if person else 'somebody'} gets home", None
        elif item.series and at is None:
            is_frequent = item.series.repeat.unit in {TimeUnit.MINUTE, TimeUnit.HOUR}
            when = f"{'' if is_frequent else f'at {clock(item.series.first)} '}{say_repeat(item.series.repeat)}"
            when += "" if item.series.weekdays or is_frequent else f", next {day(item.at)}"
            when += f" until {day(item.series.until).removeprefix('on ')}" if item.series.until else ""
        else:
            when = _moment(at or item.at) + (", snoozed" if item.is_sounding else "")
        return f"{when}{f' for {person.name}' if person else ''}{f': {item.text}' if item.text else ''}"

    def _name(self, item: Item) -> str:
        told = self.describe(item)
        return f"the {self.kind} {told}" if told.startswith(("at ", "in ", "on ")) else f"the {self.kind} for {told}"

    def just_stopped(self) -> Item | None:
        """Return the item of this kind that has only just sounded."""
        item, at = self.agenda.sounder.last or (None, dt_util.utcnow())
        return item if item and item.kind is self.kind and dt_util.utcnow() - at < _JUST_NOW else None


def _moment(at: datetime) -> str:
    """Say a time by the clock, unless it is very near."""
    return moment_words(at) if at - dt_util.utcnow() < timedelta(minutes=3) else f"{day(at)} at {clock(at)}"
