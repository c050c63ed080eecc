"""Turn an automation into the ways through it: for each trigger and each branch, what must hold and what is done."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from homeassistant.helpers.json import json_dumps

from ...language.rules.form import At, Becomes, Between, Changes, Do, OneOf, Reading, State, Tell, Wait
from ...language.rules.logic import conjuncts, negate
from ...language.rules.uses import acts_of, named_by, walk, watched_by
from .conditions import read_conditions
from .parts import NEVER, UNREAD, Await, Cause, Fork, Other, Path, Step, Stop, Tests, both, has, opposite
from .sequences import read_steps, waits, without_last_stops
from .snapshot import MOST_NAMED, Config, Snapshot
from .spelling import section
from .templates import Run
from .triggers import flat_triggers, read_trigger

_OPPOSITES = {"on": "off", "off": "on"}


def read_paths(config: Config, home: Snapshot) -> tuple[Path, ...]:
    """Return the ways through an automation. Triggers that lead to the same share one."""
    found: dict[tuple[Tests, tuple[Step, ...]], Path] = {}
    for whole in _for_each_trigger(config, home):
        for path in _paths(whole, restarts=config.get("mode") == "restart"):
            if first := found.get(key := (path.tests, path.steps)):
                path = replace(path, causes=first.causes + path.causes, origins=first.origins + path.origins)
            found[key] = path
    return tuple(found.values())


def _for_each_trigger(config: Config, home: Snapshot) -> Iterator[Path]:
    """Read the conditions and the steps once for each trigger, as they may ask which it was."""
    start = Run(home, {})
    start.define(config.get("trigger_variables"))
    by_entity = "trigger." in json_dumps(config)
    for number, trigger in enumerate(flat_triggers(section(config, "trigger"))):
        for whole, own in read_trigger(trigger, start):
            for cause in _one_by_one(whole) if by_entity else [whole]:
                run = Run(home, start.variables | _about(cause, trigger, number), cause)
                run.define(trigger.get("variables"))
                run.define(config.get("variables"))
                tests = both([own, read_conditions(section(config, "condition"), run)])
                steps = without_last_stops(read_steps(section(config, "action"), run, "action"))
                yield Path((cause,), tests, steps, ((number, "action"),))


def _one_by_one(cause: Cause) -> list[Cause]:
    """Split a trigger by its entities, for the templates that ask which it was."""
    match cause:
        case Becomes(State(entities, every=False) as state) if len(entities) <= MOST_NAMED:
            return [replace(cause, state=replace(state, entities=(each,))) for each in entities]
        case Changes(entities) if len(entities) <= MOST_NAMED:
            return [replace(cause, entities=(each,)) for each in entities]
    return [cause]


def _about(cause: Cause, config: Config, number: int) -> dict[str, Any]:
    """Return what templates can know of the trigger."""
    known: dict[str, Any] = {"id": str(config.get("id", number)), "idx": str(number), "platform": config["trigger"]}
    if config["trigger"] in ("sun", "calendar", "zone") and "event" in config:
        known["event"] = config["event"]
    if isinstance(cause, Becomes | Changes) and len(watched := watched_by(cause)) == 1:
        known |= {"entity_id": watched[0], "to_state.state": Reading(watched[0])}
        known["to_state.attributes.event_type"] = Reading(watched[0], "event_type")
    return {f"trigger.{key}": value for key, value in known.items()}


def _paths(path: Path, *, restarts: bool = False) -> Iterator[Path]:
    """Give each branch a path of its own, where that changes nothing. The others stay among the steps."""
    path = _settled(path)
    if path.tests == NEVER:
        return
    own: list[Step] = []
    for position, step in enumerate(path.steps):
        is_last = position == len(path.steps) - 1
        if isinstance(step, Fork) and (alternatives := _apart(step, path.steps[:position], is_last=is_last)):
            yield from _leading_to(path, own, restarts=False)
            own = []
            for tests, branch in zip(alternatives, step.branches, strict=True):
                origins = ((path.origins[0][0], branch.place),)
                inner = Path(path.causes, both([path.tests, tests]), branch.steps, origins)
                yield from _paths(inner) if branch.steps else ()
        else:
            own.append(step)
    yield from _leading_to(path, own, restarts=restarts and len(own) == len(path.steps))


def _apart(fork: Fork, before: tuple[Step, ...], *, is_last: bool) -> list[Tests] | None:
    """Return all that each branch needs at the moment of the trigger, or None if that doesn't decide it."""
    changed = {entity for act in acts_of(before) for entity in act.entities}
    tested = {entity for node in walk(fork, (Do, Tell)) for entity in named_by(node)}
    holds_up_the_rest = not is_last and (waits((fork,)) or has(fork, Stop))
    if waits(before) or has(before, Stop) or changed & tested or holds_up_the_rest:
        return None
    found = []
    for position, branch in enumerate(fork.branches):
        rivals = [each.tests for each in fork.branches[:position] if not _exclude(each.tests, branch.tests)]
        if branch.steps and UNREAD in map(opposite, rivals):
            return None
        found.append(both([*map(opposite, rivals), branch.tests]))
    return found


