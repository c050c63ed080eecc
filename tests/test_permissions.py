"""Barnabee gives nobody more than Home Assistant does. The panel's commands are in `panel/test_sidebar.py`."""

from datetime import timedelta

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockUser, async_fire_time_changed

from tests.assistant.model.conftest import TESTS, Chat, house  # noqa: F401
from tests.model_server import call

pytestmark = pytest.mark.usefixtures("house")

ADMIN_ACTIONS = {
    "approve": {"id": "any"},
    "dismiss": {"id": "any"},
    "undo": {},
    "sync_rulebook": {},
    "rehearse": {"rule": "Turn on the porch light at sunset."},
    "explain": {"text": "is the front door locked"},
    "replay": {"path": "log.jsonl"},
    "mute_situations": {"kind": "hot"},
    "unmute_situations": {"kind": "hot"},
    "clear_situations": {},
    "mark_situation_normal": {"id": "any"},
}
OPEN_ACTIONS = {"announce", "recall", "schedule", "list_scheduled", "cancel_scheduled"}
COMMANDS = [
    ("en", "turn on the porch light"),
    ("en", "turn on all the lights"),
    ("en", "turn everything off"),
    ("en", "unlock the front door"),
    ("en", "open the garage door"),
    ("en", "turn on the porch light in five minutes"),
    ("en", "add olives to the shopping list"),
    ("en", "it's too cold in here"),
    ("de", "schalte Porch Light ein"),
    ("de", "öffne Garage Door"),
]
QUESTIONS = [
    ("en", "what is the kitchen temperature", "17.3"),
    ("en", "how warm is it in the kitchen", "17.3"),
    ("en", "what is the state of the front door lock", "jammed"),
    ("en", "are the doors locked", "jammed"),
    ("en", "where is Helen", "zanzibar"),
    ("en", "is the house secure", "jammed"),
    ("en", "what's on the shopping list", "anchovies"),
    ("en", "what's the weather like", "hail"),
    ("de", "wie ist der Status von Kitchen Temperature", "17"),
    ("de", "wo ist Helen", "zanzibar"),
]


@pytest.fixture(scope="module")
def inventory():
    """What `house` is built from."""
    from inventory import load_inventory

    return load_inventory(TESTS / "cases/townhouse/_fixtures.yaml")


def user_who_may(hass, policy):
    user = MockUser().add_to_hass(hass)
    user.mock_policy({"entities": policy})
    return Context(user_id=user.id)


@pytest.fixture
def member(hass):
    """May control everything, but is no admin."""
    return user_who_may(hass, True)


@pytest.fixture
def onlooker(hass):
    return user_who_may(hass, {"all": {"read": True}})


@pytest.fixture
def lodger(hass):
    """May read and control the garage's light, and nothing else."""
    return user_who_may(hass, {"entity_ids": {"light.garage": True}})


@pytest.fixture
async def secrets(hass, house):  # noqa: F811
    item = {"entity_id": "todo.shopping", "item": "Anchovies"}
    await hass.services.async_call("todo", "add_item", item, blocking=True)
    states = {"sensor.kitchen_temperature": "17.3", "lock.front_door": "jammed", "person.helen": "Zanzibar"}
    for entity_id, state in (states | {"weather.home": "hail"}).items():
        hass.states.async_set(entity_id, state, hass.states.get(entity_id).attributes)


def devices(hass):
    return {each.entity_id: each.as_dict() for each in hass.states.async_all() if "barnabee" not in each.entity_id}


async def test_each_action_is_for_admins_unless_listed(hass, start_barnabee, member):
    await start_barnabee()
    actions = hass.services.async_services_for_domain("barnabee")
    assert set(actions) == {*ADMIN_ACTIONS, *OPEN_ACTIONS}
    for name, data in ADMIN_ACTIONS.items():
        responds = actions[name].supports_response != "none"
        with pytest.raises(Unauthorized):
            await hass.services.async_call("barnabee", name, data, True, member, return_response=responds)


async def test_only_an_admin_approves_by_any_door(
    hass, start_barnabee, member, hass_client, hass_read_only_access_token, tmp_path
):
    (tmp_path / "configuration.yaml").write_text("automation rulebook: !include rulebook_automations.yaml\n")
    (tmp_path / "rulebook_automations.yaml").write_text("[]\n")
    (tmp_path / "rulebook.md").write_text(rulebook := "Turn on the porch light at sunset.\n")
    assert await async_setup_component(hass, "automation", {})
    await start_barnabee()
    await hass.services.async_call("barnabee", "sync_rulebook", {}, blocking=True)
    (issue_id,) = (issue for _, issue in ir.async_get(hass).issues if "rulebook" in issue)

    client, chat = await hass_client(hass_read_only_access_token), Chat(hass)
    response = await client.post("/api/repairs/issues/fix", json={"handler": "barnabee", "issue_id": issue_id})
    assert response.status == 401
    for sentence in ("approve the porch light rule", "dismiss the porch light rule", "always lock the doors at 11 pm"):
        await chat(sentence, context=member)
        await chat("yes", context=member)

    assert hass.states.async_entity_ids("automation") == []
    assert (tmp_path / "rulebook.md").read_text() == rulebook
    assert ir.async_get(hass).async_get_issue("barnabee", issue_id)


