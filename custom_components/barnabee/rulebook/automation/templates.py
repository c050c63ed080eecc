"""The few templates that automations need. Every piece of text goes in as a quoted literal."""

import json

from ...language.rules.form import OFFLINE, OneOf, Range, State


def quoted(value: object) -> str:
    """Write a string or a list of strings as a Jinja literal."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(quoted, value))}]"
    text = str(value)
    plain = text.isprintable() and not set(text) & set("'\\")
    return f"'{text}'" if plain else json.dumps(text, ensure_ascii=False)


def inert(text: str) -> str:
    """Return a value that Home Assistant will render as exactly this text."""
    return f"{{{{ {quoted(text)} }}}}" if any(mark in text for mark in ("{{", "{%", "{#")) else text


def value_matches(value: str, match: OneOf | Range) -> str:
    """Return an expression that tests another."""
    if isinstance(match, Range):
        low = "" if match.above is None else f"{match.above:.10g} < "
        high = "" if match.below is None else f" < {match.below:.10g}"
        return f"is_number({value}) and {low}{value} | float{high}"
    if match.negated:
        return f"{value} not in {quoted(tuple(dict.fromkeys(match.states + OFFLINE)))}"
    return f"{value} in {quoted(match.states)}"


def entity_matches(entity: str, state: State) -> str:
    """Return an expression that tests one entity, which is itself given as an expression."""
    value = f"state_attr({entity}, {quoted(state.attribute)})" if state.attribute else f"states({entity})"
    test = value_matches(value, state.match)
    if state.attribute and isinstance(state.match, OneOf):
        test = f"{value} is not none and {test}"
    if state.unchanged:
        test += f" and (now() - states[{entity}].last_changed).total_seconds() >= {state.unchanged:.10g}"
    return test


def state_holds(state: State) -> str:
    """Return a template that is true while the state is."""
    tests = [entity_matches(quoted(entity), state) for entity in state.entities]
    return f"{{{{ {(' and ' if state.every else ' or ').join(tests)} }}}}"


def those_matching(entities: tuple[str, ...], state: State) -> str:
    """Return a template for the list of the entities that pass a test."""
    return (
        "{% set found = namespace(ids=[]) %}"
        f"{{% for id in {quoted(entities)} if {entity_matches('id', state)} %}}"
        "{% set found.ids = found.ids + [id] %}{% endfor %}{{ found.ids }}"
    )
