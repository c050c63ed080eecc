"""Compare the basic facts and the people with Home Assistant's own."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from homeassistant.generated.countries import COUNTRIES
from homeassistant.util.location import distance

from ...language.rules.form import Choice
from ...language.rules.household import Person
from ..description.basics import country_of
from ..description.statements import Fact, Place, Resident, Setting, Zones
from ..document.passages import Passage
from ..document.wording import fold
from ..proposals import Edit, Finding, Kind, OpenQuestion, Target
from .batch import Batch
from .view import View

type Facts = Sequence[tuple[Passage, Fact]]

_LABELS = {"location_name": "home's name", "unit_system": "units"}
_SAME = {"latitude": 0.005, "longitude": 0.005, "elevation": 2}
_FAR = 100_000  # Metres from the middle of a city.
# Where Home Assistant puts a home whose owner skipped the map.
_UNSET = ((0, 0), (52.3731339, 4.8903147))
_RIGHT = Choice("right", "Yes, that is the right place")


def compare_settings(facts: Facts, view: View, batch: Batch) -> Iterator[Finding]:
    """Propose the settings that differ, and ask about those that words alone don't fix."""
    said: dict[str, Any] = {}
    located = _is_located(facts)
    for passage, fact in facts:
        for wish in _wishes(passage, fact, view, located=located):
            if isinstance(wish, OpenQuestion):
                yield wish
            elif not _agree(wish.key, said.setdefault(wish.key, wish.value), wish.value):
                text = f"Another passage gives the {_label(wish.key)} as {said[wish.key]}. Which is right?"
                yield OpenQuestion(passage, f"twice:{wish.key}", text)
            elif not _agree(wish.key, present := view.settings[wish.key], wish.value):
                words = f"Set the {_label(wish.key)} to {wish.value}" + (f" (now {present})" if present else "")
                batch.add(passage, Edit(Target.SETTING, wish.key, present, wish.value, words))
    yield from batch.proposals(Kind.UPDATE_SETTINGS, "Correct the home's settings")


def compare_people(facts: Facts, view: View, batch: Batch) -> Iterator[Finding]:
    """Propose the people that Home Assistant doesn't have."""
    added: list[str] = []
    for passage, fact in facts:
        if isinstance(fact, Resident) and not person_called(fact.name, view):
            if not any(_same_person(fact.name, name) for name in added):
                batch.add(passage, Edit(Target.PERSON, fact.name, None, True, f"Add the person {fact.name}"))
            added.append(fact.name)
    note = "To know when they are home, give each a phone under Settings > People."
    yield from batch.proposals(Kind.ADD_PEOPLE, "Add the people who live here", (note,))


def person_called(name: str, view: View) -> Person | None:
    """Return the person that a name means."""
    people = sorted(view.household.people, key=lambda person: fold(person.name) != fold(name))
    return next((person for person in people if _same_person(name, person.name)), None)


def _same_person(first: str, second: str) -> bool:
    """Say whether two names are equal, or one is the other's first name."""
    shorter, longer = sorted((fold(first).split(), fold(second).split()), key=len)
    return shorter == longer[: len(shorter)]


def _label(key: str) -> str:
    return _LABELS.get(key, key.replace("_", " "))


def _agree(key: str, first: Any, second: Any) -> bool:
    return abs(first - second) <= _SAME[key] if key in _SAME else fold(str(first)) == fold(str(second))


def _wishes(passage: Passage, fact: Fact, view: View, *, located: bool) -> Iterator[Setting | OpenQuestion]:
    match fact:
        case Setting():
            yield fact
        case Zones(words, names) if view.settings["time_zone"] not in names:
            key = f"zone:{fold(words)}"
            if (chosen := view.answer(passage, key) or names[0]) != "?":
                yield Setting("time_zone", chosen)
            else:
                choices = tuple(Choice(name, name) for name in names[1:])
                yield OpenQuestion(passage, key, f'Several time zones keep "{words}". Which is yours?', choices)
        case Place(words):
            if (country := country_of(words)) in COUNTRIES:
                yield Setting("country", str(country))
            if not located:
                yield from _position(passage, words, country, view)


def unchecked_place(place: Place, facts: Facts, view: View) -> str | None:
    """Say so if only the country of a place could be compared with the home."""
    answers = view.decided[Target.ANSWER]
    if _is_located(facts) or answers.get(f"/place:{fold(place.words)}") or not _is_unknown_town(place.words, view):
        return None
    return "The country agrees. Barnabee doesn't look up addresses, so it can't check the rest."


def _is_located(facts: Facts) -> bool:
    return any(isinstance(fact, Setting) and fact.key == "latitude" for _, fact in facts)


def _cities_in(words: str) -> list[tuple[str, float, float]]:
    country = country_of(words)
    cities = [city for part in words.split(",") for city in _cities().get(fold(part), ())]
    return [city for city in cities if country is None or country_of(city[0]) == country]


def _is_unknown_town(words: str, view: View) -> bool:
    """Say whether a place is more than a country, and nothing that Home Assistant knows of."""
    towns = [fold(part) for part in words.split(",") if country_of(part) is None]
    known = f" {fold(view.settings['location_name'])} {fold(view.settings['time_zone'])} "
    return bool(towns) and not _cities_in(words) and not any(f" {town} " in known for town in towns)


def _position(passage: Passage, words: str, country: str | None, view: View) -> Iterator[Setting | OpenQuestion]:
    """Ask where the home is, unless there is reason to think that Home Assistant has it right."""
    here = view.settings["latitude"], view.settings["longitude"]
    cities = _cities_in(words)
    far = cities and all((distance(*here, *city[1:]) or 0) > _FAR for city in cities)
    unknown = country is None and _is_unknown_town(words, view)
    abroad = country and view.settings["country"] not in (None, country)
    unset = any((distance(*here, *spot) or 0) < 50 for spot in _UNSET)
    key = f"place:{fold(words)}"
    answer = view.answer(passage, key)
    if answer == _RIGHT.value or not (far or abroad or unknown or unset):
        return
    if answer:
        latitude, longitude = map(float, answer.split(","))
        yield from (Setting("latitude", latitude), Setting("longitude", longitude))
        return
    middles = [
        Choice(f"{lat:.3f},{lon:.3f}", f"No, use the middle of {name} ({lat:.2f}, {lon:.2f})")
        for name, lat, lon in cities
    ]
    text = (
        f"Home Assistant has the home at {here[0]:.2f}, {here[1]:.2f}. Is that in {words}? "
        'If not, you can add a line such as "Coordinates: 51.4545, -2.5879".'
    )
    yield OpenQuestion(passage, key, text, (_RIGHT, *middles))


@cache
def _cities() -> dict[str, list[tuple[str, float, float]]]:
    """Return the few hundred cities that Home Assistant's sun library knows. No address leaves the house."""
    from astral.geocoder import all_locations, database  # type: ignore[import-untyped]

    cities: dict[str, list[tuple[str, float, float]]] = {}
    for city in all_locations(database()):
        cities.setdefault(fold(city.name), []).append((f"{city.name}, {city.region}", city.latitude, city.longitude))
    return cities
