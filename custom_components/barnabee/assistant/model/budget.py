"""Keep the first request within 900 tokens, whether its tools are sent as JSON or written into the instructions."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil

from ...models import Message, Tool
from ...models.messages import Prompt
from ...models.written_tools import in_writing
from ..context.wording import tokens_in

MOST_TOKENS = 900
_FRAME, _TOOL_FRAME, _MESSAGE_FRAME = 20, 18, 11  # The JSON around a request, each tool and each message.
_MARKS_IN_JSON, _MARKS_IN_TEXT = 4, 2  # How many marks of punctuation make a token.
_LEAST_EXAMPLES = 4  # Messages. One exchange by itself would teach a small model to call the tool every time.
_PIECES = re.compile(r"([A-Za-z]+)|([^\sA-Za-z]+)")
_SHORT_WORD = re.compile(r"\b[A-Za-z][a-z]{2,5}\b")  # Nearly always one token in English.
_MORE = ", and more."


def room_left(messages: Sequence[Message], tools: Sequence[Tool]) -> int:
    """Return the tokens that instructions, a request and some tools leave over, if calls are native."""
    declared = (json.dumps([each.name, each.description, each.parameters], separators=(",", ":")) for each in tools)
    return MOST_TOKENS - _size(messages) - sum(_english_tokens(each, _MARKS_IN_JSON) + _TOOL_FRAME for each in declared)


def fitting(messages: Sequence[Message], tools: Iterable[Tool], reserved: int = 0) -> list[Tool]:
    """Take each tool in turn if there is still room for it. The first is always taken."""
    kept: list[Tool] = []
    for tool in tools:
        if not kept or room_left(messages, [*kept, tool]) >= reserved:
            kept.append(tool)
    return kept


def with_fitting_examples(messages: Sequence[Message], tools: list[Tool]) -> list[Tool]:
    """Drop the last examples, until the request fits for a model that has no native calls. No other is sent them."""
    while any(each.examples for each in tools):
        written = in_writing(Prompt(tuple(messages[:1]), tuple(each.spec for each in tools)), may_say=True)
        if _size([*written.messages, *messages[1:]]) <= MOST_TOKENS:
            break
        tools = [
            replace(each, examples=each.examples[:-2] if each.examples[_LEAST_EXAMPLES:] else ()) for each in tools
        ]
    return tools


def shortened(facts: str, most: int) -> str:
    """Give each line of facts a share of some tokens, and say where one was cut."""
    if tokens_in(facts) <= most:
        return facts
    kept: list[str] = []
    lines = sorted(facts.splitlines(), key=len)
    for left, line in zip(range(len(lines), 0, -1), lines, strict=True):
        share, parts = most // left, re.split(r"(?=[,;.] )", line)
        if tokens_in(line) > share:
            while parts and tokens_in("".join(parts) + _MORE) > share:
                parts.pop()
            parts += [_MORE] * bool(parts)
        kept.append("".join(parts))
        most -= tokens_in(kept[-1])
    return "\n".join(filter(None, kept))


def _size(messages: Sequence[Message]) -> int:
    """Estimate the messages. The last has the home's names and the user's words, which are less predictable."""
    *ours, last = messages
    quoted = sum(_english_tokens(json.dumps(each.text), _MARKS_IN_TEXT) for each in ours)
    return _FRAME + _MESSAGE_FRAME * len(messages) + quoted + tokens_in(_SHORT_WORD.sub("a", last.text))


def _english_tokens(text: str, marks_in_token: float) -> int:
    """Estimate Barnabee's own English and JSON, a little above GPT-2's count."""
    return sum(ceil(len(word) / 12) + ceil(len(marks) / marks_in_token) for word, marks in _PIECES.findall(text))
