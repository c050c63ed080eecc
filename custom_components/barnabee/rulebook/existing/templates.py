"""Read simple templates from their syntax, without running them.

A template comes to a constant, a `Reading`, a part of the date, conditions, or `UNKNOWN`.
"""

import operator
import re
from calendar import monthrange
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from homeassistant.core import valid_entity_id
from homeassistant.helpers.template import is_template_string
from jinja2 import Environment, TemplateSyntaxError, nodes

from ...language.rules.form import (
    OFFLINE,
    Becomes,
    Between,
    CalendarEvent,
    Dates,
    Days,
    Moment,
    OneOf,
    Range,
    Reading,
    Source,
    State,
)
from ...language.rules.logic import NUDGE
from ...language.rules.plain.nouns import quoted
from .parts import ALWAYS, NEVER, UNREAD, Cause, Other, Tests, UnreadableError, both, either, opposite
from .snapshot import Snapshot

ENTITY_ID = re.compile(r"\b[a-z_]+\.[a-z0-9_]+\b")
_STATES_PATH = re.compile(r"states\.(\w+\.\w+)\.(?:state|attributes\.(\w+))")
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
    "in": lambda left, right: left in right,
    "*": operator.mul,
    "/": operator.truediv,
}
_MIRRORED = {"eq": "eq", "gt": "lt", "gteq": "lteq", "lt": "gt", "lteq": "gteq"}
_NEGATIONS = {"ne": "eq", "notin": "in"}
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "float": float,
    "int": lambda value: int(float(value)),
    "list": lambda value: value,
    "default": lambda value: value,
    "lower": str.lower,
}
_LONGEST = 2000
_ABOUT_THE_TRIGGER = Other("a condition about the trigger is met")
_IN_TIME: Tests = (Other("that happened in time", denial="the time ran out"),)


class Live(Enum):
    """A value that is only known when the automation runs."""

    UNKNOWN = auto()
    HOUR = auto()
    WEEKDAY = auto()
    ISOWEEKDAY = auto()
    MONTH = auto()
    TITLE = auto()
    """That of the calendar's event."""
    EARLIER = auto()
    """The state before the change."""
    PARENT = auto()
    """The context of the automation that made the change."""
    USER = auto()
    NOW = auto()
    BUTTON = auto()
    """The one that was tapped on a phone."""


UNKNOWN = Live.UNKNOWN
_PATHS = {
    "now()": Live.NOW,
    "now().timestamp()": Live.NOW,
    "trigger.event.data.action": Live.BUTTON,
    "wait.trigger.event.data.action": Live.BUTTON,
    "now().hour": Live.HOUR,
    "now().weekday()": Live.WEEKDAY,
    "now().isoweekday()": Live.ISOWEEKDAY,
    "now().month": Live.MONTH,
    "trigger.calendar_event.summary": Live.TITLE,
    "trigger.from_state.state": Live.EARLIER,
    "trigger.to_state.context.parent_id": Live.PARENT,
    "trigger.to_state.context.user_id": Live.USER,
}
_CALENDAR = {Live.HOUR: range(24), Live.WEEKDAY: range(7), Live.ISOWEEKDAY: range(1, 8), Live.MONTH: range(1, 13)}


@dataclass(frozen=True, slots=True)
class _Truth:
    """A value that is true while some conditions hold."""

    tests: Tests


@dataclass(frozen=True, slots=True)
class _Count:
    """How many of some entities are in a state."""

    state: State


@dataclass(frozen=True, slots=True)
class _Sum:
    """A reading, less another, plus a number."""

    reading: Reading
    minus: Reading | None = None
    plus: float = 0


