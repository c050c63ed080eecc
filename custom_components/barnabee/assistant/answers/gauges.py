"""Find the sensors and devices that measure something of a thing, a room or the house."""

from dataclasses import dataclass, replace

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, STATE_UNAVAILABLE, STATE_UNKNOWN, UnitOfTemperature

from ...language.commands.asking import OUTSIDE
from ...language.commands.targets import is_place
from ...language.meaning import Target
from ...language.names.matching import readings
from ...language.names.resolve import Missing
from ...language.names.things import Thing
from ...language.targeting.aim import Doubt
from .attributes import attribute, domains_with, has_measure
from .scope import Scope

OF_THE_AIR = {"temperature", "humidity"}
_CLASSES = {
    "duration": {"duration", "timestamp"},
    "brightness": {"illuminance"},
    "speed": {"speed", "wind_speed"},
    "pressure": {"pressure", "atmospheric_pressure"},
    "range": {"distance"},
}
_OUTDOOR_WORDS = {word for (word,) in OUTSIDE} | {"exterior"}
_HOTTEST_AIR: dict[str, float] = {UnitOfTemperature.CELSIUS: 60, UnitOfTemperature.FAHRENHEIT: 140}
_INDOOR_WORDS = {"indoor", "inside", "interior"}


@dataclass(frozen=True, slots=True)
class Gauges:
    """The gauges of one measure, as one asker sees them."""

    measure: str
    scope: Scope

    def find(self, target: Target) -> tuple[str, ...] | Doubt:
        """Return what measures this of a target. For a thing with no such reading, return the thing."""
        scope = self.scope
        if target.words + target.place in OUTSIDE:
            return self._outdoors()
        if self.measure == "temperature" and target.words == ("water",) and scope.all_of("water_heater"):
            target = replace(target, words=("hot", "water"))
        if target.pronoun and not isinstance(own := scope.find(target, self.may_report, self.is_sensor), Doubt):
            return own
        if not target.is_named or is_place(target, scope.lexicon):
            return self._of_a_place(replace(target, pronoun=False))
        if self.measure == "battery":
            found = scope.find(target, self._is_numeric, self.is_sensor, self._reports)
        else:
            found = scope.find(target, self.may_report, self._is_numeric, self.is_sensor)
        is_missing = isinstance(found, Doubt) and isinstance(found.resolution, Missing)
        return self._belonging_to(target) if is_missing else found

    def all(self) -> set[str]:
        """Return everything that may have the measure."""
        lexicon = self.scope.lexicon
        sensors = self.scope.of_class("sensor", *self._classes)
        others = (lexicon.by_domain[domain] for domain in domains_with(self.measure))
        return sensors.union(*others, *(lexicon.by_word[word] for word in self._words))

    def is_sensor(self, thing: Thing) -> bool:
        """Say whether a thing is a sensor of the measure, by its class or else by its name."""
        if thing.device_class:
            return thing.domain.endswith("sensor") and thing.device_class in self._classes
        return thing.domain == "sensor" and not self._words.isdisjoint(self.scope.lexicon.known[thing.id].words)

    def is_indoors(self, thing: Thing) -> bool:
        """Say whether a thing is a sensor of its room's air. An air conditioner has one for outdoors too."""
        lexicon = self.scope.lexicon
        if not self._is_numeric(thing) or thing.secondary or lexicon.known[thing.id].words & _OUTDOOR_WORDS:
            return False
        is_forecast = any(each.startswith("weather.") for each in lexicon.by_device[thing.device_id or ""])
        return not (is_forecast or self._is_too_hot_for_air(thing))

    def may_report(self, thing: Thing) -> bool:
        """Say whether a device is of a sort that has the measure as an attribute."""
        return has_measure(thing.domain, self.measure) and thing.domain != "weather"

    @property
    def _classes(self) -> set[str]:
        return _CLASSES.get(self.measure, {self.measure})

    @property
    def _words(self) -> set[str]:
        return {"remaining", "left"} if self.measure == "duration" else {self.measure}

    def _is_numeric(self, thing: Thing) -> bool:
        return thing.domain == "sensor" and self.is_sensor(thing)

    def _reports(self, thing: Thing) -> bool:
        return self.may_report(thing) and attribute(self.scope.state(thing.id), self.measure) is not None

    def _works(self, thing: Thing) -> bool:
        return self.scope.state(thing.id).state not in {STATE_UNAVAILABLE, STATE_UNKNOWN}

    def _outdoors(self) -> tuple[str, ...] | Doubt:
        scope = self.scope
        sensors = [
            each
            for words in sorted(OUTSIDE)
            if not isinstance(found := scope.find(Target(words, every=True), self._is_numeric), Doubt)
            for each in found
            if _INDOOR_WORDS.isdisjoint(scope.lexicon.known[each].words)
        ]
        working = [each for each in sensors if self._works(scope.lexicon.things[each])]
        # The shed's thermometer is outdoors too, but less so than one that says that it is.
        working.sort(key=lambda each: _OUTDOOR_WORDS.isdisjoint(scope.lexicon.known[each].words))
        best = working or scope.all_of("weather") or sensors
        return tuple(best[:1]) or Doubt(Target(text=f"{self.measure} outside"), Missing())

    def _belonging_to(self, target: Target) -> tuple[str, ...] | Doubt:
        """Find "the front door's battery": a sensor of the lock's device, or one whose name merely starts the same."""
        scope, lexicon, words = self.scope, self.scope.lexicon, target.words + target.place
        named = scope.find(target, lambda _: True)
        devices = () if isinstance(named, Doubt) else filter(None, (lexicon.things[each].device_id for each in named))
        rarest = min((lexicon.by_word[word] for word in words), key=len)
        near = {each for each in rarest if lexicon.known[each].words.issuperset(words)}
        near = near.union(*(lexicon.by_device[each] for each in devices))
        sensors = tuple(
            sorted(each for each in near if self._is_numeric(lexicon.things[each]) and scope.may_read(each))
        )
        return sensors or named

    def _of_a_place(self, target: Target) -> tuple[str, ...] | Doubt:
        scope = self.scope
        if target.is_named:
            if readings(target, scope.lexicon)[0].places[0].is_room:
                return self._of_a_room(target)
            return scope.find(target, self._is_thermostat, self._is_live_indoors, self._is_of_the_room, self.is_sensor)
        is_here = scope.view.area_id and not target.everywhere
        if is_here and not isinstance(here := self._of_a_room(Target(here=True, this_floor=target.this_floor)), Doubt):
            return here
        # With no room to go by, the thermostat speaks for the house.
        tests = (self._is_central, self._is_thermostat, self._is_live_indoors, self.is_indoors, self._is_of_the_room)
        return scope.find(Target(text=self.measure), *tests, among=self.all())

    def _of_a_room(self, target: Target) -> tuple[str, ...] | Doubt:
        scope = self.scope
        if self.measure not in OF_THE_AIR:
            return scope.find(target, self._is_of_the_room, self.is_indoors, self.is_sensor)
        tests = (self._is_chosen, self._is_live_indoors, self._is_thermostat, self.is_indoors, self._is_of_the_room)
        is_outdoors = any(
            not place.area_ids.isdisjoint(outdoor_areas(scope)) for place in readings(target, scope.lexicon)[0].places
        )
        found = scope.find(target, *tests, *([self.is_sensor] if is_outdoors else []))
        return found if isinstance(found, Doubt) else self._best_of_each_room(found)

    def _is_of_the_room(self, thing: Thing) -> bool:
        return self.may_report(thing) and (thing.domain != "water_heater" or self.measure == "mode")

    def _is_thermostat(self, thing: Thing) -> bool:
        return self._is_of_the_room(thing) and self._reports(thing)

    def _is_central(self, thing: Thing) -> bool:
        return "central" in self.scope.lexicon.known[thing.id].kinds and self._reports(thing)

    def _is_too_hot_for_air(self, thing: Thing) -> bool:
        """Spot an oven's or a processor's thermometer that nothing in the registries gives away."""
        state = self.scope.state(thing.id)
        hottest = _HOTTEST_AIR.get(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT, ""))
        try:
            return hottest is not None and float(state.state) > hottest and "sauna" not in (thing.area_id or "")
        except ValueError:
            return False

    def _is_live_indoors(self, thing: Thing) -> bool:
        return self.is_indoors(thing) and self._works(thing)

    def _is_chosen(self, thing: Thing) -> bool:
        area = self.scope.lexicon.areas.get(thing.area_id or "")
        return bool(area and thing.id in area.gauges) and self.is_sensor(thing) and self._works(thing)

    def _best_of_each_room(self, ids: tuple[str, ...]) -> tuple[str, ...]:
        """Prefer a thermometer that is nothing else. One in a motion sensor or a radiator valve reads warm."""
        lexicon = self.scope.lexicon

        def is_built_in(thing: Thing) -> bool:
            siblings = (lexicon.things[each] for each in lexicon.by_device[thing.device_id or ""])
            return any(each.domain != "sensor" and not each.secondary for each in siblings)

        things = [lexicon.things[each] for each in ids]
        served = {thing.area_id for thing in things if not is_built_in(thing)}
        return tuple(thing.id for thing in things if not (is_built_in(thing) and thing.area_id in served))


def outdoor_areas(scope: Scope) -> set[str]:
    """Return the ids of the areas that are outside."""
    return {area for words in OUTSIDE for place in scope.lexicon.places.get(words, ()) for area in place.area_ids}
