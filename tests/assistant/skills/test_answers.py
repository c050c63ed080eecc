"""The skills that need no device: the time, dates and sums."""

from pathlib import Path

import yaml


async def test_the_answers(house):
    await house.hass.config.async_update(latitude=51.5, longitude=-0.12, elevation=0, country="GB")
    wrong = {}
    for *turns, expected in yaml.safe_load(Path(__file__).with_name("answers.yaml").read_text()):
        house.say.conversation_id = None
        replies = [await house(turn) for turn in turns]
        if replies[-1] != expected:
            wrong[turns[0]] = replies[-1]
    assert not wrong, yaml.dump(wrong)
