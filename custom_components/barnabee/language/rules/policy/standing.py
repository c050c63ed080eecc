"""Build the rules that nothing sets off: what must stay so, what must never be, and what must be kept apart."""

from collections.abc import Iterator
from dataclasses import replace

from ...abilities import opposite
from ...meaning import Action, Setting, Verb
from ...names.fit import fit
from .. import tree
from ..form import OFFLINE, Condition, Do, Keep, OneOf, Reaction, State
from ..ground.facts import condition
from ..ground.orders import MODES, acts
from ..ground.phrase import Phrase, phrase_of
from ..ground.scope import Scope, unable, unclear
from ..ground.states import climate_status, in_state
from ..logic import conjuncts, leaves
from ..phrases import span_words
from ..tree import Status
from ..uses import may_open
from .levels import hysteresis
from .steps import armed_for_the_night, door_closed

CAUSES = {
    Status.ON: Action(Verb.TURN_ON),
    Status.OFF: Action(Verb.TURN_OFF),
    Status.OPEN: Action(Verb.OPEN),
    Status.CLOSED: Action(Verb.CLOSE),
    Status.LOCKED: Action(Verb.LOCK),
    Status.UNLOCKED: Action(Verb.UNLOCK),
    Status.ARMED: Action(Verb.ARM),
    Status.DISARMED: Action(Verb.DISARM),
    Status.PLAYING: Action(Verb.PLAY),
    Status.CLEANING: Action(Verb.CLEAN),
    Status.DOCKED: Action(Verb.DOCK),
    Status.RUNNING: Action(Verb.RUN),
    Status.STOPPED: Action(Verb.STOP),
    Status.PAUSED: Action(Verb.PAUSE),
    **{status: Action(Verb.SET, Setting.MODE, mode) for status, mode in MODES.items()},
}
"""What brings each status about."""
RESULTS = {action: status for status, action in CAUSES.items()}
_BREACHES = {ending.verb: status for status, action in CAUSES.items() if (ending := opposite(action))}
_BREACHES |= {Verb.STOP: Status.RUNNING, Verb.PLAY: Status.STOPPED}
_ACTIVE = (Verb.TURN_ON, Verb.OPEN, Verb.PLAY, Verb.CLEAN, Verb.MUTE)
_UNBARRING = (Verb.UNLOCK, Verb.DISARM)
_WAYS_IN = ("garage", "gate", "door")
_GRACE = 120


def conditions_of(statement: tree.Statement, scope: Scope) -> tuple[Condition, ...]:
    """Return when a statement holds."""
    return conjuncts(condition(each, scope) for each in statement.conditions)


def standing(statement: tree.Standing, ended: frozenset[str], scope: Scope) -> Iterator[Keep | Reaction]:
    """Yield what keeps something so. What another statement of the rule acts on has been `ended` there."""
    noun, conditions = phrase_of(statement.order.noun), conditions_of(statement, scope)
    switched = statement.order.actions[0].verb is Verb.TURN_ON
    for act in acts(noun, statement.order.actions, scope):
        act, verb = armed_for_the_night(act, statement, scope), act.action.verb
        if verb in (Verb.RAISE, Verb.LOWER, Verb.TOGGLE, Verb.RUN, Verb.ADD_ITEM):
            raise unclear("At what moment should that happen?")
        if not conditions and not (statement.firm and verb in _BREACHES):
            raise unclear("When should that happen?")
        ending = None
        if conditions and ended.isdisjoint(act.entities) and (verb in (*_ACTIVE, *_UNBARRING) or switched):
            heats = act.action.setting is Setting.MODE and climate_status(noun, act.entities[0], scope)
            ending = Action(Verb.TURN_OFF) if heats else opposite(act.action)
        afterwards = ending and fit(ending, scope.thing(act.entities[0]))
        # A setting has no opposite to mend, and nobody wants a lock to undo itself.
        insists = statement.firm and verb in _BREACHES and verb not in _UNBARRING
        anyhow = [State(act.entities, OneOf(OFFLINE, negated=True))]
        for breach in _states(act, _BREACHES[verb], noun, scope) if verb in _BREACHES else anyhow:
            for keep in _with_grace(
                Keep(breach, act.action, conditions, insists=insists, afterwards=afterwards), scope
            ):
                yield from hysteresis(keep, scope)


def ban(statement: tree.Ban, scope: Scope) -> Iterator[Keep]:
    """Yield what puts an end to a status."""
    noun, conditions = phrase_of(statement.noun), conditions_of(statement, scope)
    if statement.status not in CAUSES:
        raise unable(f"Home Assistant can't stop “{noun.text}” from being {statement.status}.")
    for act in acts(noun, (CAUSES[statement.status],), scope, forbidden=True):
        ending = Action(Verb.TURN_OFF) if act.action.setting is Setting.MODE else opposite(act.action)
        if ending is None or act.action not in RESULTS:
            raise unclear(f"What should happen if “{noun.text}” is {statement.status}?")
        mend = fit(ending, scope.thing(act.entities[0])) or ending
        for breach in _states(act, RESULTS[act.action], noun, scope):
            yield from _with_grace(Keep(breach, mend, conditions, statement.limit, limit=bool(statement.limit)), scope)


def exclusion(statement: tree.Exclusion, scope: Scope) -> Iterator[Keep]:
    """Yield what turns one thing off when both are on."""
    pair = [acts(phrase_of(each), (Action(Verb.TURN_ON),), scope)[0] for each in (statement.first, statement.second)]
    entities = sorted({entity for act in pair for entity in act.entities})
    if len(entities) != 2:
        raise unclear("Which two devices must not be on together?")
    choices = [(each, f"Turn off {scope.thing(each).name}") for each in entities]
    loser = scope.ask(f"gives way:{' '.join(entities)}", "If both are on, which should be turned off?", choices)
    on = OneOf(("off",), negated=True)
    other = State(tuple(each for each in entities if each != loser), on)
    yield Keep(State((loser,), on), Action(Verb.TURN_OFF), (other, *conditions_of(statement, scope)))


def _states(act: Do, status: Status, noun: Phrase, scope: Scope) -> list[State]:
    return [each for each in leaves([in_state(act.entities, status, noun, scope)]) if isinstance(each, State)]


def _with_grace(keep: Keep, scope: Scope) -> Iterator[Keep]:
    """Give people time to get through a door, and never throw a bolt while the door stands open."""
    things = map(scope.thing, keep.breach.entities)
    way_in = any(thing.domain in ("lock", "alarm_control_panel") or thing.device_class in _WAYS_IN for thing in things)
    if way_in and keep.insists and may_open(Do(keep.breach.entities, keep.action)):
        raise unable("That would open the house whenever it is shut. At what moment should it open?")
    if not way_in or keep.action.verb not in (Verb.LOCK, Verb.CLOSE, Verb.ARM):
        yield keep
        return
    if not keep.grace:
        scope.assume(f"people get {span_words(_GRACE)} to pass through first")
    for entity in keep.breach.entities:
        ready = door_closed(entity, scope) if keep.action.verb is Verb.LOCK else None
        yield replace(keep, breach=replace(keep.breach, entities=(entity,)), grace=keep.grace or _GRACE, ready=ready)
