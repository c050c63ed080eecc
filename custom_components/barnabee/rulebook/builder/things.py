"""The home's own devices, as the builder lists them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from ...language.abilities import abilities_of, choices_of
from ...language.abilities.words import SETTING_WORDS
from ...language.meaning import Setting, Verb
from ...language.names.things import Thing
from ...language.rules.ground.states import statuses_of
from ...language.rules.tree import Noun, Quantity
from ..compare.view import View
from ..document.wording import fold
from .labels import labels
from .shapes import to_json

_SEVERAL, _ROOMS, _NO_ROOM = "Several", "Rooms", "No room"
_ADJUSTING = (Verb.SET, Verb.RAISE, Verb.LOWER)
_NOT_DEVICES = ("person", "zone", "sun", "conversation", "stt", "tts", "update", "notify")


def list_things(view: View) -> list[dict[str, Any]]:
    """Return each noun on offer: its label and group, the roles that it can play, and the values that fit it."""
    lexicon = view.lexicon
    things = [each for each in lexicon.things.values() if each.domain not in _NOT_DEVICES]
    things.sort(key=lambda each: (each.secondary, each.name.casefold()))
    twins = Counter(fold(each.name) for each in things)
    rows = []
    for thing in things:
        room = lexicon.area_name(thing) or ""
        noun = Noun(thing.name, room if twins[fold(thing.name)] > 1 else "")
        fits = _fits(thing, view)
        rows.append(_row(thing.name, room or _NO_ROOM, noun, _roles(thing, fits), fits))
    several = list(_several(things, rows))
    rows += [_row(each.name, _NO_ROOM, Noun(each.name), ["button"], {}) for each in view.household.remotes]
    rooms = sorted(area.name for area in lexicon.areas.values())
    return [
        _row("Everything", _SEVERAL, Noun(quantity=Quantity.EVERY), ["controlled"], {"verb": [Verb.TURN_OFF]}),
        _row("Anywhere", _SEVERAL, Noun(quantity=Quantity.ANY), ["detector"], {}),
        _row("Any calendar", _SEVERAL, Noun(), ["calendar"], {}),
        *several,
        *(_row(name, _ROOMS, Noun(place=name), ["detector", "speaker"], {}) for name in rooms),
        *sorted(rows, key=lambda row: (row["group"] == _NO_ROOM, row["group"])),
    ]


def _row(label: str, group: str, noun: Noun, roles: list[str], fits: dict[str, Any]) -> dict[str, Any]:
    return {"label": label, "group": group, "value": to_json(noun), "roles": roles, "fits": fits}


def _fits(thing: Thing, view: View) -> dict[str, Any]:
    """Return the values that suit a thing, by the name of their field. Those of an action go by its setting or verb."""
    rows, attributes = abilities_of(thing.domain), view.household.attributes.get(thing.id, {})
    values: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        values[row.key] += [row.value] if isinstance(row.value, str) else choices_of(row, attributes)
    keys = dict.fromkeys(row.key for row in rows if values[row.key] or not row.choices)
    settings = [key for key in keys if isinstance(key, Setting)]
    return {
        "status": statuses_of(thing, view.lexicon),
        "verb": [*(key for key in keys if isinstance(key, Verb)), *(_ADJUSTING if settings else ())],
        "setting": settings,
        "option": [*(thing.choices or attributes.get("options", ()))],
        "percentages": [each for each in settings if SETTING_WORDS[each].unit == "%"],
        "values": {key: names for key, names in values.items() if names},
    }


def _roles(thing: Thing, fits: dict[str, Any]) -> list[str]:
    roles = [role for role, domains in labels()["domains"].items() if thing.domain in domains]
    roles += ["clock"] * (thing.device_class == "timestamp")
    roles += ["modal"] * bool(fits["option"])
    return [*roles, "watched", *["controlled"] * bool(fits["verb"])]


def _several(things: list[Thing], rows: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Yield "any window" and "every light" for each kind of which the home has several."""
    kinds: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for thing, row in zip(things, rows, strict=True):
        if name := labels()["kinds"].get(thing.device_class) or labels()["kinds"].get(thing.domain):
            kinds[name].append(row)
    for name, (first, *others) in sorted(kinds.items()):
        if others:
            watching = [role for role in first["roles"] if role in ("watched", "measured")]
            yield _row(f"Any {name}", _SEVERAL, Noun(name, quantity=Quantity.ANY), watching, first["fits"])
            yield _row(f"Every {name}", _SEVERAL, Noun(name, quantity=Quantity.EVERY), first["roles"], first["fits"])
