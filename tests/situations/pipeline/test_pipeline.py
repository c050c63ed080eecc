from datetime import UTC

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.barnabee.situations.pipeline.grouping import MAX_OPEN
from custom_components.barnabee.situations.pipeline.pipeline import MAX_SENSORS, Pipeline, Tuning
from custom_components.barnabee.situations.pipeline.readings import TYPES, Reading, Role
from tests.situations.pipeline.home import PLAN, START, Run, at, pulse, room, sensor, series

AWAY = [Reading(sensor("sam", "person", None), False, START, retained=True)]
LEAK = sensor("sink", "leak")


def moving(zone, second, device=None):
    return pulse(sensor(f"{zone}{second}", "motion", zone, device), at(0, 12, 0, second), 1)


@pytest.mark.parametrize("kind", ["leak", "smoke", "gas", "carbon_monoxide"])
def test_an_alarm_is_urgent_at_once_whatever_would_filter_it(kind):
    alarm = sensor("alarm", kind, device="unit")
    pipeline = Pipeline(START, UTC, Tuning(window=300), lambda: PLAN, muted=lambda finding: True)
    pipeline.feed(Reading(sensor("battery", "battery", device="unit"), 1.0, START))
    (change,) = pipeline.feed(Reading(alarm, True, START, retained=True, doubtful=True))
    assert (change.phase, change.situation.kind, change.situation.raised) == ("raised", kind, START)
    assert change.situation.severity > 0.7


def test_a_chattering_alarm_is_one_situation_and_a_later_one_is_another():
    chatter = [reading for second in range(0, 600, 4) for reading in pulse(LEAK, at(0, 1, 0, second), 2)]
    run = Run(chatter, pulse(LEAK, at(0, 1, 12)))
    assert [change.situation.raised for change in run.news] == [at(0, 1), at(0, 1, 12)]


@pytest.mark.parametrize("pause", [15, 150, 1200])
@pytest.mark.parametrize("company", ["nothing", "movement", "another alarm"])
def test_an_alarm_that_sounds_again_is_told_again(pause, company):
    smoke, again = sensor("smoke", "smoke"), at(0, 12, 0, 20 + pause)
    others = {"movement": moving("kitchen", 3), "another alarm": [Reading(sensor("b", "smoke"), True, at(0, 12, 0, 3))]}
    last = Run(AWAY, pulse(smoke, at(0, 12)), others.get(company, ()), pulse(smoke, again)).news[-1].situation
    assert (last.kind, max(finding.at for finding in last.findings)) == ("smoke", again)


def test_an_alarms_plot_shows_when_it_was_on():
    (finding,) = Run([Reading(LEAK, False, START)], pulse(LEAK, at(0, 1))).told[0].findings
    assert [point[:2] for point in finding.trace] == [(at(0, 0, 50), 0), (at(0, 1), 1), (at(0, 1, 0, 20), 0)]


def test_each_door_and_movement_is_told_in_its_own_place():
    front, back = sensor("Front Door", "door", "hall"), sensor("Back Door", "door")
    run = Run(AWAY, pulse(front, at(0, 12)), moving("hall", 20), moving("kitchen", 30), pulse(back, at(0, 12, 1)))
    assert run.told[0].summary == (
        "Front Door opened in the hall, then movement in the hall and the kitchen, "
        "then Back Door opened in the kitchen, while everyone was away."
    )


def test_an_alarm_that_never_says_off_is_heard_again():
    run = Run([Reading(LEAK, True, moment) for moment in (at(0, 1), at(0, 1, 30), at(3))])
    assert [(each.raised, each.closed) for each in run.told] == [(at(0, 1), at(0, 1, 30)), (at(3), None)]


def test_an_alarm_is_not_swallowed_by_what_was_just_told():
    run = Run(
        AWAY, moving("kitchen", 0), pulse(LEAK, at(0, 12, 0, 8)), pulse(sensor("smoke", "smoke"), at(0, 12, 0, 9))
    )
    assert [change.situation.kind for change in run.news] == ["while_away", "leak", "smoke"]


def test_an_alarm_that_spreads_next_door_is_told_again():
    run = Run(pulse(LEAK, at(0, 1)), pulse(sensor("mat", "leak", "hall"), at(0, 1, 0, 3)))
    assert [change.phase for change in run.news] == ["raised", "escalated"]
    assert run.told[0].summary == "Water leak detected in the kitchen and the hall by sink and 1 other sensor."


