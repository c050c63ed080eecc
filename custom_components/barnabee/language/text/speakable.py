"""Turn what a model wrote into words that can be read aloud.

Text passes three steps, a word at a time, so that it makes no difference where a stream is split: blocks that are not
prose are skipped, each sentence loses its markup, and sentences are given out while they fit the word limit.
"""

import html
import re
import unicodedata

_HIDDEN = "think|thinking|thought|thoughts|reasoning|reflection|analysis|scratchpad|tool_calls?|tool_code|tool_response"
_HIDDEN += "|function_calls?|function|script|style|pre"
_OPENER = re.compile(
    rf"<(?P<tag>{_HIDDEN})(?=[\s>=])|(?P<think>\[think\]|◁think▷)|(?P<fence>```|~~~)`*|(?P<comment><!--)"
    r"|(?P<channel><\|channel\|?>(?:analysis|commentary|thought))|(?P<data>\{|\[(?=[\s{\"]))",
    re.IGNORECASE,
)
_CLOSERS = {"think": r"\[/think\]|◁/think▷", "comment": "-->", "channel": r"<\|(?:end|call)\|>|<channel\|>"}
_REASONING_END = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_REASONING_START = re.compile(r"<think", re.IGNORECASE)
_DATA_START = re.compile(r"[\s{\[]*(?:[\"'%]|\w+\s*:|$)")

_WORD_END = re.compile(r"(?<=[\s。\uff01\uff1f])")
_SENTENCE_END = re.compile(r"(?:[.!?…।؟][\"'”\u2019)*_`]*\s|[。\uff01\uff1f])$")
_NO_SENTENCE_END = re.compile(
    r"(?:^\s*\d{1,2}|\b(?:mrs?|ms|dr|st|prof|vs|approx|e\.g|i\.e))\.\s$|\[[^\]]{0,80}$", re.IGNORECASE
)
_LINE_MARK = re.compile(r"^\s*(?:(?:#{1,6}|[-+*•◦▪‣>]+|(?P<number>\d{1,2})[.)](?=\s+\S)|\[[xX]\])\s+)+|^\s*[|>]")
_INDENTED_CODE = re.compile(r"(?: {4}|\t).*(?:=|\w\()")
_ARROW = r"(?:<?[-=]{1,2}>|<-(?!\d)|[←-⇿➔-➾⟵-⟿⬅-⬇])"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"<\|start\|>\w*|<\|channel\|>\w*|<[|\uff5c][^<>]{0,40}>|\[/?(?:tool_calls|inst)\]", " "),
        (r"!\[[^\[\]]*\]\([^()]*\)|\[\^?(?:[\d,\s.-]|true|false|null)+\](?!\()|^\s*\[[^\[\]]+\]:\s.*", ""),
        (r"\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)", r"\1"),
        (r"</?[a-z][\w:-]*(?:\s[^<>]*)?/?>", " "),
        (r"`[^`]*[(=;$/][^`]*`", ""),
        (r"<?(?:(?:https?|ftp)://|\bwww\.|\bmailto:|\b[\w.-]{1,60}\.(?:com|org|net|io)/)(?:\S*[^\s.,;:!?)])?", ""),
        (r"(?<![\w:]):[a-z][a-z_]+:(?!\w)|(?<!\S)[:;]-?[()dp](?!\w)", ""),
        (rf"(?<=[\d%°])\s?{_ARROW}\s?(?=\d)", " to "),
        (rf"{_ARROW}|[|•]", ", "),
        (r"(?<=\d) ?\* ?(?=\d)", "\u00d7"),
        ("\u00b4", "'"),
        (r"[*`~#\\\[\]{}]|\^(?!\d)|<(?! ?-?\d)|>(?! ?-?\d)", ""),
        (r"_|[-=]{3,}", " "),
    )
]
_TIDY = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\(\s*\)", ""),
        (r"\s+", " "),
        (r" (?=[,.;:!?](?!\w))", ""),
        (r"[,;:]+(?=[,.;:!?])|(?<=[.!?]),+", ""),
        (r"^(?:[ ,;:!?]|\.(?!\d))+| $", ""),
    )
]
_SPOKEN_SYMBOLS = frozenset("^°℃℉№\u200c")
_EMOJI_LETTERS = frozenset("\ufe0e\ufe0f\u20e3\u2139\u203c\u2049\u2934\u2935\u25fb\u25fc\u25fd\u25fe\u3030\u303d")
_PAUSES = tuple(".!?…:;,।؟。\uff01\uff1f")


def speakable(text: str, max_words: int | None = None) -> str:
    """Return the text without markdown, JSON, code, reasoning, links and emoji. It may be empty.

    With a limit, it ends at the last sentence that fits. Only a first sentence that is too long is cut short.
    """
    # Some chat templates open the reasoning themselves, so that only its end is in the reply.
    if (end := _REASONING_END.search(text)) and not _REASONING_START.search(text, 0, end.start()):
        text = text[end.end() :]
    stream = SpeakableStream(max_words)
    return stream.feed(text) + stream.close()


