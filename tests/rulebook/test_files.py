"""The user's files survive whatever happens while Barnabee writes."""

import errno
import textwrap
from unittest.mock import patch

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError

from tests.test_store import full_disk

HEATER = "Turn off the heater at 10 pm."
KETTLE = "Turn on the kettle at 7 am."
THEIRS = """\
# Moje automatizace
- id: theirs_{0}
  alias: Světlo {0}   # keep this
  trigger: {{platform: state, entity_id: binary_sensor.office_window, to: 'on'}}
  action: {{service: light.turn_on, entity_id: light.desk_lamp}}
"""


async def with_their_automations(book, count):
    theirs = "".join(THEIRS.format(number) for number in range(count))
    (book.folder / "automations.yaml").write_text(theirs)
    with (book.folder / "configuration.yaml").open("a") as file:
        file.write("automation: !include automations.yaml\n")
    await book.hass.services.async_call("automation", "reload", blocking=True)
    return theirs


async def approve(book, text, kind="create_automation", context=None):
    (proposal,) = (each for each in (await book.sync(text))["proposals"] if each["kind"] == kind)
    await book.call("approve", context, id=proposal["id"])


async def test_existing_automations_stay_byte_for_byte(book):
    theirs = await with_their_automations(book, 100)
    await approve(book, HEATER)
    assert (book.folder / "automations.yaml").read_text() == theirs
    assert len(book.hass.states.async_entity_ids("automation")) == 101
    assert (book.folder / "rulebook_automations.yaml.bak").read_text() == "[]\n"


async def test_the_users_own_entries_and_comments_stay(book):
    (book.folder / "secrets.yaml").write_text("name: Hidden\n")
    book.file.write_text(own := THEIRS.format(1) + "  description: !secret name\n")
    await approve(book, HEATER)
    book.file.write_text(book.file.read_text() + THEIRS.format(2))
    await approve(book, HEATER.replace("10", "11"), "update_automation")
    await approve(book, "People: Ann", "delete_automation")
    assert book.file.read_text() == own + THEIRS.format(2)


async def test_comments_in_an_entry_outlast_its_update(book):
    await approve(book, f'{HEATER[:-1]}, and notify me "Off #1".')
    text = book.file.read_text().replace("  actions:\n", "# Ask Ann first.\n  actions:  # The big one\n")
    book.file.write_text(edited := text.replace("22:00:00'", "22:00:00'  # Was nine") + "  # Mind the cat.\n")
    await approve(book, f'{HEATER[:-1].replace("10", "11")}, and notify me "Off #1".', "update_automation")
    for kept in ("# Ask Ann first.", "  actions:  # The big one\n", "# Was nine", "# Mind the cat."):
        assert book.file.read_text().count(kept) == 1
    assert await book.sync() == {"proposals": [], "questions": []}
    await book.call("undo")
    assert book.file.read_text() == edited


@pytest.mark.parametrize(
    "own",
    [
        textwrap.indent(THEIRS.format(1), "  "),
        f"---\n{THEIRS.format(1)}...\n",
        THEIRS.format(1).replace("\n", "\r\n"),
        "--- []\n...\n# Ours\n",
        "[]  # Ours\n",
    ],
    ids=["indented", "ended", "crlf", "empty and ended", "empty with a comment"],
)
async def test_any_layout_of_the_file_is_kept(book, own):
    book.file.write_bytes(own.encode())
    await approve(book, HEATER)
    await approve(book, HEATER.replace("10", "11"), "update_automation")
    assert book.running[-1] == "Turn off the heater at 11 pm"
    await approve(book, "People: Ann", "delete_automation")
    after = book.file.read_bytes().decode()
    assert (book.automations == [] and "# Ours" in after) if "[]" in own else after == own


@pytest.mark.parametrize(
    "own", ['"automation rulebook": !include mine.yaml\n', "  automation rulebook: !include mine.yaml\n...\n"]
)
async def test_the_include_line_never_overrides_the_users_own(book, own):
    (book.folder / "mine.yaml").write_text(THEIRS.format(1))
    (configuration := book.folder / "configuration.yaml").write_text(own)
    await approve(book, HEATER, "add_include")
    await approve(book, HEATER)
    await book.restart()
    assert book.running == ["Světlo 1", HEATER[:-1]]
    await book.call("undo", id=book.approvals.history[-1].id)
    assert configuration.read_text() == own


async def test_nothing_is_confirmed_that_was_not_stored(book, say):
    await approve(book, HEATER)
    found = await book.sync(f"{HEATER}\n{KETTLE}\nTurn on the lamp at 7 pm.")
    (proposal,), (question,) = found["proposals"], found["questions"]
    with full_disk():
        for attempt in (
            book.call("dismiss", id=proposal["id"]),
            book.call("approve", id=proposal["id"]),
            book.call("undo"),
            book.approvals.async_answer(question["id"], question["choices"][0]["value"]),
        ):
            with pytest.raises(HomeAssistantError, match="could not be stored"):
                await attempt
        assert "could not be stored" in await say("always turn on the porch light at 6 pm")
    await book.restart()
    assert (book.running, len(book.approvals.history)) == ([HEATER[:-1]], 1)
    assert [each.id for each in book.approvals.survey.findings] == [proposal["id"], question["id"]]