def test_findings_in_adjacent_zones_merge_and_distant_ones_do_not():
    run = Run(AWAY, moving("hall", 0), moving("kitchen", 3), moving("garage", 4))
    assert [change.situation.zones for change in run.news] == [["hall", "kitchen"], ["garage"]]


def test_different_kinds_merge_only_within_the_window():
    heat = series(sensor("wall", "temperature"), 1, lambda moment: 45 if moment >= at(0, 11, 40) else room(moment))
    assert [each.kinds for each in Run(AWAY, heat, moving("kitchen", 5)).told] == [["hot", "while_away"]]
    assert Run(AWAY, heat, moving("kitchen", 30)).kinds == ["hot", "while_away"]
    assert len(Run(AWAY, heat, moving("kitchen", 30), window=60).told) == 1


def test_confidence_rises_with_devices_and_not_with_sensors():
    def confidence(*devices):
        return Run(AWAY, *(moving("hall", n, device) for n, device in enumerate(devices))).told[0].confidence

    assert confidence("a") == confidence("a", "a") < confidence("a", "b") < confidence("a", "b", "c")


@pytest.mark.parametrize(("battery", "told"), [(4.0, 0), (5.0, 1), (2.9, 1)])
def test_a_flat_battery_silences_its_device_but_volts_are_no_percentage(battery, told):
    charge = [Reading(sensor("battery", "battery", device="unit"), battery, at(0, 1))]
    assert Run(AWAY, charge, moving("hall", 0, "unit")).kinds.count("while_away") == told


def test_a_suppressed_event_starts_no_cooldown():
    pir = sensor("pir", "motion")
    run = Run(AWAY, [Reading(pir, True, at(0, 12), doubtful=True)], pulse(pir, at(0, 12, 0, 13)))
    assert [situation.started for situation in run.told] == [at(0, 12, 0, 13)]


def test_a_window_that_reads_open_soon_after_the_start_is_a_baseline():
    window = sensor("window", "window")
    assert Run(AWAY, [Reading(window, False, START), Reading(window, True, START + 20)]).all == []


def test_a_flood_of_new_ids_stays_bounded_and_hides_neither_old_sensors_nor_an_alarm():
    known = series(sensor("wall", "temperature"), 0.1, room)
    junk = [Reading(sensor(f"junk{n}", "humidity", f"z{n}"), 900.0, at(0, 3) + n / 100) for n in range(3 * MAX_SENSORS)]
    run = Run(known, junk, pulse(LEAK, at(0, 3, 2)))
    learned = run.pipeline.learned
    assert (len(learned.tracks), len(learned.open), run.kinds) == (MAX_SENSORS, MAX_OPEN, ["leak"])
    assert "wall" in learned.tracks


@st.composite
def logs(draw):
    moment, log = START, []
    for index, sensor_type, gap, value, retained in draw(
        st.lists(
            st.tuples(
                st.integers(0, 1),
                st.sampled_from(["leak", "door", "motion", "temperature", "person", "battery", "flow", "power"]),
                st.sampled_from([0, 1, 40, 900, 20_000, 400_000]),
                st.sampled_from([None, 0.0, 1.0, 20.0, 60.0, 1e9]),
                st.booleans(),
            ),
            min_size=1,
            max_size=25,
        )
    ):
        of = sensor(f"{sensor_type}{index}", sensor_type, ("hall", "kitchen")[index])
        if value is not None and TYPES[sensor_type].role not in (Role.LEVEL, Role.BATTERY):
            value = bool(value)
        for _ in range(draw(st.sampled_from([1, 25]))):
            log.append(Reading(of, value, moment := moment + gap, retained))
    return log


@given(logs())
def test_the_outcome_does_not_depend_on_how_often_the_clock_is_read(log):
    def outcome(changes):
        return [(c.phase, c.situation.raised, c.situation.findings, c.situation.closed) for c in changes]

    pipeline, changes = Pipeline(START, UTC, Tuning(), lambda: PLAN), []
    for reading in log:
        while pipeline.next_due is not None and pipeline.next_due <= reading.at:
            changes += pipeline.advance(pipeline.next_due)
        changes += pipeline.feed(reading)
    changes += pipeline.advance(log[-1].at + 10)
    assert outcome(changes) == outcome(Run(log).changes)
    raised = [change.situation.id for change in changes if change.phase == "raised"]
    assert len(raised) == len(set(raised))
