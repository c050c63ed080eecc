"""Put what the memory found into a spoken answer."""

from collections.abc import Sequence
from datetime import datetime

from ..pipeline.situation import Kind, Situation
from ..pipeline.wording import clock_time

MOST_TOLD = 3
MOST_COUNTED = 50
NOT_MOVEMENTS = "That leaves out people's comings and goings, which are private unless you allow them in my options."
STILL_LEARNING = "I'm still learning what is usual, so I may miss things other than alarms."
_COUNTS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
_SAY_THEIR_TIME = (Kind.UNUSUAL_HOUR, Kind.SILENT, Kind.OUTAGE)


def listing(found: Sequence[Situation], scope: str, now: datetime) -> str:
    """Tell the first few of some situations. `scope` is such as " in the kitchen last night"."""
    told = " ".join(_telling(each, now) for each in found[:MOST_TOLD])
    if len(found) == 1:
        return told
    return f"{_count(found)} things{scope}.{' These matter most.' if len(found) > MOST_TOLD else ''} {told}"


def history(subject: Situation, earlier: Sequence[Situation], now: datetime) -> str:
    """Say whether something has happened before. The newest comes first."""
    if not earlier:
        return f"No, I have no earlier record of that. {_telling(subject, now)}"
    times = {1: "once", 2: "twice"}.get(len(earlier)) or f"{_count(earlier).lower()} times"
    when = _when(earlier[0], now)
    return f"Yes, {times} before. {'That' if len(earlier) == 1 else 'The last time'} was {when}: {earlier[0].summary}"


def latest(found: Sequence[Situation], now: datetime) -> str:
    """Say how often something has happened, and when it last did. The newest comes first."""
    times = {1: "Once", 2: "Twice"}.get(len(found)) or f"{_count(found)} times"
    return f"{times}{',' if len(found) == 1 else '. The last time was'} {_when(found[0], now)}: {found[0].summary}"


def _count(found: Sequence[Situation]) -> str:
    if len(found) >= MOST_COUNTED:
        return f"At least {MOST_COUNTED}"
    return _COUNTS[len(found)] if len(found) < len(_COUNTS) else str(len(found))


def _telling(situation: Situation, now: datetime) -> str:
    when = _when(situation, now)
    going_on = situation.closed is None and situation.findings[0].ongoing
    return f"{when[0].upper()}{when[1:]}: {situation.summary}{' That is still going on.' if going_on else ''}"


def _when(situation: Situation, now: datetime) -> str:
    first = situation.findings[0]
    moment = datetime.fromtimestamp(first.since, now.tzinfo)
    days = (now.date() - moment.date()).days
    if days <= 1:
        day = "yesterday" if days == 1 else "today"
    elif days < 7:
        day = f"on {moment:%A}"
    else:
        day = f"on {moment.day} {moment:%B}" + (f" {moment.year}" if moment.year != now.year else "")
    assert now.tzinfo
    return day if first.kind in _SAY_THEIR_TIME else f"{day} at {clock_time(first.since, now.tzinfo)}"
