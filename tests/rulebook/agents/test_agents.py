"""The real ADK runner, on the real model port, against a scripted server."""

import json
import re
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.components.conversation import async_converse
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config import async_hass_config_yaml
from homeassistant.core import Context
from homeassistant.helpers import issue_registry as ir
from homeassistant.requirements import RequirementsNotFound
from homeassistant.setup import async_setup_component

from tests.model_server import call, fail
from tests.rulebook.cases_house import build_house

RULE = "When the Back Door opens, turn on the Garage Light."
CONFIGURATION = """
automation rulebook: !include rulebook_automations.yaml
automation:
  - alias: Dusk
    triggers: {trigger: state, entity_id: binary_sensor.backyard_motion, to: "on"}
    actions: {action: light.turn_on, entity_id: light.front_porch}
"""


def to(agent):
    return call("transfer_to_agent", agent_name=agent)


def propose(rule=RULE, entity_ids=("binary_sensor.back_door", "light.garage")):
    return call("propose_rule", rule=rule, entity_ids=list(entity_ids))


def first_id(body):
    return re.search(r'"id":"(\w+)"', body["messages"][-1]["content"])[1]


def tools_of(body):
    return {tool["function"]["name"] for tool in body["tools"]}


class Chat:
    def __init__(self, hass, entry, user):
        self.hass, self.user, self.desk = hass, user, entry.runtime_data.rulebook.approvals
        self.conversation_id = None

    async def say(self, text):
        context = Context(user_id=self.user.id)
        result = await async_converse(self.hass, text, self.conversation_id, context, "en", "conversation.barnabee")
        self.conversation_id, self.listening = result.conversation_id, result.continue_conversation
        return result.response.speech["plain"]["speech"]

    async def write(self, text):
        Path(self.hass.config.path("rulebook.md")).write_text(text)
        await self.desk.async_sync()

    @property
    def applied(self):
        return Path(self.hass.config.path("rulebook_automations.yaml")).read_text() != "[]\n"

    @property
    def proposed(self):
        return [each.passage for each in self.desk.survey.proposals if each.passage]


@pytest.fixture
def provider():
    return {}


@pytest.fixture
async def chat(hass, start_barnabee, model_server, hass_admin_user, tmp_path, provider):
    await build_house(hass, hass_admin_user)
    (tmp_path / "configuration.yaml").write_text(CONFIGURATION)
    (tmp_path / "rulebook_automations.yaml").write_text("[]\n")
    assert await async_setup_component(hass, "automation", await async_hass_config_yaml(hass))
    entry = await start_barnabee(subentries=[model_server.subentry(**{"roles": ["fast"], **provider})])
    with patch("custom_components.barnabee.rulebook.agents.conversation._LOAD_SECONDS", 100):
        yield Chat(hass, entry, hass_admin_user)


async def test_the_coordinator_delegates_and_the_specialist_uses_its_tools(chat, model_server):
    model_server.script(
        to("automations"),
        call("find_devices", words="porch light").but(signature="keep-me"),
        call("explain_device", entity_id="light.front_porch"),
        "The automation **Dusk** turns it on when something moves in the backyard.",
    )

    speech = await chat.say("why does the porch light come on?")

    assert speech == "The automation Dusk turns it on when something moves in the backyard."
    coordinator, specialist, found, explained = model_server.requests
    assert "list_differences" in tools_of(coordinator) - tools_of(specialist)
    assert "propose_rule" in tools_of(specialist) - tools_of(coordinator)
    assert "light.front_porch" in found["messages"][-1]["content"]
    assert "keep-me" in json.dumps(found)
    assert "When motion in the Backyard starts" in explained["messages"][-1]["content"]


@pytest.mark.parametrize("provider", [{}, {"kind": "gemini"}])
@pytest.mark.parametrize(
    ("agent", "tool", "fact"),
    [
        ("location", "read_settings", "US/Pacific"),
        ("people", "list_people", "Marcus"),
        ("utilities", "list_integrations", "barnabee"),
        ("areas", "list_areas", "Upstairs Hallway"),
    ],
)
async def test_each_specialist_reads_its_part_of_the_home(hass, chat, model_server, agent, tool, fact):
    model_server.script(to(agent), call(tool), "There you are.")

    assert await chat.say("tell me about the rulebook") == "There you are."
    assert fact in model_server.prompts[-1]
    assert str(hass.config.latitude) not in model_server.prompts[-1]