@dataclass(slots=True)
class Run:
    """What is known at one point of a run."""

    home: Snapshot
    variables: dict[str, Any]
    """By their whole path, such as `trigger.id`."""
    cause: Cause | None = None
    scripts: tuple[str, ...] = ()
    """Those that the run is inside."""

    def copy(self) -> Run:
        """Return a run whose variables may change without these doing so."""
        return replace(self, variables=dict(self.variables))

    def define(self, variables: Mapping[str, Any] | None) -> None:
        """Set some variables, each of which may use those before it."""
        for name, value in (variables or {}).items():
            self.variables[name] = self.value(value)

    def move_on(self) -> None:
        """Forget what was read from the home, as that may have changed by the next step."""
        self.variables = {name: value for name, value in self.variables.items() if _is_constant(value)}

    def value(self, raw: Any) -> Any:
        """Return a value of the configuration with each template replaced by what it comes to."""
        if isinstance(raw, Mapping):
            return {key: self.value(each) for key, each in raw.items()}
        if isinstance(raw, list):
            return [self.value(each) for each in raw]
        if not isinstance(raw, str) or not is_template_string(raw):
            return raw
        return self.evaluate(node) if (node := _expression(raw)) else UNKNOWN

    def holds(self, template: object) -> Tests:
        """Return the conditions for a template to be true."""
        about = self.home.names(self.mentioned(template))
        subject = "a template" + f" about {about}" * bool(about)
        return _reworded(_truth(self.value(template)), subject)

    def mentioned(self, template: object) -> list[str]:
        """Return the entities that a template names."""
        found = ENTITY_ID.findall(str(template).replace("states.", ""))
        return [each for each in dict.fromkeys(found) if each in self.home.things]

    def evaluate(self, node: nodes.Node) -> Any:
        """Return what an expression comes to."""
        # Operators and filters fail on values of the wrong type here as they would in the template.
        with suppress(TypeError, ValueError, LookupError, ArithmeticError):
            return self._variable(path) if (path := _path(node)) else self._compute(node)
        return UNKNOWN

    def _variable(self, path: str) -> Any:
        if found := _STATES_PATH.fullmatch(path):
            return Reading(found[1], found[2])
        if path == "states.person":
            return [each.id for each in self.home.people]
        if path in ("wait.trigger", "wait.completed"):
            return _Truth(_IN_TIME)
        name, _, key = path.rpartition(".")
        if isinstance(holder := self.variables.get(name), Mapping):
            return holder[key]
        return self.variables.get(path, _PATHS.get(path, UNKNOWN))

    def _compute(self, node: nodes.Node) -> Any:
        match node:
            case nodes.Const():
                return node.value
            case nodes.List() | nodes.Tuple():
                return [self.evaluate(each) for each in node.items]
            case nodes.Neg():
                return -self.evaluate(node.node)
            case nodes.Not():
                return _valued(opposite(_truth(self.evaluate(node.node))))
            case nodes.Or(right=nodes.Const(value=0)):
                return self.evaluate(node.left)
            case nodes.And() | nodes.Or():
                sides = (_truth(self.evaluate(each), bare=False) for each in (node.left, node.right))
                return _valued(both(sides) if isinstance(node, nodes.And) else either(sides))
            case nodes.Mul() | nodes.Div():
                return _OPERATORS[node.operator](float(self.evaluate(node.left)), float(self.evaluate(node.right)))
            case nodes.Add() | nodes.Sub():
                return _sum(self.evaluate(node.left), self.evaluate(node.right), 1 if node.operator == "+" else -1)
            case nodes.Compare():
                values = [self.evaluate(each) for each in (node.expr, *(each.expr for each in node.ops))]
                pairs = zip(values, node.ops, values[1:], strict=False)
                return _valued(both(self._compare(left, each.op, right) for left, each, right in pairs))
            case nodes.Test(name="none"):
                return _valued(self._compare(self.evaluate(node.node), "eq", None))
            case nodes.Call(node=nodes.Name(name=name)):
                return self._apply(name, [self.evaluate(each) for each in node.args])
            case nodes.Filter(node=nodes.Node() as first) | nodes.Test(node=first):
                return self._apply(node.name, [self.evaluate(each) for each in (first, *node.args)])
        return UNKNOWN

    def _apply(self, name: str, arguments: list[Any]) -> Any:
        """Return the value of a function, or of the filter or test of that name."""
        match name, arguments:
            case "states", [str(entity), *_] if valid_entity_id(entity):
                return Reading(entity)
            case "state_attr", [str(entity), str(attribute)] if valid_entity_id(entity):
                return Reading(entity, attribute)
            case (("is_state" | "is_state_attr"), [*subject, wanted]):
                reading = self._apply("states" if name == "is_state" else "state_attr", subject)
                return _valued(self._compare(reading, "in" if isinstance(wanted, list) else "eq", wanted))
            case ("select", [list(entities), "is_state", wanted]) | (
                "selectattr",
                [list(entities), "state", "eq" | "==" | "equalto", wanted],
            ):
                ids = self.home.entities({"entity_id": entities})
                return _Count(State(ids, OneOf((self.home.text(wanted, ids[0]),))))
            case (("count" | "length" | "list"), [_Count() as count]):
                return count
            case (("float" | "int" | "default"), [Reading() | Live() as live, *_]) | ("lower", [Live.TITLE as live]):
                return live
        return _CONVERSIONS[name](arguments[0]) if _is_constant(arguments[0]) else UNKNOWN

    def _compare(self, left: Any, how: str, right: Any) -> Tests:
        if how in _NEGATIONS:
            is_a_guard = left is Live.EARLIER and _are_offline(right)
            return ALWAYS if is_a_guard else opposite(self._compare(left, _NEGATIONS[how], right))
        if _is_constant(left) and _is_constant(right):
            return ALWAYS if _OPERATORS[how](left, right) else NEVER
        if _is_constant(left) and how in _MIRRORED:
            return self._compare(right, _MIRRORED[how], left)
        match left, how, right:
            case Reading(), _, Reading():
                return self._compare(_Sum(left, right), how, 0)
            case Reading(), _, _Sum(other, None, more):
                return self._compare(_Sum(left, other), how, more)
            case _Sum(first, None, more), _, Reading():
                return self._compare(_Sum(first, right), how, -more)
            case _Sum(first, minus, more), "gt" | "gteq" | "lt" | "lteq", int() | float():
                return (
                    State((first.entity,), _range(how, self.home.number(right - more)), first.attribute, minus=minus),
                )
            case Reading(entity, attribute), _, _ if _is_constant(right):
                return (State((entity,), self._match(how, right, entity), attribute),)
            case _Count(state), "eq", 1 if isinstance(self.cause, Becomes) and _alike(self.cause.state, state):
                return (replace(_ABOUT_THE_TRIGGER, narrowed=replace(self.cause, together=True)),)
            case _Count(state), _, int():
                return _counted(state, [_OPERATORS[how](each, right) for each in range(len(state.entities) + 1)])
            case Live(), _, _ if left in _CALENDAR and _is_constant(right):
                return _dated(left, [each for each in _CALENDAR[left] if _OPERATORS[how](each, right)])
            case Live.BUTTON, "eq", str():
                answer = quoted(self.home.text(right))
                return (Other(f"the answer is {answer}", denial=f"the answer is not {answer}"),)
            case _Truth(tests), "eq", None if tests == _IN_TIME:
                return opposite(tests)
        narrowed = self._narrowed(left, how, right)
        return (replace(_ABOUT_THE_TRIGGER, narrowed=narrowed),) if narrowed else UNREAD

    def _match(self, how: str, wanted: Any, entity: str) -> OneOf | Range:
        if how not in ("eq", "in"):
            return _range(how, self.home.number(wanted))
        if (how == "in") != isinstance(wanted, list):
            raise UnreadableError
        return OneOf(tuple(self.home.text(each, entity) for each in (wanted if how == "in" else [wanted])))

    def _narrowed(self, left: Any, how: str, right: Any) -> Becomes | CalendarEvent | None:
        """Return the trigger with a condition about what set it off."""
        match self.cause, left, how, right:
            case (CalendarEvent() as event, str(title), "in", Live.TITLE) | (
                CalendarEvent() as event,
                Live.TITLE,
                "eq",
                str(title),
            ):
                return replace(event, words=self.home.text(title))
            case Becomes(state) as change, Live.EARLIER, _, _:
                return replace(change, was=self._match(how, right, state.entities[0]))
            case Becomes() as change, Live.PARENT | Live.USER, "eq", None:
                excluded = Source.AUTOMATION if left is Live.PARENT else Source.APP
                return replace(change, by=tuple(each for each in Source if each is not excluded))
        return None


