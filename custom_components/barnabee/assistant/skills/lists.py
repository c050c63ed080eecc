"""To-do and shopping lists: find the right one, read it, and change it through the gate."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, assert_never, override

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError

from ...actions.items import async_open_items, matching_items
from ...actions.steps import Step
from ...language.grammar.lists import split_items
from ...language.meaning import Action, Naming, Verb
from ...language.parse.lattice import Lattice, Reading
from ...language.text.codes import without_codes
from ...language.text.overlap import overlap
from ...language.text.tokens import tokenize
from ...ports import Reply, Request
from ..answers.contents import say_items
from ..phrasing import counted, listing, name_of, sentence
from ..planning import Order
from .forms import Said
from .heard import Heard, load_grammar
from .pieces import add_names
from .skill import Claim, Skill, confirm

_LONGEST_ITEMS = 20  # Words.
_LONGEST_NAME = 4
_MOST_FOR_A_MODEL = 25


@dataclass(frozen=True, slots=True)
class Named:
    """A list as it was spoken of. With nothing set it is just "the list"."""

    entity_id: str | None = None
    kind: str | None = None
    unknown: str | None = None


@dataclass(frozen=True, slots=True)
class ReadList:
    """Read a list out, or say whether it has something."""

    list: Named
    item: str | None = None
    or_add: bool = False
    is_loose: bool = False


@dataclass(frozen=True, slots=True)
class Edit:
    """One thing to do to some items. With none said, they are asked for."""

    verb: str
    items: str = ""


@dataclass(frozen=True, slots=True)
class EditList:
    """Add, remove or tick off items."""

    list: Named
    edits: tuple[Edit, ...]
    is_loose: bool = False


@dataclass(frozen=True, slots=True)
class ClearList:
    """Remove everything from a list, once the user agrees."""

    list: Annotated[Named, Said("Its name", "list")]


@dataclass(frozen=True, slots=True)
class NameLists:
    """Say which lists there are."""


@dataclass(frozen=True, slots=True)
class NewList:
    """Make a list, which only Home Assistant's settings can."""


type Wish = ReadList | EditList | ClearList | NameLists | NewList


def short_name(context: Heard, extent: range, entity_id: str | None = None, kind: str | None = None) -> Named | None:
    """Read a name without "list". "Shopping" and "to do" need "my" or "the" to be one."""
    is_marked = context.finds("the", extent[:1]) or context.words[extent[-1]] in {"groceries", "chores", "tasks"}
    return Named(entity_id, kind) if is_marked or (entity_id and not context.finds("kind", extent)) else None


def unknown(text: str, extent: range, context: Heard) -> Named | None:
    """Read the name of a list that the home may lack."""
    words = Heard(text, context.lexicon).words
    is_name = len(words) <= _LONGEST_NAME and not any(
        context.is_phrase(each, word)
        for word in (words[0], words[-1])
        for each in ("asking", "the", "clear", "add", "new")
    )
    return Named(unknown=text) if is_name and not {"from", "on", "off"}.intersection(words) else None


def as_items(text: str, extent: range, context: Heard) -> str | None:
    """Take words as items. "This item" names none, and gives no words."""
    if len(extent) > _LONGEST_ITEMS or context.finds("no_item", extent) or context.is_phrase("everything", text):
        return None
    return "" if context.is_phrase("nothing", text) else text


def reading(list: Named, count: tuple[str, ...], context: Heard) -> ReadList | None:
    """Read a request to hear a list. Words such as "put" and "get" ask for that only in a question."""
    is_order = context.finds("add", range(1)) and context.words[0] not in {"list", "get"}
    return None if is_order else ReadList(list, is_loose=list.unknown is not None or "list" not in context.words)


def reading_kind(kind: str) -> ReadList:
    """Read "what do we need from the shops?"."""
    return ReadList(Named(kind=kind), is_loose=True)


def has(items: str, list: Named, or_add: tuple[bool, ...], extent: range, context: Heard) -> ReadList | None:
    """Read "is milk on the list?". In "we are out of jam, put it on the list", "are" opens no question."""
    if extent.start and context.words[extent.start - 1] in {"i", "we"} and not context.finds("tell_me", extent[:1]):
        return None
    return ReadList(list, None if items in {"anything", ""} else items, bool(or_add), list.unknown is not None)


def edit(verb: str, list: Named, items: str = "", further: tuple[Edit, ...] = ()) -> EditList:
    """Read a change to a list."""
    return EditList(list, (Edit(verb, items), *further))


