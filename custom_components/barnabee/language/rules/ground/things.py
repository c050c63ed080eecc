"""Find the entities that a noun phrase means, with the rest of the rule to go by."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from ...commands.targets import read_target
from ...meaning import Target
from ...names.kinds import Words, has_any, phrases, variants
from ...names.matching import Fits, readings
from ...names.resolve import Ambiguous, Found, Resolution, resolve
from ...text.tokens import stems, tokenize
from ..form import OpenSet
from ..phrases import names
from .phrase import THINGS, Phrase
from .scope import Scope

CUPBOARDS = phrases(THINGS["cupboards"])
OTHER_NAMES = [phrases(line) for line in THINGS["other_names"]]
_OUTER = {phrase[0] for phrase in phrases(THINGS["outer"])}
_OUTER_DOORS = phrases(THINGS["outer_doors"])
_MOST_CHOICES = 12
_ONE_TO_A_RULE = ("counter.", "timer.")
_ROOMLESS = (
    "automation",
    "alarm_control_panel",
    "person",
    "device_tracker",
    "weather",
    "input_boolean",
    "vacuum",
    "scene",
    "script",
)
# Where two entities are one thing, such as a garage door and its contact, the earlier domain speaks for it.
_PREFERRED = ("cover", "valve", "climate", "humidifier", "light", "fan", "media_player", "switch", "binary_sensor")


def is_named(entity: str, wanted: Iterable[Words], scope: Scope) -> bool:
    """Say whether any of an entity's names has one of some phrases."""
    return any(has_any(name, wanted) for name in scope.lexicon.known[entity].literal)


def is_place(noun: Phrase, scope: Scope) -> bool:
    """Say whether a phrase names a place and nothing in it."""
    first = readings(Target(noun.words + noun.where), scope.lexicon)[0]
    return bool(first.places) and not first.words


def rooms_of_rule(scope: Scope, besides: Phrase) -> list[str]:
    """Return the rooms that the rest of the rule is about."""
    if scope.area_id:
        return [scope.area_id]
    rooms: list[str] = []
    for noun in scope.cues if besides.plural and not besides.here else scope.nouns:
        if noun.text == besides.text or not noun.words + noun.where or noun.every or noun.here:
            continue
        target = Target(noun.words + noun.where)
        if len(places := readings(target, scope.lexicon)[0].places) == 1 and places[0].is_room:
            rooms += places[0].area_ids
        elif not noun.detects or len(noun.words + noun.where) > 1:
            target = _targets(noun, scope)[0]
            tries = (target, *(replace(target, words=words) for words in variants(target.words, OTHER_NAMES)))
            results = (resolve(each, scope.lexicon, lambda thing: thing.domain not in _ROOMLESS) for each in tries)
            found = next((each for each in results if isinstance(each, Found | Ambiguous)), None)
            ids = found.ids if found else ()
            areas = {scope.thing(each).area_id for each in _verbatim(noun, ids, scope) or ids} - {None}
            rooms += filter(None, areas if len(areas) == 1 else ())
    return list(dict.fromkeys(rooms))


def find(noun: Phrase, fits: Fits, scope: Scope) -> tuple[str, ...]:
    """Return what a phrase means, or nothing if the home has no such thing. Ask if several could be meant."""
    if not noun.words and not noun.where:
        return ()
    noun, fits = _narrowed(noun, fits, scope)
    for target in _wordings(noun, fits, scope):
        result = resolve(target, scope.lexicon, fits, scope.area_id)
        if isinstance(result, Found) and not (_is_bare_plural(target, scope) and len(result.ids) > 1):
            return noted(noun, result.ids, scope)
        if isinstance(result, Found | Ambiguous):
            return noted(noun, _settle(noun, target, result.ids, fits, scope), scope)
    return ()


def find_one(noun: Phrase, domain: str, kind_words: Collection[Words], scope: Scope) -> tuple[str, ...]:
    """Find something whose name may lack the word for its kind, as the tag Pill Box does, or the only one of a kind."""
    every = tuple(sorted(scope.lexicon.by_domain[domain]))
    own = replace(noun, words=tuple(word for word in noun.words if (word,) not in kind_words))
    if not own.words and not own.where:
        return noted(noun, every, scope) if len(every) < 2 or noun.wide else ask_which(noun, every, scope)
    return next(filter(None, (find(each, lambda thing: thing.domain == domain, scope) for each in (noun, own))), ())