def _exclude(ours: Tests, theirs: Tests) -> bool:
    """Tell whether two sets of conditions plainly can't hold together."""
    return any(_contradict(one, other) for one in ours for other in theirs)


def _contradict(one: object, other: object) -> bool:
    if not (isinstance(one, State) and isinstance(other, State) and _same_subject(one, other)):
        return False
    match one.match, other.match:
        case OneOf(ours, False), OneOf(theirs, False):
            return set(ours).isdisjoint(theirs)
        case (OneOf(wanted, False), OneOf(barred, True)) | (OneOf(barred, True), OneOf(wanted, False)):
            return set(wanted) <= set(barred)
        case (OneOf(), _) | (_, OneOf()):
            return False
        case ours, theirs:
            pairs = ((ours.above, theirs.below), (theirs.above, ours.below))
            return any(low is not None and high is not None and low >= high for low, high in pairs)
    return False


def _same_subject(one: State, other: State) -> bool:
    return (
        len(one.entities) == 1
        and replace(one, match=other.match, unchanged=other.unchanged, every=other.every) == other
    )


def _settled(path: Path) -> Path:
    """Put into the trigger the conditions that are about it, and decide those that it decides."""
    (cause,), tests = path.causes, []
    for test in path.tests:
        match cause, test:
            case Becomes(by=[_, *_]), Other(narrowed=Becomes(by=[_, *_]) as narrowed):
                cause = replace(narrowed, by=tuple(each for each in cause.by if each in narrowed.by))
            case _, Other(narrowed=narrowed) if narrowed and cause == path.causes[0]:
                cause = narrowed
            case Changes(kinds=(), held=0), State(unchanged=0) if narrower := _with_new_value(cause, test):
                cause = narrower
            case Becomes(state), State() if _contradict(state, test):
                return replace(path, tests=NEVER)
            case Becomes(state), State(unchanged=0) if any(
                _contradict(state, each) for each in conjuncts([negate(test)])
            ):
                pass
            case At(moment), Between(start, end, ()) if not (moment.sun or start.sun or end.sun):
                sides = (moment.seconds >= start.seconds, moment.seconds < end.seconds)
                if not (any(sides) if test.wraps else all(sides)):
                    return replace(path, tests=NEVER)
            case _:
                tests.append(test)
    return replace(path, causes=(cause,), tests=NEVER if _exclude(tuple(tests), tuple(tests)) else tuple(tests))


def _with_new_value(change: Changes, test: State) -> Cause | None:
    """Return the trigger for any change of an entity, with a condition on what it has changed to."""
    if len(test.entities) > 1 or test.entities != change.entities or not isinstance(test.match, OneOf):
        return None
    if test.attribute == "event_type" and not test.match.negated:
        return Changes(change.entities, test.match.states)
    is_exact = not test.match.negated or test.match.states[0] in _OPPOSITES
    return Becomes(test, returning=True) if is_exact and test.attribute == change.attribute else None


def _leading_to(path: Path, steps: list[Step], *, restarts: bool) -> Iterator[Path]:
    """Yield a path with these steps. "Wait until it is over, then wait a while" is a path of its own."""
    match steps:
        case [*first, Await([Becomes() as end], limit=""), Wait(seconds), Do() as last]:
            if restarts and not path.tests and not waits(tuple(first)) and _is_the_end(path.causes[0], end):
                yield from _leading_to(path, first, restarts=False)
                yield replace(path, causes=(Becomes(end.state, end.held + seconds),), steps=(last,))
                return
    if steps:
        yield replace(path, steps=tuple(steps))


def _is_the_end(start: Cause, end: Becomes) -> bool:
    match start:
        case Becomes(State([_], OneOf([begun], False)) as state, held=0):
            return end.state == replace(state, match=OneOf((_OPPOSITES.get(begun, ""),)))
    return False
