"""Say statements. Each is one sentence."""

from typing import assert_never

from .. import tree
from ..form import DAY
from ..phrases import span_words
from .facts import condition_words, fact_words, level_words
from .nouns import noun_words
from .steps import state_words, steps_words
from .times import time_words


def plain(rule: tree.Tree) -> str:
    """Say a rule in the plain language."""
    sentences = map(_statement_words, rule.statements)
    return " ".join(f"{sentence[:1].upper()}{sentence[1:]}." for sentence in sentences)


def _statement_words(statement: tree.Statement) -> str:
    match statement:
        case tree.Whenever():
            return _whenever_words(statement)
        case tree.Standing(order, _, firm):
            words = f"keep {noun_words(order.noun)} {state_words(order.actions)}"
            words += "" if firm else ", unless somebody changes it"
        case tree.Ban(noun, status, _, limit):
            words = f"never let {noun_words(noun)} be {status}" + f" for more than {span_words(limit)}" * bool(limit)
        case tree.Bound(level, _, using):
            words = f"keep {noun_words(level.noun)} {level_words(level)}"
            words = f"use {noun_words(using)} to {words}" if using else words
        case tree.Exclusion(first, second):
            words = f"never let {noun_words(first)} and {noun_words(second)} be on at the same time"
        case _:
            assert_never(statement)
    return f"while {_all_words(statement.conditions)}, {words}" if statement.conditions else words


def _all_words(conditions: tuple[tree.Condition, ...]) -> str:
    comma = "," * any(isinstance(each, tree.Either) for each in conditions)
    return f"{comma} and ".join(map(condition_words, conditions))


def _whenever_words(statement: tree.Whenever) -> str:
    parts = ["in each room"] * statement.each_room
    match statement.triggers:
        case [tree.Fact() as fact] if statement.after:
            parts.append(f"{span_words(statement.after)} after {fact_words(fact)}")
        case triggers if triggers:
            parts.append(", or ".join(map(trigger_words, triggers)))
    parts += [f"if {_all_words(statement.conditions)}"] if statement.conditions else []
    parts += [steps_words(statement.steps)] if statement.steps else []
    parts += [f"again every {span_words(statement.repeat)}"] if statement.repeat else []
    ends = [time_words(each) if isinstance(each, tree.Time) else fact_words(each) for each in statement.until]
    parts += [f"until {' or until '.join(ends)}"] if ends else []
    parts += ["then put it back as it was"] * statement.puts_back
    if statement.cooldown:
        parts.append(
            "at most once " + ("a day" if statement.cooldown == DAY else f"every {span_words(statement.cooldown)}")
        )
    return ", ".join(parts)


def trigger_words(trigger: tree.Trigger) -> str:
    """Say a trigger, with its "when" or "at"."""
    match trigger:
        case tree.Fact():
            return f"when {fact_words(trigger)}"
        case tree.Both(facts):
            return f"when {' and '.join(map(fact_words, facts))}"
        case tree.Time():
            return f"at {time_words(trigger)}"
        case tree.Interval(seconds):
            return f"every {span_words(seconds)}"
        case tree.Restart():
            return "when Home Assistant starts"
        case _:
            assert_never(trigger)
