"""The same tests on the embedded store and on a real Chroma server."""

from datetime import timedelta

import pytest
from homeassistant.core import Context
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.area_registry import async_get as areas

from tests.e2e.harness.servers import allow_loopback


@pytest.fixture(params=["embedded", "chroma"])
def where(request):
    if request.param == "embedded":
        return {}
    allow_loopback()  # As the harness does for a test that names the fixture itself.
    return {"chroma_url": request.getfixturevalue("chroma").url}


@pytest.fixture
async def remembering(where, furnished, tmp_path):
    """A leak ten days ago, heat the day before yesterday, and smoke just now."""
    rig = furnished
    (tmp_path / "floor_plan.json").write_text('{"zones": [{"id": "kitchen", "adjacent": ["hall"]}]}')
    areas(rig.hass).async_update("loft", floor_id=fr.async_get(rig.hass).async_create("Top Floor").floor_id)
    await rig.start(retention_days=30, **where)
    await rig.pulse("binary_sensor.sink")
    await rig.caught_up()
    rig.hass.states.async_remove("sensor.loft")
    await rig.wait(days=8)
    rig.add("sensor.loft", 21, "temperature", "Loft", "Loft Thermometer", unit_of_measurement="°C")
    await rig.overheat("sensor.loft")
    await rig.set("sensor.loft", 21)
    await rig.caught_up()
    await rig.wait(days=2)
    await rig.pulse("binary_sensor.smoke")
    await rig.caught_up()
    return rig


async def kinds(rig, query="", **data):
    return [each["kind"] for each in await rig.recall(query, **data)]


async def test_search_by_words_and_their_synonyms(remembering):
    for query, expected in {
        "": ["smoke", "hot", "leak"],
        "leak": ["leak"],
        "any flooding?": ["leak"],
        "something was burning": ["smoke"],
        "overheating": ["hot"],
        "sink": ["leak"],
        "thermometers": ["hot"],
        "alarms": ["smoke", "leak"],
        "flooded carpet": ["leak"],
        "gas": [],
        "smoke from the sink": ["smoke"],
        "giraffe": [],
        '" OR * NEAR( facets:\0': [],
    }.items():
        assert await kinds(remembering, query) == expected, query


async def test_search_by_place_takes_in_adjacent_zones(remembering):
    assert await kinds(remembering, area="kitchen") == ["smoke", "leak"]
    assert await kinds(remembering, "leak", area="Hall") == ["leak"]
    assert await kinds(remembering, "leak", area="garage") == []
    assert await kinds(remembering, "in the attic") == await kinds(remembering, "top floor") == ["hot"]


async def test_search_by_time(remembering):
    now = remembering.clock.now
    assert await kinds(remembering, since=now - timedelta(days=3)) == ["smoke", "hot"]
    assert await kinds(remembering, since=str(now.date())) == await kinds(remembering, "today") == ["smoke"]
    assert await kinds(remembering, since={"days": 3}, until=str(now.date())) == ["hot"]
    assert await kinds(remembering, "leak in the last 3 days") == []
    assert await kinds(remembering, limit=1) == ["smoke"]


async def test_it_outlives_a_reload_and_holds_the_last_state(remembering):
    before = await remembering.recall()
    await remembering.reload()
    assert await remembering.recall() == before
    assert all(each["closed"] for each in before)


async def test_old_situations_are_deleted(remembering):
    await remembering.wait(days=22)
    await remembering.caught_up()
    assert await kinds(remembering) == ["smoke", "hot"]
    assert await kinds(remembering, "leak") == []


async def test_clearing_leaves_nothing_in_the_file(remembering, tmp_path):
    await remembering.set("binary_sensor.sink", "on")
    await remembering.call("clear_situations")
    await remembering.set("binary_sensor.sink", "off")
    await remembering.wait(minutes=5)
    await remembering.caught_up()
    assert await kinds(remembering) == await kinds(remembering, "leak") == []
    assert b"sink" not in (tmp_path / ".storage/barnabee.situations.db").read_bytes().lower()


async def test_a_user_recalls_only_what_they_may_read(remembering, hass_admin_user):
    hass_admin_user.mock_policy({"entities": {"entity_ids": {"binary_sensor.sink": True}}})
    assert await kinds(remembering, context=Context(user_id=hass_admin_user.id)) == ["leak"]
