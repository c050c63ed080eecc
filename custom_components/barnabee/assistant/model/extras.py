"""What a request's topic adds to a model's turn: the tools and the facts of its skills, and a way to the rulebook."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from ...language.parse.topic import Topic
from ...ports import Reply, Request

if TYPE_CHECKING:
    from ..skills.router import Router, SkillTool

RULE_DESCRIPTION = "Propose a standing rule, for a wish that depends on an event or repeats. An admin approves it."
RULE_SCHEMA = {
    "type": "object",
    "properties": {"rule": {"type": "string", "description": "When ..., if ..., do ... Use the devices' names."}},
    "required": ["rule"],
}
_MOST_TOPICS = 2


@runtime_checkable
class Drafter(Protocol):
    """A job that takes standing wishes."""

    async def async_draft(self, words: str, request: Request) -> Reply:
        """Make a proposal of a rule's words. Nothing runs until it is approved."""


@dataclass(frozen=True, slots=True)
class Extras:
    """With none of these, a turn is about devices."""

    tools: Sequence[SkillTool] = ()
    background: str = ""
    """What the first request should hold besides the devices, such as the day's events."""
    drafter: Drafter | None = None
    topics: Collection[str] = ()


async def async_extras(router: Router, jobs: Iterable[object], request: Request, likely: Sequence[Topic]) -> Extras:
    """Gather them for the likeliest topics."""
    topics = likely[:_MOST_TOPICS]
    drafter = next((job for job in jobs if isinstance(job, Drafter)), None)
    tools = {tool.name: tool for tool in reversed(router.tools(topics))}  # Some skills share a tool.
    return Extras(tuple(reversed(tools.values())), await router.async_background(request, topics), drafter, topics)
