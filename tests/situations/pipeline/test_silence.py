from custom_components.barnabee.situations.pipeline.readings import HOUR, Reading
from tests.situations.pipeline.home import Run, at, daily, room, sensor, series

ONE, TWO, THREE = (sensor(zone, "temperature", zone) for zone in ("kitchen", "garage", "bedroom"))


def but(start, end):
    return lambda moment: None if start <= moment < end else room(moment)


def test_a_silent_sensor_is_raised_once_and_closed_when_it_is_back():
    run = Run(series(ONE, 9, but(at(5), at(8))), series(TWO, 9, room))
    (situation,) = run.told
    assert (situation.kind, situation.sensors, situation.closed) == ("silent", ["kitchen"], at(8))
    assert situation.raised < at(5, 4)
    assert len(run.news) == 1


def test_an_outage_of_all_sensors_is_one_situation():
    run = Run(*(series(each, 9, but(at(5), at(7))) for each in (ONE, TWO, THREE)))
    (situation,) = run.all
    assert (situation.kind, len(situation.sensors), situation.closed) == ("outage", 3, at(7))


def test_a_sensor_that_does_not_come_back_from_an_outage_is_missed():
    run = Run(series(ONE, 5, room), *(series(each, 9, but(at(5), at(7))) for each in (TWO, THREE)))
    assert [(each.kind, len(each.sensors)) for each in run.told] == [("outage", 3), ("silent", 1)]


def test_sensors_that_fall_silent_together_are_one_situation():
    run = Run(series(ONE, 5, room), series(TWO, 5, room), series(THREE, 6, room))
    assert [(each.kind, each.sensors) for each in run.told] == [("silent", ["kitchen", "garage"])]


def test_a_sensor_that_sleeps_each_night_is_not_silent():
    sleepy = series(ONE, 12, lambda moment: None if moment // HOUR % 24 < 5 else room(moment))
    assert Run(sleepy, series(TWO, 12, room)).all == []


def test_a_door_that_stays_shut_is_not_broken():
    assert Run(daily(sensor("door", "door"), 10), series(TWO, 20, room, HOUR)).all == []


def test_an_alarm_is_missed_if_it_stops_its_heartbeat_or_stays_unavailable():
    smoke = sensor("smoke", "smoke")
    heartbeats = [Reading(smoke, False, at(0, hour)) for hour in range(120)]
    assert Run(heartbeats, until=at(6)).kinds == ["silent"]
    gone = [Reading(smoke, False, at(0)), Reading(smoke, None, at(0, 1))]
    assert Run(gone, until=at(0, 3)).kinds == []
    assert Run(gone, until=at(0, 5)).kinds == ["silent"]
