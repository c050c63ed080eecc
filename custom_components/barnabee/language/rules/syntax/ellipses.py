"""Spell out what terse or turned-about clauses leave implicit. Each rewrite looks at one item and its clause."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import takewhile

from ...grammar.clauses import COMMANDS
from ...meaning import Clock
from ...names.kinds import Words
from ...text.tokens import tokenize
from .idioms import item_at
from .items import Item, Items, Noun, Timing

_BOUNDS = ("pause", "marker", "joiner", "reason", "otherwise", "breach")
_SKIES: dict[Words, str] = {
    ("rain",): "rain",
    ("snow",): "snow",
    ("storm",): "storm",
    ("frost",): "freezing",
    ("fog",): "fog",
}
_WEATHER = ("sunny", "cloudy", "rain", "snow", "windy", "hot", "cold", "freezing", "humid")
_DOINGS: dict[Words, str] = {("end",): "finish", ("completion",): "finish", ("beginning",): "start"}
_DIALS = {"heating", "heat", "thermostat", "temperature", "radiator", "house", "volume"}


@dataclass(frozen=True, slots=True)
class _Spot:
    """An item, with its neighbours and its clause."""

    items: list[Item]
    index: int

    def at(self, offset: int) -> Item:
        return item_at(self.items, self.index + offset)

    def side(self, step: int) -> Items:
        """Return the items on one side, as far as the clause goes."""
        found: list[Item] = []
        while (item := self.at(step * (len(found) + 1))).role not in _BOUNDS:
            found.append(item)
        return Items(found)

    def made(self, role: str, value: str) -> Item:
        return Item(role, value, self.at(0).end, self.at(0).end)


def spelt_out(items: list[Item]) -> list[Item]:
    """Apply each rewrite in turn."""
    for rewrite in _REWRITES:
        items = [new for index, item in enumerate(items) for new in _or(rewrite(_Spot(items, index), item), item)]
    return _verdict_first(items)


def _or(rewritten: list[Item] | None, item: Item) -> list[Item]:
    return [item] if rewritten is None else rewritten


def _inversion(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "should the alarm sound" as "if the alarm sounds"."""
    leads = spot.at(-1).role == "pause" and spot.at(1).role in ("noun", "who", "person", "house")
    if not leads or item.word not in ("should", "were") or (spot.at(-1).value == "," and spot.at(-2).role == "noun"):
        return None
    return [replace(item, role="marker", value="if")]


def _verb_in_name(spot: _Spot, item: Item) -> list[Item] | None:
    """In "the front door locks at ten", "locks" is the verb."""
    noun = item.noun
    verb = (
        {"lock": "locked", "sound": "alarm", "ring": "ring", "leak": "wet"}.get(noun.words[-1])
        if noun and noun.words
        else None
    )
    if (
        not noun
        or not verb
        or item.role != "noun"
        or len(noun.words) < 2
        or (noun.detects == "moisture" and len(noun.words) < 3)
    ):
        return None
    clause = Items((*spot.side(-1), *spot.side(1)))
    listed = (
        spot.at(1).role == "joiner"
        or (spot.at(-1).role == "joiner" and spot.at(-2).role == "noun")
        or spot.at(1).value == ":"
    )
    if listed or verb == "wet" or clause.having("state", "verb", "become", "number", "tell", "be", "stay"):
        return None
    return [
        replace(item, noun=replace(noun, words=noun.words[:-1], plural=noun.text.split()[-2:][0].endswith("s"))),
        spot.made("verb", verb),
    ]


def _level_not_time(spot: _Spot, item: Item) -> list[Item] | None:
    """In "keep the heating at 10", ten is no time."""
    time = item.timing.start if item.timing and item.value == "at" else None
    if not isinstance(time, Clock) or time.exact or time.minute or item.end - item.start > len("at 12"):
        return None
    before = spot.side(-1)
    clause = Items((*before, *spot.side(1)))
    dialled = before.has("house") or any(_DIALS.intersection(noun.words) for noun in before.nouns())
    if not dialled or clause.having("state", "verb", "number", "goal"):
        return None
    return [replace(item, role="preposition", timing=None), replace(spot.made("number", ""), number=time.hour)]


