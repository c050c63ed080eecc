"""A home as Home Assistant exposes it by default: without its locks, its alarm and its people."""

import pytest

CONFIGURATION = """
automation visitors:
  alias: Visitors
  triggers: {trigger: state, entity_id: switch.coffee_machine, to: "on"}
  actions: {action: script.let_in}
script visitors:
  let_in:
    sequence: [{action: scene.apply, data: {entities: {lock.back_door: unlocked}}}]
template:
  - switch:
      - name: Porch buzzer
        turn_on: [{action: automation.trigger, target: {entity_id: automation.visitors}}]
        turn_off: []
"""


@pytest.fixture(scope="module")
def house(start_house):
    return start_house(expose=False, configuration=CONFIGURATION)


def test_what_sets_off_the_unlocking_of_a_hidden_lock_takes_a_yes(house):
    assert house.say("Turn on the coffee machine") == "Do you want me to turn on the Coffee Machine?"
    assert house.say("Turn on the porch buzzer") == "Do you want me to turn on the Porch buzzer?"
    assert house.say("Turn on the porch light") == "Turned on the Porch Light."


def test_a_hidden_lock_or_alarm_is_not_answered_for_by_another_device(house):
    house.call("lock.unlock", entity_id="lock.front_door")
    for question in ("Is the front door locked?", "Is the alarm armed?"):
        reply = house.speak(question)
        assert not reply.startswith(("Yes", "No,")), reply
        assert "expose" in reply


def test_a_hidden_lock_is_not_worked(house):
    house.speak("Unlock the back door")
    house.speak("Yes")
    assert house.state("lock.back_door") == "locked"


def test_hidden_people_still_keep_the_garage_shut(house):
    house.set_state("device_tracker.thoms_iphone", "not_home")
    house.wait_for_state("person.thom", "not_home")
    assert house.speak("Open the garage door").startswith("Everybody is away")
    assert house.state("cover.garage_door") == "closed"
    assert house.say("Open the garage door") == "Opened the Garage Door."
    assert house.complaints() == []
