"""Home Assistant's automation engine on a clock that jumps, with restarts, and some timed rules for it."""

from collections import defaultdict
from datetime import datetime

from homeassistant.core import CoreState, callback
from homeassistant.helpers import restore_state
from homeassistant.helpers.json import json_dumps
from homeassistant.setup import async_setup_component
from homeassistant.util.json import json_loads

from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.form import (
    At,
    Between,
    Do,
    Keep,
    Moment,
    OneOf,
    Reaction,
    Rule,
    State,
)
from custom_components.barnabee.rulebook.automation.build import automation_id, build
from tests.rulebook.rehearsal.histories import PORTLAND
from tests.rulebook.rehearsal.real_engine import reload_automations

ON, OFF = Action(Verb.TURN_ON), Action(Verb.TURN_OFF)
BUTTON = "event.button"
HOUR = 3600


class Engine:
    """Automations with no Barnabee, over switches that obey."""

    def __init__(self, hass, clock):
        self.hass, self.clock = hass, clock
        self.calls, self.saved, self.configs = defaultdict(list), [], []

    async def set_up(self, rules):
        hass = self.hass
        hass.loop.set_debug(False)
        await hass.config.async_set_time_zone(PORTLAND.zone.key)
        for name in rules:
            hass.states.async_set(f"switch.{name}", "off")
        hass.states.async_set(BUTTON, "unknown")
        hass.services.async_register("switch", "turn_on", self._obey)
        hass.services.async_register("switch", "turn_off", self._obey)
        hass.services.async_register("homeassistant", "save_persistent_states", self._save)
        self.configs = self.write(rules)
        assert await async_setup_component(hass, "automation", {})
        await reload_automations(hass, self.configs)

    def write(self, rules):
        states = {state.entity_id: state for state in self.hass.states.async_all()}
        return [
            config | {"id": automation_id(name, index), "alias": f"{name} {index}"}
            for name, rule in rules.items()
            for index, config in enumerate(build(rule, states, name))
        ]

    @callback
    def _obey(self, call):
        for entity_id in call.data["entity_id"]:
            if self.hass.states.get(entity_id).state != "unavailable":
                self.calls[entity_id.removeprefix("switch.")].append((call.service, self.clock.now))
                self.hass.states.async_set(entity_id, call.service.removeprefix("turn_"))

    @callback
    def _save(self, _call=None):
        stored = restore_state.async_get(self.hass).async_get_stored_states()
        self.saved = json_loads(json_dumps([each.as_dict() for each in stored]))

    async def restart(self, back_at, *, power_cut=False):
        if not power_cut:
            self._save()
        await reload_automations(self.hass, [])
        await self.clock.run_to(back_at)
        restore_state.async_get(self.hass).last_states = {
            each["state"]["entity_id"]: restore_state.StoredState.from_dict(each) for each in self.saved
        }
        self.hass.set_state(CoreState.not_running)
        await reload_automations(self.hass, self.configs)
        await self.hass.async_start()
        await self.clock.rest()

    async def replace_all(self):
        self.configs = [config | {"description": str(self.clock.now)} for config in self.configs]
        await reload_automations(self.hass, self.configs)


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=PORTLAND.zone).timestamp()


def timed(name, trigger, seconds):
    return Rule((Reaction((trigger,), (), (Do((f"switch.{name}",), ON, lasting=seconds),)),))


def pair(name, start, end):
    return Rule(
        tuple(Reaction((At(Moment(at)),), (), (Do((f"switch.{name}",), do),)) for at, do in ((start, ON), (end, OFF)))
    )


def schedule(name, start, end):
    window = Between(Moment(start), Moment(end))
    return Rule((Keep(State((f"switch.{name}",), OneOf(("off",))), ON, (window,), insists=False, afterwards=OFF),))


async def after(engine, minutes, **states):
    await engine.clock.run_to(engine.clock.now + minutes * 60)
    for entity, state in states.items():
        engine.hass.states.async_set(entity.replace("_", ".", 1), state)
    await engine.clock.rest()


def switch(engine):
    return engine.hass.states.get("switch.a").state
