"""What can't wait, what the weather explains, and what has one cause."""

import math

import pytest

from custom_components.barnabee.situations.pipeline.readings import DAY, HOUR, MINUTE, Reading
from tests.situations.pipeline.home import START, Run, at, during, hour_of, room, sensor, series

ZONES = ("hall", "kitchen", "garage", "bedroom")
OUTSIDE = sensor("roof", "temperature", "outside")


def since(start, moment):
    return max(0, moment - start) / HOUR


def freezer(moment):
    return -19 + math.sin(moment / 600) + 16 * (3 <= hour_of(moment) < 3.6)


def house(value, days=11):
    return [series(sensor(zone, "temperature", zone, unit="°C"), days, value, 20 * MINUTE) for zone in ZONES]


def cooling(moment):
    return room(moment) - min(10, 0.7 * since(at(9), moment))


@pytest.mark.parametrize("step", [5 * MINUTE, 40 * MINUTE])
@pytest.mark.parametrize(("name", "unit"), [("freezer", "°C"), ("probe 2", "°C"), ("freezer", "°F")])
def test_a_thawing_freezer_is_urgent_before_it_has_thawed(name, unit, step):
    probe = sensor(name, "temperature", unit=unit)
    log = series(probe, 10, lambda t: probe.from_standard(min(9, freezer(t) + 2 * since(at(9, 6), t))), step)
    (situation,) = Run(log).urgent
    assert "The freezer in the kitchen is thawing" in situation.summary
    assert situation.raised < at(9, 12)


def test_defrosting_and_shopping_are_no_thaw():
    def shopping(moment):
        return freezer(moment) + 11 * (moment >= at(9, 12)) * 0.5 ** since(at(9, 12), moment)

    def both(moment):
        return shopping(moment) + 12 * during(moment, at(9, 12, 55), 0.4)

    assert [Run(series(sensor("freezer", "temperature"), 11, each)).told for each in (shopping, both)] == [[], []]


@pytest.mark.parametrize(("name", "usual", "days"), [("loft pipe", 8, 1), ("wall", 19, 1), ("cellar", 9, 9)])
def test_near_freezing_is_urgent(name, usual, days):
    log = series(sensor(name, "temperature"), days + 1, lambda t: max(1, usual - 3 * since(at(days), t)))
    (situation,) = Run(log).told
    assert (situation.kind, situation.severity > 0.7, "freezing" in situation.tags) == ("cold", True, True)


@pytest.mark.parametrize("failed", [0.0, -40.0])
def test_a_probe_that_fails_to_a_fixed_value_is_not_urgent(failed):
    log = series(sensor("wall", "temperature"), 6, lambda t: failed if t >= at(5) else room(t), noise=0)
    assert Run(log).urgent == []


@pytest.mark.parametrize(("rate", "minutes", "urgent"), [(40, 60, 1), (22, 120, 1), (22, 14, 0), (14, 75, 0)])
@pytest.mark.parametrize(("unit", "litres"), [("L/min", 1), ("gal/min", 3.785), ("m³/h", 16.67)])
def test_a_burst_is_urgent_and_a_bath_or_a_hose_is_not(rate, minutes, urgent, unit, litres):
    meter = sensor("main water", "flow", unit=unit)
    run = Run(series(meter, 1, lambda t: rate / litres * during(t, at(0, 12), minutes / 60), 2 * MINUTE, noise=0))
    assert len(run.told) == len(run.urgent) == urgent


def test_a_failed_boiler_is_one_urgent_situation():
    (situation,) = Run(*house(cooling), series(OUTSIDE, 11, lambda _: 2)).told
    assert (situation.severity > 0.7, len(situation.zones), situation.raised < at(9, 12)) == (True, 4, True)
    assert situation.summary.startswith("The heating may have failed. It is cold in")
    assert situation.summary.endswith("°C outside.")


