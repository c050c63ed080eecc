"""A new installation learns from the recorder."""

import logging

import pytest
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from custom_components.barnabee.situations.floor_plan import FloorPlan
from custom_components.barnabee.situations.history import async_learn
from custom_components.barnabee.situations.pipeline.pipeline import Tuning
from custom_components.barnabee.situations.pipeline.readings import Sensor


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be set up first. Its thread would log each statement past pytest's capture."""
    logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)


async def test_on_the_first_day_it_knows_what_is_usual_and_tells_nothing_old(recorder_mock, furnished):
    rig = furnished
    await rig.pulse("binary_sensor.smoke")
    for step in range(8 * 8 + 5):
        await rig.wait(hours=3)
        await rig.set("sensor.loft", 21 + step % 2 / 10)
        if rig.clock.now.hour >= 8:
            await rig.set("binary_sensor.back_door", "on")
            await rig.wait(seconds=20)
            await rig.set("binary_sensor.back_door", "off")
    await async_wait_recording_done(rig.hass)

    await rig.start()
    await rig.until(lambda: rig.job.diagnostics()["knows_history"])
    assert rig.told == []
    await rig.set("binary_sensor.back_door", "on")
    for value in (15, 15.1):
        await rig.set("sensor.loft", value)
        await rig.wait(minutes=15)
    await rig.wait(hours=3)
    assert [each["kind"] for each in rig.told] == ["unusual_hour", "cold", "left_open"]
    assert rig.told[-1]["summary"].endswith("open for 3 hours; it's usually under a minute.")


async def test_learning_gives_up_when_the_recorder_has_stopped(recorder_mock, furnished):
    loft = Sensor("sensor.loft", "sensor.loft", "temperature", "Loft", "loft", entity=True)
    await recorder_mock._async_shutdown(None)
    assert await async_learn(furnished.hass, [loft], Tuning(), FloorPlan()) is None
