"""Answer "how warm?", "how bright?", "how much battery?" and "how long is left?"."""

from contextlib import suppress

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.util import dt as dt_util

from ...language.commands.targets import is_place
from ...language.meaning import Question, Target
from ...language.names.matching import readings
from ...language.names.resolve import Missing
from ...language.names.things import Thing
from ...language.targeting.aim import Doubt
from ...ports import Reply
from ..phrasing import is_or_are, moment_words, name_of, names_of, place_name, sentence, where
from .attributes import attribute, details, has_measure
from .conditions import condition
from .gauges import OF_THE_AIR, Gauges, outdoor_areas
from .hidden import NO_MODE
from .scope import Scope

_MOST_TOLD = 4
# A device's own state answers these: a select's option, or a switch's "off".
_IN_THE_STATE = {"setpoint", "mode"}
_NOUNS = {"duration": "time remaining", "carbon_dioxide": "CO2", "aqi": "air quality", "illuminance": "light level"}


def answer(question: Question, scope: Scope) -> Reply | Doubt:
    """Read out a measure of a thing or a room."""
    measure, target = question.measure or "", question.target or Target()
    gauges, lexicon = Gauges(measure, scope), scope.lexicon
    if measure == "mode" and not (target.is_named or target.here or (target.pronoun and scope.view.subject)):
        found = _modes_of_the_house(scope)
        if isinstance(found, Doubt) and isinstance(found.resolution, Missing):
            return NO_MODE
    else:
        found = gauges.find(target)
    if isinstance(found, Doubt):
        is_of_a_place = isinstance(found.resolution, Missing) and found.resolution.place and is_place(target, lexicon)
        return _no_reading(measure, where(readings(target, lexicon)[0].places[0].name)) if is_of_a_place else found
    told = [each for each in found if _bears_on(lexicon.things[each], gauges)][:_MOST_TOLD]
    if measure == "mode" and not any(_has_modes(each, target, scope) for each in found):
        return NO_MODE
    if not told:
        return _no_reading(measure, f"for {names_of(found, lexicon, most=2)}")
    of_room = len(told) == 1 and (target.here or is_place(target, lexicon))
    return Reply(" ".join(sentence(_reading(each, measure, scope, of_room=of_room)) for each in told), tuple(told))


def _no_reading(measure: str, of_what: str) -> Reply:
    return Reply(f"I can't see any {_NOUNS.get(measure, measure)} reading {of_what}.", failed=True)


def _bears_on(thing: Thing, gauges: Gauges) -> bool:
    if gauges.measure == "battery":
        return gauges.is_sensor(thing) or attribute(gauges.scope.state(thing.id), "battery") is not None
    # "Is the washer done?" is answered by its being off, or by its status.
    is_status = gauges.measure in {*_IN_THE_STATE, "duration"} and thing.device_class not in {"door", *OF_THE_AIR}
    return is_status or gauges.is_sensor(thing) or has_measure(thing.domain, gauges.measure)


def _has_modes(entity_id: str, target: Target, scope: Scope) -> bool:
    """Spot that "guest mode" is not the state of a switch that is only called Guest WiFi."""
    known = scope.lexicon.known[entity_id]
    is_plain = known.thing.domain in {"switch", "input_boolean", "binary_sensor"} and "mode" not in known.words
    return not (is_plain and target.bare and target.words not in known.literal)


def _modes_of_the_house(scope: Scope) -> tuple[str, ...] | Doubt:
    def is_of_the_house(thing: Thing) -> bool:
        words = scope.lexicon.known[thing.id].words
        return "mode" in words and (len(words) == 1 or not words.isdisjoint(("house", "home")))

    selects = scope.lexicon.by_domain["input_select"] | scope.lexicon.by_domain["select"]
    return scope.find(Target(text="house's mode", every=True), is_of_the_house, among=selects)


def extreme(question: Question, scope: Scope) -> Reply | Doubt:
    """Say which room is the coldest, or which battery the lowest."""
    measure, lexicon = question.measure or "", scope.lexicon
    gauges, outdoors = Gauges(measure, scope), outdoor_areas(scope)
    places = readings(question.target, lexicon)[0].places if question.target else ()

    def counts(thing: Thing) -> bool:
        if thing.apart or not scope.may_read(thing.id):
            return False
        if places and not any(thing.area_id in place.area_ids for place in places):
            return False
        if measure not in OF_THE_AIR:
            return thing.domain == "sensor" and thing.device_class == measure
        is_in_a_room = bool(thing.area_id) and (bool(places) or thing.area_id not in outdoors)
        return is_in_a_room and (thing.domain == "climate" or gauges.is_indoors(thing))

    values: dict[str, float] = {}
    for each in sorted(each for each in gauges.all() if counts(lexicon.things[each])):
        state = scope.state(each)
        with suppress(TypeError, ValueError):
            values[each] = float(state.attributes.get(f"current_{measure}", state.state))
    if not values:
        return _no_reading(measure, "to compare")
    found = (min if question.text == "least" else max)(values, key=values.__getitem__)
    which = (
        place_name(lexicon.area_name(lexicon.things[found]) or "") if measure in OF_THE_AIR else name_of(found, lexicon)
    )
    return Reply(sentence(f"{which}, at {values[found]:g}{' degrees' if measure == 'temperature' else '%'}"), (found,))


def _reading(entity_id: str, measure: str, scope: Scope, *, of_room: bool) -> str:
    state, lexicon = scope.state(entity_id), scope.lexicon
    thing = lexicon.things[entity_id]
    subject = f"{name_of(entity_id, lexicon)} {is_or_are([entity_id], lexicon)}"
    value = attribute(state, measure)
    if measure == "duration" and state.domain not in {"sensor", "timer"}:
        return f"I have no such reading, but {subject} {details(state)}"
    if state.state in {STATE_UNAVAILABLE, STATE_UNKNOWN} or (value is None and state.domain != "sensor"):
        return f"{subject} {details(state)}"
    if state.attributes.get("device_class") == "timestamp" and (moment := dt_util.parse_datetime(state.state)):
        return f"{subject} {moment_words(moment)}"
    value = value or condition(state)
    area = "outside" if state.domain == "weather" else lexicon.area_name(thing)
    speaks_for_room = not thing.apart and ((of_room and state.domain == "sensor") or _is_named_for_room(thing, scope))
    if measure in OF_THE_AIR and area and speaks_for_room:
        return f"it's {value} {where(area)}" if measure == "temperature" else f"the humidity {where(area)} is {value}"
    return f"{subject} {value}"


def _is_named_for_room(thing: Thing, scope: Scope) -> bool:
    """Say whether a sensor's name adds nothing to its room's."""
    room = (scope.lexicon.area_name(thing) or "").casefold()
    rest = set(thing.name.casefold().replace(room, "").split())
    return thing.domain == "weather" or rest <= {"temperature", "humidity", "sensor", "thermostat"}
