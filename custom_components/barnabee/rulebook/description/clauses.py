"""Read one sentence as facts, by its label, its wording or its section."""

import re
from collections.abc import Iterator
from dataclasses import astuple, replace

from ..document.wording import fold, makes_demand, names_occasion, sounds_like_rule
from . import basics, layout, people, utilities
from .layout import Scope
from .statements import Aside, Doubt, Fact, Placement, Resident, Room
from .titles import enter
from .words import Section, bare, is_floor, is_name, look_up, section_of, titled, without_aside, words

LABELLED = re.compile(r"([^:=]{1,50}?)(?: ?:(?!\d\d\b) ?| = | - )(.+)")
_QUALIFIER = re.compile(r"^(?:default|preferred|primary|main|current) ")
_ABOUT_ITSELF = re.compile(r"(?:this|the) (?:rule ?book|document|file)\b|(?:these|here|below) are\b.*\brules\b", re.I)
_SHOULD_BE_IN = re.compile(
    r"(?:move|put) (.+) (?:to|in|into) (.+)|(.+) (?:should|must|needs to) be (?:in|moved to) (.+)", re.I
)
_CLAUSES = re.compile(r"; |,? (?:and|but|so) (?=(?:we|i|it|our \w+ (?:is|are|comes)|use)\b)", re.I)
_CLAUSES_LOOSELY = re.compile(r"; |,? (?:and|but|so|while) (?=(?:we|i|it|our|the|use|there)\b)|, ", re.I)


def read_facts(text: str, scope: Scope) -> list[Fact]:
    """Read a sentence whole, or else clause by clause. A clause that is left over becomes a doubt."""
    facts = _read_sentence(text, scope)
    # The readers of names pass over what is in brackets.
    named = set(fold(" ".join(str(value) for fact in facts for value in astuple(fact))).split())
    aside = without_aside(text)[1]
    passed_over = aside and any(isinstance(fact, Resident | Room | Placement) for fact in facts)
    return [*facts, *people.read_rest(aside)] if passed_over and named.isdisjoint(fold(aside).split()) else facts


def _read_sentence(text: str, scope: Scope) -> list[Fact]:
    if _ABOUT_ITSELF.match(text) and not names_occasion(text):
        return [Aside("This is about the rulebook itself.")]
    if (said := _SHOULD_BE_IN.fullmatch(text)) and scope.is_room(said[2] or said[4]) and not names_occasion(text):
        return layout.read_contents(said[2] or said[4], said[1] or said[3], scope)
    clauses = _CLAUSES.split(text)
    if (len(clauses) == 1 or text.count(":") == 1) and (facts := _read_clause(text, scope)):
        return facts
    if sounds_like_rule(text):
        return []
    for parts in (clauses, *_halves(text), _CLAUSES_LOOSELY.split(text)):
        if all(found := [_read_clause(part, scope) for part in parts]):
            return [fact for facts in found for fact in facts]
    found = [_read_clause(part, scope) for part in clauses]
    if not any(found):
        return _read_clause(text, scope)
    unread = [Doubt(f'What does "{part}" mean for the home?') for part, f in zip(clauses, found, strict=True) if not f]
    return [*(fact for facts in found for fact in facts), *unread]


def _halves(text: str) -> Iterator[list[str]]:
    for joint in list(_CLAUSES_LOOSELY.finditer(text))[:8]:
        yield [text[: joint.start()], text[joint.end() :]]


