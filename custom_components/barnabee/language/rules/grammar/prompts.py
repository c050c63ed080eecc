"""The actions of `en/rules/prompts.yaml`."""

import re
from dataclasses import replace

from ...abilities import opposite
from ...parse.chart import Costed
from ...text.tokens import spell
from ..tree import Detail, Noun
from .commands import NO_OUTCOME, Doing, Outcome, actions_of
from .effects import imperative
from .pieces import Pieces
from .said import IT, Effect, Mood, Note, Nouns, People
from .words import Passage

AS_ASKED = frozenset({"as asked"})
_SNOOZE = 600
_ME = People(("me",))
_DEEDS = (
    "turn",
    "switch",
    "on",
    "off",
    "close",
    "shut",
    "open",
    "lock",
    "unlock",
    "start",
    "stop",
    "pause",
    "run",
    "arm",
)
"""A button does what its label says if that starts with one of these. "Leave open" does nothing."""


def _as_a_button(action: object, *flags: str) -> Effect | None:
    is_plain = isinstance(action, Effect) and not (action.note or action.bounds) and action.mood is not Mood.FORBID
    return (
        replace(action, mood=Mood.ORDER, flags=frozenset(flags) | action.flags & AS_ASKED)
        if isinstance(action, Effect) and is_plain
        else None
    )


def button(action: Effect | Pieces, label: tuple[str, ...], context: Passage) -> Pieces | None:
    """Read "with a button that turns the lights off", or "with a Close button for the gate"."""
    effect = _as_a_button(action, "button", "alone")
    if effect and effect.nouns and not effect.actions:
        deeds = [each.actions for each in labels(label[:1], context) if isinstance(each, Effect) and each.actions]
        effect = replace(effect, actions=deeds[0]) if deeds else None
    return (replace(effect, label="".join(label[:1]) or "Snooze" * bool(effect.delay)),) if effect else None


def whether(action: Effect | Pieces, extent: range, context: Passage) -> Pieces | None:
    """Read "whether to turn it off", or "offer to close it"."""
    asks = {"to", "should", "want", "wants", "like", "can", "may"}.intersection(
        context.words[extent.start : extent.start + 7]
    )
    asked = context.words[extent.start].startswith(("offer", "ask")) or {"ask", "asks", "asked", "asking", "check"} & {
        *context.words[: extent.start]
    }
    effect = _as_a_button(action, "button") if asks and asked else None
    if effect and effect.actions and getattr(action, "mood", None) is Mood.KEEP:
        # To ask whether to keep it on is to offer to turn it off.
        effect = replace(effect, actions=tuple(filter(None, [opposite(effect.actions[0])]))).flagged("reversed")
    return (effect,) if effect and effect.actions else None


def ask_first(action: Effect | Pieces, to: People, extent: range, context: Passage) -> Pieces | None:
    """Read "close it only after asking me"."""
    is_first = {"first", "after", "before"} & {*context.words[extent.start : extent.stop]}
    return send_offer(action, extent, context, to) if is_first else None


def labels(labels: tuple[str, ...], context: Passage) -> Pieces:
    """Read buttons that do what their words say, or else nothing."""
    found = []
    for label in labels:
        verb, *words = [word for word in spell(label) if word not in ("it", "them", "now", ",", ".")] or [""]
        # The verb may take the first words, as in "Turn off heat". The rest name the thing.
        tries = (
            (size, actions_of(verb, tuple(words[:size])) or actions_of("", (verb, *words[:size])))
            for size in range(len(words), -1, -1)
        )
        # A label that comes up again is explained there.
        is_a_deed = verb in _DEEDS and label not in context.text.partition(label)[2]
        size, actions = next((each for each in tries if each[1] and is_a_deed), (0, None))
        noun = Noun(" ".join(word for word in words[size:] if word != "the") or IT.name)
        effect = Effect((noun,), actions[0]) if actions else Effect(delay=_SNOOZE * (verb == "snooze"))
        found.append(replace(effect, label=label, flags=frozenset({"button", "alone"})))
    return tuple(found)


def send_button(to: People, label: tuple[str, ...], context: Passage) -> Pieces:
    """Read "send me a Start button"."""
    return Effect(note=Note("phone", to.whos)), *labels(label, context)


def send_offer(
    action: Effect | Pieces, extent: range, context: Passage, to: People = _ME, label: str = ""
) -> Pieces | None:
    """Read "offer me a button that locks it"."""
    effect = _as_a_button(action, "button")
    label = label or "Yes" * ("yes" in context.words[extent.start : extent.stop])
    asking = Effect(note=Note("phone", to.whos, asks=True))
    return (asking, replace(effect, label=label)) if effect and effect.actions else None


def gerund(verb: Doing, nouns: Nouns, context: Passage, outcome: Outcome = NO_OUTCOME) -> Costed | None:
    """Read "locking the door", as what a question offers."""
    is_a_gerund = verb.ending in ("ing", "state")
    return imperative(replace(verb, ending=""), nouns, context, outcome=outcome) if is_a_gerund else None


def answered(label: str, action: Effect | Pieces) -> Pieces | None:
    """Read "if I tap Yes, turn it off"."""
    effect = _as_a_button(action, "button", "answer")
    return (replace(effect, label=label),) if effect else None


def unanswered(action: Effect | Pieces, timeout: float = 0) -> Pieces | None:
    """Read "if I haven't answered in ten minutes, switch it off". A snooze has a time of its own."""
    effect = _as_a_button(action, "unanswered")
    return (
        (replace(effect, delay=timeout),)
        if effect and not effect.delay and (timeout or not (effect.actions or effect.flags & AS_ASKED))
        else None
    )


def likewise(timeout: float) -> Pieces:
    """Read the end of "No turns it off, and so does not answering in ten minutes"."""
    return (Effect(delay=timeout, flags=frozenset({"unanswered", "likewise"})),)


def either_way(label: str, timeout: float, action: Effect | Pieces) -> Pieces | None:
    """Read "if I say no or don't answer in five minutes, turn it off"."""
    tapped, silent = answered(label, action), unanswered(action, timeout)
    return tapped and silent and tapped + silent


def question(text: str, extent: range, context: Passage) -> Note | None:
    """Read "if I am still using it" as the words of a question, in a rule that goes on to say what an answer does."""
    is_asked = {"ask", "asks", "asking"} & {*context.words[max(extent.start - 2, 0) : extent.start + 1]}
    is_answered = {"yes", "no", "answer", "answered", "buttons"} & {*context.words[extent.start :]}
    text = re.sub(r"^I (?=still|want|need)", "do you ", re.sub(r"^I(?: am|['\u2019]m) ", "are you ", text))
    # On a lock screen, "it" says nothing.
    values = (Detail.WHICH,) * ("it" in context.words[extent.start : extent.stop])
    return Note(text=f"{text}?", values=values, asks=True) if is_asked and is_answered else None
