"""Read durations and times of day. Each reader returns what it read and the index after it, or None."""

from dataclasses import replace
from datetime import datetime, timedelta

from ..meaning import Clock, When
from .phrasebook import Phrasebook
from .tokens import Tokens, word_at

TIMES = Phrasebook("times")
_UNITS = {"percent", "degrees", "degree", "celsius", "fahrenheit", "kelvin"}


def read_duration(tokens: Tokens, index: int) -> tuple[float, int] | None:
    """Read "ten minutes", "an hour and a half" or "1 hour 20 minutes", as seconds."""
    if not (first := _read_span(tokens, index) or _read_span(tokens, TIMES.skip(tokens, index, "roughly"))):
        return None
    seconds, unit, end = first
    joined = word_at(tokens, end) == "and"
    if (more := _read_span(tokens, end + joined)) and more[1] < unit:
        return seconds + more[0], more[2]
    if joined and (word_at(tokens, end + 1), word_at(tokens, end + 2)) == ("a", "half"):
        return seconds + unit / 2, end + 3
    return seconds, end


def _read_span(tokens: Tokens, index: int) -> tuple[float, float, int] | None:
    amounts = [(float(entry.value), entry.end) for entry in TIMES.at(tokens, index) if entry.role == "amount"]
    if index < len(tokens) and (number := tokens[index].number) is not None and number > 0:
        amounts.append((number, index + 1 + (word_at(tokens, index + 1) == "more")))
    for amount, end in amounts:
        if unit := TIMES.find(tokens, end, "span"):
            return amount * float(unit.value), float(unit.value), unit.end
    return None


def read_clock(tokens: Tokens, index: int) -> tuple[Clock, int] | None:
    """Read "7", "6:45 pm", "half past ten tonight" or "noon". A bare number is read too, so check the word before."""
    if named := TIMES.find(tokens, index, "clock"):
        return Clock(int(named.value)), named.end
    offset, start = _read_offset(tokens, index)
    if not (read := _read_digits(tokens, start)):
        return None
    clock, end = read
    end = TIMES.skip(tokens, end, "oclock")
    while half := TIMES.find(tokens, end, "half_day"):
        clock, end = in_half_day(clock, half.value), half.end
    hour, minute = divmod((clock.hour * 60 + clock.minute + offset) % 1440, 60)
    return Clock(hour, minute, clock.exact), end


def in_half_day(clock: Clock, half: str) -> Clock:
    """Settle "7" as am, pm or night."""
    if clock.exact:
        return clock
    hour = clock.hour % 12
    return Clock(hour + 12 * (half == "pm" or (half == "night" and hour >= 5)), clock.minute)


def _read_offset(tokens: Tokens, index: int) -> tuple[int, int]:
    """Read "quarter to" or "ten past", as minutes."""
    if named := TIMES.find(tokens, index, "minutes"):
        minutes, end = int(named.value), named.end
    elif index < len(tokens) and tokens[index].number in {5, 10, 20, 25} and word_at(tokens, index).isascii():
        minutes, end = int(tokens[index].number or 0), index + 1
    else:
        return 0, index
    if (way := TIMES.find(tokens, end, "past", "to")) and (hour := _read_digits(tokens, way.end)):
        # "10 to 6" is more often a range, and "at 10 to 20 percent" a level.
        is_range = way.role == "to" and not named and (tokens[index].text.isdigit() or word_at(tokens, end) != "to")
        if not is_range and word_at(tokens, hour[1]) not in _UNITS:
            return (minutes if way.role == "past" else -minutes), way.end
    return (30, end) if minutes == 30 else (0, index)  # "Half six" is 6:30.


def _read_digits(tokens: Tokens, index: int) -> tuple[Clock, int] | None:
    text, end = word_at(tokens, index), index + 1
    number = tokens[index].number if text else None
    digits = text.replace(".", ":")
    if number is not None and text.isdigit() and len(text) in {3, 4}:
        digits = f"{text[:-2]}:{text[-2:]}"
    hours, _, minutes = digits.partition(":")
    if hours.isdecimal() and minutes.isdecimal() and len(minutes) == 2:
        hour, minute = int(hours), int(minutes)
    elif number is not None and number.is_integer() and number >= 0:
        hour, minute = int(number), 0
        oh = word_at(tokens, end) in {"oh", "o"}
        spoken = tokens[end + oh].number if end + oh < len(tokens) else None
        if spoken and spoken.is_integer() and (0 if oh else 9) < spoken < 60 and word_at(tokens, end + 1) not in _UNITS:
            minute, end = int(spoken), end + oh + 1
    else:
        return None
    if hour > 23 or minute > 59 or word_at(tokens, end) in _UNITS:
        return None
    return Clock(hour, minute, exact=hour == 0 or hour > 12 or text.startswith("0")), end


