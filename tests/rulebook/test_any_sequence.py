"""After any sequence of edits, decisions and restarts, the rulebook's status is the truth."""

import random
from contextlib import suppress

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er

from custom_components.barnabee.rulebook.proposals import Kind, Status
from tests.rulebook.conftest import INCLUDE

STEPS = 70
FACT = "Units: metric"
LINES = (
    "Unlock the front door at 7 am.",
    "Unlock the front door at 8 am.",
    "Lock the front door at 11 pm.",
    "Unlock the front door at whatever o'clock.",
    "The front door lock sticks a bit.",
    "Turn off the heater at 10 pm.",
    "Turn off the heater at 11 pm.",
    "Turn on the heater when the office window closes.",
    "Turn on the lamp at 7 pm.",
    "Office: Turn on the lamp at 7 pm.",
    "Turn on the kettle at 6 am. Make it cosy when it is grim.",
)


class Household:
    """Does whatever a household can do to a rulebook."""

    def __init__(self, book, seed):
        self.book, self.random = book, random.Random(seed)

    def lines(self):
        return [line for line in self.book.path.read_text().split("\n") if line]

    def write(self, lines):
        self.book.path.write_text("\n\n".join(lines) + "\n")

    def pick(self, items):
        return self.random.sample(list(items), min(1, len(items)))

    async def add(self):
        self.write([*self.lines(), self.random.choice(LINES)])

    async def remove(self):
        gone = self.pick(self.lines()[1:])
        self.write([line for line in self.lines() if line not in gone])

    async def reword(self):
        await self.remove()
        await self.add()

    async def approve(self):
        for each in self.pick(self.book.approvals.survey.proposals):
            await self.book.call("approve", id=each.id)

    async def dismiss(self):
        for each in self.pick(self.book.approvals.survey.findings):
            await self.book.call("dismiss", id=each.id)

    async def answer(self):
        for each in self.pick([each for each in self.book.approvals.survey.questions if each.choices]):
            await self.book.approvals.async_answer(each.id, self.random.choice(each.choices).value)

    async def undo(self):
        for each in self.pick(self.book.approvals.history[:5]):
            await self.book.call("undo", id=each.id)

    async def switch_off(self):
        for each in self.pick(self.book.hass.states.async_entity_ids("automation")):
            await self.book.hass.services.async_call("automation", "turn_off", {"entity_id": each}, blocking=True)

    async def restart(self):
        await self.book.restart()

    async def lose_the_include(self):
        (self.book.folder / "configuration.yaml").write_text("")

    async def step(self):
        weights = {self.add: 4, self.remove: 2, self.reword: 3, self.approve: 8, self.dismiss: 3, self.answer: 1}
        weights |= {self.undo: 3, self.switch_off: 1, self.restart: 1, self.lose_the_include: 0.3}
        (deed,) = self.random.choices(list(weights), list(weights.values()))
        with suppress(ServiceValidationError):
            await deed()
        return deed.__name__


def check(book, lines):
    survey, registry = book.approvals.survey, er.async_get(book.hass)
    on = {
        registry.async_get(each.entity_id).unique_id
        for each in book.hass.states.async_all("automation")
        if each.state == "on"
    }
    written = {each["id"]: each["description"] for each in book.automations}
    deleting = {each.edits[0].name for each in survey.proposals if each.kind is Kind.DELETE_AUTOMATION}
    shown = set()
    for each in survey.passages:
        own = {key for key, words in written.items() if words == f"From the rulebook: {each.passage.text}"}
        if each.rule_id in own:
            shown.add(each.rule_id)
        elif each.rule_id and (finding := survey.find(each.finding_id)):
            earlier = written[each.rule_id].removeprefix("From the rulebook: ")
            assert earlier in str(finding.as_dict())
            shown.add(each.rule_id)
        if each.status is Status.LIVE and each.passage.text != FACT:
            assert each.rule_id in own & on
            assert INCLUDE in (book.folder / "configuration.yaml").read_text()
        if each.status in (Status.PROPOSED, Status.QUESTION, Status.DRIFTED):
            assert survey.find(each.finding_id)
    assert on <= shown | deleting
    text = book.path.read_text().split("\n")
    with_status = {text[each.passage.first_line - 1] for each in survey.passages}
    assert with_status == set(lines)
    assert all(each.detail for each in survey.passages if each.status is Status.NOTE and not each.passage.title)


@pytest.mark.parametrize("seed", range(6))
async def test_the_status_is_the_truth(book, seed):
    household, done = Household(book, seed), []
    household.write([FACT])
    for _ in range(STEPS):
        done.append(await household.step())
        await book.approvals.async_refresh()
        try:
            check(book, household.lines())
        except AssertionError as err:
            raise AssertionError(f"After {done}, with {household.lines()}") from err
    assert book.approvals.history
