"""Rules from the file to running automations, and back."""

import asyncio
from datetime import timedelta

import pytest
from homeassistant.components.person import async_create_person
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

PORCH = "Turn on the porch light when the office window opens."
HEATER = "Turn off the heater at 10 pm."
LAMP = "Turn on the lamp at 7 pm."
UNLOCK = "Unlock the front door at 7 am."
LEAK = "Turn off the kettle when any leak sensor gets wet."
NOTHING = {"proposals": [], "questions": []}


async def test_a_rule_is_created_updated_undone_and_deleted(hass, book):
    created = await book.only(f"- {PORCH}")
    assert (created["kind"], created["passage"]) == ("create_automation", PORCH)
    assert book.automations == []
    await book.call("approve", id=created["id"])
    first = book.file.read_text()
    await book.set("binary_sensor.office_window", "on")
    assert hass.states.get("light.porch").state == "on"
    assert (await book.sync(), book.issues) == (NOTHING, {})

    updated = await book.only(PORCH.replace("opens", "closes"))
    assert updated["kind"] == "update_automation"
    assert "\n-" in updated["diff"] and "\n+" in updated["diff"]
    await book.call("approve", id=updated["id"])
    assert [each["id"] for each in book.automations] == [created["diff"].split()[2]]

    await book.call("undo", id=updated["id"])
    assert book.file.read_text() == first

    await book.call("approve", id=(await book.only("## Rules\n"))["id"])
    assert book.automations == []
    assert hass.states.async_entity_ids("automation") == []


async def test_syncing_and_approving_twice_change_nothing(book):
    found = await book.sync(f"{PORCH}\n{HEATER}\n{PORCH.upper()}")
    assert await book.sync() == found
    for each in found["proposals"] * 2:
        await book.call("approve", id=each["id"])
    assert len(book.automations) == 2


async def test_one_bad_rule_leaves_the_others_alone(book):
    found = await book.sync(f"{HEATER} Turn on the pool pump at 9 am.\n\nMake it cosy when it is grim.\n\n{PORCH}")
    assert [each["passage"] for each in found["proposals"]] == [HEATER, PORCH]
    assert len(found["questions"]) == 2


async def test_an_edit_that_cant_be_read_keeps_the_old_automation(book):
    await book.approve_all(HEATER)
    found = await book.sync(HEATER.replace("10 pm", "whatever o'clock"))
    assert found["proposals"] == []
    assert "earlier version still runs" in found["questions"][0]["question"]


async def test_the_file_is_read_again_when_it_changes(book):
    book.path.write_text(PORCH)
    await book.wait()
    assert list(book.issues.values()) == [f"New rule: {PORCH[:-1]}"]
    book.path.write_text("")
    await book.wait()
    assert book.issues == {}


@pytest.mark.parametrize(
    "content", [None, b"", b" \n", b"# Rules\n", b"\0\0\0\0", b"x" * 1_000_001, b"\n" * 50_000], ids=range(7)
)
async def test_an_empty_or_unreadable_rulebook_deletes_nothing(book, content):
    await book.approve_all(f"{PORCH}\n{HEATER}")
    book.path.unlink() if content is None else book.path.write_bytes(content)
    await book.wait()
    assert list(book.issues) == ["rulebook_problem"]
    assert book.approvals.survey.proposals == ()
    assert await book.sync(f"{PORCH}\n{HEATER}") == NOTHING
    assert book.issues == {}


@pytest.mark.parametrize(
    ("rules", "content"), [(PORCH, b"\x80\x9f\xfa" * 9), (f"{PORCH}\n{HEATER}", b"asdf qwer")], ids=range(2)
)
async def test_a_garbled_rulebook_deletes_nothing(book, rules, content):
    await book.approve_all(rules)
    book.path.write_bytes(content)
    assert (await book.sync())["proposals"] == []


async def test_a_large_rulebook_is_refused_clearly(book):
    with pytest.raises(HomeAssistantError, match="larger than 1 MB"):
        await book.sync(f"{PORCH}\n" * 20_000)


async def test_a_dismissal_lasts_until_the_passage_changes(book):
    await book.call("dismiss", id=(await book.only(HEATER))["id"])
    await book.sync("")
    await book.reload()
    assert await book.sync(f"# Moved\n\n1. {HEATER.lower()}") == NOTHING
    assert (await book.only(HEATER.replace("10", "11")))["kind"] == "create_automation"


async def test_an_ignored_issue_stays_ignored(hass, book):
    await book.sync(HEATER)
    (issue_id,) = book.issues
    ir.async_ignore_issue(hass, "barnabee", issue_id, True)
    await book.reload()
    assert await book.sync() == NOTHING
    assert ir.async_get(hass).async_get_issue("barnabee", issue_id).dismissed_version


