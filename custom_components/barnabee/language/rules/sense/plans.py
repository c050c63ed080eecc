"""Resolve each statement's effects and circumstances, finding what each "it" stands for."""

from collections.abc import Iterator
from dataclasses import replace

from ...meaning import Action, Verb
from ..form import Range, State
from ..logic import any_of, opposite
from ..syntax.clauses import is_echo, predicate
from ..syntax.items import Items, Noun, Timing
from ..syntax.sentences import Circumstance, Effect
from ..syntax.statements import Statement
from .bounds import read_bound
from .fact import ON, Fact
from .facts import joined, read_fact
from .levels import is_undirected, turned_round
from .orders import Order, read_order
from .scope import Scope
from .terms import Plan, Term
from .upkeep import GONE, dropout_after
from .windows import Leaning, read_slots, slot_condition

_FREQUENCIES = ("daily", "every", "cooldown", "first")


class Planner:
    """Reads statements in order, remembering what has been spoken of."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._remarks = scope, scope.remarks
        self._orders: list[Order] = []
        self._facts: list[Fact] = []

    def plan(self, statement: Statement) -> Plan:
        """Resolve one statement."""
        effects = [effect for effect in statement.effects if not _is_tweak(effect)]
        coming = [noun for effect in effects for noun in _named(effect.items)]
        if warning := self._warning(effects):
            return Plan(
                warning[0], [warning[1], *self._terms(statement.circumstances, [], leading=False)], statement.link
            )
        start = len(self._facts)
        terms = list(self._terms(statement.before, coming, leading=True))
        later = [noun for each in statement.after for group in each.facts for fact in group for noun in _named(fact)]
        orders: list[Order] = []
        for effect in effects:
            orders += self._read_effect(effect, orders, self._facts[start:], later)
        for tweak in (effect.items for effect in statement.effects if _is_tweak(effect)):
            orders = self._tweaked(orders, tweak)
        own = [noun for order in reversed(orders) for noun in order.nouns] or coming
        terms += self._terms(statement.after, own, leading=False)
        orders, terms = _lasting(orders, _without_preludes(terms), statement.after)
        return Plan(orders, _with_low_batteries(terms, self._scope), statement.link)

    def _warning(self, effects: list[Effect]) -> tuple[list[Order], Term] | None:
        """Read "don't let it get above 5 without telling me"."""
        if len(effects) != 2 or effects[1].items[0].word != "without":
            return None
        fact = read_fact(effects[0].items.without("not", "modal", "always"), [], self._scope)
        self._facts.append(fact)
        return [read_order(effects[1].items.without("not"), [], None, self._scope)], Term("if", (fact,))

    def _read_effect(self, effect: Effect, own: list[Order], leading: list[Fact], later: list[Noun]) -> list[Order]:
        said = predicate(effect.items)
        # In "when the lamp goes off, turn it off", "it" is not the lamp.
        subjects = [(fact.subject,) for fact in reversed(leading) if fact.subject and not _already(fact, said)]
        before = [order.nouns for order in reversed(self._orders) if order.nouns]
        others: list[tuple[Noun, ...]] = [
            (noun,) for noun in (*later, *(fact.subject for fact in reversed(self._facts)), *self._remarks) if noun
        ]
        if any(item.word in ("them", "they") for item in effect.items):
            listed = tuple(noun for noun in self._remarks if not noun.strange and not noun.where)
            others = [nouns for nouns in others if nouns[0].plural or nouns[0].every or nouns[0].indefinite]
            others += [listed] if listed else []
        mine = [order.nouns for order in reversed(own) if order.nouns]
        earlier = [*mine, *(subjects if _may_be_subject(effect.items) else ()), *before, *subjects, *others]
        previous = self._orders[-1] if self._orders else None
        order = read_bound(effect.items, earlier, self._scope) or read_order(
            effect.items, earlier, previous, self._scope
        )
        self._orders.append(order)
        return [order]

    def _tweaked(self, orders: list[Order], tweak: Items) -> list[Order]:
        if not any(order.tell for order in orders):
            raise self._scope.unread(tweak)
        return [
            replace(
                order,
                tell=order.tell
                and (replace(order.tell, urgent=True) if tweak.has("urgent") else replace(order.tell, services=())),
            )
            for order in orders
        ]

    def _terms(self, circumstances: list[Circumstance], own: list[Noun], *, leading: bool) -> Iterator[Term]:
        for each in circumstances:
            base = Term(each.marker, link=each.link, only=each.only, delay=each.delay, leading=leading, bans=each.bans)
            if each.marker in ("otherwise", "breach"):
                yield base
            elif each.marker == "unless":
                yield from self._exception(each, base, own)
            else:
                for number, group in enumerate(each.facts):
                    yield from self._group(group, replace(base, link="also") if number else base, own)

    def _group(self, group: tuple[Items, ...], base: Term, own: list[Noun]) -> Iterator[Term]:
        # "When we get up at 6:30" only says why that time.
        group = tuple(
            Items(items.having("timing"))
            if items.has("timing", "at") and items.has("who") and predicate(items) in ("move", "asleep")
            else items
            for items in group
        )
        facts = [items for items in group if not _is_time(items)]
        mixed = facts and len(facts) < len(group) and not any(items.has("timing", "at") for items in group)
        if mixed:
            yield replace(base, options=tuple(self._whole(items, own, base) for items in group))
            return
        if facts:
            yield replace(base, options=tuple(self._fact(items.without("timing"), own, base) for items in facts))
        for number, items in enumerate(group):
            for place, timing in enumerate(items.timings()):
                alone = _is_time(items)
                link = "" if place or not alone else "or" if number else base.link
                if alone and items.has("not"):
                    yield replace(base, marker="unless", options=(self._whole(items, own, base),))
                    break
                kind = "until" if alone and base.marker == "until" else timing.kind
                yield replace(base, marker="", timing=replace(timing, kind=kind), link=link, delay=0)

    def _exception(self, each: Circumstance, base: Term, own: list[Noun]) -> Iterator[Term]:
        def stays(timing: Timing) -> bool:
            return timing.kind not in ("at", *_FREQUENCIES)

        groups = []
        for group in each.facts:
            kept = [Items(item for item in items if not item.timing or stays(item.timing)) for items in group]
            if not all(kept):
                raise self._scope.unread(group[0])
            groups.append(joined([self._whole(items, own, base) for items in kept], either=True))
            yield from (Term("", timing=timing) for items in group for timing in items.timings() if not stays(timing))
        fact = joined(groups, either=False)
        if fact.test is None or (fact.held and fact.is_level):
            raise self._scope.unread(each.facts[0][0])
        # "Unless it has rained in the last day" is "dry for a day".
        if fact.held and not any(
            fact.entities[:1]
            and fact.entities[0].startswith("binary_sensor.")
            and items.has("span")
            and items.having("span")[0].word == "in"
            for items in each.facts[0]
        ):
            raise self._scope.unread(each.facts[0][0])
        yield replace(base, options=(replace(fact.negated(), event=False),))

    def _whole(self, items: Items, own: list[Noun], base: Term) -> Fact:
        """Read a fact together with its phrases of time."""
        facts = [] if _is_time(items) else [self._fact(items.without("timing"), own, base)]
        if timings := items.timings():
            slots = read_slots(
                [("or" if items.has("joiner", "or") and not facts else "", each) for each in timings],
                Leaning(),
                self._scope,
            )
            if any(slot.moments or not slot.conditions for slot in slots):
                raise self._scope.unread(items)
            time = Fact(any_of(map(slot_condition, slots)))
            facts.append(time.negated() if items.has("not") and not facts else time)
        return joined(facts, either=False)

    def _fact(self, items: Items, own: list[Noun], base: Term) -> Fact:
        if items.has("number") and items.has("who", "we") and not items.nouns():
            items = items.without("who")  # Until we're back under 12.
        seen = self._facts[-1].subject if self._facts else None
        leaves = (
            predicate(items) == "leave"
            and all(noun.pronoun for noun in items.nouns())
            and not items.having("who", "person")
        )
        if is_echo(items) or (leaves and seen and seen.detects):
            if not self._facts:
                raise self._scope.unread(items)
            held = next((item.number for item in items.having("span")), 0)
            return replace(self._facts[-1].negated(), held=held, event=bool(held), returning=None)
        subjects = [fact.subject for fact in reversed(self._facts) if fact.subject]
        acted = [noun for order in reversed(self._orders) for noun in order.nouns]
        # "Turn off the heater if it's on", but "and turn it off when it closes".
        itself = (
            not base.leading
            and (base.marker != "when" or items.has("span"))
            and not items.has("number")
            and base.marker != "until"
            and (base.marker != "after" or predicate(items) == "on")
        )
        earlier = [*own, *subjects] if itself else [*subjects, *own]
        if items.has("number") and not items.nouns():
            earlier = [*subjects, Noun(), *own]  # "Vent open above 25" is about the room.
        goes_on = base.link == "also" and not items.nouns() and subjects
        fact = read_fact(items, subjects[:1] if goes_on else [*earlier, *acted, *self._remarks], self._scope)
        if base.marker == "when" and items.has("person") and not items.having("be", "not"):
            fact = replace(fact, event=True)  # "Sam home, light on".
        state = fact.condition
        if is_undirected(items) and isinstance(state, State) and isinstance(state.match, Range):
            # "On above 70, until it reaches 50".
            higher = [
                each.condition.match.above
                for each in self._facts
                if each.entities == fact.entities
                and isinstance(each.condition, State)
                and isinstance(each.condition.match, Range)
            ]
            if any(each is not None and state.match.above is not None and each > state.match.above for each in higher):
                fact = replace(fact, condition=replace(state, match=turned_round(state.match)))
        self._facts.append(fact)
        return fact


def _already(fact: Fact, said: str | None) -> bool:
    state = fact.condition
    if not isinstance(state, State) or isinstance(state.match, Range) or said not in ("on", "off"):
        return False
    return (("off" in state.match.states) != state.match.negated) == (said == "off")


def _may_be_subject(items: Items) -> bool:
    """Say whether "it" can be what the fact was about. "Back on" is about what was turned off."""
    return bool(items.nouns()) and not (items.has("again") or any(item.word in ("them", "they") for item in items))


def _without_preludes(terms: list[Term]) -> list[Term]:
    """Of "opens and stays open" or "rises above 10 and then drops below 5", keep what happens last."""
    return (
        [
            term
            for term, following in zip(terms, [*terms[1:], Term("")], strict=True)
            if not (
                following.link == "also"
                and len(term.options) == len(following.options) == 1
                and (term.options[0].event or _is_left_behind(term.options[0], following.options[0]))
                and following.options[0].event
                and term.options[0].entities == following.options[0].entities != ()
            )
        ]
        if terms
        else []
    )


def _is_left_behind(earlier: Fact, later: Fact) -> bool:
    """Say whether a reading can't be in both ranges, as in "has been above 100 and drops below 5"."""
    first, second = (getattr(each.condition, "match", None) for each in (earlier, later))
    if not isinstance(first, Range) or not isinstance(second, Range):
        return False
    return any(
        one.above is not None and other.below is not None and other.below <= one.above
        for one, other in ((first, second), (second, first))
    )


