"""Sort the rulebook into facts, rules and titles. Whatever isn't plainly a fact is offered as a rule."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from ..document.passages import Passage, split_passages
from ..document.wording import (
    LONGEST_PASSAGE,
    fold,
    leans_back,
    makes_demand,
    names_occasion,
    qualifies,
    sentences,
    sounds_like_rule,
    stands_alone,
)
from .clauses import LABELLED, read_facts
from .layout import Scope
from .statements import Fact, Room, Wish
from .titles import after_lead, enter, read_title
from .words import Section, bare, is_name, section_of, titled, without_aside

_SWITCHES = re.compile(r"\w (?:on|off|open|shut|closed|(?:un)?locked|(?:dis)?armed)\b(?! the\b| plan\b)", re.I)
_ORDERS = re.compile(r"(?:no|never|don't|do not|(?:tell|notify|warn|remind|announce|unlock|disarm|dim) \S+) ", re.I)
_HAS_OBJECT = re.compile(r"(?!how|what|where|why)(?:please )?\w+ (?:the|all|my|our|me|us|up|down)\b", re.I)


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
    if len(passages) > 1 and _is_own_title(passages[0], passages[1], known):
        passages[0] = replace(passages[0], title=True, heading=True)
    outline = _read(passages, known, verbatim)
    # A room with an unusual name is only recognised once the rulebook has declared it.
    declared = {fold(fact.name) for _, fact in outline.facts if isinstance(fact, Room)}
    return outline if declared <= known else _read(passages, known | declared, verbatim)


def is_note(passage: Passage) -> bool:
    """Say whether the writer marked a passage as a note."""
    marked = re.match(r"(?:notes?|nb|todo|comment) ?:|//", passage.text, re.I)
    return bool(marked) or any(section_of(title) is Section.NOTES for title in passage.parents)


def _is_own_title(first: Passage, second: Passage, known: frozenset[str]) -> bool:
    """Say whether plain text starts with a name for itself, such as "Our house"."""
    apart = first.first_line == 1 and second.first_line > 2 and first.text[-1].isalpha()
    return apart and is_name(first.text) and not (sounds_like_rule(first.text) or read_facts(first.text, Scope(known)))


def _read(passages: list[Passage], known: frozenset[str], verbatim: Collection[str]) -> Outline:
    facts: list[tuple[Passage, Fact]] = []
    rules: list[Passage] = []
    titles: list[Passage] = []
    scopes: dict[tuple[str, ...], Scope] = {(): Scope(known)}
    unfinished: tuple[str, ...] | None = None  # The place of the last passage, if it was a rule.
    have_items = {passage.parents for passage in passages}
    for passage in passages:
        scope = _scope_of(passage.parents, scopes)
        own = (*passage.parents, passage.text)
        if passage.key in verbatim:
            rules.append(passage)
            unfinished = None
        elif unfinished and len(rules[-1].text) <= LONGEST_PASSAGE and _adds_to(passage, unfinished):
            # Proposed without its "only on weekdays", a rule would be wrong.
            stop = "" if rules[-1].text[-1] in ".!?" else "."
            text = f"{rules[-1].text}{stop} {passage.text[0].upper()}{passage.text[1:]}"
            rules[-1] = replace(rules[-1], text=text, last_line=passage.last_line, own_text="")
        elif passage.title and not _says_more(passage, scope, has_items=own in have_items):
            facts += [(passage, fact) for fact in read_title(passage.text, scope)]
            titles.append(passage)
            unfinished = None
        else:
            for part, found in _read_passage(passage, scope):
                facts += [(part, fact) for fact in found if fact != Wish()]
                rules += [] if found and Wish() not in found else [replace(_as_rule(part, scope), title=False)]
                unfinished = None if found or passage.heading else own
            scopes[own] = replace(scope, person=enter(passage.text, scope).person) if passage.title else scope
    return Outline(tuple(facts), tuple(rules), tuple(titles))


def _adds_to(passage: Passage, rule: tuple[str, ...]) -> bool:
    """Say whether a passage is indented under a rule, or stands next to it and makes no sense alone."""
    nested = passage.parents[: len(rule)] == rule
    return not passage.heading and (nested or (passage.parents == rule[:-1] and qualifies(passage.text)))


def _scope_of(parents: tuple[str, ...], scopes: dict[tuple[str, ...], Scope]) -> Scope:
    if parents not in scopes:
        scopes[parents] = enter(parents[-1], _scope_of(parents[:-1], scopes))
    return scopes[parents]


def _says_more(passage: Passage, scope: Scope, *, has_items: bool) -> bool:
    """Say whether a title is a rule or a fact in its own right, and not just a name for what follows."""
    title, inner = passage.text, enter(passage.text, scope)
    if inner.person:
        return True
    if title.endswith(":"):
        return not has_items and makes_demand(title)
    if inner.lead != scope.lead:
        is_whole = "," in title and makes_demand(title.partition(",")[2].strip())
        return is_whole or not (has_items or is_name(title))
    if passage.heading:
        labelled = bool(LABELLED.fullmatch(title) and read_facts(title, scope))
        return labelled or stands_alone(title, strict=False) or _is_terse_rule(title)
    return not is_name(without_aside(title)[0])


def _is_terse_rule(title: str) -> bool:
    """Say whether what looks like a title is a short rule, such as "Garage light off at midnight"."""
    orders = _ORDERS.match(title) or (_HAS_OBJECT.match(title) and makes_demand(title))
    return bool(orders or _SWITCHES.search(title) or (names_occasion(title) and not is_name(title)))


def _read_passage(passage: Passage, scope: Scope) -> Iterator[tuple[Passage, list[Fact]]]:
    """Yield a passage's facts sentence by sentence, and each run of other sentences as a whole."""
    parts = sentences(passage.text)
    read: list[tuple[str, list[Fact]]] = []
    for part in parts:
        in_rule = scope.lead or len(part) > LONGEST_PASSAGE or (read and not read[-1][1] and leans_back(part))
        facts = [] if in_rule else read_facts(part.rstrip(".! "), scope)
        # As a fact, a secret would become the name of a room or a person.
        read.append((part, [] if facts and replace(passage, text=part).is_secret else facts))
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
    if (labelled := LABELLED.fullmatch(text)) and scope.is_room(labelled[1]) and sounds_like_rule(labelled[2]):
        text, room = labelled[2], titled(bare(labelled[1]))
    if scope.lead:
        return replace(passage, text=after_lead(scope.lead, text), room=room, own_text=text)
    return replace(passage, text=text, room=room)
