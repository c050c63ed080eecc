"""The automations of some rules in a real Home Assistant that has no Barnabee, through restarts and a power cut."""

import time

import pytest
import yaml
from homeassistant.core import State as LiveState

from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.form import (
    Becomes,
    Button,
    Do,
    OneOf,
    Prompt,
    Reaction,
    Rule,
    State,
    Tell,
)
from custom_components.barnabee.rulebook.automation.build import automation_id, build
from tests.e2e.harness import wait_for

PHONE = "notify.mobile_app_thoms_iphone"
FREEZER_OFF = 45


def when(sensors, *steps):
    opened = State(tuple(f"binary_sensor.{each}" for each in sensors), OneOf(("on",)))
    return Rule((Reaction((Becomes(opened),), (), steps),))


def button(title, entity, verb):
    return Button(title, (Do((entity,), Action(verb)),))


BUTTONS = button("Unlock", "lock.back_door", Verb.UNLOCK), button("Light", "light.porch", Verb.TOGGLE)
RULES = {
    "defrost": when(["garage_motion"], Do(("switch.freezer",), Action(Verb.TURN_OFF), lasting=FREEZER_OFF)),
    "door": when(["front_door", "back_door"], Prompt(Tell("", (PHONE,)), BUTTONS)),
}


@pytest.fixture(scope="module")
def house(start_house):
    states = {entity: LiveState(entity, "off") for entity in ("switch.freezer", "lock.back_door", "light.porch")}
    configs = [
        config | {"id": automation_id(name, index), "alias": f"{name} {index}"}
        for name, rule in RULES.items()
        for index, config in enumerate(build(rule, states, name))
    ]
    return start_house(barnabee=False, files={"automations.yaml": yaml.safe_dump(configs, sort_keys=False)})


def complaints(house):
    return [each for each in house.log_records("WARNING", "ERROR") if "automation" in each or "template" in each]


def test_each_of_two_open_questions_takes_one_answer(house):
    house.set_state("binary_sensor.front_door", "on")
    house.set_state("binary_sensor.back_door", "on")
    wait_for(lambda: len(house.heard(PHONE)) == 2)
    front, back = house.heard(PHONE, forget=True)
    assert (front["message"], back["message"]) == ("Front Door: Open", "Back Door: Open")
    assert front["data"]["actions"][0]["authenticationRequired"]

    def tap(question, position):
        house.post(
            "/api/events/mobile_app_notification_action", {"action": question["data"]["actions"][position]["action"]}
        )

    tap(back, 1)
    house.wait_for_state("light.porch", "on")
    tap(back, 0)
    tap(back, 1)
    assert house.attributes("automation.door_0")["current"] == 1
    assert (house.state("lock.back_door"), house.state("light.porch")) == ("locked", "on")
    tap(front, 0)
    house.wait_for_state("lock.back_door", "unlocked")
    assert [each["data"]["tag"] for each in house.heard(PHONE)] == [back["data"]["tag"], front["data"]["tag"]]
    assert not complaints(house)


def test_a_run_outlasts_a_restart_and_is_not_repeated_after_a_power_cut(house):
    house.set_state("binary_sensor.garage_motion", "on")
    house.wait_for_state("switch.freezer", "off")
    began = time.monotonic()
    house.restart()
    house.wait_for_state("switch.freezer", "on", timeout=FREEZER_OFF + 30)
    assert time.monotonic() - began > FREEZER_OFF - 2
    wait_for(lambda: not house.attributes("automation.defrost_1")["current"])
    ended = house.attributes("automation.defrost_1")["last_triggered"]

    house.process.kill()
    house.start()
    house.call("automation.reload")
    assert house.attributes("automation.defrost_1")["last_triggered"] == ended
    assert not complaints(house)
