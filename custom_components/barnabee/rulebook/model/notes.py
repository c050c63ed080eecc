"""What the model has said so far, by the text that it was about."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ...language.names.lexicon import Lexicon
from ...language.rules.household import Household
from ...language.rules.outcome import Outcome
from ...models.schemas import checked
from ..description.statements import Fact
from ..document.passages import Passage
from ..document.wording import digest
from ..existing import Existing
from . import structure
from .answer import SCHEMA, Answer, read_answer
from .structure import Row


@dataclass(frozen=True, slots=True)
class Notes:
    """A snapshot, which another thread may read. Reading it asks no model, and gives the same for the same home."""

    answers: Mapping[str, Answer] = field(default_factory=dict)
    """By the passage's key."""
    unsettled: Mapping[str, str] = field(default_factory=dict)
    """For each answer that gave no rule, a digest of the devices on offer. With other devices it is worth a new try."""
    entries: Mapping[str, list[Row]] = field(default_factory=dict)
    """What the first pass made of a passage."""
    descriptions: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Read the stored form. Raises if it has another shape."""
        return cls(
            {key: checked(SCHEMA, each) for key, each in data["answers"].items()},
            {key: str(each) for key, each in data["unsettled"].items()},
            {key: checked(structure.SCHEMA, {"entries": each})["entries"] for key, each in data["entries"].items()},
            {key: str(each) for key, each in data["descriptions"].items()},
        )

    def read(
        self,
        passage: Passage,
        lexicon: Lexicon,
        household: Household,
        given: Mapping[str, str] | None = None,
        area_id: str | None = None,
    ) -> Outcome | None:
        """Return what the model made of a rule, checked against the home as it is now. None if it hasn't read it."""
        answer = self.answers.get(passage.key)
        return read_answer(answer, passage, lexicon, household, given or {}, area_id)[0] if answer else None

    def facts(self, passage: Passage) -> tuple[Fact, ...]:
        """Return the facts that the model found in a passage."""
        return structure.facts_in(self.entries.get(passage.key, ()), passage.text)

    def described(self, automation: Existing) -> Existing:
        """Return an automation with the model's words for it, if there are any."""
        sentence = self.descriptions.get(description_key(automation))
        return replace(automation, words=f"{automation.subject} {sentence}") if sentence else automation


def description_key(automation: Existing) -> str:
    """Return what a description is stored by."""
    return digest(automation.name, automation.outline)
