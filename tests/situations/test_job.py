"""Home Assistant's own sensors, through to events, entities, mutes and what is kept."""

from functools import partial

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED, EntityCategory
from homeassistant.core import Context, CoreState
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.ulid import ulid_to_bytes_or_none
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.test_store import full_disk


@pytest.fixture
async def away(furnished):
    furnished.hass.states.async_set("person.sam", "not_home")
    await furnished.start()
    return furnished


async def test_a_leak_is_fired_at_once_then_closed_quietly(furnished):
    await furnished.start()
    await furnished.set("binary_sensor.sink", "on")
    (event,) = furnished.told
    assert ulid_to_bytes_or_none(event["id"])
    assert (
        event.items()
        >= {
            "phase": "raised",
            "raised": "2026-03-11T12:00:31+00:00",
            "zones": ["kitchen"],
            "areas": ["kitchen"],
            "area": "kitchen",
            "sensors": ["binary_sensor.sink"],
            "tags": ["leak", "safety"],
            "urgent": True,
        }.items()
    )
    entity = furnished.hass.states.get("event.barnabee_situation")
    assert (entity.attributes["event_type"], entity.attributes["id"]) == ("leak", event["id"])

    await furnished.set("binary_sensor.sink", "off")
    await furnished.wait(minutes=2)
    assert [(each["id"], each["phase"]) for each in furnished.updates] == [(event["id"], "closed")]
    assert len(furnished.told) == 1
    counts = {
        name: furnished.hass.states.get(f"sensor.barnabee_{name}").state
        for name in ("readings_received", "situations_raised")
    }
    assert counts == {"readings_received": "7", "situations_raised": "1"}


async def test_an_alarm_that_is_already_on_is_urgent_once(furnished):
    await furnished.set("binary_sensor.smoke", "on")
    await furnished.start()
    assert furnished.hass.states.get("event.barnabee_situation").attributes["event_type"] == "smoke"
    await furnished.reload()
    await furnished.set("binary_sensor.smoke", "unavailable")
    await furnished.set("binary_sensor.smoke", "on")
    assert len(furnished.told) == 1


async def test_after_a_long_stop_an_alarm_that_is_on_is_news_again(furnished):
    await furnished.set("binary_sensor.smoke", "on")
    await furnished.start()
    await furnished.hass.config_entries.async_unload(furnished.entry.entry_id)
    await furnished.wait(days=2)
    await furnished.reload()
    assert len({each["id"] for each in furnished.told}) == 2


async def test_an_alarm_during_start_up_waits_until_automations_listen(furnished):
    furnished.hass.set_state(CoreState.starting)
    await furnished.start()
    await furnished.set("binary_sensor.smoke", "on")
    assert furnished.told == []
    furnished.hass.set_state(CoreState.running)
    furnished.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await furnished.wait(seconds=1)
    assert len(furnished.told) == 1


async def test_a_state_that_is_restored_is_no_event(away):
    await away.set("binary_sensor.back_door", "unavailable")
    await away.pulse("binary_sensor.back_door")
    await away.reload()
    await away.wait(seconds=20)
    await away.pulse("binary_sensor.back_door")
    assert away.told == []


async def test_soil_moisture_a_gas_meter_and_a_chips_temperature_are_not_watched(furnished):
    furnished.add("sensor.fern", 1, "moisture", unit_of_measurement="%")
    furnished.add("sensor.gas", 1, "gas", unit_of_measurement="m³")
    er.async_get(furnished.hass).async_update_entity("sensor.loft", entity_category=EntityCategory.DIAGNOSTIC)
    await furnished.start()
    await furnished.overheat("sensor.loft")
    assert await furnished.recall(minor=True) == []


async def test_carbon_monoxide_is_urgent_by_its_level(furnished):
    furnished.add("sensor.co", 3, "carbon_monoxide", "Hall", unit_of_measurement="ppm")
    await furnished.start()
    assert furnished.told == []
    await furnished.set("sensor.co", 80)
    assert [(each["kind"], each["urgent"]) for each in furnished.told] == [("carbon_monoxide", True)]


