"""What a speaker takes for granted, and the resolving of a name in that light."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..meaning import Action, Naming, Target, Verb
from ..names.fit import fits_all
from ..names.lexicon import Lexicon
from ..names.matching import Fits, readings
from ..names.resolve import Ambiguous, Found, Missing, Resolution, resolve

TRANSPORT = {Verb.PAUSE, Verb.STOP, Verb.NEXT, Verb.PREVIOUS}
_MUSIC = {"music", "song", "track"}


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """What the speaker takes for granted."""

    area_id: str | None = None
    subject: tuple[str, ...] = ()
    """What "it" means."""
    state: Callable[[str], str | None] = lambda _: None
    picks: Mapping[Target, tuple[str, ...]] = field(default_factory=dict)
    """Answers to "which one?"."""


def both(first: Fits, second: Fits) -> Fits:
    """Join two tests."""
    return lambda thing: first(thing) and second(thing)


def find_named(actions: Sequence[Action], target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution:
    """Resolve a target among the things that can take the actions, in their plain sense if any can."""
    verb = actions[-1].verb
    if target.plural and verb is Verb.LOCK and not target.here:
        target = replace(target, every=True)  # "Lock the doors" is never just those of this room.
    result: Resolution = Missing()
    for fits in (fits_all(actions), fits_all(actions, stretch=True)):
        result = resolve(target, lexicon, fits, view.area_id)
        if isinstance(result, Missing) and (target.here or result.place):
            result = _from_elsewhere(target, result, lexicon, fits, view)
        if not isinstance(result, Missing):
            return _settle(result, verb, target, lexicon, fits, view)
    return result


def _from_elsewhere(target: Target, missing: Missing, lexicon: Lexicon, fits: Fits, view: Viewpoint) -> Resolution:
    """Find what serves a room without being in it: the vacuum, and for "in here", the thermostat or a player."""
    domains = {"vacuum", "climate"} if target.here else {"vacuum"}
    if target.here and not target.text:
        domains.add("media_player")  # "It's too loud."
    bare = replace(target, words=readings(target, lexicon)[0].words, place=(), here=False)
    result = resolve(bare, lexicon, both(fits, lambda thing: thing.domain in domains), view.area_id)
    if isinstance(result, Found):
        return replace(result, place=missing.place)
    return result if isinstance(result, Ambiguous) else missing


def _settle(
    result: Found | Ambiguous, verb: Verb, target: Target, lexicon: Lexicon, fits: Fits, view: Viewpoint
) -> Resolution:
    """Use what is plain to both speaker and listener. Anything less stays a question."""
    is_open = isinstance(result, Ambiguous)
    spoken_of = tuple(each for each in result.ids if each in view.subject)
    if isinstance(result, Ambiguous) and spoken_of and (result.by_room or len(spoken_of) == 1):
        return Found(spoken_of, Naming.PRONOUN)  # "The lamp", just after speaking of one, is that one.
    domains = {lexicon.things[each].domain for each in result.ids}
    if domains == {"media_player"} and not target.every and verb is not Verb.TURN_ON:
        return _active_player(result, verb, target, lexicon, fits, view)
    if is_open and domains == {"climate"} and (area := lexicon.areas.get(view.area_id or "")) and area.floor_id:
        floor = lexicon.in_areas(each.id for each in lexicon.areas.values() if each.floor_id == area.floor_id)
        return _narrowed(result, [each for each in result.ids if each in floor])
    if is_open and domains == {"todo"} and not target.text:
        # "Add milk" is for the shopping list. "Add it to the list" may be for any.
        return _narrowed(result, [each for each in result.ids if "shopping" in lexicon.known[each].kinds])
    if is_open and len({lexicon.things[each].device_id or lexicon.things[each].name for each in result.ids}) == 1:
        # A heater, and the plug that has its name.
        return _narrowed(result, [each for each in result.ids if lexicon.things[each].domain != "switch"])
    return result


def _active_player(
    result: Found | Ambiguous, verb: Verb, target: Target, lexicon: Lexicon, fits: Fits, view: Viewpoint
) -> Resolution:
    """Prefer the player that is playing, or for "resume", paused."""
    wanted = "paused" if verb in {Verb.PLAY, Verb.START} else "playing"
    active = [each for each in result.ids if view.state(each) == wanted]
    if verb is Verb.TURN_OFF:
        active = [each for each in result.ids if view.state(each) not in {"off", "standby", "unavailable"}]
    said = readings(target, lexicon)[0]
    is_any_player = said.kinds == ["player"] and not (said.places or target.here)
    if not active and is_any_player and (verb in TRANSPORT or wanted == "paused"):
        elsewhere = resolve(target, lexicon, both(fits, lambda thing: view.state(thing.id) == wanted))
        return result if isinstance(elsewhere, Missing) else elsewhere
    if _MUSIC.intersection(target.words):
        active = [each for each in active or result.ids if "tv" not in lexicon.known[each].kinds] or active
    return _narrowed(result, active)


def _narrowed(result: Found | Ambiguous, ids: Sequence[str]) -> Resolution:
    if isinstance(result, Found) or not ids:
        return result
    return Found((ids[0],), Naming.GUESSED) if len(ids) == 1 else replace(result, ids=tuple(ids))
