"""Give a real log the sensors that it lacks, in a household that showers, roasts, waters the garden and goes away."""

import math
import random
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from incidents import Reading

MINUTE, HOUR, DAY = 60, 3600, 86400
SATURDAY = 5

type Span = tuple[float, float]


@dataclass
class Signal:
    """A made-up sensor. Times are seconds since the log's first midnight."""

    type: str
    zone: str
    rest: Callable[[float], float]
    noise: float = 0
    resolution: float = 0.1
    uses: list[tuple[float, float, Callable[[float], float]]] = field(default_factory=list)
    """Each adds a function of the time since it began."""
    faults: list[tuple[float, float, Callable[[float, float], float]]] = field(default_factory=list)
    """Each takes the time since it began and the normal value, and replaces that."""

    def use(self, start: float, length: float, amount: float | Callable[[float], float]) -> None:
        """Add a normal use."""
        self.uses.append((start, start + length, amount if callable(amount) else lambda _: amount))

    def sample(self, times: range, rng: random.Random) -> Iterator[tuple[float, float]]:
        """Yield each time with its value."""
        uses = sorted(self.uses, key=lambda use: use[0])
        starts = [use[0] for use in uses]
        for at in times:
            recent = uses[max(0, (begun := bisect_right(starts, at)) - 12) : begun]
            value = self.rest(at) + sum(amount(at - start) for start, end, amount in recent if at < end)
            for start, end, fault in self.faults:
                value = fault(at - start, value) if start <= at < end else value
            noisy = value + rng.gauss(0, self.noise) if value else 0
            if self.type in ("flow", "power", "humidity", "battery"):
                noisy = max(0, min(noisy, 100 if self.type in ("humidity", "battery") else math.inf))
            yield at, round(round(noisy / self.resolution) * self.resolution, 2)


def cycling(amount: float, period: float, share: float) -> Callable[[float], float]:
    """Return the draw of something that a thermostat switches."""
    return lambda at: amount * ((at + 200 * math.sin(at / 9000)) % period < share * period)


def bump(height: float, rise: float, hold: float, fade: float) -> Callable[[float], float]:
    """Return something that rises, stays, and fades away."""
    return lambda at: height * min(1, at / rise) * math.exp(-max(0, at - hold) / fade)


