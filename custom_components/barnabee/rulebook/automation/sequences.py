"""Write the actions that take several calls: a fade that a device can't do itself, and a search for media."""

from homeassistant.core import State

from ...language.meaning import Action, Setting, Verb
from ...language.rules.form import Do
from .calls import favourite, has_feature, write_call
from .conditions import span, template
from .templates import Config, inert, quoted, rendered

_MOST_STEPS = 30
_SHORTEST_STEP = 2
_SLOW = 60


def write_fade(step: Do, state: State) -> list[Config]:
    """Return a loop of small changes, or nothing if one call will do. Switching the device off ends the loop."""
    entity, action = quoted(state.entity_id), step.action
    target = {"target": {"entity_id": state.entity_id}}
    if has_feature(state, "light", "TRANSITION") and step.fade >= _SLOW and action.verb is Verb.SET:
        # Many lamps come on at their last level, and would fade from there.
        faintly = {"action": "light.turn_on", **target, "data": {"brightness_pct": 1, "transition": 0}}
        call = write_call(step, state)
        return [
            {"if": [template(f"is_state({entity}, 'off')")], "then": [faintly]},
            {"action": call["action"], **target} | call,
        ]
    if not step.fade or has_feature(state, "light", "TRANSITION"):
        return []
    level = float(action.value) if isinstance(action.value, int | float) else 100 * (action.verb is Verb.TURN_ON)
    if state.domain == "light" and action.setting in (None, Setting.BRIGHTNESS):
        write_call(Do((), Action(Verb.SET, Setting.BRIGHTNESS, 50)), state)  # This refuses a light that doesn't dim.
        start = f"(state_attr({entity}, 'brightness') or 0) / 2.55"
        service, key, scaled = "light.turn_on", "brightness_pct", "[1, {} | round | int] | max"
    elif action.setting is Setting.VOLUME:
        start = f"(state_attr({entity}, 'volume_level') or 0) * 100"
        service, key, scaled = "media_player.volume_set", "volume_level", "({} / 100) | round(2)"
    else:
        raise ValueError(f"{state.name} can't fade")
    if step.value_of or action.verb not in (Verb.TURN_ON, Verb.TURN_OFF, Verb.SET):
        raise ValueError(f"{state.name} can only fade to a fixed level")
    count = max(1, min(_MOST_STEPS, int(step.fade // _SHORTEST_STEP)))
    on_the_way = scaled.format(f"(fade_from + ({level:g} - fade_from) * (repeat.index - 1) / {count})")
    still_on = f"not is_state({entity}, 'off')"
    loop = {
        "while": [template(f"repeat.index <= {count} and ({still_on}{' or repeat.first' * bool(level)})")],
        "sequence": [
            {"action": service, **target, "data": {key: rendered(on_the_way)}},
            {"delay": span(step.fade / count)},
        ],
    }
    last = write_call(Do((), action), state)
    return [
        {"variables": {"fade_from": rendered(start)}},
        {"repeat": loop},
        template(still_on),
        {"action": last["action"], **target} | last,
    ]


def write_search(action: Action, state: State) -> list[Config]:
    """Return the actions that search a player for a title and play the best match, unless it is a favourite."""
    if action.verb is not Verb.PLAY or not action.value or favourite(action, state):
        return []
    if not has_feature(state, "media_player", "SEARCH_MEDIA"):
        raise ValueError(f"{state.name} has no favourite called “{action.value}”, and can't search")
    target = {"target": {"entity_id": state.entity_id}}
    found = f"search[{quoted(state.entity_id)}].result"
    query = {"search_query": inert(str(action.value))}
    media = {key: rendered(f"{found}[0].{key}") for key in ("media_content_id", "media_content_type")}
    return [
        {"action": "media_player.search_media", **target, "data": query, "response_variable": "search"},
        template(f"{found} | count > 0"),
        {"action": "media_player.play_media", **target, "data": media},
    ]
