"""What can be asked of lists, and the actions of `lists.yaml`, which build those wishes."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from ...language.meaning import Verb
from ...language.parse.chart import Costed
from .forms import Said
from .heard import Heard

_LONGEST_ITEMS = 20  # Words.
_LONGEST_NAME = 4


@dataclass(frozen=True, slots=True)
class Named:
    """A list as it was spoken of. With nothing set it is just "the list"."""

    entity_id: str | None = None
    kind: str | None = None
    unknown: str | None = None


_ANY_LIST = Named()


@dataclass(frozen=True, slots=True)
class ReadList:
    """Read a list out, or say whether it has something."""

    list: Named
    item: str | None = None
    or_add: bool = False
    is_loose: bool = False
    if_empty: bool | None = None
    """The "yes" or "no" that an empty list calls for, if one was asked for."""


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


class ItemChange(StrEnum):
    """What a model may do to items."""

    ADD = Verb.ADD_ITEM
    REMOVE = Verb.REMOVE_ITEM
    COMPLETE = Verb.COMPLETE_ITEM


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangeList(EditList):
    """Add, remove or tick off a list's items."""

    do: Annotated[ItemChange, Said("What to do")]
    items: Annotated[str, Said("With commas between")]
    list: Annotated[Named, Said("Its name", "list_answer")] = _ANY_LIST
    edits: tuple[Edit, ...] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "edits", (Edit(self.do, self.items),))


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


@dataclass(frozen=True, slots=True)
class MoreItems:
    """The last change, for other items: "and the jam"."""

    items: str


type Wish = ReadList | EditList | MoreItems | ClearList | NameLists | NewList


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


def as_items(text: str, extent: range, context: Heard) -> Costed | None:
    """Take words as items. "This item" names none, and gives no words."""
    if len(extent) > _LONGEST_ITEMS or context.finds("no_item", extent) or context.is_phrase("everything", text):
        return None
    first = context.start_of(text, extent)
    if context.finds("no_start", range(first, first + 1)) or context.finds("reason_word", extent):
        return None
    return Costed("" if context.is_phrase("nothing", text) else text, 0.5 * context.finds("loose_end", extent[-1:]))


def reading(list: Named, count: tuple[str, ...], context: Heard) -> ReadList | None:
    """Read a request to hear a list. Words such as "put" and "get" ask for that only in a question."""
    is_order = context.finds("add", range(1)) and context.words[0] not in {"list", "get"}
    return None if is_order else ReadList(list, is_loose=list.unknown is not None or "list" not in context.words)


def reading_kind(kind: str) -> ReadList:
    """Read "what do we need from the shops?"."""
    return ReadList(Named(kind=kind), is_loose=True)


def needs(items: str) -> ReadList | None:
    """Read "do we need milk from the shop?"."""
    return ReadList(Named(kind="shopping"), items, is_loose=True) if items else None


def has(items: str, list: Named, or_add: tuple[bool, ...], extent: range, context: Heard) -> ReadList | None:
    """Read "is milk on the list?". In "we are out of jam, put it on the list", "are" opens no question."""
    if extent.start and context.words[extent.start - 1] in {"i", "we"} and not context.finds("tell_me", extent[:1]):
        return None
    if not items or context.is_phrase("any_item", items):
        return ReadList(list, is_loose=list.unknown is not None, if_empty=False)
    if context.is_phrase("some_amount", items):
        return ReadList(list, is_loose=list.unknown is not None)
    return ReadList(list, items, bool(or_add), not (list.kind or list.entity_id))


def edit(verb: str, list: Named, items: str = "", further: tuple[Edit, ...] = ()) -> EditList:
    """Read a change to a list."""
    return EditList(list, (Edit(verb, items), *further))


def edit_unnamed(verb: str, items: str, context: Heard) -> EditList | None:
    """Read "tick off the eggs", which names no list."""
    return None if not items or context.says("elsewhere") else edit(verb, Named(), items)


def lacking(items: str, context: Heard) -> EditList | None:
    """Read "we're out of milk"."""
    if (
        not items
        or items.lower().startswith(("to ", "a ", "the ", "my ", "our ", "your "))
        or context.is_phrase("no_goods", items.lower().removeprefix("some ").removeprefix("more "))
        or len(items.split()) > _LONGEST_NAME + 2
    ):
        return None
    return EditList(Named(kind="shopping"), (Edit(Verb.ADD_ITEM, items),), is_loose="need" in context.words)


def to_buy(items: str) -> EditList | None:
    """Read "remind me to buy rice when I am at the shop"."""
    return EditList(Named(kind="shopping"), (Edit(Verb.ADD_ITEM, items),)) if items else None


def more_items(items: str) -> MoreItems | None:
    """Read "and the jam"."""
    return MoreItems(items) if items and len(items.split()) <= _LONGEST_NAME else None


def clear_unknown(text: str) -> ClearList:
    """Read "delete the list that I made on Monday", which is no name of a list."""
    return ClearList(Named(unknown=text))


def add_what() -> EditList:
    """Read "add this item"."""
    return EditList(Named(), (Edit(Verb.ADD_ITEM),))


def new_list(context: Heard) -> NewList | None:
    """Read a request for a new list. "Add a new item to the list" is none."""
    return None if context.says("onto_list") else NewList()
