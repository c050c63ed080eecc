"""Recognise a TV or a speaker that two integrations show."""

from collections.abc import Iterable

from ..text.tokens import stems
from .apart import STREAMERS, integrations, phrases_in
from .things import Apart, Thing

_CASTING = integrations("casting_integrations")


def show_the_same(one: Thing, other: Thing) -> bool:
    """Say whether two players, which are in one area or of which one has none, are one TV or speaker."""
    if one.members is not None or other.members is not None:
        return False
    one_room = one.area_id is not None and one.area_id == other.area_id
    # One integration shows two sets of the same model alike, and never the same set twice.
    differ = one.platform != other.platform or one.features != other.features
    same_name = stems(one.name) == stems(other.name)
    if not (_is_tv(one) or _is_tv(other)):
        return differ and (same_name or (one_room and _same_model(one, other) and one.platform != other.platform))
    if differ and (same_name or _same_model(one, other)):
        return True
    same_maker = one.platform != other.platform and stems(one.brand)[:1] == stems(other.brand)[:1] != ()
    if not (one_room and _is_screen(one) and _is_screen(other)):
        # Cast shows a TV with no class, and its maker's soundbar as a speaker.
        is_cast = any(each.platform == "cast" and not each.device_class for each in (one, other))
        return one_room and same_maker and is_cast
    return same_maker or _streams(one) != _streams(other)


def original_of(thing: Thing, twins: Iterable[Thing]) -> Thing | None:
    """Return the twin that stands for a player, or None if it stands for itself."""
    best = min((thing, *(twin for twin in twins if twin.exposed)), key=_rank)
    return None if best is thing else best


def _rank(thing: Thing) -> tuple[bool, bool, bool, bool, int, str]:
    """Put first the entity that can do most with the set itself."""
    is_demoted = thing.apart is Apart.DUPLICATE
    return is_demoted, _streams(thing), not thing.choices, not _is_tv(thing), -thing.features.bit_count(), thing.id


def _is_tv(thing: Thing) -> bool:
    return thing.device_class == "tv" or (thing.device_class is None and "tv" in stems(thing.name))


def _is_screen(thing: Thing) -> bool:
    return _is_tv(thing) or (thing.device_class != "speaker" and _is_streamer(thing))


def _is_streamer(thing: Thing) -> bool:
    return not STREAMERS.isdisjoint(phrases_in(thing.name, thing.brand))


def _streams(thing: Thing) -> bool:
    return thing.platform in _CASTING or _is_streamer(thing)


def _same_model(one: Thing, other: Thing) -> bool:
    """Say whether the makes are the same, or share a model number such as OLED65C3."""
    numbers = [
        {word for word in f"{each.brand} {each.name}".casefold().split() if len(word) > 4 and not word.isalpha()}
        for each in (one, other)
    ]
    shared = any(any(map(str.isdigit, word)) for word in numbers[0] & numbers[1])
    return shared or (one.area_id == other.area_id and " " in one.brand and one.brand == other.brand)
