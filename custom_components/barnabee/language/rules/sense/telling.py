"""Read a request for a message: to whom, how, and in what words."""

import re
from dataclasses import replace

from ...meaning import Target
from ...names.matching import readings
from ..describe import describe_condition
from ..form import AnyOf, Becomes, Condition, Question, State, Tell, Trigger
from ..logic import conjuncts, leaves
from ..phrases import span_words, state_words
from ..syntax.items import Item, Items
from ..syntax.messages import is_speaker
from .fact import Fact
from .finding import find, is_place, owned
from .people import pair_meant, people_meant
from .scope import DoubtError, Scope

_WHICH_ONE = re.compile(r"(?i)(?:which(?: \w+)?|where)(?: it (?:is|was))?")
_ASKS = re.compile(
    r"(?i)(?:who|which|what|whether|where|how)\b"
    r"|the (?:\w+ )?(?:temperature|humidity|weather|forecast|status|level)(?: outside| in the \w+)?$"
)
_INBOX = "persistent_notification.create"


def read_tell(items: Items, scope: Scope) -> Tell:
    """Read a message. Its text is empty if the rule gives none."""
    places = [item.noun for item in items if item.noun and item.role != "text" and not item.noun.pronoun]
    ways = {item.value for item in items.having("tell")}
    spoken = (
        "speak" in ways
        or items.has("aloud")
        or (items.has("house") and not (items[0].role == "house" and items.having("who", "person")))
        or any(is_speaker(noun) or noun.words for noun in places)
    )
    texts = [item for item in items.having("text") if item.word != "about"] or items.having("text")
    if texts and _WHICH_ONE.fullmatch(scope.said(texts[:1])):
        texts = []  # The news names it.
    if texts and _ASKS.match(scope.said(texts[:1])):
        raise scope.unread(texts, "A message can't hold a reading or a list. What should it say, and when?")
    tell = Tell(texts[0].value[:1].upper() + texts[0].value[1:] if texts else "", urgent=items.has("urgent"))
    if (
        spoken
        and not items.has("phone")
        and not ("phone" in ways and "speak" not in ways and not places and not items.has("aloud"))
    ):
        return replace(tell, area=_area(items, scope))
    if any(noun.words for noun in places):
        raise scope.unread(items)
    return replace(tell, services=_phones(items, scope))


def _area(items: Items, scope: Scope) -> str | None:
    areas: set[str | None] = set()
    nouns = [item.noun for item in items if item.noun and item.role != "text"]
    for noun in (
        replace(each, words=each.where, where=()) if each.pronoun else each
        for each in nouns
        if each.words or each.where
    ):
        if is_place(noun, scope):
            areas |= {area for place in scope.lexicon.places.get(noun.words, ()) for area in place.area_ids}
        elif own := owned(noun, scope.lexicon.by_kind["speaker"], scope):
            areas |= {scope.thing(each).area_id for each in own}
        elif noun.plural or noun.every or (len(noun.words) == 1 and is_speaker(noun) and not noun.where):
            return None
        elif ids := find(noun, lambda thing: thing.domain in ("media_player", "assist_satellite"), scope):
            areas |= {scope.thing(each).area_id for each in ids}
        elif is_speaker(noun) and (rooms := readings(Target(noun.words + noun.where), scope.lexicon)[0].places):
            areas |= {area for place in rooms for area in place.area_ids}  # Any speaker there will do.
        else:
            raise scope.missing(noun, f"a speaker or room called “{noun.text}”")
    return areas.pop() if len(areas) == 1 else None


def _phones(items: Items, scope: Scope) -> tuple[str, ...]:
    household = scope.household
    whos = items.having("who", "person")
    several = any(item.word in ("phones", "mobiles") for item in items.having("phone")) or items.has("every")
    group = any(item.word == "we" for item in items.having("modal")) or (several and not whos)
    if any(item.word == "wake" for item in items) and scope.said(items.having("tell")).split()[1:2] == ["us"]:
        group = True
    if not whos and not group and not household.owner:
        return household.phones or (_INBOX,)
    whos = whos or [Item("who", "we" if group else "me")]
    to_all = all(who.value in ("we", "everyone", "anyone") and not pair_meant(who, scope) for who in whos)
    if to_all or not household.people:
        if not household.phones:
            scope.assume("no phone has the Home Assistant app, so messages go to Home Assistant's own notifications")
        return household.phones or (_INBOX,)
    people = {person.id: person for person in household.people}
    kept = scope.last_people
    ids = [each for who in whos for each in people_meant(who, scope)]
    scope.last_people = scope.last_people if any(who.role == "person" for who in whos) and not kept else kept
    return tuple(
        dict.fromkeys(phone for each in ids for phone in people[each].phones or _ask_phone(people[each].name, scope))
    )


