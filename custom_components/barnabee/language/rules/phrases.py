"""Plain words for the pieces of a rule: names, times, states and actions."""

from calendar import day_name, month_name
from collections.abc import Sequence

from ..abilities.words import SETTING_WORDS, VERB_WORDS
from ..meaning import Action, Setting, Unit, Verb
from ..names.lexicon import Lexicon
from .form import OFFLINE, WET, Forecast, Moment, OneOf, Outlook, Range, Reading, State

_MOST_NAMES = 6
_OPENINGS = ("door", "window", "garage_door", "opening")
_DETECTED = {"moisture": "water", "carbon_monoxide": "carbon monoxide", "occupancy": "somebody", "presence": "somebody"}
_DETECTED |= {kind: kind for kind in ("motion", "smoke", "gas", "vibration", "sound")}
_OPPOSITES = {"home": "away", "off": "on", "on": "off", "closed": "open", "unavailable": "online"}
_PERCENTAGES = {"volume_level": 100, "brightness": 1 / 2.55, "percentage": 1, "current_position": 1}
_FAMILIES = {"armed_away": "armed", "rainy": "reporting rain"}
_STATE_WORDS = {"unavailable": "offline", "error": "reporting an error"}
_ATTRIBUTES = {"temperature": "set temperature", "current_temperature": "temperature", "volume_level": "volume"}
_FORECAST_FIELDS = {"templow": "low", "precipitation_probability": "chance of rain"}
_SYMBOLS = {" degrees": "°", " kelvin": " K"}
_UNITS = {
    "temperature": "°",
    "humidity": "%",
    "battery": "%",
    "moisture": "%",
    "illuminance": " lx",
    "carbon_dioxide": " ppm",
}


def listed(items: Sequence[str], word: str = "and") -> str:
    """Join as "a, b and c"."""
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def names(entities: Sequence[str], lexicon: Lexicon, word: str = "and") -> str:
    """Name some entities, and count the rest of a long list."""
    known = [lexicon.things[each].name if each in lexicon.things else each for each in entities]
    if len(known) > _MOST_NAMES:
        known[_MOST_NAMES - 1 :] = [f"{len(known) - _MOST_NAMES + 1} others"]
    return listed(known, word)


def span_words(seconds: float) -> str:
    """Say a span of time: "1 hour 30 minutes"."""
    rest, parts = round(seconds), []
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, rest = divmod(rest, size)
        if count:
            parts.append(f"{count} {unit}{'s' * (count != 1)}")
    return " ".join(parts) or "0 seconds"


def moment_words(moment: Moment) -> str:
    """Say a time of day: "22:30", "30 minutes before sunset"."""
    if not moment.sun:
        return f"{moment.seconds // 3600:02}:{moment.seconds // 60 % 60:02}"
    return f"{offset_words(moment.seconds)} {moment.sun}".strip()


def offset_words(seconds: float) -> str:
    """Say "20 minutes before", or nothing for 0."""
    return f"{span_words(abs(seconds))} {'after' if seconds > 0 else 'before'}" if seconds else ""


