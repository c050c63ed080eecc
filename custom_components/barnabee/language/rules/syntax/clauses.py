"""Say whether some items make one clause: a fact ("the door is open") or an effect ("turn on the fan")."""

from itertools import pairwise

from ...text.datafiles import listed
from .items import THINGS, Item, Items
from .messages import is_speaker

_SHARED = {"noun", "place", "goal", "excepted", "state", "verb", "be", "become", "stay", "not", "compare", "number"}
_SHARED |= {"span", "timing", "joiner", "pause", "again", "every", "house", "preposition", "who", "nothing"}
_IN_FACT = _SHARED | {"person", "still", "phone"}
_IN_EFFECT = _SHARED | {"modal", "always", "only", "cap", "use", "send", "together", "still"}
_IN_MESSAGE = {"tell", "send", "text", "urgent", "aloud", "phone", "who", "person", "every", "modal", "be", "become"}
_IN_MESSAGE |= {"noun", "place", "goal", "timing", "span", "joiner", "preposition", "always", "only", "not", "again"}
_IN_MESSAGE |= {"stay", "house", "state", "verb", "compare", "pause"}
_LISTED = ("noun", "place", "who", "person", "phone")
_ACTIVITIES = {"play", "run", "clean", "detect", "charging", "ring", "move", "rain", "snow", "wet", "heat", "cool"}
ONLY_FACTS = frozenset(listed(THINGS["only_facts"]))
_PAIRS = [(first, second) for first, others in THINGS["takes_in"].items() for second in listed(others)]


def predicate(items: Items) -> str | None:
    """Return the one thing that a clause's verbs and states say: "" if there are none, None if they disagree.

    "Stops playing" is "not play".
    """
    words = [item.value for item in items.having("state", "verb")]
    if len(words) > 1 and "leave" in words and not {"home", "out", "away"} & set(words):
        words.remove("leave")  # Left open.
    if len(words) > 1 and "start" in words:
        words.remove("start")
    if len(words) == 2 and words[0] in ("stop", "finish") and words[1] in _ACTIVITIES:
        return "finish" if words[0] == "finish" or words[1] == "finish" else f"not {words[1]}"
    for second in {second for first, second in _PAIRS if first in words and second in words} if len(words) > 1 else ():
        words.remove(second)
    return None if len(words) > 1 else "".join(words)


def is_negated(items: Items) -> bool:
    """Say whether a clause has a word such as "not", "never" or "nobody"."""
    return items.has("not") or items.has("nothing") or items.has("who", "nobody")


def is_limit(items: Items) -> bool:
    """Say whether an effect sets a bound on a number or a time."""
    bounded = items.has("compare") or items.has("span", "over", "max") or items.has("cap")
    return bounded and not items.has("tell")


def is_order(items: Items) -> bool:
    """Say whether an effect is beyond doubt an instruction, rather than perhaps a remark."""
    core = items.without("timing", "only", "again", "span", "place")
    leading = bool(core) and core[0].role in ("verb", "become", "stay", "not", "send", "cap", "use", "state", "tell")
    return leading or any(items.has(role) for role in ("modal", "always", "tell"))


def _groups(items: Items) -> list[list[Item]] | None:
    """Return the lists of nouns or people, or None if an "and" or a comma is anywhere else."""
    groups: list[list[Item]] = []
    comma = False
    for index, item in enumerate(items):
        before = items[index - 1] if index else None
        if item.role in ("joiner", "pause"):
            following = items[index + 1] if index + 1 < len(items) else None
            if before is None or following is None or not _lists(before, item, following):
                return None
            comma = item.role == "pause" and following.role in _LISTED
        elif item.role in _LISTED and before and before.role in ("joiner", "pause") and groups:
            groups[-1].append(item)
        elif item.role in _LISTED:
            groups.append([item])
    return None if comma else groups


def _lists(before: Item, link: Item, following: Item) -> bool:
    if link.value not in (",", "and", "or"):
        return False
    if link.value == "," and following.value in ("and", "or"):
        return before.role in _LISTED
    if before.role == "number" and following.role == "number":
        return link.value == "and"
    if following.noun and following.noun.pronoun and before.role == "place":
        return False
    people = ("who", "person", "phone")
    return (before.role == "pause" or (before.role in people) == (following.role in people)) and (
        before.role in (*_LISTED, "pause") and following.role in _LISTED
    )


