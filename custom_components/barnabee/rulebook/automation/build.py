"""Write a rule as automations: plain data, with no id, alias or description."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

from homeassistant.core import State

from ...language.rules.form import Becomes, Moment, Moves, Overlap, Prompt, Recurs, Rule, Startup, Step, Totals, Wait
from ...language.rules.uses import walk
from .conditions import fired_by, joined, span, template, write_condition
from .messages import cause_variables
from .runs import DUE, LAST_RUN, SAVE, UNDER_WAY, UNDOES, any_available, automation_id, hand_over, handed_over, last_run
from .stages import Counts, Ends, Follows, Resumes, Schedule, Stage, remembered, stages
from .steps import Scope, write_steps
from .tallies import write_tally
from .templates import NOW, Config, quoted, rendered, state_holds
from .thermostats import with_ranges
from .triggers import RELOADED, STARTED, WAS_ONLINE, Tested, with_guards, write_trigger

__all__ = ["automation_id", "build", "services_of"]

_RECOVERY = [STARTED | {"id": "restart"}, RELOADED | {"id": "reload"}]
# Any reload fires the event, but only an automation that was replaced by it has lost its timers.
_REPLACED = (
    f"{LAST_RUN} is not none and {LAST_RUN} < as_datetime(this.last_changed)"
    " and (now() - as_datetime(this.last_changed)).total_seconds() < 30"
)
_ALMOST_A_DAY = 23 * 3600
_MAX_RUNS = 100


def build(rule: Rule, states: Mapping[str, State], rule_id: str = "rule") -> list[Config]:
    """Return one automation for each of a rule's stages. Raise ValueError if a device can't do what is asked."""
    every = stages(with_ranges(rule, states))
    saving = remembered(every)
    return [
        _unshared(_Writer(stage, index, Scope(rule_id, states, stage.origin), saves=index in saving).automation())
        for index, stage in enumerate(every)
    ]


def services_of(config: Any) -> set[str]:
    """Return the actions that automations call, as "domain.name"."""
    return set(_services(config))


@dataclass(frozen=True, slots=True)
class _Writer:
    """Writes one stage."""

    stage: Stage
    index: int
    scope: Scope
    saves: bool

    @property
    def _id(self) -> str:
        return automation_id(self.scope.rule_id, self.index)

    def automation(self) -> Config:
        reaction, role = self.stage.reaction, self.stage.role
        if reaction.triggers and isinstance(tally := reaction.triggers[0], Moves | Recurs | Totals):
            causes = cause_variables(self.stage.origin, fired=True)
            return ({"variables": causes} if causes else {}) | write_tally(tally, self._actions(reaction.steps))
        match role:
            case Follows():
                body = self._following(role)
            case Ends():
                body = self._ending(role)
            case Resumes():
                body = self._resuming(role)
            case Counts(follower, seconds):
                began = self._last(self.index)
                running = f"{began} > 0 and {self._last(follower)} < {began} + {seconds:.10g}"
                body = {"variables": {UNDER_WAY: rendered(running)}} | self._usual([], stale=f"not {UNDER_WAY}")
            case None:
                body = self._usual([])
        variables = cause_variables(self.stage.origin, fired=bool(reaction.triggers)) | body.pop("variables", {})
        mode: Config = {"mode": reaction.overlap.value}
        mode |= {"max": _MAX_RUNS} if reaction.overlap is Overlap.PARALLEL else {}
        return ({"variables": variables} if variables else {}) | body | mode

    def _last(self, *indexes: int) -> str:
        return last_run(self.scope.rule_id, indexes)

    def _actions(self, steps: tuple[Step, ...]) -> list[Config]:
        actions = write_steps(steps, self.scope)
        if not self.saves:
            return actions
        return [SAVE, *actions] if any(isinstance(node, Prompt) for node in walk(steps)) else [*actions, SAVE]

    def _usual(self, more: list[Config], stale: str = "") -> Config:
        """Write the reaction itself. `stale` must hold for a change that is found after a restart or a dropout."""
        reaction = self.stage.reaction
        written: list[Tested] = []
        for trigger in reaction.triggers:
            assert not isinstance(trigger, Moves | Recurs | Totals)  # Each has a stage of its own.
            extra = []
            if stale and isinstance(trigger, Becomes) and trigger.returning:
                extra = [f"({stale} or {WAS_ONLINE})"]
            elif stale and isinstance(trigger, Startup):
                extra = [stale]
            written += [Tested(configs, tests + extra) for configs, tests in write_trigger(trigger)]
        more = [*([handed_over(self._id)] if self.stage.handed else []), *more]
        triggers, guards = with_guards([*written, *([Tested(more, [])] if more else [])])
        conditions = [*map(template, guards), *map(write_condition, reaction.conditions)]
        if reaction.cooldown:
            rested = f"(now() - {LAST_RUN}).total_seconds() >= {reaction.cooldown:g}"
            conditions.append(template(f"{LAST_RUN} is none or {rested}"))
        if reaction.daily:
            conditions.append(template(f"{LAST_RUN} is none or as_local({LAST_RUN}).date() != now().date()"))
        return {"triggers": triggers, "conditions": conditions, "actions": self._actions(reaction.steps)}

    def _branched(self, usual: Config, ids: list[str], cases: list[Config], steps: tuple[Step, ...]) -> Config:
        """Let some triggers have their own conditions, any of which will do, and their own steps."""
        recovering = fired_by(ids)
        condition = joined("or", [joined("and", [joined("not", [recovering]), *usual["conditions"]]), *cases])
        actions = usual["actions"]
        if steps != self.stage.reaction.steps:
            actions = [{"if": [recovering], "then": self._actions(steps), "else": actions}]
        return usual | {"conditions": [condition], "actions": actions}

    def _resuming(self, role: Resumes) -> Config:
        tests = [*map(write_condition, role.conditions)]
        variables = {}
        if role.answered is not None:
            variables[UNDER_WAY] = rendered(f"{self._last(self.index)} > {self._last(role.answered)}")
            tests.append(template(UNDER_WAY))
        missed = [template(self._missed(role.schedule))] if role.schedule else []
        replaced = joined("and", [fired_by("reload"), template(_REPLACED), *tests])
        cases = [joined("and", [fired_by("restart"), *tests, *missed]), replaced]
        return {"variables": variables} | self._branched(
            self._usual(_RECOVERY), ["restart", "reload"], cases, role.steps
        )

    def _missed(self, schedule: Schedule) -> str:
        own = self._last(self.index)
        signs = [f"{NOW} - {own} > {_ALMOST_A_DAY}"] if schedule.daily else []
        signs += [f"{own} <= {self._last(*schedule.ends)}"] if schedule.ends else []
        return " or ".join(signs) or "false"

    def _ending(self, role: Ends) -> Config:
        began, devices = self._last(*role.starts), self.stage.devices
        if isinstance(role.over, Moment):
            today = f"today_at({quoted(span(role.over.seconds))})"
            over = template(
                f"{began} < ({today} - timedelta(days=0 if {today}.timestamp() <= {NOW} else 1)).timestamp()"
            )
        else:
            over = write_condition(role.over)
        recovery = [*_RECOVERY, *([_when(any_available(devices))] if devices else [])]
        ids = [each["id"] for each in recovery]
        owed = joined("and", [fired_by(ids), template(UNDER_WAY), over])
        body = self._branched(self._usual(recovery, stale=UNDER_WAY), ids, [owed], role.steps)
        return {
            "variables": {UNDER_WAY: rendered(f"{began} > {self._last(*role.ends)}")},
            "triggers": body["triggers"],
            "conditions": body["conditions"] + ([template(any_available(devices))] if devices else []),
            "actions": [{"alias": UNDOES, "sequence": body["actions"]}],
        }

    def _following(self, role: Follows) -> Config:
        """Write a stage that comes after a pause.

        A wait is over for good once this automation has run at or after its end. Until then it may be started any
        number of times: it waits for what is left, and then starts itself again.
        """
        reaction, pause, devices = self.stage.reaction, role.pause, self.stage.devices
        began, own = self._last(role.start), self._last(self.index)
        ready = [any_available(devices)] if devices else []
        actions = self._actions(reaction.steps)
        under_way = f"began > 0 and {own} < {DUE}"
        if role.restarted_by is not None:
            under_way += f" and {self._last(role.restarted_by)} <= began"
        tests, carried = [UNDER_WAY], [*cause_variables(self.stage.origin, fired=False)]
        if reaction.overlap is Overlap.PARALLEL:
            # Each run keeps its own start, though only the latest outlasts a restart.
            began = f"trigger.event.data.get('began') or {began} if trigger.id == 'step' else {began}"
            tests, carried = (
                [f"trigger.id == 'step' or {UNDER_WAY} and not this.attributes.current"],
                [*carried, "began"],
            )
        tests += [f"{NOW} <= began + {role.late:.10g}"] if role.late < inf else []
        if isinstance(pause, Wait):
            tests += [f"{NOW} < {DUE} or {each}" for each in ready]
            rest = {"delay": rendered(f"[{DUE} - {NOW}, 0] | max | round(3, 'ceil')")}
            is_due = template(f"as_timestamp(state_attr(this.entity_id, 'last_triggered')) >= {DUE}")
            alias = {"alias": UNDOES} if role.undoes else {}
            actions = [alias | {"if": [is_due], "then": actions, "else": [rest, hand_over(self._id, carried)]}]
        else:
            ready.append(f"({state_holds(pause.state)})")
            tests += ready
        due = f"began + {pause.seconds:.10g}" if isinstance(pause, Wait) else "began"
        return {
            "variables": {"began": rendered(began), DUE: rendered(due), UNDER_WAY: rendered(under_way)},
            "triggers": [handed_over(self._id), *_RECOVERY, *([_when(" and ".join(ready))] if ready else [])],
            "conditions": [*map(template, tests)],
            "actions": actions,
        }


def _when(expression: str) -> Config:
    return {"trigger": "template", "value_template": rendered(expression), "id": "ready"}


def _unshared(node: Any) -> Any:
    """Copy, so that no object appears twice and is dumped as a YAML anchor."""
    if isinstance(node, Mapping):
        return {key: _unshared(value) for key, value in node.items()}
    return [_unshared(item) for item in node] if isinstance(node, list) else node


def _services(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if isinstance(action := node.get("action"), str):
            yield action
        node = [value for key, value in node.items() if key not in ("data", "event_data")]
    if isinstance(node, list):
        for item in node:
            yield from _services(item)