class SpeakableStream:
    """`speakable` for a reply that comes in chunks. What `feed` and `close` return is to be joined as it is."""

    def __init__(self, max_words: int | None = None) -> None:
        self._max_words = max_words
        self._blocks = _Blocks()
        self._partial = ""
        self._sentence = ""
        self._starts_line = True
        self._last = ""
        self._last_was_item = False
        self._numbered = False
        self._words = 0
        self._full = False

    def feed(self, chunk: str) -> str:
        """Take a chunk, and return the sentences that it completes, if any."""
        *words, self._partial = _WORD_END.split(self._partial + chunk)
        return "".join(self._add(self._blocks.prose(word)) for word in words)

    def close(self) -> str:
        """Return the rest. A block that was never closed is dropped."""
        said = self.feed(" ")
        return said + "".join(map(self._add, _WORD_END.split(self._blocks.close()))) + self._finish()

    def _add(self, word: str) -> str:
        if stray := _REASONING_END.search(word):
            self._sentence, word = "", word[stray.end() :]
        self._sentence += word
        if word.endswith("\n"):
            said = self._finish()
            self._starts_line = True
            return said
        if _SENTENCE_END.search(word) and not _NO_SENTENCE_END.search(self._sentence[-100:]):
            return self._finish()
        return ""

    def _finish(self) -> str:
        raw, self._sentence = self._sentence, ""
        starts_line, self._starts_line = self._starts_line, False
        mark = self._line_mark(raw) if starts_line else None
        if self._full or (starts_line and not mark and _INDENTED_CODE.match(raw)):
            return ""
        if not (sentence := _plain(raw[mark.end() :] if mark else raw)):
            return ""
        words = sentence.split()
        self._words += len(words)
        if self._max_words is not None and self._words > self._max_words:
            self._full = True
            if self._last:
                return "" if self._last.endswith(_PAUSES) else "."
            return " ".join(words[: self._max_words]).rstrip(",;:") + "."
        wrapped = sentence[0].islower() and not mark and not self._last_was_item
        paused = self._last.rstrip("\"'”\u2019)").endswith(_PAUSES)
        joint = "" if not self._last else " " if paused or wrapped else ". "
        self._last, self._last_was_item = sentence, bool(mark)
        return joint + sentence

    def _line_mark(self, line: str) -> re.Match[str] | None:
        """Find a heading's or a list item's mark. Outside a list, "21." is an answer."""
        if (mark := _LINE_MARK.match(line)) and mark["number"]:
            self._numbered = self._numbered or mark["number"] == "1"
            return mark if self._numbered else None
        return mark


class _Blocks:
    """Skips reasoning, tool calls, fenced code and JSON."""

    def __init__(self) -> None:
        self._closer: re.Pattern[str] | None = None
        self._data: list[str] = []
        self._depth = 0
        self._quoted = False
        self._escaped = False

    def prose(self, word: str) -> str:
        """Return the part of the next word that is outside every block."""
        kept = ""
        while word:
            if self._depth:
                word = self._skip_data(word)
            elif self._closer:
                if not (end := self._closer.search(word)):
                    break
                self._closer, word = None, word[end.end() :]
            elif start := _OPENER.search(word):
                kept += word[: start.start()] + " "
                word = word[start.end() :]
                self._open(start)
            else:
                return kept + word
        return kept

    def close(self) -> str:
        """Return the prose after a stray bracket, which opened no data after all."""
        held = "".join(self._data)
        if not self._depth or _DATA_START.match(held):
            return ""
        blocks = _Blocks()
        return "".join(map(blocks.prose, _WORD_END.split(re.sub(r"\{.*|\[(?=[\s\"])", "", held, flags=re.DOTALL))))

    def _open(self, start: re.Match[str]) -> None:
        if start["data"]:
            self._depth, self._data = 1, []
        else:
            closer = f"</{start['tag']}>" if start["tag"] else start["fence"] or _CLOSERS[str(start.lastgroup)]
            self._closer = re.compile(closer, re.IGNORECASE)

    def _skip_data(self, word: str) -> str:
        self._data.append(word)
        for index, char in enumerate(word):
            if self._escaped:
                self._escaped = False
            elif self._quoted:
                self._escaped, self._quoted = char == "\\", char != '"'
            elif char == '"':
                self._quoted = True
            else:
                self._depth += (char in "{[") - (char in "}]")
                if not self._depth:
                    return word[index + 1 :]
        return ""


def _plain(sentence: str) -> str:
    sentence = " ".join(html.unescape(sentence).split())
    for pattern, replacement in _REWRITES:
        sentence = pattern.sub(replacement, sentence)
    sentence = "".join(char if _is_spoken(char) else " " for char in sentence)
    for pattern, replacement in _TIDY:
        sentence = pattern.sub(replacement, sentence)
    return sentence.removesuffix(",") if any(map(str.isalnum, sentence)) else ""


def _is_spoken(char: str) -> bool:
    if char in _SPOKEN_SYMBOLS:
        return True
    category = unicodedata.category(char)
    return category[0] != "C" and category not in {"So", "Sk"} and char not in _EMOJI_LETTERS
