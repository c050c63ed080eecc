"""Read out a to-do list, or say whether something is on it."""

from homeassistant.const import STATE_UNAVAILABLE

from ...actions.items import async_open_items, matching_items
from ...language.grammar.lists import is_list
from ...language.meaning import Ask, Question
from ...language.targeting.aim import Doubt
from ...ports import Reply
from ..phrasing import counted, listing, name_of, sentence
from .scope import Scope

_MOST_READ = 20


async def async_answer(question: Question, scope: Scope) -> Reply | Doubt:
    """Answer a question about a list."""
    found = scope.find(question.target, is_list)
    if isinstance(found, Doubt):
        return found
    known = scope.lexicon.known
    entity_id = next((each for each in found if each in scope.view.subject), None) or next(
        (each for each in found if "shopping" in known[each].kinds), found[0]
    )
    name = name_of(entity_id, scope.lexicon)
    if scope.state(entity_id).state == STATE_UNAVAILABLE:
        return Reply(sentence(f"{name} is unavailable"), (entity_id,), failed=True)
    items = await async_open_items(scope.hass, entity_id)
    if question.ask is Ask.LIST_HAS:
        matches = matching_items(question.text, items, loosely=True)
        speech = (
            f"Yes, {name} has {listing(item['summary'] for item in matches)}."
            if matches
            else f"No, {name} doesn't have {question.text}."
        )
        return Reply(speech, (entity_id,))
    summaries = [item["summary"] for item in items[:_MOST_READ]] + (
        [f"{len(items) - _MOST_READ} more"] if items[_MOST_READ:] else []
    )
    return Reply(
        sentence(f"{name} has {counted(len(items), 'item')}: {listing(summaries)}" if items else f"{name} is empty"),
        (entity_id,),
    )
