"""What the rulebook shows is what runs."""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.barnabee.actions.opening import opens_house
from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.form import Question
from custom_components.barnabee.language.rules.outcome import Lack, Outcome
from custom_components.barnabee.language.rules.read import interpret

UNLOCK = "Unlock the front door at 7 am."
LOCK = "Lock the front door at 11 pm."
HEATER = "Turn off the heater at 10 pm."
KETTLE = "Turn on the kettle at 7 am."
LEAK = "Turn off the kettle when any leak sensor gets wet."
NOTHING = {"proposals": [], "questions": []}


def kinds(found):
    return {each["kind"]: each for each in found["proposals"]}


def reader(read):
    return patch("custom_components.barnabee.rulebook.compare.reading.interpret", read)


@pytest.mark.parametrize("dismissed", [False, True])
@pytest.mark.parametrize("other", [LOCK, "The front door lock sticks a bit.", "Fettle the front door at 7 am."])
async def test_a_deleted_rule_is_never_taken_for_a_neighbour(book, other, dismissed):
    await book.approve_all(f"{UNLOCK}\n\nUnits: metric")
    found = await book.sync(f"{UNLOCK}\n\n{other}\n\nUnits: metric")
    if dismissed:
        await book.call("dismiss", id=(found["proposals"] + found["questions"])[0]["id"])
    await book.restart()
    assert kinds(await book.sync(f"{other}\n\nUnits: metric"))["delete_automation"]["passage"] == UNLOCK


async def test_a_dismissed_update_offers_to_stop_the_earlier_version(book):
    await book.approve_all(UNLOCK)
    update = await book.only(later := UNLOCK.replace("7", "8"))
    assert update["replaces"] == UNLOCK
    await book.call("dismiss", id=update["id"])
    assert book.standings[later].detail == f'The earlier version still runs: "{UNLOCK}"'
    await book.call("approve", id=(await book.only())["id"])
    assert (book.running, book.standings[later].status, await book.sync()) == ([], "dismissed", NOTHING)


async def test_a_dismissed_deletion_puts_the_rule_back(book):
    await book.approve_all(f"{KETTLE}\n\n## Office\n- Turn on the lamp at 7 pm.")
    removal = await book.only(KETTLE)
    assert "back in the rulebook" in removal["if_dismissed"]
    await book.call("dismiss", id=removal["id"])
    assert (await book.sync(), [each.status for each in book.standings.values()]) == (NOTHING, ["live", "live"])
    await book.call("undo")
    assert (await book.only())["id"] == removal["id"]


async def test_an_automation_that_outlives_both_files_is_stopped(book):
    await book.approve_all(UNLOCK)
    book.file.write_text("[]\n")
    await book.call("approve", id=(await book.only("Units: metric"))["id"])
    assert (book.running, await book.sync()) == ([], NOTHING)


async def test_without_the_include_line_nothing_is_live_until_it_is_back(book):
    (book.folder / "configuration.yaml").write_text("")
    await book.call("approve", id=(include := kinds(await book.sync(HEATER))["add_include"])["id"])
    await book.approve_all()
    await book.call("undo", id=include["id"])
    await book.restart()
    assert (book.running, book.standings[HEATER].status) == ([], "drifted")
    await book.call("approve", id=(await book.only())["id"])
    assert (book.running, book.standings[HEATER].status) == ([HEATER[:-1]], "live")


async def test_each_decision_has_its_own_id(book):
    proposal = await book.only(HEATER)
    dismissal = await book.call("dismiss", id=proposal["id"])
    await book.sync(KETTLE)
    await book.approve_all(HEATER)
    assert (await book.call("undo", id=dismissal["id"]))["kind"] == "dismiss"
    assert book.running == [HEATER[:-1]]
    await book.call("undo", id=proposal["id"])
    assert book.running == []


async def test_an_undo_that_is_refused_changes_no_record(book):
    (first,) = await book.approve_all(HEATER)
    await book.approve_all(later := HEATER.replace("10", "11"))
    with pytest.raises(HomeAssistantError, match="changed again"):
        await book.call("undo", id=first)
    assert (await book.only("Units: metric"))["passage"] == later


