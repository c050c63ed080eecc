import logging
from datetime import datetime, timedelta

import pytest
from homeassistant.util import dt as dt_util

from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.form import (
    At,
    Becomes,
    Do,
    Every,
    Moment,
    OneOf,
    Range,
    Reaction,
    Rule,
    Situation,
    State,
    Tell,
)
from custom_components.barnabee.rulebook.rehearsal import Caution, async_rehearse

NOW = datetime.fromisoformat("2027-04-09T12:00:00-07:00")  # A Friday.
LIGHT_ON = Do(("light.hall",), Action(Verb.TURN_ON))
OPENS = Becomes(State(("binary_sensor.door",), OneOf(("on",))))


def when(*triggers, step=LIGHT_ON):
    return Rule((Reaction(triggers, (), (step,)),))


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be set up first. Its thread would log each statement past pytest's capture."""
    logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)


@pytest.fixture
async def home(hass, start_barnabee, freezer):
    """Return functions that make history, and that rehearse a rule on it."""
    freezer.move_to(NOW - timedelta(days=30))
    entry = await start_barnabee()
    hass.states.async_set("light.hall", "off", {"friendly_name": "Hall Light"})

    class Home:
        def had(self, entity_id, state, *, ago, **attributes):
            freezer.move_to(NOW - timedelta(hours=ago))
            hass.states.async_set(entity_id, state, {"friendly_name": entity_id.split(".")[1].title(), **attributes})

        async def rehearse(self, rule, **options):
            freezer.move_to(NOW)
            await hass.async_block_till_done()
            return (await async_rehearse(hass, entry.runtime_data.home, {0: rule}, **options))[0]

    return Home()


async def test_says_what_would_have_happened(recorder_mock, hass, home):
    for state, ago in [("off", 250), ("on", 200), ("off", 190), ("on", 100), ("unavailable", 90), ("on", 89)]:
        home.had("binary_sensor.door", state, ago=ago)
    home.had("binary_sensor.door", "off", ago=85)
    home.had("binary_sensor.door", "on", ago=81.75)

    rehearsal = await home.rehearse(when(OPENS))

    assert rehearsal.summary == "In the last 7 days this would have run twice, most recently on Tuesday at 02:15."
    assert rehearsal.as_dict()["runs"][0] == {
        "at": "2027-04-05T08:00:00-07:00",
        "summary": "Turn on Hall Light",
        "entity_ids": ["light.hall"],
        "cause": "binary_sensor.door",
    }
    assert rehearsal.warnings == ()
    assert "- Mon 5 Apr, 08:00: TURN ON HALL LIGHT" in rehearsal.markdown(str.upper)
    assert "knock-on" in rehearsal.markdown(str)
    assert len((await home.rehearse(when(OPENS), days=10)).runs) == 3
    assert hass.states.get("light.hall").state == "off"


async def test_a_message_names_its_cause(recorder_mock, home):
    home.had("binary_sensor.door", "off", ago=200)
    home.had("binary_sensor.door", "on", ago=2)

    (run,) = (await home.rehearse(when(OPENS, step=Tell("is open", named=True)))).runs

    assert "Door is open" in run.summary


async def test_a_busy_sensor_loses_no_row_and_doubles_none(recorder_mock, home):
    home.had("binary_sensor.door", "off", ago=200)
    for hour in range(167, 0, -1):
        home.had("binary_sensor.door", "on", ago=hour)
        home.had("binary_sensor.door", "off", ago=hour - 0.5)

    assert len((await home.rehearse(when(OPENS))).runs) == 167


async def test_reads_attributes(recorder_mock, home):
    for ago, temperature in [(200, 20), (30, 25), (20, 26), (10, 19)]:
        home.had("climate.hall", "heat", ago=ago, temperature=temperature)

    rehearsal = await home.rehearse(when(Becomes(State(("climate.hall",), Range(above=24), "temperature"))))

    assert rehearsal.summary == "In the last 7 days this would have run once, yesterday at 06:00."


async def test_warns_of_a_rule_that_never_runs(recorder_mock, home):
    home.had("binary_sensor.door", "off", ago=200)

    rehearsal = await home.rehearse(when(OPENS))

    assert rehearsal.summary == "In the last 7 days this would never have run."
    assert [kind for kind, _ in rehearsal.warnings] == [Caution.NEVER]


async def test_warns_of_too_little_history(recorder_mock, home):
    home.had("binary_sensor.door", "off", ago=5)
    home.had("binary_sensor.door", "on", ago=2)

    rehearsal = await home.rehearse(when(OPENS))

    assert rehearsal.summary == "In the last 5 hours this would have run once, today at 10:00."
    assert [kind for kind, _ in rehearsal.warnings] == [Caution.LITTLE_HISTORY]


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entities": ["binary_sensor.window"]}}])
@pytest.mark.parametrize(
    ("trigger", "warning"),
    [
        (Becomes(State(("binary_sensor.window",), OneOf(("on",)))), "no history of Window"),
        (Becomes(State(("binary_sensor.door",), Range(above=1), "tilt")), "doesn't keep the tilt of Door"),
        (Becomes(State(("binary_sensor.new",), OneOf(("on",)))), "history of New covers only a part"),
        (Situation(), "Past situations aren't replayed"),
    ],
)
async def test_names_what_was_not_recorded(recorder_mock, home, trigger, warning):
    home.had("binary_sensor.door", "off", ago=200)
    home.had("binary_sensor.window", "on", ago=20)
    home.had("binary_sensor.new", "off", ago=10)

    (found,) = (await home.rehearse(when(OPENS, trigger))).warnings

    assert warning in found[1]


async def test_with_no_recorder_only_the_clock_is_rehearsed(home):
    home.had("binary_sensor.door", "off", ago=20)

    blind = await home.rehearse(when(OPENS))
    timed = await home.rehearse(when(At(Moment(7 * 3600))))

    assert (blind.summary, blind.runs) == ("There is no history to rehearse this on.", ())
    assert [kind for kind, _ in blind.warnings] == [Caution.NO_HISTORY]
    assert [run.at for run in timed.runs] == [
        dt_util.as_local(NOW - timedelta(day, hours=5)) for day in range(6, -1, -1)
    ]
    assert "- and 2 more" in timed.markdown(str)


@pytest.mark.parametrize(
    ("rule", "days", "count", "rate"),
    [
        (when(Every(3600), step=Tell("Hello", ("notify.phone",))), 7, "168 times", "24 messages a day"),
        (when(Every(600)), 7, "1,008 times", "144 times a day"),
        (when(Every(60)), 30, "more than 20,000 times", "1440 times a day"),
    ],
)
async def test_warns_of_a_rule_that_runs_very_often(home, rule, days, count, rate):
    rehearsal = await home.rehearse(rule, days=days)

    assert count in rehearsal.summary
    assert [(kind, rate in text) for kind, text in rehearsal.warnings] == [(Caution.OFTEN, True)]