def _read_clause(text: str, scope: Scope) -> list[Fact]:
    labelled = LABELLED.fullmatch(text)
    if (
        labelled
        and (key := look_up("labels", _QUALIFIER.sub("", fold(bare(labelled[1])))))
        and not (scope.room or scope.device)
    ):
        own = key != "location_name" or scope.section in (None, Section.BASICS)
        # "Temperature: 20 at night" is a rule, but "Time zone: UTC+05:30" is not.
        ruling = sounds_like_rule(labelled[2]) or (key == "unit_system" and re.search(r"\d", labelled[2]))
        if own and (not ruling or (key == "time_zone" and "zone" in labelled[1].lower())):
            return basics.read_labelled(key, labelled[2])
    if scope.section is Section.PEOPLE and not makes_demand(text):
        if scope.person and not names_occasion(text):
            return [Aside("Phones and other details are set under Settings > People.")]
        if names_occasion(text) and not re.search(r"\d", text):
            return people.read_entry(text)
    if sounds_like_rule(text):
        return basics.read_sentence(text) if re.search(r"time ?zone|metric|celsius|fahrenheit", text, re.I) else []
    return (
        (_read_labelled(labelled[1], labelled[2], scope) if labelled else [])
        or utilities.read_sentence(text)
        or layout.read_sentence(text, scope)
        or basics.read_sentence(text)
        or people.read_sentence(text)
        or _read_entry(text, scope)
    )


def _read_labelled(label: str, value: str, scope: Scope) -> list[Fact]:
    """Read "Kitchen: kettle, radio" and its like."""
    inner, folded = enter(label, scope), fold(label)
    if utilities.is_utility(label) and not scope.room:
        return utilities.read_provider(value)
    if folded.rpartition(" ")[2] in words("outdoors") and (rooms := layout.read_contents("outside", value, scope)):
        return rooms
    if scope.room and folded in ("floor", "level"):
        return [Room(scope.room, titled(value if not value.isdigit() else f"Floor {value}"))] if is_name(value) else []
    if scope.device and folded in ("room", "area", "location", "where"):
        return [Placement(scope.device, titled(bare(value)))] if is_name(value) else []
    if section_of(label) or (inner.section is not scope.section and fold(label) not in words("outdoors")):
        return utilities.read_sentence(value) or _read_entry(value, inner, listed=True)
    if inner.room != scope.room and inner.room:
        declared = [Room(inner.room, inner.floor), *layout.read_about_room(without_aside(label)[1], inner)]
        about = layout.read_about_room(value, inner) or (
            layout.read_doorways(inner.room, value, inner) if scope.section is Section.CONNECTIONS else []
        )
        about = about or layout.read_contents(inner.room, value, replace(inner, known=inner.known | {fold(inner.room)}))
        return about and declared + about
    if facts := layout.read_contents(without_aside(label)[0], value, scope):
        return facts
    if scope.section is Section.DEVICES and scope.is_room(value):
        return layout.read_devices(label, titled(bare(value)))
    return []


def _read_entry(text: str, scope: Scope, *, listed: bool = False) -> list[Fact]:
    """Read a bare name or list, which only its section explains."""
    name, aside = without_aside(text)
    if scope.label and not scope.room and scope.section is not Section.RULES and is_name(fold(text), 9):
        return basics.read_labelled(scope.label, text)
    match scope.section:
        case Section.PEOPLE:
            return people.read_list(text) if listed else people.read_entry(text)
        case Section.UTILITIES:
            return utilities.read_provider(text.partition(":")[2] or text)
        case Section.RULES | Section.NOTES:
            return []
        case Section.CONNECTIONS:
            return layout.read_doorways(scope.room, text, scope) if scope.room else []
        case Section.DEVICES if not scope.room:
            device, _, room = (
                (name, "", aside) if aside else re.sub(r" ?(?:-+>|\u2192) ?", " in ", name).rpartition(" in ")
            )
            return layout.read_devices(device, titled(bare(room))) if scope.is_room(room) else []
    if scope.room:
        return layout.read_about_room(text, scope) or layout.read_contents(scope.room, text, scope)
    room, _, floor = name.rpartition(", ")
    if scope.is_room(room) and is_floor(floor) and not scope.is_room(floor):
        return layout.read_contents(floor, room, scope)
    declared = scope.section in (Section.ROOMS, Section.FLOORS) or bool(scope.floor)
    if (
        declared
        and not scope.floor
        and (scope.section is Section.FLOORS or (is_floor(name) and not scope.is_room(name)))
    ):
        return layout.read_contents(name, aside, scope) or layout.read_floors(name)
    if scope.is_room(scope.floor) and not layout.read_rooms(text, scope, declared=False):
        return layout.read_devices(text, scope.floor)
    return layout.read_rooms(text, scope, declared=True) if declared else []
