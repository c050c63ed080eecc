"""The rehearsal predicts the same actions at the same times as Home Assistant's automation engine."""

from random import Random

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.barnabee.home import Home
from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.form import (
    AnyOf,
    At,
    AtTimeOf,
    Becomes,
    Between,
    Booked,
    Button,
    CalendarEvent,
    Changes,
    Check,
    Dates,
    Days,
    Do,
    During,
    Every,
    If,
    Keep,
    Moment,
    Moves,
    OneOf,
    Overlap,
    Prompt,
    Range,
    Reaction,
    Reading,
    Recurs,
    Repeat,
    Rule,
    State,
    Tell,
    TimerEnds,
    Totals,
    Wait,
    WaitUntil,
)
from custom_components.barnabee.language.rules.read import read_rule
from custom_components.barnabee.rulebook.automation.household import async_read_household
from custom_components.barnabee.rulebook.rehearsal.replay import replay
from tests.rulebook.cases_house import RULES, build_house

from .histories import PORTLAND, random_past
from .real_engine import as_calls, difference, really_done

ON, OFF = Action(Verb.TURN_ON), Action(Verb.TURN_OFF)
DOORS = ("binary_sensor.front", "binary_sensor.back")
PEOPLE = ("person.a", "person.b")
LAMPS = ("light.a", "light.b")
STATES = [
    State(DOORS[:1], OneOf(("on",))),
    State(DOORS, OneOf(("on",))),
    State(DOORS, OneOf(("off",)), every=True),
    State(PEOPLE, OneOf(("home",), negated=True), every=True),
    State(PEOPLE, OneOf(("home",), negated=True)),
    State(("media_player.tv",), OneOf(("playing", "paused"))),
    State(("media_player.tv",), OneOf(("off",), negated=True)),
    State(("sensor.a",), Range(above=20)),
    State(("sensor.a", "sensor.b"), Range(10, 20)),
    State(("sensor.a", "sensor.b"), Range(below=20), every=True),
    State(("climate.a",), Range(above=22), "temperature"),
    State(("climate.a",), OneOf(("eco",)), "preset_mode"),
    State(DOORS, OneOf(("unavailable",))),
    State(("sensor.a",), Range(below=0), minus=Reading("sensor.b")),
    State(("sensor.a",), Range(above=15), minus=Reading("sensor.b"), adds=True),
]
MOMENTS = [
    Moment(),
    Moment(5400),
    Moment(9000),
    Moment(25200),
    Moment(79200),
    Moment(-1800, "sunset"),
    Moment(0, "sunrise"),
]
TIMES = [
    *(Between(start, end, days) for start in MOMENTS for end in MOMENTS if start != end for days in ((), (5, 0))),
    *[Days((5, 6)), Dates(1107, 313), Dates(314, 1106)] * 5,
    *[During("input_datetime.a", Moment(72000)), During(Moment(72000), "input_datetime.a")] * 5,
]
BOOKINGS = [Booked("calendar.a", 1), Booked("calendar.a", None), Booked("calendar.a", 0, "sitter", negated=True)]
EVENTS = [
    Changes(("event.bell",)),
    Changes(("event.bell",), ("double",)),
    Changes(("sensor.a",), held=1800),
    Every(7200),
    Changes(("climate.a",), attribute="temperature"),
    TimerEnds(("timer.a",)),
    TimerEnds(("timer.a",), cancelled=True),
    AtTimeOf("input_datetime.a"),
    AtTimeOf("input_datetime.a", -1200),
    AtTimeOf("sensor.alarm", -1200),
    CalendarEvent("calendar.a", words="sitter"),
    CalendarEvent("calendar.a", end=True, offset=-600),
    Moves(Reading("sensor.a"), -10, 900),
    Moves(Reading("sensor.b"), 8, 3000),
    Recurs(Becomes(STATES[1]), 3, 7200),
    Recurs(Changes(("event.bell",)), 2),
    Totals(STATES[0], 7200),
    Totals(STATES[3], 1800),
]


