"""What the four jobs may ask of each other. They never import each other; the runtime connects them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol

from homeassistant.core import Context


@dataclass(frozen=True, slots=True)
class Request:
    """One thing that somebody said."""

    text: str
    context: Context
    conversation_id: str = ""
    device_id: str | None = None
    satellite_id: str | None = None
    area_id: str | None = None
    language: str = "en"
    extra_prompt: str | None = None
    subject: tuple[str, ...] = ()
    """The entities that "it" means just now."""
    last_command: str | None = None
    """What "that" means in "always do that": the last command, in words that the grammar reads back."""


@dataclass(frozen=True, slots=True)
class Reply:
    """What Barnabee says back."""

    speech: str
    about: tuple[str, ...] = ()
    """The entities that "it" means from now on."""
    failed: bool = False
    follow_up: FollowUp | None = None
    """Set when an answer is due. It sees the next turn first, if that comes soon and from the same device and user."""
    tokens: int = 0
    """What a model read and wrote for it."""


type FollowUp = Callable[[Request], Awaitable[Reply | None]]
"""Takes an answer. None means that the words were no answer, and they are handled as a new request."""


class Topic(Protocol):
    """A job that can be talked to. It is offered what is neither a command nor a question about a state."""

    name: str

    def claims(self, request: Request) -> bool:
        """Say whether this is for the job. Quick, and without side effects."""

    async def async_answer(self, request: Request) -> Reply:
        """Answer a request that the job claimed."""


class Announcer(Protocol):
    """Speaks up."""

    async def async_say(
        self, message: str, *, area_id: str | None = None, about: tuple[str, ...] = (), urgent: bool = False
    ) -> bool:
        """Say these exact words, waiting for a turn, and return whether they reached anybody. Never raises."""


@dataclass(frozen=True, slots=True)
class Spot:
    """Where words are wanted: on a satellite, or else in its room. With neither, wherever somebody may be."""

    area_id: str | None = None
    satellite_id: str | None = None


class Delivery(StrEnum):
    """What came of speaking."""

    DONE = auto()
    QUIET = auto()
    """It is quiet hours, or do not disturb is on."""
    BUSY = auto()
    """Somebody else is talking."""
    FAILED = auto()


class Courier(Protocol):
    """Carries words that the household itself asked for. No rate limit applies to them."""

    def can_speak(self, spot: Spot) -> bool:
        """Say whether a speaker there works just now."""

    def spots(self) -> list[Spot]:
        """Return each room that has a working speaker, and each satellite that is in no room."""

    def everybody_is_away(self) -> bool:
        """Say whether each person whose whereabouts are known is out."""

    async def async_speak(
        self, message: str, spot: Spot, context: Context, *, wakes: bool = False, listen: bool = False
    ) -> Delivery:
        """Say the words there and nowhere else. What `wakes` is said in quiet hours too.

        They wait for a turn, unless an answer is due: by then somebody may have given it.
        """

    def own_phones(self, person_id: str | None, user_id: str | None = None) -> tuple[str, ...]:
        """Return the phones of a person, or else those that a user is signed in to."""

    def house_phones(self) -> tuple[str, ...]:
        """Return the phones for what belongs to nobody in particular."""

    async def async_send(self, message: str, to: Sequence[str], context: Context, *, critical: bool = False) -> bool:
        """Send the words to phones, and say whether any took them."""


class Activity(Protocol):
    """Shows on displays what Barnabee is doing."""

    def thinking(self) -> AbstractContextManager[None]:
        """Mark the time in which a turn is worked on."""


class ContextSource(Protocol):
    """Picks the small part of the home that a model needs."""

    def describe(self, text: str, area_id: str | None, subject: tuple[str, ...] = ()) -> ContextText:
        """Describe what matters for these words, spoken in this area."""


@dataclass(frozen=True, slots=True)
class ContextText:
    """The home context for a model, and the entities in it."""

    text: str
    entity_ids: tuple[str, ...]


type Connections = Callable[[], Mapping[str, frozenset[str]]]
"""Gives, for each area id, the ids of the areas that it opens onto."""
