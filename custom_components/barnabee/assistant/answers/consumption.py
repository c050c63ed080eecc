"""Answer how much was used or made in a period, and what it cost, from the energy dashboard's statistics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum, auto
from typing import Any

from homeassistant.const import UnitOfEnergy, UnitOfVolume
from homeassistant.core import valid_entity_id
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ...language.meaning import Target
from ...language.targeting.aim import Doubt
from ...ports import Reply
from ..phrasing import WHERE_TO_EXPOSE, clock, day, listing, name_of, names_of, sentence
from .gauges import Gauges
from .meters import async_preferences, meter_by_name, total_of
from .recorded import NO_RECORDER, Span, async_change, async_hours, is_recording, records_begin
from .scope import Scope

_SLACK = timedelta(hours=3)
_MOST_TOLD = 3
_KWH = UnitOfEnergy.KILO_WATT_HOUR
_SYMBOLS = {"USD": "$", "CAD": "$", "AUD": "$", "NZD": "$", "EUR": "€", "GBP": "£"}
_UNIT_WORDS: dict[str | None, str] = {
    _KWH: "kilowatt hours",
    UnitOfVolume.LITERS: "litres",
    UnitOfVolume.GALLONS: "gallons",
    UnitOfVolume.CUBIC_METERS: "cubic metres",
    UnitOfVolume.CUBIC_FEET: "cubic feet",
}
_FROM, _TO = "stat_energy_from", "stat_energy_to"


class Flow(StrEnum):
    """What is metered."""

    HOUSE = auto()
    GRID = auto()
    EXPORT = auto()
    SOLAR = auto()
    GAS = auto()
    WATER = auto()


# The dashboard's meters that add up to each flow. The house uses what comes in, less what goes out or is stored.
_TERMS = {
    Flow.HOUSE: (
        ("grid", _FROM, 1),
        ("solar", _FROM, 1),
        ("battery", _FROM, 1),
        ("grid", _TO, -1),
        ("battery", _TO, -1),
    ),
    Flow.GRID: (("grid", _FROM, 1),),
    Flow.EXPORT: (("grid", _TO, 1),),
    Flow.SOLAR: (("solar", _FROM, 1),),
    Flow.GAS: (("gas", _FROM, 1),),
    Flow.WATER: (("water", _FROM, 1),),
}
_TOLD = {
    Flow.HOUSE: "the house {have}used {amount}",
    Flow.GRID: "the house {have}used {amount} from the grid",
    Flow.EXPORT: "the house {have}sent {amount} to the grid",
    Flow.SOLAR: "the solar panels {have}made {amount}",
    Flow.GAS: "the house {have}used {amount} of gas",
    Flow.WATER: "the house {have}used {amount} of water",
}
_NOUNS = {Flow.HOUSE: "electricity", Flow.GRID: "the grid", Flow.EXPORT: "export", Flow.SOLAR: "solar energy"}


class _Unknown(Exception):
    """The figure can't be had. The message is the reply."""


