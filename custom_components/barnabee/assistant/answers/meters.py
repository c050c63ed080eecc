"""Find the meters of the whole house: those of the energy dashboard, or else by their names."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, UnitOfPower
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module
from homeassistant.util.unit_conversion import EnergyConverter, PowerConverter

from ...language.names.apart import APPLIANCES
from ...language.names.kinds import KIND_OF_PHRASE
from ...language.names.things import Thing
from ...language.text.datafiles import read_data
from ...language.text.tokens import stems
from .scope import Scope

type Sources = Sequence[Mapping[str, Any]]

_WORDS = {key: set(stems(text)) for key, text in read_data("energy").items()}
_LOADS = APPLIANCES.difference(zip(_WORDS["meters"]))


async def async_preferences(hass: HomeAssistant) -> Mapping[str, Any]:
    """Return the energy dashboard's preferences, which are empty if it isn't set up."""
    data = await async_import_module(hass, "homeassistant.components.energy.data")
    return (await data.async_get_manager(hass)).data or {}


def meter_by_name(
    flow: str, device_class: str, scope: Scope, sources: Sources = (), *, daily: bool = True
) -> list[str]:
    """Return the one sensor that is plainly for a flow: by its name, or by being on the dashboard's meter.

    A `daily` sensor of energy is one whose state is the day's total. Otherwise it is one that has statistics.
    """
    if flow not in {"house", "grid", "solar", "export"}:
        return []
    things, kinds = scope.home.things, {each["type"] for each in sources}
    meter_kind = "grid" if flow == "house" and kinds == {"grid"} else flow
    meters = (things.get(each.get("stat_energy_from") or "") for each in sources if each["type"] == meter_kind)
    devices = {meter.device_id for meter in meters if meter and meter.device_id}
    scores = {
        each: score
        for each in scope.of_class("sensor", device_class)
        if scope.may_read(each) and (device_class != "energy" or _counts(each, scope, daily=daily))
        if (score := _score(things[each], flow, devices, scope))
    }
    highest = max(scores.values(), default=0)
    best = [each for each, score in scores.items() if score == highest]
    return best if len(best) == 1 else []


def export_beside(entity_id: str, scope: Scope) -> list[str]:
    """Return the sensor of exported power, for a meter whose other sensor has only what is imported."""

    def names(thing_id: str, direction: str) -> set[frozenset[str]]:
        literal = map(frozenset, scope.lexicon.known[thing_id].literal)
        return {name - _WORDS[direction] for name in literal if name & _WORDS[direction]}

    sensors = sorted(filter(scope.may_read, scope.of_class("sensor", "power")))
    return [each for each in sensors if names(each, "outward") & names(entity_id, "inward")][:1]


def only_imports(entity_id: str, scope: Scope) -> bool:
    """Say whether a meter's name shows that it stays at zero while power goes to the grid."""
    return not _WORDS["inward"].isdisjoint(scope.lexicon.known[entity_id].words)


def _counts(entity_id: str, scope: Scope, *, daily: bool) -> bool:
    if daily:
        return any(_WORDS["today"].intersection(name) for name in scope.lexicon.known[entity_id].literal)
    return "state_class" in scope.state(entity_id).attributes


def _score(thing: Thing, flow: str, meters: set[str], scope: Scope) -> int:
    words = {word for name in scope.lexicon.known[thing.id].literal for word in name}
    has = {key for key, wanted in _WORDS.items() if words & wanted}
    if thing.apart or "partial" in has:
        return 0
    if flow == "export" or "outward" in has:
        return int(flow == "export" and "outward" in has and "inward" not in has)
    on_meter = thing.device_id in meters
    if flow == "grid":
        return 2 * ("grid" in has) + on_meter
    if "grid" in has and not on_meter:
        return 0
    is_use = bool(words & _WORDS["use"] - {"total"}) or "house" in has
    if flow == "solar":
        return 0 if is_use else 2 * ("solar" in has) + on_meter
    if "solar" in has and not is_use:
        return 0
    if "house" in has or on_meter:
        return 2 + is_use
    return int("use" in has and not _is_of_one_load(thing, words, scope))


def _is_of_one_load(thing: Thing, words: set[str], scope: Scope) -> bool:
    """Say whether a sensor is a plug's, or has a room, a kind of device or an appliance in its name."""
    lexicon = scope.lexicon
    is_switched = any(each.startswith(("switch.", "light.")) for each in lexicon.by_device[thing.device_id or ""])
    return is_switched or any((word,) in nouns for word in words for nouns in (lexicon.places, KIND_OF_PHRASE, _LOADS))


def total_of(states: Sequence[State], unit: str) -> float | None:
    """Add up some sensors of power or energy in one unit. None means that one isn't reporting."""
    convert = PowerConverter.convert if unit == UnitOfPower.WATT else EnergyConverter.convert
    try:
        return sum(convert(float(each.state), each.attributes.get(ATTR_UNIT_OF_MEASUREMENT), unit) for each in states)
    except HomeAssistantError, ValueError:
        return None
