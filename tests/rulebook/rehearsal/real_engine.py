"""Play a history against Home Assistant's own automation engine, on a clock that jumps from timer to timer."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from unittest.mock import patch

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import callback
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.async_ import get_scheduled_timer_handles
from pytest_homeassistant_custom_component.common import setup_test_component_platform

from custom_components.barnabee.language.rules.form import OFFLINE, Reaction, Startup
from custom_components.barnabee.rulebook.automation.build import automation_id, build, services_of
from custom_components.barnabee.rulebook.automation.steps import Scope, write_steps


class Clock:
    def __init__(self, loop, now):
        self.loop, self.now = loop, now

    @contextmanager
    def installed(self):
        def utcnow():
            return datetime.fromtimestamp(self.now, UTC)

        behind = self.now - self.loop.time()
        with ExitStack() as stack:
            stack.enter_context(patch.object(self.loop, "time", lambda: self.now - behind))
            for target, replacement in {
                "time.time": lambda: self.now,
                "homeassistant.util.dt.now": lambda zone=None: utcnow().astimezone(zone or dt_util.DEFAULT_TIME_ZONE),
                "homeassistant.util.dt.utcnow": utcnow,
                "homeassistant.helpers.script.utcnow": utcnow,
                "homeassistant.helpers.event.time_tracker_timestamp": lambda: self.now,
                "homeassistant.helpers.event.time_tracker_utcnow": utcnow,
            }.items():
                stack.enter_context(patch(target, replacement))
            yield

    async def run_to(self, end):
        await self.rest()
        while self.now < end:
            timers = [timer.when() for timer in get_scheduled_timer_handles(self.loop) if not timer.cancelled()]
            self.now = min([end, *(self.now + max(0, when - self.loop.time()) + 1e-5 for when in timers)])
            await self.rest()

    async def rest(self):
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        while self.loop._ready:
            await asyncio.sleep(0)


async def really_done(hass, rules, past):
    """Return, for each rule, the calls that its automations make: (action, entity, data, time). They change nothing."""
    entries = sorted(
        (time, entity_id, index) for entity_id, track in past.tracks.items() for index, time in enumerate(track.times)
    )

    def show(entity_id, index):
        track, now = past.tracks[entity_id], hass.states.get(entity_id)
        attributes = dict(now.attributes if now else {}) | {key: each[index] for key, each in track.attributes.items()}
        state = track.states[index]
        if entity_id.startswith("input_datetime.") and state not in OFFLINE:
            hour, minute, second = map(int, state.split(":"))
            attributes = {"has_date": False, "has_time": True, "hour": hour, "minute": minute, "second": second}
            attributes["timestamp"] = hour * 3600 + minute * 60 + second
        elif entity_id == "sensor.alarm":
            attributes = {"device_class": "timestamp"}
        hass.states.async_set(entity_id, state, attributes)
        if now and now.state not in (state, "unavailable") and attributes.get("last_transition"):
            hass.bus.async_fire(f"timer.{attributes['last_transition']}", {"entity_id": entity_id})

    clock = Clock(hass.loop, past.start - 86400)
    calls, owners = [], {}
    hass.loop.set_debug(False)
    with clock.installed():
        for _, entity_id, index in (entry for entry in entries if entry[0] <= past.start):
            # By way of another state, so that `last_changed` is a day ago.
            hass.states.async_set(entity_id, "unknown", getattr(hass.states.get(entity_id), "attributes", {}))
            show(entity_id, index)
        clock.now = past.start
        states = {state.entity_id: state for state in hass.states.async_all()}
        configs = [
            config | {"id": automation_id(key, number), "alias": f"{key}/{number}"}
            for key, rule in rules.items()
            for number, config in enumerate(build(rule, states, key))
        ]
        assert await async_setup_component(hass, "automation", {})
        await _add_calendars(hass, past)
        for service in services_of(configs) - {"calendar.get_events"}:
            hass.services.async_register(*service.split("."), callback(lambda call: calls.append((clock.now, call))))
        hass.bus.async_listen(
            "automation_triggered", callback(lambda event: owners.update({event.context.id: event.data["name"]}))
        )
        await reload_automations(hass, configs)
        assert [state.state for state in hass.states.async_all("automation")] == ["on"] * len(configs)
        for time, entity_id, index in (entry for entry in entries if entry[0] > past.start):
            await clock.run_to(time)
            show(entity_id, index)
        await clock.run_to(past.end)
        await reload_automations(hass, [])

    done = defaultdict(list)
    for time, call in calls:
        key = owners[call.context.id].partition("/")[0]
        done[key] += [(*each, time) for each in _flat(f"{call.domain}.{call.service}", call.data)]
    return done


def as_calls(hass, acts):
    """Return rehearsed acts in the shape that `really_done` gives."""
    states = {state.entity_id: state for state in hass.states.async_all()}
    written = {
        step: write_steps([step], Scope("rule", states, Reaction((Startup(),)))) for step in {a.step for a in acts}
    }
    return [
        (*each, act.time)
        for act in acts
        for call in written[act.step]
        for each in _flat(call["action"], call.get("target", {}) | call.get("data", {}))
    ]


def difference(predicted, done):
    """Describe the first call that only one side has. Home Assistant spreads its clock triggers over half a second."""
    left = sorted(done, key=lambda call: call[-1])
    for call in sorted(predicted, key=lambda call: call[-1]):
        same = next((each for each in left if each[:-1] == call[:-1] and abs(each[-1] - call[-1]) < 1), None)
        if same is None:
            return f"only rehearsed: {call[:-1]} at {dt_util.as_local(dt_util.utc_from_timestamp(call[-1]))}"
        left.remove(same)
    if left:
        return f"only done: {left[0][:-1]} at {dt_util.as_local(dt_util.utc_from_timestamp(left[0][-1]))}"
    return None


def _flat(service, data):
    entity_ids = data.get("entity_id", [""])
    if service == "homeassistant.save_persistent_states" or data.get("message") == "clear_notification":
        return []
    if "message" in data:
        return [(service, "", "")]
    settings = repr(sorted((key, value) for key, value in data.items() if key != "entity_id"))
    return [(service, each, settings) for each in ([entity_ids] if isinstance(entity_ids, str) else entity_ids)]


class Diary(CalendarEntity):
    event = None

    def __init__(self, entity_id, appointments):
        self.entity_id, self.appointments = entity_id, appointments

    async def async_get_events(self, hass, start_date, end_date):
        return [
            CalendarEvent(
                *(dt_util.as_local(dt_util.utc_from_timestamp(at)) for at in (each.start, each.end)), each.title
            )
            for each in self.appointments
            if each.start < end_date.timestamp() and each.end > start_date.timestamp()
        ]


async def _add_calendars(hass, past):
    if past.calendars:
        setup_test_component_platform(hass, "calendar", [Diary(*each) for each in past.calendars.items()])
        assert await async_setup_component(hass, "calendar", {"calendar": {"platform": "test"}})
        await hass.async_block_till_done()


async def reload_automations(hass, configs):
    with patch("homeassistant.config.load_yaml_config_file", return_value={"automation": configs}):
        await hass.services.async_call("automation", "reload", blocking=True)