def _lasting(orders: list[Order], terms: list[Term], after: list[Circumstance]) -> tuple[list[Order], list[Term]]:
    """In "turn on the lamp when I get home for ten minutes", the ten minutes are the lamp's."""
    facts = [items for each in after for group in each.facts for items in group if items.has("span", "for")]
    timed = [term for term in terms if not term.leading and len(term.options) == 1 and term.options[0].held]
    starts = orders and orders[-1].acts and opposite(orders[-1].acts[-1].action) == Action(Verb.TURN_OFF)
    if not starts or len(facts) != 1 or len(timed) != 1 or orders[-1].items.has("span") or timed[0].is_level:
        return orders, terms
    items, fact = facts[0], timed[0].options[0]
    sudden = not items.has("stay") and not items.has("not") and not any(item.word in ("been", "left") for item in items)
    seen = fact.subject and fact.subject.detects and fact.condition == State(fact.entities, ON)
    if not sudden or not (
        seen or items.has("verb", "open", "arrive", "enter") or (items.has("become") and items.has("state", "home"))
    ):
        return orders, terms
    last = replace(orders[-1], items=Items((*orders[-1].items, *items.having("span"))))
    return [*orders[:-1], last], [
        replace(term, options=(replace(fact, held=0),)) if term is timed[0] else term for term in terms
    ]


