"""What is said to a model and what comes back, in no provider's terms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Self

type JsonSchema = Mapping[str, Any]
"""A JSON Schema with an object at its root, such as pydantic's `model_json_schema()` gives."""

type OnText = Callable[[str], None]
"""Takes each piece of a reply as it arrives. The pieces are raw: sanitise them before they are spoken."""


ROOM_TO_THINK = 2048
"""Tokens to add to a limit that also counts a model's reasoning."""


class Role(StrEnum):
    """What a model is used for. One model may fill both."""

    FAST = auto()
    STRONG = auto()


class Author(StrEnum):
    """Who a message is from."""

    SYSTEM = auto()
    USER = auto()
    ASSISTANT = auto()
    TOOL = auto()


@dataclass(frozen=True, slots=True)
class Image:
    """A picture for a model to look at."""

    mime_type: str
    data: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class ToolSpec:
    """A tool as a model sees it."""

    name: str
    description: str
    parameters: JsonSchema | None = None
    examples: tuple[Message, ...] = ()
    """A sample conversation, for a model that has no native calls. Small ones copy better than they follow."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A model's wish to use a tool. Neither the name nor the arguments have been checked."""

    id: str
    name: str
    arguments: Mapping[str, Any]
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Fields of the provider's own, such as a reasoning signature, which it wants back unchanged."""
    reasoning: Any = None
    """What the model thought before the first call of a reply, in the provider's own form. It wants that back too."""


@dataclass(frozen=True, slots=True)
class Message:
    """One entry of a conversation with a model."""

    author: Author
    text: str = ""
    images: tuple[Image, ...] = ()
    calls: tuple[ToolCall, ...] = ()
    """The tools that the assistant asks for."""
    answers: ToolCall | None = None
    """The call that a tool's message is the result of."""
    data: Mapping[str, Any] | None = None
    """The assistant's reply, parsed and checked, when a schema was given."""
    tokens: int = field(default=0, compare=False)
    """What the assistant's reply cost, with its prompt."""

    @classmethod
    def system(cls, text: str) -> Self:
        """Make instructions."""
        return cls(Author.SYSTEM, text)

    @classmethod
    def user(cls, text: str, *images: Image) -> Self:
        """Make a request."""
        return cls(Author.USER, text, images)

    @classmethod
    def assistant(cls, text: str, *calls: ToolCall) -> Self:
        """Make an earlier reply."""
        return cls(Author.ASSISTANT, text, calls=calls)

    @classmethod
    def result(cls, call: ToolCall, text: str, *images: Image) -> Self:
        """Make a tool's result."""
        return cls(Author.TOOL, text, images, answers=call)


@dataclass(frozen=True, slots=True)
class Embeddings:
    """One vector for each text. Vectors of different models can't be compared."""

    model: str
    vectors: tuple[tuple[float, ...], ...]


@dataclass(frozen=True, slots=True)
class Prompt:
    """One request to a model."""

    messages: tuple[Message, ...]
    tools: tuple[ToolSpec, ...] = ()
    schema: JsonSchema | None = None
    max_tokens: int | None = None
    think: bool = False
    """Let a reasoning model reason. Somebody who is waiting for speech can't wait for that."""
    answer_now: bool = False
    """Call no more tools. They stay declared, since the conversation refers to them."""


@dataclass(frozen=True, slots=True)
class Completion:
    """A provider's reply to one prompt."""

    message: Message
    input_tokens: int | None = None
    output_tokens: int | None = None
    truncated: bool = False
    """The reply ran into the limit on its length."""


def paired(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """Drop each result that has lost its call, and each call that has no result. Servers reject both."""
    called = {call.id for message in messages for call in message.calls}
    answered = {message.answers.id for message in messages if message.answers}
    kept = []
    for message in messages:
        if message.author is Author.TOOL and (message.answers is None or message.answers.id not in called):
            continue
        if any(call.id not in answered for call in message.calls):
            message = Message.assistant(message.text, *(call for call in message.calls if call.id in answered))
        if message.author is not Author.ASSISTANT or message.text or message.calls:
            kept.append(message)
    return tuple(kept)
