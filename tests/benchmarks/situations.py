"""The speed of a replay, of a search of 100,000 situations, and of a real Home Assistant under a flood of messages.

.venv/bin/python -m tests.benchmarks.situations [replay] [search] [flood]
"""

import json
import random
import shutil
import statistics
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import homeassistant  # noqa: F401  It must be imported before its dependencies.
from paho.mqtt.client import CallbackAPIVersion, Client

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.situations.floor_plan import FloorPlan
from custom_components.barnabee.situations.inputs.messages import Decoder
from custom_components.barnabee.situations.memory.database import Database
from custom_components.barnabee.situations.memory.query import Query
from custom_components.barnabee.situations.pipeline.pipeline import Tuning
from custom_components.barnabee.situations.pipeline.readings import DAY, Sensor
from custom_components.barnabee.situations.pipeline.situation import Finding, Kind, Situation
from custom_components.barnabee.situations.pipeline.wording import summarise
from custom_components.barnabee.situations.replay import replay
from custom_components.barnabee.situations.talk.asking import read_asking
from tests.e2e.harness import House
from tests.e2e.harness.process import HOST, Server, free_port

RATE, SECONDS = 2000, 60
START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
TYPES = ("temperature", "humidity", "motion", "door", "power")
PROBE = """
import asyncio, gc, time
from homeassistant.core import SupportsResponse

async def async_setup(hass, config):
    lags, collecting = [], [0.0]

    def on_collection(phase, info):
        collecting[0] += time.thread_time() * (1 if phase == "stop" else -1)

    gc.callbacks.append(on_collection)

    async def watch():
        while True:
            before, busy, collected = time.monotonic(), time.thread_time(), collecting[0]
            await asyncio.sleep(0.005)
            lags.append((time.monotonic() - before - 0.005, time.thread_time() - busy, collecting[0] - collected))

    async def take(call):
        taken = list(lags)
        gc.collect()  # Or the one that start-up has made due would fall into the flood.
        await asyncio.sleep(0.1)
        lags.clear()
        return {"lags": taken}

    hass.async_create_background_task(watch(), "lag")
    hass.services.async_register("probe", "take", take, supports_response=SupportsResponse.ONLY)
    return True
"""


def message(rng, number):
    sensor_type = TYPES[number % len(TYPES)]
    value = rng.random() < 0.5 if sensor_type in ("motion", "door") else round(rng.gauss(21, 0.3), 2)
    return {"sensor_id": f"s{number}", "sensor_type": sensor_type, "zone_id": f"z{number % 40}", "value": value}


def measure_replay(folder):
    rng, lines = random.Random(1), 400_000
    with (folder / "log.jsonl").open("w") as file:
        for index in range(lines):
            ts = datetime.fromtimestamp(START + index * 5, UTC).isoformat()
            print(json.dumps(message(rng, index % 100) | {"ts": ts}), file=file)
    wall, cpu = time.perf_counter(), time.process_time()
    result = replay(str(folder), "log.jsonl", UTC, Tuning(), Decoder(FloorPlan(), "°C"))
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    assert (result.received, result.invalid) == (lines, 0)
    print(f"replay: {lines / wall:,.0f} messages a second ({lines / cpu:,.0f} a second of CPU)")


def measure_search(folder):
    rng, database, plan = random.Random(1), Database(folder / "situations.db"), FloorPlan()

    def situation(index):
        at, zone = START + index * 300, f"z{rng.randrange(40)}"
        sensor = Sensor(f"s{index % 500}", f"s{index % 500}", rng.choice(TYPES), f"unit {index % 500}", "d", zone)
        findings = (Finding(sensor, rng.choice(list(Kind)), 0.5, at, at, trace=((at, 1.0, 0.0, 0.0),) * 20),)
        return Situation(str(index), findings, 0.5, at, summarise(findings, plan, UTC), closed=at), True

    database.put(map(situation, range(100_000)))
    database.close()
    times = []
    for words in ("", "flood", "unit 77", "hot door unit", "water damp freezing giraffe", "giraffe", "smoke gas"):
        for zones in (None, frozenset({"z1", "z2", "z3"}), frozenset({"nowhere"})):
            for since, until in ((None, None), (START, START + DAY)):
                before = time.perf_counter()
                database.search(Query(read_asking(words, Lexicon(), plan).terms, words, zones, since, until))
                times.append((time.perf_counter() - before) * 1000)
    print(f"search: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms, of {len(times)} searches")


