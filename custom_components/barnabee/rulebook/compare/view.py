"""A snapshot of the home, which another thread may read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ...language.names.lexicon import Lexicon
from ...language.names.things import Area
from ...language.rules.household import Household
from ..apply.automations_file import Written
from ..apply.registries import SETTINGS, read_value
from ..automation.household import async_read_household
from ..document.passages import Passage
from ..document.wording import fold
from ..ledger import Ledger, Sections
from ..model.notes import Notes
from ..model.reader import ModelReader
from ..proposals import Finding, Proposal, Target, is_shared


@dataclass(frozen=True)
class View:
    """The home, and what the user has decided so far."""

    lexicon: Lexicon
    household: Household
    states: Mapping[str, State]
    services: frozenset[str]
    settings: Mapping[str, Any]
    entities: Mapping[str, er.RegistryEntry]
    devices: tuple[dr.DeviceEntry | dr.ChildDeviceEntry, ...]
    integrations: frozenset[str]
    """The domains that have a config entry."""
    decided: Sections
    notes: Notes
    """What a model has made of the passages that the grammar couldn't read."""
    model_problem: str

    @cached_property
    def areas(self) -> Mapping[str, Area]:
        """Each area, by its folded name and aliases."""
        areas = self.lexicon.areas.values()
        return {fold(alias): area for area in areas for alias in area.aliases} | {fold(a.name): a for a in areas}

    @cached_property
    def automations(self) -> Mapping[str, er.RegistryEntry]:
        """Each automation's entity, by its id in the YAML."""
        return {entry.unique_id: entry for entry in self.entities.values() if entry.platform == "automation"}

    def automation_states(self, written: Written) -> dict[str, str]:
        """Return the state of each of a rule's automations that is loaded, by its entity id."""
        entries = filter(None, (self.automations.get(config["id"]) for config in written.configs))
        states = filter(None, (self.states.get(entry.entity_id) for entry in entries))
        return {state.entity_id: state.state for state in states if state.state in (STATE_ON, STATE_OFF)}

    def running(self, written: Written) -> tuple[str, ...]:
        """Return those of a rule's automations that are switched on."""
        return tuple(entity_id for entity_id, state in self.automation_states(written).items() if state == STATE_ON)

    def name(self, entity_id: str) -> str:
        """Return what to call an entity, even one that is gone."""
        return thing.name if (thing := self.lexicon.things.get(entity_id)) else entity_id

    def answer(self, passage: Passage, key: str) -> str | None:
        """Return the answer given for this passage, or else to the same question about a name in another."""
        answers = self.decided[Target.ANSWER]
        return answers.get(f"{passage.key}/{key}", answers.get(f"/{key}") if is_shared(key) else None) or None

    def dismissed(self, mark: str) -> bool:
        """Say whether the user has dismissed this."""
        return mark in self.decided[Target.DISMISSED]

    def is_dismissed(self, finding: Finding) -> bool:
        """Say whether the user has dismissed all of a finding. One whose dismissal is a change is never put aside."""
        if isinstance(finding, Proposal) and finding.if_dismissed:
            return False
        return bool(finding.marks) and all(map(self.dismissed, finding.marks))


async def async_take_view(hass: HomeAssistant, lexicon: Lexicon, ledger: Ledger, reader: ModelReader) -> View:
    """Take the snapshot."""
    registry = dr.async_get(hass)
    services = hass.services.async_services()
    return View(
        lexicon=lexicon,
        household=await async_read_household(hass),
        states={state.entity_id: state for state in hass.states.async_all()},
        services=frozenset(f"{domain}.{name}" for domain, names in services.items() for name in names),
        settings={key: read_value(hass, Target.SETTING, key) for key in SETTINGS},
        entities=dict(er.async_get(hass).entities.data),
        devices=(*registry.devices, *registry.child_devices),
        integrations=frozenset(hass.config_entries.async_domains()),
        decided=ledger.snapshot(),
        notes=reader.notes,
        model_problem=reader.problem,
    )
