"""From the text of one turn to its meaning."""

from .asides import SENTENCES, has_hazard
from .clauses import Clause
from .kinds import content
from .lexicon import Lexicon
from .meaning import Act, Action, Command, Part, Target, Utterance, Verb
from .remarks import read_remark
from .segments import Segment, read_segments
from .sentences import Sentence, Unclear
from .targets import PADDING_ROLES
from .tokens import Token, Tokens, tokenize, word_at

_MOST_TOKENS = 100
_STUTTERED = {
    "turn",
    "switch",
    "set",
    "put",
    "the",
    "can",
    "could",
    "open",
    "close",
    "i",
    "what",
    "is",
    "in",
    "off",
    "make",
}


def understand(text: str, lexicon: Lexicon) -> Utterance:
    """Understand a turn, as far as that can be done for certain."""
    tokens = _without_stutters(tokenize(text))
    if not tokens or len(tokens) > _MOST_TOKENS:
        return Utterance(unread=text)
    if routine := _named_routine(tokens, lexicon):
        return Utterance((routine,))
    if isinstance(act := read_remark(tokens, lexicon), Act):
        return Utterance((act,))
    segments = read_segments(text, tokens, lexicon)
    cut = next(
        (at for at, segment in enumerate(segments) if not _is_read(segment, alone=len(segments) == 1)), len(segments)
    )
    try:
        parts = _assemble(segments[:cut], lexicon)
    except Unclear:
        return Utterance(unread=text)
    if rest := segments[cut:]:
        if parts and _is_separate_request(rest):
            return Utterance(parts, text[rest[0].tokens[0].start :], detachable=True)
        return Utterance(unread=text)
    if not parts:
        return Utterance(unread=text)
    first = segments[0]
    also = any(isinstance(segment.meaning, Clause) and segment.meaning.also for segment in segments)
    mends = first.joiner == "mend" or (
        first.joiner == "rethink"
        and not also
        and isinstance(first.meaning, Clause)
        and not (first.meaning.actions and first.meaning.has_verb)
    )
    mends = mends or any(token.text == "instead" for token in tokens)
    return Utterance(parts, mends=mends, continues=also or first.joiner in {"and", "then"})


def _without_stutters(tokens: list[Token]) -> list[Token]:
    return [
        token
        for at, token in enumerate(tokens)
        if token.text != word_at(tokens, at - 1) or token.text not in _STUTTERED
    ]


def _named_routine(tokens: Tokens, lexicon: Lexicon) -> Command | None:
    """Read a turn that is just the name of a scene or script, whatever its words mean: "good night"."""
    if tokens[-1].text == "?":
        return None
    words = [token for token in tokens if not token.is_punctuation]
    for start in {0, SENTENCES.skip(words, 0, "wake", "polite"), SENTENCES.skip(words, 0, *PADDING_ROLES)}:
        for end in (len(words), len(words) - 1):
            name = tuple(token.stem for token in words[start:end])
            is_routine = any(
                lexicon.things[each].domain in {"scene", "script", "button", "input_button"}
                for each in lexicon.by_name[name]
            )
            if is_routine and name not in lexicon.places and SENTENCES.skip(words, end, "wake", "polite") == len(words):
                return Command((Action(Verb.RUN),), (Target(content(name), text=" ".join(name)),), tentative=True)
    return None


def read_commands(text: str, tokens: Tokens, lexicon: Lexicon) -> tuple[Command, ...] | None:
    """Read some of a text's tokens as commands with actions, or return None if they are anything else."""
    segments = read_segments(text, tokens, lexicon)
    if not all(
        isinstance(segment.meaning, Clause | Command) or segment.joiner in {"but", ","} for segment in segments
    ) or any(segment.meaning is None for segment in segments):
        return None
    try:
        parts = _assemble(segments, lexicon)
    except Unclear:
        return None
    commands = tuple(part for part in parts if isinstance(part, Command) and part.actions)
    return commands if commands and len(commands) == len(parts) else None


def _assemble(segments: list[Segment], lexicon: Lexicon) -> tuple[Part, ...]:
    sentence = Sentence(lexicon)
    for before, segment, following in zip([None, *segments], segments, [*segments[1:], None], strict=False):
        sentence.add(segment, before, following)
    return sentence.finish()


def _is_read(segment: Segment, *, alone: bool) -> bool:
    meaning = segment.meaning
    if isinstance(meaning, Clause) and meaning.missing:
        # Worth "I can't find that" only if it looks like a request for a device.
        is_noun = not meaning.has_verb and not alone and segment.joiner in {"and", "except"}
        return (bool(meaning.actions) or is_noun) and not SENTENCES.find(segment.tokens, 0, "other_request")
    return meaning is not None


def _is_separate_request(rest: list[Segment]) -> bool:
    tokens = [token for segment in rest for token in segment.tokens]
    opening = SENTENCES.find(tokens, SENTENCES.skip(tokens, 0, *PADDING_ROLES), "other_request")
    if not opening or any(segment.joiner in {"mend", "rethink", "except", "but"} for segment in rest):
        return False
    return not has_hazard(tokens[opening.end :]) and not SENTENCES.search(tokens, "negation", "leave")
