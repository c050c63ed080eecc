"""Gather name words into noun phrases, and settle what the small words around them do."""

from collections.abc import Sequence
from dataclasses import replace

from ...names.kinds import content
from ...names.lexicon import Lexicon
from .idioms import item_at, plain_phrases, plain_words
from .items import DETECTS, MEASURES, Item, Noun, topic

_LEADS = ("determiner", "indefinite", "every", "other")

type Read = tuple[Noun, int] | None


def gather(items: Sequence[Item], text: str, lexicon: Lexicon) -> list[Item]:
    """Return the items with each noun phrase as one: a noun, a place ("in the hall") or a goal ("to eco")."""
    items = plain_words(items)
    result: list[Item] = []
    index = 0
    while index < len(items):
        item = items[index]
        role = _led_role(item, items, index, lexicon)
        if _is_my_phone_too(items, index):
            result.append(replace(item, role="who", value="me"))
            index += 1
        elif role == "marker":
            result.append(replace(item, role="marker", value="when" if _is_event(item, items, index) else "while"))
            index += 1
        elif read := _phrase(items, index + (role != "noun"), text, lexicon):
            noun, end = read
            result.append(Item(role, item.value, item.start, items[end - 1].end, item.word, noun=noun))
            index = end
        else:
            result += _alone(item, text)
            index += 1
    return _with_exceptions(plain_phrases(_quantified(result)))


def _is_my_phone_too(items: Sequence[Item], index: int) -> bool:
    """Spot the "my" of "my phone and Sam's". Alone, "my phone" is where messages go anyway."""
    listed = item_at(items, index - 1).value == "and" or item_at(items, index + 2).value == "and"
    others = any(each.role == "person" for each in items[max(index - 3, 0) : index + 4])
    return items[index].word == "my" and item_at(items, index + 1).role == "phone" and listed and others


def _quantified(items: list[Item]) -> list[Item]:
    """Carry "any" on through "any door or window", and take "no light" for any light."""
    for index, item in enumerate(items):
        noun, before, first = item.noun, item_at(items, index - 1), item_at(items, index - 2).noun
        if noun is None or item.role != "noun" or noun.pronoun or item.word in ("the", "my", "our"):
            continue
        if before.role == "not" and before.word in ("no", "none", "neither"):
            items[index] = replace(item, noun=replace(noun, indefinite=not noun.detects and bool(noun.words)))
        elif first and before.value in ("and", "or", ",") and not noun.every and not noun.indefinite:
            items[index] = replace(
                item, noun=replace(noun, every=first.every and len(noun.words) == 1, indefinite=first.indefinite)
            )
    return items


def _is_event(item: Item, items: Sequence[Item], index: int) -> bool:
    """Tell "with motion" from "with the window open"."""
    read = _simple(items, index + 1)
    return item.word != "with" or bool(read and (read[0].detects or item_at(items, read[1]).role == "verb"))


def _alone(item: Item, text: str) -> list[Item]:
    said = text[item.start : item.end]
    if item.role in ("here", "everywhere"):
        noun = Noun(text=said, here=item.role == "here", everywhere=item.role == "everywhere")
        return [replace(item, role="place", noun=noun)]
    if item.role == "pronoun" or (item.role == "determiner" and item.word in ("this", "those", "these")):
        return [replace(item, role="noun", noun=Noun(text=said, pronoun=True))]
    if item.role == "determiner" and item.word == "her":
        return [replace(item, role="who", value="same")]
    return [] if item.role in ("determiner", "indefinite") else [item]


def _led_role(item: Item, items: Sequence[Item], index: int, lexicon: Lexicon) -> str:
    """Say what a noun phrase after this item would be."""
    if item.role == "preposition" and item.value != "with":
        return "goal" if item.value == "to" else "place"
    if item.word == "with" and (
        item_at(items, index + 1).role in ("who", "not", "house")
        or "low" in (item_at(items, index + 1).value, item_at(items, index + 2).value)
    ):
        return "marker"
    if item.word not in ("with", "on") or not (read := _simple(items, index + 1)):
        return "noun"
    noun, end = read
    after_verb = item_at(items, index - 1).role in ("become", "be") or item_at(items, index + 1).role == "determiner"
    if item.word == "with":
        return "marker" if noun.detects or item_at(items, end).role in ("state", "verb") else "noun"
    switched = any(each.value in ("on", "off") for each in items[:index]) or index == 0
    if noun.detects and switched and not after_verb:
        return "marker"
    if item_at(items, index - 1).role == "number" or item_at(items, index - 1).value in ("low", "detect"):
        return "place"
    is_place = noun.words in lexicon.places and item_at(items, index + 1).role == "determiner"
    return "place" if is_place or noun.words in (("holiday",), ("vacation",)) else "noun"


