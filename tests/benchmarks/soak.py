"""All four jobs at once in the 2,291-entity home, in a real Home Assistant with a real Mosquitto.

.venv/bin/python -m tests.benchmarks.soak [--seconds 600] [--model] [--oldest]

It reports the process's memory over time, and each callback and garbage collection that held up the event loop.
A callback is Barnabee's if Barnabee's code was seen on its stack, whatever else ran in it. Wall time also counts
waiting for the processor and for other threads, so it means little on a busy machine.
"""

import argparse
import json
import os
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from tests.benchmarks import soak_work as work
from tests.benchmarks.large_house import MEGABYTE, cpu_seconds, megabytes, read_yaml, write_home
from tests.e2e.harness import NEWEST, OLDEST, House
from tests.e2e.harness.process import running, wait_for
from tests.e2e.harness.servers import mosquitto_server
from tests.model_server import threaded_model_server

LIMIT = 0.05
SAMPLES = 10
PROBE = {
    "custom_components/loop_probe/__init__.py": Path(__file__).with_name("loop_probe.py").read_text(),
    "custom_components/loop_probe/manifest.json": json.dumps({"domain": "loop_probe", "name": "Probe", "version": "1"}),
}


def start(stack, folder, args):
    """Return the house, and each job with the seconds that it rests between two pieces of work."""
    path = write_home(folder / "home")
    home = read_yaml(path)
    broker = stack.enter_context(running(mosquitto_server(folder)))
    house = House(folder / "config", environment=OLDEST if args.oldest else NEWEST)
    house.build(home=path, configuration="loop_probe:", files=PROBE | {"rulebook.md": work.rulebook(home)})
    stack.callback(house.stop)
    house.start()
    house.add_mqtt(broker)
    house.add_barnabee(situations_announce=True, extrovert_rate_limit=1000)
    if args.model:
        server = stack.enter_context(threaded_model_server())
        house.add_model(server)
        server.default = "It is hard to say."
    return house, {
        "requests": (work.talking(house, folder / "home"), 0.5),
        "rulebook edits": (work.ruling(house, home), 15),
        "state changes": (work.sensing(house, home), 0.05),
        "tens of MQTT messages": (work.publishing(broker, home), 0.2),
        "announcements": (work.announcing(house, home), 5),
    }


def settle(house):
    """Get Home Assistant's own work on a new home out of the way, without giving Barnabee a rehearsal."""
    speaker = next(each["entity_id"] for each in house.get("/api/states") if each["entity_id"].startswith("media_"))
    # The first speech, whoever asks for it, has the event loop import a library for MP3 tags.
    house.call("tts.speak", entity_id="tts.house_voice", media_player_entity_id=speaker, message="Good morning.")
    wait_for(lambda: not house.ws("recorder/info")["backlog"], 120, "the recorder to catch up")
    house.ask("loop_probe.take", collect=True)


def keep_at(job, rest, stop):
    done = 0
    while not stop.wait(rest if done else 0):
        next(job)
        done += 1
    return done


def soak(house, jobs, seconds):
    stop, callbacks, collections, delays = Event(), [], [], []
    cpu = cpu_seconds(house)
    print("second  MB resident  MB from malloc  Python blocks")
    with ThreadPoolExecutor(len(jobs)) as pool:
        working = {name: pool.submit(keep_at, job, rest, stop) for name, (job, rest) in jobs.items()}
        try:
            report_memory(house, 0, house.ask("loop_probe.take"))
            for sample in range(1, SAMPLES + 1):
                time.sleep(seconds / SAMPLES)
                taken = house.ask("loop_probe.take")
                callbacks += taken["callbacks"]
                collections += taken["collections"]
                delays += taken["delays"]
                report_memory(house, sample * seconds / SAMPLES, taken)
            report_memory(house, seconds, house.ask("loop_probe.take", collect=True), "after a collection")
        finally:
            stop.set()
    report_callbacks("Barnabee's callbacks", [each for each in callbacks if each["ours"]])
    report_callbacks("Other callbacks", [each for each in callbacks if not each["ours"]])
    beside = Counter(each["beside"] for each in callbacks if each["beside"] and each["wall"] > LIMIT)
    print(f"\nOf all those over the limit in wall time, {beside.total()} ran beside a thread of Barnabee's")
    for where, times in beside.most_common(5):
        print(f"  {times:5}  {where}")
    report_collections(collections)
    late = [each["wall"] - each["gc"] for each in delays]
    over, worst = sum(each > LIMIT for each in late), max(late, default=0) * 1000
    print(f"\nA timer's delays, less garbage collection: {over} over the limit (worst {worst:.0f} ms)")
    print(
        f"\n{cpu_seconds(house) - cpu:.0f} s of CPU for",
        *(f"{each.result()} {name}," for name, each in working.items()),
    )


def report_memory(house, second, taken, note=""):
    memory = f"{megabytes(house):12.1f} {taken['allocated'] / MEGABYTE:15.1f} {taken['blocks']:14,}"
    print(f"{second:6.0f} {memory}  {note}", flush=True)


def report_callbacks(title, callbacks):
    measures = {"wall time": "wall", "CPU time": "cpu", "CPU time less garbage collection": "own"}
    by_place = defaultdict(list)
    for each in callbacks:
        by_place[each["where"]].append(each | {"own": each["cpu"] - each["gc"]})
    print(f"\n{title} over {LIMIT * 1000:.0f} ms:")
    for name, key in measures.items():
        times = [each[key] for group in by_place.values() for each in group]
        print(f"  {sum(each > LIMIT for each in times)} by {name} (worst {max(times, default=0) * 1000:.0f} ms)")
    worst = [(max(group, key=lambda each: each["own"]), len(group)) for group in by_place.values()]
    print("  times  wall   CPU    GC  where")
    for each, times in sorted(worst, key=lambda pair: -pair[0]["own"])[:8]:
        print(f"  {times:5}", *(f"{each[key] * 1000:5.0f}" for key in ("wall", "cpu", "gc")), "", each["where"])


def report_collections(collections):
    long = [each for each in collections if each["cpu"] > LIMIT]
    print(f"\nGarbage collections over {LIMIT * 1000:.0f} ms of CPU, in any thread: {len(long)}")
    for each in sorted(long, key=lambda each: -each["cpu"])[:12]:
        whose = "Barnabee" if each["ours"] else "other code"
        print(f"  {each['cpu'] * 1000:5.0f} ms, generation {each['generation']}, set off in {whose}: {each['where']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--model", action="store_true", help="add a scripted model, for what needs one")
    parser.add_argument("--oldest", action="store_true", help="use the oldest supported Home Assistant")
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder, ExitStack() as stack:
        house, jobs = start(stack, Path(folder), args)
        settle(house)
        soak(house, jobs, args.seconds)
        print("situations raised:", house.state("sensor.barnabee_situations_raised"))
        complaints = Counter(record.split(maxsplit=2)[2].strip() for record in house.complaints())
        print(f"{complaints.total()} warnings or errors from Barnabee")
        for record, times in complaints.most_common(5):
            print(f"{times} times: {record}")


if __name__ == "__main__":
    main()
