"""Seeded random histories that put each of a rule's limits to the test."""

from collections import defaultdict
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from custom_components.barnabee.language.rules.form import OFFLINE, Becomes, Changes, OneOf, Range, State, TimerEnds
from custom_components.barnabee.language.rules.lower import lower
from custom_components.barnabee.language.rules.uses import walk
from custom_components.barnabee.rulebook.rehearsal.almanac import Almanac
from custom_components.barnabee.rulebook.rehearsal.calendars import calendars_of
from custom_components.barnabee.rulebook.rehearsal.coverage import watched
from custom_components.barnabee.rulebook.rehearsal.past import LONG_AGO, Appointment, Past, Track

PORTLAND = Almanac(ZoneInfo("America/Los_Angeles"), 45.52, -122.68)
USUAL = {
    "person": ["home", "not_home", "not_home", "not_home", "Work"],
    "lock": ["locked", "unlocked", "unlocking"],
    "cover": ["closed", "open", "opening"],
    "valve": ["closed", "open"],
    "media_player": ["off", "playing", "paused", "idle"],
    "climate": ["off", "heat", "cool"],
    "vacuum": ["docked", "cleaning"],
    "alarm_control_panel": ["disarmed", "armed_away", "armed_home"],
    "event": [f"2027-01-01T00:00:0{second}" for second in range(5)],
    "sensor": [],
    "timer": ["idle", "active"],
    "input_datetime": ["01:30:00", "02:20:00", "06:45:00", "22:10:00"],
}
PAUSES = (8, 90, 600, 2400, 4 * 3600, 6 * 3600)


def random_past(rules, random, start, days):
    """Make each watched entity flicker, linger, cross its thresholds and drop out."""
    first = datetime.fromisoformat(start).replace(tzinfo=PORTLAND.zone).timestamp()
    end = first + days * 86400
    tracks = {}
    for entity_id, choices in sorted(_choices(rules).items()):
        usual = USUAL.get(entity_id.partition(".")[0], ["on", "off"])
        states = [*usual, *sorted(map(str, choices.pop(None, ())))] or ["1", "2"]
        if entity_id == "sensor.alarm":
            states = [datetime.fromtimestamp(first + hours * 3600, UTC).isoformat() for hours in range(1, days * 24, 9)]
        pauses = PAUSES[-2:] if entity_id.startswith(("input_datetime.", "sensor.alarm")) else PAUSES
        times = [LONG_AGO]
        while (time := max(times[-1], first) + 3 + random.expovariate(1 / random.choice(pauses))) < end:
            # Clear of the clock triggers, which fire at a random point of the minute's first second.
            times.append(time + 2 if time % 60 < 2 else time)
        dropouts = 0 if entity_id.startswith("input_datetime.") else 0.1
        seen = [random.choice(OFFLINE) if random.random() < dropouts else random.choice(states) for _ in times]
        attributes = {
            name: [None if state in OFFLINE else random.choice(sorted(values)) for state in seen]
            for name, values in sorted(choices.items())
        }
        tracks[entity_id] = Track(times, seen, attributes)
    return Past(first, end, tracks, PORTLAND, {each: _appointments(random, first, end) for each in calendars_of(rules)})


def _appointments(random, first, end):
    starts = sorted(random.randrange(int(first), int(end) + 86400, 60) + 11 for _ in range(8))
    return [Appointment(at, at + random.choice([1800, 30000]), random.choice(["Sitter", "Dentist"])) for at in starts]


def _choices(rules):
    found = defaultdict(lambda: defaultdict(set))
    for entity_id in watched(rules):
        found[entity_id][None] = set()
    for node in walk(tuple(lower(rule) for rule in rules)):
        for entity_id in node.entities if isinstance(node, Changes) and node.kinds else ():
            found[entity_id]["event_type"] |= {*node.kinds, "other"}
        for entity_id in node.entities if isinstance(node, TimerEnds) else ():
            found[entity_id]["last_transition"] |= {"finished", "cancelled"}
        state = node.state if isinstance(node, Becomes) else node
        match = node.was if isinstance(node, Becomes) else getattr(node, "match", None)
        for entity_id in state.entities if isinstance(state, State | Changes) else ():
            values = found[entity_id][getattr(state, "attribute", None)]
            if isinstance(match, OneOf):
                values |= {*match.states, *(["other"] if state.attribute else [])} - {*OFFLINE}
            elif isinstance(match, Range):
                limits = [limit for limit in (match.above, match.below) if limit is not None]
                values |= {limit + step for limit in limits for step in (-9, -1, 0, 1, 9)}
    return found
