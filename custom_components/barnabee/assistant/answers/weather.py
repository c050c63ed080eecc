"""Tell the weather now, and the forecast."""

from datetime import datetime
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...language.grammar.targets import is_place
from ...language.meaning import Ask, Question
from ...language.targeting.aim import Doubt
from ...language.times.resolve import span_of
from ...ports import Reply
from ..phrasing import day, sentence
from .scope import Scope

_WORDS = {
    "partlycloudy": "partly cloudy",
    "clear-night": "clear",
    "lightning": "stormy",
    "lightning-rainy": "stormy with rain",
    "snowy-rainy": "sleety",
    "windy-variant": "windy",
    "pouring": "pouring with rain",
    "fog": "foggy",
    "hail": "hailing",
}
_WET = {"rainy", "pouring", "lightning-rainy", "snowy", "snowy-rainy", "hail"}
_FORECASTS = ((1, "daily"), (4, "twice_daily"), (2, "hourly"))


async def async_answer(question: Question, scope: Scope) -> Reply | Doubt | None:
    """Answer about the weather here. That of another town is no question about the home."""
    found: tuple[str, ...] | Doubt = tuple(scope.all_of("weather"))
    target = question.target
    if (
        target
        and (target.words or target.place)
        and target.words + target.place != ("outside",)
        and not is_place(target, scope.lexicon)
    ):
        found = scope.find(target, lambda thing: thing.domain == "weather")
    if isinstance(found, Doubt):
        return None
    if not found:
        return Reply("I can't see a weather entity. It may need to be exposed to Assist; see Repairs.", failed=True)
    state = scope.state(found[0])
    if state.state == STATE_UNAVAILABLE:
        return Reply("The weather is unavailable.", failed=True)
    degrees = state.attributes.get("temperature")
    now = f"it's {_WORDS.get(state.state, state.state)}" + (f" and {degrees:g} degrees" if degrees is not None else "")
    moment = dt_util.now()
    if (span := span_of(question.period, moment) if question.period else (moment, moment)) is None:
        return None
    start, end = span
    days = await _async_forecast(scope, found[0], start, end) if question.period or question.ask is Ask.RAIN else []
    includes_now = start.date() <= dt_util.now().date()
    if not days and not includes_now:
        return Reply("I have no forecast that far ahead.", failed=True)
    told = " ".join(
        sentence(words)
        for words in ([now] if includes_now else [])
        + [_forecast(each) for each in days if question.period or each.get("condition") != state.state]
    )
    if question.ask is Ask.RAIN:
        wet = (includes_now and state.state in _WET) or any(each.get("condition") in _WET for each in days)
        told = f"{'Yes' if wet else 'No'}. {told}"
    return Reply(told, found[:1])


async def _async_forecast(scope: Scope, entity_id: str, start: datetime, end: datetime) -> list[dict[str, Any]]:
    """Return one forecast for each day of a period."""
    features = scope.state(entity_id).attributes.get("supported_features", 0)
    if not (kind := next((kind for feature, kind in _FORECASTS if features & feature), None)):
        return []
    try:
        response: Any = await scope.hass.services.async_call(
            "weather", "get_forecasts", {"entity_id": entity_id, "type": kind}, blocking=True, return_response=True
        )
    except HomeAssistantError:
        return []
    by_day = {}
    for each in response[entity_id]["forecast"]:
        moment = dt_util.as_local(dt_util.parse_datetime(each["datetime"], raise_on_error=True))
        inside = start.date() <= moment.date() and dt_util.start_of_local_day(moment) < end
        if inside and (moment.date() not in by_day or moment.hour <= 14):
            by_day[moment.date()] = each | {"datetime": moment}
    return list(by_day.values())


def _forecast(forecast: dict[str, Any]) -> str:
    condition = forecast.get("condition") or "unsettled"
    words = f"{day(forecast['datetime'])} it will be {_WORDS.get(condition, condition)}"
    if (high := forecast.get("temperature")) is not None:
        words += f", with a high of {high:g} degrees"
    return words + (f" and a low of {low:g}" if (low := forecast.get("templow")) is not None else "")
