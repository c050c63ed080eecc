"""Put the pieces of a passage together as a tree."""

from dataclasses import dataclass, replace

from ...abilities import opposite
from ...meaning import Action, Verb
from ...names.kinds import KIND_OF_PHRASE
from ..grammar.claims import sign_of
from ..grammar.said import Piece, Remark, Term, denied
from ..grammar.words import Passage
from ..ground.phrase import MEASURES, phrase_of
from ..tree import (
    HERE,
    Both,
    Detection,
    Either,
    Fact,
    Group,
    Is,
    Level,
    Message,
    Noun,
    Order,
    Presence,
    Quantity,
    Sign,
    Statement,
    Time,
    Tree,
    Whenever,
)
from ..uses import walk
from .clauses import Outline, outline
from .conditions import conditions
from .doubts import has_loose_ends, is_doubtful, opens_in_passing
from .references import References
from .relations import is_demand, is_time, overlap, undoes
from .sharing import share
from .slots import Calendar, UnsoundError
from .statements import Writer
from .triggers import at_the_later

_ANY_ROOM = Noun(place=HERE, quantity=Quantity.ANY)


@dataclass(frozen=True, slots=True)
class Draft:
    """A tree, and what was assumed in making it."""

    tree: Tree
    notes: tuple[str, ...] = ()
    doubtful: bool = False


def assemble(pieces: tuple[Piece, ...], passage: Passage, area_id: str | None, *, other_way: bool = False) -> Draft:
    """Return the tree that some pieces make. Raises `UnsoundError` if they make none."""
    drafts = [_draft(each, pieces, passage, area_id, other_way=other_way) for each in _outlines(pieces, passage)]
    return Draft(
        Tree(tuple(dict.fromkeys(statement for each in drafts for statement in each.tree.statements))),
        tuple(dict.fromkeys(note for each in drafts for note in each.notes)),
        any(each.doubtful for each in drafts),
    )


def _outlines(pieces: tuple[Piece, ...], passage: Passage) -> list[Outline]:
    """Return the outline, or for "in the office and the den, ..." one for each room. Drafting changes its clauses."""
    whole = outline(pieces, passage.household)
    rooms = [each for each in whole.topics if passage.is_place(each.name)]
    if len(rooms) < 2:
        return [whole]
    topics = ([each for each in whole.topics if each == room or each not in rooms] for room in rooms)
    return [replace(outline(pieces, passage.household), topics=own) for own in topics]


def _draft(
    found: Outline, pieces: tuple[Piece, ...], passage: Passage, area_id: str | None, *, other_way: bool
) -> Draft:
    calendar = Calendar(passage.household, words=passage.words, lenient=passage.lenient)
    references = References(found, passage, area_id, calendar.notes)
    for clause in found.clauses:
        references.resolve(clause)
    if not found.clauses[0].effects:
        facts = [fact for term in found.clauses[0].terms for fact in term.facts]
        return Draft(Tree((Whenever(tuple(facts[:1]), conditions(tuple((each,) for each in facts[1:]))),)))
    _take_the_danger(found)
    clauses = share(found.clauses, found.remarks, calendar)
    statements: list[Statement] = []
    begun: list[tuple[int, Time]] = []
    for at, clause in enumerate(clauses):
        since = next((time for other, time in reversed(begun) if undoes(clause, clauses[other])), None)
        writer = Writer(clause, clauses[:at] + clauses[at + 1 :], since, calendar)
        statements += writer.statements(found.priority, other_way=other_way)
        begun += [(at, slot.at) for slot in writer.slots if slot.at]
    if found.priority and not any("together" in effect.flags for clause in clauses for effect in clause.effects):
        raise UnsoundError
    if "later" in found.flags:
        statements, before = [each for statement in statements for each in at_the_later(statement)], statements
        if statements == before:
            raise UnsoundError
    statements = [_once_a_return(each, statements) for each in statements]
    statements = [_by_room(each, said="each room" in found.flags) for each in statements]
    statements = [_reminding(_giving_way(each, statements), found) for each in statements]
    nodes = list(walk(tuple(statements)))
    if "gradual" in found.flags and not any(isinstance(node, Order) and node.fade for node in nodes):
        raise UnsoundError
    names = " ".join(f"{node.name} {node.place}" for node in nodes if isinstance(node, Noun))
    unused = [each for each in found.topics if each.name not in names]
    used = tuple(node for node in nodes if isinstance(node, Noun))
    stray = [each for each in unused if not overlap((each,), used)]
    among_rooms = any(passage.is_place(each.name) for each in found.topics)
    if among_rooms and not all(passage.is_place(each.name) for each in stray):
        raise UnsoundError  # In a list of rooms, one that the home lacks is no label.
    if any(isinstance(pieces[0], Term) or passage.lexicon.by_name[phrase_of(each).words] for each in stray):
        raise UnsoundError  # A label comes first, and a device that is named is no mere label.
    aside = [*(remark.text for remark in found.remarks), *(each.name for each in unused)]
    remarks = (f"“{text}” is a remark, not an instruction" for text in aside)
    doubtful = opens_in_passing(clauses) or has_loose_ends(pieces, passage)
    doubtful = doubtful or any(is_doubtful(each, found.remarks, passage) for each in statements)
    return Draft(Tree(tuple(statements)), (*calendar.notes, *remarks), doubtful)


