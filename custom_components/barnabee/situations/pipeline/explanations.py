"""Say whether a reading that is far from usual has an innocent cause."""

from .situation import Pattern
from .surroundings import Surroundings
from .tracks import Excursion, Track

_HEATED_ROOM = 14.0  # °C
_RADIATOR = 50.0  # °C. The air beside one gets no hotter.
_STEAMIER = 15.0  # Points of humidity.
_FOLLOWS = 0.75
"""The largest share of a change outdoors that gets indoors."""
_POINTS_PER_DEGREE = 3.0
"""How far relative humidity moves as air is warmed or cooled."""


def is_explained(track: Track, run: Excursion, around: Surroundings, at: float) -> bool:
    """Say whether the weather, a shower, or a radiator beside the sensor accounts for an excursion."""
    if track.sensor.site is not None:
        return False
    beyond = run.peak - run.usual[1] if run.rising else run.usual[0] - run.peak
    weather = _FOLLOWS * around.unseasonal(at, warm=run.rising)
    if track.sensor.type == "humidity":
        return beyond <= _POINTS_PER_DEGREE * weather or (run.rising and _is_a_shower(track, run))
    if track.sensor.type != "temperature":
        return False
    # Heating should keep up with the cold.
    follows = run.rising or sum(run.usual) / 2 < _HEATED_ROOM
    return (follows and beyond <= weather) or _is_local(track, run, around, at)


def _is_a_shower(track: Track, run: Excursion) -> bool:
    """Say whether a room is often about this damp, so that only how long it stays so can be news."""
    assert track.baseline
    spells = track.spells.get(Pattern.DAMP)
    return spells is not None and len(spells.longest.past) >= 2 and run.peak <= track.baseline.highs.habit + _STEAMIER


def _is_local(track: Track, run: Excursion, around: Surroundings, at: float) -> bool:
    """Say whether the room has a steadier thermometer, which will tell if the whole room has changed."""
    others = around.thermometers(track.sensor.zone, at)
    return run.peak <= _RADIATOR and any(0 < 1.5 * _swing(each) <= _swing(track) for each in others)


def _swing(track: Track) -> float:
    """Return how far a sensor strays on an ordinary day."""
    return track.baseline.rises.typical + track.baseline.falls.typical if track.baseline else 0.0
