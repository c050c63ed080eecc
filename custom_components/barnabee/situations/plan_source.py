"""Keep the floor plan current with the areas, the rulebook and `floor_plan.json`."""

import json
from collections.abc import Mapping
from pathlib import Path

from homeassistant.helpers import issue_registry as ir
from pydantic import ValidationError

from ..const import DOMAIN
from ..home import Home
from ..ports import Connections
from .drawing import Drawing
from .floor_plan import FloorPlan, build_plan

FILE = "floor_plan.json"
_ISSUE = "floor_plan_invalid"
_LARGEST = 1_000_000


class PlanSource:
    """Builds the plan again when a part of it has changed."""

    def __init__(self, home: Home, connections: Connections, rooms: Mapping[str, str]) -> None:
        self._home = home
        self._connections = connections
        self._rooms = rooms
        self._path = Path(home.hass.config.path(FILE))
        self._stamp: tuple[int, int] | None = (0, 0)
        self._drawing = Drawing()
        self._areas: object = None
        self._connected: Mapping[str, frozenset[str]] = {}
        self._plan = FloorPlan()

    def quick(self) -> FloorPlan:
        """Return the plan, good enough to name a reading's zone. It doesn't ask the rulebook."""
        if (areas := self._home.lexicon.areas) is not self._areas:
            self._areas = areas
            self._plan = build_plan(list(areas.values()), self._connected, self._drawing, self._rooms)
        return self._plan

    def current(self) -> FloorPlan:
        """Return the plan."""
        if (connected := self._connections()) != self._connected:
            self._connected, self._areas = dict(connected), None
        return self.quick()

    async def async_refresh(self) -> FloorPlan:
        """Read the file again if it has changed. A faulty one is reported, and the last good one stays in use."""
        hass = self._home.hass
        try:
            drawing = await hass.async_add_executor_job(self._read_if_changed)
        except (OSError, ValueError, RecursionError) as err:
            ir.async_create_issue(
                hass,
                DOMAIN,
                _ISSUE,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=_ISSUE,
                translation_placeholders={"cause": _cause(err).replace("`", "'")[:300]},
            )
        else:
            if drawing is not None:
                ir.async_delete_issue(hass, DOMAIN, _ISSUE)
                self._drawing, self._areas = drawing, None
        return self.current()

    def _read_if_changed(self) -> Drawing | None:
        stat = self._path.stat() if self._path.exists() else None
        if (stamp := (stat.st_mtime_ns, stat.st_size) if stat else None) == self._stamp:
            return None
        self._stamp = stamp
        if stat is None:
            return Drawing()
        if stat.st_size > _LARGEST:
            raise ValueError("it is larger than 1 MB")
        return Drawing.model_validate(json.loads(self._path.read_bytes()))


def _cause(err: Exception) -> str:
    if isinstance(err, ValidationError):
        first = err.errors(include_input=False, include_url=False)[0]
        return f"{'.'.join(map(str, first['loc'])) or 'the whole file'}: {first['msg']}"
    return str(err)
