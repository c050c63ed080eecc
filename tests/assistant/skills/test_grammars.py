"""Every production of every skill reads its examples, and every tool has a form."""

from functools import cache

import pytest

from custom_components.barnabee.assistant.skills.heard import TALK, Heard
from tests.language.parse.examples import failing_examples


@pytest.fixture
async def router(say):
    return await say.entry.runtime_data.assistant.skills.async_get()


async def test_the_examples(router, say):
    lexicon = say.entry.runtime_data.home.lexicon
    failures = []
    for skill in router.skills:
        heard = cache(lambda text: Heard(text, lexicon))
        failures += failing_examples(skill.grammar, lambda text, s=skill, h=heard: s.lattice(h(text)), context_of=heard)
    assert failures == []


async def test_every_tool_has_a_form(router):
    tools = router.tools({skill.topic for skill in router.skills})
    assert len({tool.name for tool in tools}) == len({wish for skill in router.skills for wish in skill.tools})
    assert all(tool.description and tool.parameters["type"] == "object" for tool in tools)


async def test_no_rule_has_the_name_of_a_shared_class(router):
    """A symbol has all of its definitions, so the rule would yield bare words too."""
    assert {each.symbol for skill in router.skills for each in skill.grammar.own}.isdisjoint(TALK.phrases)
