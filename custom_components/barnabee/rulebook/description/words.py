"""The vocabulary of facts, and the shapes that names and lists have. The first use reads a file."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any

from homeassistant.util.yaml import load_yaml_dict

from ..document.wording import fold

_ARTICLE = re.compile(r"^(?:(?:and|also|plus|then|both|just) )*(?:(?:the|a|an|our|my|one|some) )?", re.I)
_SEPARATOR = re.compile(r"(?:\s*[,;]\s*|\s+(?:and|&|\+|plus|as well as)\s+)(?![^(]{0,80}\))", re.I)
_ASIDE = re.compile(r" ?\(([^()]*)\)")
_FLOOR = re.compile(r"(?:[\w-]+ ){1,2}(?:floor|level|storey|story)|(?:floor|level) (?:\d+|one|two|three|zero)")


class Section(StrEnum):
    """What a heading announces."""

    RULES = auto()
    CONNECTIONS = auto()
    DEVICES = auto()
    UTILITIES = auto()
    PEOPLE = auto()
    ROOMS = auto()
    FLOORS = auto()
    BASICS = auto()
    NOTES = auto()


@cache
def table(name: str) -> Any:
    """Return one entry of `words.yaml`."""
    return _vocabulary()[name]


@cache
def _vocabulary() -> dict[str, Any]:
    return load_yaml_dict(Path(__file__).with_name("words.yaml"))


@cache
def entries(text: str) -> tuple[str, ...]:
    """Split an entry of `words.yaml`."""
    return tuple(each.strip() for each in text.split(","))


@cache
def words(name: str) -> frozenset[str]:
    """Return a list of `words.yaml`."""
    return frozenset(entries(table(name)))


def look_up(name: str, phrase: str) -> Any:
    """Return the key under which a table lists a phrase, or None."""
    return next((key for key, listed in table(name).items() if phrase in entries(listed)), None)


def section_of(title: str, *, loosely: bool = False) -> Section | None:
    """Return the section that a title starts. Loosely, it may have other words too, as in "Lighting rules"."""
    found = fold(_ASIDE.sub("", title)).split()
    kinds = {word: look_up("sections", word) for word in found}
    if len(found) > 6 or not (loosely or all(kind or word in words("section_filler") for word, kind in kinds.items())):
        return None
    return next((section for section in Section if section in kinds.values()), None)


def items(text: str) -> list[str]:
    """Split a list at its commas and its "and", but not within brackets."""
    return [item for each in _SEPARATOR.split(text.strip(" .!")) if (item := bare(each))]


def bare(name: str) -> str:
    """Return a name without its article and the punctuation around it."""
    return _ARTICLE.sub("", name.strip(" .!:,"), 1).strip('" ')


def without_aside(text: str) -> tuple[str, str]:
    """Split "Kitchen (ground floor)" into the name and what is in brackets."""
    return _ASIDE.sub("", text).strip(), ", ".join(_ASIDE.findall(text))


def is_name(text: str, most: int = 4) -> bool:
    """Say whether words could be the name of something, rather than a sentence."""
    found = fold(text).split()
    plain = re.fullmatch(r"[\w '&/.#+-]+", text)
    return bool(plain) and 0 < len(found) <= most and words("not_in_names").isdisjoint(found)


def is_floor(name: str) -> bool:
    """Say whether this is what people call a floor."""
    folded = fold(bare(name))
    return is_name(folded) and (folded in words("floors") or bool(_FLOOR.fullmatch(folded)))


def is_room(name: str, known: Iterable[str] = ()) -> bool:
    """Say whether this is a known room, or ends as the names of rooms do."""
    folded = fold(bare(name))
    if folded in known:
        return True
    stem = re.sub(r" (?:\d+|one|two|three|four|[a-d])$", "", folded)
    return is_name(folded) and (stem in words("rooms") or stem.rpartition(" ")[2] in words("rooms"))


def titled(name: str) -> str:
    """Give capitals to a name that has none."""
    return re.sub(r"(?<![\w'])[a-z]", lambda letter: letter[0].upper(), name) if name.islower() else name
