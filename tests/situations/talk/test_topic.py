from pathlib import Path

import yaml
from homeassistant.core import Context

from custom_components.barnabee.ports import Request

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text())


async def break_in(rig, door="binary_sensor.back_door"):
    await rig.set("person.sam", "not_home")
    await rig.wait(minutes=10)
    await rig.pulse(door)
    await rig.wait(minutes=10)
    await rig.set("person.sam", "home")


async def test_it_claims_questions_about_situations_and_nothing_else(furnished):
    await furnished.start()

    def claims(text):
        return furnished.job.topic.claims(Request(text, Context()))

    wrong = [text for group, texts in QUESTIONS.items() for text in texts if claims(text) != (group == "claimed")]
    assert not wrong, "\n".join(wrong)
    for text in QUESTIONS["claimed"]:
        assert (await furnished.ask(text)).speech.startswith("I"), text


async def test_last_night_and_yesterday(furnished):
    await furnished.start()
    await furnished.wait(hours=15)
    await furnished.pulse("binary_sensor.sink")
    await furnished.wait(hours=6)
    reply = await furnished.ask("anything unusual last night?")
    assert reply.speech == "Today at 3:00 am: Water leak detected in the kitchen by Sink Sensor."
    assert reply.about == ("binary_sensor.sink",)
    assert (await furnished.ask("what happened yesterday?")).speech.startswith("I noticed nothing unusual yesterday.")
    await furnished.wait(days=1)
    assert (await furnished.ask("what happened yesterday?")).speech.startswith("Yesterday at 3:00 am: Water leak")


async def test_it_says_that_it_is_still_learning_for_the_first_days(furnished):
    await furnished.start()
    assert "still learning" in (await furnished.ask("anything unusual?")).speech
    for reading in range(20):
        await furnished.wait(hours=6)
        await furnished.set("sensor.loft", str(20 + reading % 2 / 10))
    assert "still learning" not in (await furnished.ask("anything unusual?")).speech


async def test_the_gravest_come_first_and_what_goes_on_is_said_to(furnished):
    await furnished.start()
    await furnished.set("binary_sensor.sink", "on")
    await furnished.overheat("sensor.loft")
    speech = (await furnished.ask("anything unusual?")).speech
    assert speech.startswith("Two things in the last day. Today at 12:00 pm: Water leak")
    assert "That is still going on. Today at 12:12 pm: Unusually hot in the loft: Loft Thermometer read 45.2" in speech
    await furnished.wait(days=3)
    assert "Water leak" in (await furnished.ask("is anything wrong?")).speech


async def test_has_this_happened_before(furnished):
    await furnished.start()
    assert "not sure what you mean" in (await furnished.ask("has this happened before?")).speech
    await furnished.pulse("binary_sensor.sink")
    assert (await furnished.ask("has this happened before?")).speech.startswith("No, ")
    await furnished.wait(days=10)
    await furnished.pulse("binary_sensor.sink")
    await furnished.pulse("binary_sensor.smoke")
    assert (await furnished.ask("has this happened before?", subject=("binary_sensor.sink",))).speech.startswith(
        "Yes, once before. That was on 11 March at 12:00 pm: Water leak"
    )
    await furnished.ask("was there any smoke today")
    assert (await furnished.ask("has that happened before?")).speech.startswith("No, ")
    assert (await furnished.ask("how many leaks have we had")).speech.startswith("Twice. The last time was today")


async def test_next_door_is_told_as_next_door(furnished, tmp_path):
    (tmp_path / "floor_plan.json").write_text('{"zones": [{"id": "kitchen", "adjacent": ["hall"]}]}')
    await furnished.start()
    await furnished.pulse("binary_sensor.sink")
    speech = (await furnished.ask("was there a leak in the hallway today?")).speech
    assert speech.startswith("I have no record of that in the hall today. But nearby: Today at 12:00 pm: Water leak")


async def test_movements_are_kept_back_without_a_hint_that_there_were_any(furnished):
    await furnished.start()
    quiet = await furnished.ask("anything unusual today?")
    await break_in(furnished)
    assert len(await furnished.recall()) == 1
    assert await furnished.ask("anything unusual today?") == quiet
    assert "comings and goings" in quiet.speech
    assert "options" in (await furnished.ask("any unusual movement today?")).speech


async def test_movements_are_told_after_opting_in_but_not_an_unexposed_sensors(furnished):
    furnished.add("binary_sensor.safe", "off", "door", "Study", exposed=False)
    await furnished.start(recall_movements=True)
    await break_in(furnished)
    await break_in(furnished, "binary_sensor.safe")
    speech = (await furnished.ask("anything unusual today?")).speech
    assert speech == "Today at 12:10 pm: Back Door opened in the garage while everyone was away."


async def test_an_unexposed_sensors_alarm_or_heat_is_told_without_its_name_or_value(furnished):
    furnished.add("binary_sensor.vault", "off", "moisture", "Cellar", "Wine Vault", exposed=False)
    furnished.add("sensor.tent", 21, "temperature", "Shed", "Grow Tent", exposed=False, unit_of_measurement="°C")
    await furnished.start()
    await furnished.pulse("binary_sensor.vault")
    await furnished.overheat("sensor.tent")
    reply = await furnished.ask("what happened today?")
    assert "Water leak detected in the cellar. Today at 12:14 pm: Unusually hot in the shed." in reply.speech
    assert reply.about == ()


async def test_a_movement_that_joined_an_alarm_is_left_out_of_it(furnished):
    furnished.add("binary_sensor.pir", "off", "motion", "Kitchen")
    furnished.hass.states.async_set("person.sam", "not_home")
    await furnished.start()
    await furnished.set("binary_sensor.pir", "on")
    await furnished.set("binary_sensor.sink", "on")
    assert furnished.told[0]["kinds"] == ["leak", "while_away"]
    assert "away" not in (await furnished.ask("what happened today?")).speech
