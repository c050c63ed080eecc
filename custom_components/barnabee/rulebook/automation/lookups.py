"""Fetch forecasts, calendars and lists into variables, and read those. A fetch that fails counts as empty."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import State as LiveState

from ...language.rules.form import Agenda, Booked, Forecast, Outlook
from ...language.rules.uses import walk
from .calls import has_feature
from .templates import LIST_JOINT, NOW, Config, quoted, rendered, value_matches

type _Lookup = Agenda | Booked | Forecast | Outlook

_FORECAST_TYPES = ("daily", "twice_daily", "hourly")  # In the order that suits a whole day.


def write_fetches(node: Any, states: Mapping[str, LiveState]) -> Iterator[Config]:
    """Yield the actions that fetch what a condition or some parts of a message need."""
    wanted: dict[str, list[_Lookup]] = defaultdict(list)
    for each in walk(node):
        if isinstance(each, Agenda | Booked | Forecast | Outlook):
            wanted[_variable(each)].append(each)
    for variable, lookups in wanted.items():
        action, data = _request(lookups[0], states)
        target = {"entity_id": list(dict.fromkeys(each.entity for each in lookups))}
        yield {
            "action": action,
            "target": target,
            "data": data,
            "response_variable": variable,
            "continue_on_error": True,
        }


def is_forecast(forecast: Forecast) -> str:
    """Return a template that is true if a forecast matches."""
    # A forecast by the hour has no low, but its coldest hour is one.
    spare = ", each.get('temperature')" if forecast.field == "templow" else ""
    test = value_matches(f"each.get({quoted(forecast.field)}{spare})", forecast.match)
    return _any(f"{_outlooks(forecast)} and {test}", negated=forecast.negated)


def is_booked(booked: Booked) -> str:
    """Return a template that is true if a calendar has an event."""
    return _any(_events(booked), negated=booked.negated)


def agenda_words(agenda: Agenda) -> str:
    """Return a template that lists events with their times, or the items of a list."""
    time = "{{ as_local(as_datetime(each.start)).strftime(' at %H:%M') if 'T' in each.get('start', '') else '' }}"
    entry = rendered("each.summary") + time + LIST_JOINT
    return f"{{% for each in {_events(agenda)} %}}{entry}{{% else %}}nothing{{% endfor %}}"


def outlook_words(outlook: Outlook) -> str:
    """Return a template that gives the weather, and the range of its temperatures."""
    gather = (
        "{% set found = namespace(skies=[], degrees=[]) %}"
        f"{{% for each in {_outlooks(outlook)} %}}{{% set found.skies = found.skies + [each.get('condition')] %}}"
        "{% set found.degrees = found.degrees + [each.get('templow'), each.get('temperature')] %}{% endfor %}"
        "{% set degrees = found.degrees | select('number') | map('round') | map('int') | list %}"
    )
    skies = "found.skies | select | unique | join(', then ') | replace('partlyc', 'partly c') | replace('-', ' ')"
    limits = "[degrees | min, degrees | max] | unique | join(' to ')"
    return f"{gather}{{{{ {skies} or 'not known' }}}}{{% if degrees %}}, {rendered(limits)}°{{% endif %}}"


def _variable(lookup: _Lookup) -> str:
    if isinstance(lookup, Forecast | Outlook):
        return "forecast_by_hour" if lookup.hours else "forecast_by_day"
    if lookup.entity.startswith("todo."):
        return "open_items"
    return "events_now" if lookup.day is None else f"events_day_{lookup.day}"


def _request(lookup: _Lookup, states: Mapping[str, LiveState]) -> tuple[str, Config]:
    if isinstance(lookup, Forecast | Outlook):
        state = states.get(lookup.entity)
        offered = [
            each for each in _FORECAST_TYPES if state and has_feature(state, "weather", f"FORECAST_{each.upper()}")
        ]
        if not offered:
            raise ValueError(f"{state.name if state else lookup.entity} has no forecast")
        return "weather.get_forecasts", {"type": offered[-1 if lookup.hours else 0]}
    if lookup.entity.startswith("todo."):
        return "todo.get_items", {"status": "needs_action"}
    if lookup.day is None:
        return "calendar.get_events", {"duration": "00:00:01"}
    start, end = (rendered(f"today_at() + timedelta(days={day})") for day in (lookup.day, lookup.day + 1))
    return "calendar.get_events", {"start_date_time": start, "end_date_time": end}


def _answer(lookup: _Lookup, key: str) -> str:
    return f"({_variable(lookup)} | default({{}})).get({quoted(lookup.entity)}, {{}}).get({quoted(key)}, [])"


def _events(lookup: Agenda | Booked) -> str:
    is_list = lookup.entity.startswith("todo.")
    answer = _answer(lookup, "items") if is_list else f"{_answer(lookup, 'events')} | sort(attribute='start')"
    return f"{answer} if {quoted(lookup.words.lower())} in each.summary | lower" if lookup.words else answer


def _outlooks(lookup: Forecast | Outlook) -> str:
    """Return what follows "for each in", for the entries of a forecast that are about the right time."""
    if lookup.hours:
        when = f"-3600 < as_timestamp(each.datetime) - {NOW} < {lookup.hours * 3600}"
    else:
        when = f"(as_local(as_datetime(each.datetime)).date() - now().date()).days == {lookup.day}"
    return f"{_answer(lookup, 'forecast')} if {when}"


def _any(loop: str, *, negated: bool) -> str:
    found = f"{{% for each in {loop} %}}{{% set found.any = true %}}{{% endfor %}}"
    return f"{{% set found = namespace(any=false) %}}{found}{rendered('not ' * negated + 'found.any')}"
