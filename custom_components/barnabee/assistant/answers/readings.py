"""Answer "how warm?", "how bright?", "how much battery?" and "how long is left?"."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import replace

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...language.aiming.aim import Doubt
from ...language.grammar.questions import OUTSIDE
from ...language.grammar.targets import is_place
from ...language.meaning import Question, Target
from ...language.names.matching import Fits, readings
from ...language.names.resolve import Missing
from ...language.names.things import Thing
from ...ports import Reply
from ..phrasing import is_or_are, moment_words, name_of, place_name, sentence, where
from .conditions import condition
from .scope import Scope

# For each measure that is an attribute: by domain, its name, and how to say it.
_ATTRIBUTES: dict[str, dict[str, tuple[str, float, str]]] = {
    "temperature": {
        "climate": ("current_temperature", 1, "{} degrees"),
        "water_heater": ("current_temperature", 1, "{} degrees"),
        "weather": ("temperature", 1, "{} degrees"),
    },
    "setpoint": {
        "climate": ("temperature", 1, "set to {} degrees"),
        "water_heater": ("temperature", 1, "set to {} degrees"),
        "humidifier": ("humidity", 1, "set to {}%"),
    },
    "humidity": {
        "climate": ("current_humidity", 1, "{}%"),
        "humidifier": ("current_humidity", 1, "{}%"),
        "weather": ("humidity", 1, "{}%"),
    },
    "brightness": {"light": ("brightness", 100 / 255, "at {}% brightness")},
    "volume": {"media_player": ("volume_level", 100, "at {}% volume")},
    "speed": {"fan": ("percentage", 1, "at {}% speed")},
    "position": {"cover": ("current_position", 1, "{}% open"), "valve": ("current_position", 1, "{}% open")},
    "mode": {"media_player": ("source", 1, "on {}")},
    "battery": {"vacuum": ("battery_level", 1, "at {}%")},
    "colour": {"light": ("color_temp_kelvin", 1, "white at {} kelvin")},
}
_CLASSES = {
    "duration": {"duration", "timestamp"},
    "brightness": {"illuminance"},
    "speed": {"speed", "wind_speed"},
    "pressure": {"pressure", "atmospheric_pressure"},
}
_APPLIANCES = {"fridge", "freezer", "oven", "water", "cpu", "device", "pool", "tank", "outside", "outdoor"}
_COLOURS = [
    (15, "red"),
    (45, "orange"),
    (70, "yellow"),
    (165, "green"),
    (195, "cyan"),
    (260, "blue"),
    (305, "purple"),
    (345, "pink"),
    (361, "red"),
]


def answer(question: Question, scope: Scope) -> Reply | Doubt:
    """Read out a measure of a thing or a room."""
    measure, target = question.measure or "", question.target or Target()
    found = _sources(measure, target, scope)
    if isinstance(found, Doubt):
        return found
    of_room = len(found) == 1 and (target.here or is_place(target, scope.lexicon))
    return Reply(" ".join(sentence(_reading(each, measure, scope, of_room=of_room)) for each in found[:4]), found[:4])


def extreme(question: Question, scope: Scope) -> Reply | Doubt:
    """Say which room is the coldest, or the most humid."""
    measure, lexicon = question.measure or "", scope.lexicon
    places = readings(question.target, lexicon)[0].places if question.target else ()
    outdoors = {area for words in OUTSIDE for place in lexicon.places.get(words, ()) for area in place.area_ids}
    values: dict[str, float] = {}
    for each in (*scope.all_of("sensor"), *scope.all_of("climate")):
        thing, state = lexicon.things[each], scope.state(each)
        within = any(thing.area_id in place.area_ids for place in places) if places else thing.area_id not in outdoors
        is_gauge = thing.domain == "climate" or (thing.device_class == measure and _is_of_a_room(thing, scope))
        if thing.area_id and within and is_gauge:
            with suppress(TypeError, ValueError):
                values[each] = float(state.attributes.get(f"current_{measure}", state.state))
    if not values:
        return Doubt(Target(text=f"a {measure} sensor in a room"), Missing())
    found = (min if question.text == "least" else max)(values, key=values.__getitem__)
    room = place_name(lexicon.area_name(lexicon.things[found]) or "")
    return Reply(sentence(f"{room}, at {values[found]:g}{' degrees' if measure == 'temperature' else '%'}"), (found,))


def _is_of_a_room(thing: Thing, scope: Scope, said: Set[str] = frozenset()) -> bool:
    """Tell a room's thermometer from the fridge's, unless the fridge was spoken of."""
    return not thing.secondary and not (_APPLIANCES - said) & scope.lexicon.known[thing.id].words


def _sources(measure: str, target: Target, scope: Scope) -> tuple[str, ...] | Doubt:
    """Find the sensors, or the devices with such an attribute, that measure this of the target."""
    lexicon = scope.lexicon

    def is_sensor(thing: Thing) -> bool:
        if thing.device_class:
            return thing.domain.endswith("sensor") and thing.device_class in _CLASSES.get(measure, {measure})
        words = {"remaining", "left"} if measure == "duration" else {measure}
        return thing.domain == "sensor" and bool(words & lexicon.known[thing.id].words)

    def has_attribute(thing: Thing) -> bool:
        return thing.domain in _ATTRIBUTES.get(measure, ()) and thing.domain != "weather"

    def is_numeric(thing: Thing) -> bool:
        return is_sensor(thing) and thing.domain == "sensor"

    if target.words + target.place in OUTSIDE:
        return _outdoors(is_numeric, scope)
    if target.pronoun and not isinstance(own := scope.find(target, has_attribute, is_sensor), Doubt):
        return own
    if not target.is_named or is_place(target, lexicon):
        return _of_a_room(measure, replace(target, pronoun=False), is_numeric, has_attribute, scope)
    tests = [is_numeric, is_sensor, has_attribute] if measure == "battery" else [has_attribute, is_numeric, is_sensor]
    found = scope.find(target, *tests)
    is_missing = isinstance(found, Doubt) and isinstance(found.resolution, Missing)
    return _belonging_to(target, is_sensor, scope) if is_missing else found


def _outdoors(is_sensor: Fits, scope: Scope) -> tuple[str, ...] | Doubt:
    for words in sorted(OUTSIDE):
        if not isinstance(found := scope.find(Target(words, text="outside"), is_sensor), Doubt):
            return found[:1]
    return tuple(scope.all_of("weather")[:1]) or found


def _belonging_to(target: Target, is_sensor: Fits, scope: Scope) -> tuple[str, ...] | Doubt:
    """Find "the front door's battery": a sensor of the lock's device, or one whose name merely starts the same."""
    things = scope.lexicon.things
    named = scope.find(target, lambda _: True)
    devices = set() if isinstance(named, Doubt) else {things[each].device_id for each in named} - {None}
    sensors = tuple(
        each
        for each in scope.all_of("sensor")
        if is_sensor(things[each])
        and (
            things[each].device_id in devices or scope.lexicon.known[each].words.issuperset(target.words + target.place)
        )
    )
    return sensors or named


