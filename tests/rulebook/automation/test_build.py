"""Rules in words, run by Home Assistant's own automation component."""

import asyncio
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from custom_components.barnabee.language.meaning import Action, Setting, Verb
from custom_components.barnabee.language.rules.form import At, Do, Moment, Reaction, Rule, Startup, Tell
from custom_components.barnabee.language.rules.read import read_rule
from custom_components.barnabee.rulebook.automation.build import automation_id, build, services_of
from tests.language.rules.homes import load_home

HOME = Path(__file__).parents[2] / "cases" / "rules"
STATES = {
    **dict.fromkeys(("person.dana", "person.marcus", "person.ellie"), "home"),
    **dict.fromkeys(("switch.sprinklers", "switch.space_heater", "switch.curling_iron", "light.garage"), "off"),
    **dict.fromkeys(("binary_sensor.office_window", "binary_sensor.garage_motion", "binary_sensor.front_door"), "off"),
    **dict.fromkeys(("binary_sensor.water_heater_leak", "binary_sensor.kitchen_sink_leak"), "off"),
    "lock.front_door": "locked",
    "sensor.dishwasher_power": "0",
}
RESULTS = {"turn_on": "on", "turn_off": "off", "lock": "locked", "unlock": "unlocked"}
SERVICES = ("switch.turn_on", "switch.turn_off", "light.turn_on", "light.turn_off", "lock.lock", "lock.unlock")
SPRINKLE = "Run the sprinklers for twenty minutes at 5 am."
OTHERS_OUT = {"person__marcus": "not_home", "person__ellie": "not_home"}


class House:
    def __init__(self, hass, freezer):
        self.hass, self.freezer = hass, freezer
        self.told = async_mock_service(hass, "notify", "mobile_app_dana_phone")
        self.spoken = async_mock_service(hass, "barnabee", "announce")
        async_mock_service(hass, "homeassistant", "save_persistent_states")
        for service in SERVICES:
            hass.services.async_register(*service.split("."), self._obey)

    async def _obey(self, call):
        for entity in call.data["entity_id"]:
            if self[entity] != "unavailable":
                self.hass.states.async_set(entity, RESULTS[call.service])

    def __getitem__(self, entity):
        return self.hass.states.get(entity).state

    def _config(self, rule, alias="Rule"):
        rule = read_rule(rule, *load_home(HOME)) if isinstance(rule, str) else rule
        built = build(rule, {state.entity_id: state for state in self.hass.states.async_all()})
        return {
            "automation": [
                each | {"id": automation_id("rule", at), "alias": f"{alias} {at}"} for at, each in enumerate(built)
            ]
        }

    async def start(self, rule, clock="12:00", *, cold=False, **states):
        """Load a rule. A cold start is a restart of Home Assistant, which finds things in these states."""
        self.freezer.move_to(dt_util.parse_datetime(f"2027-04-05 {clock}").replace(tzinfo=dt_util.DEFAULT_TIME_ZONE))
        for entity, state in (STATES | {key.replace("__", "."): value for key, value in states.items()}).items():
            self.hass.states.async_set(entity, state)
        if cold:
            self.hass.set_state(CoreState.not_running)
        assert await async_setup_component(self.hass, "automation", self._config(rule))
        if cold:
            await self.hass.async_start()
        await self.wait(seconds=1)

    async def reload(self, rule, alias="Rule"):
        with patch("homeassistant.config.load_yaml_config_file", return_value=self._config(rule, alias)):
            await self.hass.services.async_call("automation", "reload", blocking=True)
        await self.wait(seconds=1)

    async def set(self, entity, state):
        self.hass.states.async_set(entity, state)
        await self.wait(seconds=1)

    async def wait(self, minutes=0, seconds=0):
        for step in [0, *[30] * minutes * 2, seconds]:
            self.freezer.tick(timedelta(seconds=step))
            async_fire_time_changed(self.hass)
            for _ in range(20):  # Waiting for Home Assistant to be idle would wait out the automations' delays.
                await asyncio.sleep(0)


@pytest.fixture
async def house(hass, freezer):
    yield House(hass, freezer)
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.mark.parametrize(
    "rule",
    [SPRINKLE, "Sprinklers on at 5 am and off at 5:20 am.", "The sprinklers should be on from 5 am to 5:20 am."],
)
async def test_a_restart_with_no_run_under_way_ends_nothing(house, rule):
    await house.start(rule, "05:25", cold=True, switch__sprinklers="on")
    assert house["switch.sprinklers"] == "on"


async def test_after_a_restart_a_message_still_names_its_device(house):
    rule = "Tell me if the front door or the office window is left open for 1 minute."
    await house.start(rule, cold=True, binary_sensor__office_window="on")
    await house.wait(2)
    (call,) = house.told
    assert call.data["message"].startswith("binary_sensor.office_window")


@pytest.mark.parametrize(
    ("rule", "entity"),
    [
        ("Turn off the garage light after 5 minutes without motion.", "light.garage"),
        ("The curling iron must never be on for more than 5 minutes.", "switch.curling_iron"),
    ],
)
async def test_a_restart_starts_a_timer_again(house, rule, entity):
    await house.start(rule, cold=True, **{entity.replace(".", "__"): "on"})
    await house.wait(4)
    assert house[entity] == "on"
    await house.wait(2)
    assert house[entity] == "off"


async def test_a_standing_rule_holds_at_start_up_and_after_a_dropout(house):
    rule = "The space heater must never be on while the office window is open."
    await house.start(rule, cold=True, switch__space_heater="on", binary_sensor__office_window="on")
    assert house["switch.space_heater"] == "off"
    await house.set("switch.space_heater", "unavailable")
    await house.set("switch.space_heater", "on")
    assert house["switch.space_heater"] == "off"


