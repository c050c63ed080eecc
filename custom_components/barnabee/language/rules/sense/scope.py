"""What the reading of one rule knows, and what it has had to assume."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...names.lexicon import Lexicon
from ...names.things import Thing
from ..form import Choice, OpenSet, Question
from ..household import Household
from ..syntax.items import Item, Noun

_MOST_QUOTED = 120


class DoubtError(Exception):
    """The reading can't go on without an answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question


@dataclass(slots=True)
class Scope:
    """One rule, in one home."""

    text: str
    lexicon: Lexicon
    household: Household
    answers: Mapping[str, str]
    area_id: str | None = None
    nouns: list[Noun] = field(default_factory=list)
    """Every noun phrase of the rule, for "the light" to find its room among them."""
    cues: list[Noun] = field(default_factory=list)
    """Those of its circumstances. "The lights" are never narrowed to the room of another thing that is acted on."""
    remarks: list[Noun] = field(default_factory=list)
    """Those of its reasons, which "it" and "the door" may point back to."""
    assumptions: list[str] = field(default_factory=list)
    open_sets: list[OpenSet] = field(default_factory=list)
    within: frozenset[str] = frozenset()
    """The areas of a label such as "Upstairs:"."""
    reason: str = ""
    """What the rule says of why, which a reminder with no words of its own can repeat."""
    last_people: tuple[str, ...] = ()
    """Who "she" is."""

    def afresh(self) -> Scope:
        """Return a scope for another try at the same text."""
        return Scope(self.text, self.lexicon, self.household, self.answers, self.area_id)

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

    def said(self, items: Iterable[Item]) -> str:
        """Return the stretch of the text that some items came from."""
        spans = [(item.start, item.end) for item in items if item.end] or [(0, len(self.text))]
        words = self.text[min(start for start, _ in spans) : max(end for _, end in spans)].strip(" .,")
        return words if len(words) <= _MOST_QUOTED else f"{words[:_MOST_QUOTED]}…"

    def unread(self, items: Iterable[Item] = (), advice: str = "Could you say it another way?") -> DoubtError:
        """Return the doubt for words that weren't understood."""
        return DoubtError(Question("unread", f"I couldn't follow “{self.said(items)}”. {advice}", unread=True))

    def missing(self, noun: Noun, what: str, needs: str | None = None) -> DoubtError:
        """Return the doubt for something that the home doesn't have."""
        # A word that names nothing anywhere may be a device that is missing, or grammar that wasn't understood.
        strange = sum(not self.lexicon.has_word(word) for word in noun.words + noun.where)
        text = f"I couldn't find {what}. Is it in Home Assistant, perhaps under another name?"
        return DoubtError(Question(f"missing:{noun.text.casefold()}", text, unread=strange > 0, needs=needs))
