"""Reading times, and fixing them against a now."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from custom_components.barnabee.language.text.tokens import tokenize
from custom_components.barnabee.language.times import read
from custom_components.barnabee.language.times.resolve import as_rrule, date_of, moment_of, repeats_after, span_of
from custom_components.barnabee.language.times.types import Ahead, Clock, Date, Easter, Period, Weekday, When
from custom_components.barnabee.language.times.wording import say_repeat
from tests.language.parse.examples import failing_examples

LONDON = ZoneInfo("Europe/London")
NOW = datetime(2026, 3, 11, 14, tzinfo=LONDON)  # A Wednesday.


def local(moment):
    return moment and f"{moment.astimezone(LONDON):%Y-%m-%d %H:%M}"


def show(value):
    match value:
        case Clock(hour, minute, exact):
            return f"{hour}:{minute:02}{'' if exact else '?'}"
        case Ahead() | Weekday() | Date() | Easter():
            return str(date_of(value, NOW.date()))
        case When():
            return as_rrule(value.repeat) if value.repeat else local(moment_of(value, NOW))
        case Period():
            return value.words
    return f"{value:g}" if isinstance(value, float) else str(value)


def whole(reader, text):
    tokens = tokenize(text)
    found = reader(tokens, 0)
    return found[0] if found and found[1] == len(tokens) else None


def test_the_examples():
    assert failing_examples(read.TIMES, lambda text: read.lattice_of(tokenize(text)), show) == []


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("at 730", "2026-03-11 19:30"),
        ("at 7.30 a.m.", "2026-03-12 07:30"),
        ("at seven thirty pm", "2026-03-11 19:30"),
        ("at half seven in the morning", "2026-03-12 07:30"),
        ("6am", "2026-03-12 06:00"),
        ("at 07:15 pm", "2026-03-11 19:15"),
        ("at twelve tonight", "2026-03-12 00:00"),
        ("tomorrow night at 1", "2026-03-13 01:00"),
        ("tomorrow at 1 am", "2026-03-12 01:00"),
        ("tomorrow at 12 am", "2026-03-12 00:00"),
        ("tomorrow at 12", "2026-03-12 12:00"),
        ("on wednesday at 9 am", "2026-03-18 09:00"),
        ("today at 9", "2026-03-11 21:00"),
        ("today at 9 am", None),
        ("on the 31st at noon", "2026-03-31 12:00"),
        ("on 29 february at noon", "2028-02-29 12:00"),
        ("in 24 hours", "2026-03-12 14:00"),
        ("in three weeks", "2026-04-01 14:00"),
        ("every weekday at 7", "2026-03-12 07:00"),
        ("every other tuesday at 3", "2026-03-17 15:00"),
        ("at 9 on the last day of every month", "2026-03-31 09:00"),
    ],
)
def test_moments(text, moment):
    assert local(moment_of(whole(read.read_moment, text), NOW)) == moment


@pytest.mark.parametrize(
    "text",
    [
        "at 21",
        "at 19.5",
        "at 7 percent",
        "at 10 to 20 percent",
        "7",
        "tomorrow",
        "every day at 7",
        "at 25:00",
        "at 100",
    ],
)
def test_what_is_no_time_for_an_order(text):
    assert whole(read.read_when, text) is None


@pytest.mark.parametrize(
    "text", ["on 30 february", "at 19:00 am", "tomorrow on friday at 6", "in 999999999999 days", "every 0 days"]
)
def test_what_is_no_moment(text):
    assert whole(read.read_moment, text) is None


@pytest.mark.parametrize(
    ("text", "past", "start", "end"),
    [
        ("since Sunday", True, "2026-03-08 00:00", "2026-03-11 14:00"),
        ("since 9", True, "2026-03-11 09:00", "2026-03-11 14:00"),
        ("last 24 hours", True, "2026-03-10 14:00", "2026-03-11 14:00"),
        ("in November", True, "2025-11-01 00:00", "2025-12-01 00:00"),
        ("in November", False, "2026-11-01 00:00", "2026-12-01 00:00"),
        ("2 days ago", True, "2026-03-09 00:00", "2026-03-10 00:00"),
        ("28 Dec", True, "2025-12-28 00:00", "2025-12-29 00:00"),
        ("last night", True, "2026-03-10 20:00", "2026-03-11 07:00"),
        ("overnight", True, "2026-03-10 20:00", "2026-03-11 07:00"),
        ("overnight", False, "2026-03-11 20:00", "2026-03-12 07:00"),
        ("last week", True, "2026-03-02 00:00", "2026-03-09 00:00"),
        ("last month", True, "2026-02-01 00:00", "2026-03-01 00:00"),
        ("at the weekend", True, "2026-03-07 00:00", "2026-03-09 00:00"),
        ("this weekend", False, "2026-03-14 00:00", "2026-03-16 00:00"),
        ("in the morning", False, "2026-03-12 00:00", "2026-03-12 12:00"),
        ("at 3 am", True, "2026-03-11 03:00", "2026-03-11 04:00"),
        ("from friday to monday", False, "2026-03-13 00:00", "2026-03-17 00:00"),
        ("tomorrow between 11 and 1 pm", False, "2026-03-12 11:00", "2026-03-12 13:00"),
        ("before friday", False, "2026-03-11 14:00", "2026-03-13 00:00"),
        ("before noon tomorrow", False, "2026-03-12 00:00", "2026-03-12 12:00"),
        ("after 1 pm", False, "2026-03-11 13:00", "2026-03-12 00:00"),
    ],
)
def test_periods(text, past, start, end):
    assert tuple(map(local, span_of(whole(read.read_period, text), NOW, past=past))) == (start, end)


@pytest.mark.parametrize(
    ("evening", "text", "utc"),
    [
        ("2026-03-28", "at 7 am", "03-29 06:00"),
        ("2026-03-28", "at 1:30 am", "03-29 01:30"),
        ("2026-03-28", "in 8 hours", "03-29 06:00"),
        ("2026-10-24", "at 7 am", "10-25 07:00"),
        ("2026-10-24", "at 1:30 am", "10-25 00:30"),
        ("2026-10-24", "in 8 hours", "10-25 05:00"),
    ],
)
def test_the_night_that_the_clocks_change(evening, text, utc):
    now = datetime.fromisoformat(f"{evening} 22:00").replace(tzinfo=LONDON)
    assert f"{moment_of(whole(read.read_moment, text), now):%m-%d %H:%M}" == utc


@pytest.mark.parametrize(("day", "hours"), [("2026-03-30", 23), ("2026-10-26", 25)])
def test_the_day_that_the_clocks_change(day, hours):
    start, end = span_of(whole(read.read_period, "yesterday"), datetime.fromisoformat(day).replace(tzinfo=LONDON))
    assert end.astimezone(UTC) - start.astimezone(UTC) == timedelta(hours=hours)


@pytest.mark.parametrize("first", ["2026-03-27 01:30", "2026-10-23 01:30"])
def test_a_repeat_comes_once_a_day_as_the_clocks_change(first):
    repeat, wall = whole(read.read_moment, "daily").repeat, datetime.fromisoformat(first)
    moment, seen = wall.replace(tzinfo=LONDON), []
    for _ in range(4):
        moment = next(repeats_after(repeat, wall, moment)).astimezone(LONDON)
        seen.append(moment)
    assert [each.day - wall.day for each in seen] == [1, 2, 3, 4]
    assert f"{seen[-1]:%H:%M}" == "01:30"


@pytest.mark.parametrize(
    "text",
    [
        "every day",
        "on weekdays",
        "every Monday and Friday",
        "every 2 weeks on Tuesday",
        "every month on the 2nd Friday",
    ],
)
def test_a_repeat_is_said_as_it_is_read(text):
    assert say_repeat(whole(read.read_moment, text).repeat) == text


def test_whatever_is_read_can_be_resolved():
    pick = random.Random(1)
    words = [*sorted(read.TIME_WORDS), *["at", "the", "of", "in", "every", "7", "31", "0", "2100", "6:45", "29th"] * 12]
    resolved = 0
    for _ in range(2500):
        tokens = tokenize(" ".join(pick.choices(words, k=5)))
        if period := read.read_period(tokens, 0):
            span = span_of(period[0], NOW, past=pick.random() < 0.5)
            resolved += span is not None
        if when := read.read_moment(tokens, 0):
            moment = moment_of(when[0], NOW)
            assert moment is None or moment > NOW
    assert resolved > 100
