"""Give the sentences of MASSIVE and CLINC150 our topics."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from custom_components.barnabee.language.parse.topic import Topic
from tests.yardstick.inventory import read_yaml

from .own import Example, some_home

# MASSIVE's scenarios and intents, and CLINC's intents. An intent comes before its scenario, and the rest is elsewhere.
_LABELS = {
    Topic.DEVICES: "iot smart_home",
    Topic.ALARMS: "alarm",
    Topic.REMINDERS: "reminder reminder_update",
    Topic.TIMERS: "timer",
    Topic.CALENDAR: "calendar calendar_update meeting_schedule schedule_meeting next_holiday",
    Topic.LISTS: "lists shopping_list shopping_list_update todo_list todo_list_update",
    Topic.WEATHER: "weather",
    Topic.TIME: "datetime time date timezone",
    Topic.SUMS: "qa_maths calculator measurement_conversion",
    Topic.MUSIC: "audio music play change_volume next_song play_music update_playlist what_song",
    Topic.INTERCOM: "find_phone text",
    Topic.CHAT: (
        "general_greet greeting goodbye thank_you yes no maybe repeat cancel what_can_i_ask_you what_is_your_name"
    ),
    Topic.ELSEWHERE: "play_game",
}
_TOPIC_OF = {label: topic for topic, labels in _LABELS.items() for label in labels.split()}
# MASSIVE files reminders under the calendar or alarms, and timers under alarms.
_REMINDER = re.compile(r"\b(remind|notify|alert me|notification)")


def public_examples(massive: Path, clinc: Path, everyday: Path) -> Iterator[Example]:
    """Yield the rows, less those that scores are taken on: a sealed tenth, and the sentences of the everyday cases."""
    files = sorted(everyday.glob("[!_]*.yaml"))
    if not files:
        raise ValueError(f"{everyday} has no cases")
    left_out = {text for path in files for test in read_yaml(path)["tests"] for text in test.get("sentences", ())}
    for path in (massive, clinc):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            try:
                row = json.loads(line)
                text, topic = row["utt"], topic_of(row)
            except (ValueError, KeyError, TypeError) as error:
                raise ValueError(f"{path}, line {number}: not a JSON object with utt and intent") from error
            if int(sha256(text.encode()).hexdigest(), 16) % 10 and text not in left_out:
                yield Example(text, topic, some_home(text))


def topic_of(row: dict[str, str]) -> Topic:
    """Return our topic for a row."""
    topic = _TOPIC_OF.get(row["intent"]) or _TOPIC_OF.get(row.get("scenario", ""), Topic.ELSEWHERE)
    if topic is Topic.ALARMS and "timer" in row["utt"]:
        return Topic.TIMERS
    if topic in {Topic.ALARMS, Topic.CALENDAR} and "alarm" not in row["utt"] and _REMINDER.search(row["utt"]):
        return Topic.REMINDERS
    return topic
