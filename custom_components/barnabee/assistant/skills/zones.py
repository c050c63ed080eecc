"""The places whose time can be told, by their spoken names. Importing this reads files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from astral.geocoder import all_locations, database  # type: ignore[import-untyped]

from ...language.parse.lattice import Reading
from ...language.text.datafiles import listed, read_data
from ...language.text.tokens import spell

_ADDED = ("standard", "daylight", "summer")
_INITIALS = 4  # A name that is shorter than this is said letter by letter.


@dataclass(frozen=True, slots=True)
class Zone:
    """A place, and the time zones that it may be in. With none, it is the home."""

    name: str = ""
    keys: tuple[str, ...] = ()
    has_towns: bool = False


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _title(name: str) -> str:
    return name.upper() if len(name.replace(" ", "")) < _INITIALS and name != "rio" else name.title()


def _places() -> Iterator[tuple[str, Zone]]:
    """Yield each name and its place. Of two that share a name, the later one is meant."""
    data, rows = read_data("zones"), _table("zone.tab")
    towns: dict[str, list[str]] = defaultdict(list)
    capitals = {}
    for town in all_locations(database()):
        towns[town.name].append(town.timezone)
        capitals[town.region] = town.timezone
    yield from ((name, Zone(name, tuple(keys))) for name, keys in towns.items())
    by_country: dict[str, list[str]] = defaultdict(list)
    for code, _, key, *_ in rows:
        by_country[code].append(key)
        yield (name := key.rpartition("/")[2].replace("_", " ")), Zone(name, (key,))
    for code, name in _table("iso3166.tab"):
        keys = by_country[code]
        if code not in listed(data["wide"]):
            keys = [key for key in keys if key == capitals.get(name)] or keys[:1]
        for each in filter(lambda _: keys, (name, *listed(data["countries"].get(code, "")))):
            yield each, Zone(_title(each), tuple(keys), has_towns=True)
    for group in ("cities", "regions", "zones"):
        for key, names in data[group].items():
            for name in listed(names):
                zone = Zone(_title(name), (key,), has_towns=group == "regions")
                is_word = group == "zones" and len(name) > _INITIALS
                yield name, Zone(f"{zone.name} time", (key,)) if is_word else zone
                if is_word:
                    yield from ((f"{name} {word}", Zone(f"{zone.name} time", (key,))) for word in _ADDED)
                elif len(name) <= _INITIALS and group != "regions":
                    yield " ".join(name), zone


_ZONES = {spell(name): zone for name, zone in _places()}
_LONGEST_NAME = max(map(len, _ZONES))


def zones_at(words: Sequence[str], start: int) -> Iterator[Reading]:
    """Yield the places whose names start at a word."""
    for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
        *first, last = words[start:end]
        if zone := _ZONES.get((*first, last.removesuffix("'s"))):
            yield Reading(end, zone, 0)
