"""What the reading of automations knows of the home, and the only way by which their values are read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import probatio
from homeassistant.components.script import DOMAIN as SCRIPT_DOMAIN
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.util import dt as dt_util

from ...home import Home
from ...language.names.things import Area, Thing
from ...language.rules.form import Moment
from ...language.rules.household import Person
from ...language.rules.phrases import listed
from ...language.rules.plain.nouns import noun_words
from ...language.rules.tree import Noun
from ...phones import phones_of
from .parts import UnreadableError
from .secrecy import HIDDEN, PLAIN_STATES, Secrets

type Config = Mapping[str, Any]

WIDER_TARGETS = ("device_id", "area_id", "floor_id", "label_id")
MOST_NAMED = 10
_TEXTS = ("text.", "input_text.")


@dataclass(frozen=True)
class Snapshot:
    """Another thread may read it. A method raises `UnreadableError` for a value that is secret, or isn't plain."""

    secrets: Secrets
    things: Mapping[str, Thing]
    areas: Mapping[str, Area]
    people: tuple[Person, ...]
    trackers: Mapping[str, str]
    """The person for each tracker that is the only one they have."""
    scripts: Mapping[str, Config]
    """By entity id, and by the name of the script's action."""
    entity_ids: Mapping[str, str]
    """By the id in the registry, which device triggers use, and by the id of a tag."""
    device_names: Mapping[str, str]
    """By the device's id, and by its address on the network."""
    reached: Mapping[tuple[str, str], tuple[str, ...]]
    """The entities of each device, area, floor and label that the automations name."""

    @cached_property
    def _namesakes(self) -> Counter[tuple[str, str]]:
        return Counter((thing.domain, thing.name.casefold()) for thing in self.things.values())

    def thing(self, entity: str) -> Thing:
        """Return an entity's description, also for one that is gone."""
        return self.things.get(entity) or Thing(entity, entity)

    def name(self, entity: str) -> str:
        """Return what to call an entity."""
        return self.secrets.hide(self.thing(entity).name)

    def room(self, entity: str) -> str:
        """Return the name of an entity's area, if it has one."""
        area = self.areas.get(self.thing(entity).area_id or "")
        return self.secrets.hide(area.name) if area else ""

    def noun(self, entity: str) -> Noun:
        """Return an entity's name, with its room if another of its kind has that name too."""
        thing = self.thing(entity)
        return Noun(self.name(entity), self.room(entity) * (self._namesakes[thing.domain, thing.name.casefold()] > 1))

    def names(self, entities: Iterable[str], word: str = "and") -> str:
        """Name some entities, and count the rest of a long list."""
        names = [self.name(each) if each.startswith("person.") else noun_words(self.noun(each)) for each in entities]
        if len(names) > MOST_NAMED:
            names[3:] = [f"{len(names) - 3} others"]
        return listed(names, word)

    def entities(self, target: Config, *domains: str) -> tuple[str, ...]:
        """Return the entities of a target. In an area or on a device, only those of some domains, if any are given."""
        named = [self.entity_ids.get(each, each.lower()) for each in _ids(target.get("entity_id"))]
        wider = [each for key in WIDER_TARGETS for one in _ids(target.get(key)) for each in self._reach(key, one)]
        if named == ["all"]:
            named, wider = [], sorted(self.things)
        is_text = all(isinstance(each, str) for each in cv.ensure_list(target.get("entity_id")))
        if not is_text or not all(map(valid_entity_id, named)):
            raise UnreadableError
        return tuple(dict.fromkeys(named + [each for each in wider if not domains or each.split(".")[0] in domains]))

    def _reach(self, key: str, one: str) -> tuple[str, ...]:
        if (key, one) not in self.reached:
            raise UnreadableError
        return self.reached[key, one]

    def text(self, value: object, entity: str = "") -> str:
        """Return a state, an option or a title. What a text helper holds is often a code."""
        if isinstance(value, bool):
            return "on" if value else "off"
        if not isinstance(value, str | int | float):
            raise UnreadableError
        if value in PLAIN_STATES or value == "":
            return str(value)
        return HIDDEN if entity.startswith(_TEXTS) or self.secrets.holds(value) else self.secrets.scrub(str(value))

    def number(self, value: Any) -> float:
        """Return a threshold or a setting."""
        return float(self._valid(probatio.Coerce(float), value))

    def seconds(self, value: Any) -> float:
        """Return a span of time, which is 0 if there is none."""
        return float(self._valid(cv.time_period, value).total_seconds()) if value else 0

    def moment(self, value: Any) -> Moment:
        """Return a time of day."""
        if (time := dt_util.parse_time(self._valid(str, value))) is None:
            raise UnreadableError
        return Moment(time.hour * 3600 + time.minute * 60 + time.second)

    def _valid(self, validate: Any, value: Any) -> Any:
        if any(map(self.secrets.holds, value.values() if isinstance(value, Mapping) else [value])):
            raise UnreadableError
        try:
            return validate(value)
        except probatio.Invalid as error:
            raise UnreadableError from error


def loaded_scripts(hass: HomeAssistant) -> dict[str, Config]:
    """Return the configuration of each script that works."""
    component = hass.data.get(SCRIPT_DOMAIN)
    return {
        name: config
        for script in (component.entities if component else ())
        if (config := getattr(script, "raw_config", None))
        and not hass.states.is_state(script.entity_id, STATE_UNAVAILABLE)
        for name in (script.entity_id, f"{SCRIPT_DOMAIN}.{script.unique_id}")
    }


def targets_in(node: Any) -> Iterator[tuple[str, str]]:
    """Yield each device, area, floor and label that a configuration names."""
    if isinstance(node, Mapping):
        yield from ((key, one) for key in WIDER_TARGETS if key in node for one in _ids(node[key]))
    if isinstance(node, Mapping | list):
        for child in node.values() if isinstance(node, Mapping) else node:
            yield from targets_in(child)


def take_snapshot(
    hass: HomeAssistant, home: Home, secrets: Secrets, scripts: Mapping[str, Config], targets: Iterable[tuple[str, str]]
) -> Snapshot:
    """Take the snapshot, on the event loop."""
    people, entries = hass.states.async_all("person"), er.async_get(hass).entities.values()
    devices = {
        key: secrets.hide(device.name_by_user or device.name or "")
        for device in dr.async_get(hass).devices
        for key in (device.id, *(address for kind, address in device.connections if kind == dr.CONNECTION_ZIGBEE))
    }
    tags = {each.unique_id: each.entity_id for each in entries if each.platform == "tag"}
    return Snapshot(
        secrets,
        dict(home.things),
        dict(home.lexicon.areas),
        tuple(Person(each.entity_id, secrets.hide(each.name), phones_of(hass, each)) for each in people),
        {own[0]: each.entity_id for each in people if len(own := each.attributes.get("device_trackers", ())) == 1},
        scripts,
        {each.id: each.entity_id for each in entries} | tags,
        devices,
        {
            (key, one): tuple(
                sorted(async_extract_referenced_entity_ids(hass, TargetSelection({key: one})).indirectly_referenced)
            )
            for key, one in targets
        },
    )


def _ids(value: Any) -> list[str]:
    return [part.strip() for each in cv.ensure_list(value) for part in str(each).split(",") if part.strip()]