def random_rule(random):
    """Put the pieces of the form together in ways that no sample rule does."""
    pick = random.choice

    def condition():
        return pick([pick(STATES), pick(TIMES), AnyOf((pick(STATES), pick(TIMES)))])

    def becomes():
        state = pick(STATES)
        if state.minus:
            return Becomes(state, pick([0, 120]), pick([True, False]))
        was = pick([None, None, Range(above=5) if isinstance(state.match, Range) else None])
        return Becomes(
            state, pick([0, 0, 120, 900]), pick([True, False]), was, pick([0, 0, 0, 300]), random.random() < 0.3
        )

    def trigger():
        return pick([becomes(), becomes(), At(pick(MOMENTS)), pick(EVENTS), pick(EVENTS)])

    conditions = tuple(condition() for _ in range(pick([0, 1, 1, 2])))
    if random.random() < 0.3:
        breach = State(LAMPS[: pick([1, 2])], OneOf(("on",)))
        grace = pick([0, 600])
        limit = bool(grace) and pick([True, False])
        ready = pick([None, None, State(DOORS[:1], OneOf(("off",)))])
        return Rule(
            (Keep(breach, OFF, conditions, grace, limit, limit or pick([True, False]), pick([None, ON]), ready),)
        )
    tell = Tell("Look", ("notify.phone",))
    pause = pick(
        [Wait(600), WaitUntil(pick(STATES), pick([0, 1200])), Check(condition()), Repeat(STATES[0], (tell,), 937)]
    )
    on, off, timed = Do(LAMPS[:1], ON), Do(LAMPS[:1], OFF), Do(LAMPS, ON, lasting=300)
    prompt = Prompt(Tell("Well?", ("notify.mobile_app_a",)), (Button("Yes", (on,)),), 700, (pick([off, timed]),))
    branch = If(condition(), (timed,), (tell,))
    steps = pick([(tell,), (timed,), (on, pause, off), (pause, timed), (prompt,), (branch,)])
    conditions += (pick(BOOKINGS),) * (random.random() < 0.15)
    if random.random() < 0.1:
        start, end = random.sample(MOMENTS, 2)
        return Rule((Reaction((At(start),), conditions, (on,)), Reaction((At(end),), conditions[:1], (off,))))
    triggers = tuple(dict.fromkeys(trigger() for _ in range(pick([1, 1, 2]))))
    return Rule(
        (Reaction(triggers, conditions, steps, pick(list(Overlap)), pick([0, 0, 3500]), random.random() < 0.15),)
    )


async def compare(hass, rules, past):
    """Return the differences, and the rules that never acted."""
    await hass.config.async_set_time_zone(PORTLAND.zone.key)
    hass.config.latitude, hass.config.longitude, hass.config.elevation = PORTLAND.latitude, PORTLAND.longitude, 0
    done = await really_done(hass, rules, past)
    found = {key: difference(as_calls(hass, replay(rule, past)), done[key]) for key, rule in rules.items()}
    return {key: f"{text} for {rules[key]}" for key, text in found.items() if text}, {k for k in rules if not done[k]}


# The clocks go forward in the first stretch, and back in the second.
@pytest.mark.parametrize(("seed", "start"), [(14, "2027-03-13T23:10:07"), (2, "2027-11-05T23:40:07")])
async def test_every_piece_of_the_form(hass, seed, start):
    random = Random(seed)
    rules = {f"rule{number}": random_rule(random) for number in range(100)}
    for lamp in LAMPS:
        hass.states.async_set(lamp, "off", {"supported_color_modes": ["brightness"]})

    differences, idle = await compare(hass, rules, random_past(rules.values(), random, start, days=3))

    assert not differences, "\n".join(differences.values())
    assert len(idle) < len(rules) / 3


@pytest.mark.parametrize(("seed", "start"), [(3, "2027-03-10T09:20:07"), (4, "2027-11-03T21:05:07")])
async def test_every_sample_rule(hass, hass_admin_user, seed, start):
    await build_house(hass, hass_admin_user)
    home = Home(hass, MockConfigEntry())
    await home.async_start()
    lexicon, household = await home.async_whole_lexicon(), await async_read_household(hass)
    wanted = {case["id"]: case["rule"] for case in RULES["rules"] if "question" not in case}
    rules = {key: rule for key, text in wanted.items() if isinstance(rule := read_rule(text, lexicon, household), Rule)}

    differences, idle = await compare(hass, rules, random_past(rules.values(), Random(seed), start, days=7))

    assert not differences, "\n".join(differences.values())
    assert len(rules) >= 0.95 * len(wanted)
    assert not idle
