"""Read the phrases of time that rules use. Each reader returns what it read and the index after it, or None."""

from calendar import monthrange
from dataclasses import replace

from ...meaning import Clock
from ...text.phrasebook import Phrasebook
from ...text.times import TIMES, read_clock, read_duration
from ...text.tokens import Tokens, word_at
from ..form import Moment
from .items import WORDS, Time, Timing

_BOOK = Phrasebook("rules_times")
_QUANTIFIERS = ("every", "each", "all", "the", "a", "an", "any", "whole", "entire", "late", "early")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}

type Read[T] = tuple[T, int] | None


def read_timing(tokens: Tokens, index: int) -> Read[Timing]:
    """Read the longest phrase of time that starts at a token."""
    readers = (_frequency, _window, _edge, _dates, _days, _period)
    return max(filter(None, (reader(tokens, index) for reader in readers)), key=lambda read: read[1], default=None)


def read_span(tokens: Tokens, index: int) -> tuple[str, float, int] | None:
    """Read a duration. Return how it is meant (for, over, max, after, within or nothing), its seconds and its end."""
    leads = [(entry.value, entry.end) for entry in _BOOK.at(tokens, index) if entry.role == "span_lead"]
    for lead, start in (*leads, ("", index)):
        few = _BOOK.find(tokens, start, "few")
        if read := (float(few.value), few.end) if few else read_duration(tokens, start):
            seconds, end = read
            if lead in ("", "for") and (daily := _BOOK.find(tokens, end, "a_day")):
                return "for", seconds, daily.end
            while tail := _BOOK.find(tokens, end, "span_tail"):
                lead, end = lead if lead and tail.value == "for" else tail.value, tail.end
            return lead, seconds, end
    return None


def _time(tokens: Tokens, index: int, *, named: bool = True) -> tuple[Time, int, bool] | None:
    """Read a time of day, and say whether it is marked as one, as "7 pm" is and "7" is not."""
    if duration := read_duration(tokens, index):
        seconds, side = round(duration[0]), word_at(tokens, duration[1])
        if side in ("before", "after", "past") and (base := _time(tokens, duration[1] + 1)) and base[2]:
            return _moved(base[0], -seconds if side == "before" else seconds, base[1])
        return None
    if sun := TIMES.find(tokens, index + (word_at(tokens, index) == "the"), "sun"):
        return Moment(sun=sun.value), sun.end, True
    if named and (word := _BOOK.find(tokens, index, "moment")):
        return Moment(sun=word.value) if word.value in ("sunrise", "sunset") else word.value, word.end, True
    if not (read := read_clock(tokens, index)) or WORDS.find(tokens, read[1], "unit"):
        return None
    clock, end = read
    text = tokens[index].text
    marked = end > index + 1 or tokens[index].number is None or (len(text) > 3 and (text[0] == "0" or "." in text))
    if not marked and len(text) == 3 and text.isdigit():
        return None
    if word_at(tokens, end) in ("noon", "midday", "midnight") and clock.hour == 12:
        clock, end, marked = Clock(0 if word_at(tokens, end) == "midnight" else 12), end + 1, True
    after = _BOOK.skip(tokens, end, "next_day")
    return clock, after, marked or after > end


