"""Turn effects that nothing sets off into standing rules."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Action, Setting, Verb
from ...names.fit import fit
from ..form import OFFLINE, Becomes, Condition, Do, Keep, OneOf, Range, Reaction, Startup, State
from ..logic import all_of, beginnings, leaves, negate, opposite
from ..phrases import names, span_words
from ..uses import may_open
from .bounds import recovered
from .orders import Mood, Order
from .scope import Scope
from .states import climate_mode, in_state

_WORDS = {Verb.TURN_ON: "on", Verb.TURN_OFF: "off", Verb.OPEN: "open", Verb.CLOSE: "closed", Verb.LOCK: "locked"}
_WORDS |= {Verb.UNLOCK: "unlocked", Verb.ARM: "armed", Verb.DISARM: "disarmed", Verb.PLAY: "play", Verb.CLEAN: "clean"}
_BREACHES = {Verb.TURN_ON: "off", Verb.TURN_OFF: "on", Verb.OPEN: "closed", Verb.CLOSE: "open", Verb.LOCK: "unlocked"}
_BREACHES |= {Verb.UNLOCK: "locked", Verb.ARM: "disarmed", Verb.DISARM: "armed", Verb.PAUSE: "play", Verb.STOP: "run"}
_BREACHES |= {Verb.DOCK: "clean", Verb.CLEAN: "dock", Verb.PLAY: "stop"}
_ACTIVE = (Verb.TURN_ON, Verb.OPEN, Verb.PLAY, Verb.CLEAN, Verb.MUTE)
_WAYS_IN = ("garage", "gate", "door")
_GRACE = 120
_NOT_OPEN = OneOf(("off", *OFFLINE))


def door_closed(lock: str, scope: Scope) -> State | None:
    """Return the state of a lock's own door not being open, if a sensor shows that."""
    lexicon = scope.lexicon
    known = lexicon.known[lock]
    own = [words for name in (*known.literal, *known.derived) if (words := set(name) - {"lock", "deadbolt", "door"})]
    doors = [
        each
        for each in sorted(lexicon.by_kind["door"] & lexicon.by_domain["binary_sensor"])
        if (scope.thing(each).device_id or each) == scope.thing(lock).device_id
        or any(set(name) - {"door", "sensor", "contact"} in own for name in lexicon.known[each].literal)
    ]
    return State((doors[0],), _NOT_OPEN) if len(doors) == 1 else None


def keeps(order: Order, conditions: tuple[Condition, ...], scope: Scope, *, ends: bool) -> Iterator[Keep | Reaction]:
    """Return the standing rules for an effect. If it `ends`, what it begins is ended when the conditions are."""
    if order.bounds:
        yield from _bounds(order, conditions)
        return
    limit = order.span("over", "max", "after", "within") or order.span("for", "")
    if (
        limit
        and order.mood not in (Mood.FORBID, Mood.KEEP)
        and not (order.span("max", "after", "within") or order.items.has("only") or order.items.has("cap"))
    ):
        raise scope.unread(order.items, "When should that start?")
    forbids = order.mood is Mood.FORBID or (limit and not order.span("after", "within"))
    if order.mood is Mood.KEEP and limit and not order.span("max") and not order.items.has("only"):
        raise scope.unread(order.items, "When should that start?")
    for act in order.acts:
        for breach, action in _forbidden(act, order, scope) if forbids else _required(act, order, scope):
            keep = Keep(breach, action, conditions, limit, limit=bool(limit))
            if not forbids and not limit:
                keep = _in_mood(keep, order, scope, ends=ends)
            if may_open(Do(breach.entities, action)) and _is_way_in(breach, scope) and (forbids or keep.insists):
                raise scope.unread(
                    order.items, "That would open the house whenever it is shut. At what moment should it open?"
                )
            yield from with_grace(keep, scope)


def _bounds(order: Order, conditions: tuple[Condition, ...]) -> Iterator[Keep | Reaction]:
    if order.mood is Mood.KEEP:
        yield from (Keep(state, action, conditions, order.span("over", "for")) for state, action in order.bounds)
        return
    (wrong, on), (right, off) = order.bounds
    yield from _switched(order.acts[0].entities, (wrong, on), (right, off), conditions)


def _switched(
    entities: tuple[str, ...], start: tuple[State, Action], stop: tuple[State, Action], others: tuple[Condition, ...]
) -> Iterator[Reaction]:
    """Start at one reading and stop at another, or when the other conditions end."""
    wanted = all_of([start[0], *others])
    yield Reaction((*beginnings(wanted, returning=True), Startup()), (wanted,), (Do(entities, start[1]),))
    over = beginnings(negate(all_of(others)), returning=False) if others else ()
    yield Reaction((Becomes(stop[0], returning=True), *over), (), (Do(entities, stop[1]),))


