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
from .answer import Answer


@cache
def wording() -> dict[str, Any]:
    """Return the prompts. The first call reads a file."""
    return load_yaml_dict(Path(__file__).with_suffix(".yaml"))


def about_rule(passage: Passage, listing: str) -> list[Message]:
    """Ask for one rule in the plain language."""
    messages = [Message.system(wording()["rule"])]
    for example in wording()["examples"]:
        messages += [Message.user(example["request"]), _answered(example["answer"])]
    return [*messages, Message.user(_request(passage, listing))]


def sent_back(passage: Passage, answer: Answer, fault: str, listing: str) -> list[Message]:
    """Return an answer with what is wrong with it, and a longer list of devices."""
    fault = f"That failed a check: {fault}\n" if fault else "Here are more devices.\n"
    return [_answered(answer), Message.user(wording()["retry"].format(fault=fault, request=_request(passage, listing)))]


def about_structure(passages: Sequence[Passage]) -> list[Message]:
    """Ask what each passage is."""
    lines = (f"{number}. {' > '.join((*each.parents[-2:], each.text))}" for number, each in enumerate(passages, 1))
    return [Message.system(wording()["structure"]), Message.user("\n".join(map(without_codes, lines)))]


def about_automation(automation: Existing) -> list[Message]:
    """Ask for a description."""
    return [Message.system(wording()["describe"]), Message.user(f"Name: {automation.name}\n{automation.outline}")]


def _request(passage: Passage, listing: str) -> str:
    heading = f"It stands under the heading of the room {passage.room}.\n" if passage.room else ""
    return f"{listing}\n{heading}Rule: {without_codes(passage.text)}"


def _answered(answer: Answer) -> Message:
    return Message.assistant(json.dumps(answer, ensure_ascii=False))
