"""Which automations of the first release need an update."""

from pathlib import Path

import pytest
import yaml
from homeassistant.core import State

from custom_components.barnabee.language.rules.read import read_rule
from custom_components.barnabee.rulebook.automation.build import build
from custom_components.barnabee.rulebook.automation.outdated import outdated
from tests.language.rules.homes import load_home

WRITTEN = yaml.safe_load((Path(__file__).parent / "first_release.yaml").read_text())
REASONS = {
    "Run the sprinklers for twenty minutes at 5 am.": "whether or not a run was under way",
    "The sprinklers should be on from 5 am to 5:20 am.": "whether or not a run was under way",
    "Sprinklers on at 5 am and off at 5:20 am.": "whether or not a run was under way",
    "Tell me if the front door is left open for 1 minute.": "doesn't name the device",
    "When the doorbell rings, turn off the porch light after 1 minute.": "drops the rest",
    "Turn off the space heater at 2 am.": "clocks change",
}


@pytest.mark.parametrize("text", WRITTEN)
async def test_only_the_harmful_ones_are_outdated_and_their_updates_are_not(hass, text):
    why = outdated(WRITTEN[text])
    assert REASONS[text] in why if text in REASONS else why is None

    lexicon, household = load_home(Path(__file__).parents[2] / "cases" / "rules")
    states = {entity: State(entity, "off") for entity in lexicon.things}
    assert outdated(build(read_rule(text, lexicon, household), states)) is None
