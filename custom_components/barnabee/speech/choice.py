"""Choose the speakers to try, best first. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

_ATTEMPTS = 3


class Harm(IntEnum):
    """What speaking does to what a player is playing."""

    NONE = 0
    RESTARTS = 1
    STOPS = 2


@dataclass(frozen=True, slots=True)
class Speaker:
    """A satellite or a media player that can speak just now."""

    id: str
    area_id: str | None = None
    device_id: str | None = None
    can_listen: bool = False
    unsuited: bool = False
    """A television, a receiver or a muted player. It is used only when it is named or is the default."""
    harm: Harm = Harm.NONE
    do_not_disturb: bool = False

    @property
    def is_satellite(self) -> bool:
        """Satellites speak by themselves; players need a text-to-speech entity."""
        return self.id.startswith("assist_satellite.")


@dataclass(frozen=True, slots=True)
class Presence:
    """What a room's motion and occupancy sensors say."""

    occupied: bool
    changed: float
    """The timestamp of the latest change."""


@dataclass(frozen=True, slots=True)
class Wish:
    """Where the caller wants the words."""

    speaker: str | None = None
    area_id: str | None = None
    listen: bool = False
    urgent: bool = False


def choose(
    speakers: Sequence[Speaker], wish: Wish, rooms: Mapping[str, Presence], default: str | None
) -> list[Speaker]:
    """Return the named speaker, or else those of the named room, the occupied rooms, and the default speaker.

    With no default, or when it is urgent, any other speaker comes last, starting where somebody was last seen.
    """
    named = _named(speakers, wish.speaker, wish)
    if wish.speaker and not wish.urgent:
        return named
    suited = sorted(
        (each for each in speakers if not each.unsuited and (wish.urgent or each.harm < Harm.STOPS)),
        key=lambda each: (wish.listen and not each.can_listen, each.harm, each.id != default, not each.is_satellite),
    )

    def within(areas: Iterable[str | None]) -> list[Speaker]:
        return [each for area_id in areas if area_id for each in suited if each.area_id == area_id]

    latest = sorted(rooms, key=lambda area_id: -rooms[area_id].changed)
    order = [*named, *within([wish.area_id])]
    # A room that has a speaker of its own keeps the words to itself.
    if not order or wish.urgent:
        order += within(area_id for area_id in latest if rooms[area_id].occupied)
        order += _named(speakers, default, wish)
        if default is None or wish.urgent:
            order += [*within(latest), *suited]
    return list(dict.fromkeys(order))[:_ATTEMPTS]


def _named(speakers: Sequence[Speaker], entity_id: str | None, wish: Wish) -> list[Speaker]:
    """Return that speaker, after its own device's satellite if an answer is due."""
    named = [each for each in speakers if each.id == entity_id]
    devices = {each.device_id for each in named if each.device_id and wish.listen and not each.can_listen}
    return [*(each for each in speakers if each.can_listen and each.device_id in devices), *named]