async def test_an_answer_leads_to_its_proposal_and_is_remembered(book):
    (question,) = (await book.sync(LAMP))["questions"]
    desk, reading = (
        next(c["value"] for c in question["choices"] if word in c["label"]) for word in ("Desk", "Reading")
    )
    assert "Desk Lamp" in (await book.fix("lamp", {"answer": desk}))["description_placeholders"]["details"]
    await book.reload()
    assert "Desk Lamp" in (await book.only(LAMP.replace("7", "8")))["summary"]

    assert (await book.fix("lamp", "ask_again", {"answer": reading}, "approve"))["type"] == "create_entry"
    assert "light.reading_lamp" in book.file.read_text()
    assert book.issues == {}


async def test_a_room_heading_places_its_rules(book):
    assert "Desk Lamp" in (await book.only(f"## Office\n- {LAMP}"))["summary"]


async def test_passages_that_are_not_rules_share_one_issue(book):
    found = await book.sync("Welcome, dear reader.\n\nGran knits.\n\n## Notes\n\nThe boiler dates from 1998.")
    assert (len(found["questions"]), book.issues) == (2, {"rulebook_remarks": "2"})
    await book.fix("2", "dismiss")
    assert await book.sync() == NOTHING


@pytest.mark.parametrize("text", ["Wet floor = shut the sluice and tell Callum.", "Wet floor -> tell Callum"])
async def test_a_jotted_rule_that_is_not_understood_is_not_taken_for_prose(book, text):
    await book.sync(text)
    assert book.issues and "rulebook_remarks" not in book.issues


async def test_rule_text_stays_text(hass, book):
    words = "{{ 6 * 7 }} [a](http://x.example) <b>: # !secret key ```"
    proposal = await book.only(f'When the office window opens, notify me "{words}".')
    details = (await book.fix("window"))["description_placeholders"]["details"].partition("<details")[0]
    assert "[a](" not in details.replace("\\[a\\](", "") and "<b>" not in details
    await book.call("approve", id=proposal["id"])
    await book.set("binary_sensor.office_window", "on")
    assert words in book.automations[0]["description"]
    assert [each["message"] for each in hass.data["persistent_notification"].values()] == [words]


async def test_who_may_approve(hass, book, hass_read_only_user):
    plain, opener = (await book.sync(f"{HEATER}\n{UNLOCK}"))["proposals"]
    with pytest.raises(Unauthorized):
        await book.call("approve", Context(user_id=hass_read_only_user.id), id=plain["id"])
    await book.call("approve", Context(), id=plain["id"])
    with pytest.raises(HomeAssistantError, match="signed-in admin"):
        await book.call("approve", Context(), id=opener["id"])
    assert "ha-alert" in (await book.fix("Unlock"))["description_placeholders"]["details"]
    await book.fix("Unlock", "approve")

    await book.call("approve", Context(), id=(await book.only(HEATER))["id"])
    with pytest.raises(HomeAssistantError, match="signed-in admin"):
        await book.call("undo", Context())
    assert "unlock" not in book.file.read_text()


@pytest.mark.parametrize("lost", ["unavailable", "unknown"])
async def test_a_phone_that_reconnects_at_3_am_opens_nothing(hass, book, freezer, lost):
    freezer.move_to(dt_util.now().replace(hour=3) + timedelta(days=1))
    book.add("device_tracker.phone", "Phone", None, "home", source_type="router")
    await async_create_person(hass, "Ann", device_trackers=["device_tracker.phone"])
    await book.approve_all("When Ann gets home, unlock the front door and turn on the porch light.")

    async def phone(*states):
        for state in states:
            await book.set("device_tracker.phone", state)
            freezer.tick(timedelta(minutes=20))
            await book.wait()
        return hass.states.get("lock.front_door").state, hass.states.get("light.porch").state

    assert await phone(lost, "home") == ("locked", "off")
    assert await phone("not_home", "home") == ("unlocked", "on")


async def test_a_scene_that_unlocks_is_opening_the_house(hass, book):
    hass.services.async_register("scene", "turn_on", lambda _call: None)
    book.add("scene.welcome", "Welcome", None, "unknown", entity_id=["light.porch", "lock.front_door"])
    assert (await book.only("Activate the welcome scene at 6 pm."))["warnings"]


