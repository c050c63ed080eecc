"""The messages for the model. The part that never changes comes first, so that a server can cache it."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from homeassistant.util.yaml import load_yaml_dict

from ...language.text.codes import without_codes
from ...models import Message
from ..document.passages import Passage
from ..existing import Existing
from .sheet import Sheet


@cache
def wording() -> dict[str, Any]:
    """Return the prompts. The first call reads a file."""
    return load_yaml_dict(Path(__file__).with_suffix(".yaml"))


def about_rule(passage: Passage, devices: str) -> list[Message]:
    """Ask for one rule's sheet."""
    messages = [Message.system(wording()["rule"])]
    for example in wording()["examples"]:
        messages += [_request(example["devices"], example["rule"]), _filled(example["sheet"])]
    return [*messages, _request(devices, f"{passage.room}: {passage.text}" if passage.room else passage.text)]


def sent_back(passage: Passage, sheet: Sheet, fault: str) -> list[Message]:
    """Return a sheet with what is wrong with it."""
    return [_filled(sheet), Message.user(wording()["retry"].format(fault=fault, rule=without_codes(passage.text)))]


def about_structure(passages: Sequence[Passage]) -> list[Message]:
    """Ask what each passage is."""
    lines = (f"{number}. {' > '.join((*each.parents[-2:], each.text))}" for number, each in enumerate(passages, 1))
    return [Message.system(wording()["structure"]), Message.user("\n".join(map(without_codes, lines)))]


def about_automation(automation: Existing) -> list[Message]:
    """Ask for a description."""
    return [Message.system(wording()["describe"]), Message.user(f"Name: {automation.name}\n{automation.outline}")]


def _request(devices: str, rule: str) -> Message:
    return Message.user(f"Ids:\n{devices}\nRule: {without_codes(rule)}")


def _filled(sheet: Sheet) -> Message:
    return Message.assistant(json.dumps(sheet, ensure_ascii=False))
