"""Describe an automation from its name, its description, its simple triggers and the devices that it uses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from ...language.rules.phrases import listed, span_words
from .outline import TEMPLATE, Cue, Effect

type Namer = Callable[[str], str]

_MOST_NAMED = 4
_STATES = {
    "on": "turns on",
    "off": "turns off",
    "home": "comes home",
    "not_home": "leaves",
    "open": "opens",
    "closed": "closes",
    "playing": "starts playing",
}
_BY_CLASS = {
    **dict.fromkeys(("door", "garage_door", "opening", "window"), {"on": "opens", "off": "closes"}),  # noqa: RUF024
    **{kind: {"on": f"detects {kind}", "off": "clears"} for kind in ("motion", "occupancy", "smoke", "moisture")},
}
_OTHER_CUES = {
    "homeassistant": "when Home Assistant starts or stops",
    "time_pattern": "at regular intervals",
    "template": "when a template becomes true",
    "webhook": "when a webhook is called",
    "mqtt": "on an MQTT message",
    "event": "on an event",
    "tag": "when a tag is scanned",
    "conversation": "on a spoken sentence",
}
_VERBS = {
    "turn_on": "turns on",
    "turn_off": "turns off",
    "toggle": "toggles",
    "lock": "locks",
    "unlock": "unlocks",
    "open": "opens",
    "close": "closes",
    "press": "presses",
    "start": "starts",
    "media_play": "plays",
    "media_pause": "pauses",
    "alarm_arm": "arms",
    "alarm_disarm": "disarms",
    "arm": "arms",
    "disarm": "disarms",
    "set": "adjusts",
    "volume": "adjusts",
    "select": "adjusts",
}
_MESSAGES = {
    "notify": "sends a notification",
    "persistent_notification": "sends a notification",
    "tts": "makes an announcement",
    "assist_satellite": "makes an announcement",
}


def describe(
    title: str,
    note: str,
    cues: Sequence[Cue],
    effects: Sequence[Effect],
    *,
    conditional: bool,
    name: Namer,
    device_class: Callable[[str], str | None],
) -> str:
    """Return one line for the rulebook."""
    deeds = _join(_deeds(effects, name), "and") or "runs"
    times = _join((_cue(cue, name, device_class) for cue in cues), "or")
    guarded = conditional or any(effect.guarded for effect in effects)
    subject = f'The automation "{title}"' if title else "An automation with no name"
    sentence = f"{subject} {deeds}{', ' if ' and ' in deeds and times else ' '}{times}".strip()
    sentence += ", depending on its conditions." if guarded else "."
    return f"{sentence} {note}".strip()


def _cue(cue: Cue, name: Namer, device_class: Callable[[str], str | None]) -> str:
    who = _join(map(name, cue.entity_ids), "or") or "a device"
    if cue.attribute:
        who = f"the {_spaced(cue.attribute)} of {who}"
    lasting = f" for {span_words(cue.seconds)}" if cue.seconds else ""
    match cue.kind:
        case "state" if cue.values:
            words = _STATES | _BY_CLASS.get(device_class(cue.entity_ids[0]) or "", {}) if cue.entity_ids else _STATES
            return f"when {who} {_join((words.get(to, f'becomes {_spaced(to)}') for to in cue.values), 'or')}{lasting}"
        case "numeric_state" | "device" if cue.above is not None or cue.below is not None:
            limits = (f"{side} {n:g}" for side, n in (("above", cue.above), ("below", cue.below)) if n is not None)
            return f"when {who} goes {_join(limits, 'and')}{lasting}"
        case "state" | "numeric_state":
            return f"when {who} changes"
        case "time":
            return f"at {_join((_time(at, name) for at in cue.values), 'or') or 'a set time'}"
        case "sun" if cue.values:
            side = "before" if cue.seconds < 0 else "after"
            return f"{span_words(abs(cue.seconds))} {side} {cue.values[0]}" if cue.seconds else f"at {cue.values[0]}"
        case "zone":
            return f"when {who} {'leaves' if 'leave' in cue.values else 'enters'} a zone"
        case "device":
            return f'when {who} reports "{_spaced(" ".join(cue.values))}"{lasting}'
        case kind if "." in kind and cue.entity_ids:
            return f'when {who} reports "{_spaced(kind)}"{lasting}'
    return _OTHER_CUES.get(cue.kind, f'on a "{_spaced(cue.kind)}" trigger')


def _deeds(effects: Sequence[Effect], name: Namer) -> list[str]:
    objects: dict[str, list[str]] = defaultdict(list)
    for effect in effects:
        domain, _, service = effect.action.partition(".")
        verb = next((verb for key, verb in _VERBS.items() if f"{service}_".startswith(f"{key}_")), "controls")
        if domain in _MESSAGES or service == "notify":
            objects[_MESSAGES.get(domain, _MESSAGES["notify"])] = []
        elif domain in ("scene", "script"):
            objects["runs"] += map(name, effect.entity_ids or (effect.action,))
        elif effect.entity_ids:
            objects[f"later {verb}" if effect.later else verb] += map(name, effect.entity_ids)
        else:
            objects["calls"].append("an action that a template picks" if effect.action == TEMPLATE else effect.action)
    return [f"{verb} {_join(names, 'and')}".strip() for verb, names in objects.items()]


def _time(at: str, name: Namer) -> str:
    if ":" in at:
        return ":".join(at.split(":")[:2])
    return f"the time in {name(at)}" if "." in at else "a set time"


def _spaced(word: str) -> str:
    return word.replace("_", " ").replace(".", " ")


def _join(parts: Iterable[str], conjunction: str) -> str:
    unique = list(dict.fromkeys(parts))
    if len(unique) > _MOST_NAMED + 1:
        unique[_MOST_NAMED:] = [f"{len(unique) - _MOST_NAMED} more"]
    return listed(unique, conjunction)
