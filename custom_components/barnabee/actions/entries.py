"""Service calls for the entities that hold a text, a time or a date."""

from datetime import date, datetime, time

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..language.abilities import Ability
from ..language.meaning import Action
from ..language.text.tokens import tokenize
from ..language.times.read import read_clock, read_day, read_moment
from ..language.times.resolve import date_of, moment_of
from .calls import Call, Refused, call_of


def text_call(row: Ability, action: Action, state: State) -> Call:
    """Return the call that sets a text or sends a message."""
    if state.attributes.get("mode") == "password":
        raise Refused("holds a password, which I never handle")
    text, shortest, longest = str(action.value), state.attributes.get("min", 0), state.attributes.get("max")
    if longest is not None and not shortest <= len(text) <= longest:
        raise Refused(f"only takes {shortest} to {longest} characters")
    return call_of(row, text)


def moment_call(row: Ability, action: Action, state: State) -> Call:
    """Return the call that sets a time, a date or both, whichever the entity holds."""
    has_date = state.attributes.get("has_date", state.domain != "time")
    has_time = state.attributes.get("has_time", state.domain != "date")
    words = str(action.value)
    if has_date and has_time:
        return _call(row, "datetime", _moment(words), "a day and a time")
    if has_date:
        return _call(row, "date", _date(words), "a day")
    return _call(row, "time", _time(words, state), "a time of day")


def _call(row: Ability, field: str, value: date | time | None, wanted: str) -> Call:
    if value is None:
        raise Refused(f"needs {wanted}")
    return Call(row.service, {field: (dt_util.as_local(value) if isinstance(value, datetime) else value).isoformat()})


def _moment(words: str) -> datetime | None:
    if stored := dt_util.parse_datetime(words):
        return stored
    for tokens in (tokenize(words), tokenize(f"at {words}")):
        if (read := read_moment(tokens, 0)) and read[1] == len(tokens):
            return moment_of(read[0], dt_util.now())
    return None


def _date(words: str) -> date | None:
    tokens = tokenize(words)
    if (read := read_day(tokens, 0)) and read[1] == len(tokens):
        return dt_util.parse_date(words) or date_of(read[0], dt_util.now().date())
    return dt_util.parse_date(words)


def _time(words: str, state: State) -> time | None:
    if words.count(":") == 2:
        return dt_util.parse_time(words)
    tokens = tokenize(words)
    if not (read := read_clock(tokens, 0)) or read[1] < len(tokens):
        return None
    clock, before = read[0], dt_util.parse_time(state.state)
    # "6:30" for a wake-up time of 7 in the morning is in the morning too.
    is_afternoon = not clock.exact and before is not None and before.hour >= 12
    return time(clock.hour if clock.exact else clock.hour % 12 + 12 * is_afternoon, clock.minute)
