"""Read the automations that Home Assistant has loaded, whichever file, package or blueprint they come from."""

import asyncio
import hashlib
import re
import textwrap
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.components.automation import DATA_COMPONENT, BaseAutomationEntity
from homeassistant.const import STATE_ON
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_dumps
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ...const import AUTOMATION_PREFIX
from ...home import Home
from .outline import Cue, Effect, cues, effects, outline
from .secrecy import Secrets, read_secrets
from .wording import describe

_LONGEST_TITLE = 100
_LONGEST_NOTE = 300
_TEMPLATE = re.compile(r"\{\{.*?(\}\}|$)|\{%.*?(%\}|$)", re.DOTALL)
_ENTITY_ID = re.compile(r"\b[a-z_]+\.[a-z0-9_]+\b")


@dataclass(frozen=True, slots=True)
class Existing:
    """An automation. Only `entity_id`, which Home Assistant makes from the alias, may hint at a secret."""

    key: str
    """Outlasts a restart, a new order in the file and an edit. With no id, it lasts as long as the alias."""
    entity_id: str
    name: str
    enabled: bool
    words: str
    """One line for the rulebook."""
    cues: tuple[Cue, ...] = ()
    effects: tuple[Effect, ...] = ()
    conditional: bool = False
    outline: str = ""
    """Its structure, with names for ids, for a model."""

    @property
    def intricate(self) -> bool:
        """Whether it has conditions, which `words` only hints at."""
        return self.conditional or any(effect.guarded for effect in self.effects)


async def async_read_existing(hass: HomeAssistant, home: Home) -> list[Existing]:
    """Describe every automation that isn't the rulebook's own."""
    component = hass.data.get(DATA_COMPONENT)
    entities = [
        entity
        for entity in (component.entities if component else ())
        if isinstance(entity, BaseAutomationEntity)
        and entity.raw_config
        and not (entity.unique_id or "").startswith(AUTOMATION_PREFIX)
    ]
    if not entities:
        return []
    configs = [entity.raw_config for entity in entities]
    secrets = await hass.async_add_executor_job(read_secrets, Path(hass.config.config_dir), configs)
    found = []
    for entity in entities:
        found.append(_read(hass, home, entity, secrets))
        await asyncio.sleep(0)
    return _with_distinct_keys(found)


def _read(hass: HomeAssistant, home: Home, entity: BaseAutomationEntity, secrets: Secrets) -> Existing:
    config = entity.raw_config or {}
    parts = outline(config, secrets)
    select = partial(_select, hass)
    waits, does = tuple(cues(parts["triggers"], select)), tuple(effects(parts["actions"], select))

    def name(entity_id: str) -> str:
        return secrets.hide(thing.name if (thing := home.things.get(entity_id)) else entity_id)

    def device_class(entity_id: str) -> str | None:
        return thing.device_class if (thing := home.things.get(entity_id)) else None

    title = _prose(config.get("alias"), secrets, _LONGEST_TITLE).replace('"', "'")
    note = _prose(config.get("description"), secrets, _LONGEST_NOTE)
    conditional = bool(parts["conditions"])
    identity = f"id {entity.unique_id}" if entity.unique_id else f"alias {config.get('alias', '')}"
    return Existing(
        key=_digest(identity) if entity.unique_id or title else _digest(_shape(waits, does)),
        entity_id=entity.entity_id,
        name=title or "an automation with no name",
        enabled=hass.states.is_state(entity.entity_id, STATE_ON),
        words=describe(title, note, waits, does, conditional=conditional, name=name, device_class=device_class),
        cues=waits,
        effects=does,
        conditional=conditional,
        outline=_ENTITY_ID.sub(lambda match: name(match[0]), json_dumps(parts)),
    )


def _select(hass: HomeAssistant, target: Mapping[str, list[str]]) -> tuple[str, ...]:
    registry = er.async_get(hass)
    # Device triggers and actions name an entity by its id in the registry.
    named = [er.async_resolve_entity_id(registry, each) for each in target.get("entity_id", ())]
    wider = TargetSelection({key: ids for key, ids in target.items() if key != "entity_id"})
    reached = async_extract_referenced_entity_ids(hass, wider).indirectly_referenced
    return (*filter(None, named), *sorted(reached))


def _prose(text: Any, secrets: Secrets, longest: int) -> str:
    if text is None:
        return ""
    plain = _TEMPLATE.sub("", secrets.scrub(text if isinstance(text, str) else str(text)))
    return textwrap.shorten(plain, longest, placeholder="...")


def _with_distinct_keys(found: list[Existing]) -> list[Existing]:
    """Tell automations that share an alias apart by what they do, and true twins by number."""
    shared = Counter(each.key for each in found)
    seen: Counter[str] = Counter()
    distinct = []
    for each in found:
        key = each.key if shared[each.key] == 1 else _digest(each.key + _shape(each.cues, each.effects))
        seen[key] += 1
        distinct.append(replace(each, key=key if seen[key] == 1 else f"{key}_{seen[key]}"))
    return distinct


def _shape(waits: tuple[Cue, ...], does: tuple[Effect, ...]) -> str:
    return json_dumps([[(cue.kind, cue.entity_ids[:1], cue.values) for cue in waits], [each.action for each in does]])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
