"""What is normal for a while, and goes on for too long."""

import pytest

from custom_components.barnabee.situations.pipeline.readings import DAY, HOUR, MINUTE, Reading
from tests.situations.pipeline.home import Run, at, changes, daily, during, hour_of, pulse, room, sensor, series

SHOWER, METER = sensor("Shower flow", "flow", None, unit="L/min"), sensor("Water meter", "flow", None, unit="L/min")
OVEN, FRIDGE = sensor("Oven power", "power", None, unit="W"), sensor("Fridge plug", "power", None, unit="W")
GARAGE = sensor("Garage Door", "door", "garage")
RATES = pytest.mark.parametrize("step", [None, 10 * MINUTE, 40 * MINUTE], ids=["changes", "10", "40"])


def log(of, days, value, step=None):
    readings = series(of, days, value, step or 5 * MINUTE, noise=0)
    return readings if step else changes(readings)


def showers(moment):
    return 9.0 * (7.25 <= hour_of(moment) < 7.5)


def dinners(moment):
    return 2 + 2000.0 * (18 <= hour_of(moment) < 19)


def compressor(moment):
    return 80.0 * (moment % (55 * MINUTE) < 25 * MINUTE)


@RATES
@pytest.mark.parametrize("day", [1, 9])
@pytest.mark.parametrize("rate", [0.3, 9.0])
def test_water_that_keeps_running_is_told_within_two_hours(step, day, rate):
    start = at(day, 13, 5)
    (situation,) = Run(log(METER, day + 1, lambda t: showers(t) + rate * during(t, start, 6), step)).told
    assert (situation.kind, situation.severity < 0.7) == ("running", True)
    assert start + HOUR < situation.raised <= start + 2 * HOUR


def test_it_is_said_as_a_person_would():
    run = Run(log(SHOWER, 10, lambda t: showers(t) + 9 * (t >= at(9, 13))), until=at(9, 15))
    assert run.told[0].summary == "The shower has been running for 2 hours; it's usually under 20 minutes."


def test_the_meter_and_the_tap_are_one_situation():
    run = Run(*(log(each, 2, lambda t: 9.0 * during(t, at(1, 9), 4)) for each in (SHOWER, METER)))
    assert [len(situation.sensors) for situation in run.told] == [2]


def test_a_fault_sets_no_precedent():
    def flow(moment):
        return showers(moment) + 9 * any(during(moment, at(day, 13), 6) for day in (16, 19, 22, 25))

    assert len(Run(log(METER, 26, flow)).told) == 4


def test_watering_at_dawn_is_learned_and_excuses_nothing_at_noon():
    def flow(moment):
        return showers(moment) + 24 * (4 <= hour_of(moment) < 6.5) + 9 * during(moment, at(20, 12), 2)

    later = [situation for situation in Run(log(METER, 21, flow)).told if situation.raised > at(1)]
    assert [(situation.kind, situation.raised // DAY) for situation in later] == [("running", at(20) // DAY)]


@RATES
def test_an_oven_left_on_is_told_within_four_hours_though_its_element_cycles(step):
    start = at(9, 18)
    power = log(OVEN, 11, lambda t: 2 + 2000.0 * (t % 900 < 600) if during(t, start, 9) else dinners(t), step)
    (situation,) = Run(power).told
    assert situation.kind == "left_on"
    assert start + 2.5 * HOUR < situation.raised <= start + 4 * HOUR


def test_sundays_roast_is_learned_and_excuses_no_tuesday():
    def power(moment):
        return dinners(moment) + 2000 * any(during(moment, at(day, 10), 4.5) for day in (6, 13, 20, 27, 29))

    assert [each.raised // DAY for each in Run(log(OVEN, 30, power)).told] == [at(6) // DAY, at(29) // DAY]


def test_an_oven_that_is_cooling_is_not_on():
    def probe(moment):
        hours = (hour_of(moment) - 12) % 24
        return 20 + 180 * min(1, hours * 4) * 0.5 ** max(0, hours - 2)

    assert Run(series(sensor("oven", "temperature"), 10, probe)).told == []


def test_an_oven_with_no_name_is_known_by_its_heat():
    def probe(moment):
        return 200 if during(moment, at(8, 19), 9) or (hour_of(moment) - moment // DAY * 5) % 24 < 1 else 20

    run = Run(series(sensor("probe 1", "temperature"), 10, probe))
    assert [situation.kind for situation in run.told if situation.raised > at(2)] == ["left_on"]


def test_a_garage_open_all_night_is_told_and_closed():
    run = Run(daily(GARAGE, 10), pulse(GARAGE, at(9, 21, 30), 9 * HOUR), until=at(11))
    assert [change.situation.summary for change in run.news] == [
        "The garage door has been open for 3 hours; it's usually under a minute."
    ]
    assert run.told[0].closed == at(10, 6, 30)


def test_an_inner_door_that_often_stands_open_is_left_alone():
    door = sensor("study", "door")
    assert Run(*(pulse(door, at(day, 8), (2 + day * 7 % 11) * HOUR) for day in range(30))).told == []


@pytest.mark.parametrize(("outdoors", "kinds"), [(4, ["left_open"]), (24, [])])
def test_a_window_may_stay_open_in_summer(outdoors, kinds):
    window, weather = sensor("window", "window"), series(sensor("t", "temperature", "outside"), 11, lambda _: outdoors)
    assert Run(weather, daily(window, 9), pulse(window, at(9, 20), 10 * HOUR)).kinds == kinds


def test_a_fridge_door_is_no_way_in_but_must_not_stay_open():
    door, away = sensor("Fridge door", "door"), [Reading(sensor("sam", "person", None), False, at(9, 4))]
    assert Run(daily(door, 9), pulse(door, at(9, 3)), away, pulse(door, at(9, 12))).all == []
    assert Run(daily(door, 1), pulse(door, at(1, 12), HOUR)).kinds == ["left_open"]


@RATES
@pytest.mark.parametrize(("draw", "kind"), [(0.0, "stopped"), (80.0, "left_on")])
@pytest.mark.parametrize("plug", [FRIDGE, sensor("plug 3", "power")], ids=["named", "unnamed"])
def test_a_fridge_that_stops_cycling(plug, step, draw, kind):
    (situation,) = Run(log(plug, 9, lambda t: draw if t >= at(8) else compressor(t), step), until=at(8, 23)).told
    assert situation.kind == kind
    assert at(8, 2) < situation.raised < at(8, 6)


def test_a_washing_machine_may_rest_for_a_week_and_run_for_hours():
    def power(moment):
        return 1500.0 * any(during(moment, at(day, 9), 2.8) for day in (1, 3, 6, 8, 19))

    assert Run(log(sensor("washer", "power"), 21, power, 10 * MINUTE)).told == []


def test_three_damp_days_are_told_once_and_their_end_is_no_news():
    def humidity(moment):
        return 88 if during(moment, at(15, 7), 72) or 7 <= hour_of(moment) < 8 else 50

    run = Run(series(sensor("bath", "humidity", "bathroom"), 24, humidity, noise=1))
    (situation,) = (each for each in run.told if each.raised > at(3))
    assert situation.summary == "It was damp in the bathroom for 3 days; it's usually under 90 minutes."
    assert situation.raised < at(15, 12)


def test_a_thermometer_that_repeats_itself_is_stuck():
    readings = series(sensor("wall", "temperature", unit="°C"), 7, room)
    (situation,) = Run(each._replace(value=20.5) if each.at >= at(5) else each for each in readings).told
    assert situation.summary.startswith("Wall may be stuck: it has read 20.5 °C for")
    assert situation.raised < at(6)
