"""What each room last heard from Barnabee."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..language.text.tokens import stems

SUBJECT_LIFE = timedelta(minutes=2)
_WORDS_LIFE = timedelta(minutes=30)
_ECHO_SECONDS, _SECONDS_A_WORD = 8, 0.5


@dataclass(frozen=True, slots=True)
class Said:
    """Words that Barnabee spoke, and the entities that they were about."""

    text: str
    about: tuple[str, ...]
    at: datetime
    announced: bool
    """Barnabee spoke up unasked."""


class RoomTalk:
    """The last words in each area. The key None stands for a speaker or a listener with no area."""

    def __init__(self) -> None:
        self._last: dict[str | None, Said] = {}
        self._announced: Said | None = None

    def note(self, area_id: str | None, text: str, about: tuple[str, ...] = (), *, announced: bool) -> None:
        """Remember what was just said in an area."""
        said = self._last[area_id] = Said(text, about, dt_util.utcnow(), announced)
        if announced:
            self._announced = said

    def last(self, area_id: str | None) -> Said | None:
        """Return the recent words that a listener there has heard.

        A listener with no area, such as a phone, may be anywhere, and so may a speaker with none.
        """
        elsewhere = self._announced if area_id is None else self._last.get(None)
        heard = [
            said for said in (self._last.get(area_id), elsewhere if elsewhere and elsewhere.announced else None) if said
        ]
        said = max(heard, key=lambda said: said.at, default=None)
        return said if said and timedelta() <= dt_util.utcnow() - said.at <= _WORDS_LIFE else None

    def announcement(self, area_id: str | None) -> Said | None:
        """Return the announcement that "it" can still refer to there."""
        said = self.last(area_id)
        return said if said and said.announced and dt_util.utcnow() - said.at <= SUBJECT_LIFE else None

    def is_echo(self, area_id: str | None, text: str) -> bool:
        """Say whether a microphone has just picked up Barnabee's own words: all of them, or a whole sentence."""
        said = self.last(area_id)
        if said is None or (
            dt_util.utcnow() - said.at
        ).total_seconds() > _ECHO_SECONDS + _SECONDS_A_WORD * said.text.count(" "):
            return False
        heard, sentences = stems(text), [stems(each) for each in re.split(r"(?<=[.!?:]) ", said.text)]
        if not said.announced and len(heard) < 3:
            return False  # "Okay" may well be said by both.
        spoken = [
            sum(sentences[first:last], ())
            for first in range(len(sentences))
            for last in range(first + 1, min(first + 8, len(sentences)) + 1)
        ]
        return bool(heard) and heard in spoken
