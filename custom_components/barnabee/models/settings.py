"""What the user entered for one model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Final, Self

from homeassistant.const import CONF_API_KEY, CONF_ENTITY_ID, CONF_MODEL, CONF_TIMEOUT, CONF_URL

from .messages import Role

CONF_ROLES: Final = "roles"
CONF_TOOL_CALLS: Final = "tool_calls"
CONF_NATIVE_TOOLS: Final = "native_tools"
CONF_EMBEDDING_MODEL: Final = "embedding_model"
CONF_INPUT_PRICE: Final = "input_price"
CONF_OUTPUT_PRICE: Final = "output_price"
CONF_DAILY_TOKEN_CAP: Final = "daily_token_cap"
CONF_EXTRA_INSTRUCTIONS: Final = "extra_instructions"
DEFAULT_TIMEOUT: Final = 30


class Kind(StrEnum):
    """A kind of provider, which is also the type of its subentry."""

    OPENAI = auto()
    GEMINI = auto()
    AI_TASK = auto()


@dataclass(frozen=True, slots=True)
class Settings:
    """One subentry's data."""

    kind: Kind
    model: str
    """The model's name, or the id of the AI task entity."""
    url: str
    api_key: str = field(repr=False)
    roles: frozenset[Role]
    native_tools: bool
    embedding_model: str | None
    timeout: float
    input_price: float
    """For a million tokens."""
    output_price: float

    @classmethod
    def read(cls, kind: str, data: Mapping[str, Any]) -> Self:
        """Fill in the defaults."""
        return cls(
            kind=Kind(kind),
            model=data.get(CONF_MODEL) or data.get(CONF_ENTITY_ID, ""),
            url=data.get(CONF_URL, ""),
            api_key=data.get(CONF_API_KEY, ""),
            roles=frozenset(map(Role, data.get(CONF_ROLES, Role))),
            native_tools=data.get(CONF_NATIVE_TOOLS, kind != Kind.AI_TASK),
            embedding_model=data.get(CONF_EMBEDDING_MODEL) or None,
            timeout=data.get(CONF_TIMEOUT, DEFAULT_TIMEOUT),
            input_price=data.get(CONF_INPUT_PRICE, 0),
            output_price=data.get(CONF_OUTPUT_PRICE, 0),
        )
