"""Timed rules in Home Assistant's own engine, through restarts, power cuts, reloads, dropouts and clock changes."""

from datetime import datetime
from random import Random

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Thing
from custom_components.barnabee.language.rules.form import (
    At,
    Button,
    Changes,
    Do,
    Keep,
    Moment,
    OneOf,
    Overlap,
    Prompt,
    Reaction,
    Rule,
    State,
    Tell,
    Wait,
)
from custom_components.barnabee.language.rules.household import Household
from custom_components.barnabee.language.rules.read import read_rule
from tests.rulebook.rehearsal.histories import PORTLAND
from tests.rulebook.rehearsal.real_engine import Clock, reload_automations

from .engine import BUTTON, HOUR, OFF, ON, Engine, after, local, pair, schedule, switch, timed


def moments(seconds, start, end):
    """Yield, for each day, the first minute at which the clock shows a time or a later one."""
    seen = set()
    for minute in range(int(start) // 60 * 60 - 86400, int(end), 60):
        now = datetime.fromtimestamp(minute, PORTLAND.zone)
        if now.hour * HOUR + now.minute * 60 >= seconds and now.date() not in seen:
            seen.add(now.date())
            if minute > start:
                yield minute


SPANS = {"minute": 60, "hours": 3 * HOUR}
CLOCK_SPANS = {"skipped": (9000, 1200), "repeated": (5400, 2 * HOUR), "morning": (9 * HOUR, 3 * HOUR)}
WINDOWS = {"night": (84600, 7200), "small_hours": (5400, 9000), "jump": (9000, 10800), "day": (8 * HOUR, 17 * HOUR)}
RULES = {
    **{name: timed(name, Changes((BUTTON,)), seconds) for name, seconds in SPANS.items()},
    **{name: timed(name, At(Moment(at)), seconds) for name, (at, seconds) in CLOCK_SPANS.items()},
    **{f"{name}_pair": pair(f"{name}_pair", *window) for name, window in WINDOWS.items()},
    "night": schedule("night", *WINDOWS["night"]),
    "delay": Rule((Reaction((Changes((BUTTON,)),), (), (Wait(900), Do(("switch.delay",), OFF)), Overlap.RESTART),)),
}


class Expected:
    """What a person would expect, given when Home Assistant was down."""

    def __init__(self, start, end, outages):
        self.start, self.end, self.outages = start, end, outages

    def up_at(self, time):
        return next((back for down, back in self.outages if down <= time < back), time)

    def daily(self, seconds):
        return list(moments(seconds, self.start, self.end))

    def seen(self, times):
        return [time for time in times if self.up_at(time) == time]

    def ends(self, starts, seconds):
        ends = [(self.up_at(at + seconds), later) for at, later in zip(starts, [*starts[1:], self.end], strict=False)]
        return [end for end, later in ends if end < later]

    def window_ends(self, starts, seconds):
        found = []
        for due in self.daily(seconds):
            began = any(max(found, default=0) < start <= due for start in starts)
            if self.up_at(due) == due or began:
                found.append(self.up_at(due))
        return found


async def play(engine, random, start, end):
    """Do things at random moments, many of them near the start or the end of a run."""
    edges = [at for seconds in (5400, 7200, 9000, 9 * HOUR, 12 * HOUR, 84600) for at in moments(seconds, start, end)]
    presses, outages, clock = [], [], engine.clock
    while True:
        near = min((at - random.uniform(40, 600) for at in edges if at > clock.now + 700), default=end)
        time = min(clock.now + random.choice([25, 500, 5000, 20000, 20000]), near)
        if time >= end - 3 * HOUR:
            break
        await clock.run_to(time // 60 * 60 + random.uniform(20, 40) + 60 * (time % 60 > 20))
        match random.choice(["press", "press", "restart", "power cut", "reload", "replace", "nothing"]):
            case "press":
                presses.append(clock.now)
                engine.hass.states.async_set(BUTTON, str(clock.now))
            case "reload":
                await reload_automations(engine.hass, engine.configs)
            case "replace":
                await engine.replace_all()
            case "restart" | "power cut" as how:
                outages.append((clock.now, clock.now + random.choice([5, 120, 900, 2 * HOUR])))
                await engine.restart(outages[-1][1], power_cut=how == "power cut")
    await clock.run_to(end)
    return presses, Expected(start, end, outages)


@pytest.mark.parametrize(("seed", "day"), [(10, "2027-03-13"), (2, "2027-03-13"), (3, "2027-11-05"), (4, "2027-11-06")])
async def test_each_end_happens_once_and_only_after_its_start(hass, seed, day):
    start = local(f"{day}T19:00:30")
    clock = Clock(hass.loop, start)
    with clock.installed():
        engine = Engine(hass, clock)
        await engine.set_up(RULES)
        presses, expected = await play(engine, Random(seed), start, start + 3 * 86400)
        await reload_automations(hass, [])

    wanted = {name: (presses, expected.ends(presses, seconds)) for name, seconds in SPANS.items()}
    wanted["delay"] = [], expected.ends(presses, 900)
    for name, (at, seconds) in CLOCK_SPANS.items():
        starts = expected.seen(expected.daily(at))
        wanted[name] = starts, expected.ends(starts, seconds)
    for name, (at, until) in WINDOWS.items():
        starts = expected.seen(expected.daily(at))
        wanted[f"{name}_pair"] = starts, expected.window_ends(starts, until)
    # A schedule also makes up for a start that it missed.
    starts = [expected.up_at(at) for at in expected.daily(84600)]
    wanted["night"] = starts, expected.window_ends(starts, 7200)

    assert len(expected.outages) > 5
    for name, (starts, ends) in wanted.items():
        for service, times in (("turn_on", starts), ("turn_off", ends)):
            done = [time - start for each, time in engine.calls[name] if each == service]
            assert done == pytest.approx([time - start for time in times], abs=15), (name, service)


@pytest.mark.parametrize(
    "rule", [timed("a", At(Moment(9 * HOUR)), HOUR), pair("a", 9 * HOUR, 10 * HOUR), schedule("a", 9 * HOUR, 10 * HOUR)]
)
async def test_a_device_that_is_offline_at_the_end_is_seen_to_once_when_it_is_back(engine, rule):
    await engine.set_up({"a": rule})
    await after(engine, 110, switch_a="unavailable")
    await engine.restart(engine.clock.now + 1200)
    await after(engine, 200, switch_a="on")
    assert switch(engine) == "off"
    await after(engine, 1, switch_a="unavailable")
    await after(engine, 1, switch_a="on")
    await engine.restart(engine.clock.now + 60)
    assert switch(engine) == "on"


async def test_a_restart_does_not_overrule_somebody_who_overruled_a_schedule(engine):
    await engine.set_up({"a": schedule("a", 9 * HOUR, 12 * HOUR)})
    await after(engine, 90)
    assert switch(engine) == "on"
    await after(engine, 1, switch_a="off")
    await engine.restart(engine.clock.now + 60)
    assert switch(engine) == "off"


async def test_a_sensor_that_comes_back_ends_only_a_run_under_way(engine):
    damp = State(("binary_sensor.damp",), OneOf(("on",)))
    engine.hass.states.async_set("binary_sensor.damp", "unavailable")
    await engine.set_up({"a": Rule((Keep(State(("switch.a",), OneOf(("off",))), ON, (damp,), afterwards=OFF),))})
    await after(engine, 1, switch_a="on")
    for states, left in ((["off"], "on"), (["on", "unavailable", "off"], "off")):
        for state in states:
            engine.hass.states.async_set("binary_sensor.damp", state)
            await after(engine, 1)
        assert switch(engine) == left


@pytest.mark.parametrize("before", ["on", "off"])
async def test_a_thing_is_put_back_as_it_was_after_a_restart(engine, before):
    things = [Thing("switch.a", "Fan", ("Fan",)), Thing("binary_sensor.a", "Hatch", ("Hatch",), device_class="door")]
    text = "When the hatch opens, turn on the fan until the hatch closes, then put it back as it was."
    engine.hass.states.async_set("binary_sensor.a", "off")
    await engine.set_up({"a": read_rule(text, Lexicon(things), Household())})
    await after(engine, 1, switch_a=before)
    for hatch, left in (("on", "on"), ("off", before)):
        engine.hass.states.async_set("binary_sensor.a", hatch)
        await after(engine, 1)
        await engine.restart(engine.clock.now + 60)
        assert switch(engine) == left


async def test_a_time_limit_counts_on_across_restarts_and_dropouts(engine):
    await engine.set_up({"a": Rule((Keep(State(("switch.a",), OneOf(("on",))), OFF, grace=2 * HOUR, limit=True),))})
    await after(engine, 1, switch_a="on")
    await after(engine, 50, switch_a="unavailable")
    await engine.restart(engine.clock.now + 600)
    await after(engine, 1, switch_a="on")
    await engine.restart(engine.clock.now + 60, power_cut=True)
    await after(engine, 57)
    assert switch(engine) == "on"
    await after(engine, 2)
    assert switch(engine) == "off"


@pytest.mark.parametrize(("down", "left"), [(10, "on"), (120, "off")])
async def test_a_delayed_start_is_not_made_up_for_hours_later(engine, down, left):
    await engine.set_up({"a": Rule((Reaction((Changes((BUTTON,)),), (), (Wait(300), Do(("switch.a",), ON))),))})
    await after(engine, 1, event_button="1")
    await engine.restart(engine.clock.now + down * 60)
    assert switch(engine) == left


@pytest.mark.parametrize(("answered", "asked", "left"), [(True, 1, "on"), (False, 2, "off")])
async def test_a_question_that_a_restart_cut_short_is_asked_again(engine, answered, asked, left):
    sent = async_mock_service(engine.hass, "notify", "mobile_app_a")
    prompt = Prompt(Tell("Off?", ("notify.mobile_app_a",)), (Button("No"),), 600, (Do(("switch.a",), OFF),))
    await engine.set_up({"a": Rule((Reaction((Changes((BUTTON,)),), (), (prompt,)),))})
    await after(engine, 1, switch_a="on", event_button="1")
    if answered:
        engine.hass.bus.async_fire("mobile_app_notification_action", sent[0].data["data"]["actions"][0])
    await after(engine, 1)
    await engine.restart(engine.clock.now + 60, power_cut=True)
    await after(engine, 20)
    await engine.restart(engine.clock.now + 60)
    await after(engine, 20)
    assert ([call.data["message"] for call in sent].count("Off?"), switch(engine)) == (asked, left)