def _of_a_room(
    measure: str, target: Target, is_sensor: Fits, has_attribute: Fits, scope: Scope
) -> tuple[str, ...] | Doubt:
    lexicon = scope.lexicon

    def of_the_air(thing: Thing) -> bool:
        return is_sensor(thing) and _is_of_a_room(thing, scope, {*target.words, *target.place})

    def reports(thing: Thing) -> bool:
        return has_attribute(thing) and _attribute(scope.state(thing.id), measure) is not None

    tests = [has_attribute, of_the_air] if measure not in {"temperature", "humidity"} else [of_the_air, has_attribute]
    if target.words or target.place:
        is_room = readings(target, lexicon)[0].places[0].is_room
        return scope.find(target, *(tests if is_room else (reports, of_the_air, has_attribute)), is_sensor)
    if (
        scope.view.area_id
        and not target.everywhere
        and not isinstance(here := scope.find(Target(here=True), *tests), Doubt)
    ):
        return here
    # With no room to go by, the thermostat speaks for the house.
    return scope.find(Target(text=measure), reports, of_the_air, has_attribute)


def _reading(entity_id: str, measure: str, scope: Scope, *, of_room: bool) -> str:
    state, lexicon = scope.state(entity_id), scope.lexicon
    thing = lexicon.things[entity_id]
    subject = f"{name_of(entity_id, lexicon)} {is_or_are([entity_id], lexicon)}"
    value = _attribute(state, measure)
    if (
        value is None
        and not state.domain.endswith("sensor")
        and measure not in {"setpoint", "mode"}
        and state.domain not in _ATTRIBUTES.get(measure, ())
    ):
        return f"I have no such reading, but {subject} {details(state)}"
    if state.state in {STATE_UNAVAILABLE, STATE_UNKNOWN} or (value is None and state.domain != "sensor"):
        return f"{subject} {details(state)}"
    if state.attributes.get("device_class") == "timestamp" and (moment := dt_util.parse_datetime(state.state)):
        return f"{subject} {moment_words(moment)}"
    value = value or condition(state)
    area = "outside" if state.domain == "weather" else lexicon.area_name(thing)
    if (
        measure in {"temperature", "humidity"}
        and area
        and ((of_room and state.domain == "sensor") or _is_of_the_air(thing, scope))
    ):
        return f"it's {value} {where(area)}" if measure == "temperature" else f"the humidity {where(area)} is {value}"
    return f"{subject} {value}"


