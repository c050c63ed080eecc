"""Read an automation's steps: its branches, loops and waits, and the scripts that it runs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...language.rules.form import Wait
from ...language.rules.phrases import span_words
from .calls import read_call, read_picked
from .conditions import is_condition, is_enabled, read_conditions
from .parts import ALWAYS, NEVER, Await, Block, Branch, Fork, Other, Step, Stop, UnreadableError, has
from .snapshot import Config
from .spelling import basic_call, listing
from .templates import Run
from .triggers import flat_triggers, read_trigger

_DEEPEST_SCRIPT = 3


def read_steps(block: Any, run: Run, place: str) -> tuple[Step, ...]:
    """Return the steps of a sequence. `place` is its key in a trace."""
    return _sequence(list(enumerate(listing(block))), run, place)


def waits(steps: tuple[Step, ...]) -> bool:
    """Tell whether some steps may take a while."""
    return has(steps, Wait, Await, Block)


def _sequence(numbered: list[tuple[int, Config]], run: Run, place: str) -> tuple[Step, ...]:
    steps: list[Step] = []
    for position, (number, config) in enumerate(numbered):
        rest = numbered[position + 1 :]
        if is_condition(config):
            tests = read_conditions(config, run)
            own = Branch(tests, _sequence(rest, run, place) if tests != NEVER else (), f"{place}/{number + 1}")
            return (*steps, *_fork([own, Branch(ALWAYS, ())]))
        try:
            steps += _step(config, run, f"{place}/{number}") if is_enabled(config, run) else ()
        except ValueError, LookupError:
            steps.append(Other("take a step that a template decides"))
        match steps[-1:]:
            case [Stop()]:
                break
            case [Fork(branches)] if going := _only_way_on(branches):
                more = Branch(going.tests, going.steps + _sequence(rest, run, place), f"{place}/{number + 1}")
                return (*steps[:-1], Fork(tuple(more if each is going else each for each in branches)))
    return tuple(steps)


def _only_way_on(branches: tuple[Branch, ...]) -> Branch | None:
    """Return the one branch after which the run goes on, if all the others end in a stop."""
    going = [each for each in branches if each.steps[-1:] != (Stop(),)]
    return going[0] if len(going) == 1 and not has(going[0].steps, Stop) else None


def _step(config: Config, run: Run, place: str) -> tuple[Step, ...]:
    if "variables" in config:
        run.define(config["variables"])
        return ()
    if "choose" in config or "if" in config:
        return _choice(config, run, place)
    if "sequence" in config:
        return read_steps(config["sequence"], run, f"{place}/sequence")
    if "set_conversation_response" in config:
        return ()
    try:
        return _deed(config, run, place)
    finally:
        run.move_on()


def _choice(config: Config, run: Run, place: str) -> tuple[Step, ...]:
    options: list[tuple[Any, Any, str]] = [
        (each["conditions"], each["sequence"], f"choose/{number}/sequence")
        for number, each in enumerate(listing(config.get("choose")))
    ]
    options += [(config["if"], config["then"], "then")] if "if" in config else []
    last = "else" if "if" in config else "default"
    branches, runs = [], []
    for conditions, steps, key in (*options, (None, config.get(last), last)):
        if (tests := read_conditions(conditions, run)) != NEVER:
            runs.append(run.copy())
            branches.append(Branch(tests, read_steps(steps, runs[-1], f"{place}/{key}"), f"{place}/{key}"))
        if tests == ALWAYS:
            break
    run.agree_with(runs)
    return _fork(branches)


def _fork(branches: list[Branch]) -> tuple[Step, ...]:
    """Leave out what is settled before the run."""
    possible = [each for each in branches if each.tests != NEVER]
    if possible[0].tests == ALWAYS or not any(each.steps for each in possible):
        return possible[0].steps
    return (Fork(tuple(possible)),)


def _deed(config: Config, run: Run, place: str) -> tuple[Step, ...]:
    if "stop" in config:
        return (Stop(),)
    if "delay" in config:
        return (_delay(config["delay"], run),)
    if "wait_template" in config or "wait_for_trigger" in config:
        return _await(config, run)
    if "repeat" in config:
        return (_loop(config["repeat"], run, f"{place}/repeat/sequence"),)
    if "parallel" in config:
        return _beside([read_steps(each, run.copy(), f"{place}/parallel") for each in listing(config["parallel"])])
    if "event" in config:
        return (Other("fire an event"),)
    # A template may stand for the whole of the target or the data. The data's own values are read later.
    whole = {key: run.value(value) for key, value in config.items() if isinstance(value, str) and key != "message"}
    action, target, data = basic_call({**config, **whole})
    target = run.value(target)
    if not isinstance(action, str):
        return (read_picked(str(config["action"]), target, run.home),)
    run.variables.pop(config.get("response_variable", ""), None)
    return _scripts(action, target, data, run, place) or tuple(read_call(action, target, data, run))


def _delay(span: Any, run: Run) -> Step:
    try:
        return Wait(run.home.seconds(run.value(span)))
    except UnreadableError:
        return Await((), limit="for a while")


def _await(config: Config, run: Run) -> tuple[Step, ...]:
    limit = ""
    if "timeout" in config:
        span = _delay(config["timeout"], run)
        limit = f"for at most {span_words(span.seconds)}" if isinstance(span, Wait) else "for a limited time"
        limit += " and stop if it doesn't happen" * (run.value(config.get("continue_on_timeout")) is False)
    run.move_on()
    if "wait_template" in config:
        tests = run.holds(config["wait_template"])
        return (Await((), tests, limit),) if tests else ()
    found = [each for trigger in flat_triggers(config["wait_for_trigger"]) for each in read_trigger(trigger, run)]
    causes = (Other("when its conditions come true") if tests else cause for cause, tests in found)
    return (Await(tuple(dict.fromkeys(causes)), limit=limit),)


def _loop(config: Config, run: Run, place: str) -> Block:
    # What the steps assign is not known from one round to the next.
    after = run.copy()
    read_steps(config["sequence"], after, place)
    run.agree_with([run, after])
    steps = read_steps(config["sequence"], run.copy(), place)
    for key in config.keys() & {"while", "until"}:
        tests = read_conditions(config[key], run)
        return Block("repeat", steps) if tests in (ALWAYS, NEVER) else Block(f"repeat {key}", steps, tests)
    count = run.value(config.get("count"))
    return Block(f"repeat {run.home.text(count)} times" if isinstance(count, int | str) else "repeat", steps)


def _beside(threads: list[tuple[Step, ...]]) -> tuple[Step, ...]:
    """Return steps that run at the same time. Those that take no time might as well be in order."""
    quick = tuple(step for steps in threads if not waits(steps) for step in steps)
    slow = [steps for steps in threads if waits(steps)]
    return quick + (slow[0] if len(slow) == 1 else tuple(Block("side by side", steps) for steps in slow))


def _scripts(action: str, target: Config, data: Config, run: Run, place: str) -> tuple[Step, ...]:
    """Return the steps of the scripts that an action runs, if all of them can be read."""
    is_started = action in ("script.turn_on", "homeassistant.turn_on")
    try:
        names = run.home.entities(target, "script") if is_started else (action,)
    except UnreadableError:
        return ()
    readable = run.home.scripts.keys() - run.scripts
    if len(run.scripts) == _DEEPEST_SCRIPT or not readable.issuperset(names):
        return ()
    steps: list[Step] = []
    for name in names:
        script, given = run.home.scripts[name], run.value(data.get("variables", {}) if is_started else data)
        if not isinstance(given, Mapping):
            return ()
        inner = Run(run.home, dict(given), scripts=(*run.scripts, name))
        inner.define({key: value for key, value in (script.get("variables") or {}).items() if key not in given})
        own = without_last_stops(read_steps(script.get("sequence"), inner, place))
        if has(own, Stop) or (is_started and waits(own)):
            steps.append(Block("start a script" if is_started else "run a script", own))
        else:
            steps += (_placed(step, place) for step in own)
    return tuple(steps)


def _placed(step: Step, place: str) -> Step:
    """Give a script's branches the place of the call, as they aren't in the automation's trace."""
    if not isinstance(step, Fork):
        return step
    return Fork(
        tuple(Branch(each.tests, tuple(_placed(one, place) for one in each.steps), place) for each in step.branches)
    )


def without_last_stops(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Leave out each stop that has nothing after it."""
    match steps:
        case [*first, Stop()]:
            return tuple(first)
        case [*first, Fork(branches)]:
            return (*first, *_fork([replace(each, steps=without_last_stops(each.steps)) for each in branches]))
    return steps
