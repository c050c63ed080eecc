"""Tell an admin, and nobody else, that what they named is hidden from Assist."""

from collections.abc import Sequence

from ...home import Home
from ...language.abilities import CHOSEN_SETTINGS
from ...language.commands.understand import understand
from ...language.meaning import Command, Part, Question, Target, Utterance
from ...language.names.kinds import has_any
from ...language.names.lexicon import Lexicon
from ...language.names.resolve import Ambiguous, Missing, resolve
from ...language.names.things import Thing
from ...language.targeting.aim import Doubt, Viewpoint, aim
from ...language.text.tokens import stems
from ...ports import Reply, Request
from ..phrasing import WHERE_TO_EXPOSE, names_of, sentence
from .conditions import MEASURED_BY, can_be

_MOST_NAMED = 3
# What a question about a state needs, even with no name: "is the house locked?".
_OF_THE_HOUSE = {"locked": "lock", "unlocked": "lock", "armed": "alarm", "disarmed": "alarm"}
NO_MODE = Reply(f"I can't find that mode. If it is a helper, it needs to be exposed {WHERE_TO_EXPOSE}.", failed=True)
_NO_ROUTINE = Reply(f"I haven't run anything. A routine for that needs to be exposed {WHERE_TO_EXPOSE}.", failed=True)


async def async_hidden_reply(home: Home, request: Request) -> Reply | None:
    """Explain a request that failed, if it comes from an admin and is about something hidden."""
    ids = await async_hidden_meant(home, request.text, request.area_id) if await _async_is_admin(home, request) else ()
    return await _async_naming(home, ids) if ids else None


async def async_hidden_routine_reply(home: Home, request: Request, ids: Sequence[str]) -> Reply:
    """Say that the routine for an occasion has not run, since these scripts and scenes are hidden."""
    return await _async_naming(home, ids) if await _async_is_admin(home, request) else _NO_ROUTINE


async def _async_is_admin(home: Home, request: Request) -> bool:
    user = await home.hass.auth.async_get_user(request.context.user_id) if request.context.user_id else None
    return user is not None and user.is_admin


async def _async_naming(home: Home, ids: Sequence[str]) -> Reply:
    names = names_of(ids, await home.async_hidden_lexicon(), most=_MOST_NAMED)
    verb, them = ("is", "it") if len(ids) == 1 else ("are", "them")
    return Reply(sentence(f"{names} {verb} hidden from Assist. You can expose {them} {WHERE_TO_EXPOSE}"), failed=True)


async def async_hidden_mode_reply(home: Home, request: Request, utterance: Utterance) -> Reply | None:
    """Refuse a request for a hidden "Vacation mode", which reads just as well as a setting of the water heater."""
    said = stems(request.text)
    if "mode" not in said or not any(map(_is_about_a_mode, utterance.parts)):
        return None
    hidden = await home.async_hidden_lexicon()
    meant = await async_hidden_meant(home, request.text, request.area_id)
    names = [name for each in meant for name in hidden.known[each].literal if "mode" in name and len(name) > 1]
    return (await async_hidden_reply(home, request) or NO_MODE) if has_any(said, names) else None


def _is_about_a_mode(part: Part) -> bool:
    if isinstance(part, Question):
        return part.measure == "mode"
    return isinstance(part, Command) and any(action.setting in CHOSEN_SETTINGS for action in part.actions)


async def async_hidden_meant(home: Home, text: str, area_id: str | None) -> tuple[str, ...]:
    """Return the hidden entities that a sentence is about, where no exposed one would do."""
    hidden = await home.async_hidden_lexicon()
    utterance = understand(text, hidden)
    parts = () if utterance.unread else utterance.parts
    lacking = (part for part in parts if not _meant(part, home.lexicon, area_id))
    return tuple(dict.fromkeys(each for part in lacking for each in _meant(part, hidden, area_id)))


def _meant(part: Part, lexicon: Lexicon, area_id: str | None) -> tuple[str, ...]:
    if isinstance(part, Question):
        return _asked_about(part, lexicon, area_id)
    if not isinstance(part, Command) or not part.actions or any(target.guessed for target in part.targets):
        return ()
    aims = aim(part, lexicon, Viewpoint(area_id))
    if isinstance(aims, Doubt):
        return aims.resolution.ids if isinstance(aims.resolution, Ambiguous) else ()
    return tuple(each.thing_id for each in aims)


def _asked_about(question: Question, lexicon: Lexicon, area_id: str | None) -> tuple[str, ...]:
    target = question.target or Target()
    if not target.is_named and (kind := _OF_THE_HOUSE.get(question.state or "")):
        target = Target((kind,), every=True)
    if not target.is_named or target.guessed:
        return ()

    def fits(thing: Thing) -> bool:
        if question.measure:
            return thing.device_class in MEASURED_BY.get(question.measure, {question.measure})
        return question.state is None or can_be(thing, question.state)

    result = resolve(target, lexicon, fits, area_id)
    return () if isinstance(result, Missing) else result.ids
