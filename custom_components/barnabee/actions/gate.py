"""The one gate. Every action, whoever thought of it, passes the same checks here."""

from collections.abc import Callable, Sequence

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant

from ..home import Home
from ..language.meaning import Naming, Verb
from ..language.names.kinds import is_protected
from .calls import Call, NotNow, Refused
from .items import ITEM_VERBS, async_item_call
from .media import other_players
from .opening import opens_directly, opens_house
from .running import LateReport, Runner
from .settings import service_call
from .steps import Outcome, Result, Status, Step
from .ways_in import members_of, why_empty

CONF_CONFIRM_UNLOCK = "confirm_unlock"
CONF_OPEN_WHILE_AWAY = "open_while_away"


async def async_permitted(hass: HomeAssistant, context: Context, policy: str) -> Callable[[str], bool]:
    """Return a test of what a caller may read or control. A satellite has no user, and so no limit."""
    if context.user_id is None:
        return lambda _: True
    user = await hass.auth.async_get_user(context.user_id)
    return lambda entity_id: bool(user and user.is_active and user.permissions.check_entity(entity_id, policy))


class Gate:
    """Checks exposure, permission, availability, range and confirmation, and runs what passes."""

    def __init__(self, entry: ConfigEntry, home: Home) -> None:
        self._hass = home.hass
        self._home = home
        self._confirm_unlock = bool(entry.options.get(CONF_CONFIRM_UNLOCK, False))
        self._open_while_away = bool(entry.options.get(CONF_OPEN_WHILE_AWAY, False))
        self._runner = Runner(home.hass, entry)

    def needs_yes(self, steps: Sequence[Step], *, later: bool = False) -> tuple[Step, ...]:
        """Return the steps that may only run after a "yes"."""
        opening = tuple(step for step in steps if opens_house(self._home, step.entity_id, step.action))
        if len(opening) == 1 and not later and not self._confirm_unlock:
            step = opening[0]
            direct = opens_directly(self._home, step.entity_id, step.action) and not members_of(
                self._hass, step.entity_id
            )
            if direct and step.naming in {Naming.EXACT, Naming.PICKED} and step.action.verb is not Verb.DISARM:
                return ()
        return opening

    def barred(self, steps: Sequence[Step], context: Context) -> list[Result]:
        """Return the steps that no "yes" allows: a voice through the letterbox must not open an empty house."""
        if context.user_id is not None or self._open_while_away or (why := why_empty(self._hass)) is None:
            return []
        return [
            Result(step, Status.BARRED, reason=why)
            for step in steps
            if opens_house(self._home, step.entity_id, step.action, is_empty=True)
        ]

    async def async_check(self, steps: Sequence[Step], context: Context) -> list[Result]:
        """Return why each step that could never run can't, without running any. For what is to be done later."""
        may_control = await async_permitted(self._hass, context, POLICY_CONTROL)
        checked = [await self._async_prepare(step, may_control, for_later=True) for step in steps]
        return [
            each for each in checked if isinstance(each, Result) and each.status in {Status.FORBIDDEN, Status.REFUSED}
        ]

    async def async_run(
        self, steps: Sequence[Step], context: Context, *, confirmed: bool = False, report: LateReport | None = None
    ) -> Outcome:
        """Run some steps, in order where they share an entity. `report` hears of a slow device that then fails."""
        may_control = await async_permitted(self._hass, context, POLICY_CONTROL)
        risky = () if confirmed else self.needs_yes(steps)
        waves = _waves([step for step in steps if not self._is_spared(step)])
        # "On at 90 degrees" must not get as far as "on".
        results = await self.async_check([step for wave in waves[1:] for step in wave if step.action.setting], context)
        results += self.barred([step for wave in waves for step in wave], context)
        stopped = {result.step.entity_id for result in results}
        held: list[Step] = []
        for wave in waves:
            ready: list[tuple[Step, Call]] = []
            for step in (step for step in wave if step.entity_id not in stopped):
                prepared = await self._async_prepare(step, may_control)
                if isinstance(prepared, Result):
                    results.append(prepared)
                elif step in risky:
                    held.append(step)
                else:
                    ready.append((step, prepared))
            results += await self._runner.async_run(ready, context, report, patient=wave is not waves[-1])
        order = {step: index for index, step in enumerate(steps)}
        return Outcome(tuple(sorted(results, key=lambda result: order[result.step])), tuple(held))

    def _is_spared(self, step: Step) -> bool:
        """Keep "everything" and "all the plugs" away from the fridge, and "all the lights" from a heat lamp."""
        known = self._home.lexicon.known.get(step.entity_id)
        sweeping = step.naming is Naming.EVERYTHING or (
            step.naming is Naming.GROUP and step.entity_id.startswith("switch.")
        )
        return sweeping and known is not None and step.action.verb is not Verb.TURN_ON and is_protected(known.thing)

    def _is_exposed(self, entity_id: str) -> bool:
        return (thing := self._home.things.get(entity_id)) is not None and thing.exposed

    async def _async_prepare(
        self, step: Step, may_control: Callable[[str], bool], *, for_later: bool = False
    ) -> Call | Result:
        state = self._hass.states.get(step.entity_id)
        touched = (step.entity_id, *other_players(step.action))
        if state is None or not all(self._is_exposed(each) and may_control(each) for each in touched):
            return Result(step, Status.FORBIDDEN)
        if state.state == STATE_UNAVAILABLE:
            return Result(step, Status.UNAVAILABLE, state, state)
        try:
            if step.action.verb in ITEM_VERBS:
                call = await async_item_call(self._hass, step)
            else:
                call = service_call(step.action, state, self._hass.config.units.temperature_unit)
        except Refused as refusal:
            if for_later and isinstance(refusal, NotNow):
                return Result(step, Status.UNAVAILABLE, state, state)
            return Result(step, Status.REFUSED, state, state, str(refusal))
        # A device that only assumes its state, or a group with one member on, may not be as it says.
        trusted = not state.attributes.get("assumed_state") and not (
            members_of(self._hass, step.entity_id) and state.state in {"on", "open"}
        )
        if call is None or (trusted and call.is_met(state)):
            return Result(step, Status.ALREADY, state, state)
        return call


def _waves(steps: Sequence[Step]) -> list[list[Step]]:
    """Split steps into sets that can run at once: the nth step on each entity is in the nth set."""
    waves: list[list[Step]] = []
    count: dict[str, int] = {}
    for step in steps:
        turn = count[step.entity_id] = count.get(step.entity_id, -1) + 1
        if turn == len(waves):
            waves.append([])
        waves[turn].append(step)
    return waves
