import errno
from contextlib import contextmanager
from copy import deepcopy
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import CoreState
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.barnabee.store import RETRY_SECONDS, CheckedStore, async_remove_stores

KEY = "barnabee.notes"


@contextmanager
def full_disk():
    """Make each write of Barnabee's stores fail as it does on a full disk."""
    write = Store._async_write_data

    async def fail(store, data):
        if not store.key.startswith("barnabee."):
            return await write(store, data)
        cause = OSError(errno.ENOSPC, "No space left on device")
        raise WriteError(cause) from cause

    with patch.object(Store, "_async_write_data", fail):
        yield


async def wait_for_retry(hass, freezer):
    freezer.tick(timedelta(seconds=RETRY_SECONDS + 1))
    async_fire_time_changed(hass)
    await hass.async_block_till_done()


def issue(hass, kind):
    return ir.async_get(hass).async_get_issue("barnabee", f"{kind}_{KEY}")


async def test_a_failed_write_is_known_and_made_up_for(hass, hass_storage, freezer):
    store = CheckedStore(hass, "notes")
    assert await store.async_write({"n": 1})
    with full_disk():
        assert not await store.async_write({"n": 2})
        assert not await store.async_write({"n": 3})
        await wait_for_retry(hass, freezer)
    assert issue(hass, "unwritten").translation_placeholders == {"name": KEY, "cause": "No space left on device"}
    assert hass_storage[KEY]["data"] == {"n": 1}
    await wait_for_retry(hass, freezer)
    assert hass_storage[KEY]["data"] == {"n": 3}
    assert not issue(hass, "unwritten")


async def test_a_delayed_write_that_failed_is_tried_at_shutdown(hass, hass_storage, freezer):
    with full_disk():
        CheckedStore(hass, "notes").async_delay_save(lambda: {"n": 1}, 1)
        await wait_for_retry(hass, freezer)
    assert issue(hass, "unwritten")
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await hass.async_block_till_done()
    assert hass_storage[KEY]["data"] == {"n": 1}


async def test_a_reload_keeps_what_was_not_written(hass, hass_storage, freezer):
    with full_disk():
        await CheckedStore(hass, "notes").async_write({"n": 1})
        reloaded = CheckedStore(hass, "notes")
        assert await reloaded.async_read(dict) == {"n": 1}
    assert await reloaded.async_write({"n": 2})
    await wait_for_retry(hass, freezer)
    assert hass_storage[KEY]["data"] == {"n": 2}


async def test_removal_ends_the_retries(hass, hass_storage, freezer, tmp_path):
    hass.config.config_dir = str(tmp_path)
    with full_disk():
        await CheckedStore(hass, "notes").async_write({"n": 1})
    await async_remove_stores(hass)
    await wait_for_retry(hass, freezer)
    assert KEY not in hass_storage


async def test_a_write_during_shutdown_is_not_put_off(hass, hass_storage):
    hass.set_state(CoreState.stopping)
    assert await CheckedStore(hass, "notes").async_write({"n": 1})
    assert hass_storage[KEY]["data"] == {"n": 1}


@pytest.mark.parametrize(("major", "minor"), [(2, 1), (1, 2)])
async def test_a_newer_file_is_left_untouched(hass, hass_storage, major, minor):
    newer = {"version": major, "minor_version": minor, "key": KEY, "data": {"other": "shape"}}
    hass_storage[KEY] = deepcopy(newer)
    store = CheckedStore(hass, "notes")
    assert await store.async_read(lambda data: data["n"]) is None
    assert store.is_newer
    assert not await store.async_write({"n": 1})
    assert hass_storage[KEY] == newer
    assert issue(hass, "newer")
    assert not issue(hass, "corrupt")

    del hass_storage[KEY]
    await CheckedStore(hass, "notes").async_read(dict)
    assert not issue(hass, "newer")


async def test_an_older_file_is_migrated(hass, hass_storage):
    class Renamed(CheckedStore):
        def migrate(self, version, data):
            return {"count": data["n"], "from": list(version)}

    hass_storage[KEY] = {"version": 1, "minor_version": 1, "key": KEY, "data": {"n": 4}}
    assert await Renamed(hass, "notes", 2).async_read(dict) == {"count": 4, "from": [1, 1]}
    assert hass_storage[KEY]["version"] == 2
