"""Group clauses into statements: effects with the circumstances that they share."""

from dataclasses import dataclass, field, replace

from .clauses import is_limit, is_negated
from .items import Item, Items
from .sentences import Aside, Circumstance, Clauses, Effect, strength


@dataclass(slots=True)
class Statement:
    """One or more effects, and when they apply."""

    effects: list[Effect]
    before: list[Circumstance] = field(default_factory=list)
    after: list[Circumstance] = field(default_factory=list)
    link: str = ""

    @property
    def circumstances(self) -> list[Circumstance]:
        """All of them, in the order of the text."""
        return self.before + self.after


def group(clauses: Clauses) -> list[Statement]:
    """Share out the circumstances between each two effects, then join effects that have none to a neighbour."""
    statements: list[Statement] = []
    waiting: list[Circumstance] = []
    for clause in clauses:
        if isinstance(clause, Circumstance):
            waiting.append(clause)
        elif not isinstance(clause, Aside):
            split = _split(waiting, clause, statements[-1]) if statements else 0
            if statements:
                statements[-1].after += waiting[:split]
            own = waiting[split:]
            statements.append(_statement(clause, own, own[0].link if own else clause.link))
            waiting = []
    statements[-1].after += waiting
    for each in statements:
        each.before, each.after = (_excepting(side, _is_demand(each)) for side in (each.before, each.after))
    return _enforced(_joined(statements))


def _excepting(circumstances: list[Circumstance], is_demand: bool) -> list[Circumstance]:
    """Let an exception reach as far as its list does: "except at weekends or when we're out"."""
    result: list[Circumstance] = []
    for each in circumstances:
        last = result[-1] if result and result[-1].marker == "unless" else None
        plain = each.marker in ("", "when", "while", "if") and not each.only and not each.delay
        moment = any(items.has("timing", "at") for group in each.facts for items in group)
        if last is None or not plain or moment:
            result.append(each)
        elif each.link in ("and", "or") and not (each.link == "and" and each.marker == "if"):
            result.append(replace(each, marker="unless", link=last.link, bans=last.bans))
        elif not each.link and is_demand and each.marker in ("when", "while"):
            result[-1] = replace(last, facts=last.facts + each.facts)  # "Off, except on weekdays when I'm in".
        else:
            result.append(each)
    return result


def _statement(effect: Effect, before: list[Circumstance], link: str) -> Statement:
    """Take an effect's own phrases of time out, as circumstances before or after it."""
    items = effect.items
    start = next((item.start for item in items if item.role not in ("timing", "only")), 0)
    early = Items(item for item in items if item.timing and item.start < start)
    late = Items(item for item in items if item.timing and item.start > start)
    if late and items[-1].role == "only":
        # "On from dusk to dawn only" is also a schedule.
        items = Items((*items[:-1], replace(items[-1], value="last")))
    return Statement(
        [Effect(items.without("timing"), effect.link)],
        before + ([Circumstance("", ((early,),))] if early else []),
        [Circumstance("", ((late,),))] if late else [],
        link,
    )


def _split(waiting: list[Circumstance], effect: Effect, previous: Statement) -> int:
    """Return how many of the circumstances between two effects belong to the first."""
    if (
        (breach := next((at for at, clause in enumerate(waiting) if clause.marker == "breach"), None)) is not None
        and waiting[breach].link
        and _is_demand(previous)
    ):
        return breach
    if others := [index for index, clause in enumerate(waiting) if clause.marker == "otherwise"]:
        return others[0]
    links = [*(strength(clause.link) for clause in waiting), strength(effect.link)]
    if waiting and effect.link in ("then", "means"):
        links[-1] = 1  # If this, then that.
    for index, clause in enumerate(waiting):
        if links[index] < strength(".") and (clause.marker == "unless" or clause.only) and links[-1] > 1:
            links[index] = 0
    strongest = [index for index, link in enumerate(links) if link == max(links)]
    leading = bool(previous.before) and max(links) == 1
    return strongest[0] if leading else strongest[-1]


def _joined(statements: list[Statement]) -> list[Statement]:
    result = [statements[0]]
    for statement in statements[1:]:
        previous = result[-1]
        if _warns_otherwise(statement, previous):
            result.append(replace(statement, before=[], after=[Circumstance("breach")], link="."))
        elif not statement.circumstances and _is_remedy(statement, previous):
            result.append(replace(statement, after=[Circumstance("breach")]))
        elif not statement.circumstances and _skips_condition(statement, previous):
            result.append(replace(statement, before=list(previous.before)))
        elif (not statement.circumstances and not _self_sufficient(statement, previous)) or (
            previous.after[-1:] == [Circumstance("breach")]
            and any(each.marker == "breach" for each in statement.circumstances)
        ):
            previous.effects += statement.effects
        elif not previous.circumstances and not statement.before and _awaits(previous, statement):
            previous.effects += statement.effects
            previous.after = statement.after
        else:
            result.append(statement)
    return result


