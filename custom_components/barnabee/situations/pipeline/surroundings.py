"""What the other sensors say: the weather, the rest of the room, the thermostat, and who is in."""

from collections.abc import Iterator

from .readings import HOUR, Site
from .tracks import Track

_CURRENT = 6 * HOUR
_UNSEASONAL = 3.0  # °C


class Surroundings:
    """An index of the thermometers and set points, and where people are."""

    def __init__(self) -> None:
        self.people: dict[str, bool | None] = {}
        """Whether each is at home, if that is known."""
        self.all_silent = False
        """No sensor is reporting, so nothing can be said of how long anything has lasted."""
        self._indoors: dict[str | None, dict[str, Track]] = {}
        self._outdoors: dict[str, Track] = {}
        self._set_points: dict[str, Track] = {}

    @property
    def everyone_away(self) -> bool:
        """Whether there are people, and each is known to be elsewhere."""
        return bool(self.people) and all(home is False for home in self.people.values())

    def add(self, track: Track) -> None:
        """Take in a sensor."""
        sensor = track.sensor
        if sensor.type == "set_point":
            self._set_points[sensor.key] = track
        elif sensor.type == "temperature" and sensor.site is Site.OUTDOORS:
            self._outdoors[sensor.key] = track
        elif sensor.type == "temperature" and sensor.site is None:
            self._indoors.setdefault(sensor.zone, {})[sensor.key] = track

    def remove(self, track: Track) -> None:
        """Drop a sensor, before it is forgotten or described anew."""
        sensor = track.sensor
        for tracks in (self._set_points, self._outdoors, self._indoors.get(sensor.zone, {})):
            tracks.pop(sensor.key, None)
        if not self._indoors.get(sensor.zone, True):
            del self._indoors[sensor.zone]

    def thermometers(self, zone: str | None, at: float) -> list[Track]:
        """Return those that measure a zone's air, and are reporting."""
        return [track for track in self._indoors.get(zone, {}).values() if zone and _is_current(track, at)]

    def rooms(self, at: float) -> Iterator[list[Track]]:
        """Yield the thermometers of each room. One that has no zone stands for a room of its own."""
        yield from filter(None, (self.thermometers(zone, at) for zone in self._indoors))
        yield from ([track] for track in self._indoors.get(None, {}).values() if _is_current(track, at))

    def set_point(self, zone: str | None) -> float | None:
        """Return the warmest that a zone's heating is asked for, or else any of the home's, in °C."""
        known = [track for track in self._set_points.values() if track.value is not None]
        return max((each.measure for each in [t for t in known if t.sensor.zone == zone] or known), default=None)

    def outdoors(self, at: float) -> float | None:
        """Return the temperature outdoors, in °C. The lowest reading is the one in the shade."""
        return min((track.measure for track in self._outdoors.values() if _is_current(track, at)), default=None)

    def warmest_lately(self, at: float) -> float | None:
        """Return the highest temperature outdoors in the last days."""
        baselines = (each.baseline for each in self._outdoors.values() if _is_current(each, at))
        return min((each.highs.recent for each in baselines if each and each.highs.today is not None), default=None)

    def unseasonal(self, at: float, *, warm: bool) -> float:
        """Return by how many degrees the last days were warmer, or colder, than the last weeks, if that is many."""
        baselines = (each.baseline for each in self._outdoors.values() if _is_current(each, at))
        extremes = (each.highs if warm else each.lows for each in baselines if each and each.days)
        degrees = max((each.recent - each.typical for each in extremes), default=0.0)
        return degrees if degrees >= _UNSEASONAL else 0.0


def _is_current(track: Track, at: float) -> bool:
    return track.value is not None and track.cadence.offline_since is None and at - track.cadence.heard < _CURRENT
