"""History and energy, from a real recorder."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml
from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_add_external_statistics, async_import_statistics
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

ANSWERS = yaml.load(Path(__file__).with_name("history.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
TV, WINDOW, THERMOMETER = "media_player.tv", "binary_sensor.kitchen_window", "sensor.kitchen_temperature"
# The day of January, the time, the entity, its state, and any attributes.
PAST = [
    ("04 12:30", TV, "off"),
    ("04 12:30", "light.porch", "off"),
    ("04 13:00", THERMOMETER, "20"),
    ("04 13:00", "climate.downstairs", "heat", {"hvac_action": "idle"}),
    ("05 04:00", THERMOMETER, "16"),
    ("05 09:00", "person.helen", "Work"),
    ("05 12:00", THERMOMETER, "24"),
    ("05 17:00", "person.helen", "home"),
    ("05 19:00", TV, "playing"),
    ("05 20:00", TV, "paused"),
    ("05 21:30", TV, "off"),
    ("05 23:00", "light.porch", "on"),
    ("06 01:00", "light.porch", "off"),
    ("06 03:00", "weather.home", "snowy", {"temperature": -3}),
    ("06 06:00", "climate.downstairs", "heat", {"hvac_action": "heating"}),
    ("06 08:00", "climate.downstairs", "heat", {"hvac_action": "idle"}),
    ("06 09:00", TV, "playing"),
    ("06 10:00", TV, "off"),
    ("06 11:00", WINDOW, "on"),
    ("06 11:10", WINDOW, "off"),
    ("06 12:00", WINDOW, "on"),
    ("06 12:05", WINDOW, "unavailable"),
    ("06 14:05", WINDOW, "on"),
    ("06 14:10", WINDOW, "off"),
    ("06 15:00", WINDOW, "on"),
    ("06 15:10", WINDOW, "off"),
    ("06 16:00", "binary_sensor.hall_motion", "on"),
    ("06 16:01", "binary_sensor.hall_motion", "off"),
]
# What each statistic gains in an hour, since New Year.
METERS = {
    "sensor.meter_in": (1, "kWh", "energy"),
    "sensor.meter_out": (0.2, "kWh", "energy"),
    "sensor.inverter_yield": (500, "Wh", "energy"),
    "sensor.dishwasher_energy": (0.1, "kWh", "energy"),
    "supplier:gas": (0.1, "m³", "volume"),
    "supplier:cost": (0.3, "GBP", None),
}
DASHBOARD = {
    "energy_sources": [
        {
            "type": "grid",
            "stat_energy_from": "sensor.meter_in",
            "stat_energy_to": "sensor.meter_out",
            "stat_cost": "supplier:cost",
            "cost_adjustment_day": 0,
        },
        {"type": "solar", "stat_energy_from": "sensor.inverter_yield"},
        {"type": "gas", "stat_energy_from": "supplier:gas"},
    ],
    "device_consumption": [{"stat_consumption": "sensor.dishwasher_energy"}],
}


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder, freezer):
    """The recorder's fixtures must come before hass, and its run must begin before the past does."""
    freezer.move_to("2027-01-04T11:59:00+00:00")


def add_statistics(hass, statistic_id, unit, unit_class, rows):
    is_external = ":" in statistic_id
    metadata = {
        "statistic_id": statistic_id,
        "source": "supplier" if is_external else "recorder",
        "name": None,
        "unit_of_measurement": unit,
        "unit_class": unit_class,
        "has_sum": "sum" in rows[0],
        "mean_type": StatisticMeanType.ARITHMETIC if "mean" in rows[0] else StatisticMeanType.NONE,
    }
    (async_add_external_statistics if is_external else async_import_statistics)(hass, metadata, rows)


@pytest.fixture
async def say(recorder_mock, hass, talk_in, freezer):
    freezer.move_to("2027-01-04T12:00:00+00:00")
    say = await talk_in()
    await hass.config.async_set_time_zone("Europe/London")
    hass.config.currency = "GBP"
    for moment, entity_id, state, *attributes in PAST:
        freezer.move_to(f"2027-01-{moment}:00+00:00")
        hass.states.async_set(entity_id, state, hass.states.get(entity_id).attributes | dict(*attributes))
    freezer.move_to("2027-01-06T20:00:00+00:00")
    hours = [datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=hour) for hour in range(5 * 24 + 20)]
    for statistic_id, (gain, unit, unit_class) in METERS.items():
        rows = [{"start": start, "sum": gain * (index + 1)} for index, start in enumerate(hours)]
        add_statistics(hass, statistic_id, unit, unit_class, rows)
        if statistic_id.startswith("sensor."):
            async_expose_entity(hass, "conversation", statistic_id, True)
            name = statistic_id.removeprefix("sensor.").replace("_", " ").capitalize()
            attributes = {"friendly_name": name, "device_class": "energy", "unit_of_measurement": unit}
            hass.states.async_set(statistic_id, "1", attributes | {"state_class": "total"})
    december = [datetime(2026, 12, 1, tzinfo=UTC) + timedelta(hours=hour) for hour in range(31 * 24)]
    rows = [{"start": at, "min": 18, "mean": 20, "max": 31 if (at.day, at.hour) == (10, 15) else 22} for at in december]
    add_statistics(hass, THERMOMETER, "°C", "temperature", rows)
    await (await async_get_manager(hass)).async_update(DASHBOARD)
    await async_wait_recording_done(hass)
    return say


async def test_answers(say):
    failures = []
    for expected, questions in ANSWERS.items():
        for question in questions:
            say.conversation_id = None
            say.entry.runtime_data.home.talk._last.clear()
            if expected not in (reply := await say(question, area="kitchen")):
                failures.append(f"{question}: {reply}")
    assert not failures, "\n".join(failures)
    assert say.calls == []


async def test_a_question_goes_on_to_another_period_or_to_which_one(say):
    await say("how much electricity did we use today")
    assert await say("and yesterday?") == "The house used 31.2 kilowatt hours yesterday."
    await say("is the TV on")
    assert (
        await say("how long was it on yesterday") == "The Living Room TV was on for 2 hours and 30 minutes yesterday."
    )


async def test_what_is_hidden_has_no_past(hass, say):
    for entity_id in (WINDOW, "sensor.meter_out"):
        async_expose_entity(hass, "conversation", entity_id, False)
    await hass.async_block_till_done()
    assert "3" not in await say("how many times did the kitchen window open today")
    assert "need to be exposed" in await say("how much electricity did we use yesterday")
