"""Spot a sentence that has an order's words, and only asks for an opinion or tells of something."""

from collections.abc import Sequence

from ..meaning import Action, Command, Utterance, Verb
from ..names.lexicon import Lexicon
from ..names.matching import readings
from ..text.phrasebook import Phrasebook
from ..text.tokens import Token, Tokens, tokenize

_WORDS = Phrasebook("no_orders", "common")
_LONGEST_ITEM = 4  # "A ten minute timer".


def asks_opinion(tokens: Tokens) -> bool:
    """Spot "do you reckon it's too loud?" and "lamp off, do you think?"."""
    words = _plain(tokens)
    is_asked = _WORDS.find(words, 0, "opinion") or len(_WORDS.trim_end(words, "opinion")) < len(words)
    return bool(is_asked) and not _WORDS.search(words, "requesting")


def asks_how_to(tokens: Tokens) -> bool:
    """Spot "how do I turn off the lights?"."""
    return _WORDS.find(_plain(tokens), 0, "how_to") is not None


def is_no_order(tokens: Tokens) -> bool:
    """Spot those, and also "should I set an alarm?", "have you added it?" and "I've put it in the diary"."""
    words = _plain(tokens)
    is_told = _tells_a_deed(words) or _tells_of_an_item(words)
    is_told = is_told or _told_verb(tokens) is not None
    return is_told or bool(_WORDS.find(words, 0, "musing", "others")) or asks_opinion(tokens)


def makes_an_order(written: Tokens, respelt: Tokens) -> bool:
    """Say whether a respelling drops what made words no order: the "ought" of "ought I to", or the Sam of "Sam put"."""
    if is_no_order(written):
        return not is_no_order(respelt)
    before, after = (_WORDS.trim(_plain(each), "polite") for each in (written, respelt))
    return all(_WORDS.find(each, 1, "deed", "done") for each in (before, after)) and before[0].text != after[0].text


def tells_an_intention(tokens: Tokens) -> bool:
    """Spot the opening of "I'll turn it off", which by sound is close to the same words as an order."""
    words = _plain(tokens)
    subject = _WORDS.find(words, 0, "doer", "others")
    return subject is not None and _WORDS.find(words, subject.end, "auxiliary") is not None


def may_be_a_title(tokens: Tokens) -> bool:
    """Spot "put on Flashing Lights". A device would more often be "the" one."""
    words = _WORDS.trim(_plain(tokens), "polite")
    verb = _WORDS.find(words, 0, "putting_on")
    return verb is not None and not _WORDS.find(words, verb.end, "det", "every")


def as_plain_order(text: str, utterance: Utterance, lexicon: Lexicon) -> str | None:
    """Reword commands that may as well be a statement or a title, so that they can be offered. Else return None."""
    tokens = tokenize(text)
    commands = [part for part in utterance.parts if isinstance(part, Command)]
    if commands and (verb := _told_verb(tokens)):
        return text[verb.start :]
    words = _WORDS.trim(_plain(tokens), "polite")
    if not commands or not (putting := _WORDS.find(words, 0, "putting_on")):
        return None
    said = _WORDS.trim_end(words[putting.end :], "polite")
    if not (said and _is_like_a_title(text, said, commands, lexicon)):
        return None
    return f"turn on {text[said[0].start : said[-1].end].lower()}"


def _is_like_a_title(text: str, said: Tokens, commands: Sequence[Command], lexicon: Lexicon) -> bool:
    """Spot what follows "put on" having a title's capitals, reaching the whole house, or being a scrap of a name."""
    command = commands[0]
    if len(command.targets) != 1 or command.actions[:1] != (Action(Verb.TURN_ON),) or command.excepted:
        return False
    target = command.targets[0]
    reading = readings(target, lexicon)[0]
    is_a_name = bool(lexicon.by_name[target.words]) and not target.every
    if is_a_name and (len(target.words) > 1 or not reading.kinds):
        return False
    capitals = [text[each.start : each.end].istitle() for each in said if each.stem not in lexicon.place_words]
    if capitals and capitals[0] and capitals[-1] and not text.istitle():
        return True
    if target.every:
        return not (reading.places or target.here or target.everywhere or command.when)
    return target.bare and not reading.kinds


def _told_verb(tokens: Tokens) -> Token | None:
    """Return the verb of "you shut the blind" or "they put the lamp on". With a "please", it is a request."""
    words = _plain(tokens)
    subject = _WORDS.find(words, 0, "listener", "others")
    if subject is None or any(each.text == "please" for each in words):
        return None
    at = _WORDS.skip(words, subject.end, "adverb")
    return words[at] if _WORDS.find(words, at, "timeless") else None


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
