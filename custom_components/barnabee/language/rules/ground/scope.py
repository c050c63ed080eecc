"""What the grounding of one rule knows, and what it has had to assume."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...names.lexicon import Lexicon
from ...names.things import Thing
from ..form import Choice, OpenSet, Question
from ..household import Household
from ..outcome import Lack
from .phrase import Phrase


class DoubtError(Exception):
    """The reading can't go on without an answer."""

    def __init__(self, question: Question, lack: Lack = Lack.HOME) -> None:
        super().__init__(question.text)
        self.question, self.lack = question, lack


def unclear(text: str) -> DoubtError:
    """Return the doubt for a rule that leaves something out."""
    return DoubtError(Question("unread", text, unread=True), Lack.WORDING)


def unable(text: str) -> DoubtError:
    """Return the doubt for a rule that was understood, and that no automation should or could carry out."""
    return DoubtError(Question("unable", text), Lack.ABILITY)


def missing_key(noun: Phrase) -> str:
    """Return the key of the question about something that the home doesn't have."""
    return f"missing:{noun.text.casefold()}"


@dataclass(slots=True)
class Scope:
    """One rule, in one home."""

    lexicon: Lexicon
    household: Household
    answers: Mapping[str, str] = field(default_factory=dict)
    area_id: str | None = None
    nouns: list[Phrase] = field(default_factory=list)
    """Every noun of the rule, for "the light" to find its room among them."""
    cues: list[Phrase] = field(default_factory=list)
    """Those of its facts. "The lights" are never narrowed to the room of another thing that is acted on."""
    assumptions: list[str] = field(default_factory=list)
    open_sets: list[OpenSet] = field(default_factory=list)

    def thing(self, entity: str) -> Thing:
        """Return an entity's description."""
        return self.lexicon.things[entity]

    def attribute(self, entity: str, name: str) -> Any:
        """Return an attribute of an entity, or None."""
        return self.household.attributes.get(entity, {}).get(name)

    def assume(self, assumption: str) -> None:
        """Note something that the proposal must state."""
        self.assumptions.append(assumption)

    def ask(self, key: str, text: str, choices: Iterable[tuple[str, str]]) -> str:
        """Return the remembered answer, if it is still among the choices. Otherwise stop, and ask."""
        offered = tuple(Choice(*choice) for choice in choices)
        if (answer := self.answers.get(key)) and any(choice.value == answer for choice in offered):
            return answer
        raise DoubtError(Question(key, text, offered))

    def missing(self, noun: Phrase, what: str = "", needs: str | None = None) -> DoubtError:
        """Return the doubt for something that the home doesn't have."""
        # A word that names nothing anywhere may be a device that is missing, or grammar that wasn't understood.
        strange = any(not self.lexicon.has_word(word) for word in noun.words + noun.where)
        what = what or f"anything called “{noun.text}”"
        text = f"I couldn't find {what}. Is it in Home Assistant, perhaps under another name?"
        return DoubtError(Question(missing_key(noun), text, unread=strange, needs=needs))