def _simple(items: Sequence[Item], index: int) -> Read:
    """Read "all the kitchen lights"."""
    start = index
    while item_at(items, index).role in _LEADS or (item_at(items, index).word in ("of", "that") and index > start):
        index += 1
    if index == start and item_at(items, index).word == "that" and item_at(items, index + 1).role == "word":
        index += 1
    leads = items[start:index]
    every = any(lead.role == "every" for lead in leads)
    if item_at(items, index).role == "everything" and (item_at(items, index + 1).word,) in DETECTS:
        index += 1  # Anything unusual.
    if item_at(items, index).role == "everything" and not leads:
        loose = items[index].word != "everything"
        return Noun(every=not loose, indefinite=loose, other=items[index].end - items[index].start > 10), index + 1
    if item_at(items, index).role == "pronoun" and leads and leads[0].role in ("every", "indefinite"):
        return Noun(pronoun=True, every=every, indefinite=not every), index + 1
    end = index
    while item_at(items, end).role == "word":
        end += 1
    if end == index:
        return None
    noun = Noun(
        content(item.word for item in items[index:end]),
        plural=items[end - 1].plural,
        every=every,
        indefinite=any(lead.role == "indefinite" for lead in leads),
        owned=any(lead.value == "its" for lead in leads),
        other=any(lead.role == "other" for lead in leads),
    )
    if noun.words == ("room",) and leads and leads[-1].word in ("our", "my"):
        noun = replace(noun, words=(leads[-1].word, "room"))
    return noun, end


def _phrase(items: Sequence[Item], index: int, text: str, lexicon: Lexicon) -> Read:
    """Read a noun phrase with what follows it: "the lamp by the sofa in the lounge"."""
    if not (read := _simple(items, index)):
        return None
    noun, end = read
    while True:
        link = item_at(items, end)
        if link.role in ("here", "everywhere") or (link.value == "of" and item_at(items, end + 1).role == "house"):
            noun = replace(noun, here=link.role == "here", everywhere=link.role != "here")
            end += 1 + (link.value == "of")
        elif (inner := _simple(items, end + 1)) and _attaches(noun, link, inner[0], lexicon):
            anywhere = inner[0].words == ("room",)
            noun = replace(
                noun,
                where=noun.where + (() if anywhere else inner[0].words),
                everywhere=anywhere,
                indefinite=noun.indefinite or inner[0].indefinite,
                every=noun.every or inner[0].every,
            )
            end = inner[1]
        else:
            said = text[items[index].start : items[end - 1].end].removesuffix("'s").removesuffix("\u2019s")
            sensed = (noun.detects or topic(noun.words, MEASURES)) and all(
                map(lexicon.has_word, noun.words[:-2] or noun.words[:-1])
            )
            known = not noun.words or lexicon.has_word(noun.words[-1]) or sensed
            return replace(noun, text=said, strange=not known), end


def _attaches(noun: Noun, link: Item, inner: Noun, lexicon: Lexicon) -> bool:
    if not inner.words or inner.words[-1] == "mode":
        return False
    sensed = bool(noun.detects or topic(noun.words, MEASURES))
    if link.role == "preposition":
        doorway = link.value == "to" and noun.words[-1:] in (("door",), ("power",), ("water",))
        return link.value in ("in", "at", "of", "for", "from") or doorway
    return link.role == "state" and link.word == "on" and (sensed or inner.words in lexicon.places)


def _with_exceptions(items: list[Item]) -> list[Item]:
    """Mark the nouns after "except"."""
    result: list[Item] = []
    index = 0
    while index < len(items):
        item = items[index]
        is_except = item.role == "except" or (
            item.value == "but" and result and result[-1].noun and result[-1].noun.every
        )
        if not is_except or not item_at(items, index + 1).noun:
            result.append(item)
            index += 1
            continue
        while result and (result[-1].value == "," or result[-1].value == "but"):
            result.pop()
        while item_at(items, index + 1).noun and (items[index] is item or _still_listing(items, index)):
            result.append(replace(items[index + 1], role="excepted"))
            index += 2
        index += item_at(items, index).value == "," and item_at(items, index + 1).role in (
            "modal",
            "state",
            "verb",
            "become",
        )
    return result


def _still_listing(items: list[Item], index: int) -> bool:
    return items[index].value in ("and", "or") or (
        items[index].value == "," and item_at(items, index + 2).value in ("and", "or")
    )
