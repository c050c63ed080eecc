"""The actions of `en/rules/messages.yaml`."""

import re
from dataclasses import replace

from ...names.kinds import has_any
from ...parse.chart import Costed
from ...text.tokens import stems
from ..ground.messages import SPEAKERS
from ..ground.phrase import MEASURES, phrase_of, topic
from ..tree import Noun
from .effects import NO_LEAD, Lead
from .nouns import is_pronoun
from .said import HOUSE, Effect, Mood, Note, Nouns, People
from .words import Passage

_NO_TEXT = re.compile(
    r"^(?:wh(?:ich|at|o|ether|y)|how|its|the (?:names? of|actual|current|latest))\b"
    r"|^(?:asking|list(?:s|ing)|nam(?:es|ing)|tells|gives|mentions|includ\w+|contain\w+|say(?:s|ing)|stat(?:es|ing)|show(?:s|ing))\b"
    r"|\b(?:and|with) (?:what|which|whether|how (?:much|many))\b"
    r"|\band (?:then )?(?:say|read|tell|include|mention|(?:reset|zero|clear|start) it\b|\w+ the count(?:er)?\b)",
    re.IGNORECASE,
)
_OF_IT = re.compile(r"it(?: needs| has (?:finished|been)|(?: is|'s) (?:still|done|finished|ready|open|unlocked))\b")
_NOT_BEFORE = ("how", "what", "which", "who", "whether", "much", "many", "all", "both", "that")


def phones(who: str, mine: bool = False, other: str = "") -> People:
    """Read "my phone"."""
    return People(("me",) * mine + (who,) + (other,) * bool(other))


def all_but_one(who: str, context: Passage) -> People:
    """Read "everyone except Sam"."""
    return People(tuple(each.name for each in context.household.people if stems(each.name)[:1] != stems(who)[:1]))


def note(way: str = "phone", urgent: str = "", about: str = "", vague: str = "") -> Note:
    """Read "an urgent alert"."""
    return Note("vague" if vague else way, urgent=bool(urgent), text=f"{about} warning" if about else "")


def is_speaker(noun: Noun, passage: Passage) -> bool:
    """Say whether a noun names something that speaks."""
    phrase = phrase_of(noun)
    named = passage.lexicon.by_name[phrase.words]
    return has_any(phrase.words, SPEAKERS) or any(
        each.startswith(("media_player.", "assist_satellite.")) for each in named
    )


def tell(
    extent: range,
    context: Passage,
    way: str = "any",
    lead: Lead = NO_LEAD,
    moods: tuple[str, ...] = (),
    to: People | tuple[People, ...] = (),
    urgent: str = "",
    note: Note | None = None,
    subject: Noun | None = None,
) -> Costed | None:
    """Read "tell me", "Sam should get a text" or "the kitchen speaker should say"."""
    moods, recipients = lead.moods + moods, to if isinstance(to, tuple) else (to,)
    whos = tuple(who for each in recipients for who in each.whos)
    said = note or Note(
        "any" if way in ("urgent", "ask") else way, urgent=bool(urgent) or way == "urgent", asks=way == "ask"
    )
    if context.words[extent.start : extent.stop][1:] in (("know",), ("hear",), ("will", "know")):
        return None  # "So I know" asks for no message.
    if context.words[extent.start - 1 : extent.stop + 1] in ((",", "say", "."), (",", "say")):
        return None  # "Until ten, say" only means "roughly".
    if "nobody" in whos or moods.count("not") > 1 or "you" in context.words[extent.start + 1 : extent.stop][-2:]:
        return None
    if subject and (
        (is_pronoun(subject) and not moods)
        or (
            phrase_of(subject).detects
            and "sensor" not in subject.name
            and not subject.name.endswith(("alarm", "detector"))
        )
    ):
        return None
    if (
        note
        and (note.way == "vague" or context.words[extent.start] == "the")
        and not (whos or moods or said.urgent or context.words[extent.start] in ("send", "push"))
    ):
        return None
    said = replace(said, way="phone") if said.way == "vague" else said
    # Whoever wants a message gets it. Whoever wants it announced needn't.
    said = replace(said, to=whos or (lead.whos if note or context.words[extent[-1]].endswith("ing") else ()))
    nouns: tuple[Noun, ...] = ()
    if subject and (subject == HOUSE or is_speaker(subject, context)):
        speaks = subject != HOUSE or not whos
        said = replace(
            said,
            way="speak" if speaks and said.way != "phone" else said.way,
            where=subject if subject != HOUSE else None,
        )
    elif subject:
        nouns = (subject,)
    mood = Mood.FORBID if "not" in moods else Mood.ORDER
    return Costed(
        Effect(nouns, mood=mood, note=said, flags=frozenset({"only"}.intersection(moods))),
        0.05 * len(moods) + 1.5 * (bool(note) and len(extent) == 1),
    )


