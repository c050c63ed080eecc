from zoneinfo import ZoneInfo

from custom_components.barnabee.situations.pipeline.readings import Reading
from tests.situations.pipeline.home import Run, at, daily, pulse, sensor

DOOR = sensor("front door", "door", "hall")
HALL, GARAGE, BED = (sensor(f"{zone} pir", "motion", zone) for zone in ("hall", "garage", "bedroom"))
SAM, KIM = sensor("sam", "person", None), sensor("kim", "person", None)


def out(day, first=9, last=17):
    return [Reading(SAM, False, at(day, first)), Reading(SAM, True, at(day, last))]


def test_a_door_at_three_in_the_morning_is_told_after_the_window():
    run = Run(daily(DOOR, 10), pulse(DOOR, at(9, 3)))
    (situation,) = run.all
    assert (situation.kind, situation.raised) == ("unusual_hour", at(9, 3, 0, 7))
    assert situation.summary == "Front door opened in the hall at 3:00 am, when that doesn't usually happen."
    assert "night" in situation.tags
    assert situation.findings[0].routine[14] == 1


def test_by_day_a_door_is_news_only_when_the_house_is_usually_empty():
    door = daily(DOOR, 10, (7, 18)), pulse(DOOR, at(9, 13))
    assert Run(*door).told == Run(*door, daily(HALL, 10)).told == []
    assert Run(*door, daily(HALL, 10, (7, 18))).kinds == ["unusual_hour"]


def test_hours_are_the_homes_own():
    run = Run(daily(DOOR, 10), pulse(DOOR, at(9, 3)), zone=ZoneInfo("Europe/Berlin"))
    assert "4:00 am" in run.told[0].summary


def test_nothing_is_unusual_before_a_routine_is_known():
    assert Run(daily(DOOR, 3), pulse(DOOR, at(2, 3))).all == []


def test_routine_movement_is_suppressed_and_counted():
    log = daily(HALL, 10)
    run = Run(log)
    assert (run.all, run.pipeline.suppressed) == ([], len(log))


def test_one_night_sets_no_precedent_for_a_door_but_a_new_shift_does():
    assert len(Run(daily(DOOR, 20), pulse(DOOR, at(9, 3)), pulse(DOOR, at(14, 3))).told) == 2
    assert len(Run(daily(DOOR, 25), *(pulse(DOOR, at(day, 4)) for day in range(9, 25))).told) == 3


def test_a_weekly_early_start_is_learned():
    assert len(Run(daily(DOOR, 45), *(pulse(DOOR, at(day, 4)) for day in range(9, 45, 7))).told) == 2


def test_a_cat_seen_five_times_in_a_minute_is_one_situation():
    run = Run(daily(GARAGE, 10), *(pulse(GARAGE, at(9, 3, 0, 12 * index), 5) for index in range(5)))
    assert len(run.news) == 1
    assert run.told[0].findings[0].count == 5


def test_somebody_who_got_out_of_bed_is_no_intruder():
    usual = daily(HALL, 10), daily(BED, 10, range(24))
    assert Run(*usual, pulse(HALL, at(9, 3, 11))).told == []
    assert Run(*usual, pulse(HALL, at(9, 3, 40))).kinds == ["unusual_hour"]


def test_a_new_sensor_is_judged_by_the_homes_routine():
    assert Run(daily(HALL, 10), pulse(DOOR, at(9, 3))).kinds == ["unusual_hour"]
    assert Run(daily(HALL, 10), pulse(DOOR, at(9, 13))).all == []


def test_a_door_while_everyone_is_away_is_told_and_movement_after_it_makes_it_urgent():
    run = Run(out(0), pulse(DOOR, at(0, 12)), pulse(HALL, at(0, 12, 1)))
    assert [(change.phase, change.situation.severity) for change in run.news] == [("raised", 0.7), ("escalated", 0.75)]
    assert run.kinds == ["while_away"]


def test_nobody_is_away_while_one_person_is_home_or_unknown():
    for state in (True, None):
        assert Run([Reading(KIM, state, at(0))], out(0), pulse(DOOR, at(0, 12))).all == []


def test_the_door_closing_behind_the_last_one_out_is_nothing():
    assert Run(out(0), pulse(DOOR, at(0, 9, 1))).all == []


def test_a_phone_that_is_slow_to_come_home_is_waited_for_from_then_on():
    arrivals = [reading for day in range(5) for reading in (*out(day), *pulse(DOOR, at(day, 16, 58)))]
    run = Run(arrivals, out(5), pulse(DOOR, at(5, 12)))
    assert [situation.raised for situation in run.told] == [at(0, 16, 58, 7), at(5, 12, 5, 7)]


def test_a_pet_is_learned():
    run = Run(*((*out(day), *pulse(HALL, at(day, 12))) for day in range(10)))
    assert len(run.told) == 3


def test_a_flapping_door_is_believed_again_once_it_has_calmed_down():
    flapping = [reading for second in range(0, 600, 2) for reading in pulse(DOOR, at(0, 12, 0, second), 1)]
    run = Run(out(0), flapping, pulse(DOOR, at(0, 15)))
    assert [situation.findings[0].count for situation in run.told] == [5, 1]
