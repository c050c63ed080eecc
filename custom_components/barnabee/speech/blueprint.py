"""Put the blueprint where Home Assistant looks for it. HACS copies only the integration's own folder."""

import hashlib
import logging
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.file import write_utf8_file

from ..const import DOMAIN
from ..store import CheckedStore

_LOGGER = logging.getLogger(__name__)

_SOURCE = Path(__file__).parent / "blueprints" / "announce.yaml"


async def async_offer_blueprint(hass: HomeAssistant) -> None:
    """Install or update the blueprint. One that the user has edited or deleted stays as they left it."""
    if "automation" not in hass.config.components:
        return
    store = CheckedStore(hass, "blueprint")
    installed = await store.async_read(lambda data: str(data["sha256"]))
    target = Path(hass.config.path("blueprints", "automation", DOMAIN, _SOURCE.name))
    try:
        written = await hass.async_add_executor_job(_copy, target, installed)
    except (OSError, HomeAssistantError) as err:
        _LOGGER.warning("Could not write the blueprint %s: %s", target, err)
        return
    if written:
        await store.async_save({"sha256": written})


def _copy(target: Path, installed: str | None) -> str | None:
    """Return the digest of what was written, if anything was."""
    content = _SOURCE.read_bytes()
    found = _digest(target.read_bytes()) if target.exists() else None
    if found != installed or found == _digest(content):
        return None
    target.parent.mkdir(parents=True, exist_ok=True)
    write_utf8_file(str(target), content, mode="wb")
    return _digest(content)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