def phones_alone(to: People, extent: range, context: Passage) -> Effect | None:
    """Read the end of "leak: valve off + both phones"."""
    follows = extent.start > 0 and context.words[extent.start - 1] in ("?", "and", "plus", ",")
    return Effect(note=Note("phone", to.whos)) if follows and len(extent) > 1 else None


def speaker_says(noun: Noun, text: str, context: Passage) -> Effect | None:
    """Read 'kitchen speaker: "The bus is coming"'. What a player lists is to be played."""
    speaks = is_speaker(noun, context) and not context.lexicon.by_choice[stems(text)]
    return Effect(note=Note("speak", text=text, where=noun)) if speaks else None


def passive(
    way: str, moods: tuple[str, ...], extent: range, context: Passage, to: People | None = None
) -> Costed | None:
    """Read "should be announced". "Said" and "sent" alone ask for nothing."""
    if len(extent) == 1 and way != "speak":
        return None
    return tell(extent, context, way, moods=moods, to=to or ())


def addition(text: str = "", urgent: bool = False, way: str = "", to: People | None = None) -> Note:
    """Read a part of a message."""
    return Note(way, to.whos if to else (), text, urgent=urgent)


def not_them(extent: range, context: Passage) -> Note | None:
    """Pass over the end of "text Sam, not me". After "tell everyone" it would matter."""
    before = [each.stem for each in context.tokens[: extent.start] if not each.is_punctuation][-1:]
    is_one = before == ["me"] or any([*stems(each.name)[:1]] == before for each in context.household.people)
    return Note() if is_one else None


def closing_addition(extent: range, context: Passage) -> Note | None:
    """Pass over the end of "text Sam once"."""
    return Note() if context.words[extent.stop :] in ((), (".",)) else None


def mention(noun: Noun) -> Note | None:
    """Read "and mention the trampoline". A reading is told, and not just named."""
    return None if is_pronoun(noun) or phrase_of(noun).measure else Note(text=noun.name)


def free_text(text: str, extent: range, context: Passage) -> Note | None:
    """Read words to be sent as they are. A live value, a reason and a further order are no such words."""
    is_a_reason = context.words[extent.start - 1 : extent.start + 1] == ("so", "that")
    said = tuple(context.tokens[at].stem for at in extent)
    is_a_reading = context.words[extent.start] in ("about", "of") and "is" not in said and topic(said, MEASURES)
    return None if is_a_reason or is_a_reading or _NO_TEXT.search(text) else _worded("", text)


def bare_text(text: str, extent: range, context: Passage) -> Note | None:
    """Read a message that nothing introduces. It is never a person, a reading or a question."""
    words, said = context.words[extent.start : extent.stop], tuple(context.tokens[at].stem for at in extent)
    is_a_statement = (
        words[0] in ("it", "the", "there", "we", "i", "you", "he", "she", "someone", "time")
        and len(words) > 2
        and words[1] not in ("when", "if", "whenever")
    )
    if (context.is_a("closed", extent.start) and not is_a_statement) or any(
        context.is_a(symbol, extent.start) for symbol in ("filler", "because")
    ):
        return None
    is_a_person = any(stems(each.name)[0] == said[0] for each in context.household.people)
    if (
        (len(words) == 1 and words[0].endswith("ly"))
        or context.words[extent.start - 1] in _NOT_BEFORE
        or _NO_TEXT.search(text)
    ):
        return None
    if (
        words[0] in ("about", "whose", "why", "twice")
        or ("is" not in words[:2] and is_a_person)
        or ("is" not in words and topic(said, MEASURES))
    ):
        return None
    return _worded("bare", text)


def _worded(way: str, text: str) -> Note:
    return Note(way, text=text, of_it=bool(_OF_IT.match(text)))


def spoken_at(nouns: Nouns, context: Passage) -> Note | None:
    """Read "in the kitchen" or "on the speakers"."""
    if not all(context.is_place(each.name) or is_speaker(each, context) for each in nouns.nouns):
        return None
    first = nouns.nouns[0]
    return Note(
        "speak",
        where=first if len(nouns.nouns) == 1 and (first.name.startswith("her ") or not is_pronoun(first)) else None,
    )
