"""Compare each rule with itself, with the other rules and with the existing automations."""

import textwrap
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial
from itertools import chain, islice, product

from ...language.meaning import Action
from ...language.names.lexicon import Lexicon
from ...language.rules.form import Rule
from ...language.rules.phrases import action_words, names
from ...language.rules.uses import watched_by
from ..existing import Existing
from .automations import as_rule
from .deeds import Deed, Stand, deeds, stands
from .pairs import collide, defies, equals, resembles, sets_off

_MOST = 5  # For one rule.
_LONGEST_QUOTE = 120


class ConflictKind(StrEnum):
    """What is the matter."""

    FIGHT = auto()
    LOOP = auto()
    COVERED = auto()


@dataclass(frozen=True, slots=True)
class Conflict:
    """Something to know before approving a rule."""

    kind: ConflictKind
    text: str
    """Plain text that quotes the rulebook and names from the home."""
    other: str | None = None
    """The other rule's text, or the entity id of the automation."""


@dataclass(frozen=True, slots=True, eq=False)
class _Party:
    """A rule or an automation, with its deeds and stands by subject."""

    key: str
    label: str
    deeds: Mapping[str, list[Deed]]
    stands: Mapping[str, list[Stand]]
    exact: bool
    """False for an automation with parts that can't be read."""
    proposed: bool = False


def find_conflicts(
    rules: Mapping[str, Rule], existing: Iterable[Existing], lexicon: Lexicon, proposed: Container[str] = ()
) -> dict[str, tuple[Conflict, ...]]:
    """Return the conflicts of each rule that has any. The rules are keyed by their text. Run this in a thread."""
    shorten = partial(textwrap.shorten, width=_LONGEST_QUOTE, placeholder="...")
    own = [
        replace(_party(text, f"the rule “{shorten(text)}”", rule, exact=True), proposed=text in proposed)
        for text, rule in rules.items()
    ]
    automations = [
        _party(
            each.entity_id,
            f"the automation “{each.name}”",
            as_rule(each),
            exact=not each.intricate,
        )
        for each in existing
        if each.enabled
    ]
    by_topic: dict[object, list[_Party]] = defaultdict(list)
    for party in (*automations, *own):
        for topic in _topics(party):
            by_topic[topic].append(party)
    found = {}
    for party in own:
        others = dict.fromkeys(other for topic in _topics(party) for other in by_topic[topic] if other is not party)
        each = chain(_loop(party, lexicon), *(_between(party, other, lexicon) for other in others))
        if conflicts := tuple(islice(each, _MOST)):
            found[party.key] = conflicts
    return found


def _party(key: str, label: str, rule: Rule, *, exact: bool) -> _Party:
    return _Party(key, label, _by_subject(deeds(rule)), _by_subject(stands(rule)), exact)


def _by_subject[T: (Deed, Stand)](items: Iterable[T]) -> dict[str, list[T]]:
    grouped = defaultdict(list)
    for item in items:
        grouped[item.subject].append(item)
    return dict(grouped)


def _topics(party: _Party) -> Iterable[object]:
    """Return what two parties must share to be worth comparing: a device, or the cause of a message."""
    return dict.fromkeys(
        topic
        for deed in chain.from_iterable(party.deeds.values())
        for topic in (
            [deed.subject] if deed.action else [(cause,) for cause in watched_by(deed.trigger) or [deed.trigger]]
        )
    )


def _between(party: _Party, other: _Party, lexicon: Lexicon) -> Iterator[Conflict]:
    shared = [subject for subject in party.deeds if subject in other.deeds]
    if other.exact and (fights := {each: pair for each in shared if (pair := _fight(party, other, each))}):
        first = next(iter(fights.values()))
        things = names([each for each in fights if fights[each] == first], lexicon)
        ours, theirs = (action_words(action, things) for action in first)
        text = f"This would {ours}, while {other.label} would {theirs}. They could fight."
        yield Conflict(ConflictKind.FIGHT, text, other.key)
        return
    alike = {
        deed: [each for each in other.deeds.get(deed.subject, ()) if resembles(each, deed)]
        for deed in chain.from_iterable(party.deeds.values())
    }
    if any(alike.values()):
        whole = other.exact and all(any(equals(each, deed) for each in found) for deed, found in alike.items())
        what = "this" if whole else "some of this, or something like it"
        does = "would also do" if other.proposed else "already does"
        yield Conflict(ConflictKind.COVERED, f"{other.label[0].upper()}{other.label[1:]} {does} {what}.", other.key)


def _fight(party: _Party, other: _Party, subject: str) -> tuple[Action, Action] | None:
    ours, theirs = party.deeds[subject], other.deeds[subject]
    pairs: Iterable[tuple[Deed | Stand, Deed | Stand]] = chain(
        (pair for pair in product(ours, other.stands.get(subject, ())) if defies(*pair)),
        ((stand, deed) for deed, stand in product(theirs, party.stands.get(subject, ())) if defies(deed, stand)),
        (pair for pair in product(ours, theirs) if collide(*pair)),
    )
    return next(((one.action, two.action) for one, two in pairs if one.action and two.action), None)


def _loop(party: _Party, lexicon: Lexicon) -> Iterator[Conflict]:
    """Look for a circle. One part of a rule may well set off another, as long as that is the end of it."""
    every = [*chain.from_iterable(party.deeds.values())]
    # Of the deeds that share a trigger and its conditions, one will do as a listener.
    listeners = {(deed.reaction, deed.trigger): deed for deed in reversed(every) if watched_by(deed.trigger)}
    edges = {
        ((deed.reaction, deed.trigger), node): deed
        for node, listener in listeners.items()
        for subject in watched_by(listener.trigger)
        for deed in party.deeds.get(subject, ())
        if sets_off(deed, listener, party.deeds[subject])
    }
    if (deed := next(iter(_circling(edges)), None)) and deed.action:
        what = action_words(deed.action, names([deed.subject], lexicon))
        yield Conflict(ConflictKind.LOOP, f"This could trigger itself: it would {what}, which it also reacts to.")


def _circling[N](edges: Mapping[tuple[N, N], Deed]) -> Sequence[Deed]:
    """Drop the edges that lead nowhere, until only circles and the ways into them are left."""
    while True:
        sources = {source for source, _ in edges}
        onward = {edge: deed for edge, deed in edges.items() if edge[1] in sources}
        if len(onward) == len(edges):
            return list(onward.values())
        edges = onward
