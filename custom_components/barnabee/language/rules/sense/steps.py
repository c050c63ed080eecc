"""Put the effects of a statement in order, with the waits between them."""

from dataclasses import replace

from ...meaning import Action, Setting, Verb
from ..form import Do, Reaction, Rule, Step, Wait, WaitUntil
from ..logic import opposite
from ..phrases import action_words, names
from ..syntax.clauses import predicate
from ..uses import opens_house
from .orders import Mood, Order
from .scope import Scope
from .standing import door_closed

_SWITCHES_ON = (Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH, Setting.SPEED)
_FLASHES = 3
_DOOR_WAIT = 6 * 3600


def steps_of(orders: list[Order], scope: Scope) -> list[Step]:
    """Return the steps for some effects, in the order in which they were said."""
    steps: list[Step] = []
    for order in orders:
        if order.mood is Mood.FORBID or order.bounds or order.span("over"):
            raise scope.unread(order.items)
        if delay := order.span("after"):
            steps.append(Wait(delay))
        lasting = order.span("for", "max", "")
        if order.tell:
            if lasting:
                raise scope.unread(order.items)
            steps.append(order.tell)
        elif predicate(order.items) == "flash":
            blink: list[Step] = [*order.acts, Wait(1)]
            steps += (blink * _FLASHES * 2)[:-1]
        else:
            for act in order.acts:
                if lasting and not opposite(act.action) and not any(opposite(each.action) for each in order.acts):
                    raise scope.unread(order.items, "What should happen afterwards?")
                if lasting:
                    refuse_risky_ending(act, scope)
                _add(steps, replace(act, lasting=lasting if opposite(act.action) else 0))
    return _after_doors_close(steps, scope)


def refuse_risky_ending(act: Do, scope: Scope) -> None:
    """Never take "lock it until 6" or "sprinklers off for a day" as the wish to unlock, or to start the water."""
    if (ending := opposite(act.action)) is None:
        return
    sprinklers = scope.lexicon.by_kind["sprinkler"]
    waters = ending.verb in (Verb.TURN_ON, Verb.OPEN) and not sprinklers.isdisjoint(act.entities)
    if waters or opens_house(Rule((Reaction((), (), (Do(act.entities, ending),)),)), scope.lexicon):
        afterwards = action_words(ending, names(act.entities, scope.lexicon))
        raise scope.unread(advice=f"I won't {afterwards} afterwards unless the rule says so. Could you reword it?")


def _add(steps: list[Step], act: Do) -> None:
    """Fold "turn it on" and "keep it dim" into one step, so that the light doesn't flare first."""
    for index in reversed(range(len(steps))):
        earlier = steps[index]
        if not isinstance(earlier, Do) or earlier.entities != act.entities:
            if isinstance(earlier, Wait) and act.action.setting not in _SWITCHES_ON:
                break
            continue
        if (
            earlier.action.verb is Verb.TURN_ON
            and act.action.setting in _SWITCHES_ON
            and (index + 1 == len(steps) or not isinstance(steps[-1], Wait))
        ):
            steps[index] = replace(act, lasting=act.lasting or earlier.lasting)
            return
        if earlier == act and index + 1 == len(steps) and act.action.verb is not Verb.TOGGLE:
            return
        if earlier.action.setting and earlier.action.setting is act.action.setting and index + 1 == len(steps):
            steps[index] = replace(act, lasting=act.lasting or earlier.lasting)  # "Dim, at 10%".
            return
        if act.lasting and act.action == Action(Verb.TURN_ON) and opposite(earlier.action) == opposite(act.action):
            steps[index] = replace(earlier, lasting=act.lasting)
            return
    steps.append(act)


def _after_doors_close(steps: list[Step], scope: Scope) -> list[Step]:
    """Lock a door that stands open once it has closed. Whatever else there is to do goes first."""
    locks = [step for step in steps if isinstance(step, Do) and step.action.verb is Verb.LOCK]
    if (
        len(locks) != 1
        or len(locks[0].entities) > 1
        or any(isinstance(step, Wait) for step in steps[steps.index(locks[0]) :])
    ):
        return steps
    if not (closed := door_closed(locks[0].entities[0], scope)):
        return steps
    scope.assume(f"locking waits for {names(closed.entities, scope.lexicon)} to close")
    return [*(step for step in steps if step is not locks[0]), WaitUntil(closed, _DOOR_WAIT), locks[0]]