def megabytes(pid):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) / 1024


def flood(house, client):
    """Publish from 500 sensors, with one message in twenty from a new one and one in fifty broken."""
    rng, begun, sent, smoke_at, memory = random.Random(1), time.monotonic(), 0, None, []
    while (elapsed := time.monotonic() - begun) < SECONDS:
        for number in range(sent, int(elapsed * RATE)):
            body = message(rng, 500 + number // 20 if number % 20 == 0 else rng.randrange(500))
            topic = "office/hq/1/{zone_id}/{sensor_type}/{sensor_id}".format(**body)
            client.publish(topic, json.dumps(body) if number % 50 != 1 else '{"value": nan')
        sent = max(sent, int(elapsed * RATE))
        if smoke_at is None and elapsed > SECONDS / 2:
            smoke_at = time.time()
            client.publish("office/hq/1/lab/smoke/alarm", "on")
        if elapsed > len(memory) * 10:
            memory.append(round(megabytes(house.process.pid)))
        time.sleep(0.005)
    return sent, smoke_at, [*memory, round(megabytes(house.process.pid))]


def measure_flood(folder):
    port = free_port()
    (folder / "mosquitto.conf").write_text(f"listener {port} {HOST}\nallow_anonymous true\n")
    broker = Server([shutil.which("mosquitto") or "/usr/sbin/mosquitto", "-c", "mosquitto.conf"], port, folder)
    house = House(folder / "house")
    manifest = json.dumps({"domain": "probe", "name": "Probe", "version": "1"})
    files = {"custom_components/probe/__init__.py": PROBE, "custom_components/probe/manifest.json": manifest}
    house.build(configuration="probe:", files=files)
    client = Client(CallbackAPIVersion.VERSION2)
    try:
        broker.start()
        house.start()
        house.add_mqtt(broker)
        house.add_barnabee()
        client.connect(HOST, port)
        client.loop_start()
        time.sleep(10)
        house.ask("probe.take")
        with house.subscribe("subscribe_events", event_type="barnabee_situation") as next_event:
            sent, smoke_at, memory = flood(house, client)
            samples = house.ask("probe.take")["lags"]
            lags = sorted(lag * 1000 for lag, _, _ in samples)
            while (event := next_event())["data"]["kind"] != "smoke":
                pass
        time.sleep(2)
        counts = house.get(f"/api/diagnostics/config_entry/{house.entry['entry_id']}")["data"]["situations"]
        print(f"flood: sent {sent:,}, received {counts['received']:,}, tracking {counts['sensors']:,} sensors")
        print(
            f"  smoke fired after {(datetime.fromisoformat(event['time_fired']).timestamp() - smoke_at) * 1000:.0f} ms"
        )
        print(f"  loop lag: 99th percentile {lags[int(len(lags) * 0.99)]:.1f} ms, worst {lags[-1]:.1f} ms")
        # Unlike the lag, CPU time is not inflated by a busy machine.
        print(f"  the loop's CPU time: {sum(busy for _, busy, _ in samples) / SECONDS:.0%} of a core")
        print(f"    longest turn, less garbage collection: {max(busy - gc for _, busy, gc in samples) * 1000:.1f} ms")
        print(f"    longest garbage collection: {max(gc for _, _, gc in samples) * 1000:.1f} ms")
        print(f"  memory in MB, every 10 s: {memory}; complaints: {house.complaints()}")
    finally:
        client.loop_stop()
        house.stop()
        broker.stop()


if __name__ == "__main__":
    measures = {"replay": measure_replay, "search": measure_search, "flood": measure_flood}
    for name in sys.argv[1:] or measures:
        with TemporaryDirectory() as directory:
            measures[name](Path(directory))
