import asyncio

import pytest
from homeassistant.components import persistent_notification

from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.form import Do, Question, Rule, Startup
from custom_components.barnabee.rulebook.automation.household import async_read_household
from custom_components.barnabee.rulebook.description.statements import Doorway, Resident, Setting
from custom_components.barnabee.rulebook.document.passages import Passage
from custom_components.barnabee.rulebook.existing import Existing
from custom_components.barnabee.rulebook.existing.parts import UNREAD, Path
from custom_components.barnabee.rulebook.model.reader import ModelReader
from tests.model_server import fail

COFFEE = Passage("Coffee maker, do your thing at 7 am.")


def answer(what="Coffee Maker", at="07:00"):
    return {"sentences": f"At {at}, turn on the {what}."}


class Bench:
    def __init__(self, hass, runtime):
        self.hass, self.runtime = hass, runtime

    async def restart(self):
        self.reader = ModelReader(self.hass, self.runtime.home, self.runtime.models)
        await self.reader.async_load()

    async def catch_up(self, *passages, **options):
        return await self.reader.async_catch_up(passages, await async_read_household(self.hass), **options)

    async def read(self, passage):
        lexicon = await self.runtime.home.async_whole_lexicon()
        outcome = self.reader.notes.read(passage, lexicon, await async_read_household(self.hass))
        return outcome and outcome.result


@pytest.fixture
async def bench(hass, start_barnabee, model_server):
    bench = Bench(hass, (await start_barnabee(subentries=[model_server.subentry()])).runtime_data)
    await bench.restart()
    return bench


async def test_a_rule_is_read_once_with_only_its_devices(bench, model_server):
    model_server.script(answer())

    assert await bench.catch_up(COFFEE)
    rule = await bench.read(COFFEE)
    await bench.restart()

    assert not await bench.catch_up(Passage(COFFEE.text.upper(), first_line=9), insist=True)
    assert isinstance(rule, Rule)
    assert await bench.read(COFFEE) == rule
    (prompt,) = model_server.prompts
    assert "Coffee Maker (" in prompt and '"I" is Dana' in prompt
    assert "Front Door" not in prompt


async def test_a_failed_check_is_sent_back(bench, model_server):
    model_server.script(answer("Samovar"), answer())

    await bench.catch_up(COFFEE)

    assert "Samovar”" in model_server.prompts[1] and "Front Door" in model_server.prompts[1]
    assert isinstance(await bench.read(COFFEE), Rule)


async def test_a_second_failure_is_a_question_until_the_device_is_there(hass, bench, model_server):
    kettle = Passage("Kettle, do your thing at 7 am.")
    model_server.default = answer("Kettle")

    await bench.catch_up(kettle)
    await bench.catch_up(kettle, insist=True)
    question = await bench.read(kettle)

    assert len(model_server.requests) == 2
    assert isinstance(question, Question)
    assert "Kettle”" in question.text

    hass.states.async_set("switch.tea_kettle", "off", {"friendly_name": "Kettle"})
    model_server.default = answer("Kettle")
    assert await bench.catch_up(kettle)
    assert isinstance(await bench.read(kettle), Rule)


@pytest.mark.parametrize(("step", "cause"), [("{broken", "could not be read"), (fail(400), "refused")])
async def test_a_failing_model_is_asked_again_only_on_request(bench, model_server, step, cause):
    model_server.default = step

    assert not await bench.catch_up(COFFEE)
    asked = len(model_server.requests)
    assert not await bench.catch_up(COFFEE)

    assert cause in bench.reader.problem
    assert await bench.read(COFFEE) is None
    assert len(model_server.requests) == asked

    model_server.default = answer()
    assert await bench.catch_up(COFFEE, insist=True)
    assert not bench.reader.problem


