import asyncio
import json
from unittest.mock import patch

import pytest
from homeassistant.components.camera import Image

from tests.model_server import call, fail, hang

GRAVE = {"severity": 0.9, "tags": ["Fire risk"]}
VERDICT = {"severity": 0.85, "tags": ["fire"], "text": "**A heater** is on.", "actions": ["lock.unlock the back door"]}


@pytest.fixture
def start(furnished, model_server):
    return lambda **options: furnished.start([model_server.subentry(roles=["fast", "strong"])], **options)


async def assessed(rig):
    await rig.until(lambda: any(each["assessment"] for each in rig.told + rig.updates))
    return next(each for each in rig.told + rig.updates if each["assessment"])


def tool_results(model_server):
    return [each["content"] for each in model_server.requests[-1]["messages"] if each["role"] == "tool"]


async def heat(rig):
    await rig.overheat("sensor.loft", pause=2)
    await rig.wait(seconds=7)


async def test_no_model_is_asked_unless_the_user_opts_in(furnished, start, model_server):
    await start()
    await furnished.pulse("binary_sensor.sink")
    assert (len(furnished.told), model_server.requests) == (1, [])


async def test_minor_and_hidden_situations_reach_no_model(furnished, start, model_server):
    furnished.add("binary_sensor.study_door", "off", "door", "Study", exposed=False)
    furnished.hass.states.async_set("person.sam", "not_home")
    await start(assess=True)
    await furnished.set("sensor.loft", 9999)
    await furnished.pulse("binary_sensor.study_door")
    assert (len(await furnished.recall(minor=True)), model_server.requests) == (2, [])


async def test_a_mild_one_stops_at_the_fast_model(furnished, start, model_server):
    model_server.script({"severity": 0.2, "tags": ["sun"]})
    await start(assess=True)
    await heat(furnished)
    update = await assessed(furnished)
    assert (update["phase"], update["assessment"]["tags"], len(model_server.requests)) == ("assessed", ["sun"], 1)


async def test_a_grave_one_goes_to_the_strong_model_whose_actions_are_only_words(furnished, start, model_server):
    model_server.script(GRAVE, VERDICT)
    await start(assess=True)
    with patch.object(type(furnished.hass.services), "async_call") as called:
        await heat(furnished)
        update = await assessed(furnished)
    assert (update["phase"], update["severity"], called.called) == ("escalated", 0.85, False)
    assert update["assessment"]["text"] == "A heater is on."
    assert (await furnished.recall("heater"))[0]["assessment"]["actions"]


async def test_the_fast_model_alone_makes_nothing_urgent(furnished, start, model_server):
    model_server.script(GRAVE, fail(400))
    await start(assess=True)
    await heat(furnished)
    assert not (await assessed(furnished))["urgent"]


async def test_a_slow_model_delays_no_alert(furnished, start, model_server):
    model_server.default = hang()
    await start(assess=True)
    await furnished.set("binary_sensor.smoke", "on")
    assert furnished.told[0]["summary"] == "Smoke detected in the hall by Smoke Alarm."
    await model_server.asked.wait()


async def test_a_model_cannot_lower_an_alarm(furnished, start, model_server):
    model_server.script({"severity": 0, "tags": []}, VERDICT | {"severity": 0.1})
    await start(assess=True)
    await furnished.set("binary_sensor.smoke", "on")
    update = await assessed(furnished)
    assert update["severity"] == update["assessment"]["severity"] == 1


async def test_the_tools_answer_and_hold_nothing_unexposed(furnished, start, model_server, tmp_path):
    (tmp_path / "floor_plan.json").write_text('{"zones": [{"id": "kitchen", "adjacent": ["hall"]}]}')
    furnished.add("binary_sensor.vault", "off", "moisture", "Kitchen", "Wine Vault", exposed=False)
    await start()
    await furnished.pulse("binary_sensor.vault")
    furnished.hass.config_entries.async_update_entry(furnished.entry, options={"situations_assess": True})
    await furnished.hass.async_block_till_done()
    looks = (
        call("floor_plan_query", zone="Kitchen") + call("get_recent_state", zone="kitchen") + call("similar_situations")
    )
    model_server.script(GRAVE, looks, VERDICT)
    await furnished.set("binary_sensor.vault", "on")
    await assessed(furnished)
    plan, state, similar = map(json.loads, tool_results(model_server))
    assert plan["adjacent"] == ["hall"]
    assert [each["sensor"] for each in state["sensors"]] == ["Sink Sensor"]
    assert [each["summary"] for each in similar["situations"]] == ["Water leak detected in the kitchen."]
    sent = json.dumps(model_server.requests).lower()
    assert "vault" not in sent
    assert "get_camera_snapshot" not in sent


async def test_only_an_opted_in_camera_is_looked_at_and_within_the_budget(furnished, start, model_server):
    furnished.hass.config.components.add("camera")
    looks = call("get_camera_snapshot", camera="camera.bedroom") + call("get_camera_snapshot", camera="camera.hall")
    model_server.script(GRAVE, looks + call("similar_situations"), VERDICT)
    await start(assess=True, cameras=["camera.hall"], tool_budget=1)
    with patch("homeassistant.components.camera.async_get_image", return_value=Image("image/jpeg", b"jpeg")) as get:
        await furnished.set("binary_sensor.smoke", "on")
        await assessed(furnished)
    assert [each.args[1] for each in get.call_args_list] == ["camera.hall"]
    assert "data:image/jpeg;base64,anBlZw==" in json.dumps(model_server.requests[-1])
    assert "budget" in tool_results(model_server)[2]


async def test_a_tool_gets_five_seconds(furnished, start, model_server):
    furnished.hass.config.components.add("camera")
    model_server.script(GRAVE, call("get_camera_snapshot", camera="camera.hall"), VERDICT)
    await start(assess=True, cameras=["camera.hall"])

    async def never(*args):
        await asyncio.Event().wait()

    with patch("homeassistant.components.camera.async_get_image", side_effect=never) as get:
        await furnished.set("binary_sensor.smoke", "on")
        await furnished.until(lambda: get.called)
        await furnished.wait(seconds=5)
        await assessed(furnished)
    assert "no answer in 5 seconds" in tool_results(model_server)[0]
