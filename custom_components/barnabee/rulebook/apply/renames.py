"""Follow the entity registry when an entity's id changes. The automation then still does what was approved."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ..ledger import Ledger
from ..proposals import Edit, Target
from .automations import async_write_source
from .automations_file import FILE_NAME, fingerprint, read_text, rules_in
from .yaml_text import ENTITY_ID, with_entity_ids

_LOGGER = logging.getLogger(__name__)
_HOLD_IDS = (Target.APPROVED, Target.ANSWER, Target.OPENING)


async def async_follow_renames(hass: HomeAssistant, ledger: Ledger) -> None:
    """Rewrite the automations and the ledger, also for ids that changed while Barnabee wasn't running."""
    registry, registered = er.async_get(hass), ledger.sections[Target.REGISTERED]
    entries = ((old, registry.async_get(entry_id)) for old, entry_id in registered.items())
    if not (renames := {old: entry.entity_id for old, entry in entries if entry and entry.entity_id != old}):
        return
    sources, change = await hass.async_add_executor_job(_plan, Path(hass.config.path(FILE_NAME)), ledger, renames)
    for rule_id, source in sources.items():
        try:
            await async_write_source(hass, rule_id, source, same_rule=True)
        except HomeAssistantError as err:
            # The comparison that follows proposes the change instead.
            _LOGGER.warning("The automation %s could not follow an entity's new id: %s", rule_id, err)
    for target in _HOLD_IDS:
        ledger.sections[target] = {name: change.value(value) for name, value in ledger.sections[target].items()}
    ledger.sections[Target.REGISTERED] = {renames.get(old, old): entry_id for old, entry_id in registered.items()}
    ledger.history = [replace(each, edits=tuple(map(change.edit, each.edits))) for each in ledger.history]
    await ledger.async_save()


class _Change:
    """What the new ids make of each stored value."""

    def __init__(self, renames: Mapping[str, str]) -> None:
        self._renames = renames
        self._sources: dict[str, str] = {}
        self._names = dict(renames)

    def add(self, source: str) -> str:
        """Work out the new YAML of a rule's automations, and their new fingerprint. This is slow."""
        if source not in self._sources and not self._renames.keys().isdisjoint(ENTITY_ID.findall(source)):
            self._sources[source] = new = with_entity_ids(source, self._renames)
            for old_rule, new_rule in zip(rules_in(source).values(), rules_in(new).values(), strict=True):
                self._names[fingerprint(old_rule.configs)] = fingerprint(new_rule.configs)
        return self._sources.get(source, source)

    def value(self, value: Any) -> Any:
        """Return stored JSON with the new ids and fingerprints."""
        if isinstance(value, dict):
            return {key: self.value(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.value(each) for each in value]
        return self._sources.get(value) or self._names.get(value, value) if isinstance(value, str) else value

    def edit(self, edit: Edit) -> Edit:
        """Return a past edit in the form in which it can still be undone."""
        return replace(edit, name=self.value(edit.name), before=self.value(edit.before), after=self.value(edit.after))


def _plan(path: Path, ledger: Ledger, renames: Mapping[str, str]) -> tuple[dict[str, str], _Change]:
    """Return the new YAML of each rule that has one of the old ids."""
    change = _Change(renames)
    past = (edit for decision in ledger.history for edit in decision.edits if edit.target is Target.AUTOMATIONS)
    for source in filter(None, (source for edit in past for source in (edit.before, edit.after))):
        change.add(source)
    written = rules_in(read_text(path) or "").items()
    return {rule_id: new for rule_id, each in written if (new := change.add(each.source)) != each.source}, change