def _ration(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "the hose gets 15 minutes", "Sam gets an hour of TV"."""
    if item.word in ("gets", "get") and item.role == "become" and spot.at(1).role == "span" and not spot.at(1).value:
        return [replace(item, role="verb", value="run")]
    if item.role == "span" and not item.value and spot.at(-1).word in ("gets", "get"):
        timed = any(each.value in ("at", "after", "when", "if") for each in spot.items)
        return [replace(item, value="for" if timed else "max")]
    if item.role == "person" and spot.at(2).role == "span" and spot.at(3).value == "of":
        return []
    return (
        [replace(item, role="noun")]
        if item.role == "place" and item.value == "of" and spot.at(-1).role == "span" and spot.at(-1).value != "after"
        else None
    )


def _wait_first(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "wait five minutes, then turn it off" as one clause."""
    offset = -1
    while item.role in ("pause", "joiner") and spot.at(offset).value in (",", "then", "and") and offset > -3:
        offset -= 1
    span = spot.at(offset)
    alone = span.role == "span" and span.value == "after" and spot.at(offset - 1).role in ("pause", "joiner")
    return [] if alone and item.value in (",", "then", "and") else None


def _lone_value(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "lights on, full brightness"."""
    if (
        item.role not in ("noun", "place")
        or not item.noun
        or not item.noun.words
        or spot.side(-1)
        or spot.side(1).without("timing")
        or not spot.index
    ):
        return None
    tokens = tokenize(item.noun.text)
    value = COMMANDS.find(tokens, 0, "level", "colour", "white")
    whole = value and COMMANDS.skip(tokens, value.end, "setting") == len(tokens)
    return [replace(item, role="goal")] if whole else None


def _along_with(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "the fan comes on with the light"."""
    switched = spot.at(-1).value if spot.at(-1).role in ("state", "verb") else ""
    if (
        item.role == "preposition"
        and item.word == "with"
        and switched in ("on", "off")
        and spot.at(1).role == "noun"
        and not spot.side(1)[1:]
    ):
        return [
            replace(item, role="marker", value="when", word="with"),
            replace(spot.made("verb", switched), word="turning"),
        ]
    return None


def _counted_pronoun(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "when one drops below 20", "whoever gets home first"."""
    if (
        item.role == "number"
        and item.word == "one"
        and spot.at(1).role in ("be", "become", "verb")
        and spot.at(-1).role == "marker"
    ):
        return [replace(item, role="noun", noun=Noun(text="one", pronoun=True, indefinite=True))]
    first = item.noun and item.noun.words == ("first",) and spot.side(-1).having("who", "person")
    return [replace(item, role="verb", value="first", noun=None)] if first else None


def _whenever(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "any day it's hot", "for motion" and "for anybody walking through" as circumstances."""
    subject = spot.at(1).role in ("noun", "who", "person") and spot.at(2).role in ("be", "verb", "become")
    if (item.timing and item.word == "any" and subject) or (
        item.word == "for" and not item.noun and spot.at(1).role == "who" and subject
    ):
        return [replace(item, role="marker", value="if", timing=None)]
    if (
        item.role == "noun"
        and item.noun
        and item.noun.detects
        and spot.at(-1).value == "on"
        and spot.at(-2).role in ("noun", "modal", "become")
        and not spot.side(1).having("state", "verb")
    ):
        return [replace(item, role="marker", value="when", noun=None), item]
    if item.role == "place" and item.noun and (sky := _SKIES.get(item.noun.words)) and item.word == "in":
        return [
            replace(item, role="marker", value="while", noun=None),
            replace(item, role="state", value=sky, noun=None),
        ]
    if (
        item.role == "place"
        and item.noun
        and item.noun.detects
        and item.word in ("for", "at", "by", "on")
        and (spot.at(-1).value == "on" or spot.at(-1).role == "number")
    ):
        return [replace(item, role="marker", value="when", noun=None), replace(item, role="noun")]
    return None


def _needless_state(spot: _Spot, item: Item) -> list[Item] | None:
    """In "turn off any lights that are still on", the last words change nothing."""
    before = spot.side(-1)
    verbs = {each.value for each in before.having("verb") if each is before[-1] or each is before[-2:][0]}
    rest = Items((*takewhile(lambda each: each.role != "noun", before), item, *spot.side(1))).without("timing")
    states = [each.value for each in rest.having("state")]
    needless = len(states) == 1 and (states[0], *verbs) in (("on", "off"), ("open", "closed"), ("unlocked", "locked"))
    return (
        []
        if needless
        and before.has("noun")
        and item in rest
        and all(each.role in ("be", "still", "state") or each.word == "left" for each in rest)
        else None
    )


def _when_empty(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "in an empty house" as "while the house is empty"."""
    if item.value == "in" and spot.at(1).value == "empty" and spot.at(2).role in ("house", "noun"):
        return [replace(item, role="marker", value="while")]
    if item.value == "empty" and spot.at(-1).value == "in" and spot.at(1).role in ("house", "noun"):
        return []
    if item.role in ("house", "noun") and spot.at(-1).value == "empty" and spot.at(-2).value == "in":
        room = item.noun and item.noun.words == ("room",)
        return [replace(item, role="place", noun=Noun(here=True)) if room else item, spot.made("state", "empty")]
    return None


def _noun_as_verb(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "the end of a wash" as "a wash finishes"."""
    noun = item.noun
    verb = _DOINGS.get(noun.words) if noun and noun.where and item.role in ("noun", "place") else None
    if not noun or not verb:
        return None
    lead = [replace(item, role="marker", value="when", noun=None)] if item.role == "place" else []
    return [
        *lead,
        replace(item, role="noun", noun=Noun(noun.where, noun.text.partition(" of ")[2])),
        spot.made("verb", verb),
    ]


def _in_mode(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "we're on holiday mode" as "holiday mode"."""
    for offset in range(1, 4):
        noun = spot.at(offset).noun
        rest = [spot.at(each) for each in range(offset)]
        if (
            noun
            and noun.words[-1:] == ("mode",)
            and all(each.role in ("who", "house", "be") or each.word == "on" for each in rest)
        ):
            clause = Items((*spot.side(-1), item))
            return [] if clause.having("who", "house") and not clause.having("modal", "become", "verb") else None
    return None


def _other_time(spot: _Spot, item: Item) -> list[Item] | None:
    """Read the 9 of "at 8 (9 at weekends)" as a time."""
    if (
        item.role != "number"
        or item.value
        or item.number not in range(1, 13)
        or spot.side(-1)
        or spot.side(1).without("timing")
    ):
        return None
    earlier = Items(spot.items[: spot.index])
    if not earlier.has("timing", "at") or earlier.has("number") or not spot.side(1).has("timing", "days"):
        return None
    return [replace(item, role="timing", value="at", timing=Timing("at", Clock(int(item.number), exact=False)))]


def _dangling(spot: _Spot, item: Item) -> list[Item] | None:
    """Read a closing "every time" as nothing, and "ten minutes after" as "ten minutes after it isn't"."""
    if item.role != "marker" or spot.at(1).role != "pause":
        return None
    if item.value == "after" and spot.at(-1).role == "span":
        return [item, replace(spot.made("not", "not"), word="no")]
    return [] if item.word in ("every", "each") else None


def _out_of_range(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "outside 18 to 22" as "not between 18 and 22"."""
    if (
        item.noun
        and item.noun.words == ("outside",)
        and (spot.at(1).role, spot.at(2).word, spot.at(3).role) == ("number", "to", "number")
    ):
        return [replace(item, role="not", value="not", noun=None), spot.made("compare", "between")]
    return None


def _sent_to_phones(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "and sent to both phones" as a message of its own."""
    clause = Items((*spot.side(-1), *spot.side(1)))
    sent = item.role == "send" and clause.has("phone") and not clause.has("tell")
    # "We need it on our phones".
    wanted = item.noun and item.noun.pronoun and (spot.at(-1).role, spot.at(2).role) == ("modal", "phone")
    return [replace(item, role="tell", value="phone", noun=None)] if sent or wanted else None


def _going_for(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "if the pump goes ten minutes" as "runs", unless it goes them "without" something."""
    runs = item.role == "become" and item.word in ("goes", "go") and spot.at(-1).role == "noun"
    ends = spot.at(1).role == "span" and spot.at(1).value in ("", "for", "over") and spot.at(2).role == "pause"
    return [replace(item, role="verb", value="run")] if runs and ends else None


def _level_first(spot: _Spot, item: Item) -> list[Item] | None:
    """Supply the comma of "above 60% the fan goes on"."""
    leads = item.role == "number" and spot.at(-1).role == "compare" and spot.at(-2).role in _BOUNDS
    acts = spot.at(1).role == "noun" and spot.at(2).role in ("verb", "become", "modal")
    return [item, spot.made("pause", ",")] if leads and acts and spot.at(-2).role != "marker" else None


def _again_at(spot: _Spot, item: Item) -> list[Item] | None:
    """Leave out the "again" of "at eight, and again at six"."""
    between = item.role == "again" and spot.at(-1).value == "and" and spot.at(1).role == "timing"
    return [] if between and "timing" in (spot.at(-2).role, spot.at(-3).role) else None


def _brought_in(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "bring the awning in"."""
    parted = item.role == "preposition" and item.word == "in" and spot.at(-1).role == "noun"
    brought = spot.at(-2).word in ("bring", "take", "pull", "wind", "roll")
    return [replace(item, role="verb", value="retract")] if parted and brought else None


def _threat(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "..., or the pipes will freeze" as a reason."""
    threatens = (
        item.value == "or"
        and item.role == "joiner"
        and (
            any(each.word in ("will", "would", "might") for each in spot.side(1))
            or (spot.at(1).word == "it" and any(noun.strange for noun in spot.side(1).nouns()))
        )
    )
    # "Tell me before it starts chirping": what hasn't happened yet can only be a purpose.
    if item.role == "marker" and item.value == "before" and spot.side(1).having("verb", "become", "state"):
        return [replace(item, role="reason", value="because")]
    return [replace(item, role="reason", value="because")] if threatens and spot.at(1).role in ("noun", "who") else None


def _not_both(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "must not both be on" as "must not be on at the same time"."""
    is_both = item.role == "every" and item.word == "both" and spot.at(1).role in ("be", "state", "verb", "become")
    clause = takewhile(lambda each: each.role not in ("marker", "pause"), reversed(spot.items[: spot.index]))
    return [replace(item, role="together")] if is_both and Items(clause).has("not") else None


def _on_such_days(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "on sunny days" as "if it is sunny"."""
    for offset in range(3):
        on, sky, days = (spot.at(each - offset) for each in range(3))
        if on.word == "on" and sky.value in _WEATHER and days.noun and days.noun.words == ("day",):
            return ([replace(item, role="marker", value="if")], [item], [])[offset]
    return None


def _kind_of_message(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "a frost warning" as a warning, and "an urgent one" as a message."""
    if item.word == "one" and spot.at(-1).role == "urgent" and any(each.role == "tell" for each in spot.items):
        return [replace(item, role="tell", value="phone")]
    sent = spot.side(-1).has("send") and spot.at(1).role == "tell" and item.word in ("a", "an")
    return [] if sent and item.role == "noun" and item.noun and len(item.noun.words) == 1 else None


def _needless_object(spot: _Spot, item: Item) -> list[Item] | None:
    """Leave out the last word of "the sensor has a low battery" and of "the speaker plays music"."""
    words, before = item.noun.words if item.role == "noun" and item.noun else (), spot.side(-1)
    has_low = words == ("battery",) and spot.at(-1).value == "low" and spot.at(-2).word in ("has", "have", "having")
    plays = words in (("music",), ("audio",)) and spot.at(-1).value == "play"
    return [] if (has_low or plays) and before.has("noun") else None


def _unattended(spot: _Spot, item: Item) -> list[Item] | None:
    """Read "left on unattended" as "left on while the room is empty"."""
    if item.word != "unattended" or spot.at(-1).role not in ("state", "verb") or spot.at(-1).value == "leave":
        return None
    return [replace(item, role="marker", value="while"), replace(item, role="place", noun=Noun(here=True)), item]


def _verdict_first(items: list[Item]) -> list[Item]:
    """Turn "the iron being on is not acceptable" into "never the iron being on"."""
    for index, item in enumerate(items):
        if item.role == "verdict":
            start = max(
                (at + 1 for at in range(index) if items[at].value in (".", ":") or items[at].word == "so"), default=0
            )
            never = Item("not", "never", items[start].start, items[start].start, "never")
            return [*items[:start], never, *items[start:index], *items[index + 1 :]]
    return items


_REWRITES: tuple[Callable[[_Spot, Item], list[Item] | None], ...] = (
    _inversion,
    _verb_in_name,
    _level_not_time,
    _ration,
    _wait_first,
    _lone_value,
    _along_with,
    _counted_pronoun,
    _whenever,
    _needless_state,
    _when_empty,
    _noun_as_verb,
    _in_mode,
    _other_time,
    _dangling,
    _out_of_range,
    _sent_to_phones,
    _going_for,
    _again_at,
    _brought_in,
    _level_first,
    _threat,
    _not_both,
    _on_such_days,
    _kind_of_message,
    _needless_object,
    _unattended,
)
