import pytest

from custom_components.barnabee.situations.pipeline.readings import Reading
from tests.situations.pipeline.home import START, Run, at, daily, pulse, sensor

HALL, KITCHEN, BED = (sensor(f"{zone} pir", "motion", zone) for zone in ("hall", "kitchen", "bedroom"))
DOOR, SAM = sensor("front door", "door", "hall"), sensor("sam", "person", None)


def living(days):
    return [*daily(KITCHEN, days, range(7, 22)), *daily(HALL, days, (9, 18)), *daily(BED, days, (22,))]


def test_a_resident_who_does_not_get_up_is_missed_by_the_early_afternoon():
    run = Run(living(14), pulse(KITCHEN, at(15, 9)), until=at(15, 10))
    (news,) = run.news
    assert news.situation.summary == "The house has been still for 14 hours. The last movement was in the bedroom."
    assert (news.situation.kind, run.told[0].closed) == ("inactivity", at(15, 9))


def test_a_lie_in_is_no_news():
    assert Run(living(14), pulse(KITCHEN, at(14, 11, 30)), until=at(14, 13)).told == []


@pytest.mark.parametrize(
    ("leaving", "kinds"),
    [
        (pulse(HALL, at(14, 9, 30)), []),
        (pulse(DOOR, at(14, 9, 10)) + pulse(KITCHEN, at(14, 9, 11)), []),
        ([Reading(SAM, True, START), Reading(SAM, False, at(14, 9, 30))], []),
        ([Reading(SAM, True, START), *pulse(HALL, at(14, 9, 30))], ["inactivity"]),
    ],
    ids=["by the hall", "by the door", "with a phone", "a phone that stays"],
)
def test_going_away_is_no_news(leaving, kinds):
    assert Run(living(14), pulse(KITCHEN, at(14, 9)), leaving, until=at(18)).kinds == kinds


def test_a_door_with_no_heartbeat_is_missed_when_life_goes_on_without_it():
    (situation,) = Run(living(22), daily(DOOR, 16, (9, 18))).told
    assert situation.summary == "Front door has noticed nothing for 4 days, though it does on other days."
