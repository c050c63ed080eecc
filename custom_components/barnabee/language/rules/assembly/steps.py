"""Turn effects into the steps of a tree."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Action, Verb
from .. import tree
from ..grammar.said import Effect, Mood, Note
from ..household import Household
from ..tree import Fact, Group, Status
from .relations import as_a_whole, overlap, polarity
from .slots import UnsoundError

_LEFT = {Status.ON: Verb.TURN_OFF, Status.RUNNING: Verb.STOP, Status.OPEN: Verb.CLOSE, Status.UNLOCKED: Verb.LOCK}
_LEFT |= {Status.PLAYING: Verb.PAUSE, Status.DISARMED: Verb.ARM}
_RECIPIENTS: dict[str, tree.Who] = {
    **dict.fromkeys(("we", "both", "everyone", "anyone"), Group.EVERYONE),
    **dict.fromkeys(("everyone else", "anyone else"), Group.EVERYONE_ELSE),
    "me": Group.ME,
}


def steps_of(effects: list[Effect], facts: list[Fact], household: Household) -> tuple[tree.Step, ...]:
    """Return the steps for some effects, in the order in which they were said. The facts are the clause's."""
    steps: list[tree.Step] = []
    effects = _folded(effects)
    for at, effect in enumerate(effects):
        if (
            effect.mood is Mood.FORBID
            or effect.bounds
            or (effect.note and (effect.lasting or effect.limit or effect.fade))
        ):
            raise UnsoundError
        steps += [tree.Delay(effect.delay)] if effect.delay else []
        if effect.note and (effect.note.asks or any("button" in each.flags for each in effects[at + 1 : at + 2])):
            return (*steps, _prompt(_message(effect.note, facts, household), effects[at + 1 :], facts))
        if effect.flags & {"button", "unanswered"} or ("describes" in effect.flags and facts and _is_a_finding(effect)):
            raise UnsoundError
        if effect.note:
            steps.append(_message(effect.note, facts, household))
        elif "copies" in effect.flags:
            steps += (tree.Copy(noun, effect.source) for noun in effect.nouns)
        elif effect.flashes:
            steps += map(tree.Flash, effect.nouns)
        else:
            steps += orders_of(effect)
    return tuple(steps)


def _is_a_finding(effect: Effect) -> bool:
    """Spot "if the freezer is warm, the door is open", which is no wish to open it."""
    return effect.actions[0].verb in (Verb.OPEN, Verb.TURN_ON) and len(effect.actions) == 1


def _prompt(message: tree.Message, effects: list[Effect], facts: list[Fact]) -> tree.Prompt:
    """Return a question with its buttons. An order that follows a button is the button's too."""
    buttons: list[tree.Button] = []
    timeout, unanswered = 0.0, list[tree.Order]()
    for effect in effects:
        orders = tuple(orders_of(replace(effect, delay=0))) if effect.actions else ()
        if effect.note or not (buttons or timeout or effect.flags & {"button", "unanswered"}):
            raise UnsoundError
        if "button" in effect.flags:
            buttons.append(tree.Button(effect.label or _label(orders), orders, effect.delay))
        elif "unanswered" in effect.flags or timeout:
            timeout = timeout or effect.delay
            unanswered += orders
        else:
            buttons[-1] = replace(buttons[-1], orders=buttons[-1].orders + orders)
    if not buttons:
        # "Ask me what to do" is about whatever was left on, or open.
        left = [
            fact.claim
            for fact in facts
            if isinstance(fact.claim, tree.Is) and not fact.negated and fact.claim.status in _LEFT
        ]
        mends = tuple(tree.Order(as_a_whole(each.noun), (Action(_LEFT[each.status]),)) for each in left)
        buttons = [tree.Button(_label(mends), mends)] if mends else []
    if not any(button.orders or button.snooze for button in buttons) or not message.to:
        raise UnsoundError
    if any("as asked" in effect.flags for effect in effects):
        unanswered = list(buttons[0].orders)
    if len(buttons) == 1 and buttons[0].orders and not any("alone" in effect.flags for effect in effects):
        buttons.append(tree.Button("Leave it"))
    return tree.Prompt(message, tuple(buttons), timeout, tuple(unanswered))


def _label(orders: tuple[tree.Order, ...]) -> str:
    verbs = {order.actions[-1].verb for order in orders}
    return verbs.pop().replace("_", " ").capitalize() if len(verbs) == 1 and verbs != {Verb.SET} else "Do it"


def _folded(effects: list[Effect]) -> list[Effect]:
    """Fold "and leave it on for ten minutes" into the effect that switches it on."""
    result: list[Effect] = []
    for effect in effects:
        last = result[-1] if result else None
        stays = effect.mood is Mood.KEEP and effect.actions == (Action(Verb.TURN_ON),)
        if last and stays and polarity(last) > 0 and overlap(last.nouns, effect.nouns) and not last.lasting:
            result[-1] = replace(last, lasting=effect.lasting)
        else:
            result.append(effect)
    return result


def orders_of(effect: Effect) -> Iterator[tree.Order]:
    """Yield an order for each thing and each value. Switching on goes with the first value."""
    actions = effect.actions
    size = 2 if actions[0].verb is Verb.TURN_ON else 1
    for noun in effect.nouns:
        yield tree.Order(noun, actions[:size], effect.lasting or effect.limit, effect.fade)
        yield from (tree.Order(noun, (action,)) for action in actions[size:])


def _message(note: Note, facts: list[Fact], household: Household) -> tree.Message:
    """Return the message that a note asks for."""
    if any(who in ("first", "last", "nobody", "nobody else") for who in note.to):
        raise UnsoundError
    to = tuple(dict.fromkeys(_RECIPIENTS.get(who, who) for who in note.to))
    to = () if note.way == "speak" else to or (Group.ME if household.owner else Group.EVERYONE,)
    # "Tell me what it is", of a calendar, asks for the event's title.
    events = [fact.claim for fact in facts if isinstance(fact.claim, tree.Appointment) and fact.claim.day is not None]
    values = tuple(events[0] if events and value is tree.Detail.WHICH else value for value in note.values)
    return tree.Message(to, note.text, values, note.urgent, note.where)
