"""Turn commands into orders: exact steps, and the times at which they are due. Nothing is run here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ..actions.features import supported
from ..actions.settings import as_taken
from ..actions.steps import Step
from ..home import Home
from ..language.meaning import Action, Command, Naming, Setting, Unit, Verb, When
from ..language.names.fit import mode_of_noun
from ..language.targeting.aim import Aim, Doubt, Viewpoint, aim
from ..language.times.resolve import moment_of
from .phrasing import name_of, sentence

_FURTHEST = timedelta(days=31)


@dataclass(frozen=True, slots=True)
class Order:
    """Steps to run now or at a time, and perhaps to take back at another."""

    steps: tuple[Step, ...]
    due: datetime | None = None
    ends: datetime | None = None


class Unplannable(Exception):
    """A command that makes no sense just now. The message is the reply."""


class BadTime(Unplannable):
    """A time that can't be kept."""


def plan(command: Command, home: Home, view: Viewpoint) -> Order | Doubt:
    """Return the order for a command, or why there can be none yet."""
    view = replace(view, is_able=partial(_is_able, home.hass))
    aims = aim(_lighting_up(command, home, view), home.lexicon, _with_slats(command, home, view))
    if isinstance(aims, Doubt):
        return aims
    if command.when is None and len(aims) == 1:
        _refuse_the_other_mode(command, aims[0], home, view)
        _refuse_the_other_end(command, aims[0], home, view)
    if command.when is None and len(aims) > 1:
        aims = _sensible(aims, home)
    steps = [Step(each.thing_id, action, each.naming) for each in aims for action in each.actions]
    return timed(home.hass, steps, command.when, command.until)


def timed(hass: HomeAssistant, steps: Sequence[Step], when: When | None, until: When | None = None) -> Order:
    """Fix the times of some steps."""
    now = dt_util.now()
    due = _moment(hass, when, now) if when else None
    return Order(tuple(steps), due, _moment(hass, until, dt_util.as_local(due or now)) if until else None)


def _moment(hass: HomeAssistant, when: When, start: datetime) -> datetime:
    if (moment := moment_of(when, start, sun=partial(get_astral_event_date, hass))) is None:
        raise BadTime("That time has already passed.")
    if moment - start > _FURTHEST:
        raise BadTime("I can only plan up to a month ahead.")
    return moment


def _is_able(hass: HomeAssistant, entity_id: str, action: Action) -> bool:
    state = hass.states.get(entity_id)
    return state is None or supported(state, as_taken(action, state).setting or action.verb) is not None


def _refuse_the_other_mode(command: Command, only: Aim, home: Home, view: Viewpoint) -> None:
    """Keep "turn off the AC" from switching off a thermostat that is heating the house."""
    known, mode = home.lexicon.known[only.thing_id], view.state(only.thing_id)
    if "central" not in known.kinds or only.actions[-1].verb is not Verb.TURN_OFF or len(command.targets) != 1:
        return
    words = command.targets[0].words
    if {mode, mode_of_noun(words)} == {"heat", "cool"} and not known.words.issuperset(words):
        raise Unplannable(sentence(f"that is off already: {name_of(only.thing_id, home.lexicon)} is set to {mode}"))


def _refuse_the_other_end(command: Command, only: Aim, home: Home, view: Viewpoint) -> None:
    """Keep "don't let it go above 26" from making a thermostat heat to 26."""
    if len(command.actions) != 1 or not only.thing_id.startswith("climate."):
        return
    mode = view.state(only.thing_id)
    if (command.actions[0].setting, mode) in {(Setting.HEAT_TO, "cool"), (Setting.COOL_TO, "heat")}:
        job = "cool" if mode == "heat" else "heat"
        raise Unplannable(sentence(f"{name_of(only.thing_id, home.lexicon)} is set to {mode}, so it won't {job}"))


def _sensible(aims: list[Aim], home: Home) -> list[Aim]:
    """Of a whole room, "dimmer" is for the lights that are on, and "pause" for what is playing."""
    action = aims[0].actions[-1]
    if any(each.naming not in {Naming.GROUP, Naming.EVERYTHING, Naming.PRONOUN} for each in aims):
        return aims
    states = {each.thing_id: state for each in aims if (state := home.hass.states.get(each.thing_id))}
    if action.verb is Verb.TOGGLE and all(state.domain in {"light", "switch", "fan"} for state in states.values()):
        verb = Verb.TURN_OFF if any(state.state == "on" for state in states.values()) else Verb.TURN_ON
        return [replace(each, actions=(Action(verb),)) for each in aims]
    if action.verb in {Verb.RAISE, Verb.LOWER, Verb.SCALE} and action.setting in {
        Setting.BRIGHTNESS,
        Setting.WARMTH,
        Setting.SPEED,
        Setting.VOLUME,
    }:
        active = [each for each in aims if states[each.thing_id].state in {"on", "playing"}]
        if action.verb is Verb.RAISE and action.setting is Setting.BRIGHTNESS:
            active = [each for each in active if (states[each.thing_id].attributes.get("brightness") or 255) < 255]
        return active or aims
    if action.verb in {Verb.PAUSE, Verb.STOP, Verb.NEXT, Verb.PREVIOUS, Verb.MUTE}:
        return [
            each
            for each in aims
            if states[each.thing_id].state in {"playing", "cleaning"} or states[each.thing_id].domain == "cover"
        ] or aims
    return aims


def _with_slats(command: Command, home: Home, view: Viewpoint) -> Viewpoint:
    """Take "the slats" for those just spoken of, or those of this room, or the only ones in the house."""
    if command.targets or not command.actions or command.actions[-1].setting is not Setting.TILT:
        return view
    states = filter(None, map(home.hass.states.get, sorted(home.lexicon.by_domain["cover"])))
    tilting = [state.entity_id for state in states if supported(state, Setting.TILT)]
    spoken_of = [each for each in tilting if each in view.subject]
    here = [each for each in tilting if view.area_id and each in home.lexicon.by_area[view.area_id]]
    return replace(view, subject=tuple(spoken_of or here or (tilting if len(tilting) == 1 else ())))


def _lighting_up(command: Command, home: Home, view: Viewpoint) -> Command:
    """In a dark room, "brighter" means the lights on, lamps on plugs included."""
    if len(command.actions) != 1 or command.actions[0] != Action(Verb.RAISE, Setting.BRIGHTNESS, 1, Unit.STEP):
        return command
    lights = Command((Action(Verb.TURN_ON),), command.targets, command.excepted, command.when, command.until)
    aims = aim(lights, home.lexicon, view) if command.targets else []
    return (
        lights
        if isinstance(aims, list) and aims and all(view.state(each.thing_id) != "on" for each in aims)
        else command
    )
