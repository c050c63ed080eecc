"""Write one action on one entity as a call that holds good whatever the entity's state is when it runs."""

from homeassistant.core import State

from ...language.meaning import Action, Setting, Verb
from .conditions import Config

_SERVICES = {
    ("cover", Verb.OPEN): "open_cover",
    ("cover", Verb.CLOSE): "close_cover",
    ("valve", Verb.OPEN): "open_valve",
    ("valve", Verb.CLOSE): "close_valve",
    ("media_player", Verb.PAUSE): "media_pause",
    ("media_player", Verb.PLAY): "media_play",
    ("vacuum", Verb.CLEAN): "start",
    ("vacuum", Verb.DOCK): "return_to_base",
    ("alarm_control_panel", Verb.DISARM): "alarm_disarm",
}


def write_call(action: Action, state: State) -> Config:
    """Return the action's name and data."""
    if action.setting is Setting.BRIGHTNESS:
        return {"action": "light.turn_on", "data": {"brightness_pct": action.value}}
    if action.setting is Setting.TEMPERATURE:
        return {"action": f"{state.domain}.set_temperature", "data": {"temperature": action.value}}
    if action.verb is Verb.ARM:
        return {"action": f"alarm_control_panel.alarm_arm_{action.value or 'away'}"}
    return {"action": f"{state.domain}.{_SERVICES.get((state.domain, action.verb), action.verb.value)}"}
