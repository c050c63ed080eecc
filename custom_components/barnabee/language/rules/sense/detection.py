"""Read facts about what sensors detect: motion, leaks, smoke, the doorbell."""

from dataclasses import replace

from ..form import Changes, Situation, State
from ..syntax.items import Items, Noun
from .fact import OFF, ON, Fact
from .finding import is_place
from .scope import Scope
from .sensors import SAFETY, detectors

_SEEN = ("", "detect", "alarm", "on", "start", "ring", "move", "wet", "run", "occupied", "high")
_UNSEEN = ("stop", "clear", "finish", "off", "empty", "dry", "away")


def read_detection(items: Items, nouns: list[Noun], said: str, scope: Scope) -> Fact | None:
    """Read "there is motion in the hall" or "the office is empty", or return None for another kind of fact."""
    implied = {
        "move": "motion",
        "wet": "moisture",
        "dry": "moisture",
        "empty": "occupancy",
        "clear": "occupancy",
        "occupied": "occupancy",
    }.get(said)
    if said == "on" and any(item.word == "in" for item in items.having("state")) and is_place(nouns[0], scope):
        implied = "occupancy"  # In use.
    if implied == "occupancy" and nouns[0].words and not is_place(nouns[0], scope) and not nouns[0].detects:
        return None
    if (first := nouns[0]).detects and first.where:
        # "A leak at the boiler or the sink".
        nouns = [
            noun if noun.detects else replace(first, where=noun.where + noun.words, text=noun.text) for noun in nouns
        ]
    kinds = [noun.detects or implied or nouns[-1].detects for noun in nouns]
    if not all(kinds) or said not in (*_SEEN, *_UNSEEN):
        return None
    alarmed = said == "off" and kinds[0] != "occupancy" and goes_off(items)
    seen = (
        (said in _SEEN or alarmed)
        and kinds[0] != "absence"
        and not (not said and any(item.word == "gone" for item in items))
    )
    facts = [
        detected(
            noun if noun.where else replace(noun, where=nouns[-1].where),
            "motion" if kind == "absence" else kind or "",
            seen,
            scope,
        )
        for noun, kind in zip(nouns, kinds, strict=True)
    ]
    if len(facts) > 1 and not all(fact.entities for fact in facts):
        raise scope.unread(items)
    ids = tuple(dict.fromkeys(each for fact in facts for each in fact.entities))
    fact = facts[0] if len(facts) == 1 else replace(facts[0], condition=State(ids, ON if seen else OFF, every=not seen))
    return replace(fact, event=False, fleeting=False) if said in ("occupied", "empty") else fact


def goes_off(items: Items) -> bool:
    """Tell an alarm that "goes off" from one that is "switched off"."""
    return any(item.word in ("goes", "go", "going", "went", "gone", "to") for item in items.having("become"))


def detected(noun: Noun, kind: str, seen: bool, scope: Scope) -> Fact:
    """Return the fact that something is detected, or that it is not."""
    if kind == "situation":
        places = scope.lexicon.places.get(noun.where, [])
        if noun.where and not places:
            raise scope.missing(noun, f"the place in “{noun.text}”")
        return Fact(
            None, True, triggers=(Situation(areas=tuple(sorted(area for place in places for area in place.area_ids))),)
        )
    if not (ids := detectors(noun, kind, scope)):
        sensor = {"occupancy": "motion", "moisture": "leak"}.get(kind, kind).replace("_", " ")
        raise scope.missing(noun, f"a {sensor} sensor for “{noun.text or scope.said(())}”")
    if not ids[0].startswith("binary_sensor."):
        return Fact(None, True, subject=noun, news="has rung", triggers=(Changes(ids),), fleeting=True)
    subject = replace(
        noun,
        words=noun.words
        if noun.detects
        else (*noun.words, "motion" if kind == "occupancy" else "leak" if kind == "moisture" else kind),
    )
    state = State(ids, ON if seen else OFF, every=not seen and len(ids) > 1)
    return Fact(
        state,
        seen,
        0,
        subject,
        "has rung" * (kind == "doorbell"),
        returning=(kind in SAFETY and seen) or None,
        fleeting=seen and kind not in SAFETY,
    )
