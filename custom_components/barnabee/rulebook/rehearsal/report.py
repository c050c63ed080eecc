"""A rehearsal's result, and its wording."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from itertools import groupby
from typing import Any

from ...language.names.lexicon import Lexicon
from ...language.rules.describe import describe_step
from ...language.rules.form import DAY, Do, Tell
from .past import Past
from .replay import MOST_ACTS, Act

KNOCK_ON = "A rehearsal replays what really happened, so it can't know the knock-on effects of the rule's own actions."

_LISTED = 5
_RUNS_A_DAY = 50
_MESSAGES_A_DAY = 10


class Caution(StrEnum):
    """The kinds of warning."""

    NEVER = auto()
    OFTEN = auto()
    LITTLE_HISTORY = auto()
    NO_HISTORY = auto()
    NOT_RECORDED = auto()
    ASSUMED = auto()


@dataclass(frozen=True, slots=True)
class Run:
    """One time that the rule would have acted."""

    at: datetime
    summary: str
    entity_ids: tuple[str, ...] = ()
    """What it would have acted on."""
    cause: str | None = None
    """The entity that would have set it off, if it wasn't the clock."""


@dataclass(frozen=True, slots=True)
class Rehearsal:
    """What a rule would have done between two local times. The texts are plain, and hold names from the home."""

    start: datetime
    end: datetime
    summary: str
    runs: tuple[Run, ...] = ()
    warnings: tuple[tuple[Caution, str], ...] = ()

    def markdown(self, escape: Callable[[str], str]) -> str:
        """Return the summary, the first few runs and the warnings, for a proposal."""
        listed = [
            f"- {run.at:%a} {run.at.day} {run.at:%b, %H:%M}: {escape(run.summary)}" for run in self.runs[:_LISTED]
        ]
        if len(self.runs) > _LISTED:
            listed.append(f"- and {len(self.runs) - _LISTED} more")
        warnings = (f"**Note:** {escape(text)}" for _, text in self.warnings)
        note = f"*{KNOCK_ON}*" if self.start < self.end else ""
        return "\n\n".join(filter(None, (self.summary, "\n".join(listed), *warnings, note)))

    def as_dict(self) -> dict[str, Any]:
        """Return the response of `barnabee.rehearse`."""
        return {
            "summary": self.summary,
            "start": self.start.isoformat(),
            "end": self.end.isoformat(),
            "runs": [
                {"at": run.at.isoformat(), "summary": run.summary, "entity_ids": [*run.entity_ids], "cause": run.cause}
                for run in self.runs
            ],
            "warnings": [{"kind": kind.value, "text": text} for kind, text in self.warnings],
            "note": KNOCK_ON,
        }


def report(acts: Sequence[Act], past: Past, gaps: Iterable[tuple[Caution, str]], lexicon: Lexicon) -> Rehearsal:
    """Word what a replay found. `gaps` are the warnings about the history itself."""
    start, end = past.almanac.local(past.start), past.almanac.local(past.end)
    runs = tuple(_runs(acts, past, lexicon))
    warnings = list(gaps)
    period = f"In the last {span(past.end - past.start)}"
    if not runs:
        if not warnings:
            warnings.append((Caution.NEVER, "That is fine for something rare. If not, check its devices and limits."))
        return Rehearsal(start, end, f"{period} this would never have run.", (), tuple(warnings))

    cut_short = len(acts) >= MOST_ACTS
    days = max(1, ((acts[-1].time if cut_short else past.end) - past.start) / DAY)
    messages = len({act.time for act in acts if isinstance(act.step, Tell)})
    if messages > _MESSAGES_A_DAY * days:
        warnings.append((Caution.OFTEN, f"That is very often: about {messages / days:.0f} messages a day."))
    elif len(runs) > _RUNS_A_DAY * days:
        warnings.append((Caution.OFTEN, f"That is very often: about {len(runs) / days:.0f} times a day."))
    last = _when(runs[-1].at, end)
    if cut_short:
        count = f"more than {len(runs):,} times"
    elif len(runs) == 1:
        count = f"once, {last}"
    else:
        count = f"{'twice' if len(runs) == 2 else f'{len(runs):,} times'}, most recently {last}"
    return Rehearsal(start, end, f"{period} this would have run {count}.", runs, tuple(warnings))


def span(seconds: float) -> str:
    """Word a length of time to follow "the last"."""
    size, unit = (DAY, "day") if seconds >= 2 * DAY else (3600, "hour") if seconds >= 3600 else (60, "minute")
    count = round(seconds / size)
    return f"{count} {unit}s" if count > 1 else unit


def _runs(acts: Sequence[Act], past: Past, lexicon: Lexicon) -> Iterable[Run]:
    words: dict[Do | Tell, str] = {}
    for time, group in groupby(acts, lambda act: act.time):
        together = list(group)
        steps = dict.fromkeys(_as_taken(act, lexicon) for act in together)
        words |= {step: describe_step(step, lexicon) for step in steps if step not in words}
        summary = "; ".join(words[step] for step in steps)
        entity_ids = dict.fromkeys(each for step in steps if isinstance(step, Do) for each in step.entities)
        at = past.almanac.local(time).replace(microsecond=0)
        yield Run(at, summary[:1].upper() + summary[1:], tuple(entity_ids), together[0].cause or None)


def _as_taken(act: Act, lexicon: Lexicon) -> Do | Tell:
    if isinstance(act.step, Tell) and act.step.named and (thing := lexicon.things.get(act.cause)):
        return replace(act.step, text=f"{thing.name} {act.step.text}", named=False)
    return act.step


def _when(at: datetime, now: datetime) -> str:
    ago = now.date() - at.date()
    if ago < timedelta(2):
        return f"{'yesterday' if ago else 'today'} at {at:%H:%M}"
    return f"on {at:%A} at {at:%H:%M}" if ago < timedelta(7) else f"on {at.day} {at:%B} at {at:%H:%M}"
