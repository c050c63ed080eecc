"""The automations that weren't made from the rulebook, and the passages that describe them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..document.passages import Passage
from ..document.wording import digest, fold, passage_key
from ..existing import Existing
from ..proposals import Edit, Finding, Item, Kind, OpenQuestion, Proposal, Target
from .view import View

_NAMES_ONE = re.compile(r'The automation "([^"]+)"', re.I)


@dataclass(frozen=True, slots=True)
class Descriptions:
    """Which automations the rulebook mentions."""

    linked: dict[str, tuple[Passage, Existing | None]]
    """By the passage's key. None stands for an automation that is gone."""
    unmentioned: tuple[Existing, ...]
    """Less those that the user doesn't want described."""


def find_descriptions(passages: Iterable[Passage], existing: Sequence[Existing], view: View) -> Descriptions:
    """Link passages to automations. One that was reworded stays linked for as long as it starts with the name."""
    links = view.decided[Target.LINK]
    by_key, by_name = {each.key: each for each in existing}, {fold(each.name): each for each in existing}
    linked = {}
    for passage in passages:
        named = _NAMES_ONE.match(passage.text)
        automation = by_key.get(links.get(passage.key, "")) or (by_name.get(fold(named[1])) if named else None)
        if automation or passage.key in links:
            linked[passage.key] = passage, automation
    mentioned = {automation.key for _, automation in linked.values() if automation}
    unmentioned = (each for each in existing if each.key not in mentioned and not view.dismissed(_mark(each)))
    return Descriptions(linked, tuple(unmentioned))


def compare_descriptions(descriptions: Descriptions, view: View) -> Iterator[Finding]:
    """Offer to describe what isn't mentioned, and ask about what is described but gone."""
    for passage, automation in descriptions.linked.values():
        if automation is None:
            text = "The automation that this describes no longer exists. Should the passage go too?"
            yield OpenQuestion(passage, "described", text, drift=True)
    if not (offered := descriptions.unmentioned):
        return
    edits, items = [], []
    for each in map(view.notes.described, offered):
        items.append(Item(_mark(each), each.words))
        edits.append(Edit(Target.PASSAGE, each.words, None, "Other automations", each.words))
        edits.append(Edit(Target.LINK, passage_key(each.words), None, each.key))
    count = f"{len(offered)} automations" if len(offered) > 1 else "an automation"
    summary = f"Add a description of {count} that the rulebook doesn't mention. No automation is changed or copied."
    marks = dict.fromkeys(map(_mark, offered), "")
    yield Proposal(Kind.DESCRIBE_EXISTING, summary, (), marks, tuple(edits), items=tuple(items))


def _mark(automation: Existing) -> str:
    return digest("describe", automation.key)
