"""Turn the steps of a tree into those of the form, in the order in which they were said."""

from dataclasses import replace
from typing import assert_never

from ...abilities import ability_for, opposite
from ...meaning import Action, Setting, Unit, Verb
from ...names.fit import fit
from .. import tree
from ..form import OFFLINE, Button, Do, If, OneOf, Prompt, Reaction, Rule, State, Step, Wait, WaitUntil
from ..ground.copies import copies
from ..ground.messages import tell
from ..ground.orders import acts
from ..ground.people import AT_HOME, people_meant
from ..ground.phrase import phrase_of
from ..ground.scope import Scope, unable, unclear
from ..phrases import action_words, names
from ..uses import opens_house, walk

_SWITCHES_ON = (Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH, Setting.SPEED)
_FULL = Action(Verb.SET, Setting.BRIGHTNESS, 100.0, Unit.PERCENT)
_FADING = (Setting.BRIGHTNESS, Setting.VOLUME)
_FLASHES = 3
_DOOR_WAIT = 6 * 3600
_NOT_OPEN = OneOf(("off", *OFFLINE))
_ARMS_AT_NIGHT = 4  # The bit of an alarm panel's supported features.


def steps_of(said: tuple[tree.Step, ...], scope: Scope) -> list[Step]:
    """Return the steps for those of a tree."""
    steps: list[Step] = []
    for step in said:
        match step:
            case tree.Order():
                for act in _timed(step, scope):
                    _add(steps, act)
            case tree.Flash(noun):
                blink: list[Step] = [*acts(phrase_of(noun), (Action(Verb.TOGGLE),), scope), Wait(1)]
                steps += (blink * _FLASHES * 2)[:-1]
            case tree.Message(to) if tree.Group.PRESENT in to:
                steps += _to_those_at_home(step, scope)
            case tree.Message():
                steps.append(tell(step, scope))
            case tree.Delay(seconds):
                steps.append(Wait(seconds))
            case tree.Copy():
                steps += copies(step, scope)
            case tree.Prompt():
                steps.append(_prompt(step, scope))
            case _:
                assert_never(step)
    return _after_doors_close(steps, scope)


def _to_those_at_home(message: tree.Message, scope: Scope) -> list[Step]:
    others = tuple(who for who in message.to if who is not tree.Group.PRESENT)
    people = [each for each in people_meant(tree.Group.EVERYONE, scope) if each.tracked and each.phones]
    if others or not people:
        raise unable("Messages for whoever is home need people who have a tracker and a phone, and go to them alone.")
    return [If(State((each.id,), AT_HOME), (tell(replace(message, to=(each.name,)), scope),)) for each in people]


def _prompt(prompt: tree.Prompt, scope: Scope) -> Prompt:
    message = replace(prompt.message, to=prompt.message.to or (tree.Group.ME,), where=None)
    buttons = tuple(Button(each.label, tuple(steps_of(each.orders, scope)), each.snooze) for each in prompt.buttons)
    return Prompt(tell(message, scope), buttons, prompt.timeout, tuple(steps_of(prompt.unanswered, scope)))


def _timed(order: tree.Order, scope: Scope) -> list[Do]:
    found = _faded(order, scope) if order.fade else acts(phrase_of(order.noun), order.actions, scope)
    if order.lasting and all(act.action.verb is Verb.START for act in found):
        return [Do(act.entities, Action(Verb.SET, Setting.DURATION, order.lasting)) for act in found]
    if order.restores or (order.lasting and not any(opposite(act.action) for act in found)):
        if not order.lasting:
            raise unclear("What should happen afterwards, and when?")
        return [replace(restorable(act, scope), lasting=order.lasting, restores=True) for act in found]
    if order.lasting:
        endings(found, scope)
    return [replace(act, lasting=order.lasting if opposite(act.action) else 0) for act in found]


def restorable(act: Do, scope: Scope) -> Do:
    """Return an act if it can be taken back. How a way in once stood is no reason to open it."""
    rows = [ability_for(entity.partition(".")[0], act.action) for entity in act.entities]
    can_be = all(row and not row.access and (row.scale or row.choices or opposite(act.action)) for row in rows)
    if not can_be:
        raise unclear("What should happen afterwards, and when?")
    if opposite(act.action):
        endings((act,), scope)
    scope.assume(
        f"{names(act.entities, scope.lexicon)} is put back as it was, unless Home Assistant restarts meanwhile"
    )
    return act


