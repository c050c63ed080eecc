"""Say what a rule will do, in plain words."""

from typing import assert_never

from ..names.lexicon import Lexicon
from .form import (
    Agenda,
    AllOf,
    AnyOf,
    At,
    AtTimeOf,
    Becomes,
    Between,
    Booked,
    Button,
    CalendarEvent,
    Cause,
    Changes,
    Check,
    Condition,
    Dates,
    Days,
    Detail,
    Do,
    During,
    Every,
    Forecast,
    If,
    Keep,
    Matching,
    Moves,
    Outlook,
    Part,
    Pressed,
    Proceed,
    Prompt,
    Range,
    Reaction,
    Reading,
    Recurs,
    Repeat,
    Rule,
    Situation,
    Source,
    Startup,
    State,
    Step,
    Tell,
    TimeNow,
    TimerEnds,
    Totals,
    Trigger,
    Wait,
    WaitUntil,
)
from .logic import at_least
from .phrases import (
    action_words,
    ahead_words,
    date_words,
    day_words,
    forecast_words,
    listed,
    moment_words,
    names,
    offset_words,
    outlook_time,
    reading_words,
    span_words,
    state_words,
)
from .uses import watched_by

_DETAILS = {
    Detail.NAME: "its name",
    Detail.VALUE: "its value",
    Detail.ROOM: "its room",
    Detail.EVENT: "the event",
    Detail.NEWS: "what happened",
}
_SOURCES = {Source.HAND: "by hand", Source.APP: "from the app", Source.AUTOMATION: "by an automation"}
_CHANGES = {"tag": "is scanned"} | dict.fromkeys(("event", "button", "input_button", "scene"), "is triggered")
_SUBJECT = "[its name]"


def describe(rule: Rule, lexicon: Lexicon) -> str:
    """Describe a rule, without its assumptions."""
    sentences = (_keep(part, lexicon) if isinstance(part, Keep) else _reaction(part, lexicon) for part in rule.parts)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def describe_step(step: Step, lexicon: Lexicon) -> str:
    """Describe a step as an order: "turn on Porch Light"."""
    match step:
        case Do():
            return _do(step, lexicon)
        case Tell():
            return _tell(step, lexicon)
        case Wait(seconds):
            return f"wait {span_words(seconds)}"
        case WaitUntil(state):
            return f"wait until {state_words(state, lexicon)}"
        case Check(condition):
            return f"go on only if {describe_condition(condition, lexicon)}"
        case Repeat(condition, steps, pause):
            acts = listed([describe_step(each, lexicon) for each in steps])
            return f"{acts} every {span_words(pause)} as long as {describe_condition(condition, lexicon)}"
        case If(condition, then, otherwise):
            rest = f", or else {_steps(otherwise, lexicon)}" if otherwise else ""
            return f"if {describe_condition(condition, lexicon)}, {_steps(then, lexicon)}{rest}"
        case Prompt(tell, buttons, timeout, otherwise):
            answers = listed([_button(button, lexicon) for button in buttons])
            within = f" within {span_words(timeout)}" if timeout else ""
            rest = f", and with no answer{within}, {_steps(otherwise, lexicon)}" if otherwise else ""
            return f"{_tell(tell, lexicon)} with the button{'s' * (len(buttons) > 1)} {answers}{rest}"
        case Proceed():
            return "go on"
        case _:
            assert_never(step)


