"""The sentences for what has gone on too long, and for what does damage."""

import re
from math import ceil

from ..floor_plan import with_article
from .readings import DAY, HOUR, MINUTE
from .situation import Finding, Pattern

_MEASURES = re.compile(
    r"(?:\s+(?:flow|rate|power|watts|consumption|current|plug|socket|temperature|temp|thermometer|probe|battery|level|low"
    r"|ok|contact|state|status))+$",
    re.IGNORECASE,
)
_ROUND_MINUTES = (1, 2, 5, 10, 15, 20, 30, 45, 60, 90)
_SENTENCES = {
    Pattern.OPEN: "{thing} {has_been} open for {length}{usually}",
    Pattern.FLOWING: "{outlet} {has_been} running for {length}{usually}",
    Pattern.GUSHING: "a pipe may have burst{where}. Water {has_been} gushing for {length}{readings}",
    Pattern.ON: "{thing} {has_been} on for {length}{usually}",
    Pattern.DRAWING: "{thing} {has_been} drawing a lot of power for {length}{usually}",
    Pattern.RUNNING: "{thing} {has_been} running without a break for {length}{usually}",
    Pattern.RESTING: "{thing} {has_been} idle for {length}{usually}",
    Pattern.DAMP: "it {has_been} damp{where} for {length}{usually}",
    Pattern.UNCHANGED: "{sensor} may be stuck: it has read {value} for {length}",
    Pattern.UNUSED: "{sensor} has noticed nothing for {length}, though it does on other days",
    Pattern.STILL: "the house {has_been} still for {length}. The last movement was{somewhere}",
    Pattern.THAWING: "the freezer{where} {is_now} thawing{readings}",
    Pattern.WARMING: "the fridge{where} {has_been} too warm for {length}{readings}",
    Pattern.FREEZING: "pipes could freeze{where}{readings}{outdoors}",
    Pattern.HEATING_FAILED: "the heating may have failed. It {is_now} cold{where}{readings}{outdoors}",
    Pattern.FLAT: "the battery of {thing} is {charge}",
}
_UNNAMED = {"door": "a door", "window": "a window", "power": "an appliance", "temperature": "an appliance"}
_METER = re.compile(r"meter|main|flow|house|home|total", re.IGNORECASE)


def spell_sentence(finding: Finding, where: str, *, named: bool) -> str:
    """Say a finding that has a pattern. `where` is such as " in the kitchen"."""
    sensor = finding.sensor
    assert finding.pattern
    name = _MEASURES.sub("", sensor.name)
    unnamed = _UNNAMED.get(sensor.type, "a device") + where
    thing = with_article(name) + unless_named(where, name) if named else unnamed
    value, usual, outdoors = (finding.value, finding.usually_lasts, finding.outdoors) if named else (None, None, None)
    return _SENTENCES[finding.pattern].format(
        thing=thing,
        outlet=thing if named and not _METER.search(name) else f"water{where}",
        sensor=sensor.name if named else f"a sensor{where}",
        where=where,
        somewhere=where or " indoors",
        has_been="has been" if finding.ongoing else "was",
        is_now="is" if finding.ongoing else "was",
        length=say_length(finding.lasted),
        usually=f"; it's usually under {_rounded_up(usual)}" if usual else "",
        value="the same" if value is None else amount(value, sensor.unit),
        charge="low" if value is None else f"down to {value:.0f}%",
        readings=readings(finding, named),
        outdoors="" if outdoors is None else f". It is {amount(outdoors, sensor.unit)} outside",
    )


def unless_named(where: str, name: str) -> str:
    """Return a place, or nothing if a name already says it."""
    return "" if where and where.split()[-1].casefold() in name.casefold() else where


def readings(finding: Finding, named: bool) -> str:
    """Return such as ": Loft read 45 °C, where 19 to 23 °C is usual", or nothing for a sensor that isn't named."""
    if not named or finding.value is None:
        return ""
    unit = finding.sensor.unit
    usual = finding.usual and f", where {amount(finding.usual[0], None)} to {amount(finding.usual[1], unit)} is usual"
    return f": {finding.sensor.name} read {amount(finding.value, unit)}{usual or ''}"


def amount(value: float, unit: str | None) -> str:
    """Return a value as it is written, with no more digits than matter."""
    number = f"{value:.0f}" if abs(value) >= 100 else f"{round(value, 1 if abs(value) >= 1 else 2) + 0:g}"
    return number + ("" if not unit else unit if unit == "%" else f" {unit}")


def say_length(seconds: float) -> str:
    """Return a length of time as roughly as people say it."""
    if seconds < 105 * MINUTE:
        minutes = max(1, round(seconds / MINUTE)) if seconds < 10 * MINUTE else 5 * round(seconds / MINUTE / 5)
        return {1: "a minute", 60: "an hour"}.get(minutes, f"{minutes} minutes")
    return f"{round(seconds / HOUR)} hours" if seconds < 2 * DAY else f"{round(seconds / DAY)} days"


def _rounded_up(seconds: float) -> str:
    steps = (minutes * MINUTE for minutes in _ROUND_MINUTES if minutes * MINUTE > seconds)
    return say_length(next(steps, ceil(seconds / HOUR) * HOUR))
