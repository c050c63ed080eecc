"""Write one action on one entity as a call that holds good whatever the entity's state is when it runs."""

from dataclasses import replace

from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

from ...actions.calls import Refused, need
from ...actions.features import flag_of
from ...actions.levels import scale_of
from ...actions.settings import service_call
from ...language.abilities import Ability
from ...language.meaning import Action, Setting, Unit, Verb
from ...language.rules import form
from ...language.rules.form import OFFLINE, Do, Reading
from .templates import NOW, Config, inert, quoted, rendered, value_of
from .thermostats import ENDS, can_keep_range, moved_data, set_point_data, unit_of

_SET_TEMPERATURE = "climate.set_temperature"


def write_call(step: Do, state: State) -> Config:
    """Return the action's name and data. Raise ValueError if the entity can't do it."""
    # What the entity happens to be doing at the approval must not get into the automation.
    lasting = {key: value for key, value in state.attributes.items() if key not in ENDS.values()}
    state = State(state.entity_id, "on", lasting)
    action = step.action
    if action.setting in ENDS and not can_keep_range(state):
        action = replace(action, setting=Setting.TEMPERATURE)
    try:
        call = write_value(action, _read(step.value_of), state) if step.value_of else _call(action, state)
    except Refused as refusal:
        raise ValueError(f"{state.name} {refusal}") from refusal
    return call | {"data": call.get("data", {}) | {"transition": round(step.fade)}} if step.fade else call


def has_value(reading: Reading) -> str:
    """Return an expression that is true if there is something to copy."""
    return f"{_read(reading)} not in {quoted(OFFLINE)} + [none]"


def has_feature(state: State, domain: str, feature: str) -> bool:
    """Tell whether an entity is of a domain and has one of its flags, such as `TRANSITION`."""
    return state.domain == domain and bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & flag_of(domain, feature))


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
    if state.domain == "input_datetime" and action.value == form.NOW:
        return {"action": "input_datetime.set_datetime", "data": {"timestamp": rendered(NOW)}}
    if _depends_on_mode(action, state):
        return {"action": _SET_TEMPERATURE, "data": set_point_data(_setting(action), _degrees(action, state), state)}
    call = service_call(action, state, unit_of(state))
    data = {key: _plain(value) for key, value in call.data.items()}
    if "brightness" in data:
        data = {"brightness_pct": max(1, round(call.data["brightness"] / 2.55))}
    return {"action": f"{call.domain or state.domain}.{call.service}"} | ({"data": data} if data else {})


def _setting(action: Action) -> Setting:
    if action.setting is None:
        raise Refused("needs to be told what to change")
    return action.setting


def _depends_on_mode(action: Action, state: State) -> bool:
    return action.setting in (Setting.TEMPERATURE, *ENDS) and can_keep_range(state)


def _degrees(action: Action, state: State) -> str:
    """Check and convert a temperature, as for a thermostat that keeps only one."""
    features = {ATTR_SUPPORTED_FEATURES: flag_of("climate", "TARGET_TEMPERATURE")}
    call = service_call(action, State(state.entity_id, "on", {**state.attributes, **features}), unit_of(state))
    return f"{call.data['temperature']:g}"


def _plain(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return list(value) if isinstance(value, tuple) else inert(str(value)) if isinstance(value, str) else value


def _read(reading: Reading) -> str:
    return value_of(quoted(reading.entity), reading.attribute)


def _relative(action: Action, state: State) -> Config:
    amount = 1 if action.value is None and state.domain == "counter" else action.value
    if action.verb is Verb.SCALE or action.unit is Unit.STEP or not isinstance(amount, int | float):
        raise ValueError(f"the change to {state.name} needs an amount")
    amount = abs(amount) if action.verb is Verb.RAISE else -abs(amount)
    if action.setting is Setting.BRIGHTNESS:
        return {"action": "light.turn_on", "data": {"brightness_step_pct": round(amount)}}
    if _depends_on_mode(action, state):
        return {"action": _SET_TEMPERATURE, "data": moved_data(_setting(action), amount, state)}
    row = need(state, _setting(action))
    if row.scale is None or action.setting is Setting.WARMTH:
        raise Refused("can only be set to a value, not changed by one")
    now = value_of(quoted(state.entity_id), row.attribute)
    return _set_number(row, f"{now} | float + {amount / row.scale.factor:g}", state)


def write_value(action: Action, value: str, state: State) -> Config:
    """Write the call that sets a value, which is given as an expression."""
    if _depends_on_mode(action, state):
        return {"action": _SET_TEMPERATURE, "data": set_point_data(_setting(action), f"{value} | float", state)}
    row = need(state, _setting(action))
    if row.scale:
        return _set_number(row, f"{value} | float" + f" / {row.scale.factor:g}" * (row.scale.factor != 1), state)
    field = "time" if state.attributes.get("has_date") is False else row.field
    return {"action": f"{state.domain}.{row.service}", "data": {field: rendered(value)}}


def _set_number(row: Ability, number: str, state: State) -> Config:
    """Set a number that is given as an expression, within the entity's range."""
    scale = scale_of(row, state)
    within = f"[{scale.low / scale.factor:g}, {number}, {scale.high / scale.factor:g}] | median"
    return {"action": f"{state.domain}.{row.service}", "data": {row.field: rendered(within)}}
