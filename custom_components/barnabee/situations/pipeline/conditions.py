"""The conditions that are timed, for each type of sensor. Values are in °C, watts and litres a minute."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate

from .baseline import KNOWN_AFTER_DAYS
from .readings import DAY, HOUR, MINUTE, Site
from .situation import Kind, Pattern
from .spells import Patience, Spell
from .surroundings import Surroundings
from .tracks import Track

_DRIP, _GUSH, _BEYOND_A_HOSE, _NO_WATER_PIPE = 0.05, 20.0, 30.0, 400.0
_COMPRESSOR, _SMALL_ELEMENT, _LARGE_ELEMENT = 10.0, 30.0, 500.0
_HEATED_ROOM, _CHILLY, _MILD, _SUMMER_DAY, _SUMMER_ROOM = 12.0, 17.0, 14.0, 18.0, 22.0
_SUMMER_NIGHT, _FROST_SETTING = 8.0, 7.0
_FROZEN, _SOFTENING, _THAWED, _TOO_WARM_FOR_FOOD = -10.0, -13.0, -5.0, 8.0
_NO_KITCHEN, _NO_HOUSE = 45.0, -20.0
"""Only a failed probe reads the first in a freezer, or falls to the second at once."""
_MOULDY, _FOG = 72.0, 95.0
_DAYTIME = (7, 21)
_LONGEST_CYCLE = 3 * HOUR
_BURST_PATIENCE = Patience(15 * MINUTE, 100 * MINUTE)


@dataclass(frozen=True, slots=True)
class Moment:
    """A spell that has lasted too long, and all that may excuse it."""

    track: Track
    spell: Spell
    around: Surroundings
    at: float
    hour: float


@dataclass(frozen=True, slots=True)
class Condition:
    """Something that is normal for a while."""

    pattern: Pattern
    kind: Kind
    severity: float
    patience: Patience
    holds: Callable[[Track, float, Spell | None], bool]
    """Takes the new value, while the track still has the one before, and the spell that is under way."""
    pause: float = 0.0
    """A spell goes on through a break that is no longer than this."""
    history: float = 0.0
    """How long the sensor must have been timed, where its name doesn't say what to expect."""
    matters: Callable[[Moment], bool] = lambda _: True
    falls: bool = False
    """Lower is worse."""


def _usual_low(track: Track) -> float | None:
    if (baseline := track.baseline) is None:
        return None
    return -baseline.lows.typical if baseline.days else baseline.level


def _is_open(track: Track, value: float, spell: Spell | None) -> bool:
    # Some senders never say "closed".
    return bool(value) and (track.resets or track.sensor.entity)


def _is_not_summer(now: Moment) -> bool:
    if (warmest := now.around.warmest_lately(now.at)) is not None:
        return warmest < _SUMMER_DAY or (now.around.outdoors(now.at) or 0) < _SUMMER_NIGHT
    return all(each.measure < _SUMMER_ROOM for each in now.around.thermometers(now.track.sensor.zone, now.at))


def _nobody_is_enjoying_it(now: Moment) -> bool:
    return now.around.everyone_away or not _DAYTIME[0] <= now.hour < _DAYTIME[1] or _is_not_summer(now)


def _above_rest(by: float) -> Callable[[Track, float, Spell | None], bool]:
    return lambda track, value, spell: value > max(0.0, track.resting) + by


def _gushes(track: Track, value: float, spell: Spell | None) -> bool:
    # What never stops, or is far beyond any tap, is a heating circuit or air.
    return _GUSH <= value < _NO_WATER_PIPE and track.resting < 1


def _is_no_hose(now: Moment) -> bool:
    length = now.at - now.spell.since
    if now.track.spells[Pattern.GUSHING].has_seen(now.spell, length, _BURST_PATIENCE):
        return False
    return now.track.measure >= _BEYOND_A_HOSE or length >= 45 * MINUTE


def _rests(track: Track, value: float, spell: Spell | None) -> bool:
    return value <= track.resting + _COMPRESSOR


def _cycles_all_day(now: Moment) -> bool:
    return all(0 < now.track.usually_lasts(each) <= _LONGEST_CYCLE for each in (Pattern.RESTING, Pattern.RUNNING))


def _cooks(track: Track, value: float, spell: Spell | None) -> bool:
    """Say whether an oven is on. It stays warm for hours after it is switched off, which doesn't count."""
    if (cold := _usual_low(track)) is None or value < cold + 15:
        return False
    return value > (cold + spell.peak) / 2 if spell else track.value is not None and value > track.measure


def _is_damp(track: Track, value: float, spell: Spell | None) -> bool:
    return value >= _MOULDY and track.baseline is not None and value >= min(track.baseline.settled + 10, _FOG)


def _is_unchanged(track: Track, value: float, spell: Spell | None) -> bool:
    saturated = track.sensor.type == "humidity" and value >= _FOG
    return track.value is not None and value == track.measure and not saturated


