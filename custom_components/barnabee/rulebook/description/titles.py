"""What a title says about the passages under it."""

import re
from calendar import month_name
from dataclasses import replace

from ..document.passages import Passage
from ..document.wording import fold, names_occasion
from . import layout, people
from .layout import Scope
from .statements import Fact, Resident, Room, Storey
from .words import Section, bare, is_floor, is_name, look_up, section_of, titled, without_aside, words

_SEASON = re.compile(rf"(?:winter|summer|spring|autumn|fall|{'|'.join(month_name[1:])})(?:time)?", re.I)
_LEAD = re.compile(
    r"(?:when(?:ever)?|if|while|whilst|unless|once|after|before|during|every|each|as (?:soon|long) as|overnight|between"
    r"|always|never|until|only|except|provided|at|on|from|(?P<loose>in|over|for|with(?:out)?|through(?:out)?))\b",
    re.I,
)
_UNFINISHED = re.compile(r"\b(?:should|must|always|never|not|be|when(?:ever)?|if|unless|while|off|on):$", re.I)
_DAYS = re.compile(r"(?:week(?:day|end)|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?", re.I)
_MIGHT_LIMIT = re.compile(
    r"\b(?:night|bedtime|morning|evening|away|vacation|holiday|guest|winter|summer|term|season|days|weather|christmas|mode)",
    re.I,
)
_DOORWAY_LABEL = re.compile(r"(?:connect|adjacen|adjoin|opens?|leads?|next to|neighbou?r|doors? to)")


def enter(title: str, scope: Scope) -> Scope:
    """Return the scope of what stands under a title."""
    name = bare(re.sub(r"^(?:[Oo]n|[Ii]n) the ", "", without_aside(title)[0]))
    scope = replace(scope, label=look_up("labels", fold(name)) or "")
    if section := section_of(name):
        return replace(scope, section=section)
    if fold(name) in words("outdoors"):
        section = scope.section if scope.section is not Section.PEOPLE else None
        return replace(scope, floor="", room="", section=section or Section.ROOMS)
    if scope.section is Section.PEOPLE and (found := people.read_entry(title)):
        return replace(scope, person=isinstance(found[0], Resident))
    if is_floor(name) and not (
        scope.is_room(name) and (scope.floor or scope.section in (Section.RULES, Section.DEVICES))
    ):
        return replace(scope, floor=titled(name), room="")
    if scope.room and _DOORWAY_LABEL.match(fold(name)):
        return replace(scope, section=Section.CONNECTIONS)
    subject = re.sub(r" (?:rules|automations)$", "", name, flags=re.I)
    if subject != name and scope.is_room(subject):
        return replace(scope, room=titled(subject), section=Section.RULES)
    if scope.is_room(name):
        return replace(scope, room=titled(name))
    if lead := _lead(title, subject):
        return replace(scope, lead=", ".join(filter(None, (scope.lead, lead))))
    if section := section_of(name, loosely=True):
        return replace(scope, section=section)
    if is_name(name) and not scope.room and (scope.section is Section.ROOMS or _lists_rooms(scope)):
        return replace(scope, room=titled(name))
    return replace(scope, device=name) if scope.section is Section.DEVICES else scope


def _lead(title: str, subject: str) -> str:
    """Return the words with which each rule under a title starts, if the title limits them."""
    if _DAYS.fullmatch(subject):
        return f"On {subject.lower().removesuffix('s')}s"
    if _SEASON.fullmatch(subject):
        return f"In {subject.title() if subject.title() in month_name else subject.lower()}"
    lead = _LEAD.match(title)
    # "In the house" and "For safety" limit nothing.
    if lead and lead["loose"] and (words("section_filler") | words("topics")).issuperset(fold(title).split()[1:]):
        return ""
    dated = any(map(_SEASON.fullmatch, fold(title).split()))
    limits = title.endswith(":") and (dated or names_occasion(title) or _MIGHT_LIMIT.search(title))
    return title.rstrip(":,. ") if lead or limits or _UNFINISHED.search(title) else ""


def read_title(title: str, scope: Scope) -> list[Fact]:
    """Return the floor or the room that a title declares."""
    inner = enter(title, scope)
    if inner.section is Section.RULES:
        return []
    if inner.floor and inner.floor != scope.floor and not scope.is_room(inner.floor):
        return [Storey(inner.floor)]
    if inner.room and inner.room != scope.room:
        return [Room(inner.room, inner.floor), *layout.read_about_room(without_aside(title)[1], inner)]
    return []


def _lists_rooms(scope: Scope) -> bool:
    return bool(scope.floor) and scope.section in (None, Section.FLOORS, Section.BASICS)


def ignored_titles(passage: Passage) -> list[str]:
    """Return the titles above a rule that a reader might take to limit it, although they don't."""
    names = (title.rstrip(": ") for title in passage.parents)
    return [
        name
        for name in names
        if (is_floor(name) or _MIGHT_LIMIT.search(name)) and not passage.room and fold(name) not in fold(passage.text)
    ]


def after_lead(lead: str, text: str) -> str:
    """Join "When we leave" and "Lock the doors" into one rule."""
    lowered = text[0].lower() + text[1:] if text[1:2].islower() else text
    return f"{lead}{' ' if _UNFINISHED.search(f'{lead}:') else ', '}{lowered}"