def describe_condition(condition: Condition, lexicon: Lexicon) -> str:
    """Describe a condition as a clause."""
    match condition:
        case AllOf(conditions):
            link = ", and " if any(isinstance(each, AnyOf) for each in conditions[:-1]) else " and "
            return link.join(describe_condition(each, lexicon) for each in conditions)
        case AnyOf() if several := at_least(condition):
            return f"{state_words(several[0], lexicon)}, at least {several[1]} of them at once"
        case AnyOf(conditions):
            options = (describe_condition(each, lexicon).removeprefix("either ") for each in conditions)
            return "either " + " or ".join(options)
        case Between(start, end, days):
            starting = f", starting on {day_words(days)}" if days else ""
            return f"it is between {moment_words(start)} and {moment_words(end)}{starting}"
        case Days(days):
            return f"it is {day_words(days)}"
        case Dates(first, last):
            return f"it is from {date_words(first)} to {date_words(last)}"
        case During(start, end):
            edges = (_time_in(each, lexicon) if isinstance(each, str) else moment_words(each) for each in (start, end))
            return f"it is between {' and '.join(edges)}"
        case Forecast():
            return forecast_words(condition)
        case Booked(entity, day, words, negated):
            event = f"{'no' if negated else 'an'} event{_titled(words)}"
            return f"{names([entity], lexicon)} has {event} {'now' if day is None else ahead_words(day)}"
        case State(unchanged=unchanged):
            time = f" and has been for {span_words(unchanged + unchanged % 2)}" if unchanged else ""
            return state_words(condition, lexicon) + time
        case _:
            assert_never(condition)


def _steps(steps: tuple[Step, ...], lexicon: Lexicon) -> str:
    each = [describe_step(step, lexicon) for step in steps]
    if len(each) > 3 and set(each[1::2]) == {"wait 1 second"} and len(set(each[::2])) == 1:
        return each[0].replace("toggle", "flash", 1)
    return listed(each) if all(isinstance(step, Do | Tell) for step in steps) else ", then ".join(each)


def _do(step: Do, lexicon: Lexicon) -> str:
    things = names(step.entities, lexicon)
    if step.restores and not step.lasting:
        return f"put {things} back as it was"
    if step.value_of:
        text = f"set {things} to the value of {reading_words(step.value_of, lexicon)}"
    else:
        text = action_words(step.action, things)
    text += f" over {span_words(step.fade)}" if step.fade else ""
    return text + f" for {span_words(step.lasting)}" * bool(step.lasting) + ", then as it was" * step.restores


def _button(button: Button, lexicon: Lexicon) -> str:
    again = [f"ask again after {span_words(button.snooze)}"] if button.snooze else []
    does = [_steps(button.steps, lexicon)] if button.steps else []
    return f"“{button.title}” ({listed(does + again) or 'do nothing'})"


def _titled(words: str) -> str:
    return words and f" called “{words}”"


def _time_in(entity: str, lexicon: Lexicon) -> str:
    return f"the time in {names([entity], lexicon)}"


def _part(part: Part, lexicon: Lexicon) -> str:
    match part:
        case str():
            return part
        case Reading():
            return f"[{reading_words(part, lexicon)}]"
        case Cause(detail):
            return f"[{_DETAILS[detail]}]"
        case Matching(state):
            return f"[whichever of {state_words(state, lexicon)}]"
        case Agenda(entity, day):
            return f"[what is on {names([entity], lexicon)}{f' {ahead_words(day)}' * entity.startswith('calendar.')}]"
        case Outlook():
            return f"[the forecast for {outlook_time(part)}]"
        case TimeNow():
            return "[the time]"
        case _:
            assert_never(part)


def _tell(step: Tell, lexicon: Lexicon) -> str:
    words = f"{_SUBJECT} " * step.named + step.text + "".join(_part(part, lexicon) for part in step.parts)
    text = f"“{words}”" if words else "what happened"
    urgently = " urgently" * step.urgent
    if not step.services:
        area = lexicon.areas.get(step.area or "")
        return f"announce {text}{urgently}" + (f" in {area.name}" if area else "")
    phones = [
        service.partition(".")[2].removeprefix("mobile_app_").replace("_", " ").title()
        if service.startswith("notify.")
        else "Home Assistant's notifications"
        for service in step.services
    ]
    return f"send {text}{urgently} to {listed(phones)}"


