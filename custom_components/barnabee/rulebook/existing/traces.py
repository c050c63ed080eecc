"""Read from Home Assistant's traces when automations ran, and which way each run took."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.components.automation import DOMAIN
from homeassistant.components.trace.util import async_get_trace, async_list_traces
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..apply.automations import entity_of
from .parts import Path

_MOST = 100  # Of the latest runs. Home Assistant keeps five for each automation.


@dataclass(frozen=True, slots=True)
class Trace:
    """One run that got as far as its steps."""

    entity_id: str
    context_id: str
    """Whatever the run changed has this context too, unless the device was slow to report."""
    start: datetime
    finish: datetime
    places: tuple[str, ...]
    """The keys of its trigger and of the steps that it took."""

    def took(self, path: Path) -> Path | None:
        """Return a path with only the triggers that set this run off, or None if the run didn't take it."""
        causes = tuple(
            cause
            for cause, (number, place) in zip(path.causes, path.origins, strict=True)
            if f"trigger/{number}" in self.places and any(f"{each}/".startswith(f"{place}/") for each in self.places)
        )
        return Path(causes, path.tests, path.steps) if causes else None


async def async_read_traces(hass: HomeAssistant) -> list[Trace]:
    """Return the latest runs, the last one first. An automation that has no id leaves no trace."""
    if DOMAIN not in hass.config.components:
        return []
    runs = [each for each in await async_list_traces(hass, DOMAIN, None) if str(each["last_step"]).startswith("action")]
    runs.sort(key=lambda each: _time(each, "finish"), reverse=True)
    traces = []
    for run in runs[:_MOST]:
        if entity_id := entity_of(hass, run["item_id"]):
            whole: dict[str, Any] = await async_get_trace(hass, f"{DOMAIN}.{run['item_id']}", run["run_id"])
            # A trace from before a restart has been through JSON.
            context = whole["context"]["id"] if isinstance(whole["context"], dict) else whole["context"].id
            traces.append(Trace(entity_id, context, _time(run, "start"), _time(run, "finish"), tuple(whole["trace"])))
    return traces


def _time(run: dict[str, Any], which: str) -> datetime:
    return dt_util.parse_datetime(str(run["timestamp"][which])) or dt_util.utcnow()
