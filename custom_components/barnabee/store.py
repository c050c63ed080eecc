"""Versioned storage that survives a damaged file."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import STORAGE_DIR, Store
from homeassistant.util import dt as dt_util

from .const import DOMAIN

_LOGGER = logging.getLogger(__name__)


class CheckedStore(Store[dict[str, Any]]):
    """A store named `barnabee.<name>`, written atomically. Subclass it to migrate."""

    def __init__(self, hass: HomeAssistant, name: str, version: int = 1, minor_version: int = 1) -> None:
        super().__init__(
            hass, version, f"{DOMAIN}.{name}", private=True, atomic_writes=True, minor_version=minor_version
        )

    async def async_read[T](self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Return the parsed content, or None if there is none.

        Home Assistant sets aside a file that isn't JSON, and raises its own issue. This does the same for a file
        that is JSON of the wrong shape.
        """
        try:
            data = await self.async_load()
            return None if data is None else parse(data)
        except (AttributeError, LookupError, NotImplementedError, TypeError, ValueError) as err:
            await async_set_aside(self.hass, Path(self.path), err)
            return None


async def async_set_aside(hass: HomeAssistant, path: Path, cause: Exception) -> None:
    """Rename a damaged file, so that a fresh one can take its place, and tell the user."""
    kept = path.with_name(f"{path.name}.corrupt.{dt_util.utcnow():%Y%m%dT%H%M%S}")
    await hass.async_add_executor_job(path.rename, kept)
    _LOGGER.error("%s is damaged (%s), and was renamed to %s", path.name, type(cause).__name__, kept.name)
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"corrupt_{path.name}",
        is_fixable=True,
        is_persistent=True,
        severity=ir.IssueSeverity.ERROR,
        translation_key="corrupt_store",
        translation_placeholders={"name": path.name, "kept": kept.name},
    )


async def async_remove_stores(hass: HomeAssistant) -> None:
    """Delete every `.storage/barnabee.*` file."""
    folder = Path(hass.config.path(STORAGE_DIR))
    for path in await hass.async_add_executor_job(lambda: list(folder.glob(f"{DOMAIN}.*"))):
        # Through Store, so that Home Assistant's cache of the file goes too.
        await Store(hass, 1, path.name).async_remove()
