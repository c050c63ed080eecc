"""The project's own sentences, each with its topic and the home that it is said in."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

import yaml

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Area, Floor, Thing
from custom_components.barnabee.language.parse.topic import WEIGHTS, Topic
from tests.yardstick.inventory import load_inventory, read_yaml

_TESTS = Path(__file__).parents[2] / "tests"
_SKILLS = WEIGHTS.parent / "skills"
# Sets that were transcribed, or are kept to measure with, are not listed.
_HOMES = (
    "bungalow",
    "craftsman",
    "desert_house",
    "farmhouse",
    "loft",
    "real_home",
    "split_level",
    "student_flat",
    "suburb",
    "terrace",
    "townhouse",
    "untidy_adelaide",
    "untidy_denver",
)
# The cases carry no topic. They are about devices, unless they change only these domains or have these words.
_BY_DOMAIN = {"todo": Topic.LISTS, "calendar": Topic.CALENDAR}
_BY_WORDS = {
    Topic.LISTS: r"\blists?\b|\bto-?do\b|\bto buy\b",
    Topic.CALENDAR: r"calendar|diary|appointment|agenda",
    Topic.WEATHER: r"weather|forecast|umbrella|\b(will it|going to|gonna) (rain|snow)",
    Topic.TIME: r"^what('s| is)? (the )?(time|day|date)( is it)?\b.?$",
    Topic.MUSIC: r"^play\b|\b(song|track|music|playing|podcast)\b",
}
_TOPIC_OF_SKILL = {"clock": Topic.TIME}
_SHORTEST_FOLLOW_UP = 4
_DRAWS = 14
_CHOICE = re.compile(r"\(([^()]*)\)")


class Example(NamedTuple):
    """A sentence to learn from."""

    text: str
    topic: Topic
    home: Lexicon


def own_examples() -> Iterator[Example]:
    """Yield the talking cases, the skills' examples, and sentences drawn from patterns."""
    for name in _HOMES:
        for path in sorted((_TESTS / "cases" / name).glob("[!_]*.yaml")):
            for test in read_yaml(path)["tests"]:
                first, *later = test.get("turns") or [""]
                later = [text for text in later if len(text.split()) >= _SHORTEST_FOLLOW_UP]
                for text in filter(None, [first, *later, *test.get("sentences", ())]):
                    if topic := _topic_of(text, test, path.stem):
                        yield Example(text, topic, home(name))
    for text in read_yaml(_TESTS / "situations" / "talk" / "questions.yaml")["claimed"]:
        yield Example(text, Topic.HISTORY, some_home(text))
    for path in sorted(_SKILLS.glob("*.yaml")):
        if (topic := _TOPIC_OF_SKILL.get(path.stem, path.stem)) in Topic:
            for production in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)["rules"]["request"].values():
                yield from (Example(text, Topic(topic), some_home(text)) for text in production["examples"])
    for topic, patterns in read_yaml(Path(__file__).with_name("patterns.yaml")).items():
        for pattern in patterns:
            random = Random(pattern)
            for _ in range(_DRAWS):
                lexicon = home(random.choice(_HOMES))
                yield Example(_draw(pattern, lexicon, random), Topic(topic), lexicon)


def some_home(text: str) -> Lexicon:
    """Pick a home for a sentence that has none, so that the model also sees names that are there by chance."""
    return home(_HOMES[crc32(text.encode()) % len(_HOMES)])


@cache
def home(name: str) -> Lexicon:
    """Return the names of a home in tests/cases."""
    inventory = load_inventory(_TESTS / "cases" / name / "_fixtures.yaml")
    things = [Thing(spec.id, spec.name, (spec.name, *spec.aliases)) for spec in inventory.entities.values()]
    areas = [
        Area(key, area["name"], tuple(area.get("aliases", ())), area.get("floor"))
        for key, area in inventory.areas.items()
    ]
    return Lexicon(things, areas, [Floor(floor, floor) for floor in sorted({a.floor_id for a in areas} - {None})])


def _topic_of(text: str, test: dict[str, Any], category: str) -> Topic | None:
    domains = {entity_id.partition(".")[0] for entity_id in test.get("expect_changes") or {}}
    if len(domains) == 1 and domains <= _BY_DOMAIN.keys():
        return _BY_DOMAIN[domains.pop()]
    if domains - {"media_player"}:
        return Topic.DEVICES
    if category == "music" and domains:
        return Topic.MUSIC
    if topic := next((topic for topic, words in _BY_WORDS.items() if re.search(words, text, re.IGNORECASE)), None):
        return topic
    # What must merely do nothing could be about anything.
    return None if category in {"restraint", "remarks", "other_people"} else Topic.DEVICES


def _draw(pattern: str, lexicon: Lexicon, random: Random) -> str:
    while _CHOICE.search(pattern):
        pattern = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), pattern)

    def name(*domains: str) -> str:
        return random.choice([thing.name for thing in lexicon.things.values() if thing.domain in domains] or ["Sam"])

    return pattern.format(
        place=random.choice([area.name for area in lexicon.areas.values()]),
        person=name("person"),
        device=name("light", "switch", "fan", "cover", "lock", "climate"),
        sensor=name("sensor", "binary_sensor"),
        player=name("media_player"),
    )
