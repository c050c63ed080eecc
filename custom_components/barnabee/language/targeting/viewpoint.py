"""What a speaker takes for granted, and the resolving of a name in that light."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace

from ..meaning import Action, Naming, Setting, Target, Verb
from ..names.fit import fit, fits_all
from ..names.kinds import CEILING_LIGHTS
from ..names.lexicon import Lexicon
from ..names.matching import Fits, readings
from ..names.resolve import Ambiguous, Found, Missing, Resolution, resolve
from ..names.things import Apart, Area
from ..text.tokens import stems

TRANSPORT = {Verb.PAUSE, Verb.STOP, Verb.NEXT, Verb.PREVIOUS}
_NEEDS_A_FEATURE = {Setting.TILT, Setting.POSITION, Setting.OSCILLATION, Setting.RANGE}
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
    is_able: Callable[[str, Action], bool] = lambda _, __: True
    """Whether a thing has the feature that an exact action needs."""


def both(first: Fits, second: Fits) -> Fits:
    """Join two tests."""
    return lambda thing: first(thing) and second(thing)


def find_named(actions: Sequence[Action], target: Target, lexicon: Lexicon, view: Viewpoint) -> Resolution:
    """Resolve a target among the things that can take the actions, in their plain sense if any can."""
    verb = actions[-1].verb
    if target.plural and verb is Verb.LOCK and not target.here:
        target = replace(target, every=True)  # "Lock the doors" is never just those of this room.
    result: Resolution = Missing()
    # To shut the garage is not to "lock the doors".
    stretches = (False,) if verb is Verb.LOCK and target.words == ("door",) and not target.place else (False, True)
    for fits in (fits_all(actions, stretch=stretch) for stretch in stretches):
        result = resolve(target, lexicon, fits, view.area_id)
        if isinstance(result, Missing) and (target.here or result.place) and not target.this_floor:
            result = _from_elsewhere(target, result, lexicon, fits, view)
        if _is_only_like_it_elsewhere(target, result, lexicon, view):
            nearby = resolve(replace(target, here=True), lexicon, fits, view.area_id)
            result = replace(nearby, naming=Naming.GUESSED) if isinstance(nearby, Found) else result
        if isinstance(result, Ambiguous) and not result.by_room:
            result = _narrowed(result, [each for each in result.ids if _is_able(each, actions[-1], lexicon, view)])
        if not isinstance(result, Missing):
            return settle(result, verb, target, lexicon, fits, view)
    return result


def _is_only_like_it_elsewhere(target: Target, result: Resolution, lexicon: Lexicon, view: Viewpoint) -> bool:
    """Spot that "the big light" has found nothing, or another room's. This room may have one by another name."""
    if view.area_id is None or target.every or target.here or target.place or target.words not in CEILING_LIGHTS:
        return False
    return isinstance(result, Missing) or lexicon.by_area[view.area_id].isdisjoint(result.ids)


def _is_able(thing_id: str, action: Action, lexicon: Lexicon, view: Viewpoint) -> bool:
    """Say whether a thing can take a setting. Of two blinds, "tilt the blind" is for the one that has slats."""
    exact = fit(action, lexicon.things[thing_id], stretch=True)
    return exact is None or exact.setting not in _NEEDS_A_FEATURE or view.is_able(thing_id, exact)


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


def settle(
    result: Found | Ambiguous, verb: Verb, target: Target, lexicon: Lexicon, fits: Fits, view: Viewpoint
) -> Resolution:
    """Use what is plain to both speaker and listener. Anything less stays a question."""
    if len(working := without_stale(result.ids, lexicon, view)) < len(result.ids):
        result = replace(result, ids=tuple(working)) if isinstance(result, Found) else _narrowed(result, working)
    is_open = isinstance(result, Ambiguous)
    spoken_of = tuple(each for each in result.ids if each in view.subject)
    if isinstance(result, Ambiguous) and spoken_of and (result.by_room or len(spoken_of) == 1):
        return Found(spoken_of, Naming.PRONOUN)  # "The lamp", just after speaking of one, is that one.
    domains = {lexicon.things[each].domain for each in result.ids}
    if is_open and verb is Verb.TURN_ON and "music" in target.words:
        verb = Verb.PLAY
    if is_open and domains == {"siren"} and verb in {Verb.TURN_OFF, Verb.STOP, Verb.MUTE}:
        return _narrowed(result, [each for each in result.ids if view.state(each) == "on"])
    if domains == {"media_player"} and not target.every and verb is not Verb.TURN_ON:
        return _active_player(result, verb, target, lexicon, fits, view)
    if domains == {"media_player"} and isinstance(result, Found) and verb in TRANSPORT:
        # "Pause everything" includes the music on a satellite.
        area_ids = result.place.area_ids if result.place else None
        playing = [each for each in result.ids if view.state(each) == "playing"]
        playing += _stand_ins(result.ids, area_ids, "playing", lexicon, fits, view)
        return replace(result, ids=tuple(playing) or result.ids)
    if is_open and domains == {"climate"} and (area := lexicon.areas.get(view.area_id or "")):
        return _narrowed(result, _serving(result.ids, area, lexicon))
    if is_open and domains == {"todo"} and not target.text:
        # "Add milk" is for the shopping list. "Add it to the list" may be for any.
        return _narrowed(result, [each for each in result.ids if "shopping" in lexicon.known[each].kinds])
    if is_open and len({lexicon.things[each].device_id or lexicon.things[each].name for each in result.ids}) == 1:
        # A heater and the plug that has its name, or a TV and its remote.
        return _narrowed(
            result, [each for each in result.ids if lexicon.things[each].domain not in {"switch", "remote"}]
        )
    return result