def _ask_phone(name: str, scope: Scope) -> tuple[str, ...]:
    choices = [
        (phone, phone.removeprefix("notify.mobile_app_").replace("_", " ").title()) for phone in scope.household.phones
    ]
    try:
        return (
            scope.ask(
                f"phone:{name.casefold()}",
                f"Where should messages for {name} go?",
                [*choices, (_INBOX, "Home Assistant's notifications")],
            ),
        )
    except DoubtError as doubt:
        question: Question = replace(doubt.question, needs=None if choices else "phone")
        raise DoubtError(question) from None


def with_news(
    tell: Tell, facts: list[Fact], triggers: tuple[Trigger, ...], conditions: tuple[Condition, ...], scope: Scope
) -> Tell:
    """Give a message that has no text of its own the news of what set it off."""
    if tell.text:
        return tell
    watched = [each for each in triggers if isinstance(each, Becomes)]
    news = {fact.news or _news(fact, scope) for fact in facts}
    alone = len(watched) == len(triggers) and not any(each.state.every for each in watched)
    # Leaving isn't the news in "tell me if I leave with the door unlocked".
    checked = any(isinstance(each, State) and not each.entities[0].startswith("person.") for each in leaves(conditions))
    if checked and all(each.state.entities[0].startswith("person.") for each in watched):
        news = set()
    if (
        len(news) == 1
        and "" not in news
        and (alone or not watched)
        and len(facts) == len({fact.news for fact in facts})
    ):
        fact = facts[0]
        if fact.news == "has finished" and fact.subject and len(fact.entities) == 1:
            return replace(tell, text=f"{fact.subject.text[:1].upper()}{fact.subject.text[1:]} has finished")
        return replace(tell, text=news.pop(), named=True)
    if facts and all(fact.condition is None and not fact.news for fact in facts):
        return replace(tell, text="Barnabee has noticed something unusual", summary=True)
    tests = [fact.condition for fact in facts if fact.condition] if not conditions or alone else []
    tests = [each for each in tests if each in conditions or each not in list[Condition](leaves(conditions))]
    told = [
        each for each in conjuncts([*tests, *conditions]) if all(isinstance(leaf, State) for leaf in leaves([each]))
    ]
    if not told:
        return replace(tell, text=scope.reason or "This is your reminder")
    word = ", or " if len(tests) > 1 and not conditions else ", and "
    return replace(
        tell, text=word.join(describe_condition(each, scope.lexicon).removeprefix("either ") for each in told)
    )


def _news(fact: Fact, scope: Scope) -> str:
    """Say "is open for 10 minutes", to follow the name of whichever entity it was."""
    if (
        isinstance(fact.condition, AnyOf)
        and len({getattr(each, "entities", each) for each in fact.condition.conditions}) == 1
    ):
        return "is out of range"
    state = fact.condition.conditions[0] if isinstance(fact.condition, AnyOf) else fact.condition
    if not isinstance(state, State) or state.every or state.attribute:
        return ""
    kinds = {scope.thing(each).device_class for each in state.entities if each in scope.lexicon.things}
    if len(kinds) > 1 and kinds & {"smoke", "moisture", "gas", "carbon_monoxide"}:
        return "has gone off"
    one = replace(state, entities=state.entities[:1])
    words = (
        state_words(one, scope.lexicon)
        .removeprefix(scope.thing(one.entities[0]).name if one.entities[0] in scope.lexicon.things else one.entities[0])
        .strip()
    )
    return f"{words.replace('is ', 'has been ', 1)} for {span_words(fact.held)}" if fact.held else words
