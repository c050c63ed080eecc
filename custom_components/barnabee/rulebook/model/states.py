"""The states that a thing can be tested for, under the names that a model is given."""

from collections.abc import Mapping
from typing import Any

from ...language.names.things import Thing
from ...language.rules.form import OneOf

_ON_OFF = {"on": OneOf(("on",)), "off": OneOf(("off",))}
_RUNNING = {"on": OneOf(("off",), negated=True), "off": OneOf(("off",))}
_OPENINGS = ("door", "window", "garage_door", "opening")
_OPENING = {"open": OneOf(("closed",), negated=True), "closed": OneOf(("closed",))}
_ARMED = tuple(f"armed_{mode}" for mode in ("away", "home", "night", "vacation"))
_WEATHER = "sunny cloudy partlycloudy rainy pouring snowy fog windy lightning hail clear-night"


def _plain(states: str) -> dict[str, OneOf]:
    return {state: OneOf((state,)) for state in states.split()}


_BY_DOMAIN = {
    **dict.fromkeys(("binary_sensor", "fan", "humidifier", "input_boolean", "light", "remote"), _ON_OFF),
    **dict.fromkeys(("calendar", "group", "schedule", "siren", "switch"), _ON_OFF),
    **dict.fromkeys(("cover", "valve"), _OPENING),
    **dict.fromkeys(("climate", "water_heater"), _RUNNING),
    "alarm_control_panel": {"armed": OneOf(_ARMED)} | _plain(f"disarmed triggered {' '.join(_ARMED)}"),
    "lawn_mower": _plain("mowing docked paused error"),
    "lock": _plain("locked unlocked jammed"),
    "media_player": {"on": OneOf(("off", "standby"), negated=True)} | _plain("off playing paused idle"),
    "person": {"home": OneOf(("home",)), "away": OneOf(("home",), negated=True)},
    "timer": _plain("active paused idle"),
    "vacuum": _plain("cleaning docked paused error"),
    "weather": _plain(_WEATHER),
}
_ALSO = {"not_home": "away", "shut": "closed", "opened": "open", "detected": "on", "clear": "off", "ringing": "on"}


def state_names(thing: Thing, attributes: Mapping[str, Any]) -> dict[str, OneOf]:
    """Return a thing's states by name. A number or a button has none."""
    if thing.domain == "binary_sensor" and thing.device_class in _OPENINGS:
        return {"open": _ON_OFF["on"], "closed": _ON_OFF["off"]}
    own = {str(each): OneOf((str(each),)) for key in ("hvac_modes", "options") for each in attributes.get(key) or ()}
    return own | _BY_DOMAIN.get(thing.domain, {})


def state_called(name: str, thing: Thing, attributes: Mapping[str, Any]) -> OneOf | None:
    """Return the state that a model means by a name."""
    known = {key.casefold(): match for key, match in state_names(thing, attributes).items()}
    if thing.domain == "binary_sensor":
        known |= _ON_OFF
    return known.get(name) or known.get(name.replace(" ", "_")) or known.get(_ALSO.get(name, ""))
