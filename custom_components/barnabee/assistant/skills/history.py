"""History and energy: how long, how often, highest and lowest, and what was used in a period."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import wraps
from typing import Annotated, Any, assert_never, override

from ...language.commands.targets import is_place
from ...language.meaning import Target
from ...language.names.resolve import Ambiguous, Found
from ...language.parse.lattice import Lattice, Reading
from ...language.targeting.aim import Doubt
from ...language.times.types import Period
from ...ports import Reply, Request
from ..answers import past_readings, spells
from ..answers.consumption import Consumption, Flow
from ..answers.past_readings import Figure
from ..answers.recorded import TODAY, Span, is_moment, is_recording, past_span
from ..answers.scope import Scope, async_scope
from ..doubts import ask_which, describe_missing, read_pick
from .forms import Said
from .heard import Heard, load_grammar
from .house import House
from .naming import things_at
from .skill import Claim, JustNow, Skill

_OUTSIDE = Target(("outside",), text="outside")


@dataclass(frozen=True, slots=True)
class TimeInState:
    """Say how long, or how often, a device was in a state."""

    target: Annotated[Target, Said("The device", "subject")]
    state: Annotated[str, Said("on, open, home...", "state")] = "on"
    counts: Annotated[bool, Said("How often, not how long")] = False
    period: Annotated[Period | None, Said("yesterday, last week...", "period")] = None
    whether: bool = False
    """It asks for a yes or a no."""


@dataclass(frozen=True, slots=True)
class PastReading:
    """Say a reading's highest, lowest or average."""

    figure: Annotated[Figure, Said("Which")]
    measure: Annotated[str | None, Said("temperature, humidity...", "measure")] = None
    target: Annotated[Target | None, Said("A room, a sensor or outside", "subject")] = None
    period: Annotated[Period | None, Said("yesterday, last week...", "period")] = None


@dataclass(frozen=True, slots=True)
class EnergyUsed:
    """Say how much energy, gas or water was used or made, or its cost."""

    flow: Annotated[Flow, Said("house, unless another")] = Flow.HOUSE
    target: Annotated[Target | None, Said("A device, if only for that", "subject")] = None
    cost: Annotated[bool, Said("Money")] = False
    period: Annotated[Period | None, Said("yesterday, last week...", "period")] = None
    wants_biggest: bool = False


@dataclass(frozen=True, slots=True)
class Again:
    """The question of the turn before, for another period: "and yesterday?"."""

    period: Period


type Question = TimeInState | PastReading | EnergyUsed


def _each_once(build: Callable[..., Question | None]) -> Callable[..., Question | None]:
    """Wrap an action whose parts may stand in several places. The chart gives a tuple for each such part."""

    @wraps(build)
    def action(**parts: Any) -> Question | None:
        given = {name: value if isinstance(value, tuple) else (value,) for name, value in parts.items()}
        if any(len(values) > 1 for values in given.values()):
            return None
        return build(**{name: values[0] for name, values in given.items() if values})

    return action


@_each_once
def in_state(target: Target, state: str, counts: bool, context: Heard, period: Period | None = None) -> Question | None:
    """Read how long or how often. A room itself can only be occupied."""
    if target.is_named and state != "detected" and is_place(target, context.lexicon):
        return None
    return TimeInState(target, state, counts, period)


def outside() -> Target:
    """Read "outside"."""
    return _OUTSIDE


def motion(target: Target | None = None, period: Period | None = None) -> TimeInState:
    """Read how often there was movement in a place."""
    place = target.words + target.place if target else ()
    return TimeInState(Target(("motion",), place, "motion sensor", here=not place), "detected", True, period)


@_each_once
def reading(
    figure: str = Figure.RANGE, measure: str | None = None, target: Target | None = None, period: Period | None = None
) -> PastReading | None:
    """Read a question about a reading. One that names neither a measure nor a thing is about something else."""
    if figure == Figure.RANGE and period and is_moment(period):
        figure = Figure.START
    return PastReading(Figure(figure), measure, target, period) if measure or target else None


@_each_once
def felt(extreme: str, target: Target | None = None, period: Period | None = None) -> Question | None:
    """Read a word such as "coldest", whose value is a figure and a measure."""
    figure, measure = extreme.split()
    return reading(figure=figure, measure=measure, target=target, period=period)


@_each_once
def used(
    flow: str = Flow.HOUSE,
    way: str | None = None,
    target: Target | None = None,
    period: Period | None = None,
    cost: bool = False,
) -> EnergyUsed | None:
    """Read a question about energy. The verb may say more than the noun does: "how much power did we export?"."""
    way = None if way == Flow.HOUSE else way
    if way and flow not in {Flow.HOUSE, Flow.SOLAR, way}:
        return None
    if target and Flow(way or flow) is not Flow.HOUSE:
        return None
    return EnergyUsed(Flow(way or flow), target, cost, period)


