"""Ground a press of a button, of one kind, and the scan of a tag."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...names.kinds import Words, content, has_any, phrases
from ...text.tokens import stems
from ..form import Changes, State, Trigger
from ..household import Remote
from ..tree import Stroke
from .fact import ON, Sensed
from .phrase import THINGS, Phrase
from .scope import Scope, unable
from .sensors import detectors
from .things import find, find_one, rooms_of_rule

_LINES = [(name, phrases(text)) for line in THINGS["presses"] for name, text in line.items()]
_PLAIN_WORDS = {phrase[0] for phrase in phrases(THINGS["press_words"])}
_SIDES = {"on", "off", "toggle"}  # As an event type, each of these is a button as well as a press.
_TAG_WORDS = phrases(THINGS["tag_words"])
_BOUNDARY = re.compile(r"_|(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[a-zA-Z])")
_PRESSED = ("event", "button", "input_button")


@dataclass(frozen=True, slots=True)
class _Way:
    """One way to press one button."""

    stroke: Stroke | None
    rank: int
    """Of two ways that report the same press, the lower is used."""
    button: frozenset[str]
    label: str
    trigger: Trigger


def press(noun: Phrase, stroke: Stroke, scope: Scope) -> Sensed:
    """Ground that a button or a doorbell is pressed in one way, and in no other."""
    ids = detectors(noun, "doorbell", scope) if noun.detects == "doorbell" else ()
    remote = None if ids else _remote(noun, scope)
    if remote:
        ways = [_way(each.kind, each.trigger, each.button) for each in remote.presses]
        return _happening(_chosen(ways, noun, stroke, remote.name, scope))
    if not (ids := ids or _buttons(noun, scope)):
        raise scope.missing(noun, f"a button or doorbell called “{noun.text}”")
    kinds = {entity: scope.attribute(entity, "event_types") or () for entity in ids}
    if stroke is Stroke.SINGLE and all(len(each) < 2 for each in kinds.values()):
        is_sensor = ids[0].startswith("binary_sensor.")
        return Sensed(State(ids, ON), True, fleeting=True) if is_sensor else _happening(Changes(ids))
    triggers = []
    for entity in ids:
        ways = [_way(kind, Changes((entity,), (kind,))) for kind in kinds[entity]]
        triggers.append(_chosen(ways, noun, stroke, scope.thing(entity).name, scope))
    return _happening(*triggers)


def scan(noun: Phrase, scope: Scope) -> Sensed:
    """Ground that a tag is scanned."""
    if not (ids := find_one(noun, "tag", _TAG_WORDS, scope)):
        raise scope.missing(noun, f"a tag called “{noun.text}”")
    return _happening(Changes(ids))


def plain_press(kind: str) -> Stroke | None:
    """Return the kind of press that an event type stands for, if it says nothing else."""
    way = _way(kind, Changes(()))
    return None if way.button else way.stroke


def _happening(*triggers: Trigger) -> Sensed:
    return Sensed(None, True, triggers=triggers, fleeting=True)


def _words(kind: str) -> Words:
    return stems(_BOUNDARY.sub(" ", kind))


def _way(kind: str, trigger: Trigger, button: str = "") -> _Way:
    words = _words(kind)
    lines = ((rank, name, each) for rank, (name, line) in enumerate(_LINES) for each in line if has_any(words, [each]))
    # A type with no word for a press, such as "arrow_left" or "ring", is that of a plain one.
    rank, name, said = next(lines, (len(_LINES), Stroke.SINGLE, ()))
    if name == "late":
        rank, name = len(_LINES), Stroke.SINGLE
    own = frozenset(words) - (set(said) - _SIDES) | frozenset(_words(button))
    label = " ".join(_BOUNDARY.sub(" ", each) for each in (button, kind.removeprefix("remote_button_")) if each)
    return _Way(Stroke(name) if name in Stroke else None, rank, own - _PLAIN_WORDS, label.capitalize(), trigger)


def _chosen(ways: Sequence[_Way], noun: Phrase, stroke: Stroke, name: str, scope: Scope) -> Trigger:
    """Pick the way for a kind of press, on the button that the words name. Ask if they name none."""
    best = {way.button: way for way in sorted(ways, key=lambda way: -way.rank) if way.stroke is stroke}
    if not best:
        raise unable(f"{name} doesn't report {'a release' if stroke is Stroke.RELEASE else f'a {stroke} press'}.")
    said = set(noun.words)
    named = [way for button, way in best.items() if button and button <= said]
    others = {word for way in ways for word in way.button} & said - set(stems(name))
    if len(named) == 1 or (len(best) == 1 and not others):
        return (named or [*best.values()])[0].trigger
    choices = sorted((way.label, way.label) for way in best.values())
    answer = scope.ask(f"button:{noun.text.casefold()}:{stroke}", f"Which press on {name} do you mean?", choices)
    return next(way.trigger for way in best.values() if way.label == answer)


def _buttons(noun: Phrase, scope: Scope) -> tuple[str, ...]:
    """Find the entity. The words may also say which of its buttons is meant, or add "button" to its name."""
    of_buttons = {
        word
        for entity in scope.lexicon.by_domain["event"]
        for kind in scope.attribute(entity, "event_types") or ()
        for word in _words(kind)
    }
    for spare in (set(), _PLAIN_WORDS - {"remote", "switch"}, _PLAIN_WORDS | of_buttons):
        words = tuple(word for word in noun.words if word not in spare)
        for domains in (_PRESSED[:1], _PRESSED):
            if ids := find(replace(noun, words=words), lambda thing, each=domains: thing.domain in each, scope):  # type: ignore[misc]
                return ids
    return ()


def _remote(noun: Phrase, scope: Scope) -> Remote | None:
    """Find a remote that has no entity, by its name and its room."""

    def fits(remote: Remote) -> bool:
        area = scope.lexicon.areas.get(remote.area_id or "")
        own = {word for name in (remote.name, *((area.name, *area.aliases) if area else ())) for word in stems(name)}
        buttons = {word for each in remote.presses for word in _words(f"{each.kind} {each.button}")}
        said = set(noun.words + noun.where)
        return not said.isdisjoint(own) and said <= own | buttons | _PLAIN_WORDS

    found = [remote for remote in scope.household.remotes if fits(remote)]
    whole = [remote for remote in found if set(content(stems(remote.name))) <= set(noun.words + noun.where)]
    if not whole and found and _buttons(noun, scope):
        return None
    found = whole or found
    rooms = rooms_of_rule(scope, noun) if len(found) > 1 else ()
    found = [remote for remote in found if remote.area_id in rooms] or found
    if len(found) < 2:
        return found[0] if found else None
    choices = [(remote.device_id, remote.name) for remote in found]
    answer = scope.ask(f"which:{noun.text.casefold()}", f"Which do you mean by “{noun.text}”?", choices)
    return next(remote for remote in found if remote.device_id == answer)
