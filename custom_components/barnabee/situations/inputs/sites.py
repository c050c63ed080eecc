"""Work out what a sensor is on or in: a freezer, an oven, the front door, the garden."""

from functools import cache
from pathlib import Path
from typing import Any

from homeassistant.util.yaml import load_yaml_dict

from ...language.names.things import Apart, Thing
from ..pipeline.readings import TYPES, Role, Site
from .labels import words_of

_WORDS: dict[str, Any] = load_yaml_dict(Path(__file__).with_name("sites.yaml"))


def site_named(sensor_type: str, name: str, zone: str | None) -> Site | None:
    """Return the site that a sensor's name gives, or else its zone's."""
    key = _WORDS["lists"].get(sensor_type, "air" if TYPES[sensor_type].role is Role.LEVEL else None)
    if key is None:
        return None
    if (site := _site_in(name, key)) or not zone or key not in ("air", "motion"):
        return site
    return site if (site := _site_in(zone, key)) in (Site.OUTDOORS, Site.ENTRANCE) else None


def site_of_entity(sensor_type: str, thing: Thing, zone: str | None) -> Site | None:
    """Return an entity's site. What is known of its device outweighs its name."""
    role = TYPES[sensor_type].role
    if role in (Role.ALARM, Role.PERSON, Role.OTHER):
        return None
    if thing.apart is Apart.VEHICLE:
        return Site.VEHICLE
    if thing.domain == "weather" or thing.platform in _WORDS["weather_integrations"]:
        return Site.OUTDOORS
    if thing.platform == "mobile_app":
        return Site.MACHINE
    # The name of a weather station says nothing of its indoor sensors.
    site = site_named(sensor_type, f"{thing.name} {thing.device_class or ''}", zone)
    if site is None and (of_device := site_named(sensor_type, thing.device_name or "", None)) is not Site.OUTDOORS:
        site = of_device
    if thing.apart is Apart.APPLIANCE and role is not Role.BATTERY and not TYPES[sensor_type].rests:
        return site if site in (Site.FRIDGE, Site.COOKER, Site.PIPE) else Site.MACHINE
    return site


def _site_in(name: str, key: str) -> Site | None:
    words = words_of(name)
    if key == "air" and not {"indoor", "indoors"}.isdisjoint(words):
        return None
    said = {
        phrase
        for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False)
        if after not in _WORDS["rooms"]
        for phrase in (word, f"{before}_{word}")
    }
    return next((site for site, phrases in _sites(key) if not phrases.isdisjoint(said)), None)


@cache
def _sites(key: str) -> list[tuple[Site, frozenset[str]]]:
    return [(Site(site), frozenset(phrases)) for site, phrases in _WORDS["sites"][key]]
