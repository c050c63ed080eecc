"""Spot a sentence that has an order's words, and only asks for an opinion or tells of something."""

from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens

_WORDS = Phrasebook("no_orders", "common")
_LONGEST_ITEM = 4  # "A ten minute timer".


def asks_opinion(tokens: Tokens) -> bool:
    """Spot "do you reckon it's too loud?" and "lamp off, do you think?"."""
    words = _plain(tokens)
    is_asked = _WORDS.find(words, 0, "opinion") or len(_WORDS.trim_end(words, "opinion")) < len(words)
    return bool(is_asked) and not _WORDS.search(words, "requesting")


def is_no_order(tokens: Tokens) -> bool:
    """Spot those, and also "should I set an alarm?", "have you added it?" and "I've put it in the diary"."""
    words = _plain(tokens)
    is_told = _tells_a_deed(words) or _tells_of_an_item(words)
    return is_told or bool(_WORDS.find(words, 0, "musing", "others")) or asks_opinion(tokens)


def makes_an_order(written: Tokens, respelt: Tokens) -> bool:
    """Say whether a respelling drops what made words no order: the "ought" of "ought I to", or the Sam of "Sam put"."""
    if is_no_order(written):
        return not is_no_order(respelt)
    before, after = (_WORDS.trim(_plain(each), "polite") for each in (written, respelt))
    return all(_WORDS.find(each, 1, "deed", "done") for each in (before, after)) and before[0].text != after[0].text


def may_be_a_title(tokens: Tokens) -> bool:
    """Spot "put on Flashing Lights". A device would more often be "the" one."""
    words = _WORDS.trim(_plain(tokens), "polite")
    verb = _WORDS.find(words, 0, "putting_on")
    return verb is not None and not _WORDS.find(words, verb.end, "det", "every")


def _tells_a_deed(words: Tokens) -> bool:
    if not (subject := _WORDS.find(words, 0, "doer", "listener")):
        return False
    verb = _WORDS.find(words, _WORDS.skip(words, subject.end, "auxiliary"), "deed", "done")
    return verb is not None and (subject.role == "doer" or verb.role == "done")


def _tells_of_an_item(words: Tokens) -> bool:
    having = _WORDS.find(words, 0, "having")
    words = words[having.end if having else 0 :]
    item = _WORDS.search(words[:_LONGEST_ITEM], "item")
    if item is None or not _WORDS.find(words, 0, "det") or _WORDS.search(words[: item.end], "deed"):
        return False
    return bool(having or _WORDS.find(words, item.end, "standing"))


def _plain(tokens: Tokens) -> Tokens:
    return _WORDS.trim([each for each in tokens if not each.is_punctuation], "wake", "filler")
