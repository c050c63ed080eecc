"""Read the times, days and months of a sheet."""

import re

from ...language.rules.form import At, Between, Dates, Days, Moment
from .sheet import Fault

_DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_DAY_SETS = {"weekdays": "mon to fri", "weekday": "mon to fri", "weekends": "sat, sun", "weekend": "sat, sun"}
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_LAST_DAYS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_CLOCK = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)(?::00)?")
_SUN = re.compile(r"(sunrise|sunset)(?: ?([+-]) ?(\d{1,3}))?")


def read_time(text: str) -> At | Between:
    """Read "07:30", "sunset-30" or "22:00 to 06:00"."""
    first, to, last = text.partition(" to ")
    if not to:
        return At(_moment(text))
    if (start := _moment(first)) == (end := _moment(last)):
        raise Fault(f'"{text}" starts when it ends.')
    return Between(start, end)


def read_days(text: str) -> Days:
    """Read "mon, thu" or "mon to fri"."""
    days: set[int] = set()
    for part in re.split(r",| and ", _DAY_SETS.get(text, text)):
        first, last = _run(part, _DAYS)
        days.update(day % 7 for day in range(first, last + (1 if last >= first else 8)))
    return Days(tuple(sorted(days)))


def read_months(text: str) -> Dates:
    """Read "july" or "nov to feb"."""
    first, last = _run(text, _MONTHS)
    return Dates((first + 1) * 100 + 1, (last + 1) * 100 + _LAST_DAYS[last])


def _moment(text: str) -> Moment:
    if clock := _CLOCK.fullmatch(text.strip()):
        return Moment(int(clock[1]) % 24 * 3600 + int(clock[2]) * 60)
    if sun := _SUN.fullmatch(text.strip()):
        return Moment(int(f"{sun[2] or ''}{sun[3] or 0}") * 60, sun[1])
    raise Fault(f'"{text}" is not a time such as 07:30, sunset or sunrise+15.')


def _run(text: str, names: list[str]) -> tuple[int, int]:
    ends = [each.strip() for each in text.split(" to ")]
    if len(ends) > 2 or not all(each.isalpha() and each[:3] in names for each in ends):
        raise Fault(f'"{text.strip()}" is not one of {", ".join(names)}.')
    return names.index(ends[0][:3]), names.index(ends[-1][:3])
