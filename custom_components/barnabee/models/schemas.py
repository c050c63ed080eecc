"""JSON Schemas: make them plain enough for every provider, and check what comes back."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import probatio

from .messages import JsonSchema

_KEPT = ("type", "description", "required", "minimum", "maximum", "minItems", "maxItems")
_DEEPEST = 12  # Where a schema that refers to itself is cut off.
_DECODER = json.JSONDecoder(strict=False)  # Small models put raw line breaks in strings.
_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A(?:(?!<think>).)*?</think>", re.DOTALL)


def plain(schema: JsonSchema) -> dict[str, Any]:
    """Inline the references, and keep only the keywords that every provider accepts."""
    return _plain(schema, {**schema.get("definitions", {}), **schema.get("$defs", {})}, 0)


def _plain(node: Any, definitions: Mapping[str, Any], depth: int) -> dict[str, Any]:
    if not isinstance(node, Mapping) or depth > _DEEPEST:
        return {}
    if reference := node.get("$ref"):
        own = {key: value for key, value in node.items() if key != "$ref"}
        return _plain({**definitions.get(reference.rpartition("/")[2], {}), **own}, definitions, depth + 1)
    result = {key: node[key] for key in _KEPT if key in node}
    if members := [each for each in ([node["const"]] if "const" in node else node.get("enum", ())) if each != ""]:
        result["enum"] = members
    if choices := node.get("anyOf") or node.get("oneOf"):
        result["anyOf"] = [_plain(choice, definitions, depth) for choice in choices]
    if "items" in node:
        result["items"] = _plain(node["items"], definitions, depth + 1)
    if "properties" in node:
        result["properties"] = {key: _plain(each, definitions, depth + 1) for key, each in node["properties"].items()}
    if isinstance(values := node.get("additionalProperties"), Mapping):
        result["additionalProperties"] = _plain(values, definitions, depth + 1)
    elif values is True:
        result["additionalProperties"] = True
    return result


def checked(schema: JsonSchema | None, value: Any) -> dict[str, Any]:
    """Return the value if it fits the schema. Otherwise raise a ValueError that tells a model what to mend.

    An unknown field is a fault and isn't dropped: it may be the "tomorrow" that changes the meaning.
    """
    if not isinstance(value, Mapping):
        raise ValueError("expected a JSON object")
    if schema is None:
        return {}
    simple = plain(schema)
    given: dict[str, Any] = _without_nulls(simple, value)
    try:
        probatio.from_json_schema(simple)(given)
    except probatio.MultipleInvalid as err:
        raise ValueError("; ".join(str(each) for each in err.errors[:3])) from None
    return given


def _without_nulls(schema: JsonSchema, value: Any) -> Any:
    """Models write null for a field that they mean to leave out."""
    if isinstance(value, list):
        return [_without_nulls(schema.get("items", {}), each) for each in value]
    if isinstance(value, Mapping) and (fields := schema.get("properties")):
        required = schema.get("required", ())
        return {
            key: _without_nulls(fields.get(key, {}), each)
            for key, each in value.items()
            if each is not None or key in required
        }
    return value


def without_reasoning(text: str) -> str:
    """Remove what a reasoning model wrote to itself, also when the server's template opened the tag for it."""
    return _REASONING.sub("", text).strip()


def objects_in(text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Find the JSON objects in a text, each with its start. Nothing is taken from inside one that is broken."""
    position = 0
    while match := re.compile(r'\{\s*["}]').search(text, position):
        try:
            found, position = _DECODER.raw_decode(text, match.start())
        except ValueError, RecursionError:
            return
        yield match.start(), found