def edit_unnamed(verb: str, items: str, context: Heard) -> EditList | None:
    """Read "tick off the eggs", which names no list."""
    return None if not items or context.finds("elsewhere", range(len(context.words))) else edit(verb, Named(), items)


def lacking(items: str, context: Heard) -> EditList | None:
    """Read "we're out of milk"."""
    if (
        not items
        or items.startswith(("to ", "a ", "the "))
        or context.is_phrase("no_goods", items)
        or len(items.split()) > _LONGEST_NAME + 2
    ):
        return None
    return EditList(Named(kind="shopping"), (Edit(Verb.ADD_ITEM, items),), is_loose="need" in context.words)


def to_buy(items: str) -> EditList | None:
    """Read "remind me to buy rice when I am at the shop"."""
    return EditList(Named(kind="shopping"), (Edit(Verb.ADD_ITEM, items),)) if items else None


def add_what() -> EditList:
    """Read "add this item"."""
    return EditList(Named(), (Edit(Verb.ADD_ITEM),))


def new_list(text: tuple[str, ...]) -> NewList:
    """Read a request for a new list."""
    return NewList()


class Lists(Skill[Wish]):
    """Reads and changes the exposed lists."""

    topic = "lists"
    grammar = load_grammar("lists", globals(), "list_name")
    tools = (ClearList,)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the lists' names."""
        lattice = super().lattice(heard)
        add_names(lattice, heard, "list_name", "todo", without=("list",))
        return lattice

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Skip no verb, and no word of what is to be cleared."""
        return [
            each
            for each in super().read(heard, symbol, lenient=lenient)
            if not (each.skipped and isinstance(each.value, ClearList))
            and not any(heard.finds(verb, range(at, at + 1)) for at in each.skipped for verb in ("add", "remove"))
        ]

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Leave a plain change to the command grammar, which can join it to other commands and to "and jam"."""
        if isinstance(wish, NameLists | NewList):
            return Claim.FIRST_IF_LIKELY
        if wish.list.unknown or getattr(wish, "is_loose", False):
            return Claim.IF_LIKELY
        if isinstance(wish, EditList) and wish.list == Named() and wish.edits[0].verb != Verb.ADD_ITEM:
            # Only this skill looks for the list that has the item.
            return Claim.FIRST if wish.edits[0].verb == Verb.COMPLETE_ITEM else Claim.FIRST_IF_LIKELY
        is_one = isinstance(wish, EditList) and len(wish.edits) == 1 and wish.edits[0].items
        is_plain = is_one and not Heard(request.text, self.home.lexicon).has(self.grammar, "aside")
        return Claim.IF_FREE if is_plain else Claim.FIRST

    @override
    def offer(self, wish: Wish, request: Request) -> str | None:
        """Ask before changing items. Clearing always asks."""
        if not isinstance(wish, EditList) or wish.list.unknown or not wish.edits[0].items:
            return None
        verbs = {Verb.ADD_ITEM: "add", Verb.REMOVE_ITEM: "remove", Verb.COMPLETE_ITEM: "tick off"}
        return f"Shall I {listing(f'{verbs[Verb(each.verb)]} {each.items}' for each in wish.edits)}?"

    @override
    async def async_background(self, request: Request) -> str:
        """Give the items of the lists that are named, or else of the first two."""
        ids = [each.entity_id for each in await self.async_visible("todo", request)]
        named = [each for each in ids if overlap(self._name(each).lower().removesuffix(" list"), request.text) == 1]
        told = []
        for entity_id in (named or ids)[:2]:
            if (items := await self._async_items(entity_id)) is not None:
                more = ", and more" if items[_MOST_FOR_A_MODEL:] else ""
                told.append(
                    sentence(f"{self._name(entity_id)} has: {', '.join(items[:_MOST_FOR_A_MODEL]) or 'nothing'}{more}")
                )
        return without_codes(" ".join(told))

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Find the list, and read or change it."""
        ids = [each.entity_id for each in await self.async_visible("todo", request)]
        if isinstance(wish, NewList):
            return Reply("I can't create a list. You can add one on Home Assistant's To-do lists page.")
        if not ids:
            return Reply("I can't see a list. It may need to be exposed to Assist.", failed=True)
        names = partial(map, self._name)
        if isinstance(wish, NameLists):
            return Reply(f"You have {counted(len(ids), 'list')}: {listing(names(ids))}.")
        if not (found := await self._async_choose(wish, ids, request)):
            return Reply(f"I can't find that list. You have {listing(names(ids))}.")
        if len(found) > 1:

            def then(named: Named, answer: Request) -> Any:
                return self.async_run(replace(wish, list=named), answer)

            return self.ask(f"Which list: {listing(names(found), 'or')}?", "list_answer", then)
        if (items := await self._async_items(found[0])) is None:
            return Reply(sentence(f"{self._name(found[0])} is unavailable"), failed=True)
        match wish:
            case ReadList():
                return await self._async_read(wish, found[0], items, request)
            case EditList():
                return await self._async_edit(wish, found[0], items, request)
            case ClearList():
                return self._ask_to_clear(found[0], items)
            case _:
                assert_never(wish)

    def _name(self, entity_id: str) -> str:
        return name_of(entity_id, self.home.lexicon)

    async def _async_items(self, entity_id: str) -> list[str] | None:
        if self.hass.states.is_state(entity_id, STATE_UNAVAILABLE):
            return None
        try:
            return [each["summary"] for each in await async_open_items(self.hass, entity_id)]
        except HomeAssistantError:
            return None

    async def _async_choose(self, wish: ReadList | EditList | ClearList, ids: list[str], request: Request) -> list[str]:
        """Return the lists that may be meant. "The list" is the last one spoken of, or the one that has the item."""
        named, known = wish.list, self.home.lexicon.known
        if named.entity_id or named.unknown:
            return [
                each for each in ids if each == named.entity_id or overlap(named.unknown or "", self._name(each)) == 1
            ]
        shopping = [each for each in ids if "shopping" in known[each].kinds]
        if named.kind:
            others = [each for each in ids if each not in shopping] if named.kind == "chores" else []
            return [each for each in ids if named.kind in known[each].kinds] or others
        edits = wish.edits if isinstance(wish, EditList) else ()
        sought = (
            wish.item
            if isinstance(wish, ReadList)
            else next((each.items for each in edits if each.verb != Verb.ADD_ITEM), None)
        )
        holding = [each for each in ids if sought and _like(sought, await self._async_items(each) or [])]
        subject = [each for each in holding or ids if each in request.subject]
        return subject or holding or (ids if isinstance(wish, ClearList) else shopping or ids)

    async def _async_read(self, wish: ReadList, entity_id: str, items: list[str], request: Request) -> Reply:
        name = self._name(entity_id)
        if wish.item is None:
            return Reply(say_items(name, items), (entity_id,))
        if like := _like(wish.item, items):
            return Reply(f"Yes, {name} {'already ' * wish.or_add}has {listing(like)}.", (entity_id,))
        if wish.or_add:
            return await self._async_edit(edit(Verb.ADD_ITEM, wish.list, wish.item), entity_id, items, request)
        return Reply(f"No, {name} doesn't have {wish.item}.", (entity_id,))

    async def _async_edit(self, wish: EditList, entity_id: str, items: list[str], request: Request) -> Reply:
        if not (first := wish.edits[0]).items:

            def then(said: str, answer: Request) -> Any:
                return self.async_run(edit(first.verb, Named(entity_id), said), answer)

            return self.ask("What shall I add?" if first.verb == Verb.ADD_ITEM else "Which item?", "items", then)
        steps = []
        for each in wish.edits:
            is_adding = each.verb == Verb.ADD_ITEM
            at_and = not is_adding or "shopping" in self.home.lexicon.known[entity_id].kinds
            for said in split_items(each.items, tokenize(each.items), at_and=at_and):
                like = [] if is_adding else _like(said, items)
                steps.append(
                    Step(entity_id, Action(Verb(each.verb), value=like[0] if len(like) == 1 else said), Naming.EXACT)
                )
        return await self.house.doer.async_do([Order(tuple(steps))], request)

    def _ask_to_clear(self, entity_id: str, items: list[str]) -> Reply:
        name = self._name(entity_id)
        if not items:
            return Reply(sentence(f"{name} is already empty"), (entity_id,))
        steps = tuple(Step(entity_id, Action(Verb.REMOVE_ITEM, value=each), Naming.EXACT) for each in items)
        question = (
            f"Are you sure that I should remove {'all ' * (len(items) > 1)}{counted(len(items), 'item')} from {name}?"
        )
        return confirm(question, lambda answer: self.house.doer.async_do([Order(steps)], answer))


def _like(said: str, items: list[str]) -> list[str]:
    """Return the items that some words mean: "watering the plants" is "Water the plants"."""
    same = matching_items(said, [{"summary": each} for each in items], loosely=True)
    return [each["summary"] for each in same] or [each for each in items if overlap(said, each) == 1]


SKILL = Lists