async def test_an_answer_about_a_time_belongs_to_its_rule(book):
    (question,) = (await book.sync("Turn on the porch light at 8."))["questions"]
    await book.approvals.async_answer(question["id"], question["choices"][0]["value"])
    assert (await book.sync("Turn off the heater at 8."))["proposals"] == []


@pytest.mark.parametrize("loaded", [True, False], ids=["at once", "while Barnabee is off"])
async def test_a_rule_follows_an_entitys_new_id(hass, book, loaded):
    book.add("binary_sensor.cellar_leak", "Cellar Leak Sensor", None, "off", "moisture")
    await book.approve_all(f"{LEAK}\nTurn on switch.kettle at 7 am.")
    book.file.write_text(book.file.read_text().replace("  actions:", "  actions:  # Ours", 1))
    if not loaded:
        await hass.config_entries.async_unload(book.entry.entry_id)
    for old, new in (("binary_sensor.kitchen_leak", "binary_sensor.a"), ("switch.kettle", "switch.urn")):
        state = hass.states.get(old)
        hass.states.async_remove(old)
        er.async_get(hass).async_update_entity(old, new_entity_id=new)
        hass.states.async_set(new, state.state, state.attributes)
    await hass.async_block_till_done()
    if not loaded:
        await hass.config_entries.async_setup(book.entry.entry_id)
    await book.set("switch.urn", "on")
    await book.set("binary_sensor.a", "on")
    assert (hass.states.get("switch.urn").state, await book.sync()) == ("off", NOTHING)
    assert "# Ours" in book.file.read_text()
    await book.call("undo")
    assert len(book.running) == 1


@pytest.mark.parametrize("domain", ["script", "scene"])
async def test_a_rule_that_comes_to_unlock_needs_approval_again(hass, book, domain):
    async def edit(entity_id, action, state):
        script = {"welcome": {"alias": "Welcome", "sequence": [{"action": action, "entity_id": entity_id}]}}
        scene = [{"id": "welcome", "name": "Welcome", "entities": {entity_id: state}}]
        text = yaml.safe_dump({domain: script if domain == "script" else scene})
        (book.folder / "configuration.yaml").write_text(f"{text}automation: !include rulebook_automations.yaml\n")
        assert await async_setup_component(hass, domain, {})
        await hass.services.async_call(domain, "reload", blocking=True)
        await book.wait()

    await edit("light.porch", "light.turn_on", "on")
    await book.approve_all(rule := f"Run the welcome {domain} at 6 pm.")
    await edit("lock.front_door", "lock.unlock", "unlocked")
    assert list(book.issues.values()) == [f"Rule can now open the house: {rule[:-1]}"]
    again = await book.only()
    assert "can unlock" in again["warnings"][0]
    with pytest.raises(HomeAssistantError, match="signed-in admin"):
        await book.call("approve", Context(), id=again["id"])

    await book.call("dismiss", id=again["id"])
    switch_on = await book.only()
    assert (book.running, switch_on["warnings"]) == ([], again["warnings"])
    await book.call("approve", id=switch_on["id"])
    await book.restart()
    assert (await book.sync(), book.standings[rule].status) == (NOTHING, "live")


@pytest.mark.parametrize("ledger", ["kept", "lost"])
async def test_an_approved_rule_stays_live_when_it_can_no_longer_be_read(book, hass_storage, ledger):
    await book.approve_all(f"{HEATER} {KETTLE}\n\n## Office\n- Turn on the lamp at 7 pm.")
    if ledger == "lost":
        del hass_storage["barnabee.rulebook"]
    with reader(lambda *_: Outcome(Question("unread", "What?", unread=True), lack=Lack.WORDING)):
        await book.restart()
        assert (await book.sync(), {each.status for each in book.standings.values()}) == (NOTHING, {"live"})


async def test_a_rule_that_is_marked_as_not_meant_is_asked_about(book):
    await book.approve_all(HEATER)
    for text in (f"DISABLED: {HEATER}", f"{HEATER[:-1]} (not in use)", f"## Retired\n- {HEATER}", f"// {HEATER}"):
        found = await book.sync(text)
        assert (found["proposals"], "earlier version still runs" in str(found["questions"])) == ([], True), text
    update = await book.approvals.async_answer(found["questions"][0]["id"], "ignore")
    assert update.kind == "update_automation"


