"""The rulebook while Home Assistant is still starting, before the rule reader has been loaded."""

import asyncio

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState

RULE = "Turn on the desk lamp when the office window opens."


@pytest.fixture
async def book(hass, open_book):
    hass.set_state(CoreState.starting)
    return await open_book()


async def test_the_rulebook_is_compared_once_home_assistant_has_started(hass, book):
    book.path.write_text(RULE)
    await book.wait()
    assert book.issues == {}

    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await hass.async_block_till_done()

    assert [proposal.passages[0].text for proposal in book.approvals.survey.proposals] == [RULE]
    assert len(book.issues) == 1


async def test_calls_that_come_early_and_at_once_are_answered(book):
    rule, found, draft = await asyncio.gather(
        book.approvals.async_understand(RULE),
        book.sync(RULE),
        book.approvals.async_draft("Turn on the porch light at 7 pm."),
    )

    assert RULE in [each["passage"] for each in found["proposals"]]
    assert {each.rule for each in book.approvals.survey.proposals} == {rule, draft.rule}
