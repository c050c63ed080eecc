"""How long 500 rules take to sync in the big home, and the longest that the event loop waits meanwhile.

.venv/bin/python -m tests.benchmarks.rulebook
"""

import asyncio
import gc
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from datetime import date
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

YARDSTICK = Path(__file__).parents[1] / "yardstick"
sys.path.insert(0, str(YARDSTICK))

from agents import find_custom_components_here  # noqa: E402
from inventory import load_inventory  # noqa: E402
from rule_cases import House  # noqa: E402
from rule_home import rule_home  # noqa: E402
from score_rules import install_product  # noqa: E402

RULES = 500
SHAPES = (
    "Turn on {light} at {time} on weekdays.",
    "Keep {light} on from sunset to {time}.",
    "Turn {light} off if it has been on for {minutes} minutes and nobody is home.",
    "{light} should never be on between {time} and 6 am.",
    "When the last person leaves, turn off {light} and notify me after {minutes} minutes.",
)


def rulebook(hass, home):
    things = [thing for thing in home.things.values() if thing.domain == "light" and thing.area_id]
    lights = [f"the {thing.name} in the {home.lexicon.areas[thing.area_id].name}" for thing in things]
    rules = (
        shape.format(light=light, time=f"{9 + number % 3}:{number % 59:02} pm", minutes=5 + number)
        for number, (shape, light) in enumerate(islice(zip(cycle(SHAPES), cycle(lights)), RULES))
    )
    Path(hass.config.path("rulebook.md")).write_text("".join(f"- {rule}\n" for rule in rules))


@asynccontextmanager
async def timed(what):
    """Print how long the body takes, the longest stall, and the longest garbage collection, which is a stall too."""
    stalls, collecting = [0.0], [0.0, 0.0]

    def on_collection(phase, _info):
        collecting[:] = (
            (time.perf_counter(), collecting[1])
            if phase == "start"
            else (0, max(collecting[1], time.perf_counter() - collecting[0]))
        )

    async def beat():
        while True:
            before = time.perf_counter()
            await asyncio.sleep(0.002)
            stalls.append(time.perf_counter() - before)

    gc.callbacks.append(on_collection)
    heart, start, cpu = asyncio.create_task(beat()), time.perf_counter(), time.process_time()
    yield
    took, cpu = time.perf_counter() - start, time.process_time() - cpu
    await asyncio.sleep(0.01)
    heart.cancel()
    gc.callbacks.remove(on_collection)
    print(
        f"{what}: {took:.2f} s ({cpu:.2f} s of CPU), longest stall {max(stalls) * 1000:.0f} ms, "
        f"longest garbage collection {collecting[1] * 1000:.0f} ms"
    )


async def main(folder):
    house = House(45.52, -122.68, "America/Los_Angeles", date(2027, 4, 5), ["Dana", "Marcus"])
    async with rule_home(load_inventory(Path(folder, "_fixtures.yaml")), house) as home:
        await install_product(home)
        hass = home.hass

        async def call(action, **data):
            return await hass.services.async_call("barnabee", action, data, True, home.owner, return_response=True)

        rulebook(hass, hass.config_entries.async_entries("barnabee")[0].runtime_data.home)
        async with timed("First sync"):
            found = await call("sync_rulebook")
        print(
            f"{len(hass.states.async_all())} entities, {len(found['proposals'])} proposals, "
            f"{len(found['questions'])} questions"
        )
        async with timed("Second sync"):
            await call("sync_rulebook")
        async with timed("One approval"):
            await call("approve", id=found["proposals"][0]["id"])


if __name__ == "__main__":
    find_custom_components_here()
    with TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, YARDSTICK / "make_big_home.py", scratch], check=True, capture_output=True)
        asyncio.run(main(scratch))
