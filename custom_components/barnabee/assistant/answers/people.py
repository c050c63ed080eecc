"""Answer "where is Thom?" and "is anyone home?"."""

from ...language.meaning import Ask, Question
from ...language.names.things import Apart
from ...language.targeting.aim import Doubt
from ...language.text.tokens import stems
from ...ports import Reply
from ..phrasing import WHERE_TO_EXPOSE, is_or_are, name_of, names_of, sentence, where
from .conditions import condition, is_in
from .scope import Scope

NO_PEOPLE = f"I can't see any people. They may need to be exposed {WHERE_TO_EXPOSE}."


def answer(question: Question, scope: Scope) -> Reply | Doubt:
    """Say where somebody is, or who is in."""
    people = scope.all_of("person")
    if question.ask is Ask.WHO:
        return _who(question, people, scope) if people else Reply(NO_PEOPLE, failed=True)
    found = scope.find(
        question.target,
        lambda thing: thing.domain == "person",
        lambda thing: thing.domain == "device_tracker",
        lambda thing: not thing.secondary,
    )
    if isinstance(found, Doubt):
        if people or not question.target or question.target.pronoun:
            return found
        return Reply(f"I can't find {question.target.text.title()}. {NO_PEOPLE}", failed=True)
    things = [scope.lexicon.things[each] for each in found]
    if all(thing.apart is Apart.VEHICLE and thing.domain != "device_tracker" for thing in things):
        # Its area is only where it is usually parked.
        return Reply("I can't see where it is. Its location may need to be exposed to Assist.", failed=True)
    told = " ".join(sentence(_whereabouts(each, scope)) for each in found)
    if question.text and len(found) == 1 and is_in(scope.state(found[0]), "home") is not None:
        there = set(question.text.split()) <= set(stems(scope.state(found[0]).state))
        told = f"{'Yes' if there else 'No'}, {told}"
    return Reply(told, found)


def _whereabouts(entity_id: str, scope: Scope) -> str:
    state, lexicon = scope.state(entity_id), scope.lexicon
    name, area = name_of(entity_id, lexicon), lexicon.area_name(lexicon.things[entity_id])
    if state.domain in {"person", "device_tracker"} and is_in(state, "home") is None:
        return f"I have no location for {name}"
    if area and state.domain not in {"person", "device_tracker", "vacuum", "lawn_mower"}:
        return f"{name} {is_or_are([entity_id], lexicon)} {where(area)}"
    return f"{name} is {condition(state)}"


def _who(question: Question, people: list[str], scope: Scope) -> Reply:
    wanted = question.state or "home"
    if question.negated:
        wanted = "away" if wanted == "home" else "home"
    matching = [each for each in people if is_in(scope.state(each), wanted)]
    others = [each for each in people if each not in matching]
    if question.text == "every":
        if not others:
            return Reply(f"Yes, everyone is {wanted}.", tuple(people))
        return Reply("No. " + " ".join(sentence(_whereabouts(each, scope)) for each in others), tuple(others))
    if not matching:
        return Reply(sentence(f"{'no, ' * question.any}nobody is {wanted}"))
    names = names_of(matching, scope.lexicon, most=10)
    if question.text == "count":
        return Reply(f"{len(matching)}: {names}.", tuple(matching))
    return Reply(f"{'Yes, ' * question.any}{names} {is_or_are(matching, scope.lexicon)} {wanted}.", tuple(matching))