async def test_one_rule_that_unlocks_after_a_wait_taints_no_other(book):
    await book.approve_all(
        "When the office window opens, turn on the kettle for 5 minutes.\n"
        "When the desk lamp turns off, turn on the heater for 5 minutes.\n"
        "When the reading lamp turns off 3 times in a minute, unlock the front door."
    )
    assert await book.sync() == NOTHING
    home, off = book.entry.runtime_data.home, Action(Verb.TURN_OFF)
    assert [opens_house(home, f"light.{each}_lamp", off) for each in ("desk", "reading")] == [False, True]


async def test_a_title_that_the_first_release_ignored_gives_an_update_or_nothing(book, hass_storage):
    await book.approve_all(f"- {HEATER}\n- {KETTLE}")
    titled = f"## Not in use\n- {HEATER}\n\n## Winter only\n- {KETTLE}"
    assert "The earlier version still runs" in str((await book.sync(titled))["questions"])
    for record in hass_storage["barnabee.rulebook"]["data"]["approved"].values():
        del record["style"]
    for _ in range(2):
        await book.restart()
        assert (await book.only())["kind"] == "update_automation"
        assert book.standings[HEATER].status == "live"
        assert "without the title" in book.standings[HEATER].detail


async def test_a_first_release_rule_stays_live_under_a_new_room_or_an_outer_title(book, hass_storage):
    nested = "At 9 pm:\n- Turn on the porch light"
    await book.approve_all(f"- {HEATER}\n\n{nested}")
    for record in hass_storage["barnabee.rulebook"]["data"]["approved"].values():
        del record["style"]
    book.path.write_text(f"# Rules\n## Barn\n- {HEATER}\n\n## Not in use\n{nested}")
    await book.restart()
    assert (await book.sync(), [each.status for each in book.standings.values()]) == (NOTHING, ["live", "live"])


async def test_a_new_reading_of_an_approved_rule_is_only_a_proposal(book):
    await book.approve_all(HEATER)
    before = book.file.read_text()
    with reader(lambda _text, *rest: replace(interpret(KETTLE, *rest), reading=KETTLE)):
        await book.restart()
        update = await book.only()
        assert (update["kind"], update["reading"], book.file.read_text()) == ("update_automation", KETTLE, before)
        await book.call("dismiss", id=update["id"])
        assert (await book.sync(), book.standings[HEATER].status) == (NOTHING, "live")
        assert "Heater" in book.standings[HEATER].detail


async def test_many_rules_share_an_issue_and_are_approved_one_by_one(book):
    rules = [f"Turn on the kettle at 7:{minute} am." for minute in range(10, 50)]
    await book.sync("\n".join([*rules, *(f"Turn on the lamp at {hour} pm." for hour in range(1, 5))]))
    assert sorted(book.issues.values()) == ["4 questions about the rulebook", "40 new rules wait for approval"]
    second, third = (each.id for each in book.approvals.survey.proposals[1:3])

    step = await book.fix("40 new", {"finding": second}, "approve", {"finding": third}, "dismiss")

    assert (step["step_id"], step["description_placeholders"]["count"]) == ("choose", "38")
    assert (book.running, len(book.issues)) == ([rules[1][:-1]], 2)


async def test_harmful_automations_of_the_first_release_are_mended_in_one_approval(book, hass_storage):
    files = Path(__file__).with_name("first_release")
    book.path.write_text((files / "rulebook.md").read_text())
    book.file.write_text(before := (files / "rulebook_automations.yaml").read_text())
    hass_storage["barnabee.rulebook"] = json.loads((files / "ledger.json").read_text())
    await book.restart()
    porch, heater, unlock, kettle = book.standings

    own, bundle = (await book.sync())["proposals"]

    assert (book.file.read_text(), book.standings[kettle].status) == (before, "live")
    assert (own["passage"], bundle["passage"]) == (unlock, f"{porch}\n{heater}")
    assert "restart" in bundle["warnings"][0] and "can unlock" in own["warnings"][0] and "restart" in own["warnings"][1]
    assert [each.partition(":")[0] for each in sorted(book.issues.values())] == [
        "Rule needs a safety update",
        "Rules need a safety update",
    ]
    await book.fix("Rules need", "approve")
    assert [each.status for each in book.standings.values()] == ["live", "live", "drifted", "live"]
    await book.call("undo")
    assert book.file.read_text() == before
