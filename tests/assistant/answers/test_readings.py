import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from tests.townhouse import Talker

GRID = "sensor.envoy_current_net_power_consumption"


@pytest.fixture
async def say(talk_in):
    return await talk_in("real_home")


async def test_power_is_as_the_energy_dashboard_has_it(hass, say):
    say.set(GRID, "-1.5", unit_of_measurement="kW")
    assert await say("How much power are we using?") == "The house is using 1.7 kilowatts."
    assert await say("How much power are we exporting?") == "The house is sending 1.5 kilowatts to the grid."

    say.set(GRID, "unavailable")
    assert await say("How much power are we using?") == "I can't tell, because a power meter isn't reporting."

    async_expose_entity(hass, "conversation", GRID, False)
    assert (await say("How much power are we exporting?")).startswith("I can't see a sensor for the grid's power.")


# The home has a calendar, which waits for its next event.
@pytest.mark.parametrize("expected_lingering_timers", [True])
async def test_import_and_export_may_have_a_meter_each(hass, talk_in):
    say = await talk_in("untidy_adelaide")
    assert await say("How much is going to the grid?") == "The house is sending 1.3 kilowatts to the grid."

    say.set("sensor.solarnet_power_grid_export", "0")
    say.set("sensor.solarnet_power_grid_import", "400")
    using = "The house is using 400 watts from the grid."
    assert await say("How much are we importing?") == using
    assert await say("How much are we exporting?") == f"Nothing is going to the grid. {using}"

    say.set("sensor.solarnet_power_grid_import", "0")
    async_expose_entity(hass, "conversation", "sensor.solarnet_power_grid_export", False)
    assert (await say("How much are we exporting?")).startswith("I can't see a sensor for the power that goes to")


async def test_an_answer_is_about_what_was_asked(say):
    say.set("light.tv_backlight", "on", effect="Aurora")
    expected = {
        "What's the tilt of the plantation shutters?": "The Plantation shutters are tilted to 60%.",
        "What effect is the TV backlight on?": "The TV backlight is on the Aurora effect.",
        "What's the fan speed of the mini split?": "The Mini split is on the auto fan speed.",
        "What mode is the humidifier in?": "The Nursery humidifier is in auto mode.",
        "What mode is the water heater in?": "The Water heater is in eco mode.",
        "How many diapers?": "The Diaper count is 3.",
        "What's on in the living room?": "The Arc lamp, the Living room ceiling and the TV backlight are on.",
        "What's on upstairs?": "None of the devices are on.",
        "Where is the car?": "I can't see where it is. Its location may need to be exposed to Assist.",
        "Is the car at home?": "I can't tell whether the car is home.",
        "Is the mower running?": "No, Moe is docked.",
        "What's the battery of the coffee maker?": "I can't see any battery reading for the Coffee maker.",
    }
    assert {text: await say(text) for text in expected} == expected


async def test_a_meter_with_a_sensor_for_each_direction_is_netted(hass, start_barnabee):
    await start_barnabee()
    for direction, watts in (("import", "0"), ("export", "1300")):
        attributes = {"friendly_name": f"Grid {direction}", "device_class": "power", "unit_of_measurement": "W"}
        hass.states.async_set(f"sensor.{direction}", watts, attributes)
        async_expose_entity(hass, "conversation", f"sensor.{direction}", True)
    await hass.async_block_till_done()

    reply = await Talker(hass, "townhouse")("How much power are we exporting?")
    assert reply == "The house is sending 1.3 kilowatts to the grid."


async def test_a_lone_stop_is_for_the_music_that_plays(say):
    say.set("media_player.kitchen", "playing")

    assert await say("Stop") == "Stopped the Kitchen."