@pytest.mark.parametrize("options", [{"watch_entities": False}, {"ignored_entities": ["binary_sensor.sink"]}])
async def test_entities_can_be_left_out(furnished, options):
    await furnished.start(**options)
    await furnished.pulse("binary_sensor.sink")
    assert furnished.told == []


async def test_baselines_and_routines_survive_a_restart_and_downtime_is_no_silence(furnished):
    await furnished.start()
    for step in range(8 * 8):
        await furnished.wait(hours=3)
        await furnished.set("sensor.loft", 21 + step % 2 / 10)
        if furnished.clock.now.hour >= 8:
            await furnished.set("binary_sensor.back_door", "on")
            await furnished.set("binary_sensor.back_door", "off")
    await furnished.hass.config_entries.async_unload(furnished.entry.entry_id)
    await furnished.wait(hours=63)
    await furnished.reload()
    await furnished.wait(minutes=1)
    await furnished.pulse("binary_sensor.back_door")
    for value in (15, 15.1):
        await furnished.set("sensor.loft", value)
        await furnished.wait(minutes=15)
    assert [each["kind"] for each in furnished.told] == ["unusual_hour", "cold"]


async def test_damaged_baselines_are_set_aside(furnished, hass_storage, tmp_path):
    hass_storage["barnabee.baselines"] = {"version": 1, "key": "barnabee.baselines", "data": {"tracks": {"a": 7}}}
    (tmp_path / ".storage").mkdir(exist_ok=True)
    (tmp_path / ".storage/barnabee.baselines").touch()
    await furnished.start()
    assert ir.async_get(furnished.hass).async_get_issue("barnabee", "corrupt_barnabee.baselines")


async def test_a_removed_entity_is_forgotten_and_its_situation_closed(furnished):
    await furnished.start()
    await furnished.set("binary_sensor.sink", "on")
    furnished.hass.states.async_remove("binary_sensor.sink")
    await furnished.wait(minutes=16)
    await furnished.wait(minutes=2)
    assert [each["phase"] for each in furnished.updates] == ["closed"]


@pytest.mark.parametrize("mute", [{"sensor": "binary_sensor.back_door"}, {"kind": "while_away"}])
async def test_a_mute_holds_across_a_reload_until_it_is_removed(away, mute):
    await away.call("mute_situations", **mute)
    await away.reload()
    await away.wait(minutes=1)
    await away.pulse("binary_sensor.back_door")
    assert (away.told, away.job.mutes()) == ([], [{"sensor": None, "kind": None, "until": None} | mute])
    await away.call("unmute_situations", **mute)
    await away.pulse("binary_sensor.back_door")
    assert len(away.told) == 1


async def test_a_mute_by_name_is_resolved_or_refused(away):
    await away.call("mute_situations", sensor="back door")
    await away.wait(minutes=3)
    await away.pulse("binary_sensor.back_door")
    assert (away.told, away.job.mutes()[0]["sensor"]) == ([], "binary_sensor.back_door")
    await away.call("unmute_situations", sensor="Back Door")

    away.add("binary_sensor.other", "off", "door", name="Back Door")
    await away.wait(seconds=1)
    for name, words in (("Back Door", "binary_sensor.back_door, binary_sensor.other"), ("Porch", "No watched sensor")):
        with pytest.raises(ServiceValidationError, match=words):
            await away.call("mute_situations", sensor=name)
    assert away.job.mutes() == []


async def test_a_mute_that_is_not_stored_is_not_confirmed(away):
    with full_disk(), pytest.raises(HomeAssistantError, match="won't survive a restart"):
        await away.call("mute_situations", kind="hot")
    await away.wait(minutes=1)


async def test_rain_is_no_leak(furnished):
    furnished.add("binary_sensor.roof", "off", "moisture", name="Rain Sensor")
    await furnished.start()
    await furnished.pulse("binary_sensor.roof")
    assert furnished.told == []


async def test_the_start_of_a_word_is_found(furnished):
    await furnished.start()
    await furnished.overheat("sensor.loft")
    assert [len(await furnished.recall(words)) for words in ("thermom", "hot ther", "thermal")] == [1, 1, 0]


