from pathlib import Path

import pytest
import yaml

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Area, Thing
from custom_components.barnabee.language.rules.describe import describe
from custom_components.barnabee.language.rules.form import Rule
from custom_components.barnabee.language.rules.household import Household, Person
from custom_components.barnabee.language.rules.read import interpret
from custom_components.barnabee.rulebook.automation.household import async_read_household
from custom_components.barnabee.rulebook.document.passages import Passage
from custom_components.barnabee.rulebook.model import prompts
from custom_components.barnabee.rulebook.model.answer import read_answer
from custom_components.barnabee.rulebook.model.first_release import as_answer

CASES = yaml.safe_load(Path(__file__).with_name("answers.yaml").read_text(encoding="utf-8"))
TAUGHT = {
    "binary_sensor": {"Shed Door": "door", "Study Window": "window", "Study Motion": "motion", "Sump": "moisture"},
    "sensor": {
        "Cellar Temperature": "temperature",
        "Study Temperature": "temperature",
        "Cellar Humidity": "humidity",
        "Remote Battery": "battery",
    },
    "switch": dict.fromkeys(("Heater", "Kiln", "Pump", "Dehumidifier")),
    "light": dict.fromkeys(("Path Light", "Study Light")),
    "event": {"Remote": "button", "Doorbell": "doorbell"},
}
ONE_EACH = "cover.Blind climate.Thermostat lock.Gate_Lock alarm_control_panel.Alarm input_boolean.Guest_Mode"
ONE_EACH += " valve.Main_Valve sensor.Washer media_player.TV vacuum.Robot sensor.Salt_Level todo.Shopping_List"
ONE_EACH += " tag.Bin_Tag input_datetime.Bins_Out calendar.Family_Calendar weather.Forecast"


@pytest.fixture
async def read(hass, start_barnabee):
    """Return a function that gives all that the user is told of an answer, and what the model is told."""
    lexicon = await (await start_barnabee()).runtime_data.home.async_whole_lexicon()
    household = await async_read_household(hass)

    def read(rule, answer, given=None):
        outcome, fault = read_answer(answer, Passage(rule), lexicon, household, given or {})
        result = outcome.result
        if isinstance(result, Rule):
            return outcome, {
                "means": f"{describe(result, lexicon)} {result.assumptions}",
                "warns": str(outcome.warnings),
            }
        return outcome, {"asks": result.text, "fault": fault}

    return read


async def test_each_answer_gives_a_rule_a_warning_or_a_question(read):
    wrong = []
    for case in CASES:
        _, told = read(case["rule"], as_answer({"rules": [case["form"]]}) if "form" in case else case)
        wanted = {key: case[key] for key in ("means", "asks", "fault") if key in case}
        wanted |= {"warns": case.get("warns", "()")} if "means" in case else {}
        wrong += [
            f"{case['rule']} {words!r} is not in {told}"
            for key, words in wanted.items()
            if words not in told.get(key, "")
        ]
    assert not wrong, "\n".join(wrong)


async def test_a_reading_in_doubt_is_offered_and_can_be_confirmed(read):
    rule, answer = "The lamp comes on at 7 pm.", {"sentences": "At 19:00, turn on the Living Room Lamp."}
    doubt, _ = read(rule, answer)
    assert [each.reading for each in doubt.offers] == [answer["sentences"]]
    assert "Living Room Lamp" in read(rule, answer, {doubt.result.key: "yes"})[1]["means"]


def test_the_grammar_reads_every_pattern_that_the_model_is_taught():
    named = [(domain, name, kind) for domain, names in TAUGHT.items() for name, kind in names.items()]
    named += [(*each.replace("_", " ").split("."), None) for each in ONE_EACH.split()]
    things = [
        Thing(
            f"{domain.replace(' ', '_')}.{at}", name, (name,), "study" if "Study" in name else None, device_class=kind
        )
        for at, (domain, name, kind) in enumerate(named)
    ]
    lexicon = Lexicon(things, [Area("study", "Study")])
    household = Household((Person("person.ann", "Ann", ("notify.ann",)),), "person.ann", ("notify.ann",))
    patterns = [line[2:] for line in prompts.wording()["rule"].splitlines() if line.startswith("- ")]
    outcomes = {each: interpret(each, lexicon, household).result for each in patterns}
    assert [each for each, result in outcomes.items() if getattr(result, "unread", False)] == []
    assert len(patterns) > 30