def dated(question: Question, period: Period | None = None) -> Question | None:
    """Add a period that came first: "yesterday, how long...?"."""
    return None if period and question.period else replace(question, period=period or question.period)


class History(Skill[Question | Again]):
    """Answers from the recorder. It changes nothing."""

    topic = "history"
    grammar = load_grammar("history", globals(), "thing")
    tools = (TimeInState, PastReading, EnergyUsed)

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._last: JustNow[Question] = JustNow(house)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Also read what follows a question of this skill's."""
        return bool(self._last.get(request)) or super().is_cued(heard, request)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the home's things and places. "The temperature" is no thing, though a sensor has that in its name."""

        def things(start: int) -> Iterator[Reading]:
            found = things_at(heard, heard.lexicon, lambda _: True, start, or_place=True)
            return (each for each in found if not heard.is_phrase("measure", each.value.text))

        lattice = super().lattice(heard)
        lattice.add_reader("thing", things)
        return lattice

    @override
    def claim(self, wish: Question | Again, request: Request) -> Claim:
        """Take what is about the past. With no period, "how long has it been on?" is about the present spell."""
        if isinstance(wish, Again):
            return Claim.CERTAIN if self._last.get(request) else Claim.NONE
        if wish.period and past_span(wish.period) is None:
            return Claim.NONE
        if isinstance(wish, TimeInState) and wish.whether:
            is_room = wish.target.is_named and is_place(wish.target, self.home.lexicon)
            return Claim.FIRST if is_recording(self.hass) and not is_room else Claim.NONE
        if isinstance(wish, TimeInState) and not (wish.period or wish.counts):
            return Claim.IF_FREE
        # "How cold was it?" may be about anything.
        return Claim.FIRST if wish.target or wish.period else Claim.IF_LIKELY

    @override
    def offer(self, wish: Question | Again, request: Request) -> str | None:
        """Answer at once. Each answer says what its figure is of, and for when."""
        return None

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Pass over words only at the start. Any later may narrow the question, and the figure would then be false."""
        return [
            each
            for each in super().read(heard, symbol, lenient=lenient)
            if not each.skipped or each.skipped[-1] < len(each.skipped) + 1
        ]

    @override
    async def async_run(self, wish: Question | Again, request: Request) -> Reply:
        """Answer. With no period, the question is about today."""
        if isinstance(wish, Again):
            wish = replace(self._last.get(request)[0], period=wish.period)
        return await self._async_answer(wish, await async_scope(self.home, request), request)

    async def _async_answer(self, question: Question, scope: Scope, request: Request) -> Reply:
        if (span := past_span(question.period or TODAY)) is None:
            return Reply("That is still to come.", failed=True)
        self._last.note(request, [question])
        if not isinstance(answer := await _async_figure(question, span, scope), Doubt):
            return answer
        doubt, choices, lexicon = answer, answer.resolution, self.home.lexicon
        if not isinstance(choices, Ambiguous):
            lack = describe_missing(doubt.target, choices, lexicon, request.area_id) if choices else None
            return Reply(lack or "I can't tell which one you mean. Please name it.", failed=True)

        async def async_take(pick: Request) -> Reply | None:
            if not isinstance(picked := read_pick(pick.text, choices, lexicon, pick.area_id), Found):
                return None
            view = replace(scope.view, picks={doubt.target: picked.ids})
            return await self._async_answer(question, replace(scope, view=view), pick)

        return Reply(ask_which(doubt, None, lexicon), follow_up=async_take)


async def _async_figure(question: Question, span: Span, scope: Scope) -> Reply | Doubt:
    match question:
        case TimeInState(target, state, whether=True):
            return await spells.async_whether(target, state, span, scope)
        case TimeInState(target, state, counts):
            return await spells.async_tally(target, state, span, scope, counts=counts)
        case PastReading(figure, measure, target):
            # "How cold did it get last night?" is about the weather, if the home has a record of that.
            is_weather = target is None and measure == "temperature"
            if is_weather and isinstance(
                answer := await past_readings.async_answer(figure, measure, _OUTSIDE, span, scope), Reply
            ):
                return answer
            return await past_readings.async_answer(figure, measure, target or Target(), span, scope)
        case EnergyUsed(flow, target, cost):
            consumption = await Consumption.async_of(scope, span)
            if question.wants_biggest:
                return await consumption.async_biggest()
            return await (
                consumption.async_device(target, cost=cost) if target else consumption.async_flow(flow, cost=cost)
            )
        case _:
            assert_never(question)


SKILL = History
