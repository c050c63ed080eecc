"""Give the recorder a made-up week, so that history questions and rehearsals have something to show."""

import math
import random
from datetime import timedelta
from pathlib import Path

from homeassistant.components import recorder
from homeassistant.const import EVENT_STATE_CHANGED, SUN_EVENT_SUNRISE, SUN_EVENT_SUNSET
from homeassistant.core import Context, Event, State
from homeassistant.helpers.recorder import session_scope
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_at_time
from inventory import read_yaml

DAYS = 8
BACK = {"on": "off", "playing": "off", "open": "closed", "unlocked": "locked", "not_home": "home"}
AT_MIDNIGHT = {"cover": "closed", "light": "off", "person": "home", "sun": "below_horizon"}


async def async_invent_past(hass, furniture):
    routine = await hass.async_add_executor_job(read_yaml, Path(__file__).with_name("routine.yaml"))
    ids = [*furniture.entities, *hass.states.async_entity_ids(("person", "sun")), "zone.home"]
    present = {entity_id: hass.states.get(entity_id) for entity_id in ids}
    first_day = dt_util.start_of_local_day() - timedelta(days=DAYS)
    chance = random.Random(1)

    changes = [(first_day, id_, AT_MIDNIGHT.get(state.domain, state.state)) for id_, state in present.items()]
    for day in (first_day + timedelta(days=number) for number in range(DAYS + 1)):
        changes += [*_routine(routine, day, chance), *_temperatures(present, day, chance), *_sun(hass, day)]
    changes.sort(key=lambda change: change[0])

    # Straight into the recorder's queue: on the bus, automations and Barnabee would take the past for the present.
    instance = recorder.get_instance(hass)
    latest = {}
    for moment, entity_id, value in _with_phones(changes, present):
        old = latest.get(entity_id)
        if moment >= instance.recorder_runs_manager.recording_start or (old and old.state == value):
            continue
        attributes = dict(present[entity_id].attributes)
        if entity_id.startswith(("person.", "device_tracker.")):
            attributes |= furniture.whereabouts(value)
        latest[entity_id] = State(entity_id, value, attributes, last_reported=moment)
        instance.queue_task(_change(old, latest[entity_id]))
    await instance.async_block_till_done()
    await instance.async_add_executor_job(_find_oldest_state, hass, instance)


def _change(old, new):
    at = new.last_updated_timestamp
    data = {"entity_id": new.entity_id, "old_state": old, "new_state": new}
    return Event(EVENT_STATE_CHANGED, data, time_fired_timestamp=at, context=Context(id=ulid_at_time(at)))


def _find_oldest_state(hass, instance):
    """The recorder looks for nothing before the oldest state that it knows of."""
    with session_scope(hass=hass, read_only=True) as session:
        instance.states_manager.load_from_db(session)


def _routine(routine, day, chance):
    for scene in routine:
        if day.weekday() not in scene.get("days", range(7)):
            continue
        start = day + dt_util.parse_duration(f"{scene['at']}:00") + timedelta(minutes=chance.uniform(-15, 15))
        for minutes, entity_id, value, *lasting in scene["steps"]:
            yield start + timedelta(minutes=minutes), entity_id, value
            if lasting:
                yield start + timedelta(minutes=minutes + lasting[0]), entity_id, BACK[value]


def _temperatures(present, day, chance):
    for entity_id, state in present.items():
        if state.attributes.get("device_class") == "temperature":
            swing = 4 if "outdoor" in entity_id else 1.2
            for hour in (half / 2 for half in range(1, 49)):
                value = float(state.state) + swing * math.cos((hour - 15) * math.pi / 12) + chance.gauss(0, 0.1)
                yield day + timedelta(hours=hour), entity_id, f"{value:.1f}"


def _sun(hass, day):
    yield get_astral_event_date(hass, SUN_EVENT_SUNRISE, day.date()), "sun.sun", "above_horizon"
    yield get_astral_event_date(hass, SUN_EVENT_SUNSET, day.date()), "sun.sun", "below_horizon"


def _with_phones(changes, present):
    """Move each person's phone with them, and count who is at home."""
    at_home = {entity_id for entity_id in present if entity_id.startswith("person.")}
    for moment, entity_id, value in changes:
        if entity_id.startswith("person."):
            (at_home.add if value == "home" else at_home.discard)(entity_id)
            yield from ((moment, phone, value) for phone in present[entity_id].attributes["device_trackers"])
            yield moment, "zone.home", str(len(at_home))
        if not entity_id.startswith(("device_tracker.", "zone.")):
            yield moment, entity_id, value
