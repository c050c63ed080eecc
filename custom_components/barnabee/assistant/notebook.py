"""The household's notes: "the spare fuse is in the blue tin"."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..language.text.codes import holds_secret
from ..language.text.overlap import overlap
from ..store import CheckedStore

MOST_NOTES = 500
LONGEST_NOTE = 255


class NoteRefusedError(Exception):
    """A note can't be kept. The message says why, to the user."""


@dataclass(frozen=True, slots=True)
class Note:
    """Something to remember, as it was said."""

    text: str
    at: str = field(default_factory=lambda: dt_util.utcnow().isoformat())
    id: str = field(default_factory=ulid_now)


class Notebook:
    """The notes, oldest first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = CheckedStore(hass, "notes")
        self.notes: dict[str, Note] = {}
        self._listeners: list[Callable[[], None]] = []

    async def async_start(self) -> None:
        """Load the notes."""
        self.notes = await self._store.async_read(_parse) or {}

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each change."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def search(self, words: str, least: float = 1) -> list[Note]:
        """Return the notes that have the most of the words, and at least that share of them. The newest is first."""
        scores = {note: overlap(words, note.text) for note in reversed(self.notes.values())}
        best = max(least, *scores.values(), 0)
        return [note for note, score in scores.items() if score >= best]

    def bearing_on(self, request: str) -> list[str]:
        """Return the few notes that a model should see with a request."""
        return [note.text for note in self.search(request, least=0.5)[:3]]

    async def async_put(self, note: Note) -> bool:
        """Add or replace a note, and say whether it is on disk."""
        if not 0 < len(note.text) <= LONGEST_NOTE:
            raise NoteRefusedError(f"A note can have from 1 to {LONGEST_NOTE} characters.")
        if holds_secret(note.text):
            raise NoteRefusedError(
                "I don't keep codes, passwords or where keys are hidden, since anybody could ask me."
            )
        if note.id not in self.notes and len(self.notes) >= MOST_NOTES:
            raise NoteRefusedError(f"I already have {MOST_NOTES} notes, which is the most. Have me forget one first.")
        self.notes[note.id] = note
        return await self._async_save()

    async def async_remove(self, *note_ids: str) -> bool:
        """Remove notes, and say whether that is on disk."""
        self.notes = {key: note for key, note in self.notes.items() if key not in note_ids}
        return await self._async_save()

    async def _async_save(self) -> bool:
        for listener in list(self._listeners):
            listener()
        return await self._store.async_write({"notes": [asdict(note) for note in self.notes.values()]})


def _parse(data: dict[str, Any]) -> dict[str, Note]:
    return {each["id"]: Note(str(each["text"]), each["at"], each["id"]) for each in data["notes"]}
