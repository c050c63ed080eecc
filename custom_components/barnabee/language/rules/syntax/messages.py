"""Find the free text of a message, as in "remind me to water the plants", and make it one item."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from ...names.kinds import has_any, phrases
from ...names.lexicon import Lexicon
from .items import THINGS, Item, Items, Noun

SPEAKERS = phrases(THINGS["speakers"])
_BEFORE_TEXT = ("tell", "who", "person", "urgent", "phone", "aloud", "timing", "send", "every", "again")
_RELATIVES = phrases(THINGS["relatives"])
_OPENERS = ("that", "to", "about", "of")
_ORDERS = ("verb", "become", "tell", "send", "modal", "stay")


def is_speaker(noun: Noun) -> bool:
    """Say whether a noun phrase names something that speaks."""
    return has_any(noun.words, SPEAKERS)


def with_messages(items: list[Item], text: str, lexicon: Lexicon) -> list[Item]:
    """Replace the words of each message by an item with the role "text"."""
    items = list(_with_relatives(items))
    result: list[Item] = []
    index = 0
    while index < len(items):
        result.append(items[index])
        index += 1
        if result[-1].role not in ("tell", "saying"):
            continue
        verb = result[-1]
        while index < len(items) and _precedes_text(items, index, lexicon):
            result.append(items[index])
            index += 1
        opener = index < len(items) and (items[index].role == "saying" or items[index].value == ":")
        start = index + opener
        if start < len(items) and items[start].role == "text":
            index = start
        elif (end := _end_of_text(items, start, text, lexicon, verb)) > start:
            if news := _news(items[start:end], text):
                result += news
                index = end
                continue
            # "At 8 and at 9" is a circumstance, which must not cut the message off from its verb.
            times = list(takewhile(lambda item: item.timing or item.value == "and", reversed(result)))
            at = len(result) - len(times) * any(item.value == "and" for item in times)
            result[at:at] = _message(items[start:end], text)
            index = end
    return [item for item in result if item.role != "saying"]


def _with_relatives(items: list[Item]) -> Iterator[Item]:
    """Take the "Dad" of "tell Dad" for a person, and not for the message."""
    addressing = False
    for item in items:
        if addressing and item.noun and item.noun.words in _RELATIVES and not item.noun.where:
            yield replace(item, role="who", value="relative", noun=None)
            continue
        addressing = (item.role in ("tell", "send") and item.value != "speak") or (
            addressing and (item.role in ("who", "person") or item.value == "and")
        )
        yield item


def _is_address(item: Item, lexicon: Lexicon) -> bool:
    """Say whether an item is where to speak: "in the kitchen", "on the speakers"."""
    if not item.noun:
        return False
    return (
        is_speaker(item.noun)
        or (item.noun.pronoun and bool(item.noun.where or item.noun.everywhere))
        or (item.role in ("place", "goal") and (item.noun.words in lexicon.places or not item.noun.words))
    )


def _precedes_text(items: list[Item], index: int, lexicon: Lexicon) -> bool:
    item, following = items[index], items[index + 1 : index + 2]
    if item.role in ("who", "person") and following and following[0].role in ("be", "verb", "become", "state"):
        return items[index - 1].role not in ("who", "person") and items[index - 1].value != "speak"
    if (
        item.role in _BEFORE_TEXT
        or (item.word == "up" and items[index - 1].role in ("who", "person"))
        or _is_address(item, lexicon)
    ):
        return True
    if item.value == "and" and following and following[0].timing and items[index - 1].timing:
        return True
    if item.noun and (item.word == "so" or (item.word == "it" and following and _is_address(following[0], lexicon))):
        return True  # Announce it in the kitchen.
    if item.role == "become" and [each.word for each in following] == ["to"]:
        return _precedes_text(items, index + 1, lexicon)  # A text to go to Sam.
    addressed = bool(following) and (
        following[0].role in ("who", "person", "phone", "every")
        or _is_address(following[0], lexicon)
        or (following[0].role == "tell" and item.word in ("with", "by", "via"))
    )
    return addressed and (item.word in ("to", "on", "via", "by", "over", "through", "with", "and", "of", "for"))


def _end_of_text(items: list[Item], start: int, text: str, lexicon: Lexicon, verb: Item) -> int:
    errand = start < len(items) and items[start].word == "to"
    if start < len(items) and items[start].role in (
        "joiner",
        "span",
        "only",
        "except",
        "not",
        "skip",
        "otherwise",
        "still",
    ):
        return start
    for index in range(start, len(items)):
        item, following = items[index], items[index + 1 : index + 2]
        if item.timing and item.value in ("period", "days") and text[item.start : item.end].isalpha() and index > start:
            continue  # It's bin night.
        if item.role in (
            "pause",
            "marker",
            "timing",
            "except",
            "phone",
            "aloud",
            "breach",
            "otherwise",
        ) or item.value in ("but", "then"):
            break
        if item.role == "reason" and item.word != "to":
            break
        if item.role == "modal" and any(each.role == "send" for each in items[index : index + 3]):
            break  # A reminder to water the plants shall be sent to Sam.
        if item.role in ("only", "span", "joiner") and following and following[0].role in ("marker", "timing"):
            break
        if item.value == "and" and not errand and following and following[0].role in _ORDERS:
            break
        last = not following or following[0].role in ("pause", "marker", "timing")
        if verb.value == "speak" and last and index > start and _is_address(item, lexicon):
            break
    else:
        return len(items)
    while (
        index > start
        and items[index - 1].word in ("on", "over", "to", "through")
        and items[index].role in ("phone", "noun")
    ):
        index -= 1
    return index


def _news(items: list[Item], text: str) -> list[Item]:
    """Read "tell me about any leak" as "tell me when there is a leak"."""
    first = items[0]
    if (
        not text[: first.start].rstrip().endswith(" about")
        and first.word not in ("of", "any")
        and not (len(items) == 1 and first.noun and first.noun.detects)
    ):
        return []
    fact = Items(replace(item, role="noun") if item is first and item.noun else item for item in items)
    sensed = (
        any(noun.detects for noun in fact.nouns())
        or fact.has("state", "low", "offline")
        or fact.has("compare")
        or fact.has("span")
    )
    return [Item("marker", "when", first.start, first.start), *fact] if sensed else []


def _message(items: list[Item], text: str) -> list[Item]:
    said = text[items[0].start : items[-1].end]
    first, _, rest = said.partition(" ")
    if first.casefold() in _OPENERS:
        said = rest
    if said.casefold() in ("", "it", "that", "this", "so"):
        return []
    if first.casefold() == "that" and " " not in said:
        return items
    about = first.casefold() in ("about", "of") or (len(items) == 1 and items[0].role == "noun")
    nouns = [item.noun for item in items if item.noun and item.noun.words]
    message = replace(items[0], role="text", value=said, end=items[-1].end, word="about" if about else "")
    return [replace(message, noun=nouns[0] if nouns else None, timing=None)]