async def test_a_script_that_unlocks_is_opening_the_house(hass, book):
    steps = [{"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}]
    assert await async_setup_component(hass, "script", {"script": {"welcome": {"alias": "Welcome", "sequence": steps}}})
    assert (await book.only("Run the welcome script at 6 pm."))["warnings"]


async def test_a_proposal_is_checked_again_at_approval(hass, book):
    heater, porch = (await book.sync(f"{HEATER}\n{PORCH}"))["proposals"]
    hass.states.async_remove("switch.heater")
    hass.services.async_remove("light", "turn_on")
    for each in (heater, porch):
        with pytest.raises(HomeAssistantError, match="may have changed"):
            await book.call("approve", id=each["id"])
    assert book.automations == []
    assert "light.turn_on" in (await book.sync())["questions"][1]["question"]


async def test_approvals_at_once_lose_nothing(hass, book):
    found = await book.sync("\n".join(f"Turn on the kettle at {hour}:30 am." for hour in range(1, 7)))
    await asyncio.gather(*(book.call("approve", id=each["id"]) for each in found["proposals"] * 2))
    assert len(book.automations) == len(hass.states.async_entity_ids("automation")) == 6


async def test_drift_a_hand_edit_is_shown_and_can_be_kept_or_brought_back(book):
    await book.approve_all(HEATER)
    book.file.write_text(edited := book.file.read_text().replace("22:00", "23:15") + "  # Later suits us.\n")
    proposal = await book.only()
    assert "23:15" in proposal["diff"] and "by hand" in proposal["warnings"][0]
    with pytest.raises(HomeAssistantError, match="signed-in admin"):
        await book.call("approve", Context(), id=proposal["id"])

    await book.call("approve", id=proposal["id"])
    await book.call("undo")
    assert book.file.read_text() == edited
    await book.call("dismiss", id=proposal["id"])
    assert await book.sync() == NOTHING


async def test_undo_never_overwrites_a_later_edit(book):
    await book.approve_all(HEATER)
    book.file.write_text(edited := book.file.read_text().replace("22:00", "23:15"))
    with pytest.raises(HomeAssistantError, match="changed again"):
        await book.call("undo")
    assert book.file.read_text() == edited


async def test_drift_switched_off_clears_itself(hass, book):
    await book.approve_all(HEATER)
    for service, issues in (("turn_off", 1), ("turn_on", 0), ("turn_off", 1)):
        await hass.services.async_call("automation", service, {"entity_id": "all"}, blocking=True)
        await book.wait()
        assert len(book.issues) == issues
    await book.fix("switched off", "approve")
    assert [each.state for each in hass.states.async_all("automation")] == ["on"]


async def test_drift_a_lost_entity(hass, book):
    await book.approve_all(HEATER)
    er.async_get(hass).async_remove("switch.heater")
    hass.states.async_remove("switch.heater")
    await book.wait()
    assert [each.status for each in book.approvals.survey.passages] == ["drifted"]
    assert "switch.heater" in (await book.sync())["questions"][0]["question"]


async def test_drift_a_new_device_under_a_rule(book):
    await book.approve_all(LEAK)
    book.add("binary_sensor.cellar_leak", "Cellar Leak Sensor", None, "off", "moisture")
    await book.wait()
    assert len(book.issues) == 1
    assert "Cellar Leak Sensor now falls under this rule" in (await book.only())["summary"]


async def test_a_new_device_doesnt_unsettle_an_approved_name(book):
    book.add("light.lantern", "Porch Lantern", "Porch")
    await book.approve_all("Turn on the lantern at 7 pm.")
    book.add("light.other_lantern", "Office Lantern", "Office")
    assert await book.sync() == NOTHING
    assert "light.lantern" in book.file.read_text()


async def test_the_file_outlives_the_ledger(hass, book, hass_storage):
    await book.approve_all(f"{PORCH}\n{HEATER}")
    del hass_storage["barnabee.rulebook"]
    await book.reload()
    assert await book.sync() == NOTHING
    assert (await book.only(PORCH))["kind"] == "delete_automation"


async def test_rehearse_takes_an_id_or_text(book):
    by_id = await book.call("rehearse", id=(await book.only(HEATER))["id"], days=3)
    assert len(by_id["runs"]) == 3
    assert (await book.call("rehearse", rule=HEATER, days=3))["runs"] == by_id["runs"]
    with pytest.raises(HomeAssistantError, match="can't be rehearsed"):
        await book.call("rehearse", rule="Turn on the pool pump at 9 am.")


async def test_a_proposal_shows_its_rehearsal_and_conflicts(book):
    await book.sync(f"{HEATER}\n{HEATER.replace('off', 'on')}")
    details = (await book.fix("Turn off"))["description_placeholders"]["details"]
    assert "would have run 7 times" in details
    assert "Turn on the heater at 10 pm" in details


async def test_unloading_withdraws_the_issues(hass, book):
    await book.sync(HEATER)
    await hass.config_entries.async_unload(book.entry.entry_id)
    await hass.async_block_till_done()
    assert book.issues == {}


async def test_a_rule_that_could_never_run_is_a_question(book):
    book.add("sensor.office_temperature", "Office Temperature", "Office", "20", "temperature", unit_of_measurement="°C")

    result = await book.sync("Turn on the desk lamp if the office is above 30 and below 10 degrees.")

    assert result["proposals"] == []
    assert "could never happen" in result["questions"][0]["question"]


async def test_a_rule_of_nested_brackets_is_asked_about(book):
    found = await book.sync(f"When {'(' * 380}the office window opens{')' * 380} turn off the heater")
    assert (found["proposals"], len(found["questions"])) == ([], 1)
