"""The line in `configuration.yaml` that makes Home Assistant load the rulebook's automations."""

import re
from contextlib import suppress
from pathlib import Path

from homeassistant.config import YAML_CONFIG_FILE, async_check_ha_config_file
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..disk import replace_file
from ..errors import failure, refusal
from .automations_file import EMPTY, FILE_NAME, read_text
from .yaml_text import appended

LINE = f"automation rulebook: !include {FILE_NAME}"

_INCLUDE = re.compile(r"""^[^#\n]*!include(_dir_\w+)?[ \t]+["']?([^"'#\r\n]*[^"'#\s])""", re.M)
_KEY = re.compile(r"""^[\ufeff ]*["']?automation (\w+)["']?\s*:""", re.M)
_LABELS = ("rulebook", "barnabee", "barnabee_rulebook")
_OWN_LINE = re.compile(
    rf"^ *automation (?:{'|'.join(_LABELS)}): !include {re.escape(FILE_NAME)}[ \t]*(?:\r?\n|\Z)", re.M
)


def is_included(path: Path) -> bool:
    """Say whether the configuration includes a file, directly or through packages. This blocks."""
    wanted, waiting, seen = path.resolve(), [path.with_name(YAML_CONFIG_FILE)], set()
    while waiting:
        source = waiting.pop()
        if source in seen:
            continue
        seen.add(source)
        with suppress(OSError, ValueError):
            text = source.read_text(encoding="utf-8", errors="replace")
            for folder, name in _INCLUDE.findall(text) if "!include" in text else ():
                included = (source.parent / name).resolve()
                if included == wanted:
                    return True
                waiting.extend(included.rglob("*.yaml") if folder else [included])
    return False


def restore_if_missing(path: Path) -> None:
    """Put an empty file where the included one was deleted, since Home Assistant won't start without. This blocks."""
    if not path.exists() and is_included(path):
        replace_file(path, EMPTY.encode())


async def async_set_included(hass: HomeAssistant, *, included: bool) -> None:
    """Add or remove the line, keeping a backup, and put the file back if the configuration is then invalid."""
    path = Path(hass.config.path(YAML_CONFIG_FILE))
    if problem := await async_check_ha_config_file(hass):
        raise refusal("configuration_invalid", cause=problem)
    backup = path.with_name(f"{path.name}.{dt_util.now():%Y%m%d-%H%M%S}.bak")
    old = await hass.async_add_executor_job(_edit, path, backup, included)
    if problem := await async_check_ha_config_file(hass):
        await hass.async_add_executor_job(replace_file, path, old.encode())
        raise failure("include_failed", line=LINE, cause=problem)


def _edit(path: Path, backup: Path, included: bool) -> str:
    old = read_text(path) or ""
    if included:
        newline = "\r\n" if "\r\n" in old else "\n"
        # A second key of the same name would silently replace the user's own.
        if (label := next((each for each in _LABELS if each not in _KEY.findall(old)), None)) is None:
            raise refusal("changed_since")
        new = appended(old, LINE.replace("rulebook:", f"{label}:") + newline, newline)
        if not (automations := path.with_name(FILE_NAME)).exists():
            replace_file(automations, EMPTY.encode())
    else:
        new = _OWN_LINE.sub("", old)
    replace_file(backup, old.encode(), like=path)
    replace_file(path, new.encode())
    return old
