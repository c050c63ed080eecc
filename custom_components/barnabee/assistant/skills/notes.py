"""Notes: "remember that the spare fuse is in the blue tin", and "where is the spare fuse?"."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, assert_never, override

from ...ports import Reply, Request
from ..agenda.book import async_may_change
from ..notebook import Note, NoteRefusedError
from ..phrasing import counted, sentence
from .forms import Said
from .heard import Heard, load_grammar
from .house import House
from .skill import NOT_ALLOWED, NOT_SAVED, Claim, JustNow, Skill, confirm

_MOST_TOLD = 3


@dataclass(frozen=True, slots=True)
class KeepNote:
    """Keep a note for the household."""

    text: Annotated[str | None, Said("A whole sentence")] = None


@dataclass(frozen=True, slots=True)
class FindNotes:
    """Search the notes."""

    text: Annotated[str | None, Said("Key words")] = None
    is_implied: bool = False
    """It was any question, with no word of notes."""


@dataclass(frozen=True, slots=True)
class ForgetNote:
    """Delete a note."""

    text: Annotated[str | None, Said("Key words")] = None
    every: bool = False
    is_implied: bool = False


type Wish = KeepNote | FindNotes | ForgetNote


def keep(context: Heard, text: str | None = None) -> KeepNote | None:
    """Read a note. "Remember" or "note" alone asks for none."""
    if text is None:
        return KeepNote() if "a" in context.words else None
    words = Heard(text, context.lexicon).words
    is_marked = "that" in context.words[: -len(words)]
    extent = range(len(context.words) - len(words), len(context.words))
    is_note = "note" in context.words[: extent.start] or context.finds("states", extent)
    is_note = is_marked or (is_note and not context.finds("no_note", extent[:1]))
    return KeepNote(text) if is_note and not context.finds("elsewhere", extent) else None


def keep_task(text: str, context: Heard) -> KeepNote | None:
    """Read "make a note to oil the gate". With "and remind me", a note would never be heard."""
    return None if context.says("elsewhere") else KeepNote(text)


class Notes(Skill[Wish]):
    """Keeps, finds and forgets notes."""

    topic = "notes"
    grammar = load_grammar("notes", globals())
    tools = (KeepNote, FindNotes, ForgetNote)

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._book, self._just_now = house.notebook, JustNow(house)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen to every question once there are notes."""
        is_question = bool(self._book.notes) and heard.has(self.grammar, "asks")
        return is_question or bool(self._just_now.get(request)) or super().is_cued(heard, request)

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Take a plain question, or "forget that", only if a note fits it."""
        if isinstance(wish, KeepNote) or (isinstance(wish, FindNotes) and not wish.is_implied):
            return Claim.FIRST if isinstance(wish, KeepNote) or not wish.text else Claim.IF_FREE
        if wish.is_implied:
            return Claim.IF_FREE if self._find(wish, request) else Claim.NONE
        return Claim.FIRST if wish.text or self._find(wish, request) or "note" in request.text.lower() else Claim.NONE

    @override
    def offer(self, wish: Wish, request: Request) -> str | None:
        """Ask before keeping or forgetting one."""
        if isinstance(wish, KeepNote):
            return f"Shall I remember this: {wish.text}?" if wish.text else None
        found = self._find(wish, request) if isinstance(wish, ForgetNote) else []
        return f"Shall I forget this: {found[0].text}?" if len(found) == 1 else None

    @override
    async def async_background(self, request: Request) -> str:
        """Give only the notes that bear on the request."""
        notes = self._book.bearing_on(request.text)
        return f"Notes: {' '.join(map(sentence, notes))}" if notes else ""

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Carry out a wish, if the caller may."""
        if not isinstance(wish, FindNotes) and not await async_may_change(self.hass, request.context):
            return NOT_ALLOWED
        match wish:
            case KeepNote(text=None):
                return self.ask(
                    "What shall I note?", "words", lambda text, answer: self.async_run(KeepNote(text), answer)
                )
            case KeepNote():
                return await self._async_keep(Note(wish.text or ""), request)
            case FindNotes():
                return self._tell(wish, request)
            case ForgetNote():
                if not (found := self._find(wish, request)):
                    return Reply("I have no such note.", failed=True)
                if len(found) == 1 and not wish.every:
                    return await self._async_forget(found, request)
                return confirm(f"Forget {counted(len(found), 'note')}?", partial(self._async_forget, found))
            case _:
                assert_never(wish)

    def _find(self, wish: FindNotes | ForgetNote, request: Request) -> list[Note]:
        notes = self._book.notes
        if wish.text:
            return self._book.search(wish.text, 0.5 if isinstance(wish, FindNotes) and not wish.is_implied else 1)
        if isinstance(wish, ForgetNote) and not wish.every:
            return [notes[each] for each in self._just_now.get(request) if each in notes]
        return [*reversed(notes.values())]

    async def _async_keep(self, note: Note, request: Request) -> Reply:
        note = next((each for each in self._book.notes.values() if each.text == note.text), note)
        try:
            is_saved = await self._book.async_put(note)
        except NoteRefusedError as refusal:
            return Reply(str(refusal), failed=True)
        self._just_now.note(request, [note.id])
        return Reply(f"{sentence(f'noted: {note.text}')}{'' if is_saved else f' {NOT_SAVED}'}")

    def _tell(self, wish: FindNotes, request: Request) -> Reply:
        if not (found := self._find(wish, request)):
            return Reply(f"I have no {'note about that' if wish.text else 'notes'}.", failed=bool(wish.text))
        self._just_now.note(request, [each.id for each in found[:_MOST_TOLD]])
        told = " ".join(sentence(each.text) for each in found[:_MOST_TOLD])
        lead = "You told me this" if len(found) == 1 else f"I have {counted(len(found), 'note')}. The newest first"
        return Reply(f"{lead}: {told}")

    async def _async_forget(self, notes: list[Note], request: Request) -> Reply:
        is_saved = await self._book.async_remove(*(each.id for each in notes))
        words = sentence(f"forgotten: {notes[0].text}") if len(notes) == 1 else f"I've forgotten {len(notes)} notes."
        return Reply(words if is_saved else f"{words} {NOT_SAVED}")


SKILL = Notes
