"""Find the skill that a request is for. The skills and their grammars are loaded late."""

from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from ...ports import Reply, Request
from . import NAMES
from .forms import schema_of, tool_name, wish_from
from .heard import Heard
from .house import House
from .skill import Claim, Skill, confirm

_CLASSES: list[type[Skill[Any]]] = [import_module(f".{name}", __package__).SKILL for name in NAMES]


@dataclass(frozen=True, slots=True)
class Match:
    """A skill's reading of a request."""

    skill: Skill[Any]
    wish: Any
    claim: Claim
    cost: float
    skipped: tuple[str, ...]
    """The words that aren't accounted for. If there are any, a wish that changes something is only offered."""

    @property
    def topic(self) -> str:
        """The skill's topic."""
        return self.skill.topic

    @property
    def is_first(self) -> bool:
        """Whether it comes before an order or a question about a device."""
        return self.claim is Claim.FIRST and not self.skipped

    async def async_run(self, request: Request) -> Reply:
        """Carry it out, or offer to."""
        if self.skipped and (question := self.skill.offer(self.wish, request)):
            return confirm(question, partial(self.skill.async_run, self.wish))
        return await self.skill.async_run(self.wish, request)


@dataclass(frozen=True, slots=True)
class SkillTool:
    """A wish as a model's tool. `async_run` raises HomeAssistantError for an argument that can't be read."""

    name: str
    description: str
    parameters: dict[str, Any]
    async_run: Callable[[Mapping[str, Any], Request], Awaitable[Reply]]


class Router:
    """All the skills of one home."""

    def __init__(self, house: House) -> None:
        self._home = house.home
        self.skills = [each(house) for each in _CLASSES]

    def read(self, request: Request, likely: Collection[str]) -> Match | None:
        """Return the best reading of an English request, without side effects. `likely` has the likely topics.

        Words are skipped only if no skill can account for them all, and only by a skill whose topic is likely.
        """
        heard = Heard(request.text, self._home.lexicon)
        tried = [each for each in self.skills if each.topic in likely or heard.has(each.grammar, "cue")]
        for lenient in (False, True):
            matches = [
                match
                for skill in tried
                if not lenient or skill.topic in likely
                for match in _matches(skill, heard, request, lenient)
                if match.claim > Claim.IF_LIKELY or (match.claim and skill.topic in likely)
            ]
            if matches:
                return min(matches, key=lambda match: (match.cost, -match.claim))
        return None

    def tools(self, topics: Collection[str]) -> list[SkillTool]:
        """Return the tools of some topics."""
        return [
            SkillTool(tool_name(wish), wish.__doc__ or "", schema_of(wish), partial(self._async_call, skill, wish))
            for skill in self.skills
            if skill.topic in topics
            for wish in skill.tools
        ]

    async def _async_call(self, skill: Skill[Any], wish: type, arguments: Mapping[str, Any], request: Request) -> Reply:
        def read(words: str, symbol: str) -> Any:
            return next((each.value for each in skill.read(Heard(words, self._home.lexicon), symbol)), None)

        return await skill.async_run(wish_from(wish, arguments, read), request)


def _matches(skill: Skill[Any], heard: Heard, request: Request, lenient: bool) -> Iterator[Match]:
    for _, wish, cost, skipped in skill.read(heard, lenient=lenient):
        yield Match(skill, wish, skill.claim(wish, request), cost, tuple(heard.words[index] for index in skipped))
