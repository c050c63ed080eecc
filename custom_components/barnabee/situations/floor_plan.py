"""The zones of the home, and which of them touch."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ..language.names.things import Area
from .drawing import Drawing, DrawnCamera, DrawnSensor
from .geometry import Corner, Polygon

_ADVERBS = {word: word for word in ("outside", "outdoors", "inside", "indoors", "upstairs", "downstairs")} | {
    "outdoor": "outdoors",
    "exterior": "outside",
    "home": "at home",
}
_SURFACES = frozenset(("patio", "balcony", "terrace", "deck", "roof", "drive", "driveway", "stairs", "floor", "lawn"))


@dataclass(frozen=True, slots=True)
class Zone:
    """A room, or any other part of the home."""

    id: str
    name: str
    floor: str | None = None
    area: bool = False
    """It is one of Home Assistant's areas, and has that area's id."""
    adjacent: frozenset[str] = frozenset()
    polygon: Polygon = ()


@dataclass(frozen=True, slots=True)
class Placed:
    """Where a sensor or camera is, and what a camera sees."""

    zone: str | None
    position: Corner | None = None
    view: Polygon = ()
    sees: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class FloorPlan:
    """It never changes, so that another thread may read it. A zone that it doesn't know touches no other."""

    zones: Mapping[str, Zone] = field(default_factory=dict)
    sensors: Mapping[str, Placed] = field(default_factory=dict)
    cameras: Mapping[str, Placed] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    """Zone ids, by the slug of each thing that a zone is called."""

    def zone_id(self, name: str) -> str:
        """Return the zone that a room's name stands for. An unknown room is a zone of its own."""
        return self.names.get(slug(name), name)

    def zone_within(self, text: str) -> str | None:
        """Return the zone that a longer name mentions, such as "zigbee2mqtt/Kitchen leak"."""
        padded = f"_{slug(text)}_"
        found = max((name for name in self.names if f"_{name}_" in padded), key=len, default=None)
        return self.names[found] if found else None

    def around(self, zone_id: str | None) -> frozenset[str]:
        """Return a zone and those next to it."""
        if zone_id is None:
            return frozenset()
        return self.zones[zone_id].adjacent | {zone_id} if zone_id in self.zones else frozenset((zone_id,))

    def floor(self, zone_id: str) -> str | None:
        """Return the floor that a zone is on."""
        return self.zones[zone_id].floor if zone_id in self.zones else None

    def name(self, zone_id: str) -> str:
        """Return what a zone is called."""
        return self.zones[zone_id].name if zone_id in self.zones else zone_id.replace("_", " ")

    def where(self, zone_id: str) -> str:
        """Return how to say that something is in a zone: "in the kitchen", "on the patio", "upstairs"."""
        name = self.name(zone_id)
        if (word := name.casefold()) in _ADVERBS:
            return _ADVERBS[word]
        return f"{'on' if word.rpartition(' ')[2] in _SURFACES else 'in'} {with_article(name)}"


def with_article(name: str) -> str:
    """Return a name as it goes in a sentence: "the kitchen", but "Sam's room" and "room 2"."""
    if re.search(r"['\u2019]s\b|\d$|^the ", name, re.IGNORECASE):
        return name
    return "the " + " ".join(word.lower() if word.istitle() and len(word) > 1 else word for word in name.split())


def slug(name: str) -> str:
    """Return a name without its case and punctuation."""
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def build_plan(
    areas: Collection[Area], connections: Mapping[str, frozenset[str]], drawing: Drawing, rooms: Mapping[str, str]
) -> FloorPlan:
    """Combine the areas, the rulebook's connections, the drawing, and the user's map from rooms to zones."""
    zones = {area.id: Zone(area.id, area.name, area.floor_id, area=True) for area in areas}
    names = {slug(name): area.id for area in areas for name in (*area.aliases, area.name)}
    names |= {slug(zone_id): zone_id for zone_id in zones}
    for drawn in drawing.zones:
        zone_id = names.setdefault(slug(drawn.id), drawn.id)
        known = zones.get(zone_id) or Zone(zone_id, drawn.id.replace("_", " "))
        zones[zone_id] = Zone(
            zone_id, drawn.name or known.name, drawn.floor or known.floor, known.area, polygon=drawn.polygon
        )
        names.setdefault(slug(zones[zone_id].name), zone_id)
    names |= {slug(room): names.get(slug(zone), zone) for room, zone in rooms.items()}
    names.pop("", None)
    bare = FloorPlan(zones, names=names)

    adjacent: dict[str, set[str]] = defaultdict(set)
    for one, other in _touching(bare, connections, drawing):
        adjacent[one].add(other)
        adjacent[other].add(one)
    joined = {}
    for zone_id in (*zones, *adjacent):
        zone = zones.get(zone_id) or Zone(zone_id, bare.name(zone_id))
        joined[zone_id] = Zone(
            zone.id, zone.name, zone.floor, zone.area, frozenset(adjacent.get(zone_id, ())) - {zone_id}, zone.polygon
        )
    sensors = {sensor.id: Placed(_zone_of(sensor, drawing, bare), sensor.position) for sensor in drawing.sensors}
    return FloorPlan(joined, sensors, {camera.id: _camera(camera, drawing, bare) for camera in drawing.cameras}, names)


def _touching(plan: FloorPlan, connections: Mapping[str, frozenset[str]], drawing: Drawing) -> list[tuple[str, str]]:
    pairs = [(one, other) for one, others in connections.items() for other in others]
    pairs += [(plan.zone_id(zone.id), plan.zone_id(other)) for zone in drawing.zones for other in zone.adjacent or ()]
    ids = {zone.id: plan.zone_id(zone.id) for zone in drawing.zones}
    walls = ((ids[one], ids[other]) for one, other in drawing.walls)
    return pairs + [(one, other) for one, other in walls if plan.floor(one) == plan.floor(other)]


def _zone_of(drawn: DrawnSensor, drawing: Drawing, plan: FloorPlan) -> str | None:
    if drawn.zone or drawn.position is None:
        return plan.zone_id(drawn.zone) if drawn.zone else None
    holding = map(plan.zone_id, drawing.holding(drawn.position))
    return next((zone for zone in holding if drawn.floor in (None, plan.floor(zone))), None)


def _camera(drawn: DrawnCamera, drawing: Drawing, plan: FloorPlan) -> Placed:
    zone_id = _zone_of(drawn, drawing, plan)
    floor = drawn.floor or (zone_id and plan.floor(zone_id))
    reached = (zone for zone in map(plan.zone_id, drawing.in_view(drawn)) if floor in (None, plan.floor(zone)))
    sees = frozenset(map(plan.zone_id, drawn.sees)) or frozenset(reached) or frozenset(filter(None, [zone_id]))
    return Placed(zone_id, drawn.position, drawn.view, sees)
