"""A simulated home in which Barnabee has a model, for the benchmarks of the model's turn."""

import sys
from contextlib import asynccontextmanager
from pathlib import Path

import homeassistant  # noqa: F401  On 2026.12 it must be imported before any HTTP library.

TESTS = Path(__file__).parents[1]
TOWNHOUSE = TESTS / "cases/townhouse"
sys.path.append(str(TESTS / "yardstick"))  # Its modules import each other by bare name.


@asynccontextmanager
async def home_with_model(inventory, cases, url, **settings):
    """Yield the home, the agent and the entry, with the model added through the same forms as a user's."""
    from agents import find_custom_components_here, install_custom_agent
    from simhome import simulated_home

    find_custom_components_here()
    async with simulated_home(inventory, cases) as home:
        agent = await install_custom_agent(home, "barnabee")
        (entry,) = home.hass.config_entries.async_entries("barnabee")
        flows = home.hass.config_entries.subentries
        step = await flows.async_init((entry.entry_id, "openai"), context={"source": "user"})
        for answer in ({"url": url}, {"model": "local", **settings}):
            step = await flows.async_configure(step["flow_id"], answer)
            if step.get("errors"):
                sys.exit(f"The model could not be added: {step['description_placeholders']['cause']}")
        await home.settle(120)
        yield home, agent, entry
