"""Read what one of an automation's actions does. The words of its messages, and its codes, are never read."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from homeassistant.util import slugify

from ...language.abilities import Ability, abilities_of, action_of_call
from ...language.abilities.words import SETTING_WORDS
from ...language.meaning import Action, Setting, Unit, Verb
from ...language.rules.form import NOW, Do, Reading, Tell
from ...language.rules.plain.nouns import quoted
from ...phones import APP_ACTION
from .parts import Other, Step, UnreadableError
from .snapshot import Config, Snapshot
from .templates import Run, readings_in
from .values import Live

_SPEAKING = ("tts.", "assist_satellite.announce", "barnabee.announce", "notify.alexa_media")
_LOOKUPS = ("weather.get_forecasts", "calendar.get_events", "todo.get_items")
_SWITCHING = {"turn_on": Verb.TURN_ON, "turn_off": Verb.TURN_OFF, "toggle": Verb.TOGGLE}
_STEPPING = {"increment": Verb.RAISE, "decrement": Verb.LOWER}
# Keys of an action's data that the table of abilities knows under another name, or for another action.
_FIELDS = {
    ("light.turn_on", "brightness_pct"): (Setting.BRIGHTNESS, Unit.PERCENT),
    ("light.turn_on", "color_name"): (Setting.COLOUR, None),
    ("light.turn_on", "kelvin"): (Setting.WARMTH, Unit.KELVIN),
    ("fan.turn_on", "percentage"): (Setting.SPEED, Unit.PERCENT),
    ("fan.turn_on", "preset_mode"): (Setting.PRESET, None),
    ("climate.set_temperature", "hvac_mode"): (Setting.MODE, None),
}
_UNITS = {"%": Unit.PERCENT, " degrees": Unit.DEGREES, " kelvin": Unit.KELVIN}
_UNSAID = {
    "media_player.play_media": "play something on {}",
    "todo.add_item": "add an item to {}",
    "todo.remove_item": "remove an item from {}",
    "todo.update_item": "change an item on {}",
    "media_player.volume_up": "turn up the volume of {}",
    "media_player.volume_down": "turn down the volume of {}",
    **{
        f"{each}.select_{way}": f"choose the {way} option of {{}}"
        for each in ("select", "input_select")
        for way in ("next", "previous")
    },
    "camera.snapshot": "take a snapshot with {}",
    "homeassistant.update_entity": "refresh {}",
    "persistent_notification.dismiss": "dismiss a notification",
}


def read_call(action: str, target: Config, data: Config, run: Run) -> list[Step]:
    """Return the steps of an action. Its name and target have been worked out, and its data hasn't."""
    home, domain = run.home, action.partition(".")[0]
    if action in _LOOKUPS:
        return []
    if domain == "script" and action in home.things:
        return [Do((action,), Action(Verb.RUN))]
    if message := _message(action, target, data, run):
        return [message]
    try:
        entities = home.entities(target, *[domain] * (domain != "homeassistant"))
    except UnreadableError:
        return [Other(f"call {quoted(home.text(action))} on what a template picks")]
    groups: dict[str, list[str]] = {}
    for entity in entities:
        groups.setdefault(entity.partition(".")[0], []).append(entity)
    if domain == "homeassistant" and action.partition(".")[2] in _SWITCHING:
        groups = {own: ids for own, ids in groups.items() if abilities_of(own)}
    values = run.value(data)
    steps = [step for own, ids in groups.items() for step in _acts(action, own, tuple(ids), values, home)]
    return steps or [Other(_UNSAID.get(action, "").format("a device") or f"call {quoted(home.text(action))}")]


def read_picked(template: str, target: Config, home: Snapshot) -> Other:
    """Return what can be said of an action whose name is a template."""
    domain, _, service = template.strip().partition(".")
    with suppress(UnreadableError):
        if entities := home.entities(target, *[domain] * bool(abilities_of(domain))):
            if service.startswith("turn_{"):
                both_ways = tuple(Do(entities, Action(verb)) for verb in (Verb.TURN_ON, Verb.TURN_OFF))
                return Other(f"turn {home.names(entities)} on or off as a template decides", both_ways)
            return Other(f"act on {home.names(entities)} as a template decides", (Do(entities, Action(Verb.SET)),))
    return Other("call an action that a template picks")


