"""Say which rules and automations there are, which act on a device, and which of them just did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ...home import Home
from ...language.commands.asides import mentioned_target
from ...language.meaning import Action, Verb
from ...language.names.mentions import mentioned
from ...language.names.resolve import Ambiguous, Found, resolve
from ...language.rules.uses import acts_of, entities_of, named_by, walk
from ...language.text.tokens import tokenize
from ...ports import Reply, Request
from ..existing import Existing, async_read_existing
from ..existing.parts import Path
from ..existing.traces import Trace, async_read_traces
from ..proposals import LiveRule, Survey
from .discretion import Discretion
from .wishes import TALK, words_of

_MOST = 3
_MOST_NAMES = 8
_JUST_NOW = timedelta(minutes=30)
_SLOW_DEVICE = timedelta(minutes=1)
_SEE_THE_REST = "You can see that under Settings, Automations."


@dataclass(frozen=True, slots=True)
class _Wanted:
    """The devices that a question is about, and the way that they went."""

    entities: tuple[str, ...]
    direction: str

    def allows(self, direction: str) -> bool:
        return {direction, self.direction} != {"up", "down"}

    def is_done_by(self, node: object) -> bool:
        acts = (act for act in acts_of(node) if self.allows(_direction_of(act.action)))
        return any(not set(act.entities).isdisjoint(self.entities) for act in acts)


def devices_in(request: Request, home: Home) -> tuple[str, ...]:
    """Return the exposed entities that a request is about."""
    if named := mentioned(request.text, home.lexicon, request.area_id):
        return named
    target = mentioned_target(tokenize(request.text), home.lexicon)
    found = resolve(target, home.lexicon, area_id=request.area_id) if target else None
    return tuple(found.ids) if isinstance(found, Found | Ambiguous) else ()


async def async_why(hass: HomeAssistant, home: Home, survey: Survey, request: Request, discretion: Discretion) -> Reply:
    """Answer "why does the porch light come on?" with what switches it that way, and "why did it?" with what did."""
    tokens = words_of(request.text)
    # In "...when the TV is off", the TV is only the occasion.
    occasion = next((at for at in range(2, len(tokens)) if TALK.find(tokens, at, "condition")), None)
    request = replace(request, text=request.text[: tokens[occasion].start]) if occasion else request
    is_unnamed = bool(TALK.find(tokens, 0, "why_that"))
    about = () if is_unnamed else devices_in(request, home)
    about = about or tuple(each for each in request.subject if each in home.lexicon.things)
    if not about and not is_unnamed:
        return Reply("I couldn't tell which device you mean.", failed=True)
    wanted, existing = _Wanted(about, _direction(request.text)), await async_read_existing(hass, home)
    owners: dict[str, LiveRule | Existing] = {each.entity_id: each for each in existing}
    owners |= {entity_id: rule for rule in survey.live for entity_id in rule.running}
    lead = ""
    if is_unnamed or (TALK.search(tokens, "once") and not TALK.search(tokens, "often")):
        traces = [each for each in await async_read_traces(hass) if each.entity_id in owners]
        if not about:
            return _latest(hass, home, request, traces, owners, discretion)
        states = [
            state for each in about if (state := hass.states.get(each)) and wanted.allows(_direction(state.state))
        ]
        change = max(states, key=lambda state: state.last_updated, default=None)
        if change and (trace := next((each for each in traces if each.context_id == change.context.id), None)):
            return Reply(_told(trace, owners, wanted, f"did that {_ago(change.last_updated)}", discretion), about)
        runs = [each for each in traces if wanted.is_done_by(_taken(each, owners[each.entity_id]))]
        if change and _is_unexplained(change, runs):
            how = "was made by a user" if change.context.user_id else "doesn't seem to have come from an automation"
            lead = f"The last change, {_ago(change.last_changed)}, {how}. "
        elif runs:
            return Reply(_told(runs[0], owners, wanted, f"last ran {_ago(runs[0].start)}", discretion), about)
    name = f"the {home.things[about[0]].name}" if len(about) == 1 else "those"
    return Reply(lead + _possible_causes(survey, existing, wanted, name, discretion), about)


def _possible_causes(
    survey: Survey, existing: list[Existing], wanted: _Wanted, name: str, discretion: Discretion
) -> str:
    causes = [_quoted(rule, discretion) for rule in survey.live if rule.running and wanted.is_done_by(rule.rule)]
    causes += [
        _described(each, paths, discretion)
        for each in existing
        if each.enabled and (paths := [path for path in each.paths if wanted.is_done_by(path)])
    ]
    if not causes:
        return f"No rule or automation that I can see {'does that to' if wanted.direction else 'acts on'} {name}."
    spoken = [each for each in causes if each][:_MOST]
    if others := len(causes) - len(spoken):
        count = "One rule or automation acts" if others == 1 else f"{others} rules or automations act"
        spoken.append(f"{count} on {name}{' too' if spoken else ''}. {_SEE_THE_REST}")
    return " ".join(spoken)


def _latest(
    hass: HomeAssistant,
    home: Home,
    request: Request,
    traces: list[Trace],
    owners: dict[str, LiveRule | Existing],
    discretion: Discretion,
) -> Reply:
    """Answer "why did that happen?" with the last run. One that changed something, best in this room, comes first."""
    recent = [each for each in traces if dt_util.utcnow() - each.finish < _JUST_NOW]
    if not recent:
        return Reply("I have no record of a rule or automation in the last half hour. Which device do you mean?")
    changed: dict[str, list[str]] = {each.context_id: [] for each in recent}
    for state in hass.states.async_all():
        if state.context.id in changed and state.domain != "automation" and state.entity_id in home.lexicon.things:
            changed[state.context.id].append(state.entity_id)

    def nearness(trace: Trace) -> tuple[bool, bool]:
        rooms = [home.things[each].area_id for each in changed[trace.context_id]]
        return bool(request.area_id and request.area_id in rooms), bool(rooms)

    trace = max(recent, key=nearness)
    return Reply(_told(trace, owners, None, f"ran {_ago(trace.start)}", discretion), tuple(changed[trace.context_id]))


def _taken(trace: Trace, owner: LiveRule | Existing) -> tuple[object, ...]:
    return (owner.rule,) if isinstance(owner, LiveRule) else tuple(filter(None, map(trace.took, owner.paths)))


def _is_unexplained(change: State, runs: list[Trace]) -> bool:
    """Tell whether no automation can have made a change. A device that is slow to report loses the run's context."""
    is_near = any(each.start <= change.last_changed <= each.finish + _SLOW_DEVICE for each in runs)
    return not is_near and not change.context.parent_id


