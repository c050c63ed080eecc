"""The actions of `en/rules/values.yaml`."""

from dataclasses import replace

from ...names.kinds import content
from ...text.tokens import stems
from .. import tree
from ..assembly.relations import subject
from ..ground.phrase import MEASURES, phrase_of
from ..tree import Appointment, Detail, Fact, Noun, Quantity
from .claims import gauge_of
from .nouns import is_pronoun
from .pieces import Pieces
from .said import OUTDOORS, UNNAMED, Bounds, Effect, Facts, Note, People, Term
from .words import Passage

_HOLD_A_VALUE = ("sensor.", "counter.", "input_number.", "input_select.", "input_datetime.", "input_text.")
_ASKS = ("whose", "who", "what", "which", "when", "where", "how")


def reading(noun: Noun, context: Passage, outside: str = "") -> Noun | None:
    """Read "the outdoor temperature". A thing that is no reading is what the message is about."""
    phrase = phrase_of(noun)
    holds_one = any(each.startswith(_HOLD_A_VALUE) for each in context.lexicon.by_name[phrase.words])
    noun = replace(noun, name=f"outside {noun.name}") if outside else noun
    return gauge_of(noun, Bounds()) if (phrase.measure or holds_one) and not is_pronoun(noun) else None


def asked_about(text: str, extent: range, context: Passage) -> Noun | None:
    """Read "whose turn it is to cook", if a helper or a sensor is named in those very words."""
    words, lexicon = context.words[extent.start : extent.stop], context.lexicon
    if words[0] not in _ASKS or not {"and", ",", "if", "when"}.isdisjoint(words[1:]):
        return None
    said = set(stems(text))
    holders = {each for word in said for each in lexicon.by_word[word] if each.startswith(_HOLD_A_VALUE)}
    names = {lexicon.things[each].name for each in holders}
    named = [name for name in names if 1 < len(said.intersection(own := content(stems(name)))) >= 0.5 * len(own)]
    return Noun(named[0]) if len(named) == 1 else None


def outlook(context: Passage) -> Detail:
    """Read "the forecast", which is tomorrow's in a rule that speaks of tomorrow."""
    return Detail.TOMORROW if any(word.startswith("tomorrow") for word in context.words) else Detail.FORECAST


def how_warm(measure: str, place: Noun) -> Noun | None:
    """Read "how warm it is in the nursery"."""
    return None if is_pronoun(place) else gauge_of(place, Bounds(measure=measure))


def in_places(measure: str, places: tuple[Noun, ...], context: Passage) -> Note | None:
    """Read "the temperature outside and in the nursery"."""
    are_places = all(each == OUTDOORS or context.is_place(each.name or each.place) for each in places)
    gauges = tuple(filter(None, (how_warm(measure, each) for each in places)))
    return Note(values=gauges) if are_places and stems(measure) in MEASURES else None


def closing_time(extent: range, context: Passage) -> Note | None:
    """Read the end of "tell me which door and when"."""
    return Note(values=(Detail.TIME,)) if context.words[extent.stop :] in ((), (".",)) else None


def what_it_is(context: Passage, place: Noun = OUTDOORS) -> Noun | None:
    """Read "what it is outside", in a rule that speaks of no other reading than the temperature."""
    other = any(kind != "temperature" for token in context.tokens if (kind := MEASURES.get((token.stem,))))
    return None if other or "percent" in context.words else how_warm("temperature", place)


def subject_of(facts: Facts, extent: range, context: Passage) -> Noun | None:
    """Read "whether the door is locked", which its state tells."""
    match facts:
        case [[Fact(tree.Is()) as fact]] if not any(word.startswith("ask") for word in context.words[: extent.start]):
            return subject(fact)
    return None


def agenda(
    day: int | tuple[int, ...] = (),
    calendar_name: str = "",
    calendar: Noun = UNNAMED,
    appointment: Appointment | None = None,
) -> Appointment:
    """Read "today's calendar"."""
    days = day if isinstance(day, tuple) else (day,)
    return replace(
        appointment or Appointment(Noun(calendar_name) if calendar_name else calendar), day=days[0] if days else 0
    )


def send_words(to: People, text: str) -> Effect:
    """Read 'send me "Hello"'."""
    return Effect(note=Note("phone", to.whos, text))


def which_are(facts: Facts, to: People | None = None) -> Pieces | None:
    """Read "which windows are open", which is told only if any is."""
    options = [each for choice in facts for each in choice]
    anyone = tuple(
        replace(each, claim=replace(each.claim, noun=replace(each.claim.noun, quantity=Quantity.ANY)))
        for each in options
        if isinstance(each, Fact) and isinstance(each.claim, tree.Is | tree.Level) and not each.negated
    )
    note = Note("phone" * bool(to), to.whos if to else (), values=(Detail.WHICH,))
    return (Effect(note=note) if to else note, Term("if", anyone)) if len(anyone) == len(options) else None