async def test_a_time_in_the_words_narrows_the_search_or_is_refused(furnished):
    await furnished.start()
    for days in (10, 2, 0):
        await furnished.pulse("binary_sensor.sink")
        await furnished.wait(days=days)
    days = {
        "leak since Sunday": ["23"],
        "last 24 hours": ["23"],
        "in March": ["23", "21", "11"],
        "in November": [],
        "2 days ago": ["21"],
        "11 Mar": ["11"],
    }
    assert {words: [each["raised"][8:10] for each in await furnished.recall(words)] for words in days} == days
    for words in ("leak since Michaelmas", "30 February"):
        with pytest.raises(ServiceValidationError, match="time"):
            await furnished.recall(words)


async def test_a_mute_runs_out(away):
    await away.call("mute_situations", kind="while_away", duration={"hours": 1})
    await away.wait(hours=2)
    await away.pulse("binary_sensor.back_door")
    assert (len(away.told), away.job.mutes()) == (1, [])


async def test_an_alarm_cannot_be_muted(away):
    for action, data, words in (
        ("mute_situations", {"kind": "smoke"}, "can't be muted"),
        ("mute_situations", {}, "Give a sensor"),
        ("unmute_situations", {"kind": "hot"}, "Nothing is muted"),
    ):
        with pytest.raises(ServiceValidationError, match=words):
            await away.call(action, **data)
    await away.call("mute_situations", sensor="binary_sensor.smoke")
    await away.set("binary_sensor.smoke", "on")
    assert len(away.told) == 1


async def test_only_an_admin_may_mute_clear_or_replay(away, hass_read_only_user):
    context = Context(user_id=hass_read_only_user.id)
    hot = {"kind": "hot"}
    for action, data in {
        "mute_situations": hot,
        "unmute_situations": hot,
        "clear_situations": {},
        "replay": {"path": "a"},
    }.items():
        with pytest.raises(Unauthorized):
            await away.call(action, context, **data)
    assert await away.recall(context=context) == []


async def test_a_situation_comes_with_its_evidence(furnished):
    await furnished.start()
    await furnished.overheat("sensor.loft")
    (evidence,) = (await furnished.job.async_get(furnished.told[0]["id"]))["evidence"]
    last = evidence["readings"][-1]
    assert (evidence["name"], evidence["unit"]) == ("Loft Thermometer", "°C")
    assert last["low"] < 21 < last["high"] < last["value"] == 45.2
    assert await furnished.job.async_get("none") is None


async def test_an_outage_names_the_hub_and_a_spell_outlasts_a_reload(furnished):
    hass = furnished.hass
    zigbee = MockConfigEntry(domain="test")
    zigbee.add_to_hass(hass)
    add_device = partial(dr.async_get(hass).async_get_or_create, config_entry_id=zigbee.entry_id)
    hub = add_device(identifiers={("test", "hub")}, name="Zigbee Stick")
    windows = [f"binary_sensor.window_{number}" for number in range(5)]
    for each in windows:
        furnished.add(each, "off", "window")
        device = add_device(identifiers={("test", each)}, via_device_id=hub.id)
        er.async_get(hass).async_update_entity(each, device_id=device.id)
    await furnished.start()
    await furnished.set("binary_sensor.back_door", "on")
    for each in windows:
        await furnished.set(each, "unavailable")
    await furnished.wait(minutes=30)
    await furnished.reload()
    await furnished.wait(hours=4)
    assert [each["summary"] for each in furnished.told] == [
        "5 sensors of Zigbee Stick dropped out together at 12:00 pm.",
        "The back door in the garage has been open for 3 hours.",
    ]


async def test_the_weather_a_thermostat_and_a_battery_flag_are_read(furnished):
    furnished.add("weather.home", "sunny", temperature=41, temperature_unit="°F")
    furnished.add("climate.hall", "heat", temperature=20)
    furnished.add("binary_sensor.smoke_alarm_battery", "on", "battery")
    furnished.add("sensor.pipe", 9, "temperature", unit_of_measurement="°C")
    await furnished.start()
    await furnished.set("sensor.pipe", 2)
    await furnished.wait(hours=1)
    assert [each["summary"] for each in furnished.told] == [
        "The battery of the smoke alarm is low.",
        "Pipes could freeze: Pipe read 2 °C. It is 5 °C outside.",
    ]
