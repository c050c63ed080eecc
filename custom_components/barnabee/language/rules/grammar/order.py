"""Which piece may come after which. This is where a condition is kept from becoming an order."""

from itertools import takewhile

from ...meaning import Verb
from .. import tree
from ..assembly.relations import is_time, lets_in, polarity
from .said import ALONG_WITH, Effect, Link, Mood, Narrowing, Note, Pending, Piece, Remark, Said, Term, Topic
from .words import PAUSES

_STOP, _COMMA, _AND, _SO = Link("."), Link(","), Link("and"), Link("so")
_NO_ORDERS = (tree.Presence, tree.Darkness, tree.Weather)
"""In "door opens, nobody home: tell me", the second can only be a condition."""


class Sequence:
    """What some pieces allow to come next."""

    def __init__(self, before: tuple[Piece, ...]) -> None:
        solid = [each for each in before if not isinstance(each, Link | Remark)]
        sentence = before[max((at for at, each in enumerate(before) if each == _STOP), default=0) :]
        self._last = before[-1] if before else _STOP
        self._solid = solid[-1] if solid else None
        self._effects = [each for each in solid if isinstance(each, Effect)]
        self._terms = [each for each in solid if isinstance(each, Term)]
        self._note = self._effects[-1].note if self._effects else None
        since = takewhile(lambda each: not isinstance(each, Effect), reversed(solid))
        self._is_worded = any(isinstance(each, Note) and each.text for each in since)
        self._joined = isinstance(self._last, Link | Remark)
        self._ends_a_reason = self._last == _AND and len(before) > 1 and isinstance(before[-2], Remark)
        self._follows_a_remark = self._last == _COMMA and len(before) > 1 and isinstance(before[-2], Remark)
        self._opening = not any(isinstance(each, Effect) for each in sentence)
        """No effect has come yet in this sentence."""
        self._is_second_threshold = before[-2:-1] == (_COMMA,) and sum(map(_is_about_a_number, self._terms[-2:])) == 2
        """It ends in the "under 60" of "over 75 fan on, under 60 off"."""
        self._has_facts = any(isinstance(each, Term) and each.said for each in sentence)

    def cost_of(self, piece: Piece) -> float | None:
        """Return what it costs for a piece to come next, or None if it can't."""
        match piece:
            case Note():
                return self._cost_of_note(piece)
            case Effect():
                return self._cost_of_effect(piece)
            case Term():
                return self._cost_of_term(piece)
            case Link("so") if isinstance(self._solid, Term) and (
                self._solid.unmarked or (self._terms[0].unmarked and _is_at(self._terms) and not self._effects)
            ):
                return None
            case Link("so") if self._effects:
                return 1  # What comes before "so" is more likely a reason.
            case Link("?") if isinstance(self._last, Effect) and self._last.mood is Mood.FRAGMENT:
                return 1.5  # In "TV paused -> lights up", the TV is not to be paused.
            case Link():
                return 0.3 * (isinstance(self._last, Link) and self._last.word not in PAUSES)
            case Remark() if isinstance(self._last, Note) and self._last.text:
                return 2.5  # With no pause before them, the words may go on with the message.
            case Remark() if self._follows_a_remark:
                return None  # One remark can take in both.
            case Topic() if self._last == Link("but"):
                return None  # "Every room but the office" is not about the office.
            case Topic():
                return 0 if self._joined or self._opening else None
            case Narrowing(noun):
                return None if self._last == _STOP and self._solid and not noun.besides else 0
        return 0

    def _cost_of_note(self, note: Note) -> float | None:
        if self._note is None or self._last == _SO or (note.text and self._is_worded):
            return None
        if note.way == "bare":
            # In "tell Isla", with no such person, "Isla" is no message.
            before = self._solid if self._last == Link("?") else self._last
            is_next = isinstance(before, Effect | Note) and not getattr(before, "values", ())
            return 0 if is_next and (self._note.to or self._note.way == "speak") else None
        if (note.text and self._last == _STOP) or (self._last == _AND and not (note.values or note.urgent)):
            return None
        return 0.2 * self._joined

    def _cost_of_term(self, term: Term) -> float | None:
        if term.unmarked:
            return self._cost_of_unmarked(term)
        if term.marker == "skip" and not self._effects:
            # "No point the fan running" forbids something. It is no exception.
            return 0 if term.facts and all(map(is_time, term.facts)) else None
        if term.marker == "skip" and self._last == _AND and any(map(_happens, term.said)):
            return 2  # "And cancel it when the door closes" is no exception.
        if self._note and any(getattr(each, "predicate", None) == ALONG_WITH for each in term.said):
            return None  # In "wake me with the lamp", the lamp is no cause.
        if term.marker == "at":
            # "Off at 50%" is a threshold only where it can't be a level or a time.
            switches = isinstance(self._last, Effect) and [each.value for each in self._last.actions] == [None]
            has_unit = any(isinstance(each, Pending) and _unit(each) for each in term.said)
            return 0 if switches and (has_unit or any(map(_is_about_a_number, self._terms))) else None
        if term.marker == "after" and term.facts and any(each.held for each in getattr(self._last, "facts", ())):
            return 1  # In "still open five minutes after we leave", the five minutes are since we left.
        goes_on = self._last == _AND and self._opening and _is_about_a_number(term) and not term.facts
        return float(goes_on and term.marker == "when")

    def _cost_of_unmarked(self, term: Term) -> float | None:
        """Let a fact with no "when" stand first, or say what a message is about: "announce the doorbell"."""
        if isinstance(self._solid, Effect) and self._solid.note and term.facts:
            return 2.5 * self._has_facts  # After "when it is scanned", "tell Sam the dog is fed" has a text.
        if not self._opening:
            return 0.5 if self._joined else None
        if not self._has_facts:
            return 0
        if self._last == _AND and isinstance(self._solid, Term) and self._solid.timing:
            return -0.5  # "If the window is open at 11 and it is cold".
        is_an_event = any(each.happens or isinstance(each.claim, tree.Detection) for each in term.facts)
        is_no_order = bool(term.facts) and all(isinstance(each.claim, _NO_ORDERS) for each in term.facts)
        return 0.3 if self._last == _COMMA and (is_an_event or is_no_order) else None

    def _cost_of_effect(self, effect: Effect) -> float | None:
        last = self._last
        if effect.flags & {"button", "unanswered"}:
            return 0 if any(each.note for each in self._effects) else None
        is_value = bool(effect.actions) and not effect.nouns and effect.actions[0].verb is Verb.SET
        if effect.mood is Mood.FRAGMENT and not (effect.actions or self._joined or self._opening):
            return None
        if isinstance(last, Note) and last.values and not effect.note and "stated" in effect.flags:
            return None  # "Tell me who is home" sends nothing home.
        if isinstance(last, Effect):
            # Only notes go without commas: "lights off doors locked".
            terse = effect.mood is last.mood is Mood.FRAGMENT and effect.nouns and effect.actions and last.actions
            return 1.5 if terse else 0.3 if is_value and effect.mood is Mood.FRAGMENT else None
        if self._ends_a_reason and not (effect.note or effect.nouns or is_value or polarity(effect) < 0):
            return None  # "Because people are coming and going".
        stated = "stated" in effect.flags or bool(effect.note and effect.nouns)
        if last == _SO and self._effects and (stated or effect.mood is Mood.FORBID):
            return None  # "So it doesn't wake the baby" is a reason.
        if isinstance(self._solid, Term) and self._solid.said:
            if (cost := self._cost_after_a_fact(effect, self._solid, stated=stated)) != 0:
                return cost
            is_bare = bool(effect.actions) and not (effect.nouns or is_value)
            if last is self._solid and not self._opening and is_bare and not self._is_second_threshold:
                return None
        return 0.6 * (not self._joined and not self._opening) + 2.5 * self._follows_a_state(effect)

    def _follows_a_state(self, effect: Effect) -> bool:
        """Spot "TV on after 11, text me", where the TV is not to be turned on."""
        if len(self._effects) != 1 or "bare" not in (first := self._effects[0]).flags or not self._terms:
            return False
        if any(each.said for each in self._terms) or self._last not in (_COMMA, _STOP, Link("?")):
            return False
        for_hours = all(each.kind != "at" for each in self._terms)
        return bool(effect.note and for_hours and polarity(first) > 0) or (
            lets_in(first) and (for_hours or bool(effect.note))
        )

    def _cost_after_a_fact(self, effect: Effect, fact: Term, *, stated: bool) -> float | None:
        describes = "describes" in effect.flags
        if self._opening and self._last in (_AND, Link("or"), Link("but")):
            # In "when we have left and the heater is on", the heater is a condition, and never an order.
            return 0.5 if fact.unmarked and effect.mood is not Mood.FRAGMENT and not describes else None
        is_subjectless = not (effect.nouns or effect.note or effect.limit)
        if is_subjectless and (self._last == Link("or") or (self._last == _AND and self._note)):
            return None  # In "tell me when the gate opens or closes", nothing is to be closed.
        if self._opening and describes and self._last is fact:
            return None
        if self._last == _AND and self._note and stated:
            return 0.5 if effect.mood is Mood.ORDER else None  # "Tell me if we are out and the heater is on".
        return 0


def _is_at(terms: list[Term]) -> bool:
    return any(each.kind == "at" for each in terms)


def _happens(said: Said) -> bool:
    return said.predicate.happens if isinstance(said, Pending) else said.happens


def _unit(pending: Pending) -> str:
    return pending.predicate.bounds.unit if pending.predicate.bounds else ""


def _is_about_a_number(term: Term) -> bool:
    return any(
        each.predicate.bounds if isinstance(each, Pending) else isinstance(each.claim, tree.Level) for each in term.said
    )