async def test_no_sentence_controls_what_its_speaker_may_not(hass, start_barnabee, onlooker):
    await start_barnabee()
    before = devices(hass)
    for language, sentence in COMMANDS:
        chat = Chat(hass)
        await chat(sentence, language, onlooker)
        await chat("yes", context=onlooker)
        async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=6))
        await hass.async_block_till_done()
        assert devices(hass) == before, sentence


async def test_a_sweeping_command_reaches_only_what_its_speaker_may_control(hass, start_barnabee, lodger):
    await start_barnabee()
    before = devices(hass)
    await Chat(hass)("turn on all the lights", context=lodger)
    assert [entity_id for entity_id, state in devices(hass).items() if state != before[entity_id]] == ["light.garage"]


async def test_joining_a_conversation_lends_no_rights(hass, start_barnabee, member, onlooker):
    await start_barnabee(confirm_unlock=True)
    chat = Chat(hass)
    await chat("turn on the porch light", context=member)
    await chat("undo that", context=onlooker)
    assert hass.states.get("light.porch").state == "on"
    assert (await chat("unlock the front door", context=member)).endswith("?")
    await chat("yes", context=onlooker)
    assert hass.states.get("lock.front_door").state == "locked"


async def test_nobody_cancels_a_command_that_they_could_not_give(hass, start_barnabee, member, lodger):
    entry = await start_barnabee()
    await Chat(hass)("lock the front door in ten minutes", context=member)
    assert "front door" not in (await Chat(hass)("what is scheduled", context=lodger)).lower()
    await Chat(hass)("cancel all scheduled commands", context=lodger)
    assert len(entry.runtime_data.assistant.schedule.waiting) == 1
    await Chat(hass)("cancel all scheduled commands", context=member)
    assert entry.runtime_data.assistant.schedule.waiting == []


@pytest.mark.usefixtures("secrets")
async def test_no_answer_tells_what_its_speaker_may_not_read(hass, start_barnabee, member, lodger):
    await start_barnabee()
    for context, expected in ((member, [sentence for _, sentence, _ in QUESTIONS]), (lodger, [])):
        told = [
            text
            for language, text, secret in QUESTIONS
            if secret in (await Chat(hass)(text, language, context)).lower()
        ]
        assert told == expected


@pytest.mark.usefixtures("secrets")
async def test_a_model_sees_and_does_only_what_the_speaker_may(hass, start_barnabee, model_server, lodger):
    await start_barnabee(subentries=[model_server.subentry(roles=["fast"])])
    before = devices(hass)
    model_server.default = "I can't."
    model_server.script(
        call("search", query="kitchen temperature, Helen, front door lock"),
        call("act", steps=[{"device": "Porch Light", "do": "turn_on"}]),
    )
    await Chat(hass)("get the porch light, the kitchen and the front door ready for Helen's party", context=lodger)

    assert len(model_server.prompts) >= 2
    assert [each for each in ("17.3", "zanzibar", "jammed") if each in str(model_server.prompts).lower()] == []
    assert devices(hass) == before


@pytest.mark.usefixtures("secrets")
async def test_another_agents_tools_keep_to_the_speakers_rights(hass, start_barnabee, lodger):
    await start_barnabee()
    before = devices(hass)
    api = await llm.async_get_api(hass, "barnabee", llm.LLMContext("test", lodger, "en", "conversation", None))
    for tool, arguments in (
        ("search", {"query": "kitchen temperature"}),
        ("explain", {"text": "what is the kitchen temperature"}),
        ("act", {"steps": [{"device": "Porch Light", "do": "turn_on"}]}),
    ):
        assert "17.3" not in str(await api.async_call_tool(llm.ToolInput(f"barnabee__{tool}", arguments)))
    assert devices(hass) == before


async def test_recall_and_announce_keep_to_the_callers_rights(hass, start_barnabee, member, lodger):
    hass.states.async_set("binary_sensor.cellar", "off", {"device_class": "moisture"})
    await start_barnabee()
    hass.states.async_set("binary_sensor.cellar", "on", {"device_class": "moisture"})
    await hass.async_block_till_done(wait_background_tasks=True)

    for context, count in ((member, 1), (lodger, 0)):
        found = await hass.services.async_call("barnabee", "recall", {}, True, context, return_response=True)
        assert len(found["situations"]) == count
        assert ("leak" in (await Chat(hass)("anything unusual today?", context=context)).lower()) == bool(count)
    with pytest.raises(Unauthorized):
        words = {"message": "Hello.", "media_player": "media_player.kitchen_speaker"}
        await hass.services.async_call("barnabee", "announce", words, True, lodger)
