"""Choosing one of a question's readings puts it in the passage's place, and nothing else of the file changes."""

from unittest.mock import patch

import pytest

from custom_components.barnabee.language.rules.form import Question
from custom_components.barnabee.language.rules.outcome import Lack, Offer, Outcome
from custom_components.barnabee.language.rules.read import interpret

RULE = "At 10 pm, turn off the heater."
KETTLE = "Turn on the kettle at 7 am."
APPENDED = f"\n\n## Rules\n\n- {RULE}\n"


@pytest.fixture(autouse=True)
def unsure_of_grim():
    """Have the reader offer one reading for any rule with "grim" in it, whatever its grammar knows."""

    def read(text, *rest):
        question = Question("unread", "What is grim?", unread=True)
        offered = Outcome(question, offers=(Offer(RULE, ("grim",)),), lack=Lack.WORDING)
        return offered if "grim" in text else interpret(text, *rest)

    with patch("custom_components.barnabee.rulebook.compare.reading.interpret", read):
        yield


LAYOUTS = {
    "Stop it when grim": RULE,
    f"1. {KETTLE}\n2. **Stop when it's\n   grim!** <!-- ask Zoë -->\n": f"1. {KETTLE}\n2. {RULE} <!-- ask Zoë -->\n",
    "- Stop ~~always~~ when grim.\n  - Only on weekdays.": f"- {RULE} ~~always~~",
    "Units: metric. Stop when grim.": f"Units: metric. {RULE}",
    "## Office\n> Stop when grim.": f"## Office\n> {RULE}",
    "Office: stop when grim.": f"Office: {RULE}",
    "At 7 am:\n- Lock the door.\n- Stop if grim.": f"At 7 am:\n- Lock the door.\n- <!-- Stop if grim. -->{APPENDED}",
    f"{KETTLE} Stop the sauna when grim.": f"{KETTLE} <!-- Stop the sauna when grim. -->{APPENDED}",
}


async def test_a_reading_takes_the_passages_place_and_can_be_undone(book):
    for before, after in LAYOUTS.items():
        (question,) = (await book.sync(before))["questions"]
        assert (question["readings"], question["skipped"], question["lack"]) == ([RULE], [["grim"]], "wording")
        proposal = await book.approvals.async_write_rule(RULE, question["id"])
        assert (book.path.read_text(), proposal.passage, book.automations) == (after, RULE, [])
        assert book.approvals.survey.questions == ()
        await book.call("undo")
        assert book.path.read_text().startswith(before)


async def test_repairs_shows_the_skipped_words_and_leads_on_to_the_proposal(book):
    await book.approve_all(old := "Turn off the heater at 9 pm.")
    await book.sync("Turn off the heater when it is grim.")
    form = await book.fix("line 1")
    (option, _) = form["data_schema"].schema["answer"].config["options"]
    assert option["label"] == f'Rewrite it as "{RULE}", leaving out "grim"'
    assert "isn't sure of the wording" in form["description_placeholders"]["question"]

    shown = await book.fix("line 1", {"answer": option["value"]})

    assert f"**It replaces:** {old}" in shown["description_placeholders"]["details"]


async def test_a_spoken_rule_is_offered_its_reading(book, say):
    assert await say("always turn off the heater when it is grim") == f'Did you mean "{RULE[:-1]}"?'
    assert (await say("yes")).endswith("Shall I approve it?")
    assert [each.passage for each in book.approvals.survey.proposals] == [RULE]
