from pathlib import Path

import pytest
import yaml

from custom_components.barnabee.language.rules.describe import describe
from custom_components.barnabee.language.rules.form import Becomes, Rule
from custom_components.barnabee.language.rules.uses import entities_of, walk
from custom_components.barnabee.rulebook.automation.build import build
from custom_components.barnabee.rulebook.automation.household import async_read_household
from custom_components.barnabee.rulebook.document.passages import Passage
from custom_components.barnabee.rulebook.model.notes import Notes

CASES = yaml.safe_load(Path(__file__).with_name("sheets.yaml").read_text())


@pytest.fixture
async def lexicon(start_barnabee):
    return await (await start_barnabee()).runtime_data.home.async_whole_lexicon()


@pytest.fixture
async def read(hass, lexicon):
    household = await async_read_household(hass)

    def read(case, answers=None):
        part = {key: case.get(key, []) for key in ("when", "while", "do")}
        sheet = {"rules": [], "question": case["question"]} if "question" in case else {"rules": [part]}
        passage = Passage(case["rule"])
        return Notes({passage.key: sheet}).read(passage, lexicon, household, answers)

    return read


async def test_each_sheet_gives_a_rule_a_question_or_a_fault(hass, lexicon, read):
    states = {state.entity_id: state for state in hass.states.async_all()}
    wrong = []
    for case in CASES:
        result = read(case)
        if isinstance(result, Rule):
            assert build(result, states)
            told, wanted = f"{describe(result, lexicon)} {result.assumptions}", case.get("means", ["a question"])
        else:
            told, wanted = (
                result.text,
                [case["asks"]] if "asks" in case else ["failed a check", case.get("fault", "a rule")],
            )
        wrong += [f"{case['rule']} {words!r} is not in: {told}" for words in wanted if words not in told]
    assert not wrong, "\n".join(wrong)


async def test_the_user_settles_a_guess(read):
    case = next(each for each in CASES if each["rule"] == "The lamp comes on at 7 pm.")
    question = read(case)

    assert "light.office_desk_lamp" in [choice.value for choice in question.choices]
    assert entities_of(read(case, {question.key: "light.office_desk_lamp"})) == {"light.office_desk_lamp"}


@pytest.mark.parametrize(
    ("rule", "test", "action", "counts"),
    [
        ("Dana home, front door lock open.", ("person.dana", "home"), ("unlock", "lock.front_door"), False),
        ("Kitchen smoke, entryway light.", ("binary_sensor.kitchen_smoke", "on"), ("turn_on", "light.entryway"), True),
    ],
)
async def test_coming_back_online_counts_only_for_an_alarm(read, rule, test, action, counts):
    rows = {"when": [{"what": test[0], "is": test[1]}], "do": [{"action": action[0], "what": action[1]}]}

    assert [each.returning for each in walk(read({"rule": rule, **rows})) if isinstance(each, Becomes)] == [counts]
