"""The automations that a rule calls for, checked against the home."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ...language.rules.codec import to_json
from ...language.rules.describe import describe
from ...language.rules.form import Question, Rule
from ...language.rules.uses import entities_of
from ...language.text.codes import without_codes
from ..apply.automations_file import Config, fingerprint, to_yaml
from ..automation.build import automation_id, build, services_of
from ..document.wording import shortened
from .view import View

DESCRIPTION = "From the rulebook: "
STYLE = 2
"""Raise this when rules are written out differently. Automations in an older style stay, unless they can do harm."""

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Wanted:
    """A rule, written out."""

    source: str
    fingerprint: str
    summary: str
    form: Any
    entities: frozenset[str]
    services: frozenset[str]


def write_out(rule_id: str, text: str, rule: Rule, view: View) -> Wanted | Question:
    """Build a rule's automations, or say what the home lacks for them."""
    if lacking := lacks(entities_of(rule), (), view):
        return lacking
    try:
        return _build(rule_id, text, rule, view)
    except ValueError as err:
        return Question("unable", f"{str(err).rstrip('.')}. What should happen instead?")
    except Exception:  # A fault that one rule runs into must not cost the others their proposals.
        _LOGGER.exception("Could not write the automation %s", rule_id)
        return Question("unable", "I couldn't write an automation for this rule. Can you reword it?")


def _build(rule_id: str, text: str, rule: Rule, view: View) -> Wanted:
    bodies = build(rule, view.states, rule_id)
    alias = shortened(without_codes(text))  # Every user can see the name of an entity.
    configs: list[Config] = [
        {
            "id": automation_id(rule_id, number - 1),
            "alias": alias if len(bodies) == 1 else f"{alias} ({number} of {len(bodies)})",
            "description": DESCRIPTION + text,
            **body,
        }
        for number, body in enumerate(bodies, 1)
    ]
    services = frozenset(services_of(bodies))
    summary = describe(rule, view.lexicon)
    return Wanted(to_yaml(configs), fingerprint(configs), summary, to_json(rule), entities_of(rule), services)


def lacks(entities: Iterable[str], services: Iterable[str], view: View) -> Question | None:
    """Ask about entities and actions that don't exist. Home Assistant's own validation accepts those."""
    if lost := sorted(each for each in entities if each not in view.states):
        return Question(f"lost:{lost[0]}", f"Home Assistant has no {', '.join(lost)}. Which device should it use?")
    if lost := sorted(each for each in services if each not in view.services):
        return Question(
            f"action:{lost[0]}",
            f"This needs the action {lost[0]}, which Home Assistant doesn't have. Can you set up its integration?",
        )
    return None
