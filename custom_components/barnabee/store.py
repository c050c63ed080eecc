"""Versioned storage that survives a damaged file, a full disk and a downgrade."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, final, override

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import UnsupportedStorageVersionError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR, Store
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.json import SerializationError, json_loads_object

from .const import DOMAIN
from .markdown import escape

_LOGGER = logging.getLogger(__name__)

RETRY_SECONDS = 30
_UNWRITTEN: HassKey[dict[str, CheckedStore]] = HassKey(f"{DOMAIN}_unwritten")
"""The stores whose last write failed, by key. They outlive the entry, so that a reload loses nothing."""


class CheckedStore(Store[dict[str, Any]]):
    """A store named `barnabee.<name>`, written atomically. A write that fails is reported, and tried again."""

    def __init__(self, hass: HomeAssistant, name: str, version: int = 1, minor_version: int = 1) -> None:
        super().__init__(
            hass, version, f"{DOMAIN}.{name}", private=True, atomic_writes=True, minor_version=minor_version
        )
        self._unwritten = hass.data.setdefault(_UNWRITTEN, {})
        self.is_newer = False
        """Whether a newer Barnabee wrote the file. It is then neither read nor written."""

    async def async_read[T](self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Return the parsed content, or None if there is none that this version can use.

        Home Assistant sets aside a file that isn't JSON, and raises its own issue. This does the same for a file
        that is JSON of the wrong shape.
        """
        await self._async_take_over()
        try:
            data = await self.async_load()
            parsed = None if data is None else parse(data)
        except UnsupportedStorageVersionError:
            self.is_newer = True
            self.make_read_only()
            parsed = None
        except (AttributeError, LookupError, NotImplementedError, TypeError, ValueError) as err:
            await async_set_aside(self.hass, Path(self.path), err)
            parsed = None
        report_newer(self.hass, self.key, is_newer=self.is_newer)
        return parsed

    async def async_write(self, data: dict[str, Any]) -> bool:
        """Write now, and say whether it is on disk. Use this for whatever is confirmed to a user."""
        await self.async_save(data)
        if self.hass.is_stopping:
            # Home Assistant would put the write off until its last moment, when nobody can be told.
            await self._async_handle_write_data()  # type: ignore[no-untyped-call]
        return not self.is_newer and self.key not in self._unwritten

    def migrate(self, version: tuple[int, int], data: dict[str, Any]) -> dict[str, Any]:
        """Return what an older (major, minor) version stored, in today's form. Override it when the form changes."""
        raise NotImplementedError

    @final
    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: dict[str, Any]
    ) -> dict[str, Any]:
        if (old_major_version, old_minor_version) > (self.version, self.minor_version):
            # Home Assistant would write a newer minor version back as ours, without what it added.
            raise UnsupportedStorageVersionError(self.key, old_major_version, self.version)
        return self.migrate((old_major_version, old_minor_version), old_data)

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        """Notice a failure, which Home Assistant only logs."""
        content = _content(data)
        envelope = {"version": self.version, "minor_version": self.minor_version, "key": self.key, "data": content}
        try:
            await super()._async_write_data(envelope)
        except (OSError, SerializationError, WriteError) as err:
            self._unwritten[self.key] = self
            report_write(self.hass, self.key, err)
            if self._data is None and not self.hass.is_stopping:
                self.async_delay_save(lambda: content, RETRY_SECONDS)
        else:
            if self._unwritten.pop(self.key, None):
                report_write(self.hass, self.key, None)

    async def _async_take_over(self) -> None:
        """Carry on with what this store could not write before the entry was reloaded."""
        if (earlier := self._unwritten.get(self.key, self)) is self:
            return
        async with earlier._write_lock:
            pending = earlier._data
            earlier.abandon()
        if pending is not None:
            # Through JSON, so that it is read just as it would be from the file.
            await self.async_save(json_loads_object(json_bytes(_content(pending))))

    @callback
    def abandon(self) -> None:
        """Stop trying to write."""
        self.make_read_only()
        self._async_cleanup_delay_listener()
        self._async_cleanup_final_write_listener()


def _content(pending: dict[str, Any]) -> dict[str, Any]:
    content: dict[str, Any] = pending["data_func"]() if "data_func" in pending else pending["data"]
    return content


@callback
def report_write(hass: HomeAssistant, name: str, error: Exception | None) -> None:
    """Raise an issue for a file that could not be written. With no error, withdraw it."""
    if error is None:
        ir.async_delete_issue(hass, DOMAIN, f"unwritten_{name}")
        return
    cause = getattr(error.__cause__ or error, "strerror", None) or str(error)
    _LOGGER.error("%s could not be written: %s", name, cause)
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"unwritten_{name}",
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key="unwritten_store",
        translation_placeholders={"name": name, "cause": escape(cause)},
    )


@callback
def report_newer(hass: HomeAssistant, name: str, *, is_newer: bool) -> None:
    """Raise an issue for a file that a newer Barnabee wrote, or withdraw it."""
    if not is_newer:
        ir.async_delete_issue(hass, DOMAIN, f"newer_{name}")
        return
    _LOGGER.error("%s was written by a newer version of Barnabee, and is left as it is", name)
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"newer_{name}",
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key="newer_store",
        translation_placeholders={"name": name},
    )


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
    for store in hass.data.pop(_UNWRITTEN, {}).values():
        store.abandon()
    folder = Path(hass.config.path(STORAGE_DIR))
    for path in await hass.async_add_executor_job(lambda: list(folder.glob(f"{DOMAIN}.*"))):
        # Through Store, so that Home Assistant's cache of the file goes too.
        await Store(hass, 1, path.name).async_remove()
