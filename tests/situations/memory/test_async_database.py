import sqlite3
from contextlib import closing

import pytest
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir


@pytest.fixture
def file(tmp_path):
    (tmp_path / ".storage").mkdir(exist_ok=True)
    return tmp_path / ".storage/barnabee.situations.db"


async def test_a_damaged_file_is_set_aside(furnished, file):
    file.write_bytes(b"no database" * 500)
    await furnished.start()
    await furnished.pulse("binary_sensor.sink")
    assert len(await furnished.recall()) == 1
    assert len(list(file.parent.glob("*.corrupt.*"))) == 1
    assert ir.async_get(furnished.hass).async_get_issue("barnabee", f"corrupt_{file.name}")


async def test_an_unusable_file_is_left_alone_and_stops_no_alert(furnished, file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")
    await furnished.start()
    await furnished.pulse("binary_sensor.sink")
    assert len(furnished.told) == 1
    assert ir.async_get(furnished.hass).async_get_issue("barnabee", f"newer_{file.name}")
    with pytest.raises(HomeAssistantError, match="newer Barnabee"):
        await furnished.recall()
    assert (await furnished.ask("what happened today?")).failed
    file.unlink()
    assert len(await furnished.recall()) == 1