def readings_in(template: object, run: Run) -> tuple[Reading, ...]:
    """Return the live values that a message shows, but none of its words."""
    parsed = _parsed(template) if isinstance(template, str) and is_template_string(template) else None
    shown = (each for part in (parsed.body if parsed else ()) if isinstance(part, nodes.Output) for each in part.nodes)
    unrounded = (each.node if isinstance(each, nodes.Filter) and each.name == "round" else each for each in shown)
    values = (run.evaluate(each) for each in unrounded if each)
    return tuple(dict.fromkeys(each for each in values if isinstance(each, Reading) and not each.attribute))


@lru_cache(maxsize=1024)
def _parsed(template: str) -> nodes.Template | None:
    with suppress(TemplateSyntaxError, RecursionError):
        return Environment(autoescape=True).parse(template.strip()) if len(template) < _LONGEST else None
    return None


def _expression(template: str) -> nodes.Node | None:
    """Return the expression of a template that is nothing else."""
    match _parsed(template):
        case nodes.Template(body=[nodes.Output(nodes=[nodes.Node() as only])]):
            return only
    return None


def _path(node: nodes.Node) -> str | None:
    """Return a variable with its attributes as one text, such as `trigger.to_state.state`."""
    match node:
        case nodes.Name(name=name):
            return name
        case nodes.Getattr(node=holder, attr=key) | nodes.Getitem(node=holder, arg=nodes.Const(value=str(key))):
            return (path := _path(holder)) and f"{path}.{key}"
        case nodes.Call(node=function, args=[]):
            return (path := _path(function)) and f"{path}()"
    return None