def _moved(time: Time, seconds: int, end: int) -> tuple[Time, int, bool] | None:
    if isinstance(time, Clock):
        hour, minute = divmod((time.hour * 60 + time.minute + seconds // 60) % 1440, 60)
        return Clock(hour, minute, time.exact), end, True
    return (replace(time, seconds=time.seconds + seconds), end, True) if isinstance(time, Moment) else None


def _plausible(time: Time, marked: bool) -> bool:
    """Alone, "at 21" is a temperature."""
    return marked or (isinstance(time, Clock) and 1 <= time.hour <= 12)


def _window(tokens: Tokens, index: int) -> Read[Timing]:
    lead = _BOOK.find(tokens, index, "range_start", "range_outside")
    if not (first := _time(tokens, lead.end if lead else index, named=bool(lead))):
        return None
    link = _BOOK.find(tokens, first[1], "range_end")
    if not link or not (second := _time(tokens, link.end)):
        return None
    if word_at(tokens, first[1]) == "and" and not (lead and "between" in (t.text for t in tokens[index : lead.end])):
        return None
    plausible = _plausible(first[0], first[2]) and _plausible(second[0], second[2])
    if lead:
        if not (plausible or first[2] or second[2]):
            return None
    elif not plausible or (not first[2] and word_at(tokens, index - 1) in ("to", "at")):
        return None
    return Timing("outside" if lead and lead.role == "range_outside" else "window", first[0], second[0]), second[1]


def _edge(tokens: Tokens, index: int) -> Read[Timing]:
    for edge in (entry for entry in _BOOK.at(tokens, index) if entry.role == "edge"):
        start = edge.end + (word_at(tokens, edge.end) in ("about", "around"))
        if (read := _time(tokens, start)) and _plausible(read[0], read[2]):
            if (
                word_at(tokens, index) in ("by", "about", "up")
                and not read[2]
                and word_at(tokens, read[1]) not in ".,"
                and not _period(tokens, read[1])
                and not _days(tokens, read[1])
            ):
                return None  # Up by 2.
            onwards = _BOOK.find(tokens, read[1], "onwards")
            return Timing("after" if onwards else edge.value, read[0]), onwards.end if onwards else read[1]
    if (read := _time(tokens, index, named=False)) and read[2]:
        dotted = "." in tokens[index].text and read[1] == index + 1 and word_at(tokens, index - 1) not in ("on", "off")
        return None if dotted else (Timing("at", read[0]), read[1])
    return None


def _starts(tokens: Tokens, index: int, *, on: bool) -> list[int]:
    """Return where a day or period may start, after one preposition and some words such as "the"."""
    starts = [index]
    word = word_at(tokens, index)
    if word not in _QUANTIFIERS and _BOOK.find(tokens, index, "period_lead") and (on or word != "on"):
        starts.append(index + 1)
    while word_at(tokens, starts[-1]) in (("the", "a") if word == "on" else _QUANTIFIERS):
        starts.append(starts[-1] + 1)
    return starts


def _period(tokens: Tokens, index: int) -> Read[Timing]:
    if then := _BOOK.find(tokens, index, "then"):
        return Timing("then", name=then.value), then.end
    if daily := _BOOK.find(tokens, index, "daily"):
        return Timing("daily"), daily.end
    if word_at(tokens, index) == "late" and (inner := _period(tokens, index + 1)):
        return inner
    for start in _starts(tokens, index, on=False):
        if period := _BOOK.find(tokens, start, "period", "season"):
            if period.role == "period":
                each = word_at(tokens, index) in ("every", "each", "nightly")
                return Timing("period", name=period.value, numbers=(1,) * each), period.end
            if start > index:
                return Timing("season", name=tokens[start].text, numbers=(int(period.value),)), period.end
    return None


def _days(tokens: Tokens, index: int) -> Read[Timing]:
    ranged = word_at(tokens, index) in ("from", "between")
    for start in [index + 1] if ranged else _starts(tokens, index, on=True):
        if nights := _BOOK.find(tokens, start, "nights"):
            name = "morning" if "morning" in tokens[nights.end - 1].text else "night"
            return Timing("days", name=name, numbers=tuple(sorted(map(int, nights.value)))), nights.end
        days, end = _day_list(tokens, start, between=word_at(tokens, index) == "between")
        if len(days) > 1 or (days and not _BOOK.find(tokens, start, "short_days")):
            return Timing("days", numbers=tuple(sorted(set(days)))), end
    return None


def _day_list(tokens: Tokens, index: int, *, between: bool) -> tuple[list[int], int]:
    days: list[int] = []
    end, through = index, False
    while entry := _BOOK.find(tokens, index, "days", "short_days"):
        new = [int(day) for day in entry.value]
        days += [(days[-1] + step) % 7 for step in range(1, (new[0] - days[-1]) % 7 + 1)] if through else new
        index = end = entry.end
        through = word_at(tokens, index) in ("to", "through", "thru", "until") or between
        while word_at(tokens, index) in (",", "and", "or", "to", "through", "thru", "until"):
            index += 1
        if word_at(tokens, end) == "," and index == end + 1 and not _list_goes_on(tokens, index):
            break
    return days, end


def _list_goes_on(tokens: Tokens, index: int) -> bool:
    """Tell "Mon, Wed, Fri" from "at 6 on weekdays, weekends at 8"."""
    entry = _BOOK.find(tokens, index, "days", "short_days")
    return bool(entry and len(entry.value) == 1)


def _dates(tokens: Tokens, index: int) -> Read[Timing]:
    lead = word_at(tokens, index) in ("in", "during", "throughout", "through", "from", "between", "on", "every", "for")
    if not (first := _date(tokens, index + lead)):
        return None
    link = _BOOK.find(tokens, first[2], "range_end")
    last = (link and _date(tokens, link.end)) or first
    listing = last is not first and word_at(tokens, first[2]) == "and" and word_at(tokens, index) != "between"
    if listing and (last[0] // 100 - first[0] // 100) % 12 != 1:
        return None
    if last is first and (not lead or word_at(tokens, index) in ("from", "between")):
        return None
    return Timing("dates", numbers=(first[0], last[1])), last[2]


def _date(tokens: Tokens, index: int) -> tuple[int, int, int] | None:
    """Read "March" or "the 5th of March", as its first and last day."""
    index += word_at(tokens, index) == "the"
    day = _day_of_month(tokens, index)
    if not (month := _BOOK.find(tokens, index + bool(day) + (word_at(tokens, index + 1) == "of"), "month")):
        return None
    end, number = month.end, int(month.value)
    if not day and (day := _day_of_month(tokens, end)):
        end += 1
    length = monthrange(2024, number)[1]
    return None if day > length else (number * 100 + (day or 1), number * 100 + (day or length), end)


def _day_of_month(tokens: Tokens, index: int) -> int:
    word = word_at(tokens, index)
    digits = word.rstrip("stndrh")
    return int(digits) if digits.isdecimal() and len(digits) < 3 else _ORDINALS.get(word, 0)


def _frequency(tokens: Tokens, index: int) -> Read[Timing]:
    if first := _BOOK.find(tokens, index, "first_time"):
        return Timing("first"), first.end
    if hourly := _BOOK.find(tokens, index, "hourly"):
        return Timing("every", numbers=(3600,)), hourly.end
    if once := _BOOK.find(tokens, index, "once"):
        per = _BOOK.find(tokens, once.end, "per")
        if per and (read := _interval(tokens, per.end)):
            kind = "cooldown" if once.end > index + 1 or read[0] >= 86400 else "every"
            return Timing(kind, numbers=(read[0],)), read[1]
    each = _BOOK.find(tokens, index, "repeat")
    if each and (read := _interval(tokens, each.end)) and read[0] not in (1, 86400, 604800):
        return Timing("every", numbers=(read[0],)), read[1]
    return None


def _interval(tokens: Tokens, index: int) -> Read[int]:
    if duration := read_duration(tokens, index):
        return round(duration[0]), duration[1]
    unit = TIMES.find(tokens, index, "span")
    return (int(unit.value), unit.end) if unit else None
