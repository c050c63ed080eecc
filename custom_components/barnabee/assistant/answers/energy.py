"""Answer what the house uses, makes and takes from the grid, as the energy dashboard knows it."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, UnitOfEnergy, UnitOfPower
from homeassistant.core import State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module
from homeassistant.util.unit_conversion import EnergyConverter, PowerConverter

from ...language.meaning import Question
from ...language.names.apart import APPLIANCES
from ...language.names.kinds import KIND_OF_PHRASE
from ...language.names.things import Thing
from ...language.text.datafiles import read_data
from ...language.text.tokens import stems
from ...ports import Reply
from ..phrasing import WHERE_TO_EXPOSE
from .scope import Scope

type _Sources = Sequence[Mapping[str, Any]]

MEASURES = {"power", "energy", "solar", "grid"}
_WORDS = {key: set(stems(text)) for key, text in read_data("energy").items()}
_LOADS = APPLIANCES.difference(zip(_WORDS["meters"]))


async def async_answer(question: Question, scope: Scope) -> Reply:
    """Say the power just now, or with a period, the energy so far today."""
    flow = question.measure if question.measure in {"solar", "grid"} else "house"
    if question.period or question.text == "today":
        return _today(flow, scope)
    sources = await _async_sources(scope)
    ids = _rates(flow, sources) or _by_name(flow, "power", scope, sources)
    if not ids or not all(each in scope.lexicon.things and scope.may_read(each) for each in ids):
        return _unseen({"house": "the house's power", "solar": "solar power", "grid": "the grid's power"}[flow])
    if (watts := _total([scope.state(each) for each in ids], UnitOfPower.WATT)) is None:
        return Reply("I can't tell, because a power meter isn't reporting.", tuple(ids), failed=True)
    amount = f"{abs(watts) / 1000:.3g} kilowatts" if abs(watts) >= 1000 else f"{abs(watts):.0f} watts"
    if flow == "solar":
        return Reply(f"The solar panels are making {amount}.", tuple(ids))
    if watts < 0:
        return Reply(f"The house is sending {amount} to the grid.", tuple(ids))
    return Reply(f"The house is using {amount}{' from the grid' * (flow == 'grid')}.", tuple(ids))


def _today(flow: str, scope: Scope) -> Reply:
    if not (ids := _by_name(flow, "energy", scope)):
        return _unseen("today's total")
    if (total := _total([scope.state(ids[0])], UnitOfEnergy.KILO_WATT_HOUR)) is None:
        return Reply("I can't tell, because the meter isn't reporting.", tuple(ids), failed=True)
    amount = f"{round(total, 1):g} kilowatt hours"
    told = f"The solar panels have made {amount}" if flow == "solar" else f"The house has used {amount}"
    return Reply(f"{told}{' from the grid' * (flow == 'grid')} today.", tuple(ids))


def _unseen(what: str) -> Reply:
    return Reply(f"I can't see a sensor for {what}. It may need to be exposed {WHERE_TO_EXPOSE}.", failed=True)


async def _async_sources(scope: Scope) -> _Sources:
    data = await async_import_module(scope.hass, "homeassistant.components.energy.data")
    preferences = (await data.async_get_manager(scope.hass)).data or {}
    return [each for each in preferences.get("energy_sources", ()) if each["type"] in {"grid", "solar", "battery"}]


def _rates(flow: str, sources: _Sources) -> list[str]:
    """Return the dashboard's sensors whose sum is a flow. The house uses what the grid, sun and battery all give."""
    wanted = [each for each in sources if flow in {"house", each["type"]}]
    rates = [each["stat_rate"] for each in wanted if each.get("stat_rate")]
    if flow == "house" and not any(each["type"] == "grid" and each.get("stat_rate") for each in wanted):
        return []
    # A meter with two tariffs is two sources, of which only one has the power.
    is_whole = all(each.get("stat_rate") or each["type"] == "grid" for each in wanted)
    return list(dict.fromkeys(rates)) if is_whole else []


def _by_name(flow: str, device_class: str, scope: Scope, sources: _Sources = ()) -> list[str]:
    """Return the one sensor that is plainly for a flow: by its name, or by being on the dashboard's meter."""
    things, kinds = scope.home.things, {each["type"] for each in sources}
    meter_kind = "grid" if flow == "house" and kinds == {"grid"} else flow
    meters = (things.get(each.get("stat_energy_from") or "") for each in sources if each["type"] == meter_kind)
    devices = {meter.device_id for meter in meters if meter and meter.device_id}
    scores = {
        each: score
        for each in scope.of_class("sensor", device_class)
        if scope.may_read(each) and (score := _score(things[each], flow, devices, scope))
    }
    highest = max(scores.values(), default=0)
    best = [each for each, score in scores.items() if score == highest]
    return best if len(best) == 1 else []


def _score(thing: Thing, flow: str, meters: set[str], scope: Scope) -> int:
    words = {word for name in scope.lexicon.known[thing.id].literal for word in name}
    has = {key for key, wanted in _WORDS.items() if words & wanted}
    if thing.apart or "partial" in has or (thing.device_class == "energy" and "today" not in has):
        return 0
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


def _total(states: Sequence[State], unit: str) -> float | None:
    convert = PowerConverter.convert if unit == UnitOfPower.WATT else EnergyConverter.convert
    try:
        return sum(convert(float(each.state), each.attributes.get(ATTR_UNIT_OF_MEASUREMENT), unit) for each in states)
    except HomeAssistantError, ValueError:
        return None
