"""A garage door is left open, and somebody says that this is normal."""

import pytest
from homeassistant.components.conversation import async_converse
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.barnabee.ports import Request

GARAGE = "cover.garage"


@pytest.fixture
async def left_open(furnished):
    furnished.add(GARAGE, "closed", "garage", "Garage", "Garage Door")
    furnished.phone = async_mock_service(furnished.hass, "notify", "mobile_app_pixel")
    await furnished.start(notify=["notify.mobile_app_pixel"])
    await furnished.set(GARAGE, "open")
    await furnished.wait(hours=3, minutes=1)
    return furnished


def taught(rig):
    return [(lesson["name"], lesson["kind"]) for lesson in rig.job.lessons.listed()]


async def test_as_much_again_is_normal_even_after_a_reload_and_much_more_is_not(left_open):
    rig = left_open
    await rig.call("mark_situation_normal", id=rig.told[0]["id"])
    await rig.wait(hours=4)
    await rig.set(GARAGE, "closed")
    await rig.reload()
    await rig.wait(hours=5)
    await rig.set(GARAGE, "open")
    await rig.wait(hours=4)
    assert len(rig.told) == 1
    await rig.wait(hours=12)
    assert [each["kind"] for each in rig.told] == ["left_open"] * 2


async def test_it_reaches_the_phone_at_once_with_a_button_that_teaches(left_open, hass_read_only_user):
    (sent,) = left_open.phone
    assert sent.data["message"] == "The garage door has been open for 3 hours."
    ((button,),) = sent.data["data"].values()
    for user_id, lessons in ((hass_read_only_user.id, []), (None, [("Garage Door", "left_open")])):
        left_open.hass.bus.async_fire("mobile_app_notification_action", button, context=Context(user_id=user_id))
        await left_open.wait(seconds=1)
        assert taught(left_open) == lessons


async def test_by_voice_it_means_what_was_just_told(left_open):
    agent, conversation_id = "conversation.barnabee", None
    for text, start in (("anything unusual", "Today at"), ("oh thats normal for us", "All right")):
        result = await async_converse(left_open.hass, text, conversation_id, Context(), agent_id=agent)
        assert result.response.speech["plain"]["speech"].startswith(start)
        conversation_id = result.conversation_id
    assert taught(left_open) == [("Garage Door", "left_open")]


@pytest.mark.parametrize(("answer", "lessons"), [("yes", 1), ("no", 0), ("turn on the light", 0)])
async def test_out_of_the_blue_it_is_asked_about(left_open, answer, lessons):
    reply = await left_open.ask("That's normal.")
    assert reply.speech == "The garage door has been open for 3 hours. Is that what you mean?"
    await reply.follow_up(Request(answer, Context()))
    assert len(taught(left_open)) == lessons


async def test_a_question_or_a_denial_teaches_nothing(left_open):
    for text in ("is that normal", "that's not normal", "I don't think that's normal", "that's normal isn't it"):
        if left_open.job.topic.claims(request := Request(text, Context())):
            assert not (await left_open.job.topic.async_answer(request)).follow_up, text
    assert taught(left_open) == []


async def test_an_alarm_cannot_be_taught_away(left_open):
    rig = left_open
    await rig.set("binary_sensor.smoke", "on")
    assert "actions" not in rig.phone[-1].data["data"]
    assert (await rig.ask("that's normal", subject=("binary_sensor.smoke",))).failed
    for situation_id, words in ((rig.told[-1]["id"], "alarm"), ("none", "No situation")):
        with pytest.raises(ServiceValidationError, match=words):
            await rig.call("mark_situation_normal", id=situation_id)
    assert taught(rig) == []


async def test_whoever_came_in_while_everyone_was_away_cannot_call_that_normal(furnished):
    furnished.hass.states.async_set("person.sam", "not_home")
    await furnished.start(recall_movements=True)
    await furnished.pulse("binary_sensor.back_door")
    await furnished.ask("anything unusual")
    assert (await furnished.ask("that's normal")).failed
    assert taught(furnished) == []


async def test_a_temperature_is_normal_as_far_as_it_went(furnished):
    await furnished.start()
    await furnished.overheat("sensor.loft")
    await furnished.call("mark_situation_normal", id=furnished.told[0]["id"])
    for value, told in ((46, 1), (70, 2)):
        await furnished.wait(hours=2)
        await furnished.set("sensor.loft", value)
        await furnished.wait(minutes=1)
        assert len(furnished.told) == told