class Household:
    """The made-up sensors, and their normal use."""

    def __init__(self, log: list[Reading], rng: random.Random, *, summer: bool) -> None:
        self.rng, self.summer = rng, summer
        self.first = log[0].ts.replace(hour=0, minute=0, second=0, microsecond=0)
        self.days = (log[-1].ts - self.first).days
        self._end = int((log[-1].ts - self.first).total_seconds())
        fridays = [day for day in range(16, self.days - 6) if (self.first + timedelta(days=day)).weekday() == 4]
        self.away: list[Span] = [
            (day * DAY + 17 * HOUR, (day + nights) * DAY + 19 * HOUR)
            for day, nights in zip(rng.sample(fridays, min(2, len(fridays))), (2, 5), strict=False)
        ]
        self.openings: dict[tuple[str, str, str], list[Span]] = {
            ("garage_door", "door", "garage"): [],
            ("patio_door", "door", "lounge"): [],
            ("study_door", "door", "study"): [],
            ("fridge_door", "door", "scullery"): [],
            ("guest_window", "window", "guest"): [],
        }
        outside = self._weather()
        self.signals = {
            "main_water_flow": Signal("flow", "utility", lambda _: 0, 0.03, 0.05),
            "shower_flow": Signal("flow", "ensuite", lambda _: 0, 0.3),
            "ensuite_humidity": Signal("humidity", "ensuite", lambda at: 54 + 4 * math.sin(at / DAY), 1, 1),
            "oven_power": Signal("power", "scullery", lambda _: 2, 0.4, 1),
            "oven_temperature": Signal("temperature", "scullery", lambda _: 20, 0.3, 0.5),
            "washer_power": Signal("power", "utility", lambda _: 0, 3, 1),
            "fridge_power": Signal("power", "scullery", cycling(rng.uniform(40, 130), 53 * MINUTE, 0.4), 0.5, 1),
            "freezer_temperature": Signal("temperature", "garage", lambda at: -19 + 1.5 * math.sin(at / 600), 0.2),
            "outside_temperature": Signal("temperature", "outside", outside, 0.2),
            "garage_temperature": Signal("temperature", "garage", lambda at: 7 + outside(at - 4 * HOUR) / 2, 0.1),
            "loft_pipe_temperature": Signal("temperature", "loft", lambda at: 10 + outside(at) / 4, 0.1),
            "study_temperature": Signal("temperature", "study", lambda at: 20 + math.sin(at / DAY * math.tau), 0.1),
            "guest_co2": Signal("co2", "guest", lambda _: 450, 15, 1),
            "phone_battery": Signal("battery", "study", lambda at: 100 - at % DAY / DAY * 94, 0, 1),
            "sams_battery": Signal("battery", "study", lambda at: 100 - at % (2 * DAY) / DAY * 46, 0, 1),
            "smoke_alarm_battery": Signal("battery", "loft", lambda at: 90 - at / DAY / 9, 1, 1),
            "study_sensor_battery": Signal("battery", "study", lambda at: 70 - at / DAY / 5, 2, 1),
        }
        for day in range(self.days + 1):
            self._live(day * DAY, (self.first + timedelta(days=day)).weekday())

    def at(self, seconds: float) -> datetime:
        """Return a time as the log has it."""
        return self.first + timedelta(seconds=seconds)

    def is_away(self, start: float, end: float) -> bool:
        """Say whether the household is away at any time in a span."""
        return any(left < end and start < back for left, back in self.away)

    def rows(self, step: int | None, *, person: bool) -> Iterator[Reading]:
        """Yield the readings, every `step` minutes, or else whenever a value has changed."""
        for name, signal in self.signals.items():
            pace = (step or 3) * MINUTE if signal.type != "battery" else HOUR
            last = None
            for at, value in signal.sample(range(self.rng.randrange(pace), self._end, pace), self.rng):
                if (
                    step
                    or last is None
                    or abs(value - last) >= 3 * signal.noise + signal.resolution
                    or value == 0 != last
                ):
                    yield Reading(self.at(at), name, signal.type, signal.zone, last := value)
        for (name, sensor_type, zone), spans in self.openings.items():
            closed = 0.0
            for start, end in sorted(spans):
                if closed < start < end < self._end:
                    yield Reading(self.at(start), name, sensor_type, zone, "on")
                    yield Reading(self.at(closed := end), name, sensor_type, zone, "off")
        for at, state in [(0, "home"), *(each for a, b in self.away for each in ((a, "not_home"), (b, "home")))]:
            if person and at < self._end:
                yield Reading(self.at(at), "sam", "person", "home", state)

    def _weather(self) -> Callable[[float], float]:
        rng, means = self.rng, [0.0]
        for _ in range(self.days + 2):
            means.append(0.7 * means[-1] + rng.gauss(0, 2.8))

        def outside(at: float) -> float:
            day, share = divmod(max(0, at) / DAY, 1)
            mean = means[int(day)] * (1 - share) + means[int(day) + 1] * share
            return (21 if self.summer else 6) + mean - 5 * math.cos((share - 0.12) * math.tau)

        return outside

    def _live(self, midnight: float, weekday: int) -> None:
        rng, signals = self.rng, self.signals
        if rng.random() < 0.9:
            defrost = bump(rng.uniform(8, 18), 20 * MINUTE, 25 * MINUTE, 15 * MINUTE)
            signals["freezer_temperature"].use(midnight + rng.uniform(0, DAY), 2 * HOUR, defrost)

        def sometimes(chance: float, first: float, last: float) -> list[float]:
            at = midnight + rng.uniform(first, last) * HOUR
            return [at] if rng.random() < chance and not self.is_away(at - HOUR, at + 5 * HOUR) else []

        def minutes(least: float, most: float) -> float:
            return rng.uniform(least, most) * MINUTE

        water, weekend = signals["main_water_flow"], weekday >= SATURDAY
        for at in (*sometimes(1, 6.5 + 2 * weekend, 8 + 3 * weekend), *sometimes(0.6, 18, 22)):
            length, rate = minutes(5, 22), rng.uniform(7, 12)
            water.use(at, length, rate)
            signals["shower_flow"].use(at, length, rate)
            signals["ensuite_humidity"].use(at, 8 * HOUR, bump(rng.uniform(25, 42), 300, length, minutes(30, 100)))
        for at in sometimes(0.2, 19, 21):  # A bath.
            water.use(at, minutes(8, 14), rng.uniform(14, 21))
        for at in (each for _ in range(14) for each in sometimes(0.8, 7, 23)):
            water.use(at, minutes(0.3, 3), rng.uniform(3, 8))
            self.openings["fridge_door", "door", "scullery"].append((at, at + minutes(0.1, 1.5)))
        for at in sometimes(0.4 * self.summer, 18.5, 20):  # The garden.
            water.use(at, minutes(25, 75), rng.uniform(11, 16))
        for at in sometimes(0.5, 8, 20):
            signals["washer_power"].use(at, minutes(60, 170), lambda at: 2100 if 600 < at < 1900 else 160)
            water.use(at, minutes(3, 5), 9)
        roast = [(at, minutes(150, 230)) for at in sometimes(0.8 * (weekday > SATURDAY), 10, 12)]
        for at, length in (*roast, *((at, minutes(25, 80)) for at in sometimes(0.6, 17, 19))):
            signals["oven_power"].use(at, length, cycling(2300, 7 * MINUTE, 0.65))
            signals["oven_temperature"].use(at, length + 6 * HOUR, bump(rng.uniform(140, 200), 900, length, 3000))
        for at in sometimes(0.15, 10, 18):  # The shopping goes into the freezer.
            signals["freezer_temperature"].use(at, 8 * HOUR, bump(rng.uniform(5, 10), 600, 600, 1.2 * HOUR))
        for at in sometimes(1, 22, 23.5):
            signals["guest_co2"].use(at, 14 * HOUR, bump(rng.uniform(500, 1000), 4 * HOUR, 8 * HOUR, HOUR))

        for name, chance, first, last, least, most in (
            ("garage_door", 0.9, 7, 9, 1, 5),
            ("garage_door", 0.9, 16, 19, 1, 12),
            ("garage_door", 0.4 * weekend, 10, 15, 30, 170),
            ("patio_door", 0.6, 10, 16, 1, 330 if self.summer else 10),
            ("study_door", 0.9, 8, 20, 5, 700),
            ("guest_window", 0.7, 7, 10, 5, 40),
            ("guest_window", 0.4 * self.summer, 12, 22, 120, 720),
        ):
            spans = next(spans for key, spans in self.openings.items() if key[0] == name)
            spans.extend((at, at + minutes(least, most)) for at in sometimes(chance, first, last))
