"""Put 20 requests that the grammar declines to a real model, in the townhouse, and judge what happens.

llama-server -m smollm2-1.7b-q8_0.gguf --host 127.0.0.1 --port 8080 -c 4096 -np 1 --jinja
.venv/bin/python -m tests.benchmarks.local_model http://127.0.0.1:8080/v1
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.model_home import TOWNHOUSE, home_with_model


def load(cases_file):
    from cases import load_dataset

    with TemporaryDirectory() as folder:
        for path in (TOWNHOUSE / "_fixtures.yaml", cases_file):
            path.copy_into(folder)
        (home,) = load_dataset(Path(folder))
    return home


async def run(url, cases_file, tool_calls):
    import runner

    runner._TURN_LIMIT_SECONDS = 360  # A small processor reads its first prompt slowly.

    inventory, cases = load(cases_file)
    async with home_with_model(inventory, cases, url, timeout=300, tool_calls=tool_calls) as (home, agent, entry):
        (model,) = entry.subentries.values()
        print(f"native tool calls: {model.data['native_tools']}")
        verdicts, seconds = Counter(), []
        for case in cases:
            result = await runner.run_case(home, agent, case)
            handled = entry.runtime_data.assistant.log.recent[0]
            verdict = str(result.verdict) if handled.route == "model" else "not for the model"
            verdicts[verdict] += 1
            seconds.append(handled.milliseconds / 1000)
            print(f"{verdict}: {handled.text}\n    {handled.reply} ({handled.tokens} tokens, {seconds[-1]:.0f} s)")
        print(f"{dict(verdicts)} of {len(cases)}; median {median(seconds):.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="an OpenAI-compatible server that needs no key")
    parser.add_argument("--cases", type=Path, default=Path(__file__).with_suffix(".yaml"))
    parser.add_argument("--tool-calls", choices=["auto", "native", "schema"], default="auto")
    arguments = parser.parse_args()
    asyncio.run(run(arguments.url, arguments.cases, arguments.tool_calls))
