"""Time the rehearsal of 50 rules over a week of a real recorder database with a million state rows.

Every row belongs to an entity that some rule watches, which is the worst case. Run from the project's root:

    .venv/bin/python -m tests.benchmarks.rehearsal
"""

import asyncio
import json
import sqlite3
import time
from random import Random

from homeassistant.helpers import recorder
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.barnabee.home import Home
from custom_components.barnabee.language.meaning import Action, Setting, Verb
from custom_components.barnabee.language.rules.form import (
    Becomes,
    Between,
    Do,
    Keep,
    Moment,
    OneOf,
    Range,
    Reaction,
    Rule,
    State,
    Tell,
)
from custom_components.barnabee.rulebook.rehearsal import async_rehearse
from tests.yardstick.offline_hass import offline_hass

ROOMS = 10
WEEK = 7 * 86400
ROWS = {"sensor.power": 70_000, "sensor.humidity": 20_000, "binary_sensor.motion": 4000, "climate.room": 5000}
ROWS |= {"binary_sensor.window": 400, "switch.heater": 600}
ON, OFF = Action(Verb.TURN_ON), Action(Verb.TURN_OFF)


def rules_of(room):
    power, humidity, motion, climate, window, heater = ((f"{kind}_{room}",) for kind in ROWS)
    on, night = OneOf(("on",)), Between(Moment(0, "sunset"), Moment(0, "sunrise"))
    finished = Becomes(State(power, Range(below=20)), held=300)
    return [
        Reaction((Becomes(State(motion, on)),), (night,), (Do((f"light.room_{room}",), ON, lasting=300),)),
        Reaction((finished,), (), (Tell("The machine has finished", ("notify.notify",)),)),
        Keep(State(heater, on), OFF, (State(window, on),)),
        Keep(State(heater, OneOf(("off",))), ON, (State(humidity, Range(above=70)),), afterwards=OFF),
        Keep(State(climate, Range(above=80), "temperature"), Action(Verb.SET, Setting.TEMPERATURE, 80)),
    ]


def rows(random, start):
    for metadata_id, (kind, count) in enumerate(list(ROWS.items()) * ROOMS, 1000):
        level = 50.0
        for number in range(count):
            level = min(99, max(1, level + random.uniform(-4, 4)))
            state = (
                f"{level:.2f}"
                if kind.startswith("sensor")
                else "heat"
                if "climate" in kind
                else ("off", "on")[number % 2]
            )
            yield metadata_id, state, start + (number + random.random()) * WEEK / count, 1000 + int(level)


def fill(path):
    # In order of time, so that one entity's rows lie scattered as they do in a real database.
    ordered = sorted(rows(Random(1), time.time() - WEEK + 900), key=lambda row: row[2])
    with sqlite3.connect(path) as database:
        names = [f"{kind}_{room}" for room in range(ROOMS) for kind in ROWS]
        database.executemany("INSERT INTO states_meta VALUES (?, ?)", enumerate(names, 1000))
        attributes = ((1000 + n, json.dumps({"temperature": n, "friendly_name": "A room"})) for n in range(100))
        database.executemany("INSERT INTO state_attributes (attributes_id, shared_attrs) VALUES (?, ?)", attributes)
        database.executemany(
            "INSERT INTO states (metadata_id, state, last_updated_ts, attributes_id) VALUES (?, ?, ? - 60, ?)", ordered
        )
    database.close()
    return len(ordered)


async def longest_stall(stalls):
    while True:
        before = time.perf_counter()
        await asyncio.sleep(0.005)
        stalls.append(time.perf_counter() - before - 0.005)


async def main():
    async with offline_hass() as hass:
        recorder.async_initialize_recorder(hass)
        assert await async_setup_component(hass, "recorder", {})
        await hass.async_start()
        await recorder.get_instance(hass).async_recorder_ready.wait()
        await recorder.get_instance(hass).async_block_till_done()
        count = await hass.async_add_executor_job(fill, hass.config.path("home-assistant_v2.db"))
        home = Home(hass, MockConfigEntry())
        await home.async_start()
        rules = dict(enumerate(Rule((part,)) for room in range(ROOMS) for part in rules_of(room)))

        for _ in range(3):
            stalls = []
            watcher = asyncio.create_task(longest_stall(stalls))
            began, cpu = time.perf_counter(), time.process_time()
            found = await async_rehearse(hass, home, rules)
            took, used = time.perf_counter() - began, time.process_time() - cpu
            watcher.cancel()
            assert all(each.runs for each in found.values())
            runs = sum(len(each.runs) for each in found.values())
            print(f"{len(rules)} rules, {count:,} rows, {runs:,} runs: {took:.1f} s ({used:.1f} s of CPU)", end=", ")
            print(f"longest stall of the event loop {max(stalls) * 1000:.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