def _is_time(items: Items) -> bool:
    rest = items.without("timing", "be", "become", "not", "still", "joiner")
    return bool(items.timings()) and all(item.noun and item.noun.pronoun and not item.noun.where for item in rest)


def _is_tweak(effect: Effect) -> bool:
    return all(item.role in ("urgent", "aloud") for item in effect.items)


def _named(items: Items) -> list[Noun]:
    return [item.noun for item in items.having("noun", "text") if item.noun and item.noun.words and not item.noun.owned]


def _with_low_batteries(terms: list[Term], scope: Scope) -> list[Term]:
    """Join a dropout with a battery that was low before it."""
    single = [term for term in terms if len(term.options) == 1]
    gone = [term for term in single if getattr(term.options[0].condition, "match", None) == GONE]
    low = [
        term
        for term in single
        if term not in gone
        and (
            term.options[0].news == "is low"
            or any(
                each in scope.lexicon.things and scope.thing(each).device_class == "battery"
                for each in term.options[0].entities
            )
        )
    ]
    if len(gone) != 1 or len(low) != 1 or low[0].marker == "unless":
        return terms
    both = replace(gone[0], options=(dropout_after(gone[0].options[0], low[0].options[0], scope),))
    return [both if term is gone[0] else term for term in terms if term is not low[0]]
