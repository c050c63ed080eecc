import json

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.data_entry_flow import InvalidData
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

KITCHEN, DOOR = "assist_satellite.kitchen", "cover.garage_door"


async def test_a_satellite_listens_only_when_asked(rig):
    await rig.start()
    assert not (await rig.announce("The dishwasher is done.", area="kitchen"))["listening"]
    assert (await rig.announce("Shall I close it?", area="kitchen", listen=True))["listening"]
    assert [action for action, _ in rig.calls] == ["assist_satellite.announce", "assist_satellite.start_conversation"]


async def test_a_satellite_that_cannot_listen_still_speaks(rig):
    await rig.start()
    rig.on["assist_satellite.start_conversation"] = rig.breaks
    result = await rig.announce("Shall I close it?", area="kitchen", listen=True)
    assert (result["status"], result["listening"]) == ("success", False)
    assert rig.data("assist_satellite.announce")


async def test_the_room_knows_the_subject_before_the_microphone_opens(hass, rig):
    await rig.start()
    events, known = async_capture_events(hass, "barnabee_announcement"), []

    async def speak(data):
        known.append(rig.runtime.home.talk.announcement("kitchen"))

    rig.on[KITCHEN] = speak
    result = await rig.announce("Still open.", area="kitchen", listen=True, about=DOOR)
    assert [(said.text, said.about) for said in known] == [("Still open.", (DOOR,))]
    assert rig.runtime.home.talk.announcement("office") is None
    assert [event.data for event in events] == [
        {
            "quest_id": result["quest_id"],
            "message": "Still open.",
            "speaker": KITCHEN,
            "area": "kitchen",
            "phones": [],
            "about": [DOOR],
            "urgent": False,
            "listening": True,
        }
    ]


@pytest.mark.parametrize(
    ("message", "about", "subject"),
    [
        ("The garage door is open.", [], (DOOR,)),
        ("The garage door is open and the desk lamp is on.", [], ()),
        ("Dinner is ready.", [], ()),
        ("The garage door is open.", ["light.desk"], ("light.desk",)),
        ("The garage door is open.", ["light.secret"], ()),
    ],
)
async def test_what_it_means(hass, rig, message, about, subject):
    rig.add("light.desk", "on", friendly_name="Desk Lamp")
    rig.add("light.secret", "on")
    await rig.start()
    async_expose_entity(hass, "conversation", "light.secret", False)
    await rig.announce(message, about=about)
    assert rig.runtime.home.talk.announcement("lounge").about == subject


async def test_words_that_nobody_heard_are_not_remembered(rig):
    await rig.start()
    rig.on["tts.speak"] = rig.breaks
    await rig.announce("Still open.", about=DOOR)
    assert rig.runtime.home.talk.last("lounge") is None


async def test_the_sensor_follows_turns_and_satellites(rig, activities):
    await rig.start()
    with rig.runtime.speech.activity.thinking():
        pass
    for state in ("listening", "processing", "responding", "idle"):
        rig.set(KITCHEN, state)
    assert activities == ["idle", "thinking", "idle", "thinking", "speaking", "idle"]


async def test_other_jobs_learn_whether_anybody_was_reached(rig):
    await rig.start()
    assert await rig.runtime.speech.async_say("A leak.", area_id="a_zone_that_is_no_area")
    assert not await rig.runtime.speech.async_say("A leak.")
    assert "leak" not in json.dumps(rig.runtime.speech.diagnostics())


@pytest.mark.parametrize("fields", [{}, {"wait": True}, {"urgent": True}, {"area": "attic"}])
async def test_an_automation_goes_on_in_a_home_with_no_speaker(hass, start_barnabee, fields):
    await start_barnabee()
    after = async_mock_service(hass, "test", "after")
    actions = [{"action": "barnabee.announce", "data": {"message": "Hello.", **fields}}, {"action": "test.after"}]
    automation = {"triggers": {"trigger": "event", "event_type": "go"}, "actions": actions}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    hass.bus.async_fire("go")
    await hass.async_block_till_done()
    assert len(after) == 1


async def test_an_automation_is_not_held_up_by_the_line(hass, rig):
    await rig.start()
    rig.set(KITCHEN, "listening")
    data = {"message": "A leak.", "area": "kitchen", "wait": True}
    await hass.services.async_call("barnabee", "announce", data, blocking=True)
    assert rig.runtime.speech.diagnostics()["under_way"] == 1


async def test_the_options_page(hass, rig):
    await rig.start()
    flows = hass.config_entries.options
    flow_id = (await flows.async_init(rig.entry.entry_id))["flow_id"]
    await flows.async_configure(flow_id, {"next_step_id": "speech"})
    for limit in (0, 101):
        with pytest.raises(InvalidData):
            await flows.async_configure(flow_id, {"extrovert_rate_limit": limit})
    form = await flows.async_configure(flow_id, {"speech_quiet_start": "22:00:00"})
    assert form["errors"] == {"speech_quiet_end": "quiet_hours"}

    chosen = {
        "speech_room_voices": [{"area": "office", "voice": "brian"}],
        "speech_phones": ["notify.mobile_app_phone"],
    }
    await flows.async_configure(flow_id, chosen)
    await hass.async_block_till_done()
    defaults = {"extrovert_enabled": False, "extrovert_local_only": True, "extrovert_rate_limit": 10}
    assert rig.entry.options == chosen | defaults
    await rig.announce("Hello.", area="office")
    assert rig.data("tts.speak")[0]["options"] == {"voice": "brian"}


async def test_the_blueprint_is_installed_works_and_is_then_the_users(hass, rig, tmp_path):
    assert await async_setup_component(hass, "automation", {})
    await rig.start()
    path = tmp_path / "blueprints/automation/barnabee/announce.yaml"
    inputs = {"triggers": [{"trigger": "event", "event_type": "go"}], "message": "The post has come."}
    config = {"automation": [{"use_blueprint": {"path": "barnabee/announce.yaml", "input": inputs}}]}
    (tmp_path / "configuration.yaml").write_text(json.dumps(config))
    await hass.services.async_call("automation", "reload", blocking=True)
    hass.bus.async_fire("go")
    await hass.async_block_till_done()
    assert rig.said == [("media_player.lounge", "The post has come.")]

    path.write_text("# Mine now")
    await hass.config_entries.async_reload(rig.entry.entry_id)
    await hass.async_block_till_done()
    assert path.read_text() == "# Mine now"
    path.unlink()
    await hass.config_entries.async_reload(rig.entry.entry_id)
    await hass.async_block_till_done()
    assert not path.exists()
