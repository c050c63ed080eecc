"""Plant incidents that last: water that runs, an oven left on, a freezer that thaws, a resident who doesn't stir."""

import random
from collections.abc import Callable
from datetime import timedelta

from household import DAY, HOUR, MINUTE, Household, cycling
from incidents import LEARNING, Incident, Reading

URGENT_KINDS = ("burst", "thaw", "frozen_pipe", "boiler")
_HUB_SENSORS = 40


def plant_lasting(log: list[Reading], seed: int, step: int | None, *, quiet: bool = False) -> list[Incident]:
    """Change the log in place, adding a household's sensors and, unless it is to be quiet, an incident on most days."""
    rng = random.Random(seed)
    has_climate = any(reading.sensor_type == "temperature" for reading in log)
    home = Household(log, rng, summer=not has_climate)
    planter = _Planter(log, home, rng)
    kinds = [*planter.made_up, *planter.left_open, "hub", *(("boiler", "stuck", "damp_room") if has_climate else ())]
    kinds = [kind for kind in rng.sample(kinds, len(kinds)) if has_climate or kind not in ("window", "frozen_pipe")]
    kinds = kinds if has_climate else ["still", *kinds[:4], "still", *kinds[4:]]
    incidents: list[Incident] = []
    day = LEARNING.days + 1
    while kinds and day < home.days - 3 and not quiet:
        if not home.is_away(day * DAY, (day + 2) * DAY) and (incident := planter.plant(kinds[0], day * DAY)):
            incidents.append(incident)
            kinds.pop(0)
            day = (incident.end - home.first).days
        day += 1
    for left, back in home.away:
        planter.leave(left, back)
    log.extend(home.rows(step, person=seed % 2 == 0))
    log.sort(key=lambda reading: reading.ts)
    return incidents


