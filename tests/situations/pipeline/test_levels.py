import math

import pytest

from custom_components.barnabee.situations.pipeline.readings import DAY, HOUR, MINUTE, Reading
from tests.situations.pipeline.home import START, Run, at, hour_of, room, sensor, series

WALL = sensor("wall", "temperature", unit="°C")


def shifted(by, start, hours=4, base=room):
    return lambda moment: base(moment) + by * (start <= moment < start + hours * HOUR)


@pytest.mark.parametrize("step", [2 * MINUTE, 10 * MINUTE, HOUR])
def test_a_sustained_shift_is_raised_once_and_closed_at_any_rate(step):
    run = Run(series(WALL, 9, shifted(-7, at(8, 10)), step))
    (situation,) = run.told
    assert situation.kind == "cold"
    assert at(8, 10) < situation.raised <= at(8, 11, 1)
    assert situation.closed == pytest.approx(at(8, 14), abs=step)
    assert len(run.news) == 1


def test_a_finding_keeps_its_readings_and_the_usual_range():
    (finding,) = Run(series(WALL, 9, shifted(8, at(8, 10)))).told[0].findings
    outside = [moment for moment, value, low, high in finding.trace if not low <= value <= high]
    assert outside == [at(8, 10, minute) for minute in range(0, 240, 10)]
    assert finding.trace[0][0] < at(8, 6)


def test_fahrenheit_is_judged_alike_and_reported_in_its_own_unit():
    metric = series(WALL, 9, shifted(8, at(8, 10)))
    other = sensor("wall", "temperature", unit="°F")
    (celsius,), (fahrenheit,) = Run(metric).told, Run([Reading(other, r.value * 1.8 + 32, r.at) for r in metric]).told
    assert (fahrenheit.raised, fahrenheit.severity) == (celsius.raised, celsius.severity)
    assert fahrenheit.findings[0].value == pytest.approx(celsius.findings[0].value * 1.8 + 32, abs=0.02)
    assert "°F" in fahrenheit.summary


def test_what_is_usual_at_noon_is_not_at_night():
    def sunlit(moment):
        return 18 + 9 * (11 <= hour_of(moment) < 15)

    run = Run(series(WALL, 22, shifted(9, at(21, 2), 2, sunlit)))
    assert [situation.raised // DAY for situation in run.told if situation.raised > at(3)] == [at(21) // DAY]


def test_showers_at_any_hour_become_a_habit():
    def bathroom(moment):
        return 90 if 0 <= hour_of(moment) - (6 + moment // DAY * 5 % 14) < 1 else 50

    run = Run(series(sensor("bath", "humidity"), 20, bathroom))
    assert all(situation.raised < at(2) for situation in run.told)


def test_a_slow_drift_is_caught_though_no_reading_is_a_surprise():
    run = Run(series(WALL, 13, lambda moment: room(moment) - max(0, moment - at(10)) / DAY * 4))
    assert run.kinds == ["cold"]
    assert run.told[0].raised < at(12)


def test_a_season_is_not_a_situation():
    assert Run(series(WALL, 60, lambda moment: room(moment) + (moment - START) / DAY / 6, HOUR)).all == []


@pytest.mark.parametrize("spike", [1e6, -127, 655.35])
def test_an_impossible_spike_is_a_fault_and_stays_out_of_the_baseline(spike):
    calm = series(WALL, 2, room)
    run = Run(calm, [Reading(WALL, spike, at(1, 12, 5))])
    assert [(each.kind, each.severity < 0.4) for each in run.all] == [("fault", True)]
    assert run.pipeline.learned.tracks["wall"].baseline == Run(calm).pipeline.learned.tracks["wall"].baseline


def test_one_possible_but_wild_reading_is_not_told():
    assert Run(series(WALL, 9, lambda moment: 85 if moment == at(8, 12) else room(moment))).told == []


def test_a_step_from_a_sensor_that_only_reports_changes_is_told_without_another_reading():
    run = Run(series(WALL, 8, room), [Reading(WALL, 30, at(8))], until=at(8, 1))
    assert run.kinds == ["hot"]


def test_two_devices_that_agree_need_no_time_to_be_believed():
    both = (series(sensor(name, "temperature"), 9, shifted(-7, at(8, 10))) for name in ("wall", "shelf"))
    assert [situation.raised for situation in Run(*both).told] == [at(8, 10, 0, 7)]


def test_the_z_threshold_decides_what_is_looked_at():
    log = series(WALL, 9, shifted(6, at(8, 10)), noise=0.5)
    assert Run(log).kinds == ["hot"]
    assert Run(log, z_threshold=20).all == []


def test_a_lasting_change_becomes_the_new_usual():
    run = Run(series(WALL, 30, shifted(9, at(8), math.inf), HOUR))
    assert run.kinds == ["hot"]
    assert run.told[0].closed


def test_fierce_heat_is_urgent_only_when_a_second_device_agrees():
    fire = shifted(45, at(8, 10))
    assert Run(series(WALL, 9, fire)).told[0].severity == 0.7
    assert Run(series(WALL, 9, fire), series(sensor("shelf", "temperature"), 9, fire)).told[0].severity > 0.7


def test_a_sensor_of_an_unknown_type_is_judged_by_its_own_range():
    flow = sensor("flow", "level")
    assert Run(series(flow, 10, shifted(2, at(9, 10)))).told == []
    assert Run(series(flow, 10, shifted(30, at(9, 10)))).kinds == ["high"]
