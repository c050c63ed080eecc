"""Read the automations that Home Assistant has loaded, whichever file, package or blueprint they come from."""

import hashlib
import logging
import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path as FilePath
from typing import Any

from homeassistant.components.automation import DATA_COMPONENT, BaseAutomationEntity
from homeassistant.const import STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_dumps

from ...const import AUTOMATION_PREFIX
from ...home import Home
from ...language.rules.form import Do
from ...language.rules.uses import acts_of
from .outline import Outline, outline, shape
from .parts import Await, Block, Fork, Other, Path, Stop, UnreadableError, has
from .paths import read_paths
from .secrecy import Secrets, read_secrets
from .snapshot import WIDER_TARGETS, Config, Snapshot, loaded_scripts, take_snapshot, targets_in
from .templates import ENTITY_ID
from .wording import describe

_LOGGER = logging.getLogger(__name__)
_NO_NAME = "an automation with no name"
_LONGEST_TITLE = 100
_LONGEST_NOTE = 300
_TEMPLATE = re.compile(r"\{\{.*?(\}\}|$)|\{%.*?(%\}|$)", re.DOTALL)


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
    reading: str
    """The part of that line which says what it does."""
    paths: tuple[Path, ...]
    outline: str
    """Its structure, with names for ids, for a model."""
    home: Snapshot

    @property
    def intricate(self) -> bool:
        """Whether it has parts that a rule couldn't."""
        return has(self.paths, Other, Fork, Block, Await, Stop)

    @property
    def acts(self) -> tuple[Do, ...]:
        """All that it may do to devices."""
        return tuple(acts_of(self.paths))

    @property
    def subject(self) -> str:
        """How a sentence about it begins."""
        return _subject(self.name)

    def words_for(self, paths: Sequence[Path]) -> str:
        """Say some of its paths."""
        return describe(paths, self.home)


@dataclass(frozen=True, slots=True)
class _Loaded:
    """What another thread may read of an automation's entity."""

    entity_id: str
    unique_id: str | None
    state: str | None
    config: Config


async def async_read_existing(hass: HomeAssistant, home: Home) -> list[Existing]:
    """Describe every automation that isn't the rulebook's own."""
    component = hass.data.get(DATA_COMPONENT)
    loaded = [
        _Loaded(
            each.entity_id, each.unique_id, getattr(hass.states.get(each.entity_id), "state", None), each.raw_config
        )
        for each in (component.entities if component else ())
        if isinstance(each, BaseAutomationEntity)
        and each.raw_config
        and not (each.unique_id or "").startswith(AUTOMATION_PREFIX)
    ]
    if not loaded:
        return []
    scripts = loaded_scripts(hass)
    configs = [*(each.config for each in loaded), *scripts.values()]
    folder = FilePath(hass.config.config_dir)
    secrets, targets = await hass.async_add_executor_job(
        lambda: (read_secrets(folder, configs), set(targets_in(configs)))
    )
    snapshot = take_snapshot(hass, home, secrets, scripts, targets)
    return await hass.async_add_executor_job(_read_all, loaded, snapshot)


def _read_all(loaded: list[_Loaded], home: Snapshot) -> list[Existing]:
    """Tell automations that share an alias apart by what they do, and true twins by number."""
    found = [_read(each, home) for each in loaded]
    shared = Counter(each.key for each, _ in found)
    seen: Counter[str] = Counter()
    distinct = []
    for each, own_shape in found:
        key = each.key if shared[each.key] == 1 else _digest(each.key + own_shape)
        seen[key] += 1
        distinct.append(replace(each, key=key if seen[key] == 1 else f"{key}_{seen[key]}"))
    return distinct


def _read(loaded: _Loaded, home: Snapshot) -> tuple[Existing, str]:
    config, parts = loaded.config, outline(loaded.config, home.secrets)
    title = _prose(config.get("alias"), home.secrets, _LONGEST_TITLE).replace('"', "'")
    note = _prose(config.get("description"), home.secrets, _LONGEST_NOTE)
    identity = f"id {loaded.unique_id}" if loaded.unique_id else f"alias {config.get('alias', '')}"
    own_shape = shape(parts, partial(_first_entity, home))
    paths, reading = _reading(loaded, home)
    automation = Existing(
        key=_digest(identity if loaded.unique_id or title else own_shape),
        entity_id=loaded.entity_id,
        name=title or _NO_NAME,
        enabled=loaded.state == STATE_ON,
        words=f"{_subject(title or _NO_NAME)}: {reading} {note}".strip(),
        reading=reading,
        paths=paths,
        outline=ENTITY_ID.sub(lambda match: home.name(match[0]), json_dumps(parts)),
        home=home,
    )
    return automation, own_shape


def _subject(name: str) -> str:
    return name.capitalize() if name == _NO_NAME else f'The automation "{name}"'


def _reading(loaded: _Loaded, home: Snapshot) -> tuple[tuple[Path, ...], str]:
    if loaded.state == STATE_UNAVAILABLE:
        return (), "Home Assistant couldn't load it."
    try:
        paths = read_paths(loaded.config, home)
        return paths, describe(paths, home)
    except Exception as error:  # One odd automation must not keep the rulebook from being read.
        # The error's own text could quote a secret.
        _LOGGER.debug("%s could not be described: %s", loaded.entity_id, type(error).__name__)
        return (), "I can't tell what it does."


def _first_entity(home: Snapshot, trigger: Outline) -> list[str]:
    with suppress(UnreadableError):
        return [*home.entities({key: trigger.get(key) for key in ("entity_id", *WIDER_TARGETS)})[:1]]
    return []


def _prose(text: Any, secrets: Secrets, longest: int) -> str:
    if text is None:
        return ""
    plain = _TEMPLATE.sub("", secrets.scrub(text if isinstance(text, str) else str(text)))
    return textwrap.shorten(plain, longest, placeholder="...")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
