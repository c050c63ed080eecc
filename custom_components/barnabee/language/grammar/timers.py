"""Put a request about a timer into the words that Home Assistant's own sentences take."""

from ..text.phrasebook import Phrasebook
from ..text.times import read_duration
from ..text.tokens import Tokens, as_said, tokenize
from .targets import PADDING_ROLES

_WORDS = Phrasebook("timers", "common")
_LONGEST_NAME = 3


def timer_wording(text: str, *, has_subject: bool) -> str | None:
    """Reword "give me a pasta timer for eight minutes" or "how long is left?". Return None for anything else.

    Where the talk was just about a device, "how long is left?" is about that.
    """
    tokens: Tokens = [token for token in tokenize(text) if not token.is_punctuation]
    tokens = _WORDS.trim_end(_WORDS.trim(tokens, *PADDING_ROLES), "wake", "polite")
    if not tokens:
        return None
    if _WORDS.skip(tokens, 0, "status") == len(tokens):
        return None if has_subject else "timer status"
    found = next(((at, *read) for at in range(len(tokens)) if (read := read_duration(tokens, at))), None)
    if found is None:
        return None
    start, seconds, end = found
    before, after = tokens[:start], tokens[end:]
    if before and _WORDS.skip(before, 0, "extend") == len(before) and not _WORDS.trim(after, "to_it"):
        return None if has_subject and not _WORDS.search(after, "timer") else f"add {_span(seconds)} to the timer"
    name = _name_of_new(_WORDS.trim(before, "start", "article"), after)
    if name is None:
        return None
    return f"set a timer for {_span(seconds)}" + (f" called {as_said(text, name)}" if name else "")


def _name_of_new(before: Tokens, after: Tokens) -> Tokens | None:
    """Return the words that name a new timer, given those on either side of its length."""
    before = _WORDS.trim_end(before, "lasting")
    side, rest = (before, after) if _WORDS.search(before, "timer") else (after, before)
    at = next((at for at in range(len(side)) if _WORDS.find(side, at, "timer")), None)
    if at is None or (side is after and rest):
        return None
    later = [each for each in (side[at + 1 :], rest) if each]
    if not all(_WORDS.find(each, 0, "named") for each in later):
        return None
    names = [each for each in (side[:at], *(_WORDS.trim(each, "named", "article") for each in later)) if each]
    if len(names) > 1 or any(len(name) > _LONGEST_NAME or not _is_name(name) for name in names):
        return None
    return names[0] if names else []


def _is_name(tokens: Tokens) -> bool:
    return not _WORDS.search(tokens, "not_a_name", "start", "article") and all(each.number is None for each in tokens)


def _span(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    parts = zip((*divmod(minutes, 60), rest), ("hours", "minutes", "seconds"), strict=True)
    return " ".join(f"{number} {unit}" for number, unit in parts if number)
