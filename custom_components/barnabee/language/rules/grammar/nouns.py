"""The actions of `en/rules/nouns.yaml`."""

from collections.abc import Collection
from dataclasses import replace

from ...names.kinds import content, split_kinds
from ...parse.chart import Costed
from ...text.tokens import stems
from ..ground.phrase import phrase_of
from ..tree import Noun, Quantity
from .said import HOUSE, IT, OWNED, THEM, Nouns
from .words import Passage


def inside(name: str, context: Passage) -> Costed | None:
    """Read "in the kitchen", or less likely, "in the freezer"."""
    noun = in_place(name, context)
    return None if phrase_of(noun).detects else Costed(noun, 0.4 * (not noun.place))


def in_place(name: str, context: Passage) -> Noun:
    """Read "in the kitchen". What is no place, as in "in the freezer", goes before the name."""
    return Noun(place=name) if context.is_place(name) else Noun(name)


def beside(name: str) -> Noun | None:
    """Read "by the sofa". "On motion" is no place."""
    return None if phrase_of(Noun(name)).detects in ("motion", "occupancy") else Noun(name)


def is_pronoun(noun: Noun) -> bool:
    """Say whether a noun stands for an earlier one, or belongs to one."""
    return noun.name in (IT.name, THEM.name) or noun.name.startswith(OWNED)


def placed(noun: Noun, where: Noun | None) -> Noun | None:
    """Put a noun where a phrase says. Return None if it has another place already."""
    if where is None:
        return noun
    if where.place and noun.place and where.place != noun.place:
        return None
    name = "" if noun.name in (IT.name, THEM.name) else noun.name
    return replace(
        noun, name=f"{where.name} {name}".strip(), place=noun.place or where.place, besides=noun.besides + where.besides
    )


def noun(name: str, determiner: str = "the", where: tuple[Noun, ...] = ()) -> Noun | None:
    """Read "all the lights in the kitchen"."""
    found: Noun | None = Noun(name, mine=determiner == "my")
    for each in where:
        found = found and placed(found, each)
    if found and determiner in ("its", "her"):
        return replace(found, name=f"{determiner} {found.name}")
    return found and replace(found, quantity=Quantity(determiner) if determiner in Quantity else Quantity.THE)


def part_of(part: str, whole: Noun) -> Noun | None:
    """Read "the battery of the lock" as "the lock battery"."""
    if phrase_of(whole).detects in ("motion", "occupancy") and "sensor" not in whole.name:
        return None
    if whole == HOUSE and not phrase_of(Noun(part)).measure:
        return None
    return replace(whole, name=f"its {part}" if whole in (IT, THEM) else f"{whole.name} {part}".strip())


def everything(where: tuple[Noun, ...], name: tuple[str, ...], context: Passage) -> Noun | None:
    """Read "everything downstairs"."""
    places = [*where, *(in_place(each, context) for each in name)]
    if len(places) > 1 or any(each.name for each in places):
        return None
    return Noun(place=places[0].place if places else "", quantity=Quantity.EVERY)


def besides(noun: Noun, besides: Nouns) -> Noun | None:
    """Read "all the lights except the porch light". One thing has no exceptions."""
    several = noun.quantity is not Quantity.THE or phrase_of(noun).plural
    return replace(noun, besides=besides.nouns) if several and not any(map(is_pronoun, besides.nouns)) else None


def alone(only: Noun) -> Nouns:
    """Make a list of one."""
    return Nouns((only,))


def listed(nouns: tuple[Noun, ...], extent: range, context: Passage, either: bool = False) -> Nouns | None:
    """Read a list, in which "the front and back doors" share their noun."""
    if len(nouns) == 2 and context.words[extent.start] in ("both", "either") and nouns[0].quantity is not Quantity.THE:
        return None  # There the word belongs to the list, and not to its first noun.
    if len(nouns) > 1 and any(each in (IT, THEM, HOUSE) for each in nouns):
        return None
    following = context.words[extent.stop : extent.stop + 2]
    if (
        "," in context.words[extent.start : extent.stop]
        and following[:1] == ("too",)
        and following[1:] not in ((), (".",))
    ):
        return None  # In "the lamp, and the fan too if it is hot", the heat is only for the fan.
    whole = [_completed(each, nouns[-1], context) for each in nouns[:-1]] + [nouns[-1]]
    first = whole[0]
    for at, each in enumerate(whole[1:], 1):
        shares = first.quantity is Quantity.ANY or (
            first.quantity is Quantity.EVERY and " " not in each.name and phrase_of(each).plural
        )
        if (
            shares
            and each.quantity is Quantity.THE
            and not context.is_place(each.name)
            and (either or phrase_of(each).plural)
        ):
            whole[at] = replace(each, quantity=first.quantity)
        elif first.place and context.is_place(each.name):
            whole[at] = replace(first, place=each.name)
        elif context.is_place(each.name) and not context.is_place(first.name):
            whole[at] = _completed(each, first, context)
    return Nouns(tuple(whole), either)


def spelled_out(whole: Noun, nouns: tuple[Noun, ...], context: Passage) -> Nouns | None:
    """Read "both doors, front and back"."""
    each = tuple(_completed(one, whole, context) for one in nouns)
    return Nouns(each) if whole.quantity is Quantity.EVERY and not (whole.place or set(each) & set(nouns)) else None


def _completed(short: Noun, model: Noun, context: Passage) -> Noun:
    """Give "the hall" the noun of "the landing lights", unless it is a thing by itself."""
    own = content(stems(short.name))
    named = split_kinds(own)[0] or context.lexicon.by_name[own] or phrase_of(short).detects or phrase_of(short).measure
    if not own or short.place or context.is_place(model.name) or (named and not context.is_place(short.name)):
        return short
    words = model.name.split()
    for start in range(len(words) > 1, len(words)):
        name = " ".join([short.name, *words[start:]])
        if context.makes_sense(content(stems(name))):
            return replace(short, name=name)
    return short


def without(name: str, unwanted: Collection[str]) -> str:
    """Leave the words that have some stems out of a name."""
    return " ".join(word for word in name.split() if not set(stems(word)) <= set(unwanted))


def quoted_person(name: str, context: Passage) -> str | None:
    """Read a person's name in quotation marks. Several words are more likely a message."""
    return name if " " not in name or any(each.name == name for each in context.household.people) else None


def as_said(extent: range, context: Passage) -> str:
    """Return the words as they were written."""
    return context.said(extent.start, extent.stop)
