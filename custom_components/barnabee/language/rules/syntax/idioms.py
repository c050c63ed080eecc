"""Put some idioms into the plain order that the clause grammar reads."""

from collections.abc import Sequence
from dataclasses import replace

from .items import MEASURES, Item, Noun

_BLANK = Item("pause")
_SENSED_UNITS = ("lx", "ppm", "W", "kW", "µg/m³")
_VAGUE = ("hot", "cold", "humid", "dry", "low", "high", "dark", "windy", "freezing")
_FEELINGS = dict.fromkeys(("like", "love", "prefer", "enjoy", "appreciate", "expect", "fancy"), ("modal", "want"))
_RELATIVE = ("with", "that", "whose", "which")
_ABOUT_BATTERY = ("be", "state", "verb", "compare", "number", "become", "noun", "place", "preposition")


def item_at(items: Sequence[Item], index: int) -> Item:
    """Return an item, or a blank past either end."""
    return items[index] if 0 <= index < len(items) else _BLANK


def plain_words(items: Sequence[Item]) -> list[Item]:
    """Drop fillers, and settle the words whose role hangs on their neighbours."""
    result: list[Item] = []
    for index, item in enumerate(items):
        before = item_at(result, len(result) - 1)
        following = item_at(items, index + 1)
        kind = MEASURES.get((item.word,)) if item.role == "word" and item_at(items, index + 1).role != "word" else None
        if before.role == "number" and kind and item.word not in ("brightness", "volume", "power"):
            result[-1] = replace(before, word=kind, end=item.end)  # 60% humidity.
        elif before.role == "number" and (item.word, following.word) == ("co", "2") and before.value == "ppm":
            result[-1] = replace(before, word="carbon_dioxide")
        elif before.word == "carbon_dioxide" and item.word == "2":
            continue
        elif item.role == "use" and following.role == "compare":
            result.append(replace(item, role="be"))
        elif item.role == "reason" and item.value == "keep" and _holds_a_level(items, index):
            result.append(replace(item, role="stay"))
        elif item.role == "by_motion":
            word = replace(item, role="word", word="motion")
            result += [replace(item, role="verb", value="on"), replace(item, role="marker", value="when"), word]
        elif (
            item.word == "going"
            and item.role == "become"
            and before.role in ("word", "pronoun")
            and following.role not in ("state", "verb", "compare", "word")
        ):
            result.append(replace(item, role="state", value="run"))  # Keep it going.
        elif (
            item.role == "still"
            and before.role in ("be", "become", "stay", "span")
            and following.role in ("span", "pause")
        ):
            result.append(replace(item, role="state", value="clear"))
        elif (
            item.role == "word"
            and item.word in _FEELINGS
            and before.role in ("who", "modal", "person", "always", "not")
        ):
            result.append(replace(item, role=_FEELINGS[item.word][0], value=_FEELINGS[item.word][1]))
        elif item.word == "since" and item.role == "marker" and before.role != "span":
            result.append(replace(item, role="reason", value="because"))
        elif (
            item.word in ("max", "maximum", "min", "minimum")
            and following.role == "number"
            and item.role in ("word", "compare")
        ):
            result.append(replace(item, role="compare", value="most" if item.word.startswith("max") else "least"))
        elif not _is_idle(before, item, items[index + 1 :]):
            result.append(item)
    return _thresholds(result)


def _thresholds(items: list[Item]) -> list[Item]:
    # Nothing is turned off *to* a level.
    rest = [item for item in items if item.role != "pronoun"]
    off_at = any(
        first.value in ("off", "stop") and (second.word, third.role) == ("at", "number")
        for first, second, third in zip(rest, rest[1:], rest[2:], strict=False)
    )
    for index, item in enumerate(items):
        # "On at 70% humidity" is not a level to set.
        number = item_at(items, index + 1)
        sensed = number.role == "number" and (number.word in MEASURES.values() or number.value in _SENSED_UNITS)
        switched = any(each.value in ("on", "off", "start", "stop", "open", "closed") for each in items[:index])
        if (
            item.word == "at"
            and item.role == "preposition"
            and number.role == "number"
            and (sensed or off_at)
            and switched
        ):
            items[index] = replace(item, role="compare", value="reach")
    return items


