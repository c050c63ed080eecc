"""What is said, and what comes of it."""

from pathlib import Path

import pytest
import yaml
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError

from custom_components.barnabee.ports import Request

PANEL = "alarm_control_panel.house"
EXCHANGES = yaml.load(Path(__file__).with_name("exchanges.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


async def test_exchanges(house):
    failures = []
    for exchange in EXCHANGES:
        await house.go_to("2027-01-21 10:20")
        await house.clear()
        replies = [await house(turn) for turn in exchange["say"]]
        left = await house.items()
        if not replies[-1].endswith(exchange.get("reply", "")) or left != exchange.get("left", left):
            failures.append(f"{exchange['say']}: {replies} {left}")
    assert not failures, "\n".join(failures)
    assert [call for call in house.say.calls if not call["service"].startswith("barnabee.")] == []


async def test_a_read_only_user_hears_but_changes_nothing(house, hass_read_only_user):
    await house("wake me at six")
    for text in ("cancel my alarm", "remind me at 5 to mop", "remember that the cat is out", "tell the study to hush"):
        assert await house(text, user=hass_read_only_user) == "You aren't allowed to do that."
    assert "6:00 AM" in await house("when is my alarm", user=hass_read_only_user)
    assert (await house.items(), house.spoken) == (["01-22 06:00"], [])


async def test_tomorrow_said_in_the_small_hours_is_the_coming_morning(house):
    await house.go_to("2027-01-22 00:30")
    assert await house("wake me at 7 tomorrow") == "Alarm set for today at 7:00 AM."


async def test_the_alarm_is_not_taken_from_a_burglar_alarm_that_is_armed_but_hidden(house):
    async_expose_entity(house.hass, "conversation", PANEL, False)
    house.say.set(PANEL, "armed_away")
    await house.wait(0)
    assert "no alarms" not in await house("is the alarm on")
    await house("wake me at six")
    await house("turn off the alarm")
    assert await house.items() == ["01-22 06:00"]


async def test_a_repeat_keeps_its_time_of_day_in_a_new_zone(house):
    await house("wake me at six every Saturday")
    await house.hass.config.async_update(time_zone="Europe/Paris")
    await house.wait(0)
    assert await house.items() == ["01-23 06:00 sat"]


async def test_a_model_makes_the_same_wishes(house):
    router = await house.say.entry.runtime_data.assistant.skills.async_get()
    tools = {tool.name: tool for tool in router.tools({"alarms", "reminders"})}
    request = Request("sort out my alarm and a reminder", Context(), area_id="kitchen")
    await tools["set_alarm"].async_run({"when": "2027-01-23 06:30", "text": "Run"}, request)
    await tools["set_reminder"].async_run({"when": "5 pm", "text": "mop", "person": "Raj"}, request)
    assert await router.async_background(request, {"alarms"}) == "Alarms: on Saturday at 6:30 AM: Run."
    with pytest.raises(HomeAssistantError, match="when: 'whenever' wasn't understood"):
        await tools["set_alarm"].async_run({"when": "whenever"}, request)

    unsure = await tools["cancel_scheduled"].async_run({"which": "reminder to mop"}, request, sure=False)
    assert await house.items() == ["01-21 17:00 mop", "01-23 06:30 Run"]
    await unsure.follow_up(Request("yes", Context()))
    assert await house.items() == ["01-23 06:30 Run"]