def _is_demand(statement: Statement) -> bool:
    """Say whether a statement only says how things must be."""
    items = statement.effects[-1].items
    required = (
        items.has("always") or items.has("stay") or (items.has("modal") and items.has("be") and not items.has("become"))
    )
    return len(statement.effects) == 1 and not items.has("tell") and (is_negated(items) or is_limit(items) or required)


def _warns_otherwise(statement: Statement, previous: Statement) -> bool:
    """Spot "it must stay below 5, otherwise tell me"."""
    markers = [each.marker for each in statement.circumstances]
    warns = markers == ["otherwise"] and statement.effects[0].items.has("tell")
    return warns and _is_demand(previous) and not previous.circumstances


def _is_remedy(statement: Statement, previous: Statement) -> bool:
    """Say whether "just shut it" says what to do about "it must never be open"."""
    items = statement.effects[0].items
    first = previous.effects[-1].items
    banned = is_negated(first) or is_limit(first) or (first.has("only") and first.has("span"))
    plain = not is_negated(items) and not is_limit(items) and not items.has("span") and items[0].word != "without"
    about_it = items.has("tell") or all(noun.pronoun for noun in items.nouns())
    return (
        _is_demand(previous)
        and banned
        and plain
        and about_it
        and (statement.link in (".", ":", ",", "then") or items.has("tell"))
    )


def _enforced(statements: list[Statement]) -> list[Statement]:
    """Turn "it must never be open. Tell me if it is" into "if it is open, tell me"."""
    result: list[Statement] = []
    for statement in statements:
        breach = [each for each in statement.circumstances if each.marker == "breach"]
        if (
            not breach
            or not result
            or not _is_demand(result[-1])
            or all(
                not each.items.has("tell") and all(noun.pronoun for noun in each.items.nouns())
                for each in statement.effects
            )
        ):
            result.append(statement)
            continue
        demand = result[-1]
        items = demand.effects[0].items
        fact = items.without("not", "modal", "always", "who", "nothing", "cap")
        if not is_negated(items) and not items.has("span", "max"):
            fact = Items((*fact, Item("not", "not", items[-1].end, items[-1].end)))
        fact = Items(replace(item, value="over") if item.role == "span" else item for item in fact)
        fact = Items(sorted(fact, key=lambda item: item.role != "noun"))
        own = [each for each in statement.circumstances if each not in breach]
        merged = Statement(
            statement.effects,
            [Circumstance("if", ((Items(_renumbered(fact)),),)), *map(_as_condition, demand.circumstances)],
            own,
            demand.link,
        )
        # "And tell me" adds to the rule. A sentence of its own says all that is to be done.
        result[-1:] = [demand, merged] if statement.link == "and" and len(statement.effects) == 1 else [merged]
    return result


def _renumbered(fact: Items) -> list[Item]:
    """Leave out the verbs of an order, which would make an event of how things are."""
    return [
        item
        for item in fact
        if not (item.role == "become" and item.word != "set") and not (item.value == "leave" and fact.has("state"))
    ]


def _as_condition(circumstance: Circumstance) -> Circumstance:
    return replace(circumstance, marker="while") if circumstance.marker in ("when", "if") else circumstance


def _skips_condition(statement: Statement, previous: Statement) -> bool:
    """In "when I'm home, lamp on if it's dark and start the heating", only the lamp needs the dark."""
    led = any(
        each.marker == "when" or (each.facts and each.facts[0][0].has("timing", "at")) for each in previous.before
    )
    narrowed = bool(previous.after) and all(
        each.marker in ("if", "unless") and not each.link for each in previous.after
    )
    items = statement.effects[0].items
    own = any(noun.words for noun in items.nouns()) and not items.has("tell")
    return (
        led
        and narrowed
        and own
        and not any(each.has("span") for after in previous.after for group in after.facts for each in group)
    )


def _self_sufficient(statement: Statement, previous: Statement) -> bool:
    """Tell "and never let it go above 24" from "and lock the door"."""
    items = statement.effects[0].items
    standing = items.has("always") or (items.has("not") and items[0].word != "without")
    return (is_limit(items) or standing) and (statement.link in (".", "but") or not previous.before)


def _awaits(previous: Statement, statement: Statement) -> bool:
    """Say whether an effect with no circumstances shares those of the next."""
    items = previous.effects[-1].items
    warned = statement.effects[0].items[0].word == "without"
    return warned or (statement.link not in (".", "but") and not is_limit(items) and not items.has("span", "after"))
