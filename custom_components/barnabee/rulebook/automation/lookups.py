"""Fetch forecasts, calendars and lists into variables, and read those. A fetch that fails counts as empty."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import State as LiveState

from ...language.rules.form import Agenda, Booked, Forecast, Outlook
from ...language.rules.uses import walk
from .templates import NOW, Config, quoted, rendered, value_matches

type _Lookup = Agenda | Booked | Forecast | Outlook

# The bits of `WeatherEntityFeature`, whose package is slow to import, in the order that suits a whole day.
_FORECAST_TYPES = {"daily": 1, "twice_daily": 4, "hourly": 2}
_WHEN = "as_local(as_datetime(each.datetime))"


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
    if forecast.hours:
        when = f"-3600 < as_timestamp(each.datetime) - {NOW} < {forecast.hours * 3600}"
    else:
        when = _on_day(forecast.day)
    # A forecast by the hour has no low, but its coldest hour is one.
    spare = ", each.get('temperature')" if forecast.field == "templow" else ""
    test = value_matches(f"each.get({quoted(forecast.field)}{spare})", forecast.match)
    return _any(f"{_answer(forecast, 'forecast')} if {when} and {test}", negated=forecast.negated)


def is_booked(booked: Booked) -> str:
    """Return a template that is true if a calendar has an event."""
    return _any(_events(booked), negated=booked.negated)


def agenda_words(agenda: Agenda) -> str:
    """Return a template that lists events with their times, or the items of a list."""
    time = "{{ as_local(as_datetime(each.start)).strftime(' at %H:%M') if 'T' in each.get('start', '') else '' }}"
    between = rendered("'' if loop.last else ', '")
    return (
        f"{{% for each in {_events(agenda)} %}}{{{{ each.summary }}}}{time}{between}{{% else %}}nothing{{% endfor %}}"
    )


def outlook_words(outlook: Outlook) -> str:
    """Return a template that gives a day's weather and its temperatures."""
    sky = "each.condition | replace('partlycloudy', 'partly cloudy') | replace('-', ', ')"
    low = "{% if each.get('templow') is number %}{{ each.templow | round | int }} to {% endif %}"
    high = "{{ each.temperature | round | int }}°"
    return (
        f"{{% for each in {_answer(outlook, 'forecast')} if {_on_day(outlook.day)} %}}"
        f"{{% if loop.first %}}{rendered(sky)}, {low}{high}{{% endif %}}{{% else %}}not known{{% endfor %}}"
    )


def _variable(lookup: _Lookup) -> str:
    if isinstance(lookup, Forecast | Outlook):
        return "forecast_by_hour" if isinstance(lookup, Forecast) and lookup.hours else "forecast_by_day"
    if lookup.entity.startswith("todo."):
        return "open_items"
    return "events_now" if lookup.day is None else f"events_day_{lookup.day}"


def _request(lookup: _Lookup, states: Mapping[str, LiveState]) -> tuple[str, Config]:
    if isinstance(lookup, Forecast | Outlook):
        state = states.get(lookup.entity)
        features = state.attributes.get("supported_features", 0) if state else 0
        offered = [name for name, bit in _FORECAST_TYPES.items() if features & bit]
        if not offered:
            raise ValueError(f"{state.name if state else lookup.entity} has no forecast")
        return "weather.get_forecasts", {"type": offered[-1 if isinstance(lookup, Forecast) and lookup.hours else 0]}
    if lookup.entity.startswith("todo."):
        return "todo.get_items", {"status": "needs_action"}
    if lookup.day is None:
        return "calendar.get_events", {"duration": "00:00:01"}
    start, end = (rendered(f"today_at() + timedelta(days={day})") for day in (lookup.day, lookup.day + 1))
    return "calendar.get_events", {"start_date_time": start, "end_date_time": end}


def _answer(lookup: _Lookup, key: str) -> str:
    return f"({_variable(lookup)} | default({{}})).get({quoted(lookup.entity)}, {{}}).get({quoted(key)}, [])"


def _events(lookup: Agenda | Booked) -> str:
    answer = _answer(lookup, "items" if lookup.entity.startswith("todo.") else "events")
    return f"{answer} if {quoted(lookup.words.lower())} in each.summary | lower" if lookup.words else answer


def _on_day(day: int) -> str:
    return f"({_WHEN}.date() - now().date()).days == {day}"


def _any(loop: str, *, negated: bool) -> str:
    found = f"{{% for each in {loop} %}}{{% set found.any = true %}}{{% endfor %}}"
    return f"{{% set found = namespace(any=false) %}}{found}{rendered('not ' * negated + 'found.any')}"
