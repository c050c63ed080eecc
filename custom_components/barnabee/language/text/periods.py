"""Read stretches of time, such as "last night" and "on Saturday"."""

from datetime import datetime, timedelta

from ..meaning import Period
from .times import TIMES, read_duration
from .tokens import Tokens


def span(period: Period, now: datetime, *, past: bool = False) -> tuple[datetime, datetime]:
    """Return a period's start and end. `past` says which Saturday, week or weekend is meant."""
    today, weekday = now.replace(hour=0, minute=0, second=0, microsecond=0), now.weekday()
    match period.role:
        case "recent":
            return now - timedelta(seconds=min(float(period.value), 1e9)), now
        case "period":
            first, last = (int(hour) for hour in period.value.split())
            return today + timedelta(hours=first), today + timedelta(hours=last)
        case "weekday":
            first, days = -((weekday - int(period.value)) % 7) if past else (int(period.value) - weekday) % 7, 1
        case "weekend":
            first, days = 5 - weekday - (7 if past and weekday < 5 else 0), 2
        case "next_week":
            first, days = 7 - weekday, 7
        case _:
            first, days = -6 if past else 0, 7
    return today + timedelta(days=first), today + timedelta(days=first + days)


def read_period(tokens: Tokens, index: int) -> tuple[Period, int] | None:
    """Read a period, and return it with the index after it."""
    if recent := TIMES.find(tokens, index, "recent"):
        unit = TIMES.find(tokens, recent.end, "span")
        if duration := (float(unit.value), unit.end) if unit else read_duration(tokens, recent.end):
            return Period(_words(tokens[index : duration[1]]), "recent", str(duration[0])), duration[1]
    if named := TIMES.find(tokens, index, "period", "week", "next_week", "weekend"):
        return Period(_words(tokens[index : named.end]), named.role, named.value), named.end
    if day := TIMES.find(tokens, TIMES.skip(tokens, index, "weekday_lead"), "weekday"):
        return Period(f"on {tokens[day.end - 1].text.title()}", day.role, day.value), day.end
    return None


def _words(tokens: Tokens) -> str:
    return " ".join(token.text for token in tokens)