def spared(noun: Phrase, among: Collection[str], scope: Scope) -> set[str]:
    """Return the things that a phrase makes an exception of."""
    found: set[str] = set()
    for other in noun.besides:
        ids = find(replace(other, every=other.every or is_place(other, scope)), lambda thing: thing.id in among, scope)
        if not (ids := ids or find(replace(other, every=True), lambda _: True, scope)):
            raise scope.missing(other)
        found.update(ids)
    return found


def noted(noun: Phrase, ids: tuple[str, ...], scope: Scope) -> tuple[str, ...]:
    """Remember a set that a new device could join."""
    if ids and (noun.wide or (noun.plural and len(ids) > 1)):
        scope.open_sets.append(OpenSet(noun.text, ids))
    return ids


def ask_which(noun: Phrase, ids: Iterable[str], scope: Scope) -> tuple[str, ...]:
    """Ask which of some entities is meant."""
    ids = tuple(ids)
    choices = []
    for each in ids[:_MOST_CHOICES]:
        thing = scope.thing(each)
        area = scope.lexicon.area_name(thing)
        choices.append((each, f"{thing.name} ({area})" if area and area not in thing.name else thing.name))
    key = "which:" + " ".join(noun.where + noun.words)
    answer = scope.ask(key, f"Which do you mean by “{noun.text}”?", [*choices, ("all", f"All {len(ids)} of them")])
    return ids if answer == "all" else (answer,)


def _narrowed(noun: Phrase, fits: Fits, scope: Scope) -> tuple[Phrase, Fits]:
    """Leave cupboards out of "any door", and inner doors out of "an outside door", and a whole out of its light."""
    if noun.words in (("house", "window"), ("house", "door")) and noun.plural:
        noun = replace(noun, words=noun.words[1:])
    if noun.words[-1:] == ("light",) and not noun.plural and (owner := noun.words[:-1]) not in scope.lexicon.places:
        # "The oven light" is a part of the oven, whose switch is no light.
        wholes = {each for each in scope.lexicon.by_name[owner] if "light" not in scope.lexicon.known[each].kinds}
        return noun, lambda thing: fits(thing) and thing.id not in wholes
    if noun.words[-1:] == ("music",):
        return replace(noun, plural=True), lambda thing: fits(thing) and "tv" not in scope.lexicon.known[thing.id].kinds
    if noun.words[-1:] != ("door",) or not _OUTER.issuperset(noun.words[:-1] + noun.where):
        return noun, fits
    outer = len(noun.words + noun.where) > 1
    if not (outer or noun.wide or noun.plural) and any(has_any(other.words, CUPBOARDS) for other in scope.nouns):
        return noun, fits  # "The closet light goes with the door".
    return (
        replace(noun, words=("door",), where=()),
        lambda thing: (
            fits(thing)
            and not is_named(thing.id, CUPBOARDS, scope)
            and (not outer or thing.domain == "lock" or is_named(thing.id, _OUTER_DOORS, scope))
        ),
    )


def _targets(noun: Phrase, scope: Scope) -> list[Target]:
    target = Target(noun.where + noun.words, plural=noun.plural, every=noun.wide)
    if noun.here and (rooms := rooms_of_rule(scope, noun)):
        return [replace(target, place=_area_words(scope, rooms[0]))]
    return (
        [replace(target, words=noun.words, place=noun.where), target]
        if noun.where in scope.lexicon.places
        else [target]
    )


def _area_words(scope: Scope, area_id: str) -> Words:
    return next(
        (words for words, places in scope.lexicon.places.items() if [each.area_ids for each in places] == [{area_id}]),
        (),
    )


def _wordings(noun: Phrase, fits: Fits, scope: Scope) -> Iterator[Target]:
    targets = _targets(noun, scope)
    yield from targets
    for words in variants(targets[-1].words, OTHER_NAMES):
        # Fewer words fit more things: the water, for the water main, isn't the water heater.
        if not set(words) < set(targets[-1].words) or scope.lexicon.by_name[words]:
            yield replace(targets[-1], words=words)
    unknown = [word for word in noun.words + noun.where if not scope.lexicon.has_word(word)]
    if len(unknown) == 1 and len(unknown[0]) > 5:
        # "Backdoor", or a slip of the pen.
        respelt = read_target(tokenize(noun.text), scope.lexicon, fits)
        if (
            respelt
            and respelt.words + respelt.place
            and set(respelt.words + respelt.place) != set(noun.words + noun.where)
        ) and len("".join(respelt.words + respelt.place)) >= len("".join(noun.words + noun.where)) - 1:
            yield replace(respelt, every=targets[0].every)


