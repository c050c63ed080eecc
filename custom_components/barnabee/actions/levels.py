"""Work out the number that "set", "raise" or "lower" comes to, inside the entity's range."""

from dataclasses import replace

from homeassistant.core import State

from ..language.abilities import Ability, Scale
from ..language.abilities.words import SETTING_WORDS
from ..language.meaning import Action, Setting, Unit, Verb
from .calls import NotNow, Refused


def scale_of(row: Ability, state: State) -> Scale:
    """Return a row's scale, with the entity's own limits."""
    scale = row.scale or Scale()
    low, high = (state.attributes.get(name) for name in scale.limits) if scale.limits else (None, None)
    return replace(scale, low=scale.low if low is None else low, high=scale.high if high is None else high)


def level_of(row: Ability, state: State) -> float | None:
    """Return a setting's present value, as it is spoken."""
    shown = state.attributes.get(row.attribute) if row.attribute else state.state
    try:
        return None if shown is None or row.scale is None else float(shown) * row.scale.factor
    except ValueError:
        return None


def new_level(action: Action, now: float | None, scale: Scale) -> float:
    """Return the new value. One that was said must be in range; one that was worked out is held to it."""
    low, high, unit = scale.low, scale.high, SETTING_WORDS[action.setting or Setting.VALUE].unit
    said = action.value if isinstance(action.value, int | float) else None
    if action.verb is Verb.SET:
        if said is None:
            raise Refused("needs a value")
        if action.unit is Unit.LEVEL:
            return min(high, max(low, said)) if unit == "%" else low + (high - low) * said / 100
        if not low <= said <= high:
            raise Refused(f"only goes from {low:g} to {high:g}{unit}")
        return said
    if now is None:
        raise NotNow("hasn't reported its present setting")
    if action.verb is Verb.SCALE:
        return min(high, max(low, now * (said or 1)))
    amount = scale.step * (said or 1) if said is None or action.unit is Unit.STEP else abs(said)
    return min(high, max(low, now + amount if action.verb is Verb.RAISE else now - amount))
