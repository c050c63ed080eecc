"""Say names, lists, numbers and times as a person would."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..language.names.lexicon import Lexicon
from ..language.names.things import Apart, Thing
from ..language.text.tokens import stems

WHERE_TO_EXPOSE = "in Settings, under Voice assistants"
_MOST_NAMED = 5
_BRACKETS = re.compile(r"\s*[(\[][^)\]]*[)\]]")
# Six or more letters and digits, with two digits at least.
_SERIAL = re.compile(r"(?<!\S)(?=\S*\d\S*\d)[\w-]{6,}(?!\S)")
_ROBOT_NOUN = re.compile("vac|mower", re.IGNORECASE)
_NO_ARTICLE = {"person", "scene", "script", "button", "zone", "device_tracker"}
_NOUNS = {
    "light": "lights",
    "fan": "fans",
    "shade": "blinds",
    "lock": "locks",
    "window": "windows",
    "door": "doors",
    "thermostat": "thermostats",
    "player": "players",
    "plug": "switches",
    "valve": "valves",
}


def name_of(entity_id: str, lexicon: Lexicon) -> str:
    """Name an entity, with its room if others share the name: "the Ceiling light in the Hall"."""
    if (thing := lexicon.things.get(entity_id)) is None:
        # Unexposed entities and cameras are never named in a reply.
        return "the camera" if entity_id.startswith("camera.") else "that device"
    name, is_vague = _speakable_name(thing)
    owner = (
        thing.device_name if thing.apart in {Apart.VEHICLE, Apart.APPLIANCE} and thing.own_name == thing.name else None
    )
    name = f"{owner} {name}" if owner else name
    bare = (
        thing.domain in _NO_ARTICLE
        or _is_owned(name)
        or (thing.domain in {"vacuum", "lawn_mower"} and " " not in name and not _ROBOT_NOUN.search(name))
    )
    spoken = name if bare else f"the {name}"
    namesakes = any(each != entity_id and each.startswith(thing.domain) for each in lexicon.by_name[stems(thing.name)])
    area = lexicon.area_name(thing)
    return (
        f"{spoken} in {place_name(area)}"
        if (namesakes or is_vague) and area and area.casefold() not in name.casefold()
        else spoken
    )


def _speakable_name(thing: Thing) -> tuple[str, bool]:
    """Return a name with no serial number, and whether that leaves too little to tell which thing it is."""
    name = _BRACKETS.sub("", thing.name).strip() or thing.name
    if not _SERIAL.search(name):
        return name, False
    aliases = (each for each in thing.names if each != thing.own_name and not _SERIAL.search(each))
    if alias := next(aliases, None):
        return alias, False
    words = _SERIAL.sub(" ", name).split()
    return (" ".join(words), len(words) == 1) if words else (name, False)


def place_name(name: str) -> str:
    """Name a room or floor: "the Hall", but "Poppy's Room" and "upstairs"."""
    return name if _is_owned(name) or name.casefold() in {"upstairs", "downstairs", "outside"} else f"the {name}"


def where(name: str) -> str:
    """Say "in the Hall", "on the First Floor" or "upstairs"."""
    if name.casefold() in {"upstairs", "downstairs", "outside"}:
        return name.casefold()
    is_surface = name.casefold().endswith(("floor", "level", "landing", "porch", "patio"))
    return f"{'on' if is_surface else 'in'} {place_name(name)}"


def _is_owned(name: str) -> bool:
    first = name.casefold().split(" ")[0]
    return first.endswith(("'s", "\u2019s")) or first in {"the", "my", "our"}


def names_of(entity_ids: Sequence[str], lexicon: Lexicon, *, most: int = _MOST_NAMED, last: str = "and") -> str:
    """Name some entities. Past a few, the rest are counted."""
    if len(entity_ids) <= most + 1:
        return listing((name_of(each, lexicon) for each in entity_ids), last)
    return listing([*(name_of(each, lexicon) for each in entity_ids[:most]), f"{len(entity_ids) - most} others"], last)


def group_of(entity_ids: Sequence[str], lexicon: Lexicon) -> str:
    """Name one or two entities, and count more: "3 lights in the Kitchen"."""
    if len(entity_ids) > 1 and all(each.startswith("camera.") for each in entity_ids):
        return f"{len(entity_ids)} cameras"
    if len(entity_ids) <= 2 or not all(each in lexicon.known for each in entity_ids):
        return names_of(entity_ids, lexicon)
    areas = {lexicon.area_name(lexicon.things[each]) for each in entity_ids}
    area = areas.pop() if len(areas) == 1 else None
    return f"{len(entity_ids)} {noun_for(entity_ids, lexicon)}{f' {where(area)}' if area else ''}"


def noun_for(entity_ids: Iterable[str], lexicon: Lexicon) -> str:
    """Return the plural noun that fits all of some entities."""
    kinds = frozenset.intersection(*(lexicon.known[each].kinds for each in entity_ids))
    return next((noun for kind, noun in _NOUNS.items() if kind in kinds), "devices")


def is_or_are(entity_ids: Sequence[str], lexicon: Lexicon) -> str:
    """Return the verb that agrees with some entities: "the Curtains are"."""
    known = lexicon.known.get(entity_ids[0])
    plural = (
        known is not None
        and known.thing.domain in {"light", "switch", "cover", "valve", "media_player"}
        and known.thing.name.endswith("s")
    )
    return "are" if len(entity_ids) > 1 or plural else "is"


def listing(items: Iterable[str], last: str = "and") -> str:
    """Join items as "a, b and c"."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def sentence(words: str) -> str:
    """Give words a capital and a full stop."""
    return f"{words[:1].upper()}{words[1:]}{'' if words.endswith(('.', '?', '!')) else '.'}"


def counted(number: float, noun: str) -> str:
    """Say "1 minute" or "2 minutes"."""
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    """Say a length of time in its two largest units."""
    left, parts = round(seconds if seconds < 600 else seconds / 60) * (1 if seconds < 600 else 60), []
    for size, noun in ((86400, "day"), (3600, "hour"), (60, "minute"), (1, "second")):
        count, left = divmod(left, size)
        if count:
            parts.append(counted(count, noun))
    return " and ".join(parts[:2]) or "a moment"


def clock(moment: datetime) -> str:
    """Say a time of day: "3:30 PM"."""
    local = dt_util.as_local(moment)
    return f"{local.hour % 12 or 12}:{local.minute:02} {'AM' if local.hour < 12 else 'PM'}"


def day(moment: datetime) -> str:
    """Say a day: "today", "on Saturday" or "on 14 March"."""
    local = dt_util.as_local(moment)
    days = (local.date() - dt_util.now().date()).days
    if abs(days) <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    return f"on {local:%A}" if abs(days) < 7 else f"on {local.day} {local:%B}"


def moment_words(moment: datetime) -> str:
    """Say when: "in 10 minutes", "5 minutes ago" or "tomorrow at 6:45 AM"."""
    away = moment - dt_util.utcnow()
    if abs(away) < timedelta(hours=1):
        seconds = abs(away.total_seconds())
        length = duration(seconds if seconds < 100 else round(seconds / 60) * 60)
        return f"in {length}" if away > timedelta() else f"{length} ago"
    return f"{day(moment)} at {clock(moment)}"