def _is_of_the_air(thing: Thing, scope: Scope) -> bool:
    """Say whether a sensor's name adds nothing to its room's."""
    room = (scope.lexicon.area_name(thing) or "").casefold()
    rest = set(thing.name.casefold().replace(room, "").split())
    return thing.domain == "weather" or rest <= {"temperature", "humidity", "sensor", "thermostat"}


def _attribute(state: State, measure: str) -> str | None:
    offered = state.attributes
    if measure == "colour" and offered.get("color_temp_kelvin") is None and (colour := offered.get("hs_color")):
        return "white" if colour[1] < 15 else next(name for limit, name in _COLOURS if colour[0] < limit)
    if measure == "setpoint" and offered.get("temperature") is None and offered.get("target_temp_low") is not None:
        return f"set to between {offered['target_temp_low']:g} and {offered['target_temp_high']:g} degrees"
    name, scale, words = _ATTRIBUTES.get(measure, {}).get(state.domain, ("", 1, ""))
    if (value := offered.get(name)) is None or (state.state == "off" and measure in {"speed", "mode"}):
        return None
    return words.format(
        f"{round(value * scale, 1 if scale == 1 else None):g}" if isinstance(value, int | float) else value
    )


def details(state: State) -> str:
    """Complete "the thing is ..." with its state and its main setting."""
    words, offered = condition(state), state.attributes
    if state.state in {STATE_UNAVAILABLE, "closed"} or (state.state == "off" and state.domain != "climate"):
        return words
    if (
        state.domain == "media_player"
        and (title := offered.get("media_title"))
        and state.state in {"playing", "paused"}
    ):
        artist = f" by {offered['media_artist']}" if offered.get("media_artist") else ""
        return f"{'playing' if state.state == 'playing' else 'paused on'} {title}{artist}"
    if state.domain == "climate":
        now, wanted = _attribute(state, "temperature"), _attribute(state, "setpoint")
        target = f"{wanted} in {state.state.replace('_', ' ')} mode" if wanted and state.state != "off" else words
        return f"{target}, and reads {now}" if now else target
    if state.domain in {"cover", "valve"} and offered.get("current_position") not in {None, 100}:
        return _attribute(state, "position") or words
    extra = _attribute(state, "brightness") or _attribute(state, "speed")
    return f"{words}, {extra}" if extra else words