def _is_bare_plural(target: Target, scope: Scope) -> bool:
    first = readings(target, scope.lexicon)[0]
    return target.plural and not target.every and not first.places and bool(first.kinds) and not scope.area_id


def _settle(noun: Phrase, target: Target, ids: tuple[str, ...], fits: Fits, scope: Scope) -> tuple[str, ...]:
    if same := _one_thing(ids, scope):
        return same
    if own := owned(noun, ids, scope):
        return own
    if verbatim := _verbatim(noun, ids, scope):
        return verbatim
    for other in scope.nouns:
        # "The door", after "the back door".
        longer = other.words + other.where != noun.words + noun.where and other.words[-len(noun.words) :] == noun.words
        if longer and other.plural == noun.plural:
            found = resolve(_targets(other, scope)[0], scope.lexicon, fits)
            if isinstance(found, Found) and set(found.ids) <= set(ids):
                return found.ids
    if ids[0].startswith(_ONE_TO_A_RULE):
        # "The counter" is the one that the rule has named.
        results = (resolve(_targets(other, scope)[0], scope.lexicon, fits) for other in scope.nouns if other.words)
        if len(named := {each.ids for each in results if isinstance(each, Found) and set(each.ids) < set(ids)}) == 1:
            return named.pop()
    placed = bool(readings(target, scope.lexicon)[0].places)
    guards = all(each.startswith("lock.") for each in ids) or (
        noun.words[-1:] in (("door",), ("window",)) and noun.plural
    )
    if not guards and (nearby := _nearby(noun, target, ids, scope)):
        scope.assume(f"{noun.text}: {names(nearby, scope.lexicon)}")
        return nearby
    if noun.plural and not placed:
        scope.assume(f"{noun.text}: all {len(ids)} of them")
        return ids
    return ask_which(noun, ids, scope)


def _verbatim(noun: Phrase, ids: tuple[str, ...], scope: Scope) -> tuple[str, ...]:
    """Return the one thing that has the very words in its name, where the others only have synonyms."""
    said = set(noun.words + noun.where)
    found = tuple(each for each in ids if any(said <= set(name) for name in scope.lexicon.known[each].literal))
    return found if len(found) == 1 and len(said) > 1 and not noun.plural else ()


def owned(noun: Phrase, ids: Iterable[str], scope: Scope) -> tuple[str, ...]:
    """Return which is "my lamp", if the writer's name is in the name of it or its room."""
    owner = next((each for each in scope.household.people if each.id == scope.household.owner), None)
    if not noun.mine or not owner:
        return ()
    name, lexicon = stems(owner.name)[0], scope.lexicon
    found = tuple(
        each
        for each in ids
        if name in lexicon.known[each].words or name in stems(lexicon.area_name(scope.thing(each)) or "")
    )
    return found if len(found) == 1 or noun.plural else ()


def _one_thing(ids: tuple[str, ...], scope: Scope) -> tuple[str, ...]:
    things = [scope.thing(each) for each in ids]
    domains = [thing.domain for thing in things]
    known = [scope.lexicon.known[each] for each in ids]
    shared = set.intersection(*({*each.literal, *each.derived} for each in known))
    one_device = things[0].device_id and len({thing.device_id for thing in things}) == 1
    if len(set(domains)) == len(ids) and (shared or one_device) and len({thing.area_id for thing in things}) == 1:
        return next(((ids[domains.index(domain)],) for domain in _PREFERRED if domain in domains), ())
    return ()


def _nearby(noun: Phrase, target: Target, ids: tuple[str, ...], scope: Scope) -> tuple[str, ...]:
    results: list[Resolution] = []
    for room in rooms_of_rule(scope, noun):
        if here := {each for each in ids if scope.thing(each).area_id == room}:
            if len(here) > 1 and not noun.plural and noun.words != ("light",):
                # "The closet light goes with the door".
                words = {word for other in scope.nouns for word in other.words[:-1]}
                here = {each for each in here if words & scope.lexicon.known[each].words} or here
                if len(here) > 1:
                    return ()
            results.append(resolve(target, scope.lexicon, lambda thing, here=here: thing.id in here, room))  # type: ignore[misc]
    return results[0].ids if len(results) == 1 and isinstance(results[0], Found) else ()
