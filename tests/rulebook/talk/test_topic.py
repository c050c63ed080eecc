import pytest
from homeassistant.core import Context, callback

HEATER = "Turn off the heater at 10 pm."


async def test_a_spoken_rule_is_written_down_once_approved(book, say):
    book.path.write_text("## Rules\n\n### Office\n- Nothing yet\n")
    assert "would have run" in await say("always do that at sunset", last_command="Turn on the Porch Light")
    assert book.automations == []

    assert "in the rulebook" in await say("yes")

    assert book.path.read_text().startswith("## Rules\n\n- Always turn on the Porch Light at sunset\n\n### Office")
    assert book.automations
    assert (await book.sync())["proposals"] == []
    await book.call("undo")
    assert ("Porch" in book.path.read_text(), book.automations) == (False, [])


async def test_a_satellite_proposes_but_never_approves(book, say):
    kitchen = {"satellite_id": "assist_satellite.office", "area_id": "office"}
    assert "Repairs" in await say("always turn on the lamp at 7 pm", **kitchen)
    assert await say("yes", **kitchen) is None
    await book.reload()
    await book.fix("lamp", "approve")
    assert "- Office: Always turn on the lamp at 7 pm" in book.path.read_text()
    assert "light.desk_lamp" in book.file.read_text()
    assert await book.sync() == {"proposals": [], "questions": []}


@pytest.mark.parametrize("answer", ["no", "yes but later", "maybe", "yes?", "he said yes"])
async def test_only_a_plain_yes_approves(book, say, answer):
    await book.sync(HEATER)
    assert (await say("approve the heater rule")).endswith("Shall I approve it?")
    await say(answer)
    assert book.automations == []


async def test_only_an_admin_approves(book, say, hass_read_only_user):
    await book.sync(HEATER)
    for context in (Context(), Context(user_id=hass_read_only_user.id)):
        assert "An admin can approve" in await say("approve the heater rule", context)
        await say("approve the heater rule")
        assert "Only an admin" in await say("yes", context)
    assert book.automations == []


async def test_what_opens_the_house_is_left_to_repairs(hass, book, say):
    book.add("lock.gate", "Gate Lock", None, "locked")
    hass.data["homeassistant.exposed_entities"].async_set_assistant_option(
        "conversation", "lock.gate", "should_expose", True
    )
    assert "closer look" in await say("always unlock the gate at 7 am")
    assert await say("yes") is None


async def test_going_through_what_is_waiting(book, say):
    await book.sync(f"{HEATER}\nTurn on the kettle at 7 am.\nTurn on the lamp at 7 pm.")
    assert (await say("what doesn't match my rulebook?")).startswith("2 proposals and 1 question are waiting.")
    assert "kettle" in await say("skip")
    assert "Turn on the lamp at 7 pm" in await say("yes")
    assert "Desk Lamp" in await say("the desk one")
    assert await say("yes") == "Approved."
    assert [each["passage"] for each in (await book.sync())["proposals"]] == [HEATER]


async def test_why_quotes_the_passage(book, say):
    await book.approve_all(HEATER)
    assert await say("why does the heater turn off?") == f'The rulebook says: "{HEATER}"'
    assert "No rule" in await say("why does the porch light come on?")
    assert HEATER in await say("what are my rules?")


async def test_why_names_only_what_switches_it_that_way(book, say):
    on, off = "Turn on the porch light at 7 pm.", "Turn off the porch light at 11 pm."
    (book.folder / "automations.yaml").write_text(
        "- {id: a, alias: Dawn, triggers: {trigger: time, at: '05:00'},"
        " actions: {action: light.turn_off, entity_id: light.porch}}"
    )
    with (book.folder / "configuration.yaml").open("a") as file:
        file.write("automation: !include automations.yaml\n")
    await book.hass.services.async_call("automation", "reload", blocking=True)
    await book.approve_all(f"{on}\n{off}\n{HEATER}")
    for asked, expected in {
        "why does the porch light come on": [on],
        "what turns the porch light on when the heater is off": [on],
        "why does the porch light go off on sundays": [off, "Dawn"],
        "why does the porch light keep going on and off": [on, off, "Dawn"],
        "why does the heater come on": [],
    }.items():
        answer = await say(asked)
        assert [each for each in (on, off, "Dawn", HEATER) if each in answer] == expected, asked


