"""Tell the weather now and the forecast, with a yes or a no about just what was asked."""

from dataclasses import dataclass
from datetime import timedelta

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ...language.times.resolve import span_of
from ...language.times.types import Period
from ...ports import Reply
from ..phrasing import WHERE_TO_EXPOSE, clock, day, listing, sentence
from .forecast import Aspect, Spell, async_spells, spell_now, summed

NO_WEATHER = Reply(f"I can't see a weather entity. It may need to be exposed {WHERE_TO_EXPOSE}.", failed=True)
_MOST_DAYS = 7
_WORDS = {
    "partlycloudy": "partly cloudy",
    "clear-night": "clear",
    "lightning": "stormy",
    "lightning-rainy": "stormy with rain",
    "snowy-rainy": "sleety",
    "windy-variant": "windy",
    "pouring": "pouring with rain",
    "fog": "foggy",
    "hail": "hailing",
}
_THROUGHOUT = {Aspect.NO_FROST, Aspect.DRY, Aspect.FINE}
"""These must hold all through a period. The others need only come once."""


@dataclass(frozen=True, slots=True)
class WeatherQuestion:
    """What is asked of the weather."""

    period: Period | None = None
    aspect: Aspect | None = None
    whether: bool = False
    when: bool = False
    chance: bool = False
    is_ahead: bool = False
    """With no period, it is about the rest of the day too."""
    limit: tuple[int, float] | None = None
    """Above (1) or below (-1) a temperature."""
    is_past: bool = False


async def async_tell(hass: HomeAssistant, state: State, asked: WeatherQuestion) -> Reply:
    """Answer from one weather entity."""
    if state.state == STATE_UNAVAILABLE:
        return Reply("The weather is unavailable.", failed=True)
    now = dt_util.now()
    ahead = timedelta(days=10) if asked.when else dt_util.start_of_local_day(now) + timedelta(days=1) - now
    span = span_of(asked.period, now) if asked.period else (now, now + ahead)
    if span is None or span[1] <= now or asked.is_past:
        return Reply("I can't look that up. I only have the weather now, and the forecast.")
    current = [spell_now(state)] if span[0] <= now else []
    is_now = not (asked.period or asked.is_ahead or asked.when or asked.chance)
    # A yes or no is about the hours that are left. A report gives the whole day's high and low.
    start = max(span[0], now) if asked.whether else span[0] if asked.period else dt_util.start_of_local_day(now)
    coming = [] if is_now else await async_spells(hass, state, start, span[1])
    coming = [each for each in coming if each.start.date() >= now.date()]
    if not coming and not (current and (is_now or span[1] - now <= timedelta(days=1))):
        return Reply("I have no forecast that far ahead.")
    if asked.aspect and asked.when:
        words = _when(asked.aspect, current, coming)
    elif asked.aspect and asked.whether:
        words = _whether(asked, asked.aspect, current, coming)
    else:
        words = _report(asked, current, coming)
    return Reply(words, (state.entity_id,))


def _holds(spell: Spell, aspect: Aspect, limit: tuple[int, float] | None) -> bool:
    if limit is None:
        return spell.is_so(aspect)
    way, degrees = limit
    figure = spell.high if way > 0 or spell.low is None else spell.low
    return figure is not None and way * (figure - degrees) > 0


def _whether(asked: WeatherQuestion, aspect: Aspect, current: list[Spell], coming: list[Spell]) -> str:
    spells = [*current, *coming]
    if aspect in {Aspect.SUN, Aspect.CLOUD} and coming and not coming[0].is_day:
        spells = [summed(spells)]  # One cloudy hour doesn't make a cloudy evening.
    so = [each for each in spells if _holds(each, aspect, asked.limit)]
    is_so = len(so) == len(spells) if aspect in _THROUGHOUT else bool(so)
    if len(coming) > 1 and coming[0].is_day:
        # Of many days, only those that decide it are told.
        deciding = [each for each in coming if (each in so) != (aspect in _THROUGHOUT)]
        if not deciding and not (is_so and aspect not in _THROUGHOUT):
            return f"{'Yes, all through' if is_so else 'No, not in'} the forecast up to {_day(coming[-1])}."
        current, coming = ([] if deciding else current), deciding
    return f"{'Yes' if is_so else 'No'}. {_report(asked, current, coming)}"


def _when(aspect: Aspect, current: list[Spell], coming: list[Spell]) -> str:
    if current and current[0].is_so(aspect) and aspect is not Aspect.TEMPERATURE:
        return sentence(f"right now {_now(current[0], aspect)}")
    if first := next((each for each in coming if each.is_so(aspect)), None):
        return sentence(
            _ahead(first, f"{day(first.start)}{'' if first.is_day else f' at {clock(first.start)}'}", aspect)
        )
    return f"Not in the forecast, which goes up to {_day(coming[-1]) if coming else 'now'}."


def _report(asked: WeatherQuestion, current: list[Spell], coming: list[Spell]) -> str:
    aspect = Aspect.RAIN if asked.chance and not asked.aspect else asked.aspect
    told = [_now(each, aspect) for each in current]
    if coming and not coming[0].is_day:
        told.append(_ahead(summed(coming), asked.period.words if asked.period else "later", aspect))
    elif len(coming) > 3:
        days = (f"{_day(each)} {_condition(each)}{_figure(', {:g}', each.high)}" for each in coming[:_MOST_DAYS])
        told.append("; ".join(days))
    else:
        told += [_ahead(each, day(each.start), aspect) for each in coming]
    return " ".join(map(sentence, told))


def _day(spell: Spell) -> str:
    return day(spell.start).removeprefix("on ")


def _condition(spell: Spell) -> str:
    return _WORDS.get(spell.condition, spell.condition)


def _figure(words: str, figure: float | None) -> str:
    return "" if figure is None else words.format(figure)


def _detail(spell: Spell, aspect: Aspect | None) -> str:
    if aspect is Aspect.WIND:
        return _figure(f"wind at {{:g}} {spell.wind_unit}", spell.wind)
    if aspect is Aspect.HUMIDITY:
        return _figure("{:g}% humidity", spell.humidity)
    is_about_rain = aspect in {Aspect.RAIN, Aspect.DRY} and not spell.is_so(Aspect.SNOW)
    return _figure("a {:g}% chance of rain", spell.chance) if is_about_rain else ""


def _now(spell: Spell, aspect: Aspect | None) -> str:
    detail = _detail(spell, aspect)
    return f"it's {_condition(spell)}{_figure(' and {:g} degrees', spell.high)}{detail and f', with {detail}'}"


def _ahead(spell: Spell, when: str, aspect: Aspect | None) -> str:
    low = spell.low if spell.low != spell.high else None
    figures = (_figure("a high of {:g} degrees", spell.high), _figure("a low of {:g}", low), _detail(spell, aspect))
    details = listing(filter(None, figures))
    return f"{when} it will be {_condition(spell)}{details and f', with {details}'}"