def _thaws(track: Track, value: float, spell: Spell | None) -> bool:
    if not _SOFTENING <= value < _NO_KITCHEN or (low := _usual_low(track)) is None or low > _FROZEN or value < low + 6:
        return False
    if track.sensor.site is Site.FRIDGE:
        return True
    # With no name to go by, a freezer is what is equally cold every day. A shed in winter is not.
    lows = track.baseline.lows.past if track.baseline else ()
    return len(lows) >= 7 and max(lows) - sorted(lows)[len(lows) // 5] < 3


def _fridge_is_warm(track: Track, value: float, spell: Spell | None) -> bool:
    low = _usual_low(track)
    return low is not None and _FROZEN < low < _HEATED_ROOM and value > max(_TOO_WARM_FOR_FOOD, low + 4)


def _is_not_recovering(now: Moment) -> bool:
    """Tell a failure from a defrost cycle or a load of shopping, after which it cools again."""
    track, length = now.track, now.at - now.spell.since
    values = [track.sensor.measure(value) for at, value in track.recent if at >= now.spell.since]
    if length < 2 * HOUR and any(
        peak - value >= 2 for peak, value in zip(accumulate(values, max), values, strict=True)
    ):
        return False
    return track.measure >= now.spell.peak - 1.5 or (track.measure > _THAWED and length > 3 * HOUR)


def _pipe_freezes(track: Track, value: float, spell: Spell | None) -> bool:
    return (value <= 3 and not _is_dropout(track, value, spell)) or _room_freezes(track, value, spell)


def _room_freezes(track: Track, value: float, spell: Spell | None) -> bool:
    if value > 4 or (baseline := track.baseline) is None or _is_dropout(track, value, spell):
        return False
    lowest = -baseline.lows.habit if baseline.days else baseline.level
    if lowest >= _HEATED_ROOM or spell:
        return True
    # An unheated room gets nearer before it is news. What swings widely each day is outdoors, whatever it is called.
    sheltered = baseline.days >= KNOWN_AFTER_DAYS and baseline.highs.typical + baseline.lows.typical < 6
    return sheltered and lowest >= 5 and value <= (3 if lowest >= 8 else 2)


def _is_dropout(track: Track, value: float, spell: Spell | None) -> bool:
    """Say whether a reading has fallen at once to a value that failed sensors give."""
    failed = value == 0 or value <= _NO_HOUSE
    return failed and spell is None and (track.value is None or not 0 < track.measure - value < 8)


def _is_heated(track: Track) -> bool:
    baseline = track.baseline
    if baseline is None or baseline.days < KNOWN_AFTER_DAYS:
        return False
    # A cool room is heated only if it is as cool each night. A garage follows the weather.
    steady = baseline.lows.habit - baseline.lows.typical <= 1
    return -baseline.lows.typical >= (_HEATED_ROOM if steady else _CHILLY - 1)


def _lacks_heat(track: Track, value: float, spell: Spell | None) -> bool:
    if value >= _CHILLY or track.baseline is None or not _is_heated(track) or _is_dropout(track, value, spell):
        return False
    lows = track.baseline.lows
    # A house that cools over days was nearly as cold yesterday. One that follows the weather swings widely each day.
    margin = max(1.5, (track.baseline.highs.typical + lows.typical) / 2)
    return -value > lows.typical + 2.5 and (spell is not None or -value > max(lows.habit, lows.lately) + margin)


def _heating_has_failed(now: Moment) -> bool:
    """Say whether most of the home is cold, in cold weather, though nobody has turned the heating down."""
    around, value = now.around, now.track.measure
    if (outdoors := around.outdoors(now.at)) is not None and outdoors >= _MILD:
        return False
    if (wanted := around.set_point(now.track.sensor.zone)) is None:
        wanted = _FROST_SETTING if around.everyone_away else _CHILLY + 1
    if value > wanted - 1 or value > now.spell.peak + 1:
        return False
    if (usual := _usual_low(now.track)) is None or usual - value <= around.unseasonal(now.at, warm=False) / 2:
        return False  # A room with no heating has followed the weather.
    rooms = [heated for room in around.rooms(now.at) if (heated := list(filter(_is_heated, room)))]
    cold = sum(any(each.is_in(Pattern.HEATING_FAILED) for each in room) for room in rooms)
    if len(rooms) == 1:
        return value < _HEATED_ROOM and now.at - now.spell.since >= 3 * HOUR
    return cold >= max(2, len(rooms) / 2)


_WEEK, _DAYS = 7 * DAY, KNOWN_AFTER_DAYS * DAY
_TWO_HOURS, _FOUR_HOURS = 110 * MINUTE, 220 * MINUTE  # With some minutes to spare.

_DOOR = Condition(Pattern.OPEN, Kind.LEFT_OPEN, 0.55, Patience(3 * HOUR, _FOUR_HOURS), _is_open)
_INNER_DOOR = replace(_DOOR, patience=Patience(3 * HOUR), history=_WEEK)
_RUNNING = Condition(Pattern.FLOWING, Kind.RUNNING, 0.65, Patience(80 * MINUTE, _TWO_HOURS), _above_rest(_DRIP))
_BURST = Condition(Pattern.GUSHING, Kind.BURST, 0.85, _BURST_PATIENCE, _gushes, matters=_is_no_hose)
_LEFT_ON = Condition(
    Pattern.ON, Kind.LEFT_ON, 0.65, Patience(3.5 * HOUR, _FOUR_HOURS), _above_rest(_SMALL_ELEMENT), pause=20 * MINUTE
)
_STOPPED = Condition(Pattern.RESTING, Kind.STOPPED, 0.6, Patience(3 * HOUR), _rests)
_NONSTOP = Condition(Pattern.RUNNING, Kind.LEFT_ON, 0.5, Patience(4 * HOUR), _above_rest(_COMPRESSOR), history=_DAYS)
_STUCK = Condition(
    Pattern.UNCHANGED, Kind.STUCK, 0.45, Patience(8 * HOUR, 22 * HOUR, times_usual=6), _is_unchanged, history=_DAYS
)
_THAWING = Condition(
    Pattern.THAWING,
    Kind.HOT,
    0.8,
    Patience(50 * MINUTE, 150 * MINUTE, wary=True),
    _thaws,
    matters=_is_not_recovering,
)
_FREEZING = Condition(
    Pattern.FREEZING, Kind.COLD, 0.85, Patience(5 * MINUTE, 10 * MINUTE, wary=True), _room_freezes, falls=True
)

_CONDITIONS: dict[str, dict[Site | None, tuple[Condition, ...]]] = {
    "door": {
        None: (_INNER_DOOR,),
        Site.ENTRANCE: (_DOOR,),
        Site.OUTDOORS: (replace(_DOOR, matters=_nobody_is_enjoying_it),),
        Site.FRIDGE: (replace(_DOOR, patience=Patience(10 * MINUTE, 30 * MINUTE)),),
        Site.VEHICLE: (_DOOR,),
    },
    "window": {None: (replace(_DOOR, severity=0.45, history=_WEEK, matters=_is_not_summer),)},
    "flow": {
        None: (replace(_RUNNING, history=_DAYS), replace(_BURST, history=_DAYS)),
        Site.PIPE: (_RUNNING, _BURST),
        Site.OUTDOORS: (_RUNNING,),
        Site.MACHINE: (replace(_RUNNING, patience=Patience(3 * HOUR), history=_WEEK),),
    },
    "power": {
        None: (
            replace(_LEFT_ON, pattern=Pattern.DRAWING, severity=0.5, holds=_above_rest(_LARGE_ELEMENT), history=_WEEK),
            replace(_STOPPED, severity=0.5, history=_WEEK, matters=_cycles_all_day),
            replace(_NONSTOP, history=_WEEK, matters=_cycles_all_day),
        ),
        Site.COOKER: (_LEFT_ON,),
        Site.FRIDGE: (
            replace(_STOPPED, matters=lambda now: now.track.usually_lasts(Pattern.RESTING) > 0),
            _NONSTOP,
        ),
    },
    "temperature": {
        None: (
            _FREEZING,
            Condition(
                Pattern.HEATING_FAILED,
                Kind.COLD,
                0.8,
                Patience(HOUR, 2 * HOUR, wary=True),
                _lacks_heat,
                pause=30 * MINUTE,
                matters=_heating_has_failed,
                falls=True,
            ),
            _THAWING,
            _STUCK,
        ),
        Site.PIPE: (replace(_FREEZING, holds=_pipe_freezes, pause=HOUR), _STUCK),
        Site.FRIDGE: (
            _THAWING,
            replace(_THAWING, pattern=Pattern.WARMING, severity=0.65, holds=_fridge_is_warm),
            _STUCK,
        ),
        Site.COOKER: (replace(_LEFT_ON, holds=_cooks, pause=0),),
        Site.OUTDOORS: (_STUCK,),
    },
    "humidity": {
        None: (
            Condition(Pattern.DAMP, Kind.HUMID, 0.5, Patience(4 * HOUR, 8 * HOUR), _is_damp, pause=30 * MINUTE),
            # Whole percentages hold still for a day and more in an empty room.
            replace(_STUCK, patience=Patience(40 * HOUR, 48 * HOUR)),
        ),
    },
}


@cache
def conditions_of(sensor_type: str, site: Site | None) -> tuple[Condition, ...]:
    """Return what is timed for a sensor."""
    return _CONDITIONS.get(sensor_type, {}).get(site, ())