async def test_decisions_from_a_newer_version_are_left_alone(book, hass_storage):
    await approve(book, HEATER)
    stored = hass_storage["barnabee.rulebook"] = hass_storage["barnabee.rulebook"] | {"version": 9}
    await book.reload()
    with pytest.raises(HomeAssistantError, match="newer version"):
        await book.sync(KETTLE)
    assert (hass_storage["barnabee.rulebook"], book.running) == (stored, [HEATER[:-1]])


async def test_a_full_disk_changes_nothing(book):
    await approve(book, HEATER)
    before = book.file.read_text()
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        with pytest.raises(HomeAssistantError, match="No space left"):
            await approve(book, f"{HEATER}\n{KETTLE}")
        with pytest.raises(HomeAssistantError, match="No space left"):
            await book.approvals.async_save("", book.approvals.survey.revision)
    assert (book.file.read_text(), book.path.read_text()) == (before, f"{HEATER}\n{KETTLE}")
    assert list(book.folder.glob(".*.tmp")) == []
    await approve(book, None)
    assert len(book.automations) == 2


async def test_a_kill_between_the_file_and_the_ledger_loses_nothing(book, hass_storage):
    await approve(book, HEATER)
    ledger = hass_storage["barnabee.rulebook"]
    await approve(book, HEATER.replace("10", "11"), "update_automation")
    hass_storage["barnabee.rulebook"] = ledger
    (book.folder / ".rulebook_automations.yaml.tmp").write_text("- id: half")
    await book.reload()
    assert await book.sync() == {"proposals": [], "questions": []}


async def test_an_automation_that_doesnt_load_is_rolled_back(book):
    await approve(book, HEATER)
    before = book.file.read_text()
    (book.folder / "configuration.yaml").write_text("script: !include rulebook_automations.yaml\n")
    with pytest.raises(HomeAssistantError, match="put back"):
        await approve(book, f"{HEATER}\n{KETTLE}")
    assert book.file.read_text() == before


async def test_a_broken_file_is_named_and_never_overwritten(book):
    proposal = await book.only(HEATER)
    book.file.write_text("- id: a\n  alias: [\n")
    with pytest.raises(HomeAssistantError, match="near line 3"):
        await book.call("approve", id=proposal["id"])
    assert (book.file.read_text(), list(book.issues)) == ("- id: a\n  alias: [\n", ["rulebook_problem"])


async def test_a_deleted_file_comes_back_and_its_rules_are_proposed_again(book):
    await approve(book, HEATER)
    book.file.unlink()
    assert "was removed" in (await book.only())["summary"]
    assert book.automations == []


async def test_the_include_line_is_added_on_the_way_to_the_first_automation(book):
    configuration = book.folder / "configuration.yaml"
    configuration.write_bytes(before := b"# automation rulebook: !include rulebook_automations.yaml\r\nperson:")
    book.file.unlink()
    with pytest.raises(HomeAssistantError, match="would never run"):
        await approve(book, HEATER)
    with pytest.raises(HomeAssistantError, match="signed-in admin"):
        await approve(book, None, "add_include", Context())

    assert (await book.fix("heater", "approve", "approve"))["type"] == "create_entry"

    assert configuration.read_bytes() == before + b"\r\nautomation rulebook: !include rulebook_automations.yaml\r\n"
    assert [each.read_bytes() for each in book.folder.glob("configuration.yaml.*.bak")] == [before]
    assert (len(book.hass.states.async_entity_ids("automation")), book.issues) == (1, {})


async def test_an_invalid_configuration_is_left_alone(book):
    (book.folder / "configuration.yaml").write_text("person: [\n")
    await book.sync(HEATER)
    assert (await book.fix("Let Home Assistant load", "approve"))["reason"] == "failed"
    assert (book.folder / "configuration.yaml").read_text() == "person: [\n"


async def test_an_include_in_a_package_counts(book):
    (book.folder / "packages").mkdir()
    (book.folder / "packages/rules.yaml").write_text("automation: !include ../rulebook_automations.yaml\n")
    (book.folder / "configuration.yaml").write_text("homeassistant:\n  packages: !include_dir_named packages\n")
    await book.call("approve", id=(await book.only(HEATER))["id"])
    assert len(book.hass.states.async_entity_ids("automation")) == 1


async def test_existing_automations_are_described_and_not_copied(book):
    await with_their_automations(book, 3)
    offer = await book.only("## Rules\n")
    await book.call("approve", id=offer["id"])
    assert book.path.read_text().count('- The automation "Světlo') == 3
    assert (await book.sync(), book.automations) == ({"proposals": [], "questions": []}, [])

    book.path.write_text(book.path.read_text().replace("Desk Lamp", "lamp on my desk"))
    assert await book.sync() == {"proposals": [], "questions": []}


async def test_the_options_page_edits_the_file_but_never_over_a_newer_edit(hass, book):
    async def open_page():
        flow = await hass.config_entries.options.async_init(book.entry.entry_id)
        return await hass.config_entries.options.async_configure(flow["flow_id"], {"next_step_id": "rulebook"})

    first, second = await open_page(), await open_page()
    await hass.config_entries.options.async_configure(first["flow_id"], {"text": "People: Ann"})
    refused = await hass.config_entries.options.async_configure(second["flow_id"], {"text": "People: Bo"})

    assert "edited since" in refused["description_placeholders"]["error"]
    assert (book.path.read_text(), book.entry.options) == ("People: Ann", {})
    assert list(book.issues.values()) == ["People: Add the person Ann"]