def is_fact(items: Items) -> bool:
    """Say whether the items say one thing about the world."""
    if not items or any(item.role not in _IN_FACT for item in items) or (groups := _groups(items)) is None:
        return False
    said, numbers = predicate(items), items.having("number")
    if items[-1].role == "be" and not is_echo(items) and not items.having("state", "verb"):
        return False
    if said is None or len(items.having("span")) > 1 or len(numbers) > 2 or len(items.having("compare")) > 2:
        return False
    if (items[-1].role == "become" and items[-1].word not in ("gone", "goes", "set")) or (
        numbers
        and said
        not in (
            "",
            "up",
            "down",
            "detect",
            "run",
            "leave",
            "full",
            "charging",
            "cold",
            "hot",
            "start",
            "dark",
            "humid",
            "dry",
            "low",
            "high",
            "windy",
            "freezing",
        )
    ):
        return False
    things = [group for group in groups if group[0].role == "noun" and not _is_setting(group[0], items)]
    people = [group for group in groups if group[0].role in ("who", "person")]
    nouns = items.nouns()
    sensed = [bool(noun.detects) for noun in nouns]
    if len(people) > 1 or (any(sensed) and not all(sensed) and items.has("joiner", "and")):
        return False
    if len(things) > 1 and not _second_noun_fits(items, things, said):
        return False
    if things and (said or numbers or people) and not _in_order(items, things[0][0], people):
        return False
    located = items.has("place") or items.has("goal") or items.has("preposition", "in") or items.has("again")
    mode = any(noun.words[-1:] == ("mode",) for noun in (*nouns, *items.nouns("place"))) or len(things) > 1
    timed = bool(items.timings()) and all(noun.pronoun for noun in nouns) and not people and len(items) > 1
    absent = items.has("span") and (items.has("become") or is_negated(items)) and bool(people)
    absent = (
        absent
        or (bool(people) and items[-1].word == "gone")
        or is_echo(items)
        or (len(things) == 1 and items[-1].word in ("set", "goes"))
    )
    return bool(said or numbers or any(sensed) or mode or timed or absent or (located and (people or things)))


def is_echo(items: Items) -> bool:
    """Say whether a fact only denies the one before: "when it isn't", "when nobody is"."""
    items = items.without("span")
    subject = all(item.role == "who" or (item.noun and item.noun.pronoun) for item in items.without("be", "not"))
    return (
        subject
        and is_negated(items)
        and (items.has("be") or items[0].word in ("without", "no", "none"))
        and len(items) < 4
    )


def _is_setting(item: Item, items: Items) -> bool:
    """Say whether a noun only says where, as "outside" does in "it's cold outside"."""
    return bool(item.noun and item.noun.words[-1:] in _WHERE and len(item.noun.words) == 1 and items[0] is not item)


_WHERE = {("outside",), ("outdoor",), ("inside",), ("indoor",), ("upstair",), ("downstair",)}


def _second_noun_fits(items: Items, things: list[list[Item]], said: str) -> bool:
    """Allow "the sensor detects smoke" and "the mode is eco"."""
    if len(things) > 2 or not (second := things[1][0].noun):
        return False
    between = items[items.index(things[0][-1]) + 1 : items.index(things[1][0])]
    if said in ("detect", "not detect", "") and second.detects:
        return bool(between)
    return not said and bool(between) and all(item.role in ("be", "become", "not") for item in between)


def _in_order(items: Items, subject: Item, people: list[list[Item]]) -> bool:
    """Reject an order, in which the verb comes first and has no subject."""
    verbs = [item for item in items.having("verb", "state", "become", "stay") if item.start < subject.start]
    if people:
        if any(
            item.word == "gone" or (item.role == "state" and item.value in ("home", "away", "out", "asleep"))
            for item in verbs
        ):
            return False
        # "Everyone is in turn off the TV".
        if any(item.word in ("is", "are", "am") for item in items) and verbs and not verbs[0].word.endswith("ing"):
            return False
        return people[0][0].start < subject.start and bool(verbs) and verbs[0].start > people[0][0].start
    adjective = (
        len(verbs) == 1
        and verbs[0].value in ("low", "high", "open", "unlocked")
        and _is_article(items, verbs[0], subject)
    )
    return (
        not verbs
        or verbs[0].word.endswith("ing")
        or adjective
        or verbs[0].value == "detect"
        or (verbs[0].word == "left" and items.has("state"))
    )


def _is_article(items: Items, adjective: Item, subject: Item) -> bool:
    return (
        adjective.value in ("low", "high")
        or items[0].role == "be"
        or (subject.word not in ("the", "all", "my", "it") and adjective.value == "unlocked")
    )


