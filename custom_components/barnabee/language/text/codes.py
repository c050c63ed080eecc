"""Find codes, passwords and hiding places, to keep them out of whatever is said, logged or sent to a model."""

import re
from collections.abc import Iterator

from .phrasebook import Entry, Phrasebook
from .tokens import Token, Tokens, tokenize, word_at

_WORDS = Phrasebook("secrets")
_CODE = "[code]"
_SHORTEST_CODE = 4
_SHORTEST_STATED_CODE = 3  # As in "the padlock is 731".
_IN_CODES = (",", "oh")
_LABEL_REACH = 8  # Tokens from "the password" to its "is".
# A stop inside a word is part of a password.
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\S))+")
_SIGN = re.compile(r"\s*(?:[:=\u2013\u2014]|-+>?\s)\s*")
_ADDRESS = re.compile(r"\w@\S+")
_MIXED_WORD = re.compile(r"(?<!\S)(?=\S{6})[^\s\d]*[^\W\d]{3}\S?\d\S*")

type _Span = tuple[int, int]


def holds_secret(text: str) -> bool:
    """Say whether a text gives away a code, a password or a hiding place. Asking for one gives nothing away."""
    return without_codes(text) != text


def holds_code(text: str) -> bool:
    """Say whether a text gives away a code or a password."""
    return without_codes(text).count(_CODE) > text.count(_CODE)


def names_code(name: str) -> bool:
    """Say whether something of this name, such as "Guest wifi password", has a code or a password for its value."""
    tokens = tokenize(name)
    return any(label.end == len(tokens) for _, label in _phrases(tokens, "label", unless="public"))


def without_codes(text: str) -> str:
    """Blank each code, password and hiding place."""
    tokens = tokenize(text)
    blanks = [(*span, _CODE) for span in _numbers(text, tokens)]
    is_answer = False
    for found in _SENTENCE.finditer(text):
        sentence, start = found[0], found.start()
        words = tokens if sentence == text else tokenize(sentence)
        blanks += [(start + a, start + b, _CODE) for a, b in _passwords(sentence, words)]
        blanks += [(start + a, start + b, "[place]") for a, b in _hiding_places(sentence, words)]
        if is_answer:
            blanks.append((found.end() - len(sentence.lstrip()), found.end(), _CODE))
        is_answer = text.startswith("?", found.end()) and _asks_for_secret(words)
    parts, done = [], 0
    for start, end, blank in sorted(each for each in blanks if each[0] < each[1]):
        if start >= done:
            parts += [text[done:start], blank]
        done = max(done, end)
    return "".join((*parts, text[done:]))


def _phrases(tokens: Tokens, role: str, unless: str = "") -> Iterator[tuple[int, Entry]]:
    """Yield each phrase of a role with its index, but none that is part of a phrase in the role `unless`."""
    index = 0
    while index < len(tokens):
        entry = _WORDS.find(tokens, index, role, unless)
        if entry and entry.role == role:
            yield index, entry
        index = entry.end if entry else index + 1


def _asks_for_secret(tokens: Tokens) -> bool:
    """Say whether what follows a question would give a secret away, as in a page of questions and answers."""
    names = (*_phrases(tokens, "label", unless="public"), *_phrases(tokens, "hidden_thing", unless="not_hidden"))
    return bool(names) and any(token.text in {"what", "where"} for token in tokens)


def _numbers(text: str, tokens: Tokens) -> Iterator[_Span]:
    """Yield each run of four or more digits, as figures or as words, that is said alone or of something locked."""
    labelled = any(_phrases(tokens, "label", unless="public"))
    alone = all(token.number is not None or token.is_punctuation for token in tokens)
    guarded = _WORDS.search(tokens, "guarded") and not _WORDS.find(tokens, 0, "phoning")
    if not (labelled or alone or guarded):
        return
    index = 0
    while index < len(tokens):
        end = index
        while end < len(tokens) and (tokens[end].number is not None or (end > index and tokens[end].text in _IN_CODES)):
            end += 1
        run = [token for token in tokens[index:end] if not token.is_punctuation]
        timed = not labelled and index > 0 and _WORDS.find(tokens, index - 1, "before_measure")
        shortest = _SHORTEST_STATED_CODE if _is_stated(text, tokens, index, end) else _SHORTEST_CODE
        if sum(map(_digits, run)) >= shortest and not (timed or _WORDS.find(tokens, end, "unit")):
            yield run[0].start, run[-1].end
        index = end + 1


