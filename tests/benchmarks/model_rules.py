"""Have a real model read ten rules that the local reader declines, and judge the automations by how they behave.

Start an OpenAI-compatible server, then run this from the project's root:

    .venv/bin/python -m tests.benchmarks.model_rules http://127.0.0.1:8080/v1 MODEL

A key, if the server wants one, is read from OPENAI_API_KEY.
"""

import argparse
import asyncio
import os
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from homeassistant.config_entries import ConfigSubentry

TESTS = Path(__file__).parents[1]
sys.path.insert(0, str(TESTS / "yardstick"))

import score_rules  # noqa: E402
from inventory import read_yaml  # noqa: E402
from rule_cases import load_rules  # noqa: E402
from rule_home import rule_home  # noqa: E402

SLOWEST_CALL = 300


async def add_model(home, url, model):
    (entry,) = home.hass.config_entries.async_entries("barnabee")
    data = {"url": url, "model": model, "roles": ["strong"], "native_tools": False, "timeout": SLOWEST_CALL}
    data |= {"api_key": key} if (key := os.environ.get("OPENAI_API_KEY")) else {}
    subentry = ConfigSubentry(data=MappingProxyType(data), subentry_type="openai", title=model, unique_id=None)
    home.hass.config_entries.async_add_subentry(entry, subentry)
    await home.settle(60)


async def main(url, model):
    inventory, house, cases = load_rules(TESTS / "cases" / "rules")
    texts = read_yaml(Path(__file__).with_suffix(".yaml"))
    rules = [replace(case, text=texts[case.id]) for case in cases if case.id in texts]
    score_rules._CALL_LIMIT_SECONDS = 6 * SLOWEST_CALL
    outcomes = Counter()
    async with rule_home(inventory, house) as home:
        await score_rules.install_product(home)
        if local := [rule.text for rule in rules if (await score_rules.ask_product(home, rule)).automations]:
            sys.exit(f"The local reader now reads these, so reword them: {local}")
        Path(home.hass.config.path("rulebook.md")).write_text("")
        await add_model(home, url, model)
        for rule in rules:
            began = time.monotonic()
            answer = await score_rules.ask_product(home, rule)
            took = time.monotonic() - began
            outcome, reason = await score_rules.judge(home, rule, answer)
            outcomes[outcome] += 1
            print(f"{outcome} ({took:.0f} s) {rule.text}\n    {answer.summary} {reason or ''}", flush=True)
    print(", ".join(f"{outcomes[each]} {each}" for each in score_rules.Outcome))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("url")
    parser.add_argument("model")
    score_rules.find_custom_components_here()
    asyncio.run(main(**vars(parser.parse_args())))