async def test_a_restart_does_not_finish_the_dishwasher(house):
    await house.start("Tell me when the dishwasher is done.", cold=True)
    await house.set("sensor.dishwasher_power", "unavailable")
    await house.set("sensor.dishwasher_power", "0")
    await house.wait(10)
    assert not house.told


@pytest.mark.parametrize("who", ["I get", "anyone gets", "the first person gets"])
@pytest.mark.parametrize(("gap", "minutes"), [("unavailable", 30), ("unknown", 30), ("not_home", 1)])
async def test_a_tracker_that_reconnects_at_3_am_opens_nothing(house, who, gap, minutes):
    await house.start(f"Unlock the front door when {who} home.", "03:00", **OTHERS_OUT)
    await house.set("person.dana", gap)
    await house.wait(minutes)
    await house.set("person.dana", "home")
    assert house["lock.front_door"] == "locked"
    await house.set("person.dana", "not_home")
    await house.wait(10)
    await house.set("person.dana", "home")
    assert house["lock.front_door"] == "unlocked"


async def test_a_tracker_that_drops_out_has_neither_left_nor_arrived(house):
    rule = "Turn on the garage light when I get home, and lock the front door when everyone has left."
    await house.start(rule, "03:00", lock__front_door="unlocked", **OTHERS_OUT)
    await house.set("person.dana", "unavailable")
    await house.set("person.dana", "home")
    assert (house["light.garage"], house["lock.front_door"]) == ("off", "unlocked")


async def test_a_door_that_comes_back_online_has_not_opened_but_a_leak_counts(house):
    await house.start("Send me an urgent alert if the front door opens or there is a leak.")
    for entity in ("binary_sensor.front_door", "binary_sensor.water_heater_leak"):
        await house.set(entity, "unavailable")
        await house.set(entity, "on")
    (call,) = house.told
    assert call.data["data"]["priority"] == "high"
    assert call.data["data"]["push"]["interruption-level"] == "critical"


async def test_always_locked_gives_time_and_waits_for_the_door(house):
    await house.start("The front door must always be locked.")
    await house.set("lock.front_door", "unlocked")
    await house.wait(1)
    await house.set("binary_sensor.front_door", "on")
    await house.wait(10)
    assert house["lock.front_door"] == "unlocked"
    await house.set("binary_sensor.front_door", "off")
    await house.wait(1)
    assert house["lock.front_door"] == "locked"


@pytest.mark.parametrize("text", ["{{ 6 * 7 }}", '{% raw %}a{% endraw %} it\'s \\ "x"', "{# é #}\n- a: *b", "50% }}"])
async def test_a_message_stays_text(house, text):
    steps = (Tell(text, ("notify.mobile_app_dana_phone",)), Tell(text, area="kitchen"))
    await house.start(Rule((Reaction((Startup(),), steps=steps),)), cold=True)
    assert house.told[0].data == {"message": text}
    assert house.spoken[0].data == {"message": text, "wait": True, "area": "kitchen"}


async def test_a_failed_message_does_not_stop_the_rest(house, hass):
    async_mock_service(hass, "notify", "mobile_app_dana_phone", raise_exception=HomeAssistantError())
    await house.start("If there is a leak, notify me and turn off the space heater.", switch__space_heater="on")
    await house.set("binary_sensor.water_heater_leak", "on")
    assert house["switch.space_heater"] == "off"


async def test_a_phone_that_is_gone_stops_neither_the_others_nor_a_timer(house):
    await house.start("At 5 am, text Marcus and me and run the sprinklers for two minutes.", "04:59")
    await house.wait(2)
    assert (house["switch.sprinklers"], len(house.told)) == ("on", 1)
    await house.wait(2)
    assert house["switch.sprinklers"] == "off"


async def test_a_situation_is_passed_on_in_its_own_words(house, hass):
    await house.start("Notify me if anything unusual happens in the garage.")
    for zone in ("kitchen", "garage"):
        hass.bus.async_fire("barnabee_situation", {"zones": [zone], "severity": 0.6, "summary": f"Smoke in the {zone}"})
    await house.wait()
    assert [call.data["message"] for call in house.told] == ["Smoke in the garage"]


async def test_a_change_by_some_amount_starts_from_the_setting_at_the_time(house, hass):
    calls = async_mock_service(hass, "climate", "set_temperature")
    hass.states.async_set(
        "climate.thermostat", "heat", {"temperature": 60, "supported_features": 1, "min_temp": 45, "max_temp": 95}
    )
    await house.start("Raise the thermostat by 2 degrees when the front door opens.")
    hass.states.async_set("climate.thermostat", "heat", {"temperature": 66})
    await house.set("binary_sensor.front_door", "on")
    assert calls[0].data["temperature"] == 68


async def test_what_a_device_cannot_do_is_refused(hass):
    hass.states.async_set("light.garage", "off")
    states = {"light.garage": hass.states.get("light.garage")}

    def rule(entity, action):
        return Rule((Reaction((At(Moment(60)),), steps=(Do((entity,), action),)),))

    assert services_of(build(rule("light.garage", Action(Verb.TURN_ON)), states)) == {"light.turn_on"}
    with pytest.raises(ValueError, match="can't be dimmed"):
        build(rule("light.garage", Action(Verb.SET, Setting.BRIGHTNESS, 20)), states)
    with pytest.raises(ValueError, match=r"light\.gone does not exist"):
        build(rule("light.gone", Action(Verb.TURN_ON)), states)