def hysteresis(keep: Keep, scope: Scope) -> Iterator[Keep | Reaction]:
    """Keep a device that follows a reading from chattering at the threshold."""
    levels = [each for each in keep.conditions if isinstance(each, State) and isinstance(each.match, Range)]
    match = levels[0].match if len(levels) == 1 and len(levels[0].entities) == 1 else None
    one_sided = isinstance(match, Range) and None in (match.above, match.below)
    if not keep.afterwards or not one_sided:
        yield keep
        return
    others = tuple(each for each in keep.conditions if each is not levels[0])
    right = replace(levels[0], match=recovered(levels[0], scope))
    start, stop = _switched(keep.breach.entities, (levels[0], keep.action), (right, keep.afterwards), others)
    yield replace(start, triggers=(*start.triggers, Becomes(keep.breach, returning=True))) if keep.insists else start
    yield stop


def _states(entities: tuple[str, ...], word: str, order: Order, scope: Scope) -> list[State]:
    noun = order.nouns[0] if order.nouns else None
    return [
        each for each in leaves([in_state(entities, word, scope, every=False, noun=noun)]) if isinstance(each, State)
    ]


def _required(act: Do, order: Order, scope: Scope) -> list[tuple[State, Action]]:
    verb = act.action.verb
    if word := _BREACHES.get(verb):
        return [(state, act.action) for state in _states(act.entities, word, order, scope)]
    if verb in (Verb.RAISE, Verb.LOWER, Verb.TOGGLE):
        raise scope.unread(order.items, "At what moment should that happen?")
    return [(State(act.entities, OneOf(OFFLINE, negated=True)), act.action)]


def _forbidden(act: Do, order: Order, scope: Scope) -> list[tuple[State, Action]]:
    action = act.action
    if action.setting is Setting.MODE and action.value in ("heat", "cool"):
        word, mend = str(action.value), Action(Verb.TURN_OFF)
    elif (ending := opposite(action)) and action.verb in _WORDS:
        word, mend = _WORDS[action.verb], fit(ending, scope.thing(act.entities[0])) or ending
    else:
        raise scope.unread(order.items, "What should happen if it does?")
    return [(state, mend) for state in _states(act.entities, word, order, scope)]


def _in_mood(keep: Keep, order: Order, scope: Scope, *, ends: bool) -> Keep:
    action = keep.action
    heats = (
        action.setting is Setting.MODE
        and bool(order.nouns)
        and bool(climate_mode(order.nouns[0], keep.breach.entities[0], scope))
    )
    active = (
        action.verb in _ACTIVE
        or heats
        or (action.verb is Verb.SET and (order.items.has("state", "on") or order.items.has("verb", "on", "run")))
    )
    settable = action.verb not in _BREACHES
    if not keep.conditions and (
        settable or order.mood not in (Mood.KEEP, Mood.STATE) or (active and order.mood is Mood.STATE)
    ):
        raise scope.unread(order.items, "When should that happen?")
    afterwards = None
    if active and ends and keep.conditions:
        ending = Action(Verb.TURN_OFF) if heats else opposite(action)
        afterwards = ending and fit(ending, scope.thing(keep.breach.entities[0]))
    unbarred = action.verb in (Verb.UNLOCK, Verb.DISARM)
    if unbarred and ends:
        afterwards = opposite(action)
    insists = not settable and not order.schedule and not unbarred and (order.mood is Mood.KEEP or not active)
    # Nobody wants the blinds to fight them, unless they said "keep" or "always".
    if (
        keep.breach.entities[0].startswith("cover.")
        and order.mood in (Mood.ORDER, Mood.FRAGMENT)
        and not _is_way_in(keep.breach, scope)
    ):
        insists = False
    return replace(keep, insists=insists, afterwards=afterwards)


def _is_way_in(breach: State, scope: Scope) -> bool:
    things = map(scope.thing, breach.entities)
    return any(thing.domain in ("lock", "alarm_control_panel") or thing.device_class in _WAYS_IN for thing in things)


def with_grace(keep: Keep, scope: Scope) -> Iterator[Keep]:
    """Give people time to get through a door, and never throw a bolt while the door stands open."""
    if keep.action.verb not in (Verb.LOCK, Verb.CLOSE, Verb.ARM) or not _is_way_in(keep.breach, scope):
        yield keep
        return
    if not keep.grace:
        scope.assume(f"people get {span_words(_GRACE)} to pass through first")
    for entity in keep.breach.entities:
        ready = door_closed(entity, scope) if keep.action.verb is Verb.LOCK else None
        if ready:
            scope.assume(f"locking waits for {names(ready.entities, scope.lexicon)} to close")
        yield replace(keep, breach=replace(keep.breach, entities=(entity,)), grace=keep.grace or _GRACE, ready=ready)
