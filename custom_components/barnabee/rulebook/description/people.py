"""Who lives here."""

import re

from ..document.wording import fold, sounds_like_rule
from .statements import Aside, Fact, Resident, Wish
from .words import bare, is_name, is_room, items, titled, without_aside, words

_ME = frozenset({"me", "i", "myself"})
_SAYS_ME = re.compile(
    r"""(?:i am|i'm|my name is|this is|"?(?:me|i)"? (?:is|means)|the owner is) """
    r"((?-i:[A-Z])[\w'-]+(?: (?-i:[A-Z])[\w'-]+)?)(?:,? (.+))?",
    re.I,
)
_SAYS_PEOPLE = re.compile(
    r"(?P<a>.+?) (?:all |both |also )?lives? "
    r"(?:here|with (?:us|me)|in (?:the|this|our) (?:house|home|flat|apartment))(?: too)?"
    r"|(?:i |we )?live (?:here )?with (?P<b>.+)"
    r"|(?:the |our |my )?(?:people(?: who live| living)?(?: here)?|household|family|residents|occupants|kids|children)"
    r"(?: members)? (?:is|are|consists of|includes?)(?: called| named)?:? (?P<c>.+)"
    r"|(?:there are|we are|we're)(?: a family of)? \w+(?: of us| people)?(?: here| living here| in the house)?"
    r"(?::|,| -) (?P<d>.+)"
    r"|(?:we are|we're|it's just|it's|there's|there is) (?P<e>.+ and .+)",
    re.I,
)
_SAYS_ROLE = re.compile(r"(?:my|our) (?P<role>\w+)(?: is|'s name is)(?: called| named)? (?P<name>.+)", re.I)
_IS_ROLE = re.compile(r"(?P<name>.+?) is (?:my|our) (?:[\w-]+ )?(?P<role>\w+)", re.I)


def read_list(text: str, *, strict: bool = False) -> list[Fact]:
    """Read "Dana (me), my husband Marcus and the dog". Strictly, names need their capitals."""
    facts: list[Fact] = []
    me = pets = False
    for item in items(text):
        name, aside = without_aside(item)
        described = set(fold(f"{name} {aside}").split())
        name = _name_in(name) or (_name_in(aside) if not fold(aside).isdigit() else "")
        if described & words("pets") or (pets and name):
            # "our cats, Salt and Pepper"
            pets = pets or not name or bool(described & {"dogs", "cats", "pets"})
        elif not name:
            me = bool(described & _ME) and not facts and not strict and "and" not in fold(text).split()[:2]
        elif is_name(name, 3) and not is_room(name) and not (strict and not all(w[0].isupper() for w in name.split())):
            facts.append(Resident(titled(name), me or bool(described & _ME)))
            me = False
        else:
            return []
    return facts or ([Aside("Pets aren't added as people.")] if pets or _about_pets(text) else [])


def read_entry(text: str) -> list[Fact]:
    """Read one line of a list of people, where a name may be followed by anything: "Dana - works from home"."""
    name, *rest = re.split(r": | - |, (?=[a-z\d])| (?:is|works|goes|has|who) ", text, maxsplit=1)
    about = "".join(rest)
    if not about or "(" in name:
        return read_list(text) or read_list(name)
    if not _name_in(name) and not _about_pets(name):
        return [
            Resident(fact.name, fact.me or fold(name) in _ME) if isinstance(fact, Resident) else fact
            for fact in read_list(about)
        ]
    if re.match(r"(?:my|our|and) \w+ [A-Z]", about) and (listed := read_list(text, strict=True)):
        return listed
    own = re.fullmatch(r"(?:that's |this is )?(?:me|myself)\b.*", about, re.I)
    facts = read_list(f"{name} (me)" if own else f"{name} (pet)" if _about_pets(about[:20]) else name)
    is_person = any(isinstance(each, Resident) for each in facts)
    return [*facts, *read_rest(re.sub(r"^(?:that's|this is) ", "", about))] if is_person else facts


def read_rest(text: str) -> list[Fact]:
    """Account for the words beside a name. An age or a relationship needs no mention."""
    if not (_name_in(text) or re.search(r"\d{3}", text)):
        return []
    return [Wish() if sounds_like_rule(text) else Aside(f'Barnabee has no use for "{text}".')]


def read_sentence(text: str) -> list[Fact]:
    """Read a clause such as "Dana and Marcus live here". Return nothing if it is no such clause."""
    if (said := _SAYS_ME.fullmatch(text)) and is_name(said[1]):
        others = read_sentence(bare(said[2])) if said[2] else []
        return [Resident(said[1], me=True), *others] if others or not said[2] else []
    if said := _SAYS_PEOPLE.fullmatch(text):
        return read_list(next(filter(None, said.groups())), strict=True)
    said = _SAYS_ROLE.fullmatch(text) or _IS_ROLE.fullmatch(text)
    if said and fold(said["role"]) in words("roles") | words("pets"):
        return read_list(f"{said['role']} {said['name']}", strict=True)
    return []


def _name_in(text: str) -> str:
    """Return what is left of "my eldest daughter Ellie" without the description."""
    skipped = _ME | words("people_filler") | words("roles") | words("pets")
    kept = [word for word in text.split() if not all(part in skipped or part.isdigit() for part in fold(word).split())]
    return " ".join(kept).strip(",")


def _about_pets(text: str) -> bool:
    return not words("pets").isdisjoint(fold(text).split())
