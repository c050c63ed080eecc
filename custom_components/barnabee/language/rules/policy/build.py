"""Turn a tree into the rule that runs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from ...text.tokens import stems
from .. import tree
from ..form import Choice, Keep, Question, Reaction, Rule
from ..ground.orders import acts
from ..ground.phrase import Phrase, phrase_of
from ..ground.scope import DoubtError, Scope, unclear
from ..outcome import Lack
from ..uses import walk
from .alternatives import as_alternatives
from .checks import refuse_clashes, refuse_nonsense
from .levels import bound
from .reactions import reactions
from .standing import ban, conditions_of, exclusion, standing


def build(said: tree.Tree, scope: Scope) -> Rule:
    """Return the rule that a tree means in this home. Raises `DoubtError` if something has to be asked."""
    if not said.statements:
        raise unclear("What should happen, and when?")
    _settle_who_writes(said, scope)
    scope.nouns = _nouns(said)
    scope.cues = [noun for node in walk(said) if isinstance(node, tree.Fact) for noun in _nouns(node)]
    parts: list[Reaction | Keep] = []
    for statement in said.statements:
        try:
            parts += _parts(statement, said, scope)
        except DoubtError as doubt:
            parts += _as_a_warning(statement, said, doubt, scope)
    parts = as_alternatives(dict.fromkeys(parts))
    rule = Rule(tuple(parts), tuple(dict.fromkeys(scope.assumptions)), tuple(dict.fromkeys(scope.open_sets)))
    refuse_clashes(said)
    refuse_nonsense(rule)
    return rule


def _settle_who_writes(said: tree.Tree, scope: Scope) -> None:
    """In "when Dana or I get home", whoever "I" is, it isn't Dana, even if she is the owner."""
    household = scope.household
    others = [each for each in household.people if each.id != household.owner]
    owner = next((stems(each.name)[:1] for each in household.people if each not in others), None)
    groups = [node.to for node in walk(said) if isinstance(node, tree.Message)]
    groups.append(tuple(node.who for node in walk(said) if isinstance(node, tree.Presence)))
    if others and any(tree.Group.ME in whos and owner in [stems(who)[:1] for who in whos] for whos in groups):
        choices = [(each.id, each.name) for each in others]
        writer = others[0].id if len(others) == 1 else scope.ask("writer", "Who is “me” in this rule?", choices)
        scope.household = replace(household, owner=writer)


def _nouns(node: object) -> list[Phrase]:
    """Return the nouns that tell which rooms a rule is about."""
    nodes = list(walk(node))
    aside = [each for node in nodes if isinstance(node, tree.Noun) for each in node.besides]
    places = [tree.Noun(node.place) for node in nodes if isinstance(node, tree.Darkness) and node.place != tree.HERE]
    return [phrase_of(each) for each in (*nodes, *places) if isinstance(each, tree.Noun) and each not in aside]


def _parts(statement: tree.Statement, said: tree.Tree, scope: Scope) -> list[Reaction | Keep]:
    match statement:
        case tree.Whenever(each_room=True):
            return list(_in_each_room(statement, scope))
        case tree.Whenever():
            return list(reactions(statement, scope))
        case tree.Standing():
            others = [each for each in said.statements if each is not statement]
            orders = [node for node in walk(tuple(others)) if isinstance(node, tree.Order)]
            found = (act for order in orders for act in acts(phrase_of(order.noun), order.actions, scope))
            return list(standing(statement, frozenset(each for act in found for each in act.entities), scope))
        case tree.Ban():
            return list(ban(statement, scope))
        case tree.Bound():
            return list(bound(statement, conditions_of(statement, scope), scope))
        case tree.Exclusion():
            return list(exclusion(statement, scope))
        case _:
            assert_never(statement)


def _in_each_room(statement: tree.Whenever, scope: Scope) -> Iterator[Reaction]:
    """Yield the reactions for each room that has what the statement needs."""
    rooms = []
    for area in scope.lexicon.areas.values():
        room = Scope(scope.lexicon, scope.household, scope.answers, area.id)
        try:
            found = list(reactions(statement, room))
        except DoubtError:
            continue
        rooms.append(area.name)
        scope.assumptions += room.assumptions
        scope.open_sets += room.open_sets
        yield from found
    if not rooms:
        raise DoubtError(Question("unable", "No room has both the sensors and the devices that this needs."))
    scope.assume(f"the rooms that have what it needs: {', '.join(rooms)}")


def warning_for(statement: tree.Statement) -> tree.Whenever | None:
    """Return the statement that tells of a breach, in place of mending it."""
    if isinstance(statement, tree.Ban):
        breach = tree.Fact(tree.Is(statement.noun, statement.status), held=statement.limit)
    elif isinstance(statement, tree.Bound) and not statement.using:
        breach = tree.opposite(tree.Fact(replace(statement.level, inclusive=True)))
    else:
        return None
    return tree.Whenever((breach,), statement.conditions, (tree.Message((tree.Group.ME,)),))


def _as_a_warning(statement: tree.Statement, said: tree.Tree, doubt: DoubtError, scope: Scope) -> list[Reaction]:
    """Offer to tell of what nothing can see to: "the freezer must never be above -12"."""
    if doubt.question.choices or not (warning := warning_for(statement)):
        raise doubt
    try:
        parts = list(reactions(warning, scope))
    except DoubtError:
        raise doubt from None
    watched = _nouns(warning.triggers)
    if any(_warns_of(each, watched) for each in said.statements):
        return []
    if scope.answers.get("warn") != "yes":
        text = "Nothing in Home Assistant can see to this by itself. Should you be told when it happens?"
        raise DoubtError(Question("warn", text, (Choice("yes", "Yes, tell me"),)), Lack.HOME)
    return parts


def _warns_of(statement: tree.Statement, watched: list[Phrase]) -> bool:
    """Say whether a statement of the rule itself tells somebody about the same things."""
    if not isinstance(statement, tree.Whenever):
        return False
    return _nouns(statement.triggers) == watched and any(isinstance(each, tree.Message) for each in statement.steps)
