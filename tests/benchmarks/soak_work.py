"""What the household does during the soak. Each job is a generator that yields after each piece of work."""

import json
from itertools import count, cycle
from random import Random

from paho.mqtt.client import CallbackAPIVersion, Client

from tests.benchmarks.large_house import read_yaml

TALK = (
    "Which lights are on?",
    "Are any windows open?",
    "Turn off all the lights",
    "Undo that",
    "Anything unusual in the last hour?",
    "When did the garage window last open?",
    "Which batteries are low?",
    "Turn on the garage pendant in ten seconds",
    "Turn on the kichen flor lamp and close the garage blinds",
    "What do you make of the colour of the fridge?",
    "What rules are there?",
    "Make it cosy in the living room and tell me a story about the garden",
)
RULES = (
    "When there is motion in the {room}, turn on the {room} lights.",
    "Turn off the {room} lights at {hour} pm.",
    "Notify me if the {room} temperature goes over {limit} degrees.",
)


def rulebook(home, hour=11):
    rooms = [area["name"].lower() for area in home["areas"]]
    lines = [f"- {rule.format(room=room, hour=hour, limit=28)}" for room in rooms for rule in RULES]
    return "\n".join(["# Rules", "", *lines, ""])


def talking(house, folder):
    """The home's own cases, between requests that are broad, misheard or not understood."""
    files = sorted(folder.glob("[a-z]*.yaml"))
    cases = [case["sentences"][0] for path in files for case in read_yaml(path).get("tests", ())]
    Random(1).shuffle(cases)
    for number, *sentences in zip(count(), cycle(cases), cycle(TALK)):
        for sentence in sentences:
            assert house.say(sentence, f"soak {number // 5}"), sentence
            yield


def ruling(house, home):
    """Edit the rulebook, have it compared and rehearsed, approve a rule, and now and then take it back."""
    for number in count():
        (house.config_dir / "rulebook.md").write_text(rulebook(home, hour=9 + number % 3))
        proposals = house.ask("barnabee.sync_rulebook")["proposals"]
        wanted = [each for each in proposals if each["kind"] in ("add_include", "create_automation")]
        house.call("barnabee.approve", id=min(wanted, key=lambda each: each["kind"])["id"])
        if number >= 4:
            house.call("barnabee.undo")
        house.ws("barnabee/panel/rulebook/survey")
        yield


def sensing(house, home):
    """Report one of the home's own sensors."""
    random = Random(2)
    sensors = [each for each in home["entities"] if "device_class" in each.get("attributes", {})]
    numbers = [each for each in sensors if each["id"].startswith("sensor.") and each["state"][-1].isdigit()]
    motion = [each for each in sensors if each["attributes"]["device_class"] in ("motion", "door", "window")]
    while True:
        if random.random() < 0.1:
            entity, state = random.choice(motion), random.choice(("on", "off"))
        else:
            entity = random.choice(numbers)
            state = f"{float(entity['state']) + random.gauss(0, 0.2):.2f}"
        house.post("/api/services/sample_home/set_state", {"entity_id": entity["id"], "state": state})
        yield


def publishing(broker, home):
    """Publish ten readings from 200 sensors. One message in 100 is broken, and a leak starts or ends in each 500."""
    random, rooms = Random(3), [area["id"] for area in home["areas"]]
    client = Client(CallbackAPIVersion.VERSION2)
    client.connect(broker.host, broker.port, keepalive=0)
    for number in count(1):
        sensor = number % 200
        topic = f"office/home/0/{rooms[sensor % len(rooms)]}/temperature/t{sensor}"
        payload = json.dumps({"value": round(random.gauss(20, 0.3), 2)}) if number % 100 else "{"
        if number % 500 == 1:
            leak = number // 1000
            topic, payload = f"office/home/0/{rooms[leak % 5]}/leak/l{leak % 5}", json.dumps(number % 1000 == 1)
        client.publish(topic, payload)
        if number % 10 == 0:
            yield


def announcing(house, home):
    for number, area in enumerate(cycle(home["areas"])):
        house.ask("barnabee.announce", message=f"Parcel number {number} is at the door.", area=area["id"])
        house.heard(forget=True)
        yield
