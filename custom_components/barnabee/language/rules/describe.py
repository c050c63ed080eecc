"""Say what a rule will do, in plain words."""

from ..names.lexicon import Lexicon
from .form import (
    AllOf,
    AnyOf,
    At,
    Becomes,
    Between,
    Changes,
    Check,
    Condition,
    Dates,
    Days,
    Do,
    Every,
    Keep,
    Range,
    Reaction,
    Repeat,
    Rule,
    Situation,
    Step,
    Tell,
    Trigger,
    Wait,
    WaitUntil,
)
from .phrases import action_words, date_words, day_words, listed, moment_words, names, span_words, state_words

_SUBJECT = "[its name]"


def describe(rule: Rule, lexicon: Lexicon) -> str:
    """Describe a rule, without its assumptions."""
    sentences = (_keep(part, lexicon) if isinstance(part, Keep) else _reaction(part, lexicon) for part in rule.parts)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def describe_step(step: Step, lexicon: Lexicon) -> str:
    """Describe a step as an order: "turn on Porch Light"."""
    match step:
        case Do(entities, action, lasting):
            time = f" for {span_words(lasting)}" if lasting else ""
            return action_words(action, names(entities, lexicon)) + time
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


def describe_condition(condition: Condition, lexicon: Lexicon) -> str:
    """Describe a condition as a clause."""
    match condition:
        case AllOf(conditions):
            link = ", and " if any(isinstance(each, AnyOf) for each in conditions[:-1]) else " and "
            return link.join(describe_condition(each, lexicon) for each in conditions)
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
    time = (
        f" and has been for {span_words(condition.unchanged + condition.unchanged % 2)}" if condition.unchanged else ""
    )
    return state_words(condition, lexicon) + time


def _tell(step: Tell, lexicon: Lexicon) -> str:
    text = f"“{f'{_SUBJECT} ' * step.named}{step.text}”"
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
        case Becomes(state, held):
            time = f" for {span_words(held)}" if held else ""
            if isinstance(trigger.was, Range) and trigger.was.below is not None:
                time += f", having been below {trigger.was.below:g}"
            return f"when {state_words(state, lexicon)}{time}{' (the first of them)' * trigger.together}"
        case Changes(entities):
            return f"when {names(entities, lexicon, 'or')} is triggered"
        case At(moment):
            return f"{'' if moment.sun and moment.seconds else 'at '}{moment_words(moment)}"
        case Every(seconds):
            return f"every {span_words(seconds).removeprefix('1 ')}"
        case Situation(severity, areas):
            places = listed([lexicon.areas[area].name for area in areas if area in lexicon.areas], "or")
            return f"when Barnabee notices a situation of severity {severity:g} or more" + (places and f" in {places}")
    return "when Home Assistant starts"


def _watched(trigger: Trigger) -> tuple[str, ...]:
    if isinstance(trigger, Becomes):
        return trigger.state.entities
    return trigger.entities if isinstance(trigger, Changes) else ()


def _reaction(reaction: Reaction, lexicon: Lexicon) -> str:
    parts = [" or ".join(_trigger(trigger, lexicon) for trigger in reaction.triggers)]
    if reaction.conditions:
        parts.append(f"if {describe_condition(AllOf(reaction.conditions), lexicon)}")
    steps = [describe_step(step, lexicon) for step in reaction.steps]
    watched = {entity for trigger in reaction.triggers for entity in _watched(trigger)}
    if len(watched) == 1:
        steps = [step.replace(f"“{_SUBJECT}", f"“{names([*watched], lexicon)}") for step in steps]
    if len(steps) > 3 and set(steps[1::2]) == {"wait 1 second"} and len(set(steps[::2])) == 1:
        steps = [steps[0].replace("toggle", "flash", 1)]
    at_once = all(isinstance(step, Do | Tell) for step in reaction.steps)
    parts.append(listed(steps) if at_once else ", then ".join(steps))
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