async def test_one_pass_sorts_facts_from_rules(bench, model_server):
    lines = [
        "Wir sind Ana und ben.",
        "Berliner Zeit.",
        "Küche und Flur grenzen an.",
        "Oma mag uns.",
        "Coffee maker um 7.",
    ]
    passages = [Passage(line) for line in lines]
    entries = [
        {"line": 1, "kind": "person", "value": "Ana"},
        {"line": 1, "kind": "person", "value": "ben"},
        {"line": 2, "kind": "time_zone", "value": "Europe/Berlin"},
        {"line": 3, "kind": "doorway", "value": "Küche", "other": "Flur"},
        {"line": 4, "kind": "person", "value": "Gertrud"},
        {"line": 5, "kind": "rule"},
        {"line": 6, "kind": "person", "value": "Ana"},
    ]
    model_server.script({"entries": entries}, answer())

    await bench.catch_up(*passages)
    await bench.restart()
    await bench.catch_up(*passages)

    assert [bench.reader.notes.facts(each) for each in passages] == [
        (Resident("Ana"), Resident("Ben")),
        (Setting("time_zone", "Europe/Berlin"),),
        (Doorway("Küche", "Flur"),),
        (),
        (),
    ]
    assert isinstance(await bench.read(passages[-1]), Rule)
    assert "maxItems" in str(model_server.requests[0])
    assert len(model_server.requests) == 2


async def test_a_long_reading_shows_progress_and_asks_nothing_twice(hass, bench, model_server):
    passages = [Passage(f"Coffee maker, do your thing at {hour} am.") for hour in (5, 6, 7)]
    model_server.script(*(answer(at=f"0{hour}:00") for hour in (5, 6, 7)))
    shown = []
    persistent_notification.async_register_callback(
        hass, lambda kind, notes: shown.extend((kind.value, each["message"][-12:]) for each in notes.values())
    )

    await asyncio.gather(bench.catch_up(*passages), bench.catch_up(*passages))
    await hass.async_block_till_done()

    assert len(model_server.requests) == 3
    assert [words for _, words in shown[:3]] == ["0 of 3 done.", "1 of 3 done.", "2 of 3 done."]
    assert shown[-1][0] == "removed"
    assert bench.reader.progress == (0, 0)


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("It turns on the **Garage Light** after dark.", 'The automation "Old" turns on the Garage Light after dark.'),
        ("It feeds the cat.", "The local words."),
    ],
)
async def test_an_automation_with_conditions_is_described(bench, model_server, said, words):
    steps = (Do(("light.garage",), Action(Verb.TURN_ON)),)
    plain, old = (
        Existing(
            name,
            f"automation.{name}",
            name,
            True,
            "The local words.",
            "",
            (Path((Startup(),), tests, steps),),
            name,
            None,
        )
        for name, tests in (("Plain", ()), ("Old", UNREAD))
    )
    model_server.script(said)

    await bench.catch_up(existing=[plain, old])
    await bench.catch_up(existing=[plain, old])

    assert [bench.reader.notes.described(each).words for each in (plain, old)] == ["The local words.", words]
    assert len(model_server.requests) == 1


async def test_a_sync_proposes_what_the_model_read_and_says_so(hass, start_barnabee, model_server, tmp_path):
    (tmp_path / "rulebook.md").write_text("Turn on the garage light at 6 pm.\n")
    entry = await start_barnabee(subentries=[model_server.subentry()])
    (tmp_path / "rulebook.md").write_text(f"- Turn on the garage light at 6 pm.\n- {COFFEE.text}\n")
    model_server.script(answer())

    async def sync():
        reply = await hass.services.async_call("barnabee", "sync_rulebook", blocking=True, return_response=True)
        return {each["passage"]: each for each in reply["proposals"] if each["kind"] == "create_automation"}

    first = await sync()
    assert await hass.config_entries.async_reload(entry.entry_id)

    assert await sync() == first
    assert [each["read_by_model"] for each in first.values()] == [False, True]
    rehearsed = await hass.services.async_call(
        "barnabee", "rehearse", {"id": first[COFFEE.text]["id"]}, blocking=True, return_response=True
    )
    assert len(rehearsed["runs"]) == 7
    assert len(model_server.requests) == 1
