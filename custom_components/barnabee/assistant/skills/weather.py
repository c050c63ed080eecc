"""The weather: "will it snow on Saturday?", "do I need a coat?"."""

from dataclasses import dataclass, replace
from typing import override

from homeassistant.core import State

from ...language.parse.lattice import Lattice, Reading
from ...language.times.build_periods import rolling
from ...language.times.types import Period
from ...ports import Reply, Request
from ..answers.forecast import Aspect
from ..answers.weather import NO_WEATHER, WeatherQuestion, async_tell
from .heard import Heard, load_grammar
from .house import House
from .pieces import Again, Piece, add_names, by_role, is_condition, one_period
from .skill import Claim, JustNow, Skill

_DAY = 86400
# These may as well be asked of a room.
_INDOORS_TOO = {Aspect.HOT, Aspect.WARM, Aspect.COLD, Aspect.HUMIDITY, Aspect.TEMPERATURE}
# And these of anything.
_VAGUE = {Aspect.DRY, Aspect.FINE, Aspect.SUN, Aspect.FROST}


@dataclass(frozen=True, slots=True)
class AskWeather:
    """A question about the weather, and how surely it is one."""

    question: WeatherQuestion
    claim: Claim = Claim.FIRST
    source: str | None = None
    is_elsewhere: bool = False
    is_guess: bool = False


def coming_days(days: float) -> Piece | None:
    """Read "five day", as in "the five day forecast"."""
    return Piece("period", period) if (period := rolling(1, days * _DAY)) else None


def limit(way: int, number: float) -> Piece:
    """Read "above 20"."""
    return Piece("limit", (way, number))


def question(pieces: tuple[Piece, ...], context: Heard) -> AskWeather | None:
    """Read what is asked. Clothes stand for the weather that calls for them."""
    roles = by_role(pieces)
    aspects = [Aspect(each) for each in (*roles.get("gear", ()), *roles.get("aspect", ()))]
    aspect = min(aspects, key=lambda each: each is Aspect.TEMPERATURE, default=None)
    aspect = aspect or (Aspect.TEMPERATURE if "limit" in roles and "degrees" in context.words else None)
    if (aspect is None and "weather" not in roles) or is_condition(context):
        return None
    period: Period | None = one_period(pieces, context) or (rolling(1, 7 * _DAY) if "week" in roles else None)
    bound = roles.get("limit", [None])[0]
    is_open = ("asks" in roles and "weather" not in roles) or "when" in roles or context.words[0] in {"what", "how"}
    whether = aspect is not None and not is_open and (aspect is not Aspect.TEMPERATURE or bound is not None)
    is_ahead = bool(roles.keys() & {"ahead", "gear"}) or not {"forecast", "high", "low"}.isdisjoint(context.words)
    asked = WeatherQuestion(period, aspect, whether, "when" in roles, "chance" in roles, is_ahead, bound)
    if roles.keys() & {"weather", "gear"} or aspect not in _INDOORS_TOO | _VAGUE:
        claim = Claim.FIRST if "weather" in roles or len(context.words) > 1 else Claim.IF_LIKELY
    else:
        is_outdoors = period or "ahead" in roles or aspect in _VAGUE or (whether and "outside" in roles)
        claim = Claim.FIRST_IF_LIKELY if is_outdoors else Claim.IF_LIKELY
    return AskWeather(asked, claim, roles.get("source", [None])[0])


class Weather(Skill[AskWeather | Again]):
    """Answers from the home's weather entity."""

    topic = "weather"
    grammar = load_grammar("weather", globals(), "source")

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._last = JustNow[AskWeather](house)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen for "and tomorrow?" after an answer."""
        return bool(self._last.get(request)) or super().is_cued(heard, request)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the names of the weather entities."""
        lattice = super().lattice(heard)
        add_names(lattice, heard, "source", "weather", without=("weather", "forecast"))
        return lattice

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Take a skipped word after "in" for another town. Leave "is it cold?" alone if a room is named."""
        readings = []
        for reading in super().read(heard, symbol, lenient=lenient):
            if not reading.skipped:
                readings.append(reading)
            elif isinstance(wish := reading.value, AskWeather):
                unknown = [at for at in reading.skipped if not heard.is_name(at)]
                if wish.claim is Claim.FIRST or len(unknown) == len(reading.skipped):
                    is_elsewhere = any(heard.finds("in", range(max(at - 1, 0), at)) for at in unknown)
                    readings.append(reading._replace(value=replace(wish, is_elsewhere=is_elsewhere, is_guess=True)))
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
        if wish.is_elsewhere:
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
