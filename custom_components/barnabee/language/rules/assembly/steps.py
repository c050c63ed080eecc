"""Turn effects into the steps of a tree."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Action, Verb
from .. import tree
from ..grammar.said import IT, Effect, Mood, Note
from ..ground.phrase import MEASURES, phrase_of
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
    "present": Group.PRESENT,
    "other": Group.OTHER,
}
_YES, _NO = ("yes", "yes please", "ok", "okay", "sure", "do it", "confirm"), ("no", "no thanks")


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
        # "Ask me to open it" is only a message.
        asks = effect.note and effect.note.asks and not effect.note.text
        if effect.note and (asks or any("button" in each.flags for each in effects[at + 1 : at + 2])):
            return (*steps, _prompt(_message(effect.note, facts, household), effects[at + 1 :], facts))
        if effect.flags & {"button", "unanswered"} or ("describes" in effect.flags and facts and _is_a_finding(effect)):
            raise UnsoundError
        if effect.note:
            message = _with_its_count(_message(effect.note, facts, household), steps, facts)
            # "Let Sam know, and tell him the reading" is one message.
            is_the_same = steps[-1:] == [replace(message, text="", values=())] and not effect.link.startswith("then")
            steps[len(steps) - is_the_same :] = [message]
        elif "copies" in effect.flags:
            if effect.lasting or effect.limit or effect.fade:
                raise UnsoundError
            steps += (
                tree.Copy(noun, _changed(facts) if effect.source == IT else effect.source) for noun in effect.nouns
            )
        elif effect.flashes:
            steps += map(tree.Flash, effect.nouns)
        else:
            steps += orders_of(effect)
    return tuple(steps)


def _with_its_count(message: tree.Message, before: list[tree.Step], facts: list[Fact]) -> tree.Message:
    """In "add one to the counter and send me the total", the reading is the counter's."""
    counted = [each.noun for each in before if isinstance(each, tree.Order) and each.actions[0].verb is Verb.RAISE]
    if len(counted) != 1 or any(isinstance(each.claim, tree.Level) for each in facts):
        return message
    return replace(
        message, values=tuple(counted[0] if each is tree.Detail.READING else each for each in message.values)
    )


def _changed(facts: list[Fact]) -> tree.Noun:
    """Return what "the new value" is that of."""
    found = [
        fact.claim.noun
        for fact in facts
        if getattr(fact.claim, "status", None) is Status.CHANGED and isinstance(fact.claim, tree.Is)
    ]
    if len(found) != 1:
        raise UnsoundError
    return found[0]


def _is_a_finding(effect: Effect) -> bool:
    """Spot "if the freezer is warm, the door is open", which is no wish to open it."""
    return effect.actions[0].verb in (Verb.OPEN, Verb.TURN_ON) and len(effect.actions) == 1


def _prompt(message: tree.Message, effects: list[Effect], facts: list[Fact]) -> tree.Prompt:
    """Return a question with its buttons. An order that follows a button is the button's too."""
    groups: list[tuple[Effect, tuple[tree.Order, ...]]] = []
    for effect in effects:
        orders = tuple(orders_of(replace(effect, delay=0))) if effect.actions else ()
        if effect.flags & {"button", "unanswered"}:
            groups.append((effect, orders))
        elif groups and not effect.note and not effect.delay and effect.link != ".":
            groups[-1] = groups[-1][0], groups[-1][1] + orders
        else:
            raise UnsoundError
    buttons = _buttons([each for each in groups if "button" in each[0].flags], facts)
    silences = [each for each in groups if "unanswered" in each[0].flags]
    effect, unanswered = silences[0] if silences else (Effect(), ())
    if "as asked" in effect.flags:
        unanswered = next((each.orders for each in buttons if each.orders), ())
    if "likewise" in effect.flags:
        unanswered = next((orders for each, orders in reversed(groups) if "answer" in each.flags), ())
    is_labelled = any("alone" in each.flags for each in effects)
    # With only a "No", and no words to ask in, nobody could tell what the question is.
    is_clear = is_labelled or any(each.orders and (message.text or each.label != "No") for each in buttons)
    if not is_clear or not message.to or len(silences) > 1:
        raise UnsoundError
    if len(buttons) == 1 and buttons[0].orders and not is_labelled:
        buttons.append(tree.Button({"Yes": "No", "No": "Yes"}.get(buttons[0].label, "Leave it")))
    return tree.Prompt(message, tuple(buttons), effect.delay, unanswered)