def _by_room(statement: Statement, *, said: bool) -> Statement:
    """Make a statement about "any room" one for each room by itself."""
    sources = [node.source for node in walk(statement) if isinstance(node, Detection)]
    orders = [node for node in walk(statement) if isinstance(node, Order)]
    anywhere = Noun(quantity=Quantity.ANY) in sources and any(order.noun.place == HERE for order in orders)
    if not (said or anywhere or _ANY_ROOM in sources):
        return statement
    if not isinstance(statement, Whenever):
        raise UnsoundError

    def local[T](node: T) -> T:
        match node:
            case Fact(Detection(sign, Noun(name="", place="" | "that room"))):
                return replace(node, claim=Detection(sign, Noun(place=HERE)))
            case Fact(Is(Noun(place="") as noun) | Level(Noun(place="") as noun) as claim) if _is_in_any_room(noun):
                return replace(node, claim=replace(claim, noun=replace(noun, place=HERE)))
            case Both(facts):
                return replace(node, facts=tuple(map(local, facts)))
            case Order(Noun(place="") as noun) if not noun.name or _is_in_any_room(noun):
                return replace(node, noun=replace(noun, place=HERE))
        return node

    return replace(
        statement,
        triggers=tuple(map(local, statement.triggers)),
        conditions=tuple(map(local, statement.conditions)),
        steps=tuple(map(local, statement.steps)),
        each_room=True,
    )


def _is_in_any_room(noun: Noun) -> bool:
    """Say whether a noun is only a kind of thing or of reading, of which each room may have its own."""
    return phrase_of(noun).words in KIND_OF_PHRASE or phrase_of(noun).words in MEASURES


def _giving_way(statement: Statement, others: list[Statement]) -> Statement:
    """In "set it to 62, or 66 if we have guests", the first is for when there are none."""
    for other in others:
        match statement, other:
            case Whenever(triggers, own, [Order() as order]), Whenever(its_triggers, its, [Order() as its_order]):
                more = [each for each in its if each not in own]
                clash = order.noun == its_order.noun and _contradict(order.actions[-1], its_order.actions[-1])
                if clash and triggers == its_triggers and more and set(own) <= set(its):
                    facts = tuple(each.facts if isinstance(each, Either) else (each,) for each in more)
                    statement = replace(statement, conditions=(*own, *conditions(denied(facts))))
    return statement


def _once_a_return(statement: Statement, others: list[Statement]) -> Statement:
    """In "down by 3 when we have all left, and back up when somebody is home", only the first to come turns it up."""
    left = Fact(Presence(Group.ANYONE), negated=True, happens=True)
    match statement:
        case Whenever([Fact(Presence(Group.ANYONE), negated=False) as arrival], _, [Order(_, [*_, last])]):
            if last.verb in (Verb.RAISE, Verb.LOWER) and any(left in getattr(each, "triggers", ()) for each in others):
                return replace(statement, triggers=(replace(arrival, claim=Presence(Group.FIRST)),))
    return statement


def _contradict(one: Action, other: Action) -> bool:
    same_setting = one.verb is other.verb is Verb.SET and one.setting == other.setting
    return one != other and (same_setting or opposite(one) == other)


def _reminding(statement: Statement, found: Outline) -> Statement:
    """In "the bins go out on Tuesday, so remind me at 8", the reason is all that the message can say."""
    match statement, found.remarks:
        case Whenever([Time()], conditions, [Message(text="", values=()) as message]), [
            Remark(0, _, False, False, text)
        ]:
            if all(isinstance(each, Fact) and is_time(each) for each in conditions):
                return replace(statement, steps=(replace(message, text=text),))
    return statement


def _take_the_danger(found: Outline) -> None:
    """In "smoke is an emergency: all lights on", the smoke is what sets the rule off."""
    opening = [noun for remark in found.remarks[:1] if not remark.start for noun in remark.nouns[:1]]
    sign = sign_of(opening[0]) if opening else None
    unbound = not any(clause.terms or is_demand(clause.first) or clause.first.delay for clause in found.clauses)
    if sign and sign not in (Sign.MOTION, Sign.PRESENCE) and unbound:
        found.clauses[0].terms.append(Term("when", (Fact(Detection(sign)),), leading=True))