def _is_idle(before: Item, item: Item, rest: Sequence[Item]) -> bool:
    """Say whether a word adds nothing where it stands."""
    following = item_at(rest, 0)
    if item.role == "be" and before.role == "who" and following.role == "phone":
        return True  # Everyone's phones.
    if (
        item.word in ("that", "which", "who")
        and item.role in ("pronoun", "word")
        and before.role in ("word", "everywhere", "who")
    ):
        return (before.role != "who" and following.role in ("verb", "become", "stay", "be")) or item.word == "who"
    if item.role == "always" and following.value == "means":
        return True
    if (
        item.role == "always" or (item.role == "not" and item.word == "no")
    ) and before.role == following.role == "pause":
        return True  # An hour, no more.
    # "Gets hot, say over 26".
    glossing = (item.role == "pause" and item.value == ",") or item.word in ("say", "ie", "meaning")
    number = next(
        (each for each in rest if each.role != "filler" and each.word not in ("say", "ie", "meaning", ",")), following
    )
    return item.role == "filler" or (glossing and before.value in _VAGUE and number.role == "compare")


def _holds_a_level(items: Sequence[Item], index: int) -> bool:
    """Tell "run the fan to keep it below 25" from "shut the blinds at noon to keep it cool"."""
    bounded = any(item.role == "number" for item in items[index:])
    return bounded and not any(item.role in ("marker", "number") or item.value == "at" for item in items[:index])


def plain_phrases(items: list[Item]) -> list[Item]:
    """Rewrite the idioms that take in whole noun phrases."""
    result: list[Item] = []
    for index, item in enumerate(items):
        before, noun = item_at(items, index - 1), item_at(items, index + 1).noun
        if item.role == "follow" and noun:
            # "The fan follows the light" is "the fan is on while the light is".
            words = (("be", ""), ("state", "on"), ("marker", "while"))
            result += [replace(item, role=role, value=value) for role, value in words]
        elif before.role == "follow" and item.noun:
            result += [item] if item.noun.detects else [item, Item("state", "follow", item.end, item.end)]
        elif (
            item_at(items, index + 1).value == ":"
            and before.role == "pause"
            and _is_mode(place := replace(item, role="place"))
            and item.noun
            and item.noun.words[-1] != "mode"
        ):
            result += [
                replace(item, role="marker", value="while", noun=None),
                replace(item, role="who", value="we", noun=None),
                place,
            ]
        elif _is_mode(item) and before.role in ("pause", "except", "not", "only", "joiner", "timing", "reason"):
            # "Except in guest mode".
            who = (
                []
                if item.noun and item.noun.words[-1] == "mode"
                else [replace(item, role="who", value="we", noun=None)]
            )
            result += [
                replace(item, role="marker", value="while", noun=None),
                *who,
                item if who else replace(item, role="noun"),
            ]
        elif not (item.role == "use" and noun and noun.detects):
            result.append(item)
    return _battery_last(result)


def _is_mode(item: Item) -> bool:
    return (
        item.role == "place"
        and item.noun is not None
        and item.noun.words[-1:] in (("mode",), ("holiday",), ("vacation",))
    )


def _battery_last(items: list[Item]) -> list[Item]:
    """Turn "a sensor with a low battery goes offline" into "a sensor goes offline and its battery is low"."""
    gone = next((index for index, item in enumerate(items) if item.value == "offline"), 0)
    for index in range(1, gone):
        item = items[index]
        if items[index - 1].role != "noun" or item.word not in _RELATIVE:
            continue
        end = gone - (items[gone - 1].role == "become")
        clause = items[index:end]
        low = [each for each in clause if each.value == "low" or each.role in ("compare", "number")]
        battery = any("battery" in each.noun.words for each in clause if each.noun) or any(
            each.word == "low" for each in low
        )
        if low and battery and all(each.role in _ABOUT_BATTERY for each in clause[1:]):
            at = items[gone].end
            its = Item("noun", "", at, at, noun=Noun(("battery",), "its battery", owned=True))
            moved = [Item("joiner", "and", at, at), its, *(replace(each, start=at + 1, end=at + 1) for each in low)]
            return [*items[:index], *items[end : gone + 1], *moved, *items[gone + 1 :]]
    return items
