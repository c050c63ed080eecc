"""Sort the rulebook into facts, rules and titles. Whatever isn't plainly a fact is offered as a rule."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from ..document.passages import Passage, split_passages
from ..document.wording import fold, leans_back, names_occasion, sentences, sounds_like_rule, stands_alone
from . import basics, layout, people, utilities
from .layout import Scope
from .statements import Doubt, Fact, Placement, Room, Storey
from .words import Section, bare, is_floor, is_name, look_up, section_of, titled, without_aside, words

LONGEST_PASSAGE = 1500

_LABELLED = re.compile(r"([^:=]{1,50}?)(?: ?:(?!\d\d\b) ?| = | - )(.+)")
_CLAUSES = re.compile(r"; |,? (?:and|but|so) (?=(?:we|i|it|our \w+ (?:is|are|comes)|use)\b)", re.I)
_CLAUSES_LOOSELY = re.compile(r"; |,? (?:and|but|so|while) (?=(?:we|i|it|our|the|use|there)\b)|, ", re.I)
_LEAD = re.compile(
    r"(?:when(?:ever)?|if|while|unless|once|after|before|during|every|each|as soon as|overnight|between|always|never"
    r"|at|on|from|in the (?:morning|evening|afternoon|winter|summer))\b",
    re.I,
)
_DOORWAY_LABEL = re.compile(r"(?:connect|adjacen|adjoin|opens?|leads?|next to|neighbou?r|doors? to)")


@dataclass(frozen=True, slots=True)
class Outline:
    """Every passage of the rulebook, in one of three groups."""

    facts: tuple[tuple[Passage, Fact], ...] = ()
    rules: tuple[Passage, ...] = ()
    titles: tuple[Passage, ...] = ()


def read_outline(text: str, rooms: Iterable[str], verbatim: Collection[str] = ()) -> Outline:
    """Read a rulebook, given the names of the home's rooms. Passages whose key is `verbatim` are left as rules."""
    passages = split_passages(text, lambda line: line[-1] not in ".!" and ": " not in line and bool(section_of(line)))
    known = frozenset(map(fold, rooms))
    outline = _read(passages, known, verbatim)
    # A room with an unusual name is only recognised once the rulebook has declared it.
    declared = {fold(fact.name) for _, fact in outline.facts if isinstance(fact, Room)}
    return outline if declared <= known else _read(passages, known | declared, verbatim)


def is_note(passage: Passage) -> bool:
    """Say whether the writer marked a passage as a note."""
    marked = re.match(r"(?:notes?|nb|todo|comment) ?:|//", passage.text, re.I)
    return bool(marked) or any(section_of(title) is Section.NOTES for title in passage.parents)


def _read(passages: list[Passage], known: frozenset[str], verbatim: Collection[str]) -> Outline:
    facts: list[tuple[Passage, Fact]] = []
    rules: list[Passage] = []
    titles: list[Passage] = []
    scopes: dict[tuple[str, ...], Scope] = {(): Scope(known)}
    for passage in passages:
        scope = _scope_of(passage.parents, scopes)
        if passage.key in verbatim:
            rules.append(passage)
        elif passage.title and not _says_more(passage.text, scope):
            facts += [(passage, fact) for fact in _read_title(passage.text, scope)]
            titles.append(passage)
        else:
            for part, found in _read_passage(passage, scope):
                facts += [(part, fact) for fact in found]
                rules += [] if found else [_as_rule(part, scope)]
    return Outline(tuple(facts), tuple(rules), tuple(titles))


def _scope_of(parents: tuple[str, ...], scopes: dict[tuple[str, ...], Scope]) -> Scope:
    if parents not in scopes:
        scopes[parents] = _enter(parents[-1], _scope_of(parents[:-1], scopes))
    return scopes[parents]


def _enter(title: str, scope: Scope) -> Scope:
    """Return the scope of what stands under a title."""
    name = bare(without_aside(title)[0])
    if section := section_of(name):
        return replace(scope, section=section)
    if fold(name) in words("outdoors"):
        return replace(scope, floor="", room="", section=scope.section or Section.ROOMS)
    if is_floor(name) and not (
        scope.is_room(name) and (scope.floor or scope.section in (Section.RULES, Section.DEVICES))
    ):
        return replace(scope, floor=titled(name), room="")
    if scope.room and _DOORWAY_LABEL.match(fold(name)):
        return replace(scope, section=Section.CONNECTIONS)
    if scope.is_room(name):
        return replace(scope, room=titled(name))
    if _LEAD.match(title) or (title.endswith(":") and sounds_like_rule(title) and not section_of(name, loosely=True)):
        return replace(scope, lead=", ".join(filter(None, (scope.lead, title.rstrip(":,. ")))))
    if section := section_of(name, loosely=True):
        return replace(scope, section=section)
    if is_name(name) and not scope.room and (scope.section is Section.ROOMS or _lists_rooms(scope)):
        return replace(scope, room=titled(name))
    return replace(scope, device=name) if scope.section is Section.DEVICES else scope