def _buttons(said: list[tuple[Effect, tuple[tree.Order, ...]]], facts: list[Fact]) -> list[tree.Button]:
    """Put together the buttons that are named, what is offered, and what each answer is said to do."""
    named = {
        e.label.casefold(): tree.Button(e.label, orders, e.delay)
        for e, orders in said
        if e.label and "answer" not in e.flags
    }
    offered = [tree.Button(_label(orders), orders, each.delay) for each, orders in said if not each.label]
    if not said:
        # "Ask me what to do" is about whatever was left on, or open.
        left = [fact.claim for fact in facts if isinstance(fact.claim, tree.Is) and not fact.negated]
        mends = tuple(
            tree.Order(as_a_whole(each.noun), (Action(_LEFT[each.status]),)) for each in left if each.status in _LEFT
        )
        offered = [tree.Button(_label(mends), mends)] * bool(mends)
    is_reversed = any("reversed" in each.flags for each, _ in said)
    for button in offered:
        same = [
            key
            for key, each in named.items()
            if each.orders and each.orders[0].actions == (button.orders or each.orders)[0].actions and button.orders
        ]
        key = next(
            iter(same or [key for key in named if key in (_NO if is_reversed else _YES)]), button.label.casefold()
        )
        named[key] = replace(button, label=named.get(key, button).label)
    for effect, orders in (each for each in said if "answer" in each[0].flags):
        key = effect.label.casefold()
        if key not in named and key in (_NO if is_reversed else _YES) and named:
            key = next((own for own, each in named.items() if each.orders), next(iter(named)))
        elif key not in named and len(offered) == len(named) == 1 and key not in _NO:
            named = {key: replace(offered[0], label=effect.label)}  # The answer gives what was offered its name.
        elif key not in named and key not in (*_YES, *_NO):
            raise UnsoundError
        button = named.get(key, tree.Button(key.capitalize()))
        named[key] = button if "as asked" in effect.flags else replace(button, orders=orders, snooze=effect.delay)
    return list(named.values())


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
        elif not (last and last.lasting and not effect.delay and _ends(effect, last)):
            result.append(effect)
    return result


def _ends(effect: Effect, earlier: Effect) -> bool:
    """Spot the "then off" of "on for ten minutes, then off"."""
    return effect.nouns == earlier.nouns and polarity(effect) < 0 < polarity(earlier)


def orders_of(effect: Effect) -> Iterator[tree.Order]:
    """Yield an order for each thing and each value. Switching on goes with the first value."""
    actions = effect.actions
    size = 2 if actions[0].verb is Verb.TURN_ON else 1
    for noun in effect.nouns:
        yield tree.Order(noun, actions[:size], effect.lasting or effect.limit, effect.fade, "restores" in effect.flags)
        yield from (tree.Order(noun, (action,)) for action in actions[size:])


def _message(note: Note, facts: list[Fact], household: Household) -> tree.Message:
    """Return the message that a note asks for."""
    if any(who in ("first", "last", "nobody", "nobody else") for who in note.to):
        raise UnsoundError
    to = tuple(dict.fromkeys(_RECIPIENTS.get(who, who) for who in note.to))
    to = () if note.way == "speak" else to or (Group.ME if household.owner else Group.EVERYONE,)
    values = tuple(tree.Detail.READING if _is_the_reading(value, facts) else value for value in note.values)
    about = [each.claim.noun for each in facts[:1] if isinstance(each.claim, tree.Is)]
    is_known = note.of_it and about and about[0].quantity is tree.Quantity.THE
    text = f"the {about[0].name}{note.text.removeprefix('it')}" if is_known else note.text
    return tree.Message(to, text, tuple(dict.fromkeys(values)), note.urgent, note.where)


def _is_the_reading(value: tree.Value, facts: list[Fact]) -> bool:
    """Spot "the battery level" in "if the car is under 40%, tell me the battery level"."""
    said = phrase_of(value) if isinstance(value, tree.Noun) else None
    watched = (fact.claim for fact in facts)
    gauges = [
        phrase_of(each.noun)
        for each in watched
        if isinstance(each, tree.Level) or (isinstance(each, tree.Is) and each.status is Status.CHANGED)
    ]
    return bool(
        said
        and not said.where
        and said.words in MEASURES
        and any(each.measure in ("", said.measure) for each in gauges)
    )