def _trigger(trigger: Trigger, lexicon: Lexicon) -> str:
    match trigger:
        case Becomes():
            return _becomes(trigger, lexicon)
        case Changes():
            return _changes(trigger, lexicon)
        case Pressed(name):
            return f"when {name} is pressed"
        case TimerEnds(entities, cancelled):
            return f"when {names(entities, lexicon, 'or')} {'is cancelled' if cancelled else 'runs out'}"
        case AtTimeOf(entity, offset):
            return f"{offset_words(offset) or 'at'} {_time_in(entity, lexicon)}"
        case CalendarEvent(entity, end, offset, words):
            event = f"an event{_titled(words)} on {names([entity], lexicon)}"
            return f"{offset_words(offset) or 'when'} {event} {'ends' if end else 'starts'}"
        case Moves(reading, amount, within):
            move = f"{'rises' if amount > 0 else 'falls'} by {abs(amount):g}"
            return f"when {reading_words(reading, lexicon)} {move} within {span_words(within)}"
        case Recurs(counted, times, within):
            return f"{_trigger(counted, lexicon)} {times} times within {span_words(within) if within else 'one day'}"
        case Totals(state, seconds):
            return f"when {state_words(state, lexicon)} for {span_words(seconds)} in all in one day"
        case At(moment):
            return f"{'' if moment.sun and moment.seconds else 'at '}{moment_words(moment)}"
        case Every(seconds):
            return f"every {span_words(seconds).removeprefix('1 ')}"
        case Situation(severity, areas):
            places = listed([lexicon.areas[area].name for area in areas if area in lexicon.areas], "or")
            return f"when Barnabee notices a situation of severity {severity:g} or more" + (places and f" in {places}")
        case Startup():
            return "when Home Assistant starts"
        case _:
            assert_never(trigger)


def _changes(trigger: Changes, lexicon: Lexicon) -> str:
    what = listed([reading_words(Reading(each, trigger.attribute), lexicon) for each in trigger.entities], "or")
    if trigger.held:
        return f"when {what} has not changed for {span_words(trigger.held)}"
    how = listed([*(kind.replace("_", " ") for kind in trigger.kinds), *(_SOURCES[each] for each in trigger.by)], "or")
    return f"when {what} {_CHANGES.get(trigger.entities[0].partition('.')[0], 'changes')}" + f" ({how})" * bool(how)


def _becomes(trigger: Becomes, lexicon: Lexicon) -> str:
    time = f" for {span_words(trigger.held)}" if trigger.held else ""
    if isinstance(trigger.was, Range) and trigger.was.below is not None:
        time += f", having been below {trigger.was.below:g}"
    by = f" ({listed([_SOURCES[each] for each in trigger.by], 'or')})" if trigger.by else ""
    return f"when {state_words(trigger.state, lexicon)}{time}{' (the first of them)' * trigger.together}{by}"


def _reaction(reaction: Reaction, lexicon: Lexicon) -> str:
    parts = [" or ".join(_trigger(trigger, lexicon) for trigger in reaction.triggers)]
    if reaction.conditions:
        parts.append(f"if {describe_condition(AllOf(reaction.conditions), lexicon)}")
    steps = _steps(reaction.steps, lexicon)
    watched = {entity for trigger in reaction.triggers for entity in watched_by(trigger)}
    parts.append(steps.replace(f"“{_SUBJECT}", f"“{names([*watched], lexicon)}") if len(watched) == 1 else steps)
    if reaction.cooldown or reaction.daily:
        parts.append("at most once a day" if reaction.daily else f"at most once in {span_words(reaction.cooldown)}")
    return ", ".join(parts)


def _keep(keep: Keep, lexicon: Lexicon) -> str:
    things = names(keep.breach.entities, lexicon)
    during = describe_condition(AllOf(keep.conditions), lexicon)
    if keep.insists:
        time = f" for {span_words(keep.grace)}" if keep.grace else ""
        mend = action_words(keep.action, "it")
        text = f"{during and f'while {during}, '}whenever {state_words(keep.breach, lexicon)}{time}, {mend}"
    else:
        text = f"as soon as {during}, {action_words(keep.action, things)}"
    if keep.ready:
        text += f" once {state_words(keep.ready, lexicon)}"
    return f"{text}. Afterwards, {action_words(keep.afterwards, things)}" if keep.afterwards else text
