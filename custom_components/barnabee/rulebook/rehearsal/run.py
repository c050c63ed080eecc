"""Rehearse rules on the running home: read the history once, then replay each rule in a thread."""

from collections.abc import Mapping
from datetime import timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...home import Home
from ...language.rules.form import Rule
from ..automation.thermostats import with_ranges
from .almanac import Almanac
from .calendars import async_read_calendars
from .coverage import rehearse, watched
from .past import LONG_AGO, Past, Track
from .recorded import async_read_tracks
from .report import Rehearsal

DEFAULT_DAYS = 7


async def async_rehearse[K](
    hass: HomeAssistant, home: Home, rules: Mapping[K, Rule], days: float = DEFAULT_DAYS
) -> dict[K, Rehearsal]:
    """Return what each rule would have done if it had been approved that many days ago. Nothing is changed."""
    thermostats = {state.entity_id: state for state in hass.states.async_all("climate")}
    rules = {key: with_ranges(rule, thermostats) for key, rule in rules.items()}
    needs = await hass.async_add_executor_job(watched, list(rules.values()))
    end = dt_util.utcnow()
    start = end - timedelta(days=days)
    tracks = (await async_read_tracks(hass, needs, start, end) if needs else None) or {}
    still = {
        entity_id: Track([LONG_AGO], [state.state], {name: [state.attributes.get(name)] for name in attributes})
        for entity_id, attributes in needs.items()
        if (state := hass.states.get(entity_id)) and (state.last_updated if attributes else state.last_changed) <= start
    }
    calendars = await async_read_calendars(hass, rules.values(), start, end)
    config = hass.config
    almanac = Almanac(dt_util.get_default_time_zone(), config.latitude, config.longitude, config.elevation)
    past = Past(start.timestamp(), end.timestamp(), tracks, almanac, calendars)
    lexicon = await home.async_whole_lexicon()
    return {key: await hass.async_add_executor_job(rehearse, rule, past, still, lexicon) for key, rule in rules.items()}