def ahead_words(days: int) -> str:
    """Say a day, counted from today."""
    return {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")


def day_words(days: Sequence[int]) -> str:
    """Say some weekdays."""
    known = {(0, 1, 2, 3, 4): "a weekday", (5, 6): "a Saturday or Sunday"}
    return known.get(tuple(sorted(days))) or "a " + listed([day_name[day] for day in days], "or")


def date_words(month_day: int) -> str:
    """Say a date in the year."""
    return f"{month_day % 100} {month_name[month_day // 100]}"


def reading_words(reading: Reading, lexicon: Lexicon) -> str:
    """Name an entity, or one of its attributes."""
    name = names([reading.entity], lexicon)
    if not reading.attribute:
        return name
    return f"the {_ATTRIBUTES.get(reading.attribute, reading.attribute.replace('_', ' '))} of {name}"


def forecast_words(forecast: Forecast) -> str:
    """Say a forecast as a clause: "rain is forecast for today"."""
    match = forecast.match
    if isinstance(match, Range):
        what = f"a {_FORECAST_FIELDS.get(forecast.field, forecast.field.replace('_', ' '))} {_range_words(match, '')}"
    else:
        what = "rain" if match == OneOf(WET) else f"{_one_of_words(match)} weather"
    return f"{what} is {'not ' * forecast.negated}forecast for {outlook_time(forecast)}"


def outlook_time(outlook: Forecast | Outlook) -> str:
    """Say which day or hours a forecast is for."""
    return f"the next {span_words(outlook.hours * 3600)}" if outlook.hours else ahead_words(outlook.day)


def state_words(state: State, lexicon: Lexicon) -> str:
    """Say a state as a clause: "Back Door is open"."""
    first = state.entities[0]
    thing = lexicon.things.get(first)
    kind = (thing.device_class if thing else None) or ""
    subject = names(state.entities, lexicon, "and" if state.every else "or")
    plural = state.every and len(state.entities) > 1
    if state.attribute and first.startswith("weather."):
        subject, kind = f"the {state.attribute.replace('_', ' ')} by {subject}", state.attribute
    elif state.attribute:
        subject = f"the {_ATTRIBUTES.get(state.attribute, state.attribute.replace('_', ' '))} of {subject}"
    verb = "are" if plural and not state.attribute else "is"
    match = state.match
    if state.minus and state.adds:
        subject = f"{subject} plus {reading_words(state.minus, lexicon)}"
    elif isinstance(match, Range) and state.minus:
        return f"{subject} {verb} {_difference_words(match, reading_words(state.minus, lexicon))}"
    if isinstance(match, Range):
        if scale := _PERCENTAGES.get(state.attribute or ""):
            percent = Range(*(None if each is None else int(each * scale) for each in (match.above, match.below)))
            return f"{subject} {verb} {_range_words(percent, '%')}"
        return f"{subject} {verb} {_range_words(match, _UNITS.get(kind, ''))}"
    if kind in _OPENINGS and match.states == ("off", *OFFLINE):
        return f"{subject} {verb} closed"
    if first.startswith("binary_sensor.") and match.states in (("on",), ("off",)):
        active = (match.states == ("on",)) != match.negated
        if kind in _DETECTED:
            if any(getattr(lexicon.things.get(each), "device_class", None) != kind for each in state.entities):
                return f"{subject} detect{'s' * (not plural)} {'something' if active else 'nothing'}"
            seen = _DETECTED[kind] if active else "nothing"
            return f"{subject} detect{'s' * (not plural)} {seen}"
        words = ("closed", "open") if kind in _OPENINGS else ("normal", "low") if kind == "battery" else ("off", "on")
        return f"{subject} {verb} {words[active]}"
    return f"{subject} {verb} {_one_of_words(match)}"


def _one_of_words(match: OneOf) -> str:
    if match.negated and match.states[0] in _OPPOSITES:
        return _OPPOSITES[match.states[0]]
    if len(match.states) > 2 and (word := _FAMILIES.get(match.states[0])):
        return "not " * match.negated + word
    words = [_STATE_WORDS.get(each, each).replace("_", " ") for each in match.states]
    return ("not " if match.negated else "") + listed(words, "or")


def _range_words(match: Range, unit: str) -> str:
    parts = []
    for bound, strict, loose in ((match.above, "above", "at least"), (match.below, "below", "at most")):
        if bound is not None:
            near = round(bound, 2)
            parts.append(f"{strict if near == bound else loose} {near:g}{unit}")
    return " and ".join(parts)


def _difference_words(match: Range, other: str) -> str:
    parts = []
    for bound, side in ((match.above, "above"), (match.below, "below")):
        if bound is not None:
            margin = round(bound, 2)
            parts.append(
                f"{side} {other}" + (f" {'plus' if margin > 0 else 'minus'} {abs(margin):g}" if margin else "")
            )
    return " and ".join(parts)


def action_words(action: Action, things: str) -> str:
    """Say an action as an order: "set the brightness of Lamp to 20%"."""
    value = f"{action.value:g}" if isinstance(action.value, int | float) else str(action.value).replace("_", " ")
    if action.verb is Verb.ADD_ITEM:
        return f"add “{action.value}” to {things}"
    if action.verb is Verb.PLAY:
        return f"play “{action.value}” on {things}" if action.value else f"play {things}"
    if action.setting is None:
        if things == "it" and action.verb in (Verb.TURN_ON, Verb.TURN_OFF):
            return action.verb.replace("_", " it ")
        return f"{VERB_WORDS[action.verb].to_do} {things}" + ("" if action.value is None else f" ({value})")
    words = SETTING_WORDS[action.setting]
    if action.verb is Verb.SET and words.switched:
        value = "on" if action.value else "off"
    elif action.setting is Setting.DURATION and isinstance(action.value, int | float):
        value = span_words(action.value)
    else:
        value += "%" if action.unit in (Unit.PERCENT, Unit.LEVEL) else _SYMBOLS.get(words.unit, words.unit)
    whose = f"its {words.noun}" if things == "it" else f"the {words.noun} of {things}"
    if action.verb is Verb.SET:
        # A bare percentage doesn't say what it is of.
        plain = words.is_implied and not words.switched and words.unit not in ("%", " kelvin")
        return f"set {things if plain else whose} to {value}"
    return f"{action.verb} {whose}" + ("" if action.value is None else f" by {value}")
