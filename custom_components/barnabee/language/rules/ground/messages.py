"""Find where a message goes, and the live values that it holds."""

from dataclasses import replace
from typing import assert_never

from ...meaning import Target
from ...names.kinds import has_any, phrases
from ...names.matching import readings
from .. import form
from ..form import Agenda, Outlook, Part, Reading, Tell, TimeNow
from ..phrases import ahead_words, reading_words
from ..tree import Appointment, Detail, Message, Noun, Value
from .calendars import calendars
from .gauges import Gauge, find_gauge
from .people import phones
from .phrase import THINGS, Phrase, phrase_of
from .scope import Scope
from .things import find, is_place, owned
from .weather import forecaster

SPEAKERS = phrases(THINGS["speakers"])
NEWS = form.Cause(form.Detail.NEWS)


def tell(message: Message, scope: Scope) -> Tell:
    """Return the step that sends a message. With no text and no values, it tells what happened."""
    text = message.text[:1].upper() + message.text[1:]
    sentences = list(dict.fromkeys(each for value in message.values for each in _sentences(value, scope)))
    if not text and sentences == [(NEWS,)]:
        sentences = []
    parts: list[Part] = []
    for sentence in sentences:
        parts += [". " if parts or text[-1:].isalnum() else " " * bool(text), *sentence]
    step = Tell(text, phones(message.to, scope) if message.to else (), message.urgent, parts=tuple(filter(None, parts)))
    return replace(step, services=(), area=_area(phrase_of(message.where), scope)) if message.where else step


def _sentences(value: Value, scope: Scope) -> list[tuple[Part, ...]]:
    """Return what says a live value. It has a label, as it may be read on a lock screen among others."""
    match value:
        case Detail.WHICH | Detail.READING:
            return [(NEWS,)]
        case Detail.ROOM:
            return [(NEWS,), ("Room: ", form.Cause(form.Detail.ROOM))]
        case Detail.TIME:
            return [("It is ", TimeNow())]
        case Detail.PEOPLE:
            return [(f"{each.name}: ", Reading(each.id)) for each in scope.household.people if each.tracked]
        case Detail.FORECAST | Detail.TOMORROW:
            return [(f"{value.capitalize()}: ", Outlook(forecaster(scope), int(value is Detail.TOMORROW)))]
        case Appointment(day=day):
            ids, title = calendars(value, scope)
            when = ahead_words(day or 0)
            return [(f"{scope.thing(each).name} {when}: ", Agenda(each, day or 0, title)) for each in ids]
        case Noun():
            return _readings(phrase_of(value), scope)
        case _:
            assert_never(value)


def _readings(noun: Phrase, scope: Scope) -> list[tuple[Part, ...]]:
    if lists := find(noun, lambda thing: thing.domain == "todo", scope):
        return [(f"{scope.thing(each).name}: ", Agenda(each)) for each in lists]
    ids = () if noun.measure else find(noun, lambda thing: not thing.secondary, scope)
    gauge = Gauge(ids) if ids else find_gauge(noun, "", scope)
    readings = [Reading(each, gauge.attribute) for each in gauge.entities]
    labels = (reading_words(each, scope.lexicon) for each in readings)
    return [(f"{label[:1].upper()}{label[1:]}: ", each) for label, each in zip(labels, readings, strict=True)]


def _area(noun: Phrase, scope: Scope) -> str | None:
    """Return the room to speak in, or None for wherever the people are."""
    rooms = readings(Target(noun.words + noun.where), scope.lexicon)[0].places
    generic = has_any(noun.words, SPEAKERS)
    areas: set[str | None] = {area for place in rooms for area in place.area_ids}
    if not is_place(noun, scope):
        ids = owned(noun, scope.lexicon.by_kind["speaker"], scope)
        if not ids and generic and not rooms and (noun.plural or noun.wide or len(noun.words) == 1):
            return None
        if ids := ids or find(noun, lambda thing: thing.domain in ("media_player", "assist_satellite"), scope):
            areas = {scope.thing(each).area_id for each in ids}
        elif not (generic and rooms):
            raise scope.missing(noun, f"a speaker or room called “{noun.text}”")
    return areas.pop() if len(areas) == 1 else None
