"""What a caller asks for, and what comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

import probatio
from homeassistant.helpers import config_validation as cv

SPEAKER_DOMAINS = ["media_player", "assist_satellite"]
MAX_SIZE = 16 * 1024


@dataclass(frozen=True, slots=True)
class Announcement:
    """Something to say. It has a prompt, a message or both."""

    prompt: str | None = None
    message: str | None = None
    area: str | None = None
    """An area's id, name or alias."""
    media_player: str | None = None
    voice: str | None = None
    volume: float | None = None
    about: tuple[str, ...] = ()
    urgent: bool = False
    listen: bool = False
    wait: bool = False
    requested: bool = False
    """Somebody in the house asked for these words. No limit counts them, and their sender sees to the phones."""
    wakes: bool = False
    """They are said in quiet hours, and through do not disturb."""
    context: object = None
    """For the log only."""

    @classmethod
    def parse(cls, data: Mapping[str, Any]) -> Self:
        """Read the fields of the action or the endpoint, or raise `probatio.Invalid`."""
        fields = SCHEMA(dict(data))
        return cls(**fields | {"about": tuple(fields.get("about", ()))})


def _text(value: object) -> str:
    if not isinstance(value, str | int | float) or isinstance(value, bool):
        raise probatio.Invalid("expected text")
    if len(text := str(value)) > MAX_SIZE:
        raise probatio.Invalid(f"expected at most {MAX_SIZE} characters")
    return text


def _entity_ids(value: object) -> list[str]:
    if not isinstance(value, str | list):
        raise probatio.Invalid("expected an entity id or a list of them")
    return cv.entity_ids(value)


def _flatten(data: dict[str, Any]) -> dict[str, Any]:
    """Lift `tts_config`, and drop blanks: a template or a blueprint input that is left empty means "not given"."""
    nested = data.get("tts_config") or {}
    if not isinstance(nested, dict):
        raise probatio.Invalid("expected an object", path=["tts_config"])
    if unknown := nested.keys() - {"media_player", "voice"}:
        raise probatio.Invalid("not a valid option", path=["tts_config", min(map(str, unknown))])
    return {
        key: value
        for key, value in (*nested.items(), *data.items())
        if key != "tts_config" and value is not None and (not isinstance(value, str) or value.strip())
    }


def _has_words(data: dict[str, Any]) -> dict[str, Any]:
    if "prompt" not in data and "message" not in data:
        raise probatio.Invalid("give a prompt, a message or both", path=["prompt"])
    return data


SCHEMA = probatio.Schema(
    probatio.All(
        _flatten,
        {
            probatio.Optional("prompt"): _text,
            probatio.Optional("message"): _text,
            probatio.Optional("area"): _text,
            probatio.Optional("media_player"): probatio.All(_text, cv.entity_domain(SPEAKER_DOMAINS)),
            probatio.Optional("voice"): _text,
            probatio.Optional("volume"): cv.small_float,
            probatio.Optional("about"): _entity_ids,
            probatio.Optional("urgent"): cv.boolean,
            probatio.Optional("listen"): cv.boolean,
            probatio.Optional("wait"): cv.boolean,
            probatio.Optional("context"): cv.match_all,
        },
        _has_words,
    )
)


class Status(StrEnum):
    """How a request ended."""

    SUCCESS = auto()
    IGNORED = auto()
    RATE_LIMITED = auto()
    ERROR = auto()


class Reason(StrEnum):
    """Why nothing was said."""

    BUSY = auto()
    REPEAT = auto()
    QUIET = auto()
    LIMIT = auto()
    UNKNOWN_AREA = auto()
    UNKNOWN_SPEAKER = auto()
    NO_WORDS = auto()
    NO_SPEAKER = auto()
    STOPPED = auto()
    FAILED = auto()
    REJECTED = auto()
    """The endpoint did not take the request."""

    @property
    def status(self) -> Status:
        """Good manners are no error."""
        if self is Reason.LIMIT:
            return Status.RATE_LIMITED
        return Status.IGNORED if self in {Reason.BUSY, Reason.REPEAT, Reason.QUIET} else Status.ERROR


class RefusedError(Exception):
    """Ends a request with nothing said. Its text is for the caller and the log, and is never spoken."""

    def __init__(self, reason: Reason, detail: str, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.reason = reason
        self.retry_after = retry_after


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a request."""

    quest_id: str
    response: str = ""
    speaker: str | None = None
    phones: tuple[str, ...] = ()
    listening: bool = False
    reason: Reason | None = None
    detail: str = ""
    retry_after: int | None = None

    @property
    def status(self) -> Status:
        """Success means that the words reached a speaker or a phone."""
        return self.reason.status if self.reason else Status.SUCCESS

    def as_dict(self) -> dict[str, Any]:
        """Return the response of the action and of the endpoint."""
        return {
            "status": self.status.value,
            "quest_id": self.quest_id,
            "response": self.response,
            "tts_triggered": self.speaker is not None,
            "speaker": self.speaker,
            "phones": list(self.phones),
            "listening": self.listening,
            "reason": self.reason.value if self.reason else None,
            "detail": self.detail,
            "retry_after": self.retry_after,
        }
