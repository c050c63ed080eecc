"""Say findings in plain words."""

from collections.abc import Callable, Sequence
from datetime import datetime, tzinfo

from ..floor_plan import FloorPlan
from .readings import Sensor, Site
from .sentences import readings, spell_sentence, unless_named
from .situation import WORTH_TELLING, Finding, Kind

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
    # What is minor only bears the rest out, and would be overstated by the same sentence.
    for finding in [each for each in findings if each.severity >= WORTH_TELLING] or findings:
        kinds.setdefault(finding.kind, []).append(finding)
    if Kind.BURST in kinds:
        kinds.pop(Kind.RUNNING, None)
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
    if first.pattern:
        return spell_sentence(first, where, named=named)
    match kind:
        case Kind.LEAK | Kind.SMOKE | Kind.GAS | Kind.CARBON_MONOXIDE:
            more = f" and {others} other sensor{'s' * (others > 1)}" if others else ""
            return f"{_HEADLINES[kind]} detected{where}" + (f" by {name}{more}" if named else "")
        case Kind.OUTAGE if count := max(each.value or 0 for each in group):
            hubs = list(dict.fromkeys(each.sensor.hub for each in group))
            of = f" of {' and '.join(filter(None, hubs))}" if named and all(hubs) and len(hubs) <= _MOST_PLACES else ""
            return f"{count:.0f} sensors{of} dropped out together at {clock_time(first.since, zone)}"
        case Kind.OUTAGE:
            return f"all sensors stopped reporting at {clock_time(first.since, zone)}"
        case Kind.SILENT:
            who = (
                f"{name} and {others} other sensor{'s' * (others > 1)}"
                if others
                else f"{name}{unless_named(where, name)}"
            )
            return f"{who} stopped reporting at {clock_time(first.since, zone)}"
        case Kind.FAULT:
            return f"{name}{where} gave an impossible reading"
    headline = _HEADLINES.get(kind) or f"Unusually {kind} {_MEASURES.get(sensor.type, 'reading')}"
    in_a_machine = named and sensor.site in (Site.FRIDGE, Site.MACHINE)
    return f"{headline}{'' if in_a_machine else where}{readings(first, named)}"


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
    places = [plan.where(zone) for zone in dict.fromkeys(f.sensor.zone for f in group) if zone]
    if len(places) > _MOST_PLACES:
        places[_MOST_PLACES - 1 :] = [f"in {len(places) - _MOST_PLACES + 1} other places"]
    if all(place.startswith("in ") for place in places):
        places[1:] = [place.removeprefix("in ") for place in places[1:]]
    if len(places) > 1:
        return f" {', '.join(places[:-1])} and {places[-1]}"
    return f" {places[0]}" if places else ""
