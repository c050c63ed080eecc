"""A made-up home to feed the pipeline with."""

import math
import random
from datetime import UTC, datetime
from itertools import pairwise

from custom_components.barnabee.language.names.things import Area
from custom_components.barnabee.situations.drawing import Drawing
from custom_components.barnabee.situations.floor_plan import build_plan
from custom_components.barnabee.situations.inputs.sites import site_named
from custom_components.barnabee.situations.pipeline.pipeline import Pipeline, Tuning
from custom_components.barnabee.situations.pipeline.readings import DAY, HOUR, MINUTE, Reading, Sensor

START = datetime(2026, 3, 2, tzinfo=UTC).timestamp()
PLAN = build_plan(
    [Area(name, name.title()) for name in ("hall", "kitchen", "garage", "bedroom")],
    {"hall": frozenset({"kitchen"})},
    Drawing(),
    {},
)


def sensor(name, sensor_type, zone="kitchen", device=None, unit=None, hub=None):
    site = site_named(sensor_type, name, zone)
    return Sensor(name, name, sensor_type, name, device or name, zone, unit, site=site, hub=hub)


def at(day, hour=0, minute=0, second=0):
    return START + day * DAY + hour * HOUR + minute * MINUTE + second


def hour_of(moment):
    return moment % DAY / HOUR


def series(of, days, value, step=10 * MINUTE, noise=0.1):
    """Readings from the start. `value` takes the time, and None leaves a reading out."""
    rng = random.Random(of.key)
    moments = (START + index * step for index in range(int(days * DAY / step)))
    return [Reading(of, now + rng.gauss(0, noise), moment) for moment in moments if (now := value(moment)) is not None]


def changes(readings):
    """Keep what a sensor would send if it only reported changes."""
    return [now for before, now in pairwise([None, *readings]) if before is None or before.value != now.value]


def during(moment, start, hours):
    return start <= moment < start + hours * HOUR


def room(moment):
    return 20 + math.sin(moment / DAY * math.tau)


def pulse(of, moment, length=20):
    return [Reading(of, True, moment), Reading(of, False, moment + length)]


def daily(of, days, hours=range(7, 22, 2)):
    return [reading for day in range(days) for hour in hours for reading in pulse(of, at(day, hour, 10))]


class Run:
    def __init__(self, *logs, until=None, zone=UTC, **tuning):
        readings = sorted((reading for log in logs for reading in log), key=lambda reading: reading.at)
        self.pipeline = Pipeline(START, zone, Tuning(**tuning), lambda: PLAN)
        self.changes = [change for reading in readings for change in self.pipeline.feed(reading)]
        self.changes += self.pipeline.advance(until or readings[-1].at + 10)
        self.all = list({change.situation.id: change.situation for change in self.changes}.values())
        self.told = [situation for situation in self.all if situation.severity >= 0.4]
        self.kinds = [situation.kind for situation in self.told]
        self.urgent = [situation for situation in self.told if situation.severity > 0.7]
        self.news = [change for change in self.changes if change.is_news]
