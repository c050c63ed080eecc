"""The pieces of the automations' templates. Every piece of text goes in as a quoted literal."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ...language.rules.form import OFFLINE, OneOf, Range, State

type Config = dict[str, Any]

LIST_JOINT = "{{ '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}"
NOW = "now().timestamp()"
MIDNIGHT = "(today_at() + timedelta(days=1)).timestamp()"
"""An expression for the end of today."""


def nodes(node: Any) -> Iterator[Config]:
    """Yield each mapping in some configuration."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for item in node:
            yield from nodes(item)


def rendered(expression: str) -> str:
    """Return the template for an expression."""
    return f"{{{{ {expression} }}}}"


def quoted(value: object) -> str:
    """Write a string or a list of strings as a Jinja literal."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(quoted, value))}]"
    text = str(value)
    plain = text.isprintable() and not set(text) & set("'\\")
    return f"'{text}'" if plain else json.dumps(text, ensure_ascii=False)


def inert(text: str) -> str:
    """Return a value that Home Assistant will render as exactly this text."""
    return rendered(quoted(text)) if any(mark in text for mark in ("{{", "{%", "{#")) else text


def value_matches(value: str, match: OneOf | Range) -> str:
    """Return an expression that tests another."""
    if isinstance(match, Range):
        low = "" if match.above is None else f"{match.above:.10g} < "
        high = "" if match.below is None else f" < {match.below:.10g}"
        return f"is_number({value}) and {low}{value} | float{high}"
    if match.negated:
        return f"{value} not in {quoted(tuple(dict.fromkeys(match.states + OFFLINE)))}"
    return f"{value} in {quoted(match.states)}"


def value_of(entity: str, attribute: str | None) -> str:
    """Return an expression for the state or an attribute of an entity, which is itself given as an expression."""
    return f"state_attr({entity}, {quoted(attribute)})" if attribute else f"states({entity})"


def entity_matches(entity: str, state: State) -> str:
    """Return an expression that tests one entity, which is itself given as an expression."""
    value = value_of(entity, state.attribute)
    if state.minus:
        other = value_of(quoted(state.minus.entity), state.minus.attribute)
        combined = value_matches(f"({value} | float {'+' if state.adds else '-'} {other} | float)", state.match)
        return f"is_number({value}) and is_number({other}) and {combined}"
    test = value_matches(value, state.match)
    if state.attribute and isinstance(state.match, OneOf):
        test = f"{value} is not none and {test}"
    if state.unchanged:
        test += f" and (now() - states[{entity}].last_changed).total_seconds() >= {state.unchanged:.10g}"
    return test


def state_holds(state: State) -> str:
    """Return an expression that is true while the state is."""
    return (" and " if state.every else " or ").join(entity_matches(quoted(entity), state) for entity in state.entities)


def those_matching(entities: tuple[str, ...], state: State) -> str:
    """Return a template for the list of the entities that pass a test."""
    return gathered([replace(state, entities=entities)]) + rendered("found.ids")


def gathered(states: Iterable[State]) -> str:
    """Return statements that put the entities that pass their test by themselves into `found.ids`."""
    return "{% set found = namespace(ids=[]) %}" + "".join(
        f"{{% for id in {quoted(state.entities)} if {entity_matches('id', state)} %}}"
        "{% set found.ids = found.ids + [id] %}{% endfor %}"
        for state in states
    )
