"""Join "close it if it is open" and "open it if it is closed", which as two automations would both run."""

from collections.abc import Iterable
from dataclasses import replace

from ..form import Do, If, Keep, Reaction, State, Step, Tell, Wait
from ..logic import all_of
from ..possible import possible
from ..uses import walk


def as_alternatives(parts: Iterable[Reaction | Keep]) -> list[Reaction | Keep]:
    """Make one reaction of each two that exclude each other, where one changes what the other tests."""
    result: list[Reaction | Keep] = []
    for part in parts:
        for at, earlier in enumerate(result):
            if isinstance(earlier, Reaction) and isinstance(part, Reaction) and (both := _joined(earlier, part)):
                result[at] = both
                break
        else:
            result.append(part)
    return result


def _joined(first: Reaction, second: Reaction) -> Reaction | None:
    same_cue = replace(second, conditions=first.conditions, steps=first.steps, overlap=first.overlap) == first
    if not (same_cue and (_upsets(first, second) or _upsets(second, first))):
        return None
    at_once = all(map(_is_brief, first.steps + second.steps))
    common = tuple(each for each in first.conditions if each in second.conditions)
    own, other = ([each for each in one.conditions if each not in common] for one in (first, second))
    if not (at_once and own and other) or possible([*own, *other]):
        return None
    choice = If(all_of(own), first.steps, (If(all_of(other), second.steps),))
    return replace(first, conditions=common, steps=(choice,))


def _is_brief(step: Step) -> bool:
    """Say whether a step is too short to need carrying on after a restart."""
    return (
        isinstance(step, Tell)
        or (isinstance(step, Do) and not step.lasting)
        or (isinstance(step, Wait) and step.seconds < 5)
    )


def _upsets(one: Reaction, other: Reaction) -> bool:
    acted = {entity for step in one.steps if isinstance(step, Do) for entity in step.entities}
    return any(isinstance(node, State) and not acted.isdisjoint(node.entities) for node in walk(other.conditions))