def is_message(items: Items) -> bool:
    """Say whether the items ask for one message."""
    if not items.has("tell") or any(item.role not in _IN_MESSAGE for item in items) or _groups(items) is None:
        return False
    first = items.having("tell")[0]
    for item in items:
        if item.role == "noun" and item.noun and not (is_speaker(item.noun) or item.noun.pronoun):
            return False
        if item.role in ("state", "compare") and item.word not in ("on", "over", "out", "up"):
            return False
        if item.role == "verb" and not (item.value in ("play", "alarm") and item.start < first.start):
            return False
    # "If Sam gets home tell me" must not be cut as "gets home tell me".
    leading = [item for item in items if item.start < first.start]
    return len(items.having("text")) < 2 and not (
        leading and leading[0].role in ("state", "be", "compare") and leading[0].word != "have"
    )


def is_effect(items: Items, *, gapped: bool = False) -> bool:
    """Say whether the items ask for one thing to be done. After "and", the verb may be left out."""
    if items.has("tell"):
        return is_message(items)
    items = _as_one_range(items)
    if predicate(items) in ONLY_FACTS and not (is_negated(items) or items.has("modal")):
        return False
    if any(item.role not in _IN_EFFECT for item in items) or (groups := _groups(items)) is None:
        return False
    said, numbers = predicate(items), items.having("number")
    if (
        said is None
        or len(numbers) > 2
        or len(items.having("span")) > 2
        or items.has("joiner", "or") > is_negated(items)
    ):
        return False
    if any(
        item.value not in ("nobody", "anyone", "we", "me") or item is not items.without("not", "modal")[0]
        for item in items.having("who")
    ):
        return False
    if items.has("who") and not (
        items.has("modal") or items.has("always") or items.has("not", "never") or items.has("stay", "keep")
    ):
        return False
    things = [group for group in groups if group[0].role == "noun" and not _is_setting(group[0], items)]
    regulates = bool(numbers) and (items.has("compare") or items.has("stay"))
    if len(things) > 2 or (len(things) == 2 and not regulates and not _is_value(items, things)):
        return False
    if not items.has("modal") and any(
        item.word in ("was", "were", "had", "has", "have") and things and item.start > things[0][0].start
        for item in items.having("be")
    ):
        return False
    if any(first.role == "verb" and second.role == "modal" for first, second in pairwise(items)):
        return False
    valued = (
        numbers
        or items.has("goal")
        or len(things) == 2
        or items.has("cap")
        or (items.has("place") and items.has("become"))
        or (items.having("stay", "modal") and any(noun.words[-1:] == ("mode",) for noun in items.nouns("place")))
    )
    banned = (
        (things and is_negated(items))
        or items.has("span", "max")
        or (len(items) == 2 and things and items.has("span", "for"))
        or (things and items[-1].role == "only" and not items.without("noun", "only"))
    )
    # "Off below 20" is an effect and a fact.
    switches = said in ("on", "off", "open", "closed", "start", "stop", "run", "retract") and not (
        is_negated(items) or items.has("cap")
    )
    switches = switches or (
        said in ("up", "down") and items.has("become") and not is_negated(items) and not items.has("stay")
    )
    # With no "never" or "should", "open for more than five minutes" only says how things are.
    demands = (
        is_negated(items)
        or items.having("modal", "stay", "always", "cap", "use")
        or items.has("compare", "most", "least")
    )
    if not demands and (items.has("span", "over") or items.has("compare")):
        return False
    if switches and items.has("compare") and not (items.has("stay", "keep") and len(things) == 2):
        return False
    if any(first.role == "span" and (second.role == "not" or second.word == "of") for first, second in pairwise(items)):
        return False
    bare = (
        things
        and items.timings()
        and (gapped or len(items.without("timing", "noun", "modal", "become", "span", "only", "joiner")) == 0)
    )
    return bool(
        said
        or valued
        or banned
        or bare
        or (things and items.has("become"))
        or ((gapped or things) and items.having("become", "send") and items.has("again"))
    )


def _as_one_range(items: Items) -> Items:
    """Leave out the link of "never above 24 or below 16", and of "keep it above 16 and below 24"."""
    link = "or" if is_negated(items) else "and"
    for at in range(2, len(items) - 2):
        roles = [item.role for item in items[at - 2 : at + 3]]
        if roles == ["compare", "number", "joiner", "compare", "number"] and items[at].value == link:
            return Items((*items[:at], *items[at + 1 :]))
    return items


def _is_value(items: Items, things: list[list[Item]]) -> bool:
    """Allow "the lights should turn red" and "make it blue"."""
    first, second = things[0][-1], things[1][0]
    between = items[items.index(first) + 1 : items.index(second)]
    bare = second.word not in ("the", "a", "all", "my", "our", "it", "them", "every")
    return bare and (bool(between) or bool(first.noun and first.noun.pronoun))
