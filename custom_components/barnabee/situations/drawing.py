"""The content of `floor_plan.json`."""

from itertools import combinations
from typing import Any, override

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, PrivateAttr, field_validator

from .geometry import Polygon, field_of_view, overlap, share_wall


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class DrawnZone(_Part):
    """A zone in `floor_plan.json`. Its id may be an area's id or name."""

    id: str = Field(min_length=1)
    name: str | None = None
    floor: str | None = None
    polygon: tuple[tuple[FiniteFloat, FiniteFloat], ...] = Field(default=(), max_length=100)
    adjacent: tuple[str, ...] | None = None
    """Left out, it is worked out from the walls that polygons share."""

    @field_validator("polygon")
    @classmethod
    def _has_an_inside(cls, polygon: Polygon) -> Polygon:
        if 0 < len(polygon) < 3:
            raise ValueError("a polygon needs at least three corners")
        return polygon


class DrawnSensor(_Part):
    """A sensor in `floor_plan.json`, placed by its zone or its position."""

    id: str
    zone: str | None = None
    floor: str | None = None
    position: tuple[FiniteFloat, FiniteFloat] | None = None


class DrawnCamera(DrawnSensor):
    """A camera in `floor_plan.json`. Angles are in degrees, from the x axis towards the y axis."""

    direction: FiniteFloat | None = None
    angle: FiniteFloat = Field(default=90, gt=0, le=360)
    range: FiniteFloat = Field(default=8, gt=0)
    sees: tuple[str, ...] = ()

    @property
    def view(self) -> Polygon:
        """The sector that it sees, if it is drawn."""
        if self.position is None or self.direction is None:
            return ()
        return field_of_view(self.position, self.direction, self.angle, self.range)


class Drawing(_Part):
    """The whole file. Its geometry is worked out as it is read, off the event loop, and heeds no floors."""

    zones: tuple[DrawnZone, ...] = Field(default=(), max_length=300)
    sensors: tuple[DrawnSensor, ...] = ()
    cameras: tuple[DrawnCamera, ...] = ()
    _walls: list[tuple[str, str]] = PrivateAttr()
    _in_view: dict[str, list[str]] = PrivateAttr()

    @override
    def model_post_init(self, context: Any) -> None:
        """Work out the geometry."""
        unsaid = combinations((zone for zone in self.zones if zone.adjacent is None), 2)
        self._walls = [(one.id, other.id) for one, other in unsaid if share_wall(one.polygon, other.polygon)]
        self._in_view = {each.id: [z.id for z in self.zones if overlap(each.view, z.polygon)] for each in self.cameras}

    @property
    def walls(self) -> list[tuple[str, str]]:
        """The pairs of zones that share a wall, among those that don't list their neighbours."""
        return self._walls

    def in_view(self, camera: DrawnCamera) -> list[str]:
        """Return the zones that a camera's sector reaches."""
        return self._in_view[camera.id]
