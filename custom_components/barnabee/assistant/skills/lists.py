"""To-do and shopping lists: find the right one, read it, and change it through the gate."""

from dataclasses import replace
from functools import partial
from typing import Any, assert_never, override

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError

from ...actions.items import async_open_items, matching_items
from ...actions.steps import Step
from ...language.commands.lists import split_items
from ...language.meaning import Action, Naming, Verb
from ...language.parse.lattice import Lattice, Reading
from ...language.text.codes import without_codes
from ...language.text.overlap import overlap
from ...language.text.tokens import tokenize
from ...ports import Reply, Request
from ..answers.contents import say_items
from ..phrasing import counted, listing, name_of, sentence
from ..planning import Order
from . import list_wishes
from .heard import Heard, load_grammar
from .house import House
from .list_wishes import (
    ChangeList,
    ClearList,
    Edit,
    EditList,
    MoreItems,
    Named,
    NameLists,
    NewList,
    ReadList,
    Wish,
    edit,
)
from .pieces import add_names
from .skill import Claim, JustNow, Skill, confirm

_MOST_FOR_A_MODEL = 25


class Lists(Skill[Wish]):
    """Reads and changes the exposed lists."""

    topic = "lists"
    grammar = load_grammar("lists", vars(list_wishes), "list_name")
    tools = (ChangeList, ClearList)

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._edited = JustNow[EditList](house)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen for "and the jam" after a change."""
        return bool(self._edited.get(request)) or super().is_cued(heard, request)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the lists' names."""
        lattice = super().lattice(heard)
        add_names(lattice, heard, "list_name", "todo", without=("list",))
        return lattice

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Skip no verb, no word of what is to be cleared, and none at all where "list" may be the verb."""
        return [
            each
            for each in super().read(heard, symbol, lenient=lenient)
            if not (each.skipped and isinstance(each.value, ClearList))
            and not (each.skipped and _is_a_stretch(each.value, heard))
            and not any(heard.finds(verb, range(at, at + 1)) for at in each.skipped for verb in ("add", "remove"))
            and not (isinstance(each.value, EditList) and _skips_the_item(each.skipped, heard))
        ]

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Leave a plain "add" to the command grammar, which can join it to other commands."""
        match wish:
            case MoreItems():
                return Claim.IF_FREE if self._edited.get(request) else Claim.NONE
            case NameLists() | NewList():
                return Claim.FIRST_IF_LIKELY
            case _ if wish.list.unknown:
                return Claim.IF_LIKELY
            case ReadList(is_loose=True):
                return Claim.FIRST_IF_LIKELY
            case EditList(is_loose=True):
                return Claim.IF_LIKELY
            case EditList(Named(None, None), (Edit(Verb.REMOVE_ITEM), *_)):
                return Claim.FIRST_IF_LIKELY
            case EditList(_, (Edit(Verb.ADD_ITEM, items),)) if items:
                has_aside = Heard(request.text, self.home.lexicon).has(self.grammar, "aside")
                if not has_aside:
                    return Claim.IF_FREE
        return Claim.CERTAIN if wish.list.entity_id or wish.list.kind else Claim.FIRST

    @override
    def lacks(self, wish: Wish) -> bool:
        """Spot the name of a list that the home doesn't have."""
        unknown = None if isinstance(wish, MoreItems | NameLists | NewList) else wish.list.unknown
        lists = self.home.lexicon.by_domain["todo"]
        return unknown is not None and not any(overlap(unknown, self._name(each)) == 1 for each in lists)

    @override
    def offer(self, wish: Wish, request: Request) -> str | None:
        """Ask before changing items. Clearing always asks."""
        if not isinstance(wish, EditList) or self.lacks(wish) or not wish.edits[0].items:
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
        if isinstance(wish, MoreItems):
            (last,) = self._edited.get(request)
            wish = edit(last.edits[-1].verb, last.list, wish.items)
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
            verdict = "" if wish.if_empty is None else "Yes. " if wish.if_empty != bool(items) else "No. "
            return Reply(verdict + say_items(name, items), (entity_id,))
        sought = [wish.item] if _like(wish.item, items) else split_items(wish.item, tokenize(wish.item), at_and=True)
        like = [each for said in sought for each in _like(said, items)]
        if not (missing := [said for said in sought if not _like(said, items)]):
            return Reply(f"Yes, {name} {'already ' * wish.or_add}has {listing(like)}.", (entity_id,))
        if wish.or_add:
            return await self._async_edit(edit(Verb.ADD_ITEM, wish.list, wish.item), entity_id, items, request)
        has = f" It has {listing(like)}." if like else ""
        return Reply(f"No, {name} doesn't have {listing(missing, 'or')}.{has}", (entity_id,))

    async def _async_edit(self, wish: EditList, entity_id: str, items: list[str], request: Request) -> Reply:
        if not (first := wish.edits[0]).items:

            def then(said: str, answer: Request) -> Any:
                return self.async_run(edit(first.verb, Named(entity_id), said), answer)

            return self.ask("What shall I add?" if first.verb == Verb.ADD_ITEM else "Which item?", "items", then)
        self._edited.note(request, [replace(wish, list=Named(entity_id))])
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


def _is_a_stretch(wish: Wish, heard: Heard) -> bool:
    """Spot a wish that rests on too little for words to be skipped, such as that of "we need to talk"."""
    is_implied = isinstance(wish, EditList) and (heard.says("lacking") or wish.is_loose)
    return (is_implied or isinstance(wish, ReadList | NameLists)) and not _speaks_of_a_list(heard)


def _speaks_of_a_list(heard: Heard) -> bool:
    """Tell "my list" and "the shopping list" from "list the planets" and "a list of planets"."""
    nouns = (at for at in range(1, len(heard.words)) if heard.finds("list_noun", range(at, at + 1)))
    return any(not heard.finds("before_no_list", range(at - 1, at)) for at in nouns)


def _skips_the_item(skipped: tuple[int, ...], heard: Heard) -> bool:
    """Spot "add rice to the list if it rains" being read without its rice, as a wish to add "it rains"."""
    return any(at and heard.finds("add", range(at - 1, at)) for at in skipped)


def _like(said: str, items: list[str]) -> list[str]:
    """Return the items that some words mean: "watering the plants" is "Water the plants"."""
    same = matching_items(said, [{"summary": each} for each in items], loosely=True)
    return [each["summary"] for each in same] or [each for each in items if overlap(said, each) == 1]


SKILL = Lists
