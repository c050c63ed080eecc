"""Floors, rooms, which rooms connect, and which devices are where."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from ..document.wording import fold
from .statements import Aside, Doorway, Doubt, Fact, Placement, Room, Storey
from .words import Section, bare, is_floor, is_name, is_room, items, titled, without_aside, words

_JOINS = (
    r"(?:(?:is|are|also) )*(?:(?:connect(?:s|ed|ing)?|link(?:s|ed)?|joins?|joined|attached|adjacent|next)"
    r"(?: directly)? (?:to|with)"
    r"|(?:opens?|leads?|goes|go|flows?)(?: (?:out|up|down|through|directly|straight))?"
    r" (?:on ?to|in ?to|to)|has (?:a door|doors|stairs) (?:in)?to"
    r"|(?:just )?off(?: of)?|adjoins?|borders?|connects|joins)"
)
_SAYS_JOINED = re.compile(rf"(?:(?P<first>.+?),? (?:which )?)??{_JOINS}:? (?P<second>.+)", re.I)
_SAYS_MUTUAL = re.compile(
    r"(?P<a>.+?) (?:are (?:all )?(?:connected|adjacent|joined|open[- ]plan|next to each other)|connect|adjoin)"
    r"|there(?:'s| is) an? (?:door|doorway|opening|arch) (?:between|from) (?P<b>.+)"
    r"|(?:you|we) (?:can )?(?:get to|reach|enter) (?P<c>.+)",
    re.I,
)
_ARROW = re.compile(r"\s*(?:<?[-=]+>|[\u2192\u2194\u21d4]|<>|\s--?\s)\s*")
_SAYS_HOLDS = re.compile(
    r"(?:(?:on|in) )?(?P<where>.+?),? (?:has|have|contains|holds|includes|consists of"
    r"|we have|we've got|there(?:'s| is| are))"
    r":? (?P<what>.+)|(?:(?:on|in) )(?P<place>.+?) (?:is|are) (?P<things>.+)"
    r"|(?P<level>upstairs|downstairs|outside|outdoors) (?:is|are) (?P<rooms>.+)",
    re.I,
)
_SAYS_WHERE = re.compile(
    r"(?:there(?:'s| is| are)|we have|i have) (?P<a>.+?) (?:(?:in|on) (?P<b>.+)|(?P<c>upstairs|downstairs|outside))"
    r"|(?P<what>.+?)(?:'s| is| are| lives?| sits?| stands?| belongs?| (?:has been |was )?moved)"
    r"(?: (?:all|both|located|kept|installed|mounted|now|out|a room|rooms))*"
    r" (?:(?:in|on|at|(?<=belongs )to|(?<=moved )to) (?P<where>.+)|(?P<level>upstairs|downstairs|outside|outdoors))",
    re.I,
)
_SAYS_LIST = re.compile(
    r"(?:(?:we have|there are|(?:the|our) (?:house|home|flat|apartment) has) (?:\w+ )?|(?:the|our) )"
    r"(?P<kind>floors|levels|storeys|stories|rooms)(?:(?: are|:|,| -):? (?P<names>.+))?",
    re.I,
)
_WHOLE_HOME = re.compile(r"(?:we|i|house|home|flat|apartment)(?: also)?", re.I)
_COUNTED = re.compile(r"(?:two|three|four|five|six|[2-9]) (.+)s", re.I)


@dataclass(frozen=True, slots=True)
class Scope:
    """What the titles above a passage, and the rest of the rulebook, say that it is about."""

    known: frozenset[str] = frozenset()
    """The folded names of the rooms that the home has or the rulebook declares."""
    section: Section | None = None
    floor: str = ""
    room: str = ""
    device: str = ""
    label: str = ""
    """The basic fact that a title such as "Time zone" names."""
    person: bool = False
    lead: str = ""
    """A title such as "When we leave:", which is the first half of each rule under it."""

    def is_room(self, name: str) -> bool:
        """Say whether a name is a room's."""
        return is_room(name, self.known)


def read_rooms(text: str, scope: Scope, *, declared: bool) -> list[Fact]:
    """Read a list of rooms. Where rooms are being declared, any name will do."""
    facts: list[Fact] = []
    for item in [bare(text)] if fold(bare(text)) in scope.known else items(text):
        name, aside = without_aside(item)
        if (counted := _COUNTED.fullmatch(name)) and scope.is_room(counted[1]):
            if sum(fold(counted[1]) in room for room in scope.known) < 2:
                facts.append(Doubt(f"What are the {name.lower()} called? Give each its own name."))
            facts.append(Aside("Home Assistant has these rooms."))
        elif scope.is_room(name) or (declared and is_name(name)):
            facts += [Room(titled(name), scope.floor), *read_about_room(aside, replace(scope, room=titled(name)))]
        else:
            return []
    return facts


def read_floors(text: str) -> list[Fact]:
    """Read a list of floors."""
    names = [without_aside(item)[0] for item in items(text)]
    return [Storey(titled(name)) for name in names] if all(map(is_name, names)) else []


