"""Run a log through a fresh pipeline. This blocks, so it runs in an executor."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import tzinfo
from operator import attrgetter
from pathlib import Path

from .inputs.envelope import MAX_PAYLOAD, parse, validate
from .inputs.messages import Decoder
from .inputs.values import BadMessage
from .pipeline.pipeline import Pipeline, Tuning
from .pipeline.readings import Reading
from .pipeline.situation import Situation

MAX_READINGS = 2_000_000
_MOST_FAULTS = 10
_YEARS = range(1971, 2200)


class ReplayRefused(Exception):
    """The log can't be replayed. `reason` is a translation key."""

    def __init__(self, reason: str, **details: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


@dataclass(slots=True)
class Replayed:
    """What a log held."""

    situations: list[Situation] = field(default_factory=list)
    received: int = 0
    invalid: int = 0
    suppressed: int = 0
    faults: list[tuple[int, str]] = field(default_factory=list)
    """The number of each of the first bad lines, and the cause. Never the line itself."""


def replay(config_dir: str, path: str, zone: tzinfo, tuning: Tuning, decoder: Decoder) -> Replayed:
    """Return the situations in a log, in the order that they were raised."""
    result = Replayed()
    try:
        readings = _read(_locate(config_dir, path), zone, decoder, result)
    except OSError as err:
        raise ReplayRefused("replay_unreadable", cause=err.strerror or type(err).__name__) from None
    if not readings:
        if result.faults:
            raise ReplayRefused("replay_no_readings", line=str(result.faults[0][0]), cause=result.faults[0][1])
        return result

    readings.sort(key=attrgetter("at"))
    pipeline = Pipeline(readings[0].at, zone, tuning, lambda: decoder.plan)
    latest: dict[str, Situation] = {}
    for reading in readings:
        for change in pipeline.feed(reading):
            latest[change.situation.id] = change.situation
    for change in pipeline.advance(readings[-1].at + tuning.window):
        latest[change.situation.id] = change.situation
    result.situations = sorted((latest | pipeline.learned.open).values(), key=attrgetter("raised"))
    result.suppressed = pipeline.suppressed
    return result


def _locate(config_dir: str, path: str) -> Path:
    root = Path(config_dir).resolve()
    try:
        found = (root / path).resolve()
    except ValueError:
        raise ReplayRefused("replay_outside") from None
    if not found.is_relative_to(root):
        raise ReplayRefused("replay_outside")
    if found.suffix.casefold() != ".jsonl":
        raise ReplayRefused("replay_not_a_log")
    if not found.is_file():
        raise ReplayRefused("replay_missing")
    return found


def _read(path: Path, zone: tzinfo, decoder: Decoder, result: Replayed) -> list[Reading]:
    readings: list[Reading] = []
    for number, line in enumerate(_lines(path), 1):
        if line.isspace():
            continue
        result.received += 1
        try:
            envelope, fault = validate(parse(line))
            if (ts := envelope.ts) is None:
                raise BadMessage(fault or "ts: Field required")
            if ts.year not in _YEARS:
                raise BadMessage("ts: the year is out of range")
            at = (ts if ts.tzinfo else ts.replace(tzinfo=zone)).timestamp()
            readings += decoder.readings(envelope, at, faulty=bool(fault))
        except BadMessage as err:
            fault = str(err)
        if fault:
            result.invalid += 1
            if len(result.faults) < _MOST_FAULTS:
                result.faults.append((number, fault))
        if len(readings) > MAX_READINGS:
            raise ReplayRefused("replay_too_long", limit=f"{MAX_READINGS:,}")
    return readings


def _lines(path: Path) -> Iterator[str]:
    """Yield each line, cutting an overlong one short so that it is never held whole."""
    with path.open("rb") as file:
        wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with path.open(encoding="utf-16" if wide else "utf-8-sig", errors="replace") as file:
        while line := file.readline(MAX_PAYLOAD + 1):
            yield line
            while len(line) > MAX_PAYLOAD and not line.endswith("\n"):
                line = file.readline(MAX_PAYLOAD + 1)
