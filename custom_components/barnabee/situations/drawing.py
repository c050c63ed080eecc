"""The content of `floor_plan.json`."""

from itertools import combinations
from typing import Any, override

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, PrivateAttr, field_validator

from .geometry import (
    POINTS_OF_A_VIEW,
    Corner,
    Polygon,
    box_around,
    boxes_meet,
    contains,
    field_of_view,
    overlap,
    share_wall,
)

_MOST_PAIRS = 20_000
_MOST_COMPARISONS = 1_000_000
"""Of one edge with another. They take about a second."""
_QUICKER = 10
"""How much quicker it is to compare an edge with a point."""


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
    """The whole file. Its geometry is worked out as it is read, off the event loop."""

    zones: tuple[DrawnZone, ...] = Field(default=(), max_length=300)
    sensors: tuple[DrawnSensor, ...] = Field(default=(), max_length=5000)
    cameras: tuple[DrawnCamera, ...] = Field(default=(), max_length=300)
    _walls: list[tuple[str, str]] = PrivateAttr()
    _in_view: dict[str, list[str]] = PrivateAttr()
    _holding: dict[Corner, list[str]] = PrivateAttr()

    @override
    def model_post_init(self, context: Any) -> None:
        """Work out the geometry, or refuse at once if that would take long."""
        boxes = [(zone, box_around(zone.polygon)) for zone in self.zones if zone.polygon]

        def near(shape: Polygon) -> list[DrawnZone]:
            own = box_around(shape)
            return [zone for zone, box in boxes if boxes_meet(own, box)]

        pairs = [
            (one, other)
            for (one, box), (other, facing) in combinations((each for each in boxes if each[0].adjacent is None), 2)
            if boxes_meet(box, facing) and (one.floor == other.floor or None in (one.floor, other.floor))
        ]
        views = {each.id: (each.view, near(each.view)) for each in self.cameras if each.view}
        points = {each.position: near((each.position,)) for each in (*self.sensors, *self.cameras) if each.position}
        comparisons = (
            sum(len(one.polygon) * len(other.polygon) for one, other in pairs)
            + sum(len(zone.polygon) for _, zones in views.values() for zone in zones) * POINTS_OF_A_VIEW // _QUICKER
            + sum(len(zone.polygon) for zones in points.values() for zone in zones) // _QUICKER
        )
        if len(pairs) > _MOST_PAIRS or comparisons > _MOST_COMPARISONS:
            raise ValueError("too many zones overlap. Give each its floor, or list its neighbours in 'adjacent'")
        self._walls = [(one.id, other.id) for one, other in pairs if share_wall(one.polygon, other.polygon)]
        self._in_view = {key: [z.id for z in zones if overlap(view, z.polygon)] for key, (view, zones) in views.items()}
        self._holding = {at: [z.id for z in zones if contains(z.polygon, at)] for at, zones in points.items()}

    @property
    def walls(self) -> list[tuple[str, str]]:
        """The pairs of zones that share a wall, among those that don't list their neighbours."""
        return self._walls

    def in_view(self, camera: DrawnCamera) -> list[str]:
        """Return the zones that a camera's sector reaches."""
        return self._in_view.get(camera.id, [])

    def holding(self, position: Corner) -> list[str]:
        """Return the zones, on any floor, that a sensor or a camera is drawn in."""
        return self._holding[position]
