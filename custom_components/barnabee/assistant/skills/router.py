"""Find the skill that a request is for. The skills and their grammars are loaded late."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from ...language.commands.no_orders import is_no_order
from ...ports import Reply, Request
from . import NAMES
from .forms import schema_of, tool_name, wish_from
from .heard import Heard
from .house import House
from .skill import Claim, Skill, confirm

_CLASSES: list[type[Skill[Any]]] = [import_module(f".{name}", __package__).SKILL for name in NAMES]
_IF_LIKELY = {Claim.IF_LIKELY, Claim.FIRST_IF_LIKELY}
_AGREED = 1.0
"""What it is worth to a reading that the topic model agrees with it."""


@dataclass(frozen=True, slots=True)
class Match:
    """A skill's reading of a request."""

    skill: Skill[Any]
    wish: Any
    claim: Claim
    cost: float
    skipped: tuple[str, ...]
    """The words that aren't accounted for. If there are any, a wish that changes something is only offered."""
    is_unasked: bool = False
    """The wish would change something, and the words only muse or tell: "should I add milk?". It too is offered."""

    @property
    def topic(self) -> str:
        """The skill's topic."""
        return self.skill.topic

    @property
    def is_first(self) -> bool:
        """Whether it comes before an order or a question about a device."""
        return self.claim >= Claim.FIRST_IF_LIKELY and not self.skipped

    @property
    def is_weak(self) -> bool:
        """Whether only the topic model speaks for it."""
        return self.claim is Claim.IF_LIKELY

    @property
    def is_certain(self) -> bool:
        """Whether it needs no second opinion."""
        return self.claim is Claim.CERTAIN and not self.skipped

    async def async_run(self, request: Request) -> Reply:
        """Carry it out, or offer to."""
        return await _async_run(self.skill, self.wish, request, sure=not (self.skipped or self.is_unasked))


@dataclass(frozen=True, slots=True)
class SkillTool:
    """A wish as a model's tool."""

    name: str
    description: str
    parameters: dict[str, Any]
    _wish: type
    _skills: list[Skill[Any]]
    """Those that take this wish. The first that claims it carries it out."""

    async def async_run(self, arguments: Mapping[str, Any], request: Request, *, sure: bool = True) -> Reply:
        """Carry the wish out, or if it isn't sure, offer to. Raises HomeAssistantError for words that can't be read."""
        reader = self._skills[0]

        def read(words: str, symbol: str) -> Any:
            return next((each.value for each in reader.read(Heard(words, reader.home.lexicon), symbol)), None)

        wish = wish_from(self._wish, arguments, read)
        skill = next((each for each in self._skills if each.claim(wish, request)), reader)
        # A model may take overheard words for a request, so they must point to the skill themselves.
        is_cued = skill.is_cued(Heard(request.text, skill.home.lexicon), request)
        return await _async_run(skill, wish, request, sure=sure and is_cued)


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
        tried = [each for each in self.skills if each.topic in likely or each.is_cued(heard, request)]
        for lenient in (False, True):
            matches = [
                match
                for skill in tried
                if not lenient or skill.topic in likely
                for match in _matches(skill, heard, request, lenient)
                if match.claim and (skill.topic in likely or match.claim not in _IF_LIKELY)
            ]
            if matches:
                return min(matches, key=partial(_rank, likely=likely))
        return None

    async def async_recognise(self, request: Request) -> Reply | None:
        """Let each skill look in the home's own data for the words of a request that nothing understood."""
        heard = Heard(request.text, self._home.lexicon)
        for skill in self.skills:
            if reply := await skill.async_recognise(heard, request):
                return reply
        return None

    def tools(self, topics: Collection[str]) -> list[SkillTool]:
        """Return the tools of some topics."""
        wishes = dict.fromkeys(wish for skill in self.skills if skill.topic in topics for wish in skill.tools)
        takers = {wish: [skill for skill in self.skills if wish in skill.tools] for wish in wishes}
        return [SkillTool(tool_name(wish), wish.__doc__ or "", schema_of(wish), wish, takers[wish]) for wish in wishes]

    async def async_background(self, request: Request, topics: Collection[str]) -> str:
        """Return what a model should know from the start. Notes judge for themselves whether they bear on it."""
        parts = [await skill.async_background(request) for skill in self.skills if skill.topic in {*topics, "notes"}]
        return "\n".join(filter(None, parts))


async def _async_run(skill: Skill[Any], wish: Any, request: Request, *, sure: bool) -> Reply:
    if not sure and (question := skill.offer(wish, request)):
        return confirm(question, partial(skill.async_run, wish))
    return await skill.async_run(wish, request)


def _rank(match: Match, likely: Collection[str]) -> tuple[float, int]:
    """Put the best match first. One that needed the topic model's help gets no more credit for it."""
    is_agreed = match.topic in likely and (match.claim is not Claim.IF_LIKELY or bool(match.skipped))
    return match.cost - _AGREED * is_agreed, -match.claim


def _matches(skill: Skill[Any], heard: Heard, request: Request, lenient: bool) -> Iterator[Match]:
    for _, wish, cost, skipped in skill.read(heard, lenient=lenient):
        if 2 * len(skipped) <= len(heard.words):
            claim = skill.claim(wish, request)
            is_unasked = bool(claim and is_no_order(heard.tokens) and skill.offer(wish, request))
            yield Match(skill, wish, claim, cost, tuple(heard.words[index] for index in skipped), is_unasked)