def _is_stated(text: str, tokens: Tokens, start: int, end: int) -> bool:
    """Say whether a whole number is all that a lock is said to be."""
    if not 0 < start < end or not tokens[start].text.isdigit() or not all(e.is_punctuation for e in tokens[end:]):
        return False
    said = start - 2 if tokens[start - 1].text == "is" or tokens[start - 1].is_punctuation else start - 1
    is_linked = tokens[start - 1].text == "is" or _SIGN.fullmatch(text, tokens[said].end, tokens[start].start)
    return bool(is_linked and said >= 0 and _WORDS.find(tokens, said, "locked_by_code"))


def _digits(token: Token) -> int:
    return sum(map(str.isdigit, token.text if token.text[:1].isdigit() else token.stem)) or token.text == "oh"


def _passwords(sentence: str, tokens: Tokens) -> Iterator[_Span]:
    """Yield what a password, a code or a network's login is said to be."""
    for index, label in _phrases(tokens, "label", unless="public"):
        if start := _value_after(sentence, tokens, index, label):
            yield start, len(sentence)
        elif end := _value_before(tokens, index):
            yield tokens[0].start, end
    if network := _WORDS.search(tokens, "network"):
        yield from (word.span() for word in _MIXED_WORD.finditer(sentence, tokens[network.end - 1].end))
        if network.value == "login" and (sign := _SIGN.match(sentence, tokens[network.end - 1].end)):
            yield sign.end(), len(sentence)
        elif (key := _WORDS.search(tokens, "network_label")) and network.end < key.end < len(tokens):
            yield tokens[key.end].start, len(sentence)
    if address := _ADDRESS.search(sentence):
        yield from (word.span() for word in _MIXED_WORD.finditer(sentence, address.end()) if "@" not in word[0])


def _value_after(sentence: str, tokens: Tokens, index: int, label: Entry) -> int | None:
    """Return where the value starts in "the password for the router is..." or "password hunter2"."""
    numbered = label.end < len(tokens) and tokens[label.end].number is not None and _digits(tokens[label.end]) > 2
    sure = numbered or _WORDS.find(tokens, index, "sure_label")
    # In "the combination boiler", the label is only part of another name.
    follows = _WORDS.find(tokens, label.end, "link", "about") or _SIGN.match(sentence, tokens[label.end - 1].end)
    if not (sure or follows):
        return None
    for at in range(label.end, min(len(tokens), label.end + _LABEL_REACH) + 1):
        if sign := _SIGN.match(sentence, tokens[at - 1].end):
            return sign.end() if sentence[sign.end() :].strip() else None
        leads_to_noun = word_at(tokens, at) == "to" and word_at(tokens, at + 1) in {"the", "our", "my"}
        has_value = at + 1 < len(tokens) and (sure or not _WORDS.find(tokens, at + 1, "no_value"))
        if _WORDS.find(tokens, at, "link") and has_value and not leads_to_noun:
            return len(sentence) - len(sentence[tokens[at].end :].lstrip())
    bare = sure and not _WORDS.find(tokens, label.end, "about")
    return tokens[label.end].start if bare and label.end < len(tokens) else None


def _value_before(tokens: Tokens, index: int) -> int | None:
    """Return where the value ends in "hunter2 is the wifi password" or "use hunter2 for the password"."""
    joins = {"is", "as", "for"} if _WORDS.search(tokens[:index], "using") else {"is"}
    links = (at for at in range(1, index) if tokens[at].text in joins and tokens[at + 1].text in {"the", "our", "my"})
    at = next(links, None)
    return tokens[at - 1].end if at and not _WORDS.search(tokens[:at], "asking") else None


def _hiding_places(sentence: str, tokens: Tokens) -> Iterator[_Span]:
    """Yield where a key or something valuable is said to be kept."""
    thing = next(_phrases(tokens, "hidden_thing", unless="not_hidden"), None)
    if thing is None or _WORDS.find(tokens, 0, "asking"):
        return
    index, named = thing
    named = _WORDS.find(tokens, named.end, "hidden_thing") or named
    hidden = any(_WORDS.find(tokens, at, "hidden") for at in range(max(0, index - 2), index + 1))
    place = next(_phrases(tokens, "where"), None)
    if (sign := _SIGN.match(sentence, tokens[named.end - 1].end)) and sentence[sign.end() :].strip():
        yield sign.end(), len(sentence)
    elif place and (hidden or _WORDS.search(tokens, "kept") or place[0] == named.end):
        yield tokens[place[0]].start, len(sentence)
    elif hidden and (kept := _WORDS.search(tokens, "kept")):
        # It is either "the spare key is round the back" or "Gran has the spare key".
        yield (tokens[kept.end - 1].end + 1, len(sentence)) if kept.end > index else (0, tokens[kept.end - 1].end)
