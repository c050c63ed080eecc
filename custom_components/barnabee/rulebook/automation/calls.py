"""Write one action on one entity as a call that holds good whatever the entity's state is when it runs."""

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State

from ...actions.calls import Refused
from ...actions.settings import service_call
from ...language.meaning import Action, Setting, Unit, Verb
from .conditions import Config
from .templates import inert, quoted

# For a change by some amount: the action, its field, the attribute that it starts from, and that attribute's scale.
_RELATIVE = {
    Setting.TEMPERATURE: ("set_temperature", "temperature", "temperature", 1),
    Setting.HUMIDITY: ("set_humidity", "humidity", "humidity", 1),
    Setting.VOLUME: ("volume_set", "volume_level", "volume_level", 0.01),
    Setting.SPEED: ("set_percentage", "percentage", "percentage", 1),
    Setting.POSITION: ("set_cover_position", "position", "current_position", 1),
}
_HOTTEST_CELSIUS = 80  # No thermostat goes higher, and none in Fahrenheit stops lower.


def write_call(action: Action, state: State) -> Config:
    """Return the action's name and data. Raise ValueError if the entity can't do it."""
    if action.verb is Verb.TOGGLE and state.domain != "group":
        return {"action": f"{state.domain}.toggle"}
    if action.verb is Verb.ADD_ITEM:
        return {"action": "todo.add_item", "data": {"item": inert(str(action.value))}}
    if action.verb in (Verb.RAISE, Verb.LOWER, Verb.SCALE):
        return _relative(action, state)
    fahrenheit = state.attributes.get("max_temp", 0) > _HOTTEST_CELSIUS
    unit = UnitOfTemperature.FAHRENHEIT if fahrenheit else UnitOfTemperature.CELSIUS
    try:
        call = service_call(action, State(state.entity_id, "on", state.attributes), unit)
    except Refused as refusal:
        raise ValueError(f"{state.name} {refusal}") from refusal
    data = {key: _plain(value) for key, value in call.data.items()}
    if "brightness" in data:
        data = {"brightness_pct": max(1, round(call.data["brightness"] / 2.55))}
    return {"action": f"{call.domain or state.domain}.{call.service}"} | ({"data": data} if data else {})


def _plain(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return list(value) if isinstance(value, tuple) else inert(str(value)) if isinstance(value, str) else value


def _relative(action: Action, state: State) -> Config:
    amount = action.value
    if action.verb is Verb.SCALE or action.unit is Unit.STEP or not isinstance(amount, int | float):
        raise ValueError(f"the change to {state.name} needs an amount")
    amount = abs(amount) if action.verb is Verb.RAISE else -abs(amount)
    if action.setting is Setting.BRIGHTNESS:
        return {"action": "light.turn_on", "data": {"brightness_step_pct": round(amount)}}
    if action.setting not in _RELATIVE or state.domain == "valve":
        raise ValueError(f"{state.name} can only be set to a value, not changed by one")
    service, key, attribute, scale = _RELATIVE[action.setting]
    low, high = 0, 100 * scale
    if action.setting is Setting.TEMPERATURE:
        low, high = state.attributes.get("min_temp", 0), state.attributes.get("max_temp", 100)
    moved = f"state_attr({quoted(state.entity_id)}, {quoted(attribute)}) | float + {amount * scale:g}"
    return {"action": f"{state.domain}.{service}", "data": {key: f"{{{{ [{low:g}, {moved}, {high:g}] | median }}}}"}}
