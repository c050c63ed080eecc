from unittest.mock import patch

import pytest
from homeassistant.components import persistent_notification
from homeassistant.core import CoreState
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.barnabee.phones import CRITICAL


@pytest.fixture
def said():
    with patch("custom_components.barnabee.speech.Speech.async_say") as say:
        yield say


@pytest.fixture
def phone(hass):
    return async_mock_service(hass, "notify", "phone")


@pytest.fixture
def posted(hass):
    messages = []
    persistent_notification.async_register_callback(
        hass, lambda _, changed: messages.extend(each["message"] for each in changed.values())
    )
    return messages


async def test_by_default_an_alarm_leaves_a_notification_and_an_issue_asks_whom_to_tell(furnished, said, phone, posted):
    await furnished.start()
    furnished.add("binary_sensor.odd", "off", "smoke", name="*Loft* <b>")
    await furnished.pulse("binary_sensor.odd")
    await furnished.overheat("sensor.loft")
    await furnished.wait(days=1)
    assert (said.called, phone, posted) == (False, [], [r"Smoke detected by \*Loft\* \<b\>."])
    issues = ir.async_get(furnished.hass)
    assert issues.async_get_issue("barnabee", "whom_to_tell")

    furnished.hass.config_entries.async_update_entry(furnished.entry, options={"situations_announce": True})
    await furnished.wait(seconds=1)
    assert not issues.async_get_issue("barnabee", "whom_to_tell")


async def test_by_default_an_open_door_leaves_no_notification(furnished, posted):
    await furnished.start()
    raised = async_capture_events(furnished.hass, "barnabee_situation")
    await furnished.set("binary_sensor.back_door", "on")
    await furnished.wait(hours=5)
    assert ([each.data["kind"] for each in raised], posted) == (["left_open"], [])


async def test_a_home_with_alarms_is_asked_whom_to_tell_before_one_goes_off(furnished):
    await furnished.start()
    await furnished.wait(hours=1)
    assert ir.async_get(furnished.hass).async_get_issue("barnabee", "whom_to_tell")


async def test_the_notification_does_not_wait_for_home_assistant_to_start(furnished, posted):
    furnished.hass.set_state(CoreState.starting)
    await furnished.start()
    await furnished.set("binary_sensor.smoke", "on")
    assert len(posted) == 1


async def test_an_alarm_gets_past_do_not_disturb(furnished):
    app = async_mock_service(furnished.hass, "notify", "mobile_app_pixel")
    await furnished.start(notify=["notify.mobile_app_pixel"])
    await furnished.set("binary_sensor.smoke", "on")
    assert app[0].data["data"].items() >= CRITICAL.items()


async def test_urgent_goes_at_once_and_the_rest_in_the_digest(furnished, said, phone):
    await furnished.start(notify=["notify.phone"], announce=True)
    await furnished.overheat("sensor.loft")
    await furnished.set("binary_sensor.sink", "on")
    leak = "Water leak detected in the kitchen by Sink Sensor."
    assert [each.data["message"] for each in phone] == [leak]
    said.assert_called_once_with(leak, about=("binary_sensor.sink",), urgent=True)

    await furnished.wait(hours=6)
    await furnished.until(lambda: len(phone) == said.call_count == 2)
    assert phone[1].data["message"].startswith("In the last day:\nUnusually hot in the loft")
    assert "leak" not in phone[1].data["message"]


async def test_a_door_that_opens_while_everyone_is_away_does_not_wait_for_the_digest(furnished, phone):
    furnished.add("binary_sensor.side_door", "off", "door", name="Side Door")
    await furnished.start(notify=["notify.phone"])
    await furnished.set("person.sam", "not_home")
    await furnished.wait(minutes=30)
    await furnished.pulse("binary_sensor.side_door")
    await furnished.wait(minutes=6)
    assert ["Side Door" in each.data["message"] for each in phone] == [True]


async def test_there_is_no_digest_of_nothing(furnished, said, phone):
    await furnished.start(notify=["notify.phone"], announce=True)
    await furnished.wait(hours=7)
    assert (said.called, phone) == (False, [])


async def test_a_missing_phone_stops_no_other_and_an_unexposed_name_is_not_spoken(furnished, said, caplog):
    furnished.add("binary_sensor.vault", "off", "moisture", "Cellar", "Wine Vault", exposed=False)
    furnished.hass.states.async_set("notify.tablet", "unknown")
    sent = async_mock_service(furnished.hass, "notify", "send_message")
    await furnished.start(notify=["notify.gone", "notify.tablet"], announce=True)
    await furnished.set("binary_sensor.vault", "on")
    assert [each.data["entity_id"] for each in sent] == ["notify.tablet"]
    assert "Could not send a situation to notify.gone" in caplog.text
    said.assert_called_once_with("Water leak detected in the cellar.", about=(), urgent=True)