@pytest.mark.parametrize(
    "excuse",
    [
        series(OUTSIDE, 11, lambda _: 18),
        [Reading(sensor("sam", "person", None), False, at(8, 22))],
        [Reading(sensor("thermostat", "set_point", "hall"), 8.0, at(8, 22))],
    ],
    ids=["mild weather", "everyone away", "turned down"],
)
def test_a_house_that_is_left_to_cool_is_not_urgent(excuse):
    run = Run(*house(cooling), excuse)
    assert (len(run.told), run.urgent) == (1, [])


def test_unheated_rooms_that_follow_a_cold_snap_are_no_failed_boiler():
    def snap(mean, degrees):
        return lambda moment: mean - degrees * min(1, since(at(9), moment) / 12)

    assert Run(*house(snap(15, 5)), series(OUTSIDE, 11, snap(14, 14))).urgent == []


def test_a_new_habit_is_told_at_first_and_then_learned():
    def sauna(moment):
        return room(moment) + 12 * (moment > at(9) and (hour_of(moment) - moment // DAY * 5) % 24 < 2)

    assert 1 <= len(Run(series(sensor("wall", "temperature"), 30, sauna)).told) <= 3


def test_a_heat_wave_is_no_news_outdoors_and_explains_the_rooms():
    def wave(degrees):
        return lambda moment: room(moment) + degrees * min(1, since(at(9), moment) / 8)

    assert Run(*house(wave(6)), series(OUTSIDE, 11, wave(11))).told == []
    assert Run(*house(wave(6)), series(OUTSIDE, 11, wave(0))).kinds == ["hot"]


def test_a_radiator_valve_defers_to_the_rooms_steadier_thermometer():
    def valve(moment):
        heating = (hour_of(moment) - moment // DAY * 5) % 24 < 1
        return room(moment) + 3 * heating + 14 * during(moment, at(9, 12), 2)

    readings = series(sensor("valve", "temperature"), 10, valve)
    assert Run(readings).kinds == ["hot"]
    assert Run(readings, series(sensor("wall", "temperature"), 10, room)).told == []


@pytest.mark.parametrize("days", [3, 10])
def test_a_recovery_is_no_news(days):
    log = series(sensor("wall", "temperature"), 35, lambda t: room(t) + 8 * during(t, at(16), 24 * days), 30 * MINUTE)
    assert Run(log).kinds == ["hot"]


def test_a_usual_range_is_never_negative_for_what_never_is():
    log = series(sensor("pump", "level"), 10, lambda t: 90 * during(t, at(9), 3) + 5 * (t % DAY < 600), noise=0)
    (finding,) = Run(log).told[0].findings
    assert min(finding.usual[0], *(point[2] for point in finding.trace)) == 0


def test_forty_sensors_that_go_unavailable_are_one_outage_that_names_their_hub():
    doors = [sensor(f"door {n}", "door", ZONES[n % 4], hub="Zigbee Bridge") for n in range(40)]
    log = [Reading(door, state, moment) for door in doors for state, moment in ((False, START), (None, at(1, 9)))]
    run = Run(log, [Reading(door, False, at(1, 20)) for door in doors[1:]], series(OUTSIDE, 3, room))
    outage, straggler = run.told
    assert outage.summary == "40 sensors of Zigbee Bridge dropped out together at 9:00 am."
    assert outage.raised < at(1, 10)
    assert (straggler.kind, straggler.sensors) == ("silent", ["door 0"])


def test_regular_sensors_that_stop_together_are_an_outage_within_the_hour():
    lost = (series(sensor(f"t{n}", "temperature", f"z{n}"), 4.5, room) for n in range(6))
    (situation,) = Run(*lost, series(OUTSIDE, 6, room)).told
    assert (situation.kind, situation.raised < at(4, 13)) == ("outage", True)


def test_a_hub_that_restarts_is_no_outage():
    doors = [sensor(f"door {n}", "door") for n in range(9)]
    states = ((False, START), (None, at(1, 9)), (False, at(1, 9, 5)))
    assert Run([Reading(door, *state) for door in doors for state in states], until=at(2)).all == []
