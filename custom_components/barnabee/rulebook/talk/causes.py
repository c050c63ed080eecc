"""Say which rules and automations act on a device, quoting the rulebook."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant

from ...home import Home
from ...language.grammar.asides import mentioned_target
from ...language.names.mentions import mentioned
from ...language.names.resolve import Ambiguous, Found, resolve
from ...language.rules.uses import acts_of, entities_of
from ...language.text.tokens import tokenize
from ...ports import Reply, Request
from ..apply.automations import entity_of
from ..existing import async_read_existing
from ..proposals import Survey
from .discretion import Discretion

_MOST = 3


def devices_in(request: Request, home: Home) -> tuple[str, ...]:
    """Return the exposed entities that a request is about."""
    if named := mentioned(request.text, home.lexicon, request.area_id):
        return named
    target = mentioned_target(tokenize(request.text), home.lexicon)
    found = resolve(target, home.lexicon, area_id=request.area_id) if target else None
    return tuple(found.ids) if isinstance(found, Found | Ambiguous) else ()


async def async_why(hass: HomeAssistant, home: Home, survey: Survey, request: Request, discretion: Discretion) -> Reply:
    """Answer "why does the porch light come on?"."""
    about = devices_in(request, home) or tuple(each for each in request.subject if each in home.lexicon.things)
    if not about:
        return Reply("I couldn't tell which device you mean.", failed=True)
    causes: list[tuple[str | None, str | None]] = [
        (
            entity_of(hass, rule.id),
            f'The rulebook says: "{rule.passage.text}"' if discretion.allows(rule.passage.text, rule.rule) else None,
        )
        for rule in survey.live
        if any(entity in about for act in acts_of(rule.rule) for entity in act.entities)
    ]
    causes += [
        (each.entity_id, each.words if discretion.allows(each.words) else None)
        for each in await async_read_existing(hass, home)
        if each.enabled and any(entity in about for effect in each.effects for entity in effect.entity_ids)
    ]
    name = f"the {home.things[about[0]].name}" if len(about) == 1 else "those"
    if not causes:
        return Reply(f"No rule or automation that I can see acts on {name}.", about)
    # An automation's state carries the context of its last run, and so does whatever that run changed.
    changes = {state.context.id for each in about if (state := hass.states.get(each))}
    causes.sort(key=lambda cause: not ((state := hass.states.get(cause[0] or "")) and state.context.id in changes))
    return Reply(_listed([words for _, words in causes], f"on {name}"), about)


def rules_about(survey: Survey, about: Sequence[str], discretion: Discretion) -> Reply:
    """Answer "what does the rulebook say about the heater?", or, with no device, "what are my rules?"."""
    rules = [each for each in survey.live if not about or not entities_of(each.rule).isdisjoint(about)]
    if not rules:
        none = f"No rule{' about that' if about else ''} has been approved yet."
        waiting = " Ask what doesn't match the rulebook to hear what is waiting." if survey.proposals else ""
        return Reply(none + waiting, tuple(about))
    said = [
        f'"{each.passage.text}"' if discretion.allows(each.passage.text, each.rule) else None for each in rules[:20]
    ]
    spoken = [each for each in said if each][:_MOST]
    count = "One rule is running." if len(rules) == 1 else f"{len(rules)} rules are running."
    more = "See the rulebook for the rest." if len(spoken) < len(rules) else ""
    return Reply(" ".join(filter(None, (count, *spoken, more))), tuple(about))


def _listed(causes: list[str | None], what: str) -> str:
    spoken = [each for each in causes if each][:_MOST]
    if not (others := len(causes) - len(spoken)):
        return " ".join(spoken)
    count = "One rule or automation acts" if others == 1 else f"{others} rules or automations act"
    return " ".join(
        (*spoken, f"{count} {what}{' too' if spoken else ''}. You can see that under Settings, Automations.")
    )
