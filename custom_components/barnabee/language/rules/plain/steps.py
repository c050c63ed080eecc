"""Say steps."""

from dataclasses import replace
from itertools import groupby
from typing import assert_never

from ...meaning import Action, Setting, Unit, Verb
from ...names.kinds import split_kinds
from ...text.datafiles import read_data
from .. import tree
from ..ground.phrase import phrase_of
from ..phrases import listed, span_words
from .facts import DAYS
from .nouns import noun_words, quoted, who_words
from .times import event_words

_UNITS = {
    Unit.PERCENT: "%",
    Unit.LEVEL: "%",
    Unit.DEGREES: "°",
    Unit.CELSIUS: "°C",
    Unit.FAHRENHEIT: "°F",
    Unit.KELVIN: " K",
}
_SETTINGS = {setting: words.partition(",")[0] for setting, words in read_data("commands")["setting"].items()}
_ORDERS = {
    Verb.CLEAN: "start {} cleaning",
    Verb.NEXT: "play the next track on {}",
    Verb.PREVIOUS: "play the previous track on {}",
}
_STATES = {
    Verb.TURN_ON: "on",
    Verb.TURN_OFF: "off",
    Verb.OPEN: "open",
    Verb.CLOSE: "closed",
    Verb.STOP: "stopped",
    Verb.PLAY: "playing",
    Verb.CLEAN: "cleaning",
    Verb.RAISE: "up",
    Verb.LOWER: "down",
}


def steps_words(steps: tuple[tree.Step, ...]) -> str:
    """Say steps in order. Things that get the same order share a verb."""
    said = []
    for _, run in groupby(steps, _alike):
        first, *more = run
        nouns = [each.noun for each in (first, *more) if isinstance(each, tree.Order)]
        said.append(_order_words(first, nouns) if isinstance(first, tree.Order) else _step_words(first))
    return ", then ".join(said)


def _alike(step: tree.Step) -> object:
    """Return what is the same for orders that can share a verb. In a list, a room or a part of a name would borrow."""
    words = phrase_of(step.noun).words if isinstance(step, tree.Order) else ()
    if set(split_kinds(words)[0]) <= {"garage"} or getattr(step, "noun", tree.Noun()).quantity is not tree.Quantity.THE:
        return object()
    shares = isinstance(step, tree.Order) and not (
        step.noun.besides or step.noun.place or step.actions[-1].setting or step.actions[-1].value
    )
    return replace(step, noun=tree.Noun()) if shares and isinstance(step, tree.Order) else object()


def _step_words(step: tree.Step) -> str:
    match step:
        case tree.Order():
            return _order_words(step, [step.noun])
        case tree.Flash(noun):
            return f"flash {noun_words(noun)}"
        case tree.Copy(noun, source):
            return f"set {noun_words(noun)} to " + (
                f"the value of {noun_words(source)}" if source else "the current time"
            )
        case tree.Message():
            return _message_words(step)
        case tree.Prompt():
            return _prompt_words(step)
        case tree.Delay(seconds):
            return f"wait {span_words(seconds)}"
        case _:
            assert_never(step)


def _value_words(action: Action) -> str:
    if isinstance(action.value, str):
        return quoted(action.value)
    if action.unit is Unit.STEP:
        return "a little" if action.value == 1 else "a lot"
    return f"{action.value:.10g}{_UNITS.get(action.unit, '') if action.unit else ''}"


def _set_on(action: Action, things: str) -> str:
    """Name the setting too, unless the value says which it is."""
    named = action.setting not in (None, Setting.MODE, Setting.VALUE) and action.unit is not Unit.KELVIN
    return f"the {_SETTINGS.get(action.setting, action.setting)} of {things}" if named else things


def _order_words(order: tree.Order, nouns: list[tree.Noun]) -> str:
    things, action = listed([noun_words(each) for each in nouns]), order.actions[-1]
    if len(order.actions) > 1:
        words = f"turn on {things} {_at_words(action)}"
    elif action.verb is Verb.SET:
        words = f"set {_set_on(action, things)} to {_value_words(action)}"
    elif action.verb in (Verb.RAISE, Verb.LOWER):
        by = "" if action.value is None else f" {'by ' * (action.unit is not Unit.STEP)}{_value_words(action)}"
        words = f"{action.verb} {_set_on(action, things)}{by}"
    elif action.verb is Verb.ADD_ITEM:
        words = f"add {_value_words(action)} to {things}"
    elif action.verb is Verb.PLAY and action.value:
        words = f"play {_value_words(action)} on {things}"
    else:
        words = _ORDERS.get(action.verb, action.verb.replace("_", " ") + " {}").format(things)
        words += f" in {action.value} mode" if action.verb is Verb.ARM and action.value else ""
    words += f" gradually over {span_words(order.fade)}" if order.fade else ""
    return (
        words
        + f" for {span_words(order.lasting)}" * bool(order.lasting)
        + " and put it back as it was" * (order.restores and bool(order.lasting))
    )


def _at_words(action: Action) -> str:
    setting = _set_on(action, "").removeprefix("the ").removesuffix(" of ")
    if isinstance(action.value, str):
        return f"{f'with {setting}' if setting else 'at'} {_value_words(action)}"
    return f"at {_value_words(action)} {setting}".strip()


def state_words(actions: tuple[Action, ...]) -> str:
    """Say how some actions leave a thing: "on at 20%"."""
    action = actions[-1]
    if action.verb is Verb.SET:
        return "on " * (len(actions) > 1) + _at_words(action)
    words = _STATES.get(action.verb) or f"{action.verb.removesuffix('e')}ed"
    return f"{words} in {action.value} mode" if action.verb is Verb.ARM and action.value else words


def _message_words(message: tree.Message, verb: str = "tell") -> str:
    to = listed([who_words(each) for each in message.to])
    words = "urgently " * message.urgent + (
        f"{verb} {to}" if to else "announce" + " it" * (not message.text and not message.values)
    )
    told = [quoted(message.text)] * bool(message.text) + [_live_words(each) for each in message.values]
    speaks = message.where and split_kinds(phrase_of(message.where).words)[0]
    where = f" {'on' if speaks else 'in'} {noun_words(message.where)}" if message.where else ""
    return f"{words} {listed(told)}".strip() + where


def _live_words(value: tree.Value) -> str:
    match value:
        case tree.Detail():
            return str(value)
        case tree.Noun():
            return f"the state of {noun_words(value)}"
        case tree.Appointment(day=day):
            return f"the title of {event_words(value)} {DAYS[day or 0]}"
        case _:
            assert_never(value)


def _prompt_words(prompt: tree.Prompt) -> str:
    words = _message_words(prompt.message, "ask")
    for button in prompt.buttons:
        does = (
            f"ask again after {span_words(button.snooze)}"
            if button.snooze
            else steps_words(button.orders) or "do nothing"
        )
        words += f", with a button {quoted(button.label)} to {does}"
    if prompt.timeout:
        words += (
            f", and with no answer after {span_words(prompt.timeout)} {steps_words(prompt.unanswered) or 'do nothing'}"
        )
    return words
