"""The weather: "will it snow on Saturday?", "do I need a coat?"."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, override

from homeassistant.core import State

from ...language.parse.lattice import Lattice, Reading
from ...language.text.overlap import overlap
from ...language.times.build_periods import rolling
from ...ports import Reply, Request
from ..answers.forecast import Aspect
from ..answers.weather import NO_WEATHER, WeatherQuestion, async_tell
from . import pieces
from .heard import Heard, load_grammar
from .house import House
from .pieces import Again, Piece, add_names, by_role, is_condition, one_period
from .skill import Claim, JustNow, Skill
from .zones import Zone, zones_at

_DAY = 86400
_LONGEST_TOWN = 4
# These may as well be asked of a room.
_INDOORS_TOO = {Aspect.HOT, Aspect.WARM, Aspect.COLD, Aspect.HUMIDITY, Aspect.TEMPERATURE}
# And these of anything.
_VAGUE = {Aspect.DRY, Aspect.FINE, Aspect.SUN, Aspect.FROST, Aspect.THAW, Aspect.NO_FROST}


@dataclass(frozen=True, slots=True)
class AskWeather:
    """A question about the weather, and how surely it is one."""

    question: WeatherQuestion
    claim: Claim = Claim.FIRST
    source: str | None = None
    town: str | None = None
    is_guess: bool = False


def coming_days(days: float) -> Piece | None:
    """Read "five day", as in "the five day forecast"."""
    return Piece("period", period) if (period := rolling(1, days * _DAY)) else None


def limit(way: int, number: float) -> Piece:
    """Read "above 20"."""
    return Piece("limit", (way, number))


def known_town(zone: Zone, extent: range, context: Heard) -> Piece | None:
    """Read "Lisbon" anywhere in the words. A short name, such as "US", may be another word."""
    is_plain = not (zone.name.isupper() or context.finds("aspect", extent) or context.is_name(extent.start))
    return Piece("town", zone.name) if is_plain else None


def town(text: str, extent: range, context: Heard) -> Piece | None:
    """Read "in Springfield": a few words that mean nothing else, here or in the home."""
    words = range(extent.start + 1, extent.stop)
    is_known = any(context.finds(each, words[:1]) for each in ("glue", "role", "aspect", "gear")) or any(
        context.is_name(at) or context.times("period", at) for at in words
    )
    return None if is_known or len(words) > _LONGEST_TOWN else Piece("town", text, extent)


def question(pieces: tuple[Piece, ...], context: Heard) -> AskWeather | None:
    """Read what is asked. Clothes stand for the weather that calls for them."""
    roles, (period, agrees) = by_role(pieces), one_period(pieces, context)
    aspects = [Aspect(each) for each in (*roles.get("aspect", ()), *roles.get("gear", ()))]
    aspect = min(aspects, key=lambda each: each is Aspect.TEMPERATURE, default=None)
    aspect = aspect or (Aspect.TEMPERATURE if "limit" in roles and "degrees" in context.words else None)
    if (aspect is None and "weather" not in roles) or is_condition(context) or not agrees:
        return None
    towns = [each for each in pieces if each.role == "town"]
    # "A coat for golf" is for here.
    if "weather" not in roles and any(each.extent and context.words[each.extent.start] != "in" for each in towns):
        return None
    bound = roles.get("limit", [None])[0]
    whether = _is_yes_or_no(roles, context) and aspect is not None and (aspect is not Aspect.TEMPERATURE or bool(bound))
    is_open_ended = whether and "gear" not in roles and context.says("horizon") and not context.says("nearby")
    period = period or (rolling(1, 7 * _DAY) if "week" in roles or is_open_ended else None)
    is_ahead = bool(roles.keys() & {"ahead", "gear"}) or not {"forecast", "high", "low"}.isdisjoint(context.words)
    asked = WeatherQuestion(period, aspect, whether, "when" in roles, "chance" in roles, is_ahead, bound)
    if roles.keys() & {"weather", "gear"} or aspect not in _INDOORS_TOO | _VAGUE:
        claim = Claim.FIRST if "weather" in roles or len(context.words) > 1 else Claim.IF_LIKELY
    else:
        is_outdoors = period or towns or "ahead" in roles or aspect in _VAGUE or (whether and "outside" in roles)
        claim = Claim.FIRST_IF_LIKELY if is_outdoors else Claim.IF_LIKELY
    if "past" in roles and "ahead" not in roles:
        asked, claim = replace(asked, is_past=True), min(claim, Claim.IF_FREE)  # A rain gauge may know.
    return AskWeather(asked, claim, roles.get("source", [None])[0], towns[0].value if towns else None)


def _is_yes_or_no(roles: dict[str, list[Any]], heard: Heard) -> bool:
    """Spot what a yes or a no can answer. "Is it hot or cold?" is no such question."""
    is_open = ("asks" in roles and "weather" not in roles) or "when" in roles or heard.words[0] in {"what", "how"}
    is_choice = len(set(roles.get("aspect", ())) - {Aspect.TEMPERATURE}) > 1 and "or" in heard.words
    return not (is_open or is_choice or heard.says("shifts") or ("weather" in roles and not heard.says("auxiliary")))


def _may_be_of_a_thing(wish: AskWeather, skipped: tuple[int, ...], heard: Heard) -> bool:
    """Spot a room among the skipped words, or with no sign of the outdoors, any noun: "how hot is the oven?"."""
    has_noun = any(heard.finds("the", range(at)[-2:]) for at in skipped)
    return wish.claim is not Claim.FIRST and (
        any(map(heard.is_name, skipped)) or (has_noun and wish.claim is Claim.IF_LIKELY)
    )


class Weather(Skill[AskWeather | Again]):
    """Answers from the home's weather entity."""

    topic = "weather"
    grammar = load_grammar("weather", vars(pieces) | globals(), "source", "zone")

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._last = JustNow[AskWeather](house)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen for "and tomorrow?" after an answer."""
        return bool(self._last.get(request)) or super().is_cued(heard, request)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the names of the weather entities, and of well-known places."""
        lattice = super().lattice(heard)
        lattice.add_reader("zone", partial(zones_at, heard.words))
        add_names(lattice, heard, "source", "weather", without=("weather", "forecast"))
        return lattice

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Skip no name of a room, as in "is it cold in the den?", unless the words are surely about the weather."""
        readings = []
        for reading in super().read(heard, symbol, lenient=lenient):
            if not reading.skipped:
                readings.append(reading)
            elif isinstance(wish := reading.value, AskWeather) and not _may_be_of_a_thing(wish, reading.skipped, heard):
                readings.append(reading._replace(value=replace(wish, is_guess=True)))
        return readings

    @override
    def claim(self, wish: AskWeather | Again, request: Request) -> Claim:
        """Leave "is it cold?" to a room's thermometer."""
        if isinstance(wish, Again):
            return Claim.CERTAIN if self._last.get(request) else Claim.NONE
        # With no weather entity, a thermometer outside may know.
        return wish.claim if self.home.lexicon.by_domain["weather"] else min(wish.claim, Claim.IF_FREE)

    @override
    def offer(self, wish: AskWeather | Again, request: Request) -> None:
        """Change nothing."""

    @override
    async def async_background(self, request: Request) -> str:
        """Give the weather now and for the coming days."""
        state = await self._async_source(None, request)
        return (await async_tell(self.hass, state, WeatherQuestion(rolling(1, 6 * _DAY)))).speech if state else ""

    @override
    async def async_run(self, wish: AskWeather | Again, request: Request) -> Reply:
        """Answer. Where words were skipped, the answer says that it is for here."""
        if isinstance(wish, Again):
            (last,) = self._last.get(request)
            wish = replace(last, question=replace(last.question, period=wish.period, when=False))
        if wish.town and overlap(wish.town, self.hass.config.location_name) < 1:
            return Reply("I can't get the weather for other places, only for here.")
        if (state := await self._async_source(wish.source, request)) is None:
            return NO_WEATHER
        self._last.note(request, [wish])
        reply = await async_tell(self.hass, state, wish.question)
        return (
            replace(reply, speech=f"{reply.speech} That's for here.") if wish.is_guess and not reply.failed else reply
        )

    async def _async_source(self, named: str | None, request: Request) -> State | None:
        states = [each for each in await self.async_visible("weather", request) if named in {None, each.entity_id}]
        return min(states, key=lambda each: each.state == "unavailable", default=None)


SKILL = Weather
