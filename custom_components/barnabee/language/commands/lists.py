"""Read commands for to-do lists. An item is free text, so these are found before anything is cut up."""

from itertools import product

from ..meaning import Action, Command, Target, Verb
from ..names.kinds import has_any, phrases
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..names.things import Thing
from ..text.phrasebook import Entry, Phrasebook
from ..text.tokens import Tokens, as_said, word_at
from .asides import SENTENCES, mentioned_target
from .targets import PADDING_ROLES, read_target

_WORDS = Phrasebook("lists", "commands", "common")
_PAUSES = {",", ".", "?", "and", "then", "but"}
_STOPS = {".", "?"}
_LONGEST_NAME = 9
_SHOPPING_LIST = Target(("shopping",), text="shopping list")
_SHOPPING = phrases("shopping, grocery, shop")


def is_list(thing: Thing) -> bool:
    """Say whether a thing is a to-do list."""
    return thing.domain == "todo"


def read_list_request(text: str, tokens: Tokens, start: int, lexicon: Lexicon) -> tuple[Command, int] | None:
    """Read a request that starts at a token, and return it with the index after it."""
    opening = len(tokens)
    while not (verb := _WORDS.find(tokens, start, "list_verb", "buy")):
        if not (lead := _WORDS.find(tokens, start, "lead", *PADDING_ROLES)):
            return None
        # A filler may be the last word of what is lacking, as "honey" is. A lead never is.
        opening = min(opening, start) if lead.role in {"lead", "polite"} else opening
        start = lead.end
    if verb.role == "buy":
        end = _until(tokens, verb.end, _STOPS)
        request = _command(text, Verb.ADD_ITEM, tokens[verb.end : end], _SHOPPING_LIST)
    elif named := _find_list(tokens, verb, lexicon):
        item, target, end = named
        request = _with_list(text, Verb(verb.value), item, target, tokens[: min(start, opening)], lexicon)
    else:
        end = _until(tokens, verb.end, _STOPS)
        request = _without_list(text, tokens[start:end], verb.value, verb.end - start, lexicon)
    return (request, end) if request else None


def _find_list(tokens: Tokens, verb: Entry, lexicon: Lexicon) -> tuple[Tokens, Target, int] | None:
    """Find "... to the shopping list", and return the item, the list and the index after them."""
    roles = {"add_item": ["to_list"], "remove_item": ["from_list", "misheard_from"]}.get(verb.value, ["from_list"])
    for role, at in product(roles, range(verb.end, len(tokens))):
        if link := _WORDS.find(tokens, at, role):
            end = _until(tokens, link.end, _PAUSES)
            if target := _read_name(_without_done(tokens[link.end : end]), lexicon):
                # The item may also come last: "add to the list: milk, eggs".
                item = _without_done(tokens[verb.end : at])
                return (
                    (item, target, end)
                    if item or word_at(tokens, end) != ","
                    else (tokens[end + 1 :], target, len(tokens))
                )
    return None


def _read_name(tokens: Tokens, lexicon: Lexicon) -> Target | None:
    # In "add a trip to Rome to the list", the name starts at the last "to". A to-do list has one of its own.
    links = [at for at in range(len(tokens) - 1) if _WORDS.find(tokens, at, "to_list") and tokens[at + 1].text != "do"]
    if not 0 < len(tokens) <= _LONGEST_NAME or links or not (target := read_target(tokens, lexicon, is_list)):
        return None
    if target.words:
        return target if target.words[-1] == "list" or could_mean(target, lexicon, is_list) else None
    return target if tokens[0].text == "there" else None


def _with_list(text: str, verb: Verb, item: Tokens, target: Target, before: Tokens, lexicon: Lexicon) -> Command | None:
    if not item or (len(item) == 1 and _WORDS.find(item, 0, "item_pronoun")):
        # "We're out of milk, put it on the list".
        lack = _WORDS.search(before, "lacking")
        item = before[lack.end : _until(before, lack.end, {",", ".", "so", "again"})] if lack else []
        item = [] if len(item) == 1 and _WORDS.find(item, 0, "item_pronoun") else _WORDS.trim_end(item, "remaining")
        if target.words == ("list",) and could_mean(_SHOPPING_LIST, lexicon, is_list):
            target = _SHOPPING_LIST
    if not target.words and any(token.stem == "list" for token in item):
        return None  # In "add rice to the list unless it's on there", the list was named before.
    # In "put the kettle on and add milk to the list", the first verb is not the list's.
    pauses = [at + 1 for at, token in enumerate(item) if token.text in _PAUSES]
    if any(_WORDS.find(item, _WORDS.skip(item, at, "lead", *PADDING_ROLES), "list_verb") for at in pauses):
        return None
    return _command(text, verb, item, target)


def _without_list(text: str, tokens: Tokens, verb: str, start: int, lexicon: Lexicon) -> Command | None:
    """Read "add milk" or "tick off the eggs"."""
    sure, item = _WORDS.find(tokens, 0, "without_list"), _without_done(tokens[start:])
    if not sure or not lexicon.by_domain["todo"] or _WORDS.search(item, "not_an_item"):
        return None
    if len(item) == 1 and _WORDS.find(item, 0, "item_pronoun"):
        return None
    is_marked = len(item) < len(tokens[start:])
    if (sure.value == "if_done" or tokens[0].text == "take") and not is_marked:
        return None
    is_device = SENTENCES.search(item, "schedule", "timer", "everything") or mentioned_target(item, lexicon)
    if sure.value == "if_no_device" and is_device:
        return None
    return _command(text, Verb(verb), item, Target(pronoun=True))


def _until(tokens: Tokens, start: int, ends: set[str]) -> int:
    return next((at for at in range(start, len(tokens)) if tokens[at].text in ends), len(tokens))


def _without_done(tokens: Tokens) -> Tokens:
    bare = _WORDS.trim_end(tokens, "polite")
    return trimmed if len(trimmed := _WORDS.trim_end(bare, "done")) < len(bare) else tokens


def _command(text: str, verb: Verb, item: Tokens, target: Target) -> Command | None:
    shopping = target.words in {(), ("list",)} or has_any(target.words, _SHOPPING)
    items = split_items(text, item, at_and=shopping or verb is not Verb.ADD_ITEM)
    return Command(tuple(Action(verb, value=each) for each in items), (target,)) if items else None


def split_items(text: str, tokens: Tokens, *, at_and: bool) -> list[str]:
    """Split "milk, eggs and bread". Without commas, "and" splits only when asked to: "call Mum and Dad" is one task."""
    separators = {"", ",", "and"} if at_and or any(token.text == "," for token in tokens) else {""}
    items, start, index = [], 0, 0
    while index <= len(tokens):
        if pair := _WORDS.find(tokens, index, "pair"):
            index = pair.end
            continue
        if word_at(tokens, index) in separators:
            item = _WORDS.trim_end(_WORDS.trim(tokens[start:index], "some", "polite"), "polite", "also")
            item = item[1:] if len(item) == 2 and item[0].text == "the" else item
            items.append(as_said(text, item).strip("\"'"))
            start = index + 1
        index += 1
    return [item for item in items if item]