def _message(action: str, target: Config, data: Config, run: Run) -> Step | None:
    home, text = run.home, data.get("message")
    if action.startswith(_SPEAKING) and action != "tts.clear_cache":
        rooms: set[str | None] = set()
        with suppress(UnreadableError):
            speakers = home.entities(
                {"entity_id": run.value(data.get("media_player_entity_id"))} if action == "tts.speak" else target
            )
            rooms = {home.thing(each).area_id for each in speakers}
        return Tell("", area=rooms.pop() if len(rooms) == 1 else None, parts=readings_in(text, run))
    if action == "mobile_app.notify":
        action = APP_ACTION + slugify(home.device_names.get(str(target.get("device_id")), ""))
    if not action.startswith("notify.") and action != "persistent_notification.create":
        return None
    if isinstance(text, str) and (text.startswith(("clear_", "command_")) or text == "request_location_update"):
        return Other("clear a notification" if text.startswith("clear_") else "send a command to a phone")
    return Tell("", (action,), parts=readings_in(text, run))


def _acts(action: str, domain: str, entities: tuple[str, ...], data: Config, home: Snapshot) -> Iterator[Step]:
    service, names = action.partition(".")[2], home.names(entities)
    if domain == "input_datetime" and Live.NOW in (data.get("timestamp"), data.get("datetime")):
        yield Do(entities, Action(Verb.SET, Setting.MOMENT, NOW))
        return
    if action in _UNSAID:
        known = Action(Verb.PLAY) if service == "play_media" else action_of_call(domain, service, {})
        yield Other(_UNSAID[action].format(names), (Do(entities, known),) if known else ())
        return
    if domain == "light" and data.get("flash"):
        yield Other(f"flash {names}", (Do(entities, Action(Verb.TOGGLE)),))
        return
    settings = list(_settings(f"{domain}.{service}", entities, data, home))
    known = action_of_call(domain, service, data)
    if service in _STEPPING:
        known = Action(_STEPPING[service], Setting.VALUE)
    elif not known and action.startswith("homeassistant.") and service in _SWITCHING:
        known = Action(_SWITCHING[service])
    fade = data.get("transition") if isinstance(data.get("transition"), int | float) else 0
    if settings:
        yield from (
            Do(each.entities, each.action, fade=fade or 0, value_of=each.value_of) if isinstance(each, Do) else each
            for each in settings
        )
    elif known and known.verb is not Verb.SET:
        yield Do(entities, known, fade=fade or 0)
    else:
        words = f"set {names}" if known else f"call {quoted(home.text(action))} on {names}"
        yield Other(words, (Do(entities, Action(Verb.SET, known.setting if known else None)),))


def _settings(action: str, entities: tuple[str, ...], data: Config, home: Snapshot) -> Iterator[Do | Other]:
    domain, _, service = action.partition(".")
    rows = {row.field: row for row in abilities_of(domain) if row.service == service and isinstance(row.key, Setting)}
    for key, value in data.items():
        if key == "brightness_step_pct" and isinstance(value, int | float):
            yield Do(
                entities, Action(Verb.RAISE if value > 0 else Verb.LOWER, Setting.BRIGHTNESS, abs(value), Unit.PERCENT)
            )
        if (action, key) in _FIELDS:
            setting, unit = _FIELDS[action, key]
        elif key in rows:
            setting = Setting(rows[key].key)
            unit = _UNITS.get(SETTING_WORDS[setting].unit)
        else:
            continue
        try:
            yield _set(entities, Action(Verb.SET, setting, unit=unit), value, rows.get(key), home)
        except UnreadableError:
            noun = f"the {SETTING_WORDS[setting].noun} of " * (setting not in (Setting.VALUE, Setting.TEXT))
            yield Other(f"set {noun}{home.names(entities)}", (Do(entities, Action(Verb.SET, setting)),))


def _set(entities: tuple[str, ...], action: Action, raw: Any, row: Ability | None, home: Snapshot) -> Do:
    value: float | str
    if isinstance(raw, Reading):
        return Do(entities, Action(Verb.SET, action.setting), value_of=raw)
    # Texts and long numbers are often codes.
    if action.setting in (Setting.TEXT, Setting.MOMENT) or (
        action.setting is Setting.VALUE and home.text(raw) != str(raw)
    ):
        raise UnreadableError
    if action.setting is Setting.DURATION:
        value = home.seconds(raw)
    elif action.unit or action.setting is Setting.VALUE:
        factor = row.scale.factor if row and row.scale else 1
        value = home.number(raw) if factor == 1 else round(home.number(raw) * factor)
    else:
        value = home.text(raw)
    if action.setting is Setting.BRIGHTNESS and not home.number(raw):
        return Do(entities, Action(Verb.TURN_OFF))
    return Do(entities, Action(Verb.SET, action.setting, value, action.unit))
