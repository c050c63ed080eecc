"""How long Barnabee takes from `barnabee.announce` to `tts.speak`, in a real Home Assistant with a large home.

.venv/bin/python -m tests.benchmarks.speech
"""

import statistics
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.e2e.harness import House

EXTRA_ENTITIES = 3000
RUNS = 40


def enlarge(house):
    kinds = [("binary_sensor", {"device_class": "motion"}), ("sensor", {}), ("light", {})]
    for number in range(EXTRA_ENTITIES):
        domain, attributes = kinds[number % len(kinds)]
        attributes = attributes | {"friendly_name": f"Extra {domain} {number}"}
        house.post(f"/api/states/{domain}.extra_{number}", {"state": "off", "attributes": attributes})


def delay(house, number):
    """Return the milliseconds between the two calls, by Home Assistant's own clock."""
    house.wait_for_state("sensor.barnabee_activity", "idle")
    times = {}
    with house.subscribe("subscribe_events", event_type="call_service") as next_event:
        assert house.ask("barnabee.announce", message=f"Door {number}.")["tts_triggered"]
        while "speak" not in times:
            event = next_event()
            times[event["data"]["service"]] = datetime.fromisoformat(event["time_fired"])
    return (times["speak"] - times["announce"]).total_seconds() * 1000


def main():
    with TemporaryDirectory() as folder:
        house = House(Path(folder))
        house.build()
        try:
            house.start()
            house.add_barnabee(extrovert_rate_limit=100, extrovert_tts_voice="amy")
            house.set_state("binary_sensor.office_occupancy", "on")
            enlarge(house)
            entities = len(house.get("/api/states"))
            delays = [delay(house, number) for number in range(RUNS)]
        finally:
            house.stop()
    print(f"{entities} entities, {RUNS} announcements")
    print(f"first {delays[0]:.1f} ms, median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms")


if __name__ == "__main__":
    main()
