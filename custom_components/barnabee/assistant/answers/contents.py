"""Tell what is inside a list, a calendar or a forecast."""

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State

from ...actions.items import async_open_items
from ...language.times.types import Period
from ...ports import Reply
from ..phrasing import counted, listing, sentence
from . import calendars, weather

WITH_CONTENTS = {"todo", "calendar", "weather"}
_MOST_READ = 20


async def async_contents(hass: HomeAssistant, state: State, name: str, period: Period | None = None) -> Reply:
    """Read out an entity of one of those domains."""
    if state.domain == "calendar":
        return await calendars.async_tell(hass, [state], calendars.CalendarQuestion(period))
    if state.domain == "weather":
        return await weather.async_tell(hass, state, weather.WeatherQuestion(period))
    if state.state == STATE_UNAVAILABLE:
        return Reply(sentence(f"{name} is unavailable"), (state.entity_id,), failed=True)
    items = await async_open_items(hass, state.entity_id)
    return Reply(say_items(name, [item["summary"] for item in items]), (state.entity_id,))


def say_items(name: str, items: list[str]) -> str:
    """Say what a list has."""
    told = items[:_MOST_READ] + ([f"{len(items) - _MOST_READ} more"] if items[_MOST_READ:] else [])
    return sentence(f"{name} has {counted(len(items), 'item')}: {listing(told)}" if items else f"{name} is empty")