def _reworded(tests: Tests, subject: str) -> Tests:
    """Say of the parts of a template that couldn't be read which template they are in."""
    found = []
    for test in tests:
        if isinstance(test, Other) and test.options:
            found.append(either(_reworded(each, subject) for each in test.options))
        else:
            found.append((Other(f"{subject} is true", denial=f"{subject} is false") if test in UNREAD else test,))
    return both(found)


def _is_constant(value: Any) -> bool:
    if isinstance(value, Mapping | list):
        return all(map(_is_constant, value.values() if isinstance(value, Mapping) else value))
    return not isinstance(value, Live | Reading | _Truth | _Count | _Sum)


def _alike(one: State, other: State) -> bool:
    return replace(one, entities=()) == replace(other, entities=()) and {*one.entities} == {*other.entities}


def _are_offline(value: Any) -> bool:
    return all(each in OFFLINE for each in (value if isinstance(value, list) else [value]))


def _truth(value: Any, *, bare: bool = True) -> Tests:
    """Return when a value is true. Within an expression any text is, but as a whole result only "true" is."""
    if isinstance(value, _Truth):
        return value.tests
    if isinstance(value, bool) or (_is_constant(value) and not (bare and value)):
        return ALWAYS if value else NEVER
    return UNREAD


def _sum(left: Any, right: Any, sign: int) -> Any:
    match left, right:
        case Reading(), Reading() if sign < 0:
            return _Sum(left, right)
        case Reading(), int() | float():
            return _Sum(left, plus=sign * right)
    return left + sign * right


def _valued(tests: Tests) -> bool | _Truth:
    return not tests if tests in (ALWAYS, NEVER) else _Truth(tests)


def _range(how: str, number: float) -> Range:
    nudge = NUDGE * how.endswith("eq")
    return Range(above=number - nudge) if how.startswith("gt") else Range(below=number + nudge)


def _counted(state: State, passes: list[bool]) -> Tests:
    """Return "none", "any", "all" or "not all", if one of them is true for just these counts."""
    if len(set(passes[1:])) == 1 and passes[0] != passes[1]:
        return (state,) if passes[1] else opposite((state,))
    if len(set(passes[:-1])) == 1 and passes[0] != passes[-1]:
        every = (replace(state, every=True),)
        return every if passes[-1] else opposite(every)
    return UNREAD


def _dated(part: Live, values: list[int]) -> Tests:
    if len(values) in (0, len(_CALENDAR[part])):
        return ALWAYS if values else NEVER
    if part in (Live.WEEKDAY, Live.ISOWEEKDAY):
        return (Days(tuple(each - _CALENDAR[part].start for each in values)),)
    cycle = list(_CALENDAR[part])
    firsts = [each for at, each in enumerate(cycle) if each in values and cycle[at - 1] not in values]
    lasts = [cycle[at - 1] for at, each in enumerate(cycle) if each not in values and cycle[at - 1] in values]
    if len(firsts) > 1:
        return UNREAD
    if part is Live.HOUR:
        return (Between(Moment(firsts[0] * 3600), Moment((lasts[0] + 1) % 24 * 3600)),)
    return (Dates(firsts[0] * 100 + 1, lasts[0] * 100 + monthrange(2024, lasts[0])[1]),)
