"""Put some idioms into the plain order that the clause grammar reads."""

from collections.abc import Sequence
from dataclasses import replace

from .items import MEASURES, Item, Noun

_BLANK = Item("pause")
_SENSED_UNITS = ("lx", "ppm", "W", "kW", "µg/m³")
_VAGUE = ("hot", "cold", "humid", "dry", "low", "high", "dark", "windy", "freezing")
_WISHES = ("like", "love", "prefer", "enjoy", "appreciate", "expect", "fancy")
_EXTREMES = {"max": "most", "maximum": "most", "tops": "most", "min": "least", "minimum": "least"}
_ALSO_WHEN = ("also", "marker")
_ABSOLUTE = ("not", "always")
_DEGREES = ("early", "late", "much", "many", "often", "fast", "long", "bad", "loud")
_RELATIVE = ("with", "that", "whose", "which")
_ABOUT_BATTERY = ("be", "state", "verb", "compare", "number", "become", "noun", "place", "preposition")


def item_at(items: Sequence[Item], index: int) -> Item:
    """Return an item, or a blank past either end."""
    return items[index] if 0 <= index < len(items) else _BLANK


def plain_words(items: Sequence[Item]) -> list[Item]:
    """Drop fillers, and settle the words whose role hangs on their neighbours."""
    result: list[Item] = []
    for index, item in enumerate(items):
        before, following = item_at(result, len(result) - 1), item_at(items, index + 1)
        kind = MEASURES.get((item.word,)) if item.role == "word" and following.role != "word" else None
        if before.role == "number" and kind and item.word not in ("brightness", "volume", "power"):
            result[-1] = replace(before, word=kind, end=item.end)  # 60% humidity.
        elif before.value == "ppm" and item.role == "word" and item.word in ("co", "2"):
            result[-1] = replace(before, word="carbon_dioxide" if item.word == "2" else "carbon_monoxide", end=item.end)
        elif item.role == "reason" and item.value == "keep" and _holds_a_level(items, index):
            result.append(replace(item, role="stay"))
        elif item.role == "by_motion":
            word = replace(item, role="word", word="motion")
            result += [replace(item, role="verb", value="on"), replace(item, role="marker", value="when"), word]
        elif item.word == "also" and following.role == "marker" and any(each.role in _ABSOLUTE for each in result):
            result.append(replace(item, role="reason", value="because"))  # "Never below 12, also when we are away".
        elif recast := _recast(before, item, following) or _as_grammar(before, item, following):
            result.append(replace(item, role=recast[0], value=recast[1]))
        elif not _is_idle(before, item, items[index + 1 :]):
            result.append(item)
    return _thresholds(result)


def _recast(before: Item, item: Item, following: Item) -> tuple[str, str] | None:
    """Return another role and value for a word, if its neighbours call for one."""
    if item.role == "use" and following.role == "compare":
        return "be", ""  # Uses less than 2 W.
    if item.word == "going" and item.role == "become" and before.role in ("word", "pronoun", "be", "still"):
        return None if following.role in ("state", "verb", "compare", "word") else ("state", "run")  # Keep it going.
    if item.role == "still" and before.role in ("be", "become", "stay", "span") and following.role in ("span", "pause"):
        return "state", "clear"
    if item.role == "word" and item.word in _WISHES and before.role in ("who", "modal", "person", "always", "not"):
        return "modal", "want"
    if item.word == "wake" and item.role == "word" and following.role in ("person", "who") and before.role != "pronoun":
        return "tell", "phone"

    if item.word == "since" and item.role == "marker" and before.role != "span":
        return "reason", "because"
    if item.word in _EXTREMES and item.role in ("word", "compare"):
        prefix = following.role == "number" and item.word != "tops"
        postfix = before.role == "number" and following.role != "number"
        return ("compare", _EXTREMES[item.word]) if prefix or postfix else None
    return None


def _as_grammar(before: Item, item: Item, following: Item) -> tuple[str, str] | None:
    """Return the role of a small word that joins or counts, where it isn't its usual one."""
    starts_clause = before.role == "pause"
    if item.word == "so" and before.role == "tell" and before.word == "say":
        return "pronoun", ""
    if item.word == "as" and item.end - item.start == len("as") and before.value == ",":
        return "reason", "because"
    if item.word == "where" and starts_clause and following.role in ("determiner", "indefinite", "who"):
        return "marker", "if"
    if item.word == "notice" and starts_clause and following.role in ("modal", "be"):
        return "tell", "any"
    counts = item.role == "number" and not item.value and item.word.isalpha() and 1 < item.number < 10
    return ("determiner", "") if counts and before.word == "the" and following.role == "word" else None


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
    if item.value == "," and following.word == "always" and item_at(rest, 1).role == "pause":
        return True
    if (before.value == "percent" and item.word in ("full", "charged")) or (before.word, item.role) == _ALSO_WHEN:
        return True
    if item.word == "so" and item.end - item.start == len("so") and before.role in ("be", "become", "state"):
        return following.word in _DEGREES or (before.role != "state" and following.role == "state")  # It's so cold.
    if (
        (item.role == "always" and item.word != "always") or (item.role == "not" and item.word == "no")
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
