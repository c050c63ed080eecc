"""A floor plan for the sample home, and a week of readings in which a few things go wrong."""

import json
import math
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from custom_components.barnabee.situations.floor_plan import FloorPlan
from custom_components.barnabee.situations.inputs.messages import Decoder
from custom_components.barnabee.situations.memory.database import Database
from custom_components.barnabee.situations.pipeline.pipeline import Tuning
from custom_components.barnabee.situations.replay import replay

LONDON = ZoneInfo("Europe/London")
DAYS, STEPS_A_DAY = 12, 96
ROOMS = {
    "living_room": (0, 0, 4.5, 5),
    "hall": (4.5, 0, 6.5, 5),
    "kitchen": (6.5, 0, 11, 3),
    "utility_room": (6.5, 3, 11, 5),
    "garage": (11, 0, 15, 5),
}
FLOOR_PLAN = json.dumps(
    {
        "zones": [
            {"id": room, "polygon": [[left, top], [right, top], [right, bottom], [left, bottom]]}
            for room, (left, top, right, bottom) in ROOMS.items()
        ],
        "sensors": [{"id": "Freezer", "position": [14.3, 0.7]}, {"id": "Sink leak", "position": [10.4, 0.6]}],
    }
)


def remember(config_dir):
    """Put what the pipeline makes of the week into Barnabee's memory. Do this before Barnabee is added."""
    midnight = datetime.now(LONDON).replace(hour=0, minute=0, second=0, microsecond=0)
    with (config_dir / "week.jsonl").open("w") as log:
        for step in range(-DAYS * STEPS_A_DAY, 0):
            at = midnight + timedelta(days=step / STEPS_A_DAY)
            for sensor, kind, room, value, unit in _readings(step, -(step // STEPS_A_DAY), step % STEPS_A_DAY / 4):
                line = {"sensor": sensor, "sensor_type": kind, "room": room, "value": value, "unit": unit}
                print(json.dumps(line | {"ts": at.isoformat()}), file=log)
    replayed = replay(str(config_dir), "week.jsonl", LONDON, Tuning(), Decoder(FloorPlan(), "°C"))
    database = Database(config_dir / ".storage/barnabee.situations.db")
    database.put((situation, True) for situation in replayed.situations)
    database.close()


def _readings(step, days_ago, hour):
    wobble = math.sin(step * 1.7) * 0.5 + math.sin(step / 3) * 0.4
    thaw = (hour - 16) * 4.5 if days_ago == 1 and 16 < hour < 20 else 0
    chill = 9 if days_ago == 3 and 14 <= hour < 16 else 0
    yield "Freezer", "temperature", "garage", round(-18 + wobble + thaw, 1), "°C"
    yield "Office temperature", "temperature", "office", round(20 + wobble / 2 - chill, 1), "°C"
    yield "Sink leak", "leak", "kitchen", days_ago == 2 and hour == 19.5, None
    prowler = days_ago == 2 and hour in (3, 3.5)
    yield "Garage motion", "motion", "garage", prowler or hour in (8, 8.5, 17.5, 18), None
