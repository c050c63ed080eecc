"""Say findings in plain words."""

from collections.abc import Callable, Sequence
from datetime import datetime, tzinfo

from ..floor_plan import FloorPlan
from .readings import Sensor
from .situation import Finding, Kind

_MOST_SENTENCES = 3
_MOST_PLACES = 3
_MOST_DEEDS = 4
_HEADLINES = {
    Kind.LEAK: "Water leak",
    Kind.SMOKE: "Smoke",
    Kind.GAS: "Gas",
    Kind.CARBON_MONOXIDE: "Carbon monoxide",
    Kind.HOT: "Unusually hot",
    Kind.COLD: "Unusually cold",
    Kind.HUMID: "Unusually humid",
    Kind.DRY: "Unusually dry",
}
_MEASURES = {"carbon_dioxide": "carbon dioxide", "particles": "air pollution", "power": "power use"}


def summarise(
    findings: Sequence[Finding], plan: FloorPlan, zone: tzinfo, named: Callable[[Sensor], bool] = lambda _: True
) -> str:
    """Return a sentence for each kind of finding. A sensor that isn't `named` gives no name and no value."""
    kinds: dict[Kind, list[Finding]] = {}
    for finding in findings:
        kinds.setdefault(finding.kind, []).append(finding)
    groups = list(kinds.values())[:_MOST_SENTENCES]
    sentences = (
        _activity(group, plan, zone, named)
        if group[0].kind in (Kind.UNUSUAL_HOUR, Kind.WHILE_AWAY)
        else _sentence(group, _where(group, plan), zone, named(group[0].sensor))
        for group in groups
    )
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def clock_time(at: float, zone: tzinfo) -> str:
    """Return a time of day as it is said."""
    moment = datetime.fromtimestamp(at, zone)
    return f"{moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"


def _sentence(group: list[Finding], where: str, zone: tzinfo, named: bool) -> str:
    first = group[0]
    kind, sensor, others = first.kind, first.sensor, len(group) - 1
    name = sensor.name if named else "a sensor"
    match kind:
        case Kind.LEAK | Kind.SMOKE | Kind.GAS | Kind.CARBON_MONOXIDE:
            more = f" and {others} other sensor{'s' * (others > 1)}" if others else ""
            return f"{_HEADLINES[kind]} detected{where}" + (f" by {name}{more}" if named else "")
        case Kind.OUTAGE:
            return f"all sensors stopped reporting at {clock_time(first.since, zone)}"
        case Kind.SILENT:
            who = f"{name} and {others} other sensor{'s' * (others > 1)}" if others else f"{name}{where}"
            return f"{who} stopped reporting at {clock_time(first.since, zone)}"
        case Kind.FAULT:
            return f"{name}{where} gave an impossible reading"
    headline = _HEADLINES.get(kind) or f"Unusually {kind} {_MEASURES.get(sensor.type, 'reading')}"
    if not named or first.value is None or first.usual is None:
        return f"{headline}{where}"
    low, high = (_number(bound) for bound in first.usual)
    unit = "" if not sensor.unit else sensor.unit if sensor.unit == "%" else f" {sensor.unit}"
    return f"{headline}{where}: {name} read {_number(first.value)}{unit}, where {low} to {high}{unit} is usual"


def _activity(group: list[Finding], plan: FloorPlan, zone: tzinfo, named: Callable[[Sensor], bool]) -> str:
    """Tell what opened and where there was movement, in the order that it happened."""
    deeds: dict[str, list[Finding]] = {}
    for finding in sorted(group, key=lambda each: each.since):
        sensor = finding.sensor
        deeds.setdefault("movement" if sensor.type == "motion" and sensor.zone else sensor.key, []).append(finding)
    told = [f"{_deed(each[0], named(each[0].sensor))}{_where(each, plan)}" for each in deeds.values()]
    if len(told) > _MOST_DEEDS:
        told[_MOST_DEEDS - 1 :] = [f"{len(told) - _MOST_DEEDS + 1} more sensors went off"]
    if group[0].kind is Kind.WHILE_AWAY:
        return f"{', then '.join(told)}{',' * (len(told) > 1)} while everyone was away"
    told[0] += f" at {clock_time(min(each.since for each in group), zone)}"
    return f"{', then '.join(told)}, when that doesn't usually happen"


def _deed(finding: Finding, named: bool) -> str:
    sensor = finding.sensor
    if sensor.type == "motion":
        return f"movement at {sensor.name}" if named and not sensor.zone else "movement"
    return f"{sensor.name if named else f'a {sensor.type}'} {'was unlocked' if sensor.type == 'lock' else 'opened'}"


def _where(group: list[Finding], plan: FloorPlan) -> str:
    names = [plan.spoken(zone) for zone in dict.fromkeys(f.sensor.zone for f in group) if zone]
    if len(names) > _MOST_PLACES:
        names[_MOST_PLACES - 1 :] = [f"{len(names) - _MOST_PLACES + 1} other places"]
    if len(names) > 1:
        return f" in {', '.join(names[:-1])} and {names[-1]}"
    return f" in {names[0]}" if names else ""


def _number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{round(value, 1 if abs(value) >= 1 else 2) + 0:g}"