def _serving(ids: Sequence[str], area: Area, lexicon: Lexicon) -> list[str]:
    """Return the thermostats that may serve a room: those on its floor, and the house's before another room's."""
    if not lexicon.by_kind["central"].isdisjoint(ids):
        ids = [each for each in ids if each not in lexicon.by_kind["room_unit"] or each in lexicon.by_area[area.id]]
    rooms = (each.id for each in lexicon.areas.values() if area.floor_id and each.floor_id == area.floor_id)
    floor = lexicon.in_areas(rooms)
    return [each for each in ids if each in floor] or list(ids)


def without_stale(ids: Sequence[str], lexicon: Lexicon, view: Viewpoint) -> list[str]:
    """Drop each unavailable thing that has a working namesake, as is left behind when a device is paired again."""

    def identity(thing_id: str) -> tuple[str, tuple[str, ...]]:
        thing = lexicon.things[thing_id]
        return thing.domain, stems(thing.name)

    if not (dead := [each for each in ids if view.state(each) == "unavailable"]):
        return list(ids)
    working: dict[object, set[str | None]] = defaultdict(set)
    for each in set(ids).difference(dead):
        working[identity(each)].add(lexicon.things[each].area_id)

    def is_stale(thing_id: str) -> bool:
        area_id, areas = lexicon.things[thing_id].area_id, working[identity(thing_id)]
        return bool(areas) and (area_id is None or not areas.isdisjoint((area_id, None)))

    stale = set(filter(is_stale, dead))
    return [each for each in ids if each not in stale]


def _stand_ins(
    ids: Sequence[str], area_ids: Set[str | None] | None, state: str, lexicon: Lexicon, fits: Fits, view: Viewpoint
) -> list[str]:
    """Return the players in a state that are left out only for being a satellite's, or a duplicate of one of these."""
    things = (lexicon.things[each] for each in lexicon.by_apart[Apart.SATELLITE] | lexicon.by_apart[Apart.DUPLICATE])
    return sorted(
        thing.id
        for thing in things
        if thing.id not in ids and view.state(thing.id) == state and fits(thing)
        if (
            thing.same_as in ids and view.state(thing.same_as or "") != state
            if thing.apart is Apart.DUPLICATE
            else area_ids is None or thing.area_id in area_ids
        )
    )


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
    if not active and verb is not Verb.TURN_OFF:
        # The sound may come from the room's satellite, or from the TV's Chromecast, which has no say over its volume.
        rooms = {lexicon.things[each].area_id for each in result.ids} if said.kinds == ["player"] else set()
        others = _stand_ins(result.ids, rooms, wanted, lexicon, fits, view)
        if verb not in TRANSPORT and wanted == "playing":
            others = [lexicon.things[each].same_as or each for each in others]
        if len(others) == 1 and not target.plural:
            return Found((others[0],), Naming.GUESSED)
    if not active and is_any_player and (verb in TRANSPORT or wanted == "paused"):
        elsewhere = resolve(target, lexicon, both(fits, lambda thing: view.state(thing.id) == wanted))
        return result if isinstance(elsewhere, Missing) else elsewhere
    if not active and wanted == "playing":
        active = [each for each in result.ids if view.state(each) == "on"]  # A TV that shows a channel.
    if _MUSIC.intersection(target.words):
        active = [each for each in active or result.ids if "tv" not in lexicon.known[each].kinds] or active
    return _narrowed(result, active)


def _narrowed(result: Found | Ambiguous, ids: Sequence[str]) -> Found | Ambiguous:
    if isinstance(result, Found) or not ids:
        return result
    return Found((ids[0],), Naming.GUESSED) if len(ids) == 1 else replace(result, ids=tuple(ids))
