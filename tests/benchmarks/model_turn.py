"""Measure the first request to a model, the time to build its context, and how soon the sure part of a request is done.

    .venv/bin/python tests/yardstick/make_big_home.py dist/big --scale 10
    .venv/bin/python -m tests.benchmarks.model_turn dist/big

The first run downloads the GPT-2 tokenizer.
"""

import argparse
import asyncio
import json
from pathlib import Path
from statistics import median
from time import perf_counter, thread_time

from homeassistant.components import conversation
from homeassistant.core import Context, callback
from homeassistant.helpers.event import async_track_state_change_event
from tokenizers import Tokenizer

from tests.benchmarks.model_home import home_with_model
from tests.model_server import ModelServer, say

# These draw the most context, on top of the home's own cases.
WIDE = [
    "I'm off to bed, sort the house out in ten minutes from now",
    "see to all the lights, the blinds, the doors, the music, the heating and the batteries",
    "which lights, plugs and sensors are still on anywhere",
    "shut the place up",
    "see to the lights, the music, my alarm, the shopping list and the calendar at six tomorrow",
    "liven up all the rooms with jazz and brighter lights for an hour",
]
RUNS = 10


async def converse(hass, text, device_id=None):
    return await conversation.async_converse(hass, text, None, Context(), "en", "conversation.barnabee", device_id)


async def measure(folder, tool_calls):
    from cases import load_dataset

    from custom_components.barnabee.assistant.context import HomeContext

    ((inventory, cases),) = load_dataset(folder)
    tokenizer = Tokenizer.from_pretrained("openai-community/gpt2").compile()
    server = ModelServer()
    server.key, server.default = None, "Knock knock."
    await server.start()
    async with home_with_model(inventory, cases, f"{server.url}/v1", tool_calls=tool_calls) as (home, _, entry):
        hass, index = home.hass, entry.runtime_data.home
        spoken = [(case.turns[0], home.speaker(case)[0]) for case in cases] + [(text, None) for text in WIDE]
        context, times = HomeContext(index), []
        for text, device_id in spoken:
            started = thread_time()
            context.describe(text, index.area_of(device_id))
            times.append((thread_time() - started) * 1000)
        print(f"{len(inventory.entities)} entities, {len(spoken)} sentences")
        print(f"context, processor time: median {median(times):.1f} ms, worst {max(times):.1f} ms")

        server.requests.clear()
        for text, device_id in spoken:
            await converse(hass, f"{text} in a wibbly manner", device_id)  # So that the grammar declines it.
        sent = ({key: body[key] for key in ("messages", "tools") if key in body} for body in server.requests)
        sizes = [
            len(tokenizer.encode(json.dumps(each, separators=(",", ":"), ensure_ascii=False)).ids) for each in sent
        ]
        print(f"first request, as JSON with its tools: median {median(sizes):.0f} tokens, most {max(sizes)}", end="")
        print(f" ({len(sizes)} requests)")

        server.default = say("Knock knock.", delay=1)
        names = [thing.name for thing in index.lexicon.things.values()]
        lights = (index.lexicon.things[each] for each in sorted(index.lexicon.by_domain["light"]))
        lamp = next(each for each in lights if "lamp" in each.name and names.count(each.name) == 1)
        delays = [await time_to_off(hass, lamp) for _ in range(RUNS)]
        off, whole = zip(*delays, strict=True)
        print(f"lamp off: median {median(off):.1f} ms, worst {max(off):.1f} ms; whole turn {median(whole):.0f} ms")
    await server.stop()


async def time_to_off(hass, lamp):
    await hass.services.async_call("light", "turn_on", {"entity_id": lamp.id}, blocking=True)
    changes = []
    stop = async_track_state_change_event(hass, lamp.id, callback(lambda event: changes.append(perf_counter())))
    started = perf_counter()
    await converse(hass, f"turn off the {lamp.name} and tell me a joke")
    stop()
    (changed,) = changes
    return (changed - started) * 1000, (perf_counter() - started) * 1000


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, help="a dataset with one home")
    parser.add_argument("--tool-calls", choices=["native", "schema"], default="native")
    arguments = parser.parse_args()
    asyncio.run(measure(arguments.home, arguments.tool_calls))
