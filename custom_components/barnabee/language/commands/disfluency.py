"""Take the stumbles out of dictated speech: "turn on the, uh, the lamp" and "set it to, let's say, forty"."""

from collections.abc import Iterator

from ..abilities import ADJUSTING
from ..names.lexicon import Lexicon
from ..text.tokens import Token, Tokens, tokenize, word_at
from .asides import SENTENCES
from .clauses import COMMANDS, read_clause
from .needless import without_needless_if

_LONGEST_RESTART = 4


def fluent_forms(tokens: Tokens, lexicon: Lexicon) -> Iterator[Tokens]:
    """Yield the tokens without stumbles. A hesitation may or may not stand where a comma belongs, so try both."""
    tokens = _without_tag(without_needless_if(_without_beneficiary(tokens, lexicon)))
    tokens = _without_softener(_without_what_was_wrong(tokens, lexicon))
    tokens = _with_comma_before_not(_without_pause_in_a_name(tokens, lexicon), lexicon)
    joined, apart = (_without_restarts(_without_hesitations(tokens, keep_comma=keep)) for keep in (False, True))
    yield joined
    if apart != joined:
        yield apart


def _without_softener(tokens: Tokens) -> Tokens:
    """Drop the "just" of "I just want the lamp on"."""
    for at, token in enumerate(tokens):
        if token.text in {"i", "we"} and (end := SENTENCES.skip(tokens, at + 1, "softener")) > at + 1:
            plain = [*tokens[: at + 1], *tokens[end:]]
            if COMMANDS.find(plain, at, "want") and not SENTENCES.search(tokens[:at], "finite"):
                return plain
    return tokens


def _without_what_was_wrong(tokens: Tokens, lexicon: Lexicon) -> Tokens:
    """Keep only the correction of "not that far, 20 percent", and read "not red, blue" as "no, blue"."""
    if overshot := SENTENCES.find(tokens, 0, "overshot"):
        rest = tokens[overshot.end + (word_at(tokens, overshot.end) in {",", "."}) :]
        rest = rest[word_at(rest, 0) == "only" :]
        clause = read_clause([each for each in rest if not each.is_punctuation], lexicon) if rest else None
        return rest if clause and any(action.verb in ADJUSTING for action in clause.actions) else tokens
    comma = next((at for at, token in enumerate(tokens) if token.text == ","), 0)
    if word_at(tokens, 0) != "not" or comma < 2:
        return tokens
    halves = (tokens[1:comma], [each for each in tokens[comma:] if not each.is_punctuation])
    wrong, right = (read_clause(half, lexicon) if half else None for half in halves)
    if not (wrong and right) or any(each.has_verb or each.missing or each.is_empty for each in (wrong, right)):
        return tokens
    is_alike = bool(wrong.actions) == bool(right.actions) and bool(wrong.target) == bool(right.target)
    return (
        [tokenize("no")[0]._replace(start=tokens[0].start, end=tokens[0].end), *tokens[comma:]] if is_alike else tokens
    )


def _without_pause_in_a_name(tokens: Tokens, lexicon: Lexicon) -> Tokens:
    """Drop the mark that speech-to-text puts into "the floor, lamp". In a list, it may part two things."""
    for at in range(2, len(tokens) - 1):
        pair = tokens[at - 1].stem, tokens[at + 1].stem
        is_in_name = tokens[at].is_punctuation and (lexicon.by_name[pair] or pair in lexicon.places)
        if is_in_name and tokens[at - 2].text == "the" and all(each.text != "and" for each in tokens[at:]):
            return [*tokens[:at], *tokens[at + 1 :]]
    return tokens


def _with_comma_before_not(tokens: Tokens, lexicon: Lexicon) -> Tokens:
    """Supply the comma of "the chandelier, not the lamp"."""
    for at in range(1, len(tokens) - 2):
        if (tokens[at].text, tokens[at + 1].text) == ("not", "the") and lexicon.has_word(tokens[at - 1].stem):
            comma = tokenize(",")[0]._replace(start=tokens[at].start, end=tokens[at].start)
            return [*tokens[:at], comma, *tokens[at:]]
    return tokens


def _without_tag(tokens: Tokens) -> Tokens:
    """Read "door locked, is it?" as "is door locked?", and "lights, please" as one phrase."""
    end = len(tokens) - (bool(tokens) and tokens[-1].is_punctuation)
    comma = next((at for at in reversed(range(1, end)) if tokens[at].text == ","), None)
    if comma is None:
        return tokens
    if (tag := SENTENCES.find(tokens, comma + 1, "tag_question")) and tag.end == end:
        return [tokens[comma + 1], *tokens[:comma], *tokens[end:]]
    return (
        [*tokens[:comma], *tokens[comma + 1 :]]
        if word_at(tokens, comma + 1) in {"please", "ta"} and comma + 2 == end
        else tokens
    )


def _without_beneficiary(tokens: Tokens, lexicon: Lexicon) -> Tokens:
    """Drop a closing "for Poppy", which says why and not where."""
    for at, token in enumerate(tokens[1:], 1):
        is_person = (
            word_at(tokens, at - 1) == "for"
            and token.text[-1:] != "s"
            and any(each.startswith("person.") for each in lexicon.by_name[token.stem,])
        )
        if (
            is_person
            and (at + 1 == len(tokens) or tokens[at + 1].is_punctuation)
            and "list" not in {each.stem for each in tokens}
        ):
            return [*tokens[: at - 1], *tokens[at + 1 :]]
    return tokens


def _without_hesitations(tokens: Tokens, *, keep_comma: bool) -> list[Token]:
    result: list[Token] = []
    index = 0
    while index < len(tokens):
        if tokens[index].text != "," or not result:
            result.append(tokens[index])
            index += 1
            continue
        comma, index, hesitated = tokens[index], index + 1, False
        while word_at(tokens, end := SENTENCES.skip(tokens, index, "hesitation")) == "," and end > index:
            index, hesitated = end + 1, True
        # No clause ends in "the" or "to".
        dangles = SENTENCES.find(result, len(result) - 1, "dangling") or (hesitated and result[-1].text == "in")
        if not dangles and (keep_comma or not hesitated):
            result.append(comma)
    return result


def _without_restarts(tokens: Tokens) -> list[Token]:
    """Keep the second of two tries at the same words: "all the, all the lights", "turn turn on"."""
    if len({token.text for token in tokens}) == len(tokens):
        return list(tokens)
    result: list[Token] = []
    for index, token in enumerate(tokens):
        said = [each.text for each in result[-_LONGEST_RESTART:]]
        start = index + token.is_punctuation
        coming = [each.text for each in tokens[start : start + _LONGEST_RESTART]]
        size = next((size for size in range(len(said), 0, -1) if said[-size:] == coming[:size]), 0)
        # Without a pause, only grammar words are taken to be repeated by mistake: "night night" and "20 20" are not.
        if size and tokens[start].number is None and (token.is_punctuation or SENTENCES.find(tokens, start, "stutter")):
            del result[-size:]
            if token.is_punctuation:
                continue
        result.append(token)
    return result
