"""The one error that a model request can end in."""

from enum import StrEnum, auto

from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN


class Failure(StrEnum):
    """Why there is no answer."""

    NO_MODEL = auto()
    NOT_INSTALLED = auto()
    RESTING = auto()
    """The provider failed several times in a row, and isn't asked for a while."""
    CAPPED = auto()
    """The day's tokens are spent."""
    AUTH = auto()
    FORBIDDEN = auto()
    """The key is good, but not for this model or this request."""
    NO_CREDIT = auto()
    RATE_LIMITED = auto()
    SERVER = auto()
    UNREACHABLE = auto()
    NO_API = auto()
    """Something answers at the address, but it is not the provider's API."""
    TIMEOUT = auto()
    CUT = auto()
    """The reply broke off."""
    REJECTED = auto()
    """The provider refused this request."""
    MALFORMED = auto()
    GARBLED = auto()
    """The provider could not read its own model's tool call. Another attempt usually works."""


_WORDS = {
    Failure.NO_MODEL: "No model is set up for this",
    Failure.NOT_INSTALLED: "The model's library could not be installed",
    Failure.RESTING: "The model keeps failing, and will be tried again soon",
    Failure.CAPPED: "Today's limit on tokens has been reached",
    Failure.AUTH: "The model's provider refused the API key",
    Failure.FORBIDDEN: "The model's provider doesn't allow this",
    Failure.NO_CREDIT: "The account with the model's provider has no credit left",
    Failure.RATE_LIMITED: "The model's provider is limiting requests",
    Failure.SERVER: "The model's server failed",
    Failure.UNREACHABLE: "The model's server can't be reached",
    Failure.NO_API: "What answers at the model's address is not its API",
    Failure.TIMEOUT: "The model did not answer in time",
    Failure.CUT: "The model's reply broke off",
    Failure.REJECTED: "The model's provider refused the request",
    Failure.MALFORMED: "The model's reply could not be read",
    Failure.GARBLED: "The model wrote a tool call that its provider could not read",
}


class ModelError(HomeAssistantError):
    """A request failed. `str()` gives the cause in English words, and never holds a key."""

    def __init__(self, failure: Failure, detail: str = "", *, retry_after: float | None = None) -> None:
        super().__init__(
            f"{_WORDS[failure]}: {detail}" if detail else _WORDS[failure],
            translation_domain=DOMAIN,
            translation_key="model_failed",
            translation_placeholders={"cause": _WORDS[failure]},
        )
        self.failure = failure
        self.detail = detail
        self.retry_after = retry_after
