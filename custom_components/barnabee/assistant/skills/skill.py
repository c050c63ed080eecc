"""What a skill is. It reads words into a typed wish with no side effects, and later carries the wish out."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from enum import IntEnum
from typing import Any, ClassVar

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import State

from ...actions.gate import async_permitted
from ...language.commands.remarks import is_no, is_yes
from ...language.parse.chart import Chart, TooComplexError
from ...language.parse.grammar import Grammar
from ...language.parse.lattice import Lattice, Reading
from ...ports import Reply, Request
from .heard import TALK, Heard
from .house import House

_MOST_WORDS = 60
_BEAM, _BUDGET = 5, 60_000
_SKIP_COST = 3.0
_NEVER_SKIPPED, _QUESTIONS = {*TALK.phrases["negation"], *TALK.phrases["errand"]}, TALK.phrases["question_word"]

NOT_SAVED = "But I couldn't save that, so it will be undone if Home Assistant restarts."
NOT_ALLOWED = Reply("You aren't allowed to do that.", failed=True)


class Claim(IntEnum):
    """How strongly a skill wants a request whose every word it has read."""

    NONE = 0
    IF_LIKELY = 1
    """Only if it is no order or question about a device, and the topic model agrees: "play anything"."""
    IF_FREE = 2
    """Only if it is no order or question about a device: "turn off the alarm"."""
    FIRST_IF_LIKELY = 3
    """As FIRST, if the topic model agrees: "what's happening on Friday?"."""
    FIRST = 4
    """Whatever else it could mean: "remind me to turn off the oven"."""
    CERTAIN = 5
    """As FIRST, however far the topic model puts it from the skill's topic: "and on Sunday?"."""


class Skill[W](ABC):
    """One topic. Its grammar has the symbol `request`, whose values are wishes, and a class of words `cue`.

    The skill is tried if a cue is heard, or if the topic model finds its topic likely.
    """

    topic: ClassVar[str]
    grammar: ClassVar[Grammar]
    tools: ClassVar[tuple[type, ...]] = ()
    """The wishes that a model may make. See `forms.py`."""

    def __init__(self, house: House) -> None:
        self.house, self.home, self.hass = house, house.home, house.home.hass

    @abstractmethod
    async def async_run(self, wish: W, request: Request) -> Reply:
        """Carry out a wish, ask for what it lacks, or say what is missing from the home."""

    @abstractmethod
    def offer(self, wish: W, request: Request) -> str | None:
        """Return the question to ask first when words were skipped, or None if the wish would change nothing."""

    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Say quickly whether the request is worth reading."""
        return heard.has(self.grammar, "cue")

    async def async_background(self, request: Request) -> str:
        """Return the little that a model should know from the start, to answer a request of this topic."""
        return ""

    async def async_recognise(self, heard: Heard, request: Request) -> Reply | None:
        """Take a request that nothing understood, if the home's own data has its words: "when is euchre night?"."""
        return None

    def claim(self, wish: W, request: Request) -> Claim:
        """Say how strongly the wish is wanted, as the home is now."""
        return Claim.FIRST

    def lacks(self, wish: W) -> bool:
        """Say whether a wish names something that the home doesn't have, and so may have been misheard."""
        return False

    def lattice(self, heard: Heard) -> Lattice:
        """Return the lattice to read. Extend this to supply inputs of the skill's own."""
        return heard.lattice(self.grammar)

    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Return the readings of all the words, cheapest first. Actions get `heard` as their context."""

        def skip_cost(index: int) -> float | None:
            word = heard.words[index]
            return None if word in _NEVER_SKIPPED or (index == 0 and word in _QUESTIONS) else _SKIP_COST

        if len(heard.words) > _MOST_WORDS:
            return []
        try:
            skipping = skip_cost if lenient else None
            chart = Chart(
                self.grammar, self.lattice(heard), context=heard, skip_cost=skipping, beam=_BEAM, budget=_BUDGET
            )
            return chart.readings(symbol)
        except TooComplexError:
            return []

    async def async_visible(self, domain: str, request: Request) -> list[State]:
        """Return the states of a domain that are exposed, and that the caller may read."""
        may_read = await async_permitted(self.hass, request.context, POLICY_READ)
        ids = filter(may_read, sorted(self.home.lexicon.by_domain[domain]))
        return [state for each in ids if (state := self.hass.states.get(each))]

    def ask(self, question: str, symbol: str, then: Callable[[Any, Request], Awaitable[Reply | None]]) -> Reply:
        """Ask for a detail. An answer that reads as the symbol goes to `then`. Anything else is a new request."""

        async def async_take(answer: Request) -> Reply | None:
            if is_no(answer.text):
                return Reply("Okay.")
            readings = self.read(Heard(answer.text, self.home.lexicon), symbol)
            return await then(readings[0].value, answer) if readings else None

        return Reply(question, follow_up=async_take)


class JustNow[T = str]:
    """What one turn was about, kept for the next turn of that conversation only: "cancel that"."""

    def __init__(self, house: House) -> None:
        self._conversations = house.conversations
        self._turn: tuple[str, int] | None = None
        self._about: tuple[T, ...] = ()

    def note(self, request: Request, about: Iterable[T]) -> None:
        """Remember what this turn is about."""
        self._turn, self._about = self._turn_of(request, ahead=1), tuple(about)

    def get(self, request: Request) -> tuple[T, ...]:
        """Return what the turn before was about."""
        return self._about if self._turn == self._turn_of(request) else ()

    def _turn_of(self, request: Request, ahead: int = 0) -> tuple[str, int]:
        return request.conversation_id, self._conversations.get(request.conversation_id).count + ahead


def confirm(question: str, then: Callable[[Request], Awaitable[Reply]]) -> Reply:
    """Ask for a "yes"."""

    async def async_take(answer: Request) -> Reply | None:
        if is_yes(answer.text):
            return await then(answer)
        return Reply("Okay.") if is_no(answer.text) else None

    return Reply(question, follow_up=async_take)