def read_devices(text: str, room: str) -> list[Fact]:
    """Read a list of the devices in a room."""
    names = [without_aside(item)[0] for item in items(text)]
    return [Placement(name, room) for name in names] if all(is_name(name, 7) for name in names) else []


def read_about_room(text: str, scope: Scope) -> list[Fact]:
    """Read what follows a room's name: its floor, or what it connects to."""
    floor = re.sub(r"^(?:on|in) ", "", text, flags=re.I)
    if is_floor(floor):
        return [Room(scope.room, titled(bare(floor)))]
    first, _, rest = text.partition(", ")
    if rest and is_floor(first):
        return [Room(scope.room, titled(bare(first))), *_joined(rest, scope)]
    return _joined(text, scope)


def read_doorways(room: str, others: str, scope: Scope) -> list[Fact]:
    """Read the list of rooms that one connects to."""
    names = _room_names(re.sub(r" (?:via|through|by) .*|\b(?:to|into|onto) (?=the )", "", others), scope)
    return [Doorway(room, name) for name in names]


def read_sentence(text: str, scope: Scope) -> list[Fact]:
    """Read a clause about the layout. Return nothing if it is no such clause."""
    readers: tuple[Callable[[str, Scope], list[Fact]], ...] = (_listed, _joined, _mutual, _holds, _where)
    return next((facts for reader in readers if (facts := reader(text, scope))), [])


def read_contents(place: str, contents: str, scope: Scope) -> list[Fact]:
    """Read what a floor or a room is said to have."""
    place = bare(place)
    if fold(place) in words("outdoors"):
        return read_rooms(contents, replace(scope, floor=""), declared=True)
    if is_floor(place):
        # A basement may be a floor with rooms, or a room with devices.
        rooms = read_rooms(contents, replace(scope, floor=titled(place)), declared=not scope.is_room(place))
        if rooms or not scope.is_room(place):
            return rooms and [Storey(titled(place)), *rooms]
    if scope.is_room(place) and (devices := read_devices(contents, titled(place))):
        # A bedroom that "has an en suite" opens onto it.
        return [
            Doorway(each.room, titled(each.device))
            if isinstance(each, Placement) and scope.is_room(each.device)
            else each
            for each in devices
        ]
    return []


def _room_names(text: str, scope: Scope) -> list[str]:
    names = [without_aside(item)[0] for item in items(text)]
    sure = scope.section is Section.CONNECTIONS
    fits = all(scope.is_room(name) or (sure and is_name(name)) or fold(name) in words("outdoors") for name in names)
    return [titled(name) for name in names if fold(name) not in words("outdoors")] if fits else []


def _listed(text: str, scope: Scope) -> list[Fact]:
    if not (said := _SAYS_LIST.fullmatch(text)):
        return []
    if not said["names"]:
        return [Aside("There is nothing to set up until they are named.")]
    return (
        read_rooms(said["names"], scope, declared=True) if fold(said["kind"]) == "rooms" else read_floors(said["names"])
    )


def _joined(text: str, scope: Scope) -> list[Fact]:
    if not (said := _SAYS_JOINED.fullmatch(text)):
        return []
    own = not said["first"] or fold(said["first"]) == "it"
    firsts = ([scope.room] if scope.room else []) if own else _room_names(said["first"], scope)
    second, *onward = re.split(r",? which ", said["second"], maxsplit=1)
    facts = [fact for first in firsts for fact in read_doorways(first, second, scope)]
    if onward and facts and isinstance(last := facts[-1], Doorway):
        further = _joined(onward[0], replace(scope, room=last.second))
        return further and facts + further
    return facts


def _mutual(text: str, scope: Scope) -> list[Fact]:
    if said := _SAYS_MUTUAL.fullmatch(text):
        names = _room_names(re.sub(" (?:to|from|through|via) ", " and ", next(filter(None, said.groups()))), scope)
        return [Doorway(a, b) for index, a in enumerate(names) for b in names[index + 1 :]]
    steps = [_room_names(step, scope) for step in _ARROW.split(text)]
    if not all(steps) or any(is_floor(name) for step in steps for name in step if ">" not in text):
        return []
    return [Doorway(a, b) for firsts, seconds in pairwise(steps) for a in firsts for b in seconds]


def _holds(text: str, scope: Scope) -> list[Fact]:
    if not (said := _SAYS_HOLDS.fullmatch(text)):
        return []
    place, contents = filter(None, said.groups())
    if _WHOLE_HOME.fullmatch(bare(place)):
        return read_rooms(contents, scope, declared=False)
    return read_contents(scope.room or scope.floor if fold(place) == "it" else place, contents, scope)


def _where(text: str, scope: Scope) -> list[Fact]:
    if not (said := _SAYS_WHERE.fullmatch(text)):
        return []
    contents, place = filter(None, said.groups())
    if not scope.is_room(place) and not read_rooms(contents, scope, declared=False):
        # "The dehumidifier is upstairs" names no room, and "the TV is on the blink" no place.
        return []
    return read_contents(place, contents, scope)
