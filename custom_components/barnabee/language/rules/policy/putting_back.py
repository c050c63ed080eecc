"""Build "turn it off until the window closes, and then put it back as it was"."""

from collections.abc import Iterator
from dataclasses import replace

from ...abilities import opposite
from ...meaning import Action, Setting, Verb
from .. import tree
from ..form import Condition, Do, OneOf, Overlap, Reaction, State, Step, Tell, WaitUntil
from ..ground.fact import OFF
from ..ground.facts import condition
from ..ground.phrase import Phrase
from ..ground.scope import Scope, unable, unclear
from ..ground.states import in_state
from ..logic import conjuncts
from ..phrases import names
from ..possible import possible
from .standing import RESULTS
from .steps import endings, restorable
from .triggers import Cue


def putting_back(statement: tree.Whenever, cue: Cue, steps: list[Step], scope: Scope) -> Iterator[Reaction]:
    """Yield a reaction for each thing and each way that it may have been.

    Which of them has run then tells what to put back, and Home Assistant remembers that across a restart.
    """
    ends = [condition(each, scope) if isinstance(each, tree.Fact) else None for each in statement.until]
    acts = [each for each in steps if isinstance(each, Do) and not each.lasting]
    messages = tuple(each for each in steps if isinstance(each, Tell))
    if len(ends) > 1 or not isinstance(end := ends[0], State) or statement.repeat or statement.cooldown:
        raise unable("Things can be put back as they were when one thing happens, or after a length of time.")
    if len(acts) + len(messages) < len(steps):
        raise unclear("Which of its steps should be put back?")
    for act in acts:
        for entity in act.entities:
            own = replace(act, entities=(entity,))
            for before, back in _ways_back(own, cue, end, scope):
                if possible(conditions := conjuncts([*cue.conditions, *before])):
                    yield Reaction(cue.triggers, conditions, (own, WaitUntil(end), back), Overlap.RESTART)
    if messages:
        yield Reaction(cue.triggers, cue.conditions, messages)


def _ways_back(act: Do, cue: Cue, end: State, scope: Scope) -> Iterator[tuple[tuple[Condition, ...], Do]]:
    """Yield how a thing may have been before an act, and the step that makes it so again."""
    entity = act.entities[0]
    modes = scope.attribute(entity, "hvac_modes") or ()
    if act.action.verb is Verb.TURN_OFF and modes:
        still_off = State(act.entities, OFF)  # A mode that somebody has chosen meanwhile stays.
        for mode in (str(each) for each in modes if each != "off"):
            back = Do(act.entities, Action(Verb.SET, Setting.MODE, mode), only=still_off)
            yield (State(act.entities, OneOf((mode,))),), back
    elif not act.action.setting and (ending := opposite(act.action)) in RESULTS:
        (back,) = endings((act,), scope)
        yield (in_state(act.entities, RESULTS[ending], Phrase(), scope),), back
    else:
        # A second run would take what the first has set for how things were.
        if len(end.entities) > 1 or [fact.entities for fact in cue.facts] != [end.entities]:
            name = names(act.entities, scope.lexicon)
            raise unable(f"I can put a setting of {name} back only when the one thing that began it is over.")
        restorable(act, scope)
        yield (), Do(act.entities, Action(Verb.SET, act.action.setting), restores=True)
