"""Turn an exact action into a service call, by the table of abilities and the entity's state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from homeassistant.core import State

from ..language.abilities import MODES, Ability, choices_of, rows_for
from ..language.meaning import Action, Setting, Verb
from .features import supported, supports


@dataclass(frozen=True, slots=True)
class Call:
    """A service call for one entity, and how to see that it worked."""

    service: str
    data: Mapping[str, Any] = field(default_factory=dict)
    states: tuple[str, ...] = ()
    """The states that mean success. With none, and nothing to be shown, it is enough that the call returns."""
    shown: Mapping[str, Any] = field(default_factory=dict)
    """What some attributes should become."""
    domain: str | None = None
    """The service's domain, where it is not the entity's."""
    also: tuple[str, ...] = ()
    """The states that will do as well, once the call has returned."""
    is_slow: bool = False
    kept: tuple[str, ...] = ()
    """The keys of the data that only repeat an attribute, because the service won't do without them."""

    def is_met(self, state: State) -> bool:
        """Say whether an entity is already as this call would leave it."""
        if not (self.states or self.shown) or (self.states and state.state not in self.states):
            return False
        return all(state.attributes.get(name) == value for name, value in self.shown.items())


class Refused(Exception):
    """The entity can't do that. The message completes a sentence that starts with its name."""


class NotNow(Refused):
    """The entity can't do that in its present state, and may well be able to later."""


def need(state: State, key: Verb | Setting) -> Ability:
    """Return how an entity does a verb or takes a setting, or raise Refused."""
    if row := supported(state, key):
        return row
    rows = rows_for(state.domain, key)
    raise Refused(rows[0].lacking if rows else "can't do that")


def call_of(row: Ability, value: Any = None) -> Call:
    """Return a row's call, with the value that its service takes and its attribute should then show."""
    data = {row.field: value} if row.field else {}
    domain = "homeassistant" if row.domain == "group" else None
    return Call(
        row.service, data, row.done, {row.attribute: value} if row.attribute else {}, domain, row.also, row.is_slow
    )


def verb_call(action: Action, state: State) -> Call:
    """Return the call for an action that is not about a setting."""
    verb, rows = action.verb, rows_for(state.domain, action.verb)
    if verb is Verb.TOGGLE:
        return verb_call(Action(_toggled(state)), state)
    if verb is Verb.ARM:
        return _arm(action, state)
    if verb in {Verb.TURN_ON, Verb.TURN_OFF} and rows_for(state.domain, Setting.TEMPERATURE):
        return _climate_power(action, state)
    if verb is Verb.CLEAN and action.value and (by_area := [row for row in rows if row.field and supports(state, row)]):
        return call_of(by_area[0], [action.value])
    if rows and rows[0].instead and not supported(state, verb):
        return verb_call(Action(rows[0].instead), state)
    row = need(state, verb)
    if row.only_while and state.state not in row.only_while:
        raise NotNow(f"is {state.state}")
    if verb in {Verb.OPEN, Verb.CLOSE}:
        return travel_call(row, state)
    if row.field and row.value is None:
        raise Refused("needs to be told where")
    return call_of(row, row.value)


def travel_call(row: Ability, state: State) -> Call:
    """Return the call that opens or closes fully. A blind that is half up is "open", and still has a way to go."""
    attribute = row.attribute or ("current_position" if row.key is Verb.OPEN else None)
    fully_open = state.attributes.get("open_tilt_position", 100) if row.attribute else 100
    end = fully_open if row.key is Verb.OPEN else 0
    shown = {attribute: end} if attribute and state.attributes.get(attribute) is not None else {}
    return Call(row.service, {}, row.done, shown)


def _toggled(state: State) -> Verb:
    if rows_for(state.domain, Verb.OPEN):
        return Verb.OPEN if state.state in {"closed", "closing"} else Verb.CLOSE
    return Verb.TURN_ON if state.state in {"off", "standby"} else Verb.TURN_OFF


def _arm(action: Action, state: State) -> Call:
    # Barnabee never handles a code. Home Assistant adds the entity's default code, if the user gave it one.
    if not action.value:
        return call_of(need(state, Verb.ARM))
    for row in rows_for(state.domain, Verb.ARM):
        if row.value == action.value and supports(state, row):
            return call_of(row)
    raise Refused(f"has no {action.value} mode")


def _climate_power(action: Action, state: State) -> Call:
    modes = tuple(choices_of(need(state, Setting.MODE), state.attributes))
    if action.verb is Verb.TURN_OFF:
        return choice_call(Setting.MODE, "off", state) if "off" in modes else call_of(need(state, Verb.TURN_OFF))
    if action.value in modes and state.state not in {"auto", "heat_cool"}:
        return choice_call(Setting.MODE, str(action.value), state)
    if (action.value and not {action.value, "auto", "heat_cool"}.intersection(modes)) or (
        action.value == "cool" and not {"cool", "heat_cool"}.intersection(modes)
    ):
        raise Refused(f"can't {action.value}")
    return replace(call_of(need(state, Verb.TURN_ON)), states=tuple(mode for mode in modes if mode != "off"))


def row_with_choice(setting: Setting, choice: object, state: State) -> Ability | None:
    """Return the row that has a choice. MODE stands for several."""
    rows = (row for key in (MODES if setting is Setting.MODE else [setting]) for row in rows_for(state.domain, key))
    return next((row for row in rows if choice in choices_of(row, state.attributes)), None)


def choice_call(setting: Setting, choice: str, state: State) -> Call:
    """Return the call that picks a mode, source, preset, effect or option."""
    modes = state.attributes.get("hvac_modes") or ()
    if setting is Setting.MODE and choice == "auto" and choice not in modes and "heat_cool" in modes:
        choice = "heat_cool"
    if setting is Setting.EFFECT and choice == "off":
        return replace(call_of(need(state, setting), choice), shown={}, states=())  # Lights show it variously.
    if (row := row_with_choice(setting, choice, state)) is None:
        raise Refused(f"has no {choice.replace('_', ' ')} setting")
    if not supports(state, row):
        raise Refused(row.lacking)
    call = call_of(row, choice)
    return call if row.attribute else replace(call, states=(choice,))
