"""The actions of `en/rules/prompts.yaml`."""

from dataclasses import replace

from ...text.tokens import spell
from .. import tree
from ..ground.phrase import phrase_of
from ..tree import Appointment, Detail, Fact, Noun, Quantity
from .claims import gauge_of
from .commands import actions_of
from .nouns import is_pronoun
from .pieces import Pieces
from .said import IT, UNNAMED, Bounds, Effect, Facts, Mood, Note, Term
from .words import Passage

AS_ASKED = frozenset({"as asked"})
_SNOOZE = 600


def reading(noun: Noun, context: Passage) -> Noun | None:
    """Read "the outdoor temperature". A thing that is no reading is what the message is about."""
    phrase = phrase_of(noun)
    is_sensor = any(
        each.startswith(("sensor.", "counter.", "input_number.")) for each in context.lexicon.by_name[phrase.words]
    )
    return gauge_of(noun, Bounds()) if (phrase.measure or is_sensor) and not is_pronoun(noun) else None


def how_warm(measure: str, place: Noun) -> Noun | None:
    """Read "how warm it is in the nursery"."""
    return None if is_pronoun(place) else gauge_of(place, Bounds(measure=measure))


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


def which_are(facts: Facts) -> Pieces | None:
    """Read "which windows are open", which is told only if any is."""
    match facts:
        case [[Fact(tree.Is() | tree.Level() as claim, negated=False) as fact]]:
            anyone = replace(fact, claim=replace(claim, noun=replace(claim.noun, quantity=Quantity.ANY)))
            return Note(values=(Detail.WHICH,)), Term("if", (anyone,))
    return None


def _as_a_button(action: object, *flags: str) -> Effect | None:
    is_plain = isinstance(action, Effect) and not (action.note or action.bounds) and action.mood is not Mood.FORBID
    return replace(action, mood=Mood.ORDER, flags=frozenset(flags)) if isinstance(action, Effect) and is_plain else None


def button(action: Effect | Pieces, label: tuple[str, ...]) -> Pieces | None:
    """Read "with a button that turns the lights off"."""
    effect = _as_a_button(action, "button", "alone")
    return (replace(effect, label="".join(label[:1]) or "Snooze" * bool(effect.delay)),) if effect else None


def whether(action: Effect | Pieces, extent: range, context: Passage) -> Pieces | None:
    """Read "whether to turn it off", or "offer to close it"."""
    asks = {"to", "should", "want", "like"}.intersection(context.words[extent.start : extent.start + 5])
    asked = context.words[extent.start] == "offer" or {"ask", "asks", "check"} & {*context.words[: extent.start]}
    effect = _as_a_button(action, "button") if asks and asked else None
    return (effect,) if effect and effect.actions else None


def labels(labels: tuple[str, ...]) -> Pieces:
    """Read buttons that do what their words say, or else nothing."""
    found = []
    for label in labels:
        verb, *words = [word for word in spell(label) if word not in ("it", "them", "now", ",", ".")] or [""]
        actions = actions_of(verb, tuple(words)) or actions_of("", (verb, *words))
        effect = Effect((IT,), actions[0]) if actions else Effect(delay=_SNOOZE * (verb == "snooze"))
        found.append(replace(effect, label=label, flags=frozenset({"button", "alone"})))
    return tuple(found)


def unanswered(timeout: float, action: Effect | Pieces) -> Pieces | None:
    """Read "if I haven't answered in ten minutes, switch it off"."""
    effect = _as_a_button(action, "unanswered", *(AS_ASKED & getattr(action, "flags", set())))
    return (replace(effect, delay=timeout),) if effect else None