async def test_existing_automations_are_listed_and_their_traces_tell_why(book, say):
    (book.folder / "automations.yaml").write_text(
        "- id: a\n  alias: Follow\n  triggers:\n"
        "  - {trigger: state, entity_id: switch.kettle, to: 'on', id: boil}\n"
        "  - {trigger: time, at: '05:00', id: boil}\n"
        "  - {trigger: state, entity_id: switch.kettle, to: 'off'}\n"
        "  actions: {if: {condition: trigger, id: boil}, then: {action: light.turn_on, entity_id: light.porch},"
        " else: {action: light.turn_off, entity_id: light.porch}}"
    )
    with (book.folder / "configuration.yaml").open("a") as file:
        file.write("automation: !include automations.yaml\n")
    hass, on = book.hass, "When the Kettle turns on, turn on the Porch Light."
    await hass.services.async_call("automation", "reload", blocking=True)

    def change(entity_id, state, context=None):
        hass.states.async_set(entity_id, state, hass.states.get(entity_id).attributes, context=context)

    hass.services.async_register("light", "turn_on", callback(lambda call: change("light.porch", "on", call.context)))
    assert (await say("what automations do I have?")).startswith(
        'You have one automation. The automation "Follow": When'
    )
    assert "no record" in await say("why did that happen?")

    change("switch.kettle", "on")
    await hass.async_block_till_done()
    assert await say("why did that happen?") == f'The automation "Follow" ran just now. {on}'
    assert await say("why did the porch light come on?") == f'The automation "Follow" did that just now. {on}'
    assert "05:00" in await say("why does the porch light come on?")

    change("light.porch", "off")
    assert await say("why did the porch light come on?") == f'The automation "Follow" last ran just now. {on}'
    assert "doesn't seem to have come from an automation" in await say("why did the porch light go off?")


async def test_each_user_has_their_own_limit_of_drafts(book, say, hass_read_only_user):
    await say("always turn on the kettle at 7 am")
    for minute in range(10, 32):
        await book.approvals.async_draft(f"Turn on the heater at 9:{minute} am", None, hass_read_only_user.id)
    waiting = [each.passage for each in book.approvals.survey.proposals]
    assert (len(waiting), waiting[0]) == (21, "Always turn on the kettle at 7 am")


async def test_unexposed_entities_stay_out_of_replies(book, say):
    await book.approve_all("Turn on the porch light when the front door lock is unlocked.")
    await book.sync(book.path.read_text() + "\nLock the front door at 11 pm.\nThe front door lock should feel nice.")
    for text in ("why does the porch light come on?", "what are my rules", "what doesn't match my rulebook?"):
        assert "door" not in (await say(text)).lower()


async def test_a_spoken_fact_is_proposed_too(book, say):
    assert "Put Kettle in Kitchen" in await say("add to the rulebook that the kettle is in the kitchen")
    await say("yes")
    assert book.path.read_text() == "## About the home\n\n- The kettle is in the kitchen\n"
    assert await book.sync() == {"proposals": [], "questions": []}


async def test_a_draft_that_is_refused_or_unclear_leaves_nothing(book, say):
    await say("always turn on the kettle at 7 am")
    await say("no")
    assert "couldn't make a rule" in await say("add a rule that the pool is warm on Sundays")
    assert "whole rule" in await say("always do that at sunset")
    assert (book.issues, book.path.exists()) == ({}, False)


async def test_with_no_rule_approved_it_points_to_what_is_waiting(book, say):
    await book.sync(HEATER)
    assert "what doesn't match the rulebook" in await say("what are my rules?")
    assert "waiting" in await say("what doesn't match the rulebook")
