"""The actions schedule, list_scheduled and cancel_scheduled."""

import probatio
import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized


async def test_schedule_change_list_and_cancel(house):
    alarm = await house.call("schedule", kind="alarm", at="06:30", area="Study", repeat=["sun", "sat"])
    assert (alarm["at"], alarm["area"], alarm["repeat"]) == ("2027-01-23T06:30:00+00:00", "study", ["sat", "sun"])
    await house.call("schedule", kind="reminder", at="2027-01-21T12:00:00-05:00", text="{{ 6 * 7 }}")
    await house("turn off the kitchen lights in an hour")
    changed = await house.call("schedule", id=alarm["id"], kind="alarm", at="09:00")
    assert changed == alarm | {"at": "2027-01-23T09:00:00+00:00"}

    items = (await house.call("list_scheduled"))["items"]
    assert [(each["kind"], each["at"][8:16]) for each in items] == [
        ("command", "21T11:20"),
        ("reminder", "21T17:00"),
        ("alarm", "23T09:00"),
    ]
    assert (items[0]["text"].startswith("turn off"), items[1]["text"]) == (True, "{{ 6 * 7 }}")
    await house.clear()
    await house.restart()
    assert await house.items() == []
    assert house.hass.states.get("sensor.barnabee_next_alarm").state == "unknown"


async def test_what_is_refused(house, hass_read_only_user):
    good = {"kind": "alarm", "at": "2027-01-22 06:30"}
    for data, message in [
        ({"at": "2027-01-21 09:00"}, "already passed"),
        ({"at": "9999-12-31 23:59"}, "ten years"),
        ({"area": "Moon"}, "no area called Moon"),
        ({"id": "nothing"}, "Nothing is scheduled"),
    ]:
        with pytest.raises(ServiceValidationError, match=message):
            await house.call("schedule", **good | data)
    for data in ({"at": "soon"}, {"kind": "command"}, {"repeat": ["someday"]}, {"text": "x" * 256}):
        with pytest.raises(probatio.Invalid):
            await house.call("schedule", **good | data)

    await house("turn off the kitchen lights in an hour")
    for _ in range(50):
        await house.call("schedule", **good)
    with pytest.raises(ServiceValidationError, match="already 50"):
        await house.call("schedule", **good)
    assert "which is the most" in await house("wake me at five")

    reader = Context(user_id=hass_read_only_user.id)
    with pytest.raises(Unauthorized):
        await house.call("schedule", reader, **good)
    for item in (await house.call("list_scheduled", reader))["items"][:2]:
        with pytest.raises(Unauthorized):
            await house.call("cancel_scheduled", reader, id=item["id"])
