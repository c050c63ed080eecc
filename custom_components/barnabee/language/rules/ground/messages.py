"""Find where a message goes."""

from ...meaning import Target
from ...names.kinds import has_any, phrases
from ...names.matching import readings
from ..form import Tell
from ..tree import Message
from .people import phones
from .phrase import THINGS, Phrase, phrase_of
from .scope import Scope, unable
from .things import find, is_place, owned

SPEAKERS = phrases(THINGS["speakers"])


def tell(message: Message, scope: Scope) -> Tell:
    """Return the step that sends a message. Its text is empty if the rule gives none."""
    if message.values:
        raise unable("A message can't hold a reading yet.")
    step = Tell(
        message.text[:1].upper() + message.text[1:], phones(message.to, scope) if message.to else (), message.urgent
    )
    return Tell(step.text, urgent=step.urgent, area=_area(phrase_of(message.where), scope)) if message.where else step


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
