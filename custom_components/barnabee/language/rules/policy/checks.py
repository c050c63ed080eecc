"""Checks on meaning, which hold whether the grammar, a model or the builder made the tree."""

from collections.abc import Iterator
from itertools import combinations

from ...abilities import opposite
from ...meaning import Verb
from ...names.kinds import phrases
from .. import tree
from ..form import Becomes, Do, Keep, OneOf, Reaction, Rule, State, Wait, WaitUntil
from ..ground.phrase import THINGS
from ..ground.scope import Scope, unable, unclear
from ..ground.things import is_named
from ..phrases import names
from ..uses import acts_of

_HAZARDS = phrases(THINGS["hazards"])
_STARTS = (Verb.TURN_ON, Verb.OPEN)
_STATES = {Verb.TURN_ON: "on", Verb.TURN_OFF: "off", Verb.LOCK: "locked", Verb.UNLOCK: "unlocked"}


def refuse_nonsense(rule: Rule) -> None:
    """Raise for a reaction that does what its own trigger or condition says is so: a fact was taken for an order."""
    for part in rule.parts:
        if not isinstance(part, Reaction):
            continue
        triggers = [each.state for each in part.triggers if isinstance(each, Becomes)]
        _refuse_self_defeat(part, {entity for each in triggers for entity in each.entities})
        known = [*part.conditions, *(triggers if len(part.triggers) == 1 else ())]
        for step in part.steps[:1]:
            if isinstance(step, Do) and not step.lasting and len(step.entities) == 1 and step.action.verb in _STATES:
                done = OneOf((_STATES[step.action.verb],))
                if any(
                    isinstance(each, State) and (each.entities, each.match) == (step.entities, done) for each in known
                ):
                    raise unclear("This would only do what is so already. What should happen, and to which device?")


def _refuse_self_defeat(reaction: Reaction, watched: set[str]) -> None:
    done: set[Do] = set()
    for step in reaction.steps:
        if isinstance(step, Wait) or (isinstance(step, WaitUntil) and not step.timeout):
            done.clear()
        elif isinstance(step, Do) and step.action.verb is not Verb.TOGGLE:
            if any(each.entities == step.entities and opposite(each.action) == step.action for each in done):
                raise unclear("It would undo at once what it has just done. When is each meant?")
            done.add(step)
        elif isinstance(step, Do) and watched.intersection(step.entities):
            raise unclear("Toggling what sets it off would never end. Should it be turned on, or off?")


def refuse_clashes(said: tree.Tree) -> None:
    """Raise if two statements ask different things of one device in the very same circumstances."""
    for one, other in combinations(said.statements, 2):
        match one, other:
            case tree.Whenever(own, steps=[tree.Order() as first]), tree.Whenever(its, steps=[tree.Order() as second]):
                together = own == its
            case tree.Standing(first), tree.Standing(second):
                together = True
            case _:
                continue
        ours, theirs = first.actions[0], second.actions[0]
        differ = ours != theirs and (ours.setting, ours.value is None) == (theirs.setting, theirs.value is None)
        if together and differ and first.noun == second.noun and one.conditions == other.conditions:
            raise unable("It asks two things of one device at once. When is each meant?")


def warnings(rule: Rule, scope: Scope) -> Iterator[str]:
    """Yield what somebody should know before approving a rule."""
    acts = list(acts_of(rule))
    for entity in dict.fromkeys(each for act in acts if act.action.verb in _STARTS for each in act.entities):
        own = [act.action for act in acts if entity in act.entities]
        ended = any(opposite(action) in own for action in own if action.verb in _STARTS)
        risky = entity.startswith("valve.") or (entity.startswith("switch.") and is_named(entity, _HAZARDS, scope))
        if risky and not ended:
            name = names([entity], scope.lexicon)
            yield f"This starts {name} with nobody watching, and nothing in the rule stops it again."
    for part in rule.parts:
        if isinstance(part, Keep) and part.insists and not (part.conditions or part.grace or part.action.setting):
            yield f"This undoes every change to {names(part.breach.entities, scope.lexicon)}, also one made by hand."