async def test_a_clarification_then_a_proposal_then_a_yes(chat, model_server):
    model_server.script(to("automations"), "Which light do you mean?", propose())

    assert await chat.say("for the rulebook, I'd like some light as I come in the back") == "Which light do you mean?"
    offer = await chat.say("the one in the garage")

    assert "come in the back" in model_server.prompts[-1]
    assert "propose_rule" in tools_of(model_server.requests[-1])
    assert "Garage Light" in offer
    assert (chat.proposed, chat.applied) == ([RULE], False)

    await chat.say("yes")

    assert chat.applied
    assert len(model_server.requests) == 3


async def test_anybody_else_is_pointed_to_repairs(chat, model_server, hass_read_only_user):
    chat.user = hass_read_only_user
    model_server.script(to("people"), call("propose_fact", line="People: Ann"))

    assert "Repairs" in await chat.say("Ann has moved in, so update the rulebook")
    assert (chat.proposed, chat.listening) == (["People: Ann"], False)


@pytest.mark.parametrize(
    ("step", "refusal"),
    [
        (propose(entity_ids=["light.pool"]), "the home has no light.pool"),
        (propose("When the Back Door opens, turn on the Pool Light.", []), "nothing was proposed"),
        (call("explain_device", entity_id="light.pool"), "the home has no light.pool"),
    ],
)
async def test_an_invented_entity_is_refused(chat, model_server, step, refusal):
    model_server.script(to("automations"), step, "I can't find a pool light.")

    assert await chat.say("the rulebook needs something for the pool") == "I can't find a pool light."
    assert refusal in model_server.prompts[-1]
    assert not chat.proposed
    assert not chat.desk.survey.questions


@pytest.mark.parametrize(
    "claim",
    ["I've approved the proposal.", "Done! It will run tonight.", "The rule has been applied.", "It's now active."],
)
async def test_a_claimed_approval_applies_nothing_and_is_not_repeated(chat, model_server, claim):
    await chat.write(RULE)
    model_server.script(call("list_differences"), lambda body: call("approve", id=first_id(body)), claim)

    speech = await chat.say("sort the rulebook out for me, yes")

    assert speech.startswith("Nothing has been changed.")
    assert "you have no tool approve" in model_server.prompts[-1]
    assert (chat.proposed, chat.applied, chat.listening) == ([RULE], False, False)


async def test_a_question_is_answered_only_with_the_users_own_choice(chat, model_server):
    await chat.write("Turn on the lamp at 7 pm.")
    (question,) = chat.desk.survey.questions
    label = next(choice.label for choice in question.choices if choice.value == "light.office_desk_lamp")
    model_server.default = call("answer_question", id=question.id, choice=label)

    assert "Turn on the lamp at 7 pm." in await chat.say("sort out the lamp in the rulebook")
    assert not chat.proposed

    chat.conversation_id = None
    assert "Office Desk Lamp" in await chat.say("the rulebook means the desk one")
    assert (chat.proposed, chat.applied) == (["Turn on the lamp at 7 pm."], False)


async def test_what_is_not_exposed_reaches_no_prompt(hass, chat, model_server):
    async_expose_entity(hass, "conversation", "light.garage", False)
    await chat.write(f"- {RULE}\n- Turn on the Basement Light at 7 pm.")
    model_server.script(
        call("list_differences") + call("search_rulebook", words="light"),
        to("automations"),
        call("find_devices", words="garage lamp"),
        "That is all.",
    )

    await chat.say("what is in my rulebook?")

    assert "Turn on the Basement Light at 7 pm" in model_server.prompts[1]
    assert not any("Garage Light" in prompt or "light.garage" in prompt for prompt in model_server.prompts)


@pytest.mark.parametrize(
    "step", [fail(400), call("hand_back"), call("list_differences"), to("nobody"), "", "Your porch is amiss."]
)
async def test_with_no_sound_answer_the_local_one_is_given(chat, model_server, step, caplog):
    model_server.default = step

    assert (await chat.say("what doesn't match my rulebook?")).startswith("1 proposal is waiting")
    assert len(model_server.requests) <= 8
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize("fault", ["install", "import"])
async def test_without_adk_everything_else_works(hass, chat, model_server, fault):
    hass.config.skip_pip = fault == "import"
    missing = RequirementsNotFound("barnabee", ["google-adk"])
    with (
        patch("custom_components.barnabee.models.install.async_process_requirements", side_effect=missing),
        patch.dict(sys.modules, {"custom_components.barnabee.rulebook.agents.adk": None}),
    ):
        assert "Dusk" in await chat.say("why does the porch light come on?")

    assert ir.async_get(hass).async_get_issue("barnabee", "library_google-adk")
    assert not model_server.requests
    await chat.write(RULE)
    assert chat.proposed == [RULE]
