"""Read an existing automation as deeds, as far as its triggers and actions are simple."""

from collections.abc import Iterator

from homeassistant.util import dt as dt_util

from ...language.abilities import action_of_call
from ...language.meaning import Action, Setting, Verb
from ...language.rules.form import At, Becomes, Do, Moment, OneOf, Range, Reaction, Rule, State, Tell, Trigger, Wait
from ..existing import Cue, Effect, Existing
from .deeds import AT_ONCE

_ENDINGS = ("not_", "no_", "turned_off", "cleared", "closed")


def as_rule(automation: Existing) -> Rule:
    """Return a rule that does what the automation would if it had no conditions."""
    triggers = tuple(trigger for cue in automation.cues for trigger in _triggers(cue))
    steps = [(effect.later, step) for effect in automation.effects if (step := _step(effect))]
    now, later = ([step for delayed, step in steps if delayed is which] for which in (False, True))
    return Rule((Reaction(triggers, (), (*now, Wait(AT_ONCE), *later)),) if triggers and steps else ())


def _triggers(cue: Cue) -> Iterator[Trigger]:
    if cue.kind == "time":
        for time in filter(None, map(dt_util.parse_time, cue.values)):
            yield At(Moment(time.hour * 3600 + time.minute * 60 + time.second))
    elif cue.kind == "sun" and cue.values:
        yield At(Moment(int(cue.seconds), cue.values[0]))
    elif cue.entity_ids and (match := _match(cue)):
        yield Becomes(State(cue.entity_ids, match, cue.attribute), cue.seconds)


def _match(cue: Cue) -> OneOf | Range | None:
    if cue.above is not None or cue.below is not None:
        return Range(cue.above, cue.below)
    if cue.kind == "state":
        return OneOf(cue.values) if cue.values else None
    # A device trigger has a type such as `no_motion`, and one with a purpose has a name such as `door.opened`.
    word = "".join(cue.values) if cue.kind == "device" else cue.kind.partition(".")[2]
    if cue.entity_ids[0].startswith("binary_sensor.") or word.startswith("turned_"):
        return OneOf(("off" if word.startswith(_ENDINGS) else "on",)) if word else None
    return OneOf(("open" if word == "opened" else word,)) if word else None


def _step(effect: Effect) -> Do | Tell | None:
    domain, _, service = effect.action.partition(".")
    if domain in ("notify", "persistent_notification") or service == "notify":
        return Tell("", (effect.action,))
    if domain in ("tts", "assist_satellite") or service == "announce":
        return Tell("")
    data = dict(effect.settings)
    if isinstance(percent := data.get("brightness_pct"), int | float):
        return Do(effect.entity_ids, Action(Verb.SET, Setting.BRIGHTNESS, percent))
    # `homeassistant.turn_on` and its kin work on the entities of any domain.
    own = effect.entity_ids[0].partition(".")[0] if domain == "homeassistant" and effect.entity_ids else domain
    action = action_of_call(own, service, data)
    return Do(effect.entity_ids, action) if action else None
