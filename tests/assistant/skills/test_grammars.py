"""Every production of every skill reads its examples, and every tool has a form."""

import pytest

from custom_components.barnabee.assistant.skills.heard import Heard
from tests.language.parse.examples import failing_examples


@pytest.fixture
async def router(say):
    return await say.entry.runtime_data.assistant.skills.async_get()


async def test_the_examples(router, say):
    lexicon = say.entry.runtime_data.home.lexicon
    failures = []
    for skill in router.skills:
        failures += failing_examples(
            skill.grammar,
            lambda text, skill=skill: skill.lattice(Heard(text, lexicon)),
            context_of=lambda text: Heard(text, lexicon),
        )
    assert failures == []


async def test_every_tool_has_a_form(router):
    tools = router.tools({skill.topic for skill in router.skills})
    assert len({tool.name for tool in tools}) == sum(len(skill.tools) for skill in router.skills)
    assert all(tool.description and tool.parameters["type"] == "object" for tool in tools)
