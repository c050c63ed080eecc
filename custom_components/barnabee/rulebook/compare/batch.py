"""Gather many small edits into one proposal, while each is still dismissed by itself."""

from ..document.passages import Passage
from ..document.wording import digest
from ..proposals import Edit, Item, Kind, Proposal
from .view import View


class Batch:
    """Edits of one kind, each from a passage."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._edits: dict[tuple[str, str], tuple[Passage, Edit]] = {}
        self.dismissed: list[Passage] = []

    def add(self, passage: Passage, edit: Edit) -> bool:
        """Add an edit, and return whether it will be proposed. The first passage to speak of a thing decides."""
        if self._view.dismissed(_mark(passage, edit)):
            self.dismissed.append(passage)
            return False
        self._edits.setdefault((edit.target, edit.name), (passage, edit))
        return True

    def proposals(self, kind: Kind, summary: str, notes: tuple[str, ...] = ()) -> list[Proposal]:
        """Return the proposal, if there is anything to propose. One of a few edits is summed up by their own words."""
        if not self._edits:
            return []
        passages, edits = zip(*self._edits.values(), strict=True)
        words = [edit.words for edit in edits if edit.words]
        summary = " ".join(f"{each}." for each in words) if 0 < len(words) <= 3 else f"{summary}: {len(words)} changes."
        marks = {_mark(passage, edit): passage.key for passage, edit in self._edits.values()}
        items = tuple(Item(_mark(passage, edit), edit.words) for passage, edit in self._edits.values())
        return [Proposal(kind, summary, tuple(dict.fromkeys(passages)), marks, edits, notes, items=items)]


def _mark(passage: Passage, edit: Edit) -> str:
    return digest(passage.key, edit.target, edit.name)
