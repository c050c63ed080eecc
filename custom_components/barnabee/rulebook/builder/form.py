"""Describe the builder's form for one home, and say what a filled one means. This blocks."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, is_dataclass
from enum import Enum
from types import NoneType
from typing import Any

from ...language.meaning import Action, Verb
from ...language.rules.describe import describe
from ...language.rules.form import Rule
from ...language.rules.plain import plain
from ...language.rules.tree import HERE, HOME, Fact, Level, Noun, Order, Tree, Whenever
from ...language.rules.uses import walk
from ..compare.reading import read_passage
from ..compare.view import View
from ..document import wording
from ..document.passages import Passage
from .labels import field_label, labels, listed_under, main_fields, type_label, value_label
from .shapes import IncompleteError, Shape, from_json, shapes_of, to_json, types_in_tree
from .things import list_things

type Option = dict[str, Any]
"""A label, and the value that choosing it gives."""


def describe_form(view: View, tree: Tree | None) -> dict[str, Any]:
    """Return the fields of each type, the home's things, and the tree to start from."""
    return {
        "types": {owner.__name__: _fields(owner, view) for owner in types_in_tree()},
        "things": list_things(view),
        "tree": to_json(tree) if tree and tree.statements else _blank(Tree),
    }


def preview(data: Mapping[str, Any], view: View) -> dict[str, Any]:
    """Return a filled form's plain sentence, and what the rulebook would make of that."""
    try:
        tree = from_json(data)
        _check_whole(tree)
        sentence = wording.plain(plain(tree))
    except IncompleteError as err:
        missing = "Choose a device." if err.owner is Noun else f'Fill in "{field_label(err.owner, err.name)}".'
        return {"rule": "", "ready": False, "message": missing, "warnings": []}
    outcome = read_passage(Passage(sentence), view).outcome
    if isinstance(result := outcome.result, Rule):
        return {
            "rule": sentence,
            "ready": True,
            "message": describe(result, view.lexicon),
            "warnings": outcome.warnings,
        }
    # A question with answers is asked once the rule is in the rulebook.
    return {"rule": sentence, "ready": bool(result.choices), "message": result.text, "warnings": []}


def _check_whole(tree: Tree) -> None:
    """Raise for what the types allow, but no sentence can say."""
    for node in walk(tree):
        match node:
            case Whenever(steps=()):
                raise IncompleteError(Whenever, "steps")
            case Level(above=None, below=None):
                raise IncompleteError(Level, "above")
            case Action(Verb.SET | Verb.ADD_ITEM, value=None):
                raise IncompleteError(Action, "value")
            case Order(actions=(first, *_, last)) if (first.verb, last.verb) != (Verb.TURN_ON, Verb.SET):
                raise IncompleteError(Action, "setting")


def _fields(owner: Any, view: View) -> list[dict[str, Any]]:
    main = main_fields(owner)
    shapes = sorted(shapes_of(owner), key=lambda each: main.index(each.name) if each.name in main else len(main))
    return [
        {
            "name": shape.name,
            "label": field_label(owner, shape.name),
            "more": shape.name not in main and shape.default is not MISSING,
            "many": shape.many,
            "default": None if shape.default is MISSING else to_json(shape.default),
            "control": _control(shape),
            "role": listed_under("roles", f"{owner.__name__}.{shape.name}"),
            "options": [*_options(shape), *_from_the_home(shape, view)],
        }
        for shape in shapes
    ]


def _control(shape: Shape) -> str | None:
    """Return the kind of input that a field has if it has no options."""
    numeric = float in shape.kinds or int in shape.kinds
    if numeric:
        return listed_under("controls", shape.name) or ("value" if str in shape.kinds else "number")
    return "flag" if bool in shape.kinds else "text" if str in shape.kinds else None


def _options(shape: Shape) -> Iterator[Option]:
    if NoneType in shape.kinds and not _control(shape):
        yield {"label": "Not given", "value": None}
    for kind in shape.kinds:
        if kind is Fact:
            yield from _facts(is_event=shape.name in labels()["event_fields"])
        elif is_dataclass(kind):
            yield {"label": type_label(kind), "value": _blank(kind)}  # type: ignore[arg-type]
        elif issubclass(kind, Enum):
            yield from ({"label": value_label(each.value), "value": each.value} for each in kind)


def _facts(*, is_event: bool) -> Iterator[Option]:
    """Yield a fact for each kind of claim, so that one choice picks both."""
    unfit = labels()["never_events" if is_event else "only_events"]
    for claim in _options(shapes_of(Fact)[0]):
        if not (isinstance(claim["value"], dict) and claim["value"]["type"] in unfit):
            yield claim | {"value": _blank(Fact) | {"claim": claim["value"], "happens": is_event}}


def _from_the_home(shape: Shape, view: View) -> list[Option]:
    """Return the people, places or days that a field can name."""
    lexicon, household = view.lexicon, view.household
    named: Mapping[Any, str] = {}
    match shape.name:
        case "who" | "to":
            named = {each.name: each.name for each in household.people}
        case "zone":
            named = {HOME: "Home"} | {each: each for each in household.zones.values()}
        case "place":
            places = sorted([each.name for each in lexicon.areas.values()] + [e.name for e in lexicon.floors.values()])
            named = {"": "Anywhere"} | dict(zip(places, places, strict=True)) | {HERE: "The same room"}
        case "day":
            named = dict(zip((None, 0, 1), labels()["days"], strict=True))
    return [{"label": label, "value": value} for value, label in named.items()]


def _blank(owner: Any) -> dict[str, Any]:
    """Return a new value of a type. What has no obvious start is None, which `preview` asks for."""
    values: dict[str, Any] = {"type": owner.__name__}
    for shape in shapes_of(owner):
        starts_filled = shape.name in labels()["never_empty"]
        if shape.default is not MISSING and not starts_filled:
            values[shape.name] = to_json(shape.default)
        elif shape.many and not starts_filled:
            values[shape.name] = []
        else:
            first = next(_options(shape), {"value": None})["value"]
            values[shape.name] = [first] if shape.many else first
    # With no name, a noun means everything.
    return values | {"name": None} if owner is Noun else values
