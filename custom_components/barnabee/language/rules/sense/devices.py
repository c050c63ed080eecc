"""Read facts about the state of a device: open, running, set to Away."""

from dataclasses import replace

from ...names.kinds import content
from ...text.tokens import stems
from ..form import Changes, OneOf, State
from ..syntax.clauses import is_negated
from ..syntax.items import Items, Noun
from .detection import goes_off
from .fact import Fact
from .finding import find, find_each
from .scope import Scope
from .states import RESTING_WORDS, can_be, in_state
from .upkeep import is_appliance, read_cycle

_CHOOSERS = (
    "select",
    "input_select",
    "sensor",
    "climate",
    "alarm_control_panel",
    "media_player",
    "fan",
    "water_heater",
)


def read_device(items: Items, nouns: list[Noun], said: str, scope: Scope) -> Fact:
    """Read "the door is open" or "the dryer starts"."""
    noun = nouns[0]
    if not said and (modes := [each for each in (*nouns, *items.nouns("place")) if each.words[-1:] == ("mode",)]):
        nouns, said = modes[-1:], "on"
    elif not said and any(item.word == "set" for item in items):
        said = "armed"
    elif items.has("goal") or not noun.words or (len(nouns) > 1 and not items.has("joiner") and not items.has("pause")):
        raise scope.unread(items)
    if said in ("ring", "alarm") and (
        buttons := find(noun, lambda thing: thing.domain in ("event", "button", "input_button"), scope)
    ):
        return Fact(None, True, subject=noun, news="was pressed", triggers=(Changes(buttons),), fleeting=True)
    if (
        said in ("run", "start", "on", "stop")
        and is_appliance(noun)
        and len(nouns) == 1
        and (cycle := read_cycle(noun, scope, finished=said == "stop"))
    ):
        return cycle
    if said == "off" and noun.words[-1] in ("alarm", "siren") and goes_off(items):
        said = "alarm"
    said = "alarm" if said == "ring" else said
    for fits in can_be(said, scope):
        found = list(find_each(nouns, fits, scope))
        if all(ids for _, ids in found):
            return _in_state(items, found, said, scope)
    if said in ("run", "start", "on", "charging", "stop", "off") and (
        cycle := read_cycle(noun, scope, finished=said in ("stop", "off"))
    ):
        return cycle
    lost = next(each for each, ids in found if not ids)
    if not said or (
        not any(fits(thing) for fits in can_be(said, scope) for thing in scope.lexicon.things.values())
        and not scope.lexicon.has_word(lost.words[-1])
    ):
        raise scope.unread(items)
    raise scope.missing(lost, f"anything that tells whether “{scope.said(items)}”")


def _in_state(items: Items, found: list[tuple[Noun, tuple[str, ...]]], said: str, scope: Scope) -> Fact:
    noun = found[0][0]
    spared = {each for other in items.nouns("excepted") for each in _excepted(other, scope)}
    ids = tuple(dict.fromkeys(each for _, some in found for each in some if each not in spared))
    if len(found) > 1:
        every = items.has("joiner", "and")
    else:
        whole = (noun.every and (noun.plural or said in RESTING_WORDS)) or items.has("every")
        every = not noun.indefinite and not is_negated(items) and (whole or said in RESTING_WORDS)
    condition = in_state(ids, said, scope, every=every, noun=noun)
    modes = [item.value for item in items.having("state") if item.value in ("home", "away")]
    if said == "armed" and modes and isinstance(condition, State):
        condition = replace(condition, match=OneOf((f"armed_{modes[0]}",)))
    return Fact(
        condition, said == "alarm", subject=found[-1][0] if len(found) == 1 else None, returning=said == "alarm" or None
    )


def _excepted(noun: Noun, scope: Scope) -> tuple[str, ...]:
    if not (ids := find(replace(noun, every=True), lambda _: True, scope)):
        raise scope.missing(noun, f"anything called “{noun.text}”")
    return ids


def read_choice(items: Items, nouns: list[Noun], scope: Scope) -> Fact | None:
    """Read "the house mode is Away", where the last words are one of the entity's own choices."""
    rest = [
        item
        for item in items.without("be", "become", "not", "span", "preposition", "stay", "still", "again", "who")
        if item.noun is None or item.noun.text != nouns[0].text or not item.noun.words
    ]
    rest = [item for item in rest if not (item.noun and item.noun.pronoun)]
    said = tuple(
        word
        for item in rest
        for word in (item.noun.words if item.noun else content(stems(scope.said([item]))))
        if word != "mode"
    )
    subject = nouns[0]
    if not said and subject.words[-1:] == ("mode",) and not scope.lexicon.by_name[subject.words]:
        said, subject = subject.words[:-1], Noun(("mode",), "mode")
    if not said or said in (("on",), ("off",), ("open",)) or not subject.words:
        return None

    def choice(entity: str) -> tuple[str | None, str] | None:
        own = (scope.attribute(entity, "options") or ()) or (scope.attribute(entity, "hvac_modes") or ())
        if entity.startswith("alarm_control_panel."):
            return (
                (None, f"armed_{said[-1]}")
                if said[:-1] in ((), ("armed",)) and said[-1] in ("away", "home", "night", "vacation")
                else None
            )
        lists = (
            (None, own),
            ("preset_mode", scope.attribute(entity, "preset_modes")),
            ("source", scope.attribute(entity, "source_list")),
        )
        return next(
            ((key, str(each)) for key, values in lists for each in values or () if content(stems(str(each))) == said),
            None,
        )

    ids = find(
        replace(subject, where=()) if subject.where[-1:] == ("mode",) else subject,
        lambda thing: thing.domain in _CHOOSERS and choice(thing.id) is not None,
        scope,
    )
    if len(ids) != 1 or not (picked := choice(ids[0])):
        return None
    return Fact(State(ids, OneOf((picked[1],)), picked[0]), subject=subject)
