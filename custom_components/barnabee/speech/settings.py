"""The speech options, read into one value."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import time
from typing import Any, Self

from homeassistant.util import dt as dt_util

CONF_ENABLED = "extrovert_enabled"
CONF_LOCAL_ONLY = "extrovert_local_only"
CONF_RATE_LIMIT = "extrovert_rate_limit"
CONF_VOICE = "extrovert_tts_voice"
CONF_ENGINE = "speech_tts_entity"
CONF_DEFAULT_SPEAKER = "speech_default_speaker"
CONF_ROOM_VOICES = "speech_room_voices"
CONF_VOLUME = "speech_volume"
CONF_QUIET_START = "speech_quiet_start"
CONF_QUIET_END = "speech_quiet_end"
CONF_DO_NOT_DISTURB = "speech_do_not_disturb"
CONF_PHONES = "speech_phones"

DEFAULT_RATE_LIMIT = 10


@dataclass(frozen=True, slots=True)
class Settings:
    """How the household wants to be spoken to."""

    endpoint_enabled: bool
    local_only: bool
    rate_limit: int
    engine: str | None
    voice: str | None
    room_voices: Mapping[str | None, str]
    default_speaker: str | None
    volume: float | None
    quiet_hours: tuple[time, time] | None
    do_not_disturb: str | None
    phones: tuple[str, ...]

    @classmethod
    def read(cls, options: Mapping[str, Any]) -> Self:
        """Fill in the defaults."""
        start, end = (dt_util.parse_time(options.get(key, "")) for key in (CONF_QUIET_START, CONF_QUIET_END))
        return cls(
            endpoint_enabled=options.get(CONF_ENABLED, False),
            local_only=options.get(CONF_LOCAL_ONLY, True),
            rate_limit=int(options.get(CONF_RATE_LIMIT, DEFAULT_RATE_LIMIT)),
            engine=options.get(CONF_ENGINE),
            voice=options.get(CONF_VOICE) or None,
            room_voices={row["area"]: row["voice"] for row in options.get(CONF_ROOM_VOICES, ())},
            default_speaker=options.get(CONF_DEFAULT_SPEAKER),
            volume=options.get(CONF_VOLUME),
            quiet_hours=(start, end) if start and end else None,
            do_not_disturb=options.get(CONF_DO_NOT_DISTURB),
            phones=tuple(options.get(CONF_PHONES, ())),
        )

    def is_quiet_at(self, now: time) -> bool:
        """Say whether this local time is in the quiet hours, which may span midnight."""
        if self.quiet_hours is None:
            return False
        start, end = self.quiet_hours
        return start <= now < end if start <= end else now >= start or now < end
