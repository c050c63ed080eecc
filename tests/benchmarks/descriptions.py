"""Describe each rule set's reference automations, write the description as a rule, and play the case's scenarios.

Run it as `python -m tests.benchmarks.descriptions [SET...] [--failures]`.
"""

import argparse
import asyncio
import json
import logging
import sys
from collections import Counter
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path

from homeassistant.util import dt as dt_util

TESTS = Path(__file__).parents[1]
sys.path.append(str(TESTS / "yardstick"))

from agents import find_custom_components_here  # noqa: E402
from rule_cases import load_rules  # noqa: E402
from rule_home import rule_home  # noqa: E402
from score_rules import Outcome, ask_product, install_product, judge  # noqa: E402

from custom_components.barnabee.rulebook.existing import async_read_existing  # noqa: E402


async def description(home, rule):
    await home.start_afresh(datetime.combine(home.house.monday, time(12), dt_util.get_default_time_zone()))
    await home._load(json.dumps(rule.reference))
    (entry,) = home.hass.config_entries.async_entries("barnabee")
    return " ".join(each.reading for each in await async_read_existing(home.hass, entry.runtime_data.home))


async def score(name):
    """Return each case that has a reference, with its description, what came of that, and why."""
    inventory, house, rules = load_rules(TESTS / "cases" / name)
    async with rule_home(inventory, house) as home:
        await install_product(home)
        results = []
        for rule in rules:
            if rule.reference:
                text = await description(home, rule)
                results.append(
                    (rule.id, text, *await judge(home, rule, await ask_product(home, replace(rule, text=text))))
                )
        return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=sorted(each.name for each in (TESTS / "cases").glob("rules*")))
    parser.add_argument("--failures", action="store_true")
    args = parser.parse_args()
    logging.basicConfig(level=logging.CRITICAL)
    find_custom_components_here()
    outcomes = Counter()
    for name in args.sets:
        results = asyncio.run(score(name))
        for case, text, outcome, reason in results:
            if args.failures and outcome is not Outcome.CORRECT:
                print(f"{outcome} {case}\n    > {text}\n    ! {reason}")
        own = Counter(outcome for _, _, outcome, _ in results)
        print(f"{name}: {own[Outcome.CORRECT]} of {own.total()}", flush=True)
        outcomes += own
    counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    print(f"{outcomes[Outcome.CORRECT] / outcomes.total():.1%} of {outcomes.total()} pass: {counts}")


if __name__ == "__main__":
    main()
