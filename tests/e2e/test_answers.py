"""Answers that need the recorder and the logbook, from a real process."""

import pytest

from tests.e2e.harness import wait_for

AUTOMATION = """
automation evening:
  alias: Evening porch
  triggers: {trigger: state, entity_id: person.maya, to: Work}
  actions: {action: light.turn_on, entity_id: light.porch}
"""


@pytest.fixture(scope="module")
def house(start_house):
    return start_house(history=True, configuration=AUTOMATION)


def test_when_comes_from_the_recorder(house):
    assert "last opened" in house.say("When did the front door last open?")


def test_why_names_the_automation(house):
    house.call("light.turn_off", entity_id="light.porch")
    house.set_state("person.maya", "home")
    house.set_state("person.maya", "Work")
    house.wait_for_state("light.porch", "on")
    wait_for(lambda: house.say("Why did the porch light come on?").endswith("The automation Evening porch did that."))


def test_why_names_the_person(house):
    house.call("light.turn_on", entity_id="light.porch")
    house.say("Turn off the porch light")
    wait_for(lambda: house.say("Why did the porch light go off?").endswith("Thom did that through Home Assistant."))
    assert house.complaints() == []