def read_when(tokens: Tokens, index: int) -> tuple[When, int] | None:
    """Read "in ten minutes", "at 7", "tomorrow morning at 6:45" or "at sunset"."""
    delay = TIMES.find(tokens, index, "delay")
    if duration := read_duration(tokens, delay.end if delay else index):
        seconds, end = duration
        if word_at(tokens, end) in {"before", "after"} and (sun := TIMES.find(tokens, end + 1, "sun")):
            return When(seconds if word_at(tokens, end) == "after" else -seconds, sun=sun.value), sun.end
        after = TIMES.skip(tokens, end, "from_now")
        return (When(seconds), after) if delay or word_at(tokens, after - 1) in {"now", "later"} else None
    if word_at(tokens, index) == "in" and index + 2 == len(tokens) and tokens[-1].number in range(5, 61, 5):
        return When(60 * (tokens[-1].number or 0)), len(tokens)  # "In ten."
    return _read_moment(tokens, index, needs_at=True)


def read_until(tokens: Tokens, index: int) -> tuple[When, int] | None:
    """Read "for half an hour" or "until 7"."""
    if (lasting := TIMES.find(tokens, index, "lasting")) and (duration := read_duration(tokens, lasting.end)):
        return When(duration[0]), duration[1]
    until = TIMES.find(tokens, index, "until")
    return _read_moment(tokens, until.end, needs_at=False) if until else None


def _read_moment(tokens: Tokens, index: int, *, needs_at: bool) -> tuple[When, int] | None:
    when, half, start = _read_day(tokens, index, When(), None)
    at = word_at(tokens, start) in {"at", "around"}
    position = TIMES.skip(tokens, start + at, "roughly")
    if (at or not needs_at) and (sun := TIMES.find(tokens, position, "sun")):
        when, half, end = _read_day(tokens, sun.end, replace(when, sun=sun.value), half)
        return when, end
    if not (read := read_clock(tokens, position)):
        return None
    clock, after = read
    when, half, end = _read_day(tokens, after, when, half)
    bare = end == position + 1 and start == index and tokens[position].number is not None
    # Alone, "at 21" and "at 19.5" are temperatures or levels, and "7" is just a number.
    if needs_at and bare and not (at and 1 <= clock.hour <= 12):
        return None
    if needs_at and not at and start == index and not clock.exact:
        return None
    return replace(when, clock=in_half_day(clock, half) if half else clock), end


def _read_day(tokens: Tokens, index: int, when: When, half: str | None) -> tuple[When, str | None, int]:
    if day := TIMES.find(tokens, index, "day"):
        when, index = replace(when, days_ahead=int(day.value)), day.end
    elif weekday := TIMES.find(tokens, TIMES.skip(tokens, index, "weekday_lead"), "weekday"):
        when, index = replace(when, weekday=int(weekday.value)), weekday.end
    if part := TIMES.find(tokens, index, "half_day"):
        half, index = part.value, part.end
    return when, half, index


def next_moment(when: When, now: datetime) -> datetime | None:
    """Return the first time after `now` that has this clock time and day, or None if that is past."""
    if (clock := when.clock) is None:
        return None
    hours = [clock.hour] if clock.exact else [clock.hour % 12, clock.hour % 12 + 12]
    if not clock.exact and (when.days_ahead or when.weekday is not None) and clock.hour % 12 < 5:
        hours = hours[1:]  # "Tomorrow at 3" is in the afternoon.
    for days in range(8) if when.days_ahead is None else [when.days_ahead]:
        day = now + timedelta(days=days)
        for hour in hours:
            moment = day.replace(hour=hour, minute=clock.minute, second=0, microsecond=0)
            if moment > now and when.weekday in {None, moment.weekday()}:
                return moment
    return None
