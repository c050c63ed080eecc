"""Find the integration that a utility or a rule needs."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, cast

from homeassistant import generated
from homeassistant.util.json import load_json_object

from ..description.statements import Utility
from ..document.passages import Passage
from ..document.wording import digest, fold
from ..proposals import Kind, Proposal
from .reading import Reading
from .settings import Facts
from .view import View

_COMPANY = re.compile(r"\b(?:the|energy|electric|company|co|inc|ltd|plc|utilities|opower)\b")
_FOR_RULES = {
    "phone": ("mobile_app", "Install the Home Assistant app on a phone and sign in, so that this rule can reach it."),
    "weather": ("met", "Add a weather integration, such as Met.no, which this rule needs."),
}


def compare_integrations(facts: Facts, readings: Iterable[Reading], view: View) -> Iterator[Proposal]:
    """Propose each missing integration once, however many passages need it."""
    needed: dict[tuple[str, str], list[Passage]] = {}
    for passage, fact in facts:
        if isinstance(fact, Utility) and (found := integration_for(fact.provider)):
            summary = f"Add the integration for {found[1]}, to bring its readings into Home Assistant."
            needed.setdefault((found[0], summary), []).append(passage)
    for reading in readings:
        if wanted := _FOR_RULES.get(getattr(reading.result, "needs", None) or ""):
            needed.setdefault(wanted, []).append(reading.passage)
    for (domain, summary), passages in needed.items():
        if domain not in view.integrations:
            marks = {digest(passage.key, domain): passage.key for passage in passages}
            link = f"/config/integrations/dashboard/add?domain={domain}"
            yield Proposal(Kind.ADD_INTEGRATION, summary, tuple(passages), marks, link=link)


def integration_for(provider: str) -> tuple[str, str] | None:
    """Return the domain and the name of the integration for a provider, from Home Assistant's own list."""
    return _catalogue().get(_plain(provider))


def _plain(name: str) -> str:
    return _COMPANY.sub("", fold(name)).replace(" ", "")


@cache
def _catalogue() -> dict[str, tuple[str, str]]:
    listed = cast("dict[str, Any]", load_json_object(Path(generated.__file__).with_name("integrations.json")))
    found: dict[str, tuple[str, str]] = {}
    for brand, about in listed["integration"].items():
        for domain, each in about.get("integrations", {brand: about}).items():
            # A utility is reached over the internet. "Shell" and "Sky" are also names of quite other things.
            if "name" in each and (
                each.get("supported_by") or (each.get("config_flow") and "cloud" in each.get("iot_class", ""))
            ):
                for name in re.split(r"[()]", each["name"]):
                    found.setdefault(_plain(name), (each.get("supported_by") or domain, each["name"]))
    found.pop("", None)
    return found
