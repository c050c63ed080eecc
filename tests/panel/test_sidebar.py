import re
from pathlib import Path

import pytest
from homeassistant.components import frontend
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

FILES = Path(__file__).parents[2] / "custom_components/barnabee/frontend"
FINDING = {"finding_id": "any"}
ALIAS = {"entity_id": "light.desk_lamp", "alias": "reading light"}
MUTE = {"sensor": "sensor.any", "kind": None}
EVERY_COMMAND = {
    "subscribe": {},
    "rulebook/read": {},
    "rulebook/save": {"text": "Unlock the door at noon.", "revision": ""},
    "rulebook/write_rule": {"rule": "Unlock the door at noon."},
    "rulebook/builder": {},
    "rulebook/preview": {"tree": {}},
    "rulebook/survey": {},
    "rulebook/rehearse": FINDING,
    "rulebook/approve": FINDING,
    "rulebook/dismiss": FINDING,
    "rulebook/answer": FINDING | {"value": "any"},
    "rulebook/ask_again": FINDING,
    "rulebook/undo": {"decision_id": "any"},
    "situations/search": {},
    "situations/get": {"situation_id": "any"},
    "situations/floor_plan": {},
    "situations/mute": MUTE,
    "situations/unmute": MUTE,
    "situations/normal": {"situation_id": "any"},
    "situations/forget": {"key": "any", "kind": "hot"},
    "everyday/read": {},
    "everyday/save": {"item": {"kind": "alarm", "at": "07:00"}},
    "everyday/cancel": {"item_id": "any"},
    "everyday/note": {"text": "The fuse is in the tin"},
    "everyday/forget": {"note_id": "any"},
    "assistant/activity": {},
    "assistant/explain": {"text": "turn on the desk lamp"},
    "assistant/cancel": {"command_id": "any"},
    "assistant/entities": {},
    "assistant/expose": {"entity_id": "binary_sensor.leak", "exposed": True},
    "assistant/apart": {},
    "assistant/correct": {"entity_ids": ["light.ceiling"], "taken_for": "setting"},
    "assistant/add_alias": ALIAS,
    "assistant/remove_alias": ALIAS,
}


async def test_a_user_who_is_not_an_admin_can_read_and_do_nothing(
    hass, send, connect, hass_read_only_access_token, tmp_path
):
    registered = {name for name in hass.data["websocket_api"] if name.startswith("barnabee/panel/")}
    assert registered == {f"barnabee/panel/{name}" for name in EVERY_COMMAND}

    as_member = await connect(hass_read_only_access_token)
    for name, fields in EVERY_COMMAND.items():
        with pytest.raises(send.Refused) as refused:
            await as_member(name, **fields)
        assert refused.value.code == "unauthorized", name

    assert not (tmp_path / "rulebook.md").exists()
    assert (await send("situations/search"))["mutes"] == []
    assert ALIAS["alias"] not in er.async_get(hass).async_get(ALIAS["entity_id"]).aliases


async def test_the_panel_is_in_the_sidebar_while_barnabee_is_loaded(hass, start_barnabee, hass_client_no_auth):
    assert await async_setup_component(hass, "frontend", {})
    entry = await start_barnabee()
    updates = async_capture_events(hass, frontend.EVENT_PANELS_UPDATED)
    assert await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done()
    assert updates == []

    panel = hass.data[frontend.DATA_PANELS]["barnabee"]
    assert panel.require_admin
    address = panel.config["_panel_custom"]["module_url"]
    assert re.fullmatch(r"/barnabee_files/[0-9a-f]{12}/panel.js", address)
    client = await hass_client_no_auth()
    assert await (await client.get(address)).text() == (FILES / "panel.js").read_text()

    assert await hass.config_entries.async_unload(entry.entry_id)
    await hass.async_block_till_done()
    assert not frontend.async_panel_exists(hass, "barnabee")


async def test_commands_say_so_when_barnabee_is_not_loaded(hass, start_barnabee, connect):
    entry = await start_barnabee()
    send = await connect()
    assert await hass.config_entries.async_unload(entry.entry_id)

    with pytest.raises(send.Refused, match="Barnabee is not loaded"):
        await send("rulebook/read")


async def test_an_open_panel_hears_of_changes_after_a_reload(hass, start_barnabee, connect):
    entry = await start_barnabee()
    send = await connect()
    await send("subscribe")
    assert await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done()

    async def heard():
        await send.client.send_json_auto_id({"type": "ping"})
        views = set()
        while (message := await send.client.receive_json())["type"] != "pong":
            views.add(message["event"]["view"])
        return views

    assert await heard() == {"rulebook", "situations", "everyday", "assistant"}
    turn = {"text": "hello", "agent_id": "conversation.barnabee"}
    await hass.services.async_call("conversation", "process", turn, blocking=True)
    assert await heard() == {"assistant"}


@pytest.mark.parametrize(
    "forbidden",
    [r"innerHTML|outerHTML|insertAdjacentHTML|setHTML|DOMParser|document\.write|\beval\(", r"//(?!www\.w3\.org/)\w+\."],
    ids=["HTML from strings", "another host"],
)
def test_the_files_never_use(forbidden):
    files = [path for path in FILES.rglob("*") if path.is_file()]
    assert files
    assert [path.name for path in files if re.search(forbidden, path.read_text())] == []
