"""Write one action on one entity as a call that holds good whatever the entity's state is when it runs."""

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State

from ...actions.calls import Refused
from ...actions.settings import service_call
from ...language.meaning import Action, Setting, Unit, Verb
from ...language.rules import form
from ...language.rules.form import OFFLINE, Do, Reading
from .conditions import span
from .templates import NOW, Config, inert, quoted, rendered, value_of

# For a value that is worked out at the time: the action, its field, the attribute that shows it, and the scale of both.
_NUMBERS = {
    Setting.TEMPERATURE: ("set_temperature", "temperature", "temperature", 1),
    Setting.HUMIDITY: ("set_humidity", "humidity", "humidity", 1),
    Setting.VOLUME: ("volume_set", "volume_level", "volume_level", 0.01),
    Setting.SPEED: ("set_percentage", "percentage", "percentage", 1),
    Setting.POSITION: ("set_cover_position", "position", "current_position", 1),
    Setting.BRIGHTNESS: ("turn_on", "brightness_pct", "brightness", 1),
    Setting.VALUE: ("set_value", "value", None, 1),
}
_TIMER = {Verb.TURN_OFF: "cancel", Verb.STOP: "cancel", Verb.PAUSE: "pause"}
_HOTTEST_CELSIUS = 80  # No thermostat goes higher, and none in Fahrenheit stops lower.
_TRANSITION = 32  # Of `LightEntityFeature`, whose package is slow to import.


def write_call(step: Do, state: State) -> Config:
    """Return the action's name and data. Raise ValueError if the entity can't do it."""
    if step.value_of:
        return _copy(step.action, step.value_of, state)
    call = _helper(step.action, state) or _call(step.action, state)
    return call | {"data": call.get("data", {}) | {"transition": round(step.fade)}} if step.fade else call


def has_value(reading: Reading) -> str:
    """Return an expression that is true if there is something to copy."""
    return f"{_read(reading)} not in {quoted(OFFLINE)} + [none]"


def fades_itself(state: State) -> bool:
    """Tell whether an entity takes a transition."""
    return state.domain == "light" and bool(state.attributes.get("supported_features", 0) & _TRANSITION)


def favourite(action: Action, state: State) -> str | None:
    """Return the player's source that has the title to be played, if it has one."""
    sources: list[str] = state.attributes.get("source_list") or []
    return next((each for each in sources if each.casefold() == str(action.value).casefold()), None)


def _call(action: Action, state: State) -> Config:
    if action.verb is Verb.TOGGLE and state.domain != "group":
        return {"action": f"{state.domain}.toggle"}
    if action.verb is Verb.ADD_ITEM:
        return {"action": "todo.add_item", "data": {"item": inert(str(action.value))}}
    if action.verb in (Verb.RAISE, Verb.LOWER, Verb.SCALE):
        return _relative(action, state)
    if action.verb is Verb.PLAY and (source := favourite(action, state)):
        return {"action": "media_player.select_source", "data": {"source": inert(source)}}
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


def _helper(action: Action, state: State) -> Config | None:
    """Write what only Home Assistant's own helpers do."""
    verb, value = action.verb, action.value
    if state.domain == "timer":
        duration = {"data": {"duration": span(value)}} if isinstance(value, int | float) else {}
        return {"action": f"timer.{_TIMER[verb]}"} if verb in _TIMER else {"action": "timer.start", **duration}
    if state.domain == "input_datetime" and verb is Verb.SET:
        data = {"timestamp": rendered(NOW)} if value == form.NOW else {"time": inert(str(value))}
        return {"action": "input_datetime.set_datetime", "data": data}
    if state.domain == "counter" and verb is Verb.SET:
        return {"action": "counter.set_value", "data": {"value": _plain(value)}}
    if state.domain == "counter" and verb in (Verb.RAISE, Verb.LOWER) and value in (None, state.attributes.get("step")):
        return {"action": "counter.increment" if verb is Verb.RAISE else "counter.decrement"}
    return None


def _plain(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return list(value) if isinstance(value, tuple) else inert(str(value)) if isinstance(value, str) else value


def _read(reading: Reading) -> str:
    return value_of(quoted(reading.entity), reading.attribute)


def _relative(action: Action, state: State) -> Config:
    amount = action.value
    if action.verb is Verb.SCALE or action.unit is Unit.STEP or not isinstance(amount, int | float):
        raise ValueError(f"the change to {state.name} needs an amount")
    amount = abs(amount) if action.verb is Verb.RAISE else -abs(amount)
    if action.setting is Setting.BRIGHTNESS:
        return {"action": "light.turn_on", "data": {"brightness_step_pct": round(amount)}}
    if action.setting not in _NUMBERS or state.domain == "valve":
        raise ValueError(f"{state.name} can only be set to a value, not changed by one")
    *_, attribute, scale = _NUMBERS[action.setting]
    return _set_number(
        action.setting, f"{value_of(quoted(state.entity_id), attribute)} | float + {amount * scale:g}", state
    )


def _copy(action: Action, source: Reading, state: State) -> Config:
    value = _read(source)
    if state.domain == "input_datetime":
        field = "datetime" if state.attributes.get("has_date") else "time"
        return {"action": "input_datetime.set_datetime", "data": {field: rendered(value)}}
    if state.domain in ("input_select", "select"):
        return {"action": f"{state.domain}.select_option", "data": {"option": rendered(value)}}
    if action.setting not in _NUMBERS or state.domain == "valve":
        raise ValueError(f"{state.name} can't be set from another value")
    scale = _NUMBERS[action.setting][-1]
    return _set_number(action.setting, f"{value} | float" + (f" * {scale:g}" if scale != 1 else ""), state)


def _set_number(setting: Setting, number: str, state: State) -> Config:
    """Set a number that is given as an expression, within the entity's range."""
    service, key, _, scale = _NUMBERS[setting]
    offered = state.attributes
    low: float | None = 0
    high: float | None = 100 * scale
    if setting is Setting.TEMPERATURE:
        low, high = offered.get("min_temp", 0), offered.get("max_temp", 100)
    elif setting is Setting.VALUE:
        low, high = offered.get("min", offered.get("minimum")), offered.get("max", offered.get("maximum"))
    if low is not None and high is not None:
        number = f"[{low:g}, {number}, {high:g}] | median"
    return {"action": f"{state.domain}.{service}", "data": {key: rendered(number)}}
