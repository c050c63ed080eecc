"""Find who is meant, where they are, and their phones."""

from dataclasses import replace
from typing import assert_never

from ...names.kinds import content, phrases
from ...text.tokens import stems
from ..form import Becomes, OneOf, Question, State
from ..household import Person
from ..tree import HOME, Group, Presence, Who
from .fact import Sensed
from .phrase import THINGS, Phrase
from .scope import DoubtError, Scope, unclear

AT_HOME = OneOf(("home",))
_PARTNERS = phrases(THINGS["partners"])
_INBOX = "persistent_notification.create"


def people_meant(who: Who, scope: Scope) -> list[Person]:
    """Return the people that a word stands for."""
    people = list(scope.household.people)
    if not people:
        text = "Home Assistant knows of nobody who lives here. Could you add the people?"
        raise DoubtError(Question("people", text, needs="person"))
    match who:
        case Group.ANYONE | Group.EVERYONE | Group.FIRST | Group.PRESENT:
            return people
        case Group.OTHER:
            raise unclear("Who is “the other one”?")
        case Group.ME:
            me = scope.household.owner or scope.ask("me", "Who is “me”?", ((each.id, each.name) for each in people))
            return [each for each in people if each.id == me]
        case Group.ANYONE_ELSE | Group.EVERYONE_ELSE:
            return [each for each in people if each not in people_meant(Group.ME, scope)]
        case str():
            said = stems(who)
            named = [each for each in people if stems(each.name) == said]
            named = named or [each for each in people if stems(each.name)[:1] == said]
            return named if len(named) == 1 else [_stranger(who, named, scope)]
        case _:
            assert_never(who)


def _stranger(who: str, namesakes: list[Person], scope: Scope) -> Person:
    others = namesakes or people_meant(Group.ANYONE_ELSE, scope)
    if len(others) == 1 and content(stems(who)) in _PARTNERS:
        scope.assume(f"{who}: {others[0].name}")
        return others[0]
    text = f"Who is “{who}”? Home Assistant has no person of that name." if not namesakes else f"Which “{who}”?"
    chosen = scope.ask(f"who:{who.casefold()}", text, ((each.id, each.name) for each in others))
    return next(each for each in others if each.id == chosen)


def zone_named(name: str, scope: Scope) -> str | None:
    """Return the state that a person has in a zone."""
    said = content(stems(name))
    found = [zone for zone in scope.household.zones.values() if said and set(said) <= set(content(stems(zone)))]
    found = [zone for zone in found if content(stems(zone)) == said] or found
    return found[0] if len(found) == 1 else None


def whereabouts(presence: Presence, scope: Scope, *, away: bool, happens: bool) -> Sensed:
    """Ground that somebody is in a zone, or is not."""
    zone = "home" if presence.zone == HOME else zone_named(presence.zone, scope)
    if zone is None:
        place = Phrase(stems(presence.zone), presence.zone)
        raise scope.missing(place, f"a zone, or a room with a motion sensor, called “{presence.zone}”")
    ids = _tracked(presence.who, scope)
    every = len(ids) > 1 and (presence.who in (Group.EVERYONE, Group.EVERYONE_ELSE)) != away
    state = State(ids, OneOf((zone,), negated=away), every=every)
    if presence.who is Group.FIRST and not away:
        return Sensed(state, happens, triggers=(Becomes(state, together=len(ids) > 1),), returning=False)
    return Sensed(state, happens, returning=None if away else False)


def _tracked(who: Who, scope: Scope) -> tuple[str, ...]:
    people = people_meant(who, scope)
    untracked = [each.name for each in people if not each.tracked]
    if len(untracked) == len(people):
        name = untracked[0] if untracked else "anybody else"
        text = f"Nothing tells Home Assistant where {name} is. Could you add a phone or tracker to that person?"
        raise DoubtError(Question(f"untracked:{name.casefold()}", text, needs="phone"))
    for name in untracked:
        scope.assume(f"{name} has no tracker, and is not counted")
    return tuple(each.id for each in people if each.tracked)


def phones(whos: tuple[Who, ...], scope: Scope) -> tuple[str, ...]:
    """Return the actions that notify some people."""
    household = scope.household
    if not household.people or {Group.EVERYONE, Group.ANYONE}.intersection(whos):
        if not household.phones:
            scope.assume("no phone has the Home Assistant app, so messages go to Home Assistant's own notifications")
        return household.phones or (_INBOX,)
    people = [person for who in whos for person in people_meant(who, scope)]
    return tuple(dict.fromkeys(phone for each in people for phone in each.phones or [_ask_phone(each.name, scope)]))


def _ask_phone(name: str, scope: Scope) -> str:
    known = [
        (each, each.removeprefix("notify.mobile_app_").replace("_", " ").title()) for each in scope.household.phones
    ]
    choices = [*known, (_INBOX, "Home Assistant's notifications")]
    try:
        return scope.ask(f"phone:{name.casefold()}", f"Where should messages for {name} go?", choices)
    except DoubtError as doubt:
        raise DoubtError(replace(doubt.question, needs=None if known else "phone")) from None