def _faded(order: tree.Order, scope: Scope) -> tuple[Do, ...]:
    """Take "fade it up" or "fade it in" as all the way, and "fade it down" as out."""
    whole_way = {Action(Verb.TURN_ON): _FULL, Action(Verb.RAISE): _FULL, Action(Verb.LOWER): Action(Verb.TURN_OFF)}
    *first, last = order.actions
    plain = replace(last, setting=None) if last.setting is Setting.BRIGHTNESS else last
    found = acts(phrase_of(order.noun), (*first, whole_way.get(plain, last)), scope)
    for act in found:
        lights = all(entity.startswith("light.") for entity in act.entities)
        if not lights and act.action.setting not in _FADING:
            raise unable(f"Only a light or a volume can fade. What should {names(act.entities, scope.lexicon)} do?")
    return tuple(replace(act, fade=order.fade) for act in found)


def endings(begun: tuple[Do, ...], scope: Scope) -> tuple[Do, ...]:
    """Return what ends some acts. "Lock it until 6" is no wish to unlock, nor "sprinklers off for a day" to water."""
    found = tuple(
        Do(act.entities, fit(ending, scope.thing(act.entities[0])) or ending)
        for act in begun
        if (ending := opposite(act.action))
    )
    if not found:
        raise unclear("What should happen afterwards?")
    for step in found:
        starts = step.action.verb in (Verb.TURN_ON, Verb.OPEN)
        waters = starts and not scope.lexicon.by_kind["sprinkler"].isdisjoint(step.entities)
        if waters or opens_house(Rule((Reaction((), (), (step,)),)), scope.lexicon):
            afterwards = action_words(step.action, names(step.entities, scope.lexicon))
            raise unable(f"I won't {afterwards} afterwards unless the rule says so. Could you reword it?")
    return found


def _add(steps: list[Step], act: Do) -> None:
    """Add an act, or fold it into the one before, so that "turn it on, and dim it" doesn't flare first."""
    last = steps[-1] if steps else None
    if not isinstance(last, Do):
        steps.append(act)
    elif replace(last, entities=act.entities) == act and act.action.verb is not Verb.TOGGLE:
        steps[-1] = replace(last, entities=tuple(dict.fromkeys(last.entities + act.entities)))
    elif last.entities != act.entities:
        steps.append(act)
    elif last.action.verb is Verb.TURN_ON and act.action.setting in _SWITCHES_ON:
        steps[-1] = replace(
            act, lasting=act.lasting or last.lasting, fade=act.fade or last.fade, restores=act.restores or last.restores
        )
    elif last.action.verb is Verb.PLAY and act.action.setting is Setting.VOLUME and not act.fade:
        steps.insert(-1, act)  # So that it doesn't start at the old volume.
    elif act.lasting and act.action == Action(Verb.TURN_ON) and opposite(last.action) == opposite(act.action):
        steps[-1] = replace(last, lasting=act.lasting)
    elif act.action.verb is last.action.verb is Verb.SET and act.action.setting is last.action.setting and not act.fade:
        raise unclear("It sets one thing to two values at once. When is each meant?")
    else:
        steps.append(act)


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
    if len(doors) != 1:
        return None
    scope.assume(f"locking waits for {names(doors, lexicon)} to close")
    return State((doors[0],), _NOT_OPEN)


def _after_doors_close(steps: list[Step], scope: Scope) -> list[Step]:
    """Lock a door that stands open once it has closed. Whatever else there is to do goes first."""
    locks = [step for step in steps if isinstance(step, Do) and step.action.verb is Verb.LOCK]
    if len(locks) != 1 or len(locks[0].entities) > 1:
        return steps
    waits = any(isinstance(step, Wait) for step in steps[steps.index(locks[0]) :])
    if waits or not (closed := door_closed(locks[0].entities[0], scope)):
        return steps
    return [*(step for step in steps if step is not locks[0]), WaitUntil(closed, _DOOR_WAIT), locks[0]]


def armed_for_the_night(act: Do, statement: tree.Statement, scope: Scope) -> Do:
    """Arm for the night, not for an empty house, when that is done by the clock with people perhaps inside."""
    nodes = list(walk(statement))
    by_clock = any(isinstance(node, tree.Time) for node in nodes)
    if act.action != Action(Verb.ARM) or not by_clock or any(isinstance(node, tree.Presence) for node in nodes):
        return act
    mode = "night" if (scope.attribute(act.entities[0], "supported_features") or 0) & _ARMS_AT_NIGHT else "home"
    scope.assume(f"armed: in {mode} mode, as people may be inside")
    return replace(act, action=Action(Verb.ARM, value=mode))