def _told(
    trace: Trace, owners: dict[str, LiveRule | Existing], wanted: _Wanted | None, deed: str, discretion: Discretion
) -> str:
    """Say who made a run, and the part of it that the run took."""
    owner = owners[trace.entity_id]
    if isinstance(owner, LiveRule):
        return f"A rule {deed}. {_quoted(owner, discretion) or 'You can see it in the rulebook.'}"
    taken = [each for each in map(trace.took, owner.paths) if each]
    paths = [each for each in taken if wanted and wanted.is_done_by(each)] or taken
    who = owner.subject if discretion.allows(owner.name) else "An automation"
    words = owner.words_for(paths) if paths else owner.reading
    return f"{who} {deed}. {words if _may_say(words, paths or owner.paths, discretion) else _SEE_THE_REST}"


def _quoted(rule: LiveRule, discretion: Discretion) -> str | None:
    return f'The rulebook says: "{rule.passage.text}"' if discretion.allows(rule.passage.text, rule.rule) else None


def _described(automation: Existing, paths: Sequence[Path], discretion: Discretion) -> str | None:
    words = f"{automation.subject}: {automation.words_for(paths) if paths else automation.reading}"
    return words if _may_say(words, paths, discretion) else None


def _may_say(words: str, paths: Iterable[Path], discretion: Discretion) -> bool:
    # A sensor may be spoken of by its room, and so not by name.
    return discretion.allows(words) and discretion.knows(_entities(paths))


def _entities(paths: Iterable[Path]) -> set[str]:
    return {entity for node in walk(tuple(paths)) for entity in named_by(node)}


def _ago(moment: datetime) -> str:
    is_now = dt_util.utcnow() - moment < timedelta(seconds=10)
    return "just now" if is_now else f"{dt_util.get_age(moment)} ago"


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
        return "down" if action.value in (0, "off") else "up" if action.setting else ""
    return _direction(action.verb.replace("_", " "))


def rules_about(survey: Survey, existing: Sequence[Existing], about: Sequence[str], discretion: Discretion) -> Reply:
    """Answer "what does the rulebook say about the heater?", or, with no device, "what automations do I have?"."""
    rules = [each for each in survey.live if each.running and not (about and entities_of(each.rule).isdisjoint(about))]
    others = [each for each in existing if not (about and _entities(each.paths).isdisjoint(about))]
    waiting = "Ask what doesn't match the rulebook to hear what is waiting." * bool(survey.proposals and not others)
    if rules:
        allowed = (each.passage.text for each in rules[:20] if discretion.allows(each.passage.text, each.rule))
        spoken = [f'"{each}"' for each in allowed][:_MOST]
        count = "One rule is running." if len(rules) == 1 else f"{len(rules)} rules are running."
        said = [count, *spoken, "See the rulebook for the rest." * (len(spoken) < len(rules))]
    else:
        said = [] if others else [f"No rule{' about that' if about else ''} is running.", waiting]
    return Reply(" ".join(filter(None, (*said, *_other_automations(others, bool(rules), discretion)))), tuple(about))


def _other_automations(automations: Sequence[Existing], is_more: bool, discretion: Discretion) -> list[str]:
    """Describe a few automations, or name more."""
    if not automations:
        return []
    off = sum(not each.enabled for each in automations)
    count = f"{len(automations)} automations" if len(automations) > 1 else "one automation"
    if is_more:
        count += " besides"
    of_them = f", {off} of them switched off" if len(automations) > 1 else ", which is switched off"
    said = [f"You have {count}{of_them * bool(off)}."]
    running = [each for each in automations if each.enabled]
    if len(running) <= _MOST:
        told = list(filter(None, (_described(each, each.paths, discretion) for each in running)))
        return [*said, *told, "See Settings, Automations for the rest." * (len(told) < len(running))]
    names = [f'"{each.name}"' for each in running[:20] if discretion.allows(each.name)][:_MOST_NAMES]
    return [*said, f"They include {', '.join(names)}." * bool(names), "Name a device to hear what they do with it."]
