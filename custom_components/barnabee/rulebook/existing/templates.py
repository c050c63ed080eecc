"""Read simple templates from their syntax, without running them.

A template comes to a constant, a `Reading`, a part of the date, conditions, or `UNKNOWN`.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from homeassistant.core import valid_entity_id
from homeassistant.helpers.template import is_template_string
from jinja2 import Environment, TemplateSyntaxError, nodes

from ...language.rules.form import (
    OneOf,
    Reading,
    State,
)
from .parts import UNREAD, Cause, Other, Tests, both, either, opposite
from .snapshot import Snapshot
from .values import IN_TIME, OPERATORS, UNKNOWN, Count, Live, Truth, compare, is_constant, summed, truth, valued

ENTITY_ID = re.compile(r"\b[a-z_]+\.[a-z0-9_]+\b")
_STATES_PATH = re.compile(r"states\.(\w+\.\w+)\.(?:state|attributes\.(\w+))")
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "float": float,
    "int": lambda value: int(float(value)),
    "list": lambda value: value,
    "default": lambda value: value,
    "lower": str.lower,
}
_LONGEST = 2000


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
        self.variables = {name: value for name, value in self.variables.items() if is_constant(value)}

    def agree_with(self, runs: list[Run]) -> None:
        """Keep only the variables that are the same whichever of some ways the run has taken."""
        known = runs[0].variables.items()
        self.variables = {
            key: value for key, value in known if all(each.variables.get(key, UNKNOWN) == value for each in runs)
        }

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
        return _reworded(truth(self.value(template)), subject)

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
            return Truth(IN_TIME)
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
                return valued(opposite(truth(self.evaluate(node.node))))
            case nodes.Or(right=nodes.Const(value=0)):
                return self.evaluate(node.left)
            case nodes.And() | nodes.Or():
                sides = (truth(self.evaluate(each), bare=False) for each in (node.left, node.right))
                return valued(both(sides) if isinstance(node, nodes.And) else either(sides))
            case nodes.Mul() | nodes.Div():
                return OPERATORS[node.operator](float(self.evaluate(node.left)), float(self.evaluate(node.right)))
            case nodes.Add() | nodes.Sub():
                return summed(self.evaluate(node.left), self.evaluate(node.right), 1 if node.operator == "+" else -1)
            case nodes.Compare():
                values = [self.evaluate(each) for each in (node.expr, *(each.expr for each in node.ops))]
                pairs = zip(values, node.ops, values[1:], strict=False)
                return valued(both(self._compare(left, each.op, right) for left, each, right in pairs))
            case nodes.Test(name="none"):
                return valued(self._compare(self.evaluate(node.node), "eq", None))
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
                return valued(self._compare(reading, "in" if isinstance(wanted, list) else "eq", wanted))
            case ("select", [list(entities), "is_state", wanted]) | (
                "selectattr",
                [list(entities), "state", "eq" | "==" | "equalto", wanted],
            ):
                ids = self.home.entities({"entity_id": entities})
                return Count(State(ids, OneOf((self.home.text(wanted, ids[0]),))))
            case (("count" | "length" | "list"), [Count() as count]):
                return count
            case (("float" | "int" | "default"), [Reading() | Live() as live, *_]) | ("lower", [Live.TITLE as live]):
                return live
        return _CONVERSIONS[name](arguments[0]) if is_constant(arguments[0]) else UNKNOWN

    def _compare(self, left: Any, how: str, right: Any) -> Tests:
        return compare(left, how, right, self.home, self.cause)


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