class _Planter:
    def __init__(self, log: list[Reading], home: Household, rng: random.Random) -> None:
        self.log, self.home, self.rng = log, home, rng
        tap, drip, burst, damp = rng.uniform(4, 12), rng.uniform(0.2, 1), rng.uniform(22, 60), rng.uniform(80, 95)
        thaw, frost, heat, air = (
            rng.uniform(1.5, 5),
            rng.uniform(1.5, 4),
            rng.uniform(120, 220),
            rng.uniform(2000, 3500),
        )
        # The sensor, the hours that it lasts, the hours in which it must be told, and what it then reads.
        self.made_up: dict[str, tuple[str, float, float, Callable[[float, float], float]]] = {
            "shower": ("shower_flow", 5, 2, lambda at, value: tap),
            "drip": ("main_water_flow", 20, 2, lambda at, value: value + drip),
            "burst": ("main_water_flow", 3, 1.5, lambda at, value: value + burst),
            "oven": ("oven_power", 9, 4, lambda at, value: 2 + cycling(2300, 7 * MINUTE, 0.65)(at)),
            "oven_probe": ("oven_temperature", 9, 4, lambda at, value: 20 + heat * min(1, at / 900)),
            "damp": ("ensuite_humidity", 60, 12, lambda at, value: max(value, damp)),
            "fridge_stops": ("fridge_power", 20, 8, lambda at, value: 0),
            "fridge_runs": ("fridge_power", 20, 8, lambda at, value: 140),
            "thaw": ("freezer_temperature", 16, 16 / thaw + 1, lambda at, value: min(8, -19 + thaw * at / HOUR)),
            "frozen_pipe": (
                "loft_pipe_temperature",
                14,
                12 / frost + 1.5,
                lambda at, value: max(-2, min(value, 12) - frost * at / HOUR),
            ),
            "co2": ("guest_co2", 6, 3, lambda at, value: value + air * min(1, at / HOUR)),
            "alarm_battery": ("smoke_alarm_battery", 40, 36, lambda at, value: max(0, 40 - at / HOUR)),
            "battery": ("study_sensor_battery", 40, 36, lambda at, value: max(0, 40 - at / HOUR)),
        }
        self.left_open = {
            "garage": ("garage_door", 4),
            "window": ("guest_window", 4),
            "fridge_door": ("fridge_door", 1),
        }

    def plant(self, kind: str, midnight: float) -> Incident | None:
        start = midnight + self.rng.uniform(0, 22) * HOUR
        if kind in self.made_up:
            name, hours, patience, fault = self.made_up[kind]
            self.home.signals[name].faults.append((start, start + hours * HOUR, fault))
            return self._incident(kind, {name}, start, patience, hours)
        if kind in self.left_open:
            name, patience = self.left_open[kind]
            start = midnight + self.rng.uniform(19.3, 21.5) * HOUR
            spans = next(spans for key, spans in self.home.openings.items() if key[0] == name)
            spans[:] = [span for span in spans if not span[0] < start < span[1]] + [(start, start + 9 * HOUR)]
            return self._incident(kind, {name}, start, patience, 9)
        return getattr(self, f"_{kind}")(start)

    def leave(self, left: float, back: float) -> None:
        """Empty the house. The last movement, and the first after it, are in the hall."""
        if hall := next((each for each in self.log if each.sensor_type == "motion" and each.zone_id == "hall"), None):
            self._remove(self._rows("motion", left - MINUTE, (back - left) / HOUR + 0.1))
            for at, state in ((left - 30, "on"), (left - 10, "off"), (back + 30, "on"), (back + 60, "off")):
                self.log.append(Reading(self.home.at(at), hall.sensor_id, "motion", "hall", state))

    def _boiler(self, start: float) -> Incident | None:
        rate = self.rng.uniform(0.5, 1.2)
        rows = self._rows("temperature", start, 30)
        for row in rows:
            hours = (row.ts - self.home.at(start)) / timedelta(hours=1)
            row.value = round(row.value - min(9, rate * hours, 2 * (30 - hours)), 2)
        return self._incident("boiler", {row.sensor_id for row in rows}, start, 12, 30) if len(rows) > 500 else None

    def _stuck(self, start: float) -> Incident | None:
        rows = self._rows("temperature", start, 40)
        name = self.rng.choice(sorted({row.sensor_id for row in rows}) or [""])
        if len(rows := [row for row in rows if row.sensor_id == name]) < 80:
            return None
        for row in rows:
            row.value = rows[0].value
        return self._incident("stuck", {name}, start, 24, 40)

    def _damp_room(self, start: float) -> Incident | None:
        level = self.rng.uniform(78, 92)
        rows = [row for row in self._rows("humidity", start, 72) if row.zone_id == "bathroom"]
        for row in rows:
            row.value = round(max(row.value, level + self.rng.gauss(0, 1.5)))
        return self._incident("damp_room", {rows[0].sensor_id}, start, 12, 72) if len(rows) > 150 else None

    def _still(self, start: float) -> Incident | None:
        start -= start % DAY - 3 * HOUR
        if not self._rows("motion", start - 6 * HOUR, 6):
            return None  # The real resident is away.
        self._remove(self._rows("motion", start, 30))
        for spans in self.home.openings.values():
            spans[:] = [span for span in spans if span[1] < start - 6 * HOUR or span[0] > start + 30 * HOUR]
        return self._incident(
            "still", {row.sensor_id for row in self.log if row.sensor_type == "motion"}, start, 12, 30
        )

    def _hub(self, start: float) -> Incident:
        names = {f"hub_leak_{number}" for number in range(_HUB_SENSORS)}
        for number, name in enumerate(sorted(names)):
            for at, state in ((0, "off"), (start + self.rng.uniform(0, 300), "unavailable"), (start + 8 * HOUR, "off")):
                self.log.append(Reading(self.home.at(at), name, "leak", f"place{number % 9}", state))
        return self._incident("hub", names, start, 1, 8)

    def _rows(self, sensor_type: str, start: float, hours: float) -> list[Reading]:
        first, last = self.home.at(start), self.home.at(start + hours * HOUR)
        return [row for row in self.log if row.sensor_type == sensor_type and first <= row.ts < last]

    def _remove(self, rows: list[Reading]) -> None:
        lost = set(map(id, rows))
        self.log[:] = [row for row in self.log if id(row) not in lost]

    def _incident(self, kind: str, sensors: set[str], start: float, patience: float, hours: float) -> Incident:
        at = self.home.at
        return Incident(kind, "", sensors, at(start), at(start + patience * HOUR), at(start + (hours + 2) * HOUR))
