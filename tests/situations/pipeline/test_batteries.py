import pytest

from custom_components.barnabee.situations.pipeline.readings import DAY, HOUR, Reading
from tests.situations.pipeline.home import START, Run, at, sensor, series


def draining(moment):
    return max(0, 40 - (moment - START) / DAY)


def test_a_battery_is_told_once_and_an_alarms_sooner():
    batteries = [sensor(name, "battery", None, name, "%") for name in ("Lock battery", "Loft battery")]
    smoke = [Reading(sensor("loft", "smoke", None, "Loft battery"), False, START)]
    run = Run(smoke, *(series(each, 80, draining, 6 * HOUR, noise=2) for each in batteries))
    assert [(each.sensors, each.severity) for each in run.told] == [(["Loft battery"], 0.65), (["Lock battery"], 0.45)]
    assert run.told[1].summary.startswith("The battery of the lock is down to ")


def test_a_new_battery_ends_it_and_is_told_in_its_turn():
    battery = sensor("lock", "battery", unit="%")
    run = Run([Reading(battery, level, at(day)) for day, level in ((0, 12), (3, 100), (200, 9))], until=at(201))
    assert [each.closed for each in run.told] == [at(3), None]


@pytest.mark.parametrize(("name", "most"), [("Sam's phone battery", 0), ("sm g991b", 2)])
def test_a_battery_that_is_charged_each_night_is_left_alone(name, most):
    log = series(sensor(name, "battery", unit="%"), 20, lambda moment: 100 - moment % DAY / DAY * 97, HOUR / 2)
    assert len(Run(log).told) <= most


@pytest.mark.parametrize(("values", "told"), [((90, 0, 90), 0), ((3.1, 2.9, 2.8), 0), ((False, True, True), 1)])
def test_a_glitch_and_volts_are_not_low_and_a_flag_is(values, told):
    battery = sensor("lock", "battery_low" if values[0] is False else "battery")
    assert len(Run([Reading(battery, value, at(0, 1, n)) for n, value in enumerate(values)], until=at(1)).told) == told