@dataclass(frozen=True, slots=True)
class Consumption:
    """The meters that one asker may read, over one span."""

    scope: Scope
    span: Span
    preferences: Mapping[str, Any]

    @classmethod
    async def async_of(cls, scope: Scope, span: Span) -> Consumption:
        """Read the dashboard's preferences."""
        return cls(scope, span, await async_preferences(scope.hass))

    async def async_flow(self, flow: Flow, *, cost: bool = False) -> Reply:
        """Say the amount of a flow, or its cost."""
        try:
            return Reply(await (self._async_cost_words(flow) if cost else self._async_flow_words(flow)))
        except _Unknown as lack:
            # With no statistics to go by, a sensor of the day's total still answers for today.
            return (not cost and self._so_far_today(flow)) or Reply(str(lack), failed=True)

    async def async_device(self, target: Target, *, cost: bool = False) -> Reply | Doubt:
        """Say what a device used. Its cost is reckoned at the grid's average price in that span."""
        gauges, lexicon = Gauges("energy", self.scope), self.scope.lexicon
        if isinstance(found := gauges.find(target), Doubt):
            return found
        meters = [each for each in found if gauges.is_sensor(lexicon.things[each])]
        if not meters:
            lack = f"I can't see an energy meter for {names_of(found, lexicon, most=2)}."
            return Reply(f"{lack} It may need to be exposed {WHERE_TO_EXPOSE}.", failed=True)
        # A plug may count today, yesterday and all time. The dashboard's choice among them is the surest.
        listed = {each["stat_consumption"] for each in self.preferences.get("device_consumption", ())}
        meters.sort(key=lambda each: (each not in listed, "state_class" not in self.scope.state(each).attributes))
        devices = {lexicon.things[each].device_id or each: each for each in reversed(meters)}
        try:
            told = [await self._async_device_words(each, cost) for each in sorted(devices.values())[:_MOST_TOLD]]
        except _Unknown as lack:
            return Reply(str(lack), failed=True)
        return Reply(" ".join(told), tuple(devices.values()))

    async def async_biggest(self) -> Reply:
        """Say which of the dashboard's devices used the most."""
        if not is_recording(self.scope.hass):
            return NO_RECORDER
        devices = self.preferences.get("device_consumption", ())
        circuits = {each.get("included_in_stat") for each in devices}
        used = []
        for device in (each for each in devices if each["stat_consumption"] not in circuits):
            meter = device["stat_consumption"]
            if self._is_visible(meter) and (
                change := await async_change(self.scope.hass, meter, self.span, {"energy": _KWH})
            ):
                used.append((change[0], device.get("name") or name_of(meter, self.scope.lexicon)))
        if not used:
            lack = f"I have no record {self.span.words} of any device that is on the energy dashboard and exposed."
            return Reply(lack, failed=True)
        told = listing(f"{name} at {_amount(kwh, _KWH)}" for kwh, name in sorted(used, reverse=True)[:_MOST_TOLD])
        return Reply(f"Of the devices that I can see, the most {self.span.words} went to {told}.")

    async def _async_flow_words(self, flow: Flow) -> str:
        meters = [(source[key], sign) for kind, key, sign in _TERMS[flow] for source in self._sources(kind, key)]
        if flow is Flow.HOUSE and not self._sources("grid", _FROM):
            meters = []  # The panels alone don't show what the house uses.
        meters = meters or [(each, 1) for each in meter_by_name(flow, "energy", self.scope, daily=False)]
        if not meters:
            raise _Unknown(f"The energy dashboard has no meter for {_NOUNS.get(flow, flow)}.")
        changes = [(sign, *await self._async_change(meter, flow)) for meter, sign in meters]
        if len({unit for _, _, unit in changes}) > 1:
            raise _Unknown("I can't add those meters up, because they count in different units.")
        total = max(0, sum(sign * change for sign, change, _ in changes))
        return self._flow_words(flow, total, changes[0][2]) + await self._async_gaps([each for each, _ in meters])

    async def _async_cost_words(self, flow: Flow) -> str:
        if flow in {Flow.EXPORT, Flow.SOLAR}:
            earned = await self._async_cost("grid", _TO)
            return sentence(f"what went to the grid earned {self._money(earned)} {self.span.words}")
        kind = "grid" if flow in {Flow.HOUSE, Flow.GRID} else str(flow)
        cost, noun = await self._async_cost(kind, _FROM), "electricity from the grid" if kind == "grid" else kind
        told = sentence(f"{noun} {'has ' * self.span.is_open}cost {self._money(cost)} {self.span.words}")
        return told + await self._async_gaps([each[_FROM] for each in self._sources(kind, _FROM)])

    async def _async_device_words(self, meter: str, cost: bool) -> str:
        kwh, unit = await self._async_change(meter, Flow.HOUSE)
        told = f"{name_of(meter, self.scope.lexicon)} counted {_amount(kwh, unit)} {self.span.words}"
        if cost:
            paid = await self._async_cost("grid", _FROM)
            bought = sum(
                [(await self._async_change(each[_FROM], Flow.GRID))[0] for each in self._sources("grid", _FROM)]
            )
            told += f", which is about {self._money(kwh * paid / bought)} at the grid's price" if bought else ""
        return sentence(told) + await self._async_gaps([meter])

    async def _async_cost(self, kind: str, key: str) -> float:
        """Add up the dashboard's own statistics of cost. It makes a sensor for each meter that has only a price."""
        hass = self.scope.hass
        costs: list[float] = []
        made = hass.data.get("energy", {}).get("cost_sensors", {})
        for source in self._sources(kind, key):
            self._check(source[key])
            statistic_id = source.get("stat_cost" if key == _FROM else "stat_compensation") or made.get(source[key])
            if not statistic_id:
                costs.clear()
                break
            if (change := await async_change(hass, statistic_id, self.span, {})) is None:
                raise _Unknown(f"I have no record of the cost {self.span.words}.")
            costs.append(change[0])
        if not costs:
            raise _Unknown("The energy dashboard has no price for that.")
        return sum(costs)

    async def _async_change(self, meter: str, flow: Flow) -> tuple[float, str | None]:
        self._check(meter)
        volumes = (UnitOfVolume.CUBIC_METERS, UnitOfVolume.CUBIC_FEET)
        if flow is Flow.WATER:
            volumes = (UnitOfVolume.LITERS, UnitOfVolume.GALLONS)
        units = {"energy": str(_KWH), "volume": volumes[self.scope.hass.config.units is US_CUSTOMARY_SYSTEM]}
        if (change := await async_change(self.scope.hass, meter, self.span, units)) is None:
            raise _Unknown(f"I have no record of that {self.span.words}.")
        return change

    async def _async_gaps(self, meters: Sequence[str]) -> str:
        """Say if the statistics begin late or end early. Those that come from a supplier are days behind."""
        read = [await async_hours(self.scope.hass, each, self.span, "sum") for each in meters]
        if not (hours := [each for each in read if each]):
            return ""
        first = dt_util.utc_from_timestamp(max(each[0]["start"] for each in hours))
        last = dt_util.utc_from_timestamp(min(each[-1]["end"] for each in hours))
        if first > self.span.start + _SLACK:
            return f" {records_begin(first)}"
        return f" My records of that end {day(last)} at {clock(last)}." if last < self.span.end - _SLACK else ""

    def _so_far_today(self, flow: Flow) -> Reply | None:
        is_today = self.span.is_open and self.span.start == dt_util.start_of_local_day()
        ids = meter_by_name(flow, "energy", self.scope) if is_today else []
        if not ids or (total := total_of([self.scope.state(ids[0])], _KWH)) is None:
            return None
        return Reply(self._flow_words(flow, total, _KWH), tuple(ids))

    def _flow_words(self, flow: Flow, total: float, unit: str | None) -> str:
        have = ("have " if flow is Flow.SOLAR else "has ") * self.span.is_open
        return sentence(f"{_TOLD[flow].format(have=have, amount=_amount(total, unit))} {self.span.words}")

    def _sources(self, kind: str, key: str) -> list[Mapping[str, Any]]:
        return [each for each in self.preferences.get("energy_sources", ()) if each["type"] == kind and each.get(key)]

    def _is_visible(self, meter: str) -> bool:
        """Say whether a meter is exposed. Statistics that belong to no entity are on the dashboard for all to see."""
        return not valid_entity_id(meter) or (meter in self.scope.lexicon.things and self.scope.may_read(meter))

    def _check(self, meter: str) -> None:
        if not self._is_visible(meter):
            raise _Unknown(f"I can't see the energy dashboard's meters. They need to be exposed {WHERE_TO_EXPOSE}.")
        if not is_recording(self.scope.hass):
            raise _Unknown(NO_RECORDER.speech)

    def _money(self, amount: float) -> str:
        currency = self.scope.hass.config.currency
        return f"{_SYMBOLS[currency]}{amount:.2f}" if currency in _SYMBOLS else f"{amount:.2f} {currency}"


def _amount(value: float, unit: str | None) -> str:
    return f"{round(value, 2 if value < 1 else 1 if value < 100 else 0):.10g} {_UNIT_WORDS.get(unit, 'units')}"
