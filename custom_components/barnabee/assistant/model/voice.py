"""What is said in a model's turn. The model's words are sanitised and checked one sentence at a time."""

import re
from collections.abc import Callable

from ...language.text.speakable import SpeakableStream
from ...models import OnText

_MOST_WORDS = 250
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|(?<=[\u3002\uff01\uff1f])")


class Voice:
    """Hands sentences on as they come, or holds the model's back until it is known whether anything was done."""

    def __init__(
        self, on_text: OnText, is_claim: Callable[[str], bool], may_mislead: Callable[[str], bool], *, hold: bool
    ) -> None:
        self._on_text = on_text
        self._is_claim = is_claim
        self._may_mislead = may_mislead
        self._stream = SpeakableStream(_MOST_WORDS)
        self.hold = hold
        self.held: list[str] = []
        self.spoken = ""
        self.claimed = False
        """The model said that it had done something. That was not spoken."""
        self.withheld = False
        """A claim, or a sentence that could be taken for one, was not spoken."""
        self.answered = False
        """Some words of the model's have passed since it last used a tool."""

    def hear(self, piece: str) -> None:
        """Take a piece of the model's reply."""
        self._take(self._stream.feed(piece))

    def finish(self) -> None:
        """Take the end of one of the model's messages."""
        self._take(self._stream.close())
        self._stream = SpeakableStream(_MOST_WORDS)

    def release(self) -> None:
        """Speak what was held back, and hold no more."""
        held, self.held, self.hold = self.held, [], False
        for sentence in held:
            self.say(sentence)

    def say(self, text: str) -> None:
        """Speak now."""
        if text:
            piece = f"{'' if not self.spoken else '. ' if self.spoken[-1].isalnum() else ' '}{text}"
            self.spoken += piece
            self._on_text(piece)

    def _take(self, sentences: str) -> None:
        for sentence in filter(None, _BETWEEN_SENTENCES.split(sentences.lstrip(". "))):
            if self._is_claim(sentence):
                self.claimed = self.withheld = True
            elif self._may_mislead(sentence):
                self.withheld = True
            else:
                self.answered = True
                (self.held.append if self.hold else self.say)(sentence)
