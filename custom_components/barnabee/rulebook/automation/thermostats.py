"""Allow for thermostats that keep one temperature in some modes, and a range in others."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State
from homeassistant.util.unit_conversion import TemperatureConverter

from ...actions.features import supported
from ...language.abilities import rows_for
from ...language.meaning import Setting
from ...language.rules.form import Keep, Range, Rule
from .templates import quoted, rendered

ENDS = {end: rows_for("climate", end)[0].field for end in (Setting.HEAT_TO, Setting.COOL_TO)}
SET_POINTS = ("temperature", *ENDS.values())
"""The attributes, of which a thermostat has only some in any one mode."""

_HOTTEST_CELSIUS = 80  # No thermostat goes higher, and none in Fahrenheit stops lower.
# In Celsius. "Never above 22" is about the heating, but "never above 28" about the cooling, and so on.
_COOLING_CEILING, _COOLING_FLOOR, _COOLING_TARGET = 26, 19, 23
_APART = {UnitOfTemperature.CELSIUS: 1.5, UnitOfTemperature.FAHRENHEIT: 3}


def unit_of(state: State) -> UnitOfTemperature:
    """Return the unit in which a thermostat is set."""
    fahrenheit = state.attributes.get("max_temp", 0) > _HOTTEST_CELSIUS
    return UnitOfTemperature.FAHRENHEIT if fahrenheit else UnitOfTemperature.CELSIUS


def can_keep_range(state: State | None) -> bool:
    """Tell whether an entity is a thermostat that has a range in some mode."""
    return state is not None and supported(state, Setting.RANGE) is not None


def with_ranges(rule: Rule, states: Mapping[str, State]) -> Rule:
    """Return a rule whose standing rules on a set temperature also watch the right end of a range."""
    more = (each for part in rule.parts if isinstance(part, Keep) for each in _for_range(part, states))
    return replace(rule, parts=(*rule.parts, *more))


def set_point_data(setting: Setting, degrees: str, state: State) -> str:
    """Return the template for the data that sets a temperature, given as an expression, in whichever mode."""
    apart = _APART[unit_of(state)]
    heat = f"{{'target_temp_low': to, 'target_temp_high': [high, to + {apart}] | max}}"
    cool = f"{{'target_temp_low': [low, to - {apart}] | min, 'target_temp_high': to}}"
    # Outside the range it is a setback. Within it, the room only gets there if the end on its side is moved.
    room = f"state_attr({quoted(state.entity_id)}, 'current_temperature') | float(low)"
    either = f"{heat} if to <= low or to < high and to >= {room} else {cool}"
    ranged = {Setting.HEAT_TO: heat, Setting.COOL_TO: cool}.get(setting, either)
    return _by_mode(state, f"{{% set to = {degrees} %}}", ranged, "to")


def moved_data(setting: Setting, amount: float, state: State) -> str:
    """Return the template for the data that moves a temperature, one end of a range, or all of it."""
    lowest, highest = state.attributes.get("min_temp", 0), state.attributes.get("max_temp", 100)

    def moved(value: str) -> str:
        return f"[{lowest:g}, {value} + {amount:g}, {highest:g}] | median"

    if setting in ENDS:
        end = "low" if setting is Setting.HEAT_TO else "high"
        return set_point_data(setting, moved(f"({end} if ranged else one)"), state)
    return _by_mode(
        state, "", f"{{'target_temp_low': {moved('low')}, 'target_temp_high': {moved('high')}}}", moved("one")
    )


def _by_mode(state: State, statements: str, ranged: str, single: str) -> str:
    entity = quoted(state.entity_id)
    read = ", ".join(f"state_attr({entity}, {quoted(attribute)})" for attribute in SET_POINTS)
    return (
        f"{{% set one, low, high = {read} %}}"
        f"{{% set ranged = low is number and (one is none or is_state({entity}, 'heat_cool')) %}}"
        + statements
        + rendered(f"({ranged}) if ranged else {{'temperature': {single}}}")
    )


def _for_range(keep: Keep, states: Mapping[str, State]) -> Iterator[Keep]:
    breach, action = keep.breach, keep.action
    entities = tuple(each for each in breach.entities if can_keep_range(states.get(each)))
    if not entities or breach.attribute != "temperature" or not isinstance(action.value, int | float):
        return
    end = action.setting
    if end not in ENDS:
        cooling = _COOLING_TARGET
        if isinstance(breach.match, Range):
            cooling = _COOLING_FLOOR if breach.match.above is None else _COOLING_CEILING
        celsius = TemperatureConverter.convert(action.value, unit_of(states[entities[0]]), UnitOfTemperature.CELSIUS)
        end = Setting.COOL_TO if celsius >= cooling else Setting.HEAT_TO
    watched = replace(breach, entities=entities, attribute=ENDS[end])
    yield replace(keep, breach=watched, action=replace(action, setting=end), afterwards=None)
