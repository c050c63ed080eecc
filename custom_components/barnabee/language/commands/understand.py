"""From the text of one turn to its meaning."""

from ..meaning import Act, Action, Command, Part, Target, Utterance, Verb
from ..names.kinds import content
from ..names.lexicon import Lexicon
from ..text.tokens import Token, Tokens, tokenize
from .asides import SENTENCES, has_hazard
from .clauses import Clause
from .completion import Unclear
from .disfluency import fluent_forms
from .joiners import Joiner
from .limits import read_limit
from .no_orders import asks_how_to, asks_opinion
from .remarks import read_remark
from .segments import Segment, read_segments
from .sentences import Sentence
from .stretches import Aside
from .targets import PADDING_ROLES, is_place

_MOST_TOKENS = 60
_ROUTINES = {"scene", "script", "button", "input_button"}


def understand(text: str, lexicon: Lexicon) -> Utterance:
    """Understand a turn, as far as that can be done for certain."""
    tokens, first = tokenize(text), None
    for form in fluent_forms(tokens, lexicon) if 0 < len(tokens) <= _MOST_TOKENS and not asks_how_to(tokens) else ():
        utterance, is_whole = _understand(text, form, lexicon)
        if asks_opinion(tokens) and any(isinstance(part, Command) for part in utterance.parts):
            continue
        if is_whole:
            return utterance
        first = first if first and first.parts else utterance
    return first or Utterance(unread=text)


def _understand(text: str, tokens: Tokens, lexicon: Lexicon) -> tuple[Utterance, bool]:
    """Return the meaning, and whether every word is accounted for and known in this home."""
    if command := _named_routine(tokens, lexicon) or read_limit(tokens, lexicon):
        return Utterance((command,)), True
    if isinstance(act := read_remark(tokens, lexicon), Act):
        return Utterance((act,)), True
    segments = read_segments(text, tokens, lexicon)
    read = next((at for at, segment in enumerate(segments) if not _is_read(segment)), len(segments))
    parts, rest = _assemble(segments[:read], lexicon), segments[read:]
    # "And" joins another request, and not a remark, so such a remark was misheard.
    is_garbled = any(each.joiner is Joiner.AND and _remarks_on_a_device(each, lexicon) for each in segments[-1:])
    if not parts or is_garbled or (rest and not _is_separate_request(rest)):
        return Utterance(unread=text), False
    if rest:
        return Utterance(parts, text[rest[0].tokens[0].start :], detachable=True), False
    also = any(isinstance(segment.meaning, Clause) and segment.meaning.also for segment in segments)
    mends = _mends(segments[0], also=also) or SENTENCES.search(tokens, "instead") is not None
    continues = also or segments[0].joiner in {Joiner.AND, Joiner.THEN}
    missing = any(isinstance(segment.meaning, Clause) and segment.meaning.missing for segment in segments)
    return Utterance(parts, mends=mends, continues=continues), not missing


def understood_tokens(text: str, lexicon: Lexicon) -> frozenset[Token]:
    """Return the tokens of the segments that make sense, if there is another segment that doesn't."""
    tokens = tokenize(text)
    segments = read_segments(text, tokens, lexicon) if len(tokens) <= _MOST_TOKENS else []
    sound = [
        each for each in segments if each.meaning and not (isinstance(each.meaning, Clause) and each.meaning.missing)
    ]
    return frozenset(token for each in sound for token in each.tokens) if len(sound) < len(segments) else frozenset()


def passed_over(text: str, lexicon: Lexicon) -> set[str]:
    """Return the words of the remarks beside a request."""
    segments = read_segments(text, tokenize(text), lexicon)
    asides = (each for each in segments if isinstance(each.meaning, Aside) and not each.meaning.implies)
    return {token.text for each in asides for token in each.tokens}


def passes_over_a_device(text: str, lexicon: Lexicon) -> bool:
    """Say whether a request ends in a remark that names a device. It may be a misheard part of the request."""
    last = read_segments(text, tokenize(text), lexicon)[1:][-1:]
    return any(_remarks_on_a_device(each, lexicon) for each in last)


def _remarks_on_a_device(segment: Segment, lexicon: Lexicon) -> bool:
    aside = segment.meaning
    if not isinstance(aside, Aside) or aside.implies or aside.spares or not aside.mentions:
        return False
    return not is_place(aside.mentions, lexicon)


def read_commands(text: str, tokens: Tokens, lexicon: Lexicon) -> tuple[Command, ...] | None:
    """Read some of a text's tokens as commands with actions, or return None if they are anything else."""
    segments = read_segments(text, tokens, lexicon)
    if not segments or not isinstance(segments[0].meaning, Clause | Command):
        return None
    parts = _assemble(segments, lexicon) if all(segment.meaning for segment in segments) else ()
    commands = tuple(part for part in parts if isinstance(part, Command) and part.actions)
    return commands if commands and len(commands) == len(parts) else None


def _named_routine(tokens: Tokens, lexicon: Lexicon) -> Command | None:
    """Read a turn that is just the name of a scene or script, whatever its words mean: "good night"."""
    if not tokens or tokens[-1].text == "?":
        return None
    words = [token for token in tokens if not token.is_punctuation]
    bare = SENTENCES.trim_end(words, "wake", "polite")
    plain = SENTENCES.trim(bare, *PADDING_ROLES)
    for said in (words, SENTENCES.trim(bare, "wake", "polite"), plain, _occasion(plain)):
        name = tuple(token.stem for token in said)
        if name not in lexicon.places and any(
            lexicon.things[each].domain in _ROUTINES for each in lexicon.by_name[name]
        ):
            return Command((Action(Verb.RUN),), (Target(content(name), text=" ".join(name)),), tentative=True)
    return None


def _occasion(tokens: Tokens) -> Tokens:
    """Return the "film night" of "it's film night". "It's cosy" and "it's night" only say how things are."""
    name = SENTENCES.trim(tokens, "announcing")
    return name if len(name) > 1 and SENTENCES.find(name, len(name) - 1, "occasion") else tokens


def _assemble(segments: list[Segment], lexicon: Lexicon) -> tuple[Part, ...]:
    sentence = Sentence(lexicon)
    try:
        for before, segment, following in zip([None, *segments], segments, [*segments[1:], None], strict=False):
            sentence.add(segment, before, following)
        return sentence.finish()
    except Unclear:
        return ()


def _is_read(segment: Segment) -> bool:
    meaning = segment.meaning
    if isinstance(meaning, Clause) and meaning.missing:
        # Worth an "I can't find that" only if it looks like a request for a device.
        is_listed = meaning.is_fragment and segment.joiner in {Joiner.AND, Joiner.EXCEPT}
        return (bool(meaning.actions) or is_listed) and not SENTENCES.find(segment.tokens, 0, "other_request")
    return meaning is not None


def _mends(first: Segment, *, also: bool) -> bool:
    """Say whether a turn corrects the one before. "Actually, the porch" does; "actually, turn on the porch" may not."""
    if first.joiner is not Joiner.RETHINK:
        return first.joiner is Joiner.MEND
    return not also and isinstance(first.meaning, Clause) and not (first.meaning.actions and first.meaning.has_verb)


def _is_separate_request(rest: list[Segment]) -> bool:
    tokens = SENTENCES.trim([token for segment in rest for token in segment.tokens], *PADDING_ROLES)
    opening = SENTENCES.find(tokens, 0, "other_request")
    if not opening or any(segment.joiner.qualifies for segment in rest):
        return False
    return not has_hazard(tokens[opening.end :]) and not SENTENCES.search(tokens, "negation", "leave")
