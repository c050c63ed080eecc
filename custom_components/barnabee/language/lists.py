"""Read commands and questions about to-do lists. An item is free text, so these are found before anything is cut up."""

from .asides import SENTENCES, mentioned_target
from .kinds import has_any, phrases
from .lexicon import Lexicon
from .matching import could_mean
from .meaning import Action, Ask, Command, Question, Target, Verb
from .phrasebook import Phrasebook
from .targets import PADDING_ROLES, read_target
from .things import Thing
from .tokens import Tokens, as_said, word_at

LISTS = Phrasebook("lists", "commands", "common")
_PRONOUNS = {"it", "that", "them", "those", "some", "more", "this"}
_ENDS = {",", ".", "?", "and", "then", "but"}
_SHOPPING_LIST = Target(("shopping",), text="shopping list")
_SHOPPING = phrases("shopping, grocery, shop")


def is_list(thing: Thing) -> bool:
    """Say whether a thing is a to-do list."""
    return thing.domain == "todo"


def read_list_request(text: str, tokens: Tokens, start: int, lexicon: Lexicon) -> tuple[Command | Question, int] | None:
    """Read a request that starts at a token, and return it with the index after it."""
    index = start
    while not (verb := LISTS.find(tokens, index, "list_verb", "buy")):
        if not (lead := LISTS.find(tokens, index, "lead", *PADDING_ROLES)):
            return None
        index = lead.end
    if verb.role == "buy":
        end = _clause_end(tokens, verb.end, {".", "?"})
        return _command(text, Verb.ADD_ITEM, tokens[verb.end : end], _SHOPPING_LIST, end, lexicon)
    role = "to_list" if verb.value in {"add_item", "has"} else "from_list"
    for at in range(verb.end, len(tokens)):
        if (link := LISTS.find(tokens, at, role)) and (found := _read_list_name(tokens, link.end, lexicon)):
            target, end = found
            item = _without_done(tokens[verb.end : at]) or tokens[end + 1 :]
            end = end if at > verb.end else len(tokens)
            if verb.value == "has":
                item = item[LISTS.skip(item, 0, "some") :]
                return (
                    (Question(Ask.LIST_HAS, target, text=as_said(text, item)), end)
                    if item and item[0].text not in {"anything", "there"}
                    else None
                )
            if len(item) == 1 and item[0].text in _PRONOUNS:
                item = _lacking(tokens[:start])
                target = (
                    _SHOPPING_LIST
                    if target.words == ("list",) and could_mean(_SHOPPING_LIST, lexicon, is_list)
                    else target
                )
            if at > verb.end and _has_other_request(item, lexicon):
                return None
            return _command(text, Verb(verb.value), item, target, end, lexicon)
    return _without_list(text, tokens, index, verb.value, verb.end, lexicon)


def _without_list(
    text: str, tokens: Tokens, index: int, verb: str, start: int, lexicon: Lexicon
) -> tuple[Command, int] | None:
    """Read "add milk" or "tick off the eggs". Only verbs that can mean nothing else will do."""
    end = _clause_end(tokens, start, {".", "?"})
    item = tokens[start:end]
    said = " ".join(token.text for token in tokens[index:start])
    marked = said in {"mark", "tick", "cross", "check"} and len(_without_done(item)) < len(item)
    removed = said in {"remove", "delete"} or (said == "take" and word_at(item, len(item) - 1) == "off")
    removed = (
        removed
        and not SENTENCES.search(item, "schedule", "timer", "everything")
        and not mentioned_target(item, lexicon)
    )
    if not lexicon.by_domain["todo"] or not (said == "add" or said.endswith(" off") or marked or removed):
        return None
    if any(token.text in {"to", "on", "up", "plus", "percent", "degrees", "minutes", "if", "when"} for token in item):
        return None
    return _command(text, Verb(verb), _without_done(item), Target(pronoun=True), end, lexicon)


def _read_list_name(tokens: Tokens, start: int, lexicon: Lexicon) -> tuple[Target, int] | None:
    end = _clause_end(tokens, start, _ENDS)
    name = _without_done(tokens[start:end])
    if not 0 < len(name) <= 9 or any(
        LISTS.find(name, at, "to_list") and name[at : at + 2][-1].text != "do" and name[at].text != "too"
        for at in range(len(name))
    ):
        return None
    target = read_target(name, lexicon, is_list)
    if target and target.words and (target.words[-1] == "list" or could_mean(target, lexicon, is_list)):
        return target, end
    return (target, end) if target and target.pronoun and name[0].text == "there" else None


def _clause_end(tokens: Tokens, start: int, ends: set[str]) -> int:
    return next((at for at in range(start, len(tokens)) if tokens[at].text in ends), len(tokens))


def _without_done(tokens: Tokens) -> Tokens:
    return next(
        (
            tokens[:at]
            for at in range(len(tokens))
            if (done := LISTS.find(tokens, at, "done")) and LISTS.skip(tokens, done.end, "polite") == len(tokens)
        ),
        tokens,
    )


def _has_other_request(item: Tokens, lexicon: Lexicon) -> bool:
    """Spot "put the kettle on and add milk to the list", where the first verb is not the list's."""
    return any(
        token.text in _ENDS and LISTS.find(item, LISTS.skip(item, at + 1, "lead", *PADDING_ROLES), "list_verb")
        for at, token in enumerate(item)
    )


def _lacking(before: Tokens) -> Tokens:
    if not (lack := LISTS.search(before, "lacking")):
        return []
    return before[lack.end : _clause_end(before, lack.end, {",", ".", "so", "again"})]


def _command(
    text: str, verb: Verb, item: Tokens, target: Target, end: int, lexicon: Lexicon
) -> tuple[Command, int] | None:
    shopping = not target.words or target.words == ("list",) or has_any(target.words, _SHOPPING)
    items = split_items(text, item, at_and=shopping or verb is not Verb.ADD_ITEM)
    return (Command(tuple(Action(verb, value=each) for each in items), (target,)), end) if items else None


def split_items(text: str, tokens: Tokens, *, at_and: bool) -> list[str]:
    """Split "milk, eggs and bread". Without commas, "and" splits only when asked to: "call Mum and Dad" is one task."""
    at_and = at_and or any(token.text == "," for token in tokens)
    items, start, index = [], 0, 0
    while index <= len(tokens):
        if pair := LISTS.find(tokens, index, "pair"):
            index = pair.end
            continue
        if index == len(tokens) or word_at(tokens, index) == "," or (at_and and word_at(tokens, index) == "and"):
            item = tokens[start:index]
            item = item[LISTS.skip(item, 0, "some", "polite") :]
            tail = next(
                (at for at in range(1, len(item)) if LISTS.skip(item, at, "polite", "also") == len(item)), len(item)
            )
            items.append(as_said(text, item[:tail]).strip("\"'"))
            start = index + 1
        index += 1
    return [item for item in items if item]
