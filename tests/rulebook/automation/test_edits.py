"""What becomes of a run when its rule is added, changed or deleted."""

from pathlib import Path

import pytest
import yaml
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.barnabee.language.rules.form import At, Becomes, Do, Moment, Range, Reaction, Rule, State, Tell
from custom_components.barnabee.rulebook.automation.edits import async_after_first_load, async_before_reload
from tests.rulebook.rehearsal.real_engine import reload_automations

from .engine import HOUR, ON, after, local, pair, schedule, timed

NINE = At(Moment(9 * HOUR))
UNTIMED = Rule((Reaction((NINE,), (), (Do(("switch.a",), ON),)),))


async def change(engine, rule):
    new = engine.write({"a": rule} if rule else {})
    await async_before_reload(engine.hass, engine.configs, new)
    engine.configs = new
    await reload_automations(engine.hass, new)


def ends(engine, name="a"):
    """The hours at which a switch was turned off."""
    return [
        round((time - local("2027-04-06")) / HOUR, 2) for service, time in engine.calls[name] if service == "turn_off"
    ]


@pytest.mark.parametrize(
    ("old", "new", "wanted"),
    [
        (timed("a", NINE, HOUR), timed("a", NINE, 2 * HOUR), [11]),
        (timed("a", NINE, HOUR), timed("a", NINE, 600), [9.51]),
        (timed("a", NINE, HOUR), timed("b", NINE, HOUR), [10]),
        (timed("a", NINE, HOUR), UNTIMED, [10]),
        (timed("a", NINE, HOUR), None, [10]),
        (schedule("a", 9 * HOUR, 10 * HOUR), schedule("a", 9 * HOUR, 11 * HOUR), [11]),
        (schedule("a", 9 * HOUR, 10 * HOUR), None, [10]),
        (pair("a", 9 * HOUR, 10 * HOUR), pair("b", 9 * HOUR, 20 * HOUR), [10]),
    ],
)
async def test_a_run_under_way_ends_once(engine, old, new, wanted):
    engine.hass.states.async_set("switch.b", "on")
    await engine.set_up({"a": old})
    await after(engine, 90)
    await change(engine, new)
    await after(engine, 180)
    await engine.restart(engine.clock.now + 60)
    assert (ends(engine), ends(engine, "b")) == (wanted, [])


@pytest.mark.parametrize(("old", "wanted"), [(timed("a", NINE, HOUR), [10]), (UNTIMED, [])])
@pytest.mark.parametrize("new", [timed("a", NINE, 3 * HOUR), pair("a", 9 * HOUR, 9 * HOUR + 600)])
async def test_a_run_that_is_over_is_not_ended_by_the_new_terms(engine, old, new, wanted):
    await engine.set_up({"a": old})
    await after(engine, 150)
    await change(engine, new)
    await engine.restart(engine.clock.now + 60)
    await after(engine, 180)
    assert ends(engine) == wanted


async def test_the_end_of_a_deleted_rule_comes_before_home_assistant_stops(engine):
    await engine.set_up({"a": timed("a", NINE, HOUR)})
    await after(engine, 90)
    await change(engine, None)
    await engine.hass.async_stop(force=True)
    assert ends(engine) == [9.51]


@pytest.mark.parametrize("minutes", [70, 200])
async def test_updating_an_automation_of_the_first_release_ends_its_run_once(engine, minutes):
    written = yaml.safe_load((Path(__file__).parent / "first_release.yaml").read_text())
    text = yaml.safe_dump(written["Run the sprinklers for twenty minutes at 5 am."])
    (old,) = yaml.safe_load(text.replace("switch.sprinklers", "switch.a").replace("05:00:00", "'09:00:00'"))
    await engine.set_up({"a": UNTIMED})
    engine.configs = [old | {"id": "a", "alias": "a 0"}]
    await reload_automations(engine.hass, engine.configs)
    await after(engine, minutes)
    await change(engine, timed("a", NINE, 1200))
    await after(engine, 60)
    assert ends(engine) == [9.33]


@pytest.mark.parametrize(("held", "told"), [(0, ["sensor.a: 14", "sensor.c: 3"]), (600, ["sensor.a: 13"])])
async def test_each_reading_that_is_past_a_new_threshold_counts_once(engine, held, told):
    sent = async_mock_service(engine.hass, "notify", "phone")
    levels = {"sensor.a": "14", "sensor.b": "80", "sensor.c": "3", "sensor.d": "unavailable"}
    for entity, level in levels.items():
        engine.hass.states.async_set(entity, level)
    low = Becomes(State(tuple(levels), Range(below=15)), held, returning=True)
    await engine.set_up({"a": Rule((Reaction((low,), (), (Tell("", ("notify.phone",)),)),))})
    async_after_first_load(engine.hass, engine.configs)
    await after(engine, 1, sensor_a="13", sensor_c="90")
    await after(engine, 20)
    assert [call.data["message"] for call in sent] == told
