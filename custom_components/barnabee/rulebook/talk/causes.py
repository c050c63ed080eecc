"""Say which rules and automations act on a device, quoting the rulebook."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.core import HomeAssistant

from ...home import Home
from ...language.grammar.asides import mentioned_target
from ...language.meaning import Action, Verb
from ...language.names.mentions import mentioned
from ...language.names.resolve import Ambiguous, Found, resolve
from ...language.rules.uses import acts_of, entities_of
from ...language.text.tokens import tokenize
from ...ports import Reply, Request
from ..apply.automations import entity_of
from ..existing import async_read_existing
from ..proposals import Survey
from .discretion import Discretion
from .wishes import TALK, words_of

_MOST = 3


def devices_in(request: Request, home: Home) -> tuple[str, ...]:
    """Return the exposed entities that a request is about."""
    if named := mentioned(request.text, home.lexicon, request.area_id):
        return named
    target = mentioned_target(tokenize(request.text), home.lexicon)
    found = resolve(target, home.lexicon, area_id=request.area_id) if target else None
    return tuple(found.ids) if isinstance(found, Found | Ambiguous) else ()


async def async_why(hass: HomeAssistant, home: Home, survey: Survey, request: Request, discretion: Discretion) -> Reply:
    """Answer "why does the porch light come on?" with what switches it that way."""
    tokens = words_of(request.text)
    # In "...when the TV is off", the TV is only the occasion.
    occasion = next((at for at in range(2, len(tokens)) if TALK.find(tokens, at, "condition")), None)
    request = replace(request, text=request.text[: tokens[occasion].start]) if occasion else request
    unwanted = {"up": "down", "down": "up"}.get(_direction(request.text), "neither")
    about = devices_in(request, home) or tuple(each for each in request.subject if each in home.lexicon.things)
    if not about:
        return Reply("I couldn't tell which device you mean.", failed=True)
    causes: list[tuple[str | None, str | None]] = [
        (
            entity_of(hass, rule.id),
            f'The rulebook says: "{rule.passage.text}"' if discretion.allows(rule.passage.text, rule.rule) else None,
        )
        for rule in survey.live
        if rule.running
        and any(
            e in about and _direction_of(act.action) != unwanted for act in acts_of(rule.rule) for e in act.entities
        )
    ]
    causes += [
        (each.entity_id, each.words if discretion.allows(each.words) else None)
        for each in await async_read_existing(hass, home)
        if each.enabled
        and any(
            entity in about and _direction(effect.action.partition(".")[2].replace("_", " ")) != unwanted
            for effect in each.effects
            for entity in effect.entity_ids
        )
    ]
    name = f"the {home.things[about[0]].name}" if len(about) == 1 else "those"
    if not causes:
        what = f"acts on {name}" if unwanted == "neither" else f"does that to {name}"
        return Reply(f"No rule or automation that I can see {what}.", about)
    # An automation's state carries the context of its last run, and so does whatever that run changed.
    changes = {state.context.id for each in about if (state := hass.states.get(each))}
    causes.sort(key=lambda cause: not ((state := hass.states.get(cause[0] or "")) and state.context.id in changes))
    return Reply(_listed([words for _, words in causes], f"on {name}"), about)


def _direction(words: str) -> str:
    """Return "up" if the words speak only of coming on or opening, "down" for the opposite, and otherwise nothing."""
    tokens = words_of(words)
    found = filter(None, (TALK.find(tokens, at, "behaviour") for at in range(len(tokens))))
    said = [each for each in found if tokens[each.end - 1].text != "on" or not TALK.find(tokens, each.end, "after_on")]
    # "Lock" is also the name of a thing, so it counts only by itself.
    ways = {each.value for each in said} & {"up", "down"} or {"down" for each in said if each.value == "lock"}
    return ways.pop() if len(ways) == 1 else ""


def _direction_of(action: Action) -> str:
    if action.verb is Verb.SET:
        return "down" if action.value in (0, "off") else "up"
    return _direction(action.verb.replace("_", " "))


def rules_about(survey: Survey, about: Sequence[str], discretion: Discretion) -> Reply:
    """Answer "what does the rulebook say about the heater?", or, with no device, "what are my rules?"."""
    rules = [each for each in survey.live if each.running and not (about and entities_of(each.rule).isdisjoint(about))]
    if not rules:
        none = f"No rule{' about that' if about else ''} is running."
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