def _lists_rooms(scope: Scope) -> bool:
    return bool(scope.floor) and scope.section in (None, Section.FLOORS, Section.BASICS)


def _says_more(title: str, scope: Scope) -> bool:
    """Say whether a title is a rule or a fact in its own right, and not just a name for what follows."""
    if _enter(title, scope).lead != scope.lead:
        return stands_alone(title) and not title.endswith(":") and "," in title
    if title.endswith(":"):
        return False
    return (
        stands_alone(title, strict=False)
        or (scope.section is Section.PEOPLE and not section_of(title))
        or (bool(_LABELLED.fullmatch(title)) and bool(_read_clause(title, scope)))
    )


def _read_title(title: str, scope: Scope) -> list[Fact]:
    inner = _enter(title, scope)
    if scope.section is Section.RULES:
        return []
    if inner.floor and inner.floor != scope.floor and not scope.is_room(inner.floor):
        return [Storey(inner.floor)]
    if inner.room and inner.room != scope.room:
        return [Room(inner.room, inner.floor), *layout.read_about_room(without_aside(title)[1], inner)]
    return []


def _read_passage(passage: Passage, scope: Scope) -> Iterator[tuple[Passage, list[Fact]]]:
    """Yield a passage's facts sentence by sentence, and each run of other sentences as a whole."""
    parts = sentences(passage.text)
    read: list[tuple[str, list[Fact]]] = []
    for part in parts:
        in_rule = scope.lead or len(part) > LONGEST_PASSAGE or (read and not read[-1][1] and leans_back(part))
        read.append((part, [] if in_rule else _read_sentence(part.rstrip(".! "), scope)))
        if rooms := [fact.name for fact in read[-1][1] if isinstance(fact, Room)]:
            scope = replace(scope, room=scope.room or (rooms[0] if len(set(rooms)) == 1 else ""))
    for are_facts, group in groupby(read, key=lambda each: bool(each[1])):
        run = list(group)
        if are_facts:
            yield from ((replace(passage, text=text), facts) for text, facts in run)
        else:
            yield replace(passage, text=" ".join(text for text, _ in run)), []


def _as_rule(passage: Passage, scope: Scope) -> Passage:
    text, room = passage.text, scope.room
    if (labelled := _LABELLED.fullmatch(text)) and scope.is_room(labelled[1]) and sounds_like_rule(labelled[2]):
        text, room = labelled[2], titled(bare(labelled[1]))
    if scope.lead:
        text = f"{scope.lead}{', ' if names_occasion(scope.lead) or _LEAD.match(scope.lead) else ' '}{_lowered(text)}"
    return replace(passage, text=text, room=room)


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:] if text[1:2].islower() else text


def _read_sentence(text: str, scope: Scope) -> list[Fact]:
    """Read a sentence whole, or else clause by clause. A clause that is left over becomes a doubt."""
    clauses = _CLAUSES.split(text)
    if len(clauses) == 1 and (facts := _read_clause(text, scope)):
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
    labelled = _LABELLED.fullmatch(text)
    if labelled and (key := look_up("labels", fold(bare(labelled[1])))) and not (scope.room or scope.device):
        own = key != "location_name" or scope.section in (None, Section.BASICS)
        # "Temperature: 20 at night" is a rule, but "Time zone: UTC+05:30" is not.
        ruling = sounds_like_rule(labelled[2]) or (key == "unit_system" and re.search(r"\d", labelled[2]))
        if own and (not ruling or (key == "time_zone" and "zone" in labelled[1].lower())):
            return basics.read_labelled(key, labelled[2])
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
    inner, folded = _enter(label, scope), fold(label)
    if utilities.is_utility(label) and not scope.room:
        return utilities.read_provider(value)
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
            return layout.read_devices(name, titled(bare(aside))) if scope.is_room(aside) else []
    if scope.room:
        return layout.read_about_room(text, scope) or layout.read_contents(scope.room, text, scope)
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
