"""What a request's topic adds to a model's turn: the tools and the facts of its skills, and a way to the rulebook."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from ...language.names.lexicon import Lexicon
from ...language.parse.topic import Topic, Topics
from ...ports import Reply, Request
from .choosing import Need, choose_tools
from .mood import read_mood

if TYPE_CHECKING:
    from ..skills.router import Router, SkillTool

RULE_DESCRIPTION = "Propose a standing rule, for a wish that depends on an event or repeats. An admin approves it."
RULE_SCHEMA = {
    "type": "object",
    "properties": {"rule": {"type": "string", "description": "When ..., if ..., do ... Use the devices' names."}},
    "required": ["rule"],
}


@runtime_checkable
class Drafter(Protocol):
    """A job that takes standing wishes."""

    async def async_draft(self, words: str, request: Request) -> Reply:
        """Make a proposal of a rule's words. Nothing runs until it is approved."""


@dataclass(frozen=True, slots=True)
class Extras:
    """What a turn may draw on besides the devices."""

    needs: Mapping[str, Need]
    """The names of the tools that the request may need, the most needed first."""
    tools: Mapping[str, SkillTool]
    """The skills' tools, by name."""
    background: str
    """What the first request should hold besides the devices, such as the day's events."""
    drafter: Drafter | None


async def async_extras(
    router: Router, jobs: Iterable[object], request: Request, scores: Topics | None, lexicon: Lexicon
) -> Extras:
    """Gather them for the topics that the request may have."""
    wanted = choose_tools(request.text, scores, read_mood(request.text), lexicon)
    drafter = next((job for job in jobs if isinstance(job, Drafter)), None)
    tools = {tool.name: tool for tool in router.tools(Topic) if tool.name in wanted.tools}
    return Extras(wanted.tools, tools, await router.async_background(request, wanted.topics), drafter)
