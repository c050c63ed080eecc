"""What a title says about the passages under it."""

import re
from calendar import month_name
from dataclasses import replace

from ...language.text.tokens import tokenize
from ...language.times.read import read_weekdays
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
_SEASONS = re.compile(rf"({_SEASON.pattern}) ?(?:to|until|through|-) ?({_SEASON.pattern})", re.I)
_AROUND_A_TIME = re.compile(r"^(?:(?:rules|automations) for )?(?:the )?|(?: (?:rules|automations|months|only))+$", re.I)
_INTRODUCES = re.compile(r"(?:the following|these|the rules below)\b.{0,20}? appl(?:y|ies) (?:only )?(.+)", re.I)
_NOT_MEANT = re.compile(r"\b(?:disabled|inactive|retired|unused|on hold|not in use|no longer|(?:n't|not) want)\b", re.I)
_MARKED_NOT_MEANT = re.compile(rf"^//|^{_NOT_MEANT.pattern}[:,]|[(\[]{_NOT_MEANT.pattern}[)\]]", re.I)
_MIGHT_LIMIT = re.compile(
    r"\b(?:night|bedtime|morning|evening|away|vacation|holiday|guest|winter|summer|term|season|days|weather|christmas"
    r"|mode|nobody|no one|empty|alone|asleep)",
    re.I,
)
_DOORWAY_LABEL = re.compile(r"(?:connect|adjacen|adjoin|opens?|leads?|next to|neighbou?r|doors? to)")


def enter(title: str, scope: Scope) -> Scope:
    """Return the scope of what stands under a title. A time in brackets limits it too: "Kitchen (weekdays)"."""
    inner = _enter(title, scope)
    if inner.lead != scope.lead:
        return inner
    is_not_meant = _NOT_MEANT.search(title) and inner.room == scope.room
    return _led(inner, title.rstrip(":,. ") if is_not_meant else _as_time(without_aside(title)[1]))


def _led(scope: Scope, lead: str) -> Scope:
    return replace(scope, lead=", ".join(filter(None, (scope.lead, lead))))


def _enter(title: str, scope: Scope) -> Scope:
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
        return _led(scope, lead)
    if section := section_of(name, loosely=True):
        return replace(scope, section=section)
    if is_name(name) and not scope.room and (scope.section is Section.ROOMS or _lists_rooms(scope)):
        return replace(scope, room=titled(name))
    return replace(scope, device=name) if scope.section is Section.DEVICES else scope


def _lead(title: str, subject: str) -> str:
    """Return the words with which each rule under a title starts, if the title limits them."""
    if _DAYS.fullmatch(subject) or _SEASON.fullmatch(subject):
        return _as_time(subject)
    if introduced := _INTRODUCES.fullmatch(title.rstrip(":. ")):
        return introduced[1][0].upper() + introduced[1][1:]
    lead = _LEAD.match(title)
    # "In the house" and "For safety" limit nothing.
    if lead and lead["loose"] and (words("section_filler") | words("topics")).issuperset(fold(title).split()[1:]):
        return ""
    dated = any(map(_SEASON.fullmatch, fold(title).split()))
    limits = title.endswith(":") and (dated or names_occasion(title) or _MIGHT_LIMIT.search(title))
    return title.rstrip(":,. ") if lead or limits or _UNFINISHED.search(title) else _as_time(subject)


def _as_time(title: str) -> str:
    """Return a title that only names days or a part of the year as the start of a rule."""
    time = _AROUND_A_TIME.sub("", title)
    if _DAYS.fullmatch(time):
        return f"On {time.lower().removesuffix('s')}s"
    if _SEASON.fullmatch(time):
        return f"In {time.title() if time.title() in month_name else time.lower()}"
    if span := _SEASONS.fullmatch(time):
        return f"From {span[1]} to {span[2]}"
    tokens = tokenize(time)
    days = read_weekdays(tokens, 0) if len(tokens) > 1 else None
    return f"On {time}" if days and days[1] == len(tokens) else ""


def read_title(title: str, scope: Scope) -> list[Fact]:
    """Return the floor or the room that a title declares."""
    inner = enter(title, scope)
    if inner.section is Section.RULES:
        return []
    if inner.floor and inner.floor != scope.floor and not scope.is_room(inner.floor):
        return [Storey(inner.floor)]
    if inner.room and inner.room != scope.room:
        aside = without_aside(title)[1]
        return [Room(inner.room, inner.floor), *([] if _as_time(aside) else layout.read_about_room(aside, inner))]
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


def disabling_mark(passage: Passage) -> str:
    """Return a mark such as "(disabled)", by which the writer may mean that a rule is not to run."""
    return mark[0].strip(":,. ") if (mark := _MARKED_NOT_MEANT.search(passage.text)) else ""


def limiting_lead(passage: Passage) -> str:
    """Return a rule's lead-in if that looks as if it must make a difference to the rule."""
    lead = passage.text[: -len(passage.own_text)].rstrip(", ") if passage.own_text else ""
    found = _NOT_MEANT.search(lead) or _MIGHT_LIMIT.search(lead)
    return lead if found and fold(found[0]) not in fold(passage.own_text) else ""


def after_lead(lead: str, text: str) -> str:
    """Join "When we leave" and "Lock the doors" into one rule."""
    lowered = text[0].lower() + text[1:] if text[1:2].islower() else text
    return f"{lead}{' ' if _UNFINISHED.search(f'{lead}:') else ', '}{lowered}"
