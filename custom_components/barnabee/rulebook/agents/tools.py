"""What the agents can do: read the home and the rulebook, and propose. There is no tool that applies anything."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...home import Home
from ...language.names.kinds import content
from ...language.rules.uses import acts_of
from ...language.text.tokens import stems
from ...models import Tool, ToolResult
from ...ports import Request
from ..approvals import Approvals
from ..document.wording import shortened
from ..existing import async_read_existing
from ..model.relevant import Wording
from ..proposals import Finding, OpenQuestion, Proposal
from ..talk.discretion import Discretion

type _Arguments = Mapping[str, Any]
type _Result = ToolResult | Mapping[str, Any] | str

_MOST = 10  # Of each list that a tool returns, so that a prompt doesn't grow with the home.
_MOST_NAMES = 60
_LONGEST = 300
_TEXT = {"type": "string"}
_TURN_OVER = ToolResult("The user is being shown it now. It is not approved.", final=True)


class Toolbox:
    """The tools of one conversation, and what they have come to in its present turn."""

    def __init__(
        self, hass: HomeAssistant, home: Home, approvals: Approvals, request: Request, discretion: Discretion
    ) -> None:
        self._hass, self._home, self._approvals = hass, home, approvals
        self.begin(request, discretion)

    def begin(self, request: Request, discretion: Discretion) -> None:
        """Start a turn."""
        self._request, self._discretion = request, discretion
        self.finding: Finding | None = None
        """What is to be put to the user, in Barnabee's words and not the model's."""
        self.handed_back = False

    def tools(self) -> dict[str, Tool]:
        """Return every tool by name."""
        ids = {"type": "array", "items": _TEXT}
        made = (
            _tool(
                self._list_differences, "List the proposals and open questions: all that doesn't match the rulebook."
            ),
            _tool(self._show_proposal, "Put one proposal or question to the user, who can then decide.", id=_TEXT),
            _tool(self._answer_question, "Give the user's choice for an open question.", id=_TEXT, choice=_TEXT),
            _tool(self._search_rulebook, "Find the passages of the rulebook that have some words.", words=_TEXT),
            _tool(self._find_devices, "Find devices by name, room or kind.", words=_TEXT),
            _tool(self._explain_device, "List the rules and automations that act on a device.", entity_id=_TEXT),
            _tool(self._read_settings, "Read the home's basic settings."),
            _tool(self._list_people, "List the people."),
            _tool(self._list_areas, "List the rooms, with their floors."),
            _tool(self._list_integrations, "List the integrations that are set up."),
            _tool(self._propose_rule, "Propose a new rule about these devices.", rule=_TEXT, entity_ids=ids),
            _tool(self._propose_fact, "Propose a line that states a fact about the home.", line=_TEXT),
            _tool(self._hand_back, "Call this if what the user said is not about the rulebook or an answer to you."),
        )
        return {tool.name: tool for tool in made}

    async def _list_differences(self, _: _Arguments) -> _Result:
        survey = await self._approvals.async_refresh()
        proposals = (
            {"id": each.id, "passage": self._quoted(each), "change": _short(f"{each.drift} {each.summary}")}
            for each in survey.proposals[:_MOST]
            if self._discretion.allows_finding(each)
        )
        questions = (
            {"id": each.id, "passage": _short(each.passage.text), "question": each.text}
            | {"choices": [choice.label for choice in each.choices]}
            for each in survey.questions[:_MOST]
            if self._discretion.allows_finding(each)
        )
        counts = {"proposal_count": len(survey.proposals), "question_count": len(survey.questions)}
        return survey.problem or {**counts, "proposals": _some(proposals), "questions": _some(questions)}

    def _quoted(self, proposal: Proposal) -> str:
        quotable = all(
            self._discretion.may_quote(each, is_rule=proposal.is_about_one_rule) for each in proposal.passages
        )
        return _short(proposal.passage) if quotable else ""

    async def _show_proposal(self, arguments: _Arguments) -> _Result:
        return self._put(self._approvals.survey.find(arguments["id"]), "Error: nothing with that id is waiting.")

    async def _answer_question(self, arguments: _Arguments) -> _Result:
        question = self._approvals.survey.find(arguments["id"])
        if not isinstance(question, OpenQuestion):
            return "Error: no question has that id."
        choice = next((each for each in question.choices if each.label == arguments["choice"]), None)
        if choice is None:
            return "Error: that is not one of its choices."
        # The model's word isn't enough: the user must have said something that sets this choice apart.
        fits = {each: len(_words(each.label) & _words(self._request.text)) for each in question.choices}
        if fits.pop(choice) <= max(fits.values(), default=0):
            return self._put(question, "")
        return self._put(await self._approvals.async_answer(question.id, choice.value), "The answer is noted.")

    async def _search_rulebook(self, arguments: _Arguments) -> _Result:
        wanted, passages = _words(arguments["words"]), self._approvals.survey.passages
        scores = await self._hass.async_add_executor_job(
            lambda: [(len(wanted & _words(each.passage.text)), each) for each in passages]
        )
        ranked = [each for score, each in sorted(scores, key=lambda pair: -pair[0]) if score]
        survey, discretion = self._approvals.survey, self._discretion
        rules = {each.passages[0].key: each.rule for each in survey.proposals if each.rule}
        rules |= {each.passage.key: each.rule for each in survey.live}
        best = (
            each
            for each in ranked[:_MOST]
            if discretion.may_quote(each.passage, is_rule=each.passage.key in rules)
            and discretion.allows(each.passage.text, rules.get(each.passage.key))
        )
        return {"passages": _some({"text": _short(each.passage.text), "status": each.status.value} for each in best)}

    async def _find_devices(self, arguments: _Arguments) -> _Result:
        lexicon, exposed = await self._home.async_whole_lexicon(), self._home.lexicon.things
        best = await self._hass.async_add_executor_job(lambda: Wording(arguments["words"], lexicon).best(10 * _MOST))
        found = (each for each in best if each.id in exposed)
        return {"devices": _some({"entity_id": e.id, "name": e.name, "room": lexicon.area_name(e)} for e in found)}

    async def _explain_device(self, arguments: _Arguments) -> _Result:
        if refusal := self._unknown([entity_id := arguments["entity_id"]]):
            return refusal
        rules = (
            {"passage": _short(each.passage.text)}
            for each in self._approvals.survey.live
            if any(entity_id in act.entities for act in acts_of(each.rule))
            and self._discretion.allows(each.passage.text, each.rule)
        )
        others = (
            {"description": _short(each.words), "enabled": each.enabled, "last_run": self._last_run(each.entity_id)}
            for each in await async_read_existing(self._hass, self._home)
            if any(entity_id in act.entities for act in each.acts) and self._discretion.allows(each.words)
        )
        return {"rules_of_the_rulebook": _some(rules), "other_automations": _some(others)}

    async def _read_settings(self, _: _Arguments) -> _Result:
        config = self._hass.config
        settings = {"name": config.location_name, "country": config.country, "time_zone": config.time_zone}
        return settings | {"temperature_unit": config.units.temperature_unit, "currency": config.currency}

    async def _list_people(self, _: _Arguments) -> _Result:
        people = self._hass.states.async_all("person")[:_MOST_NAMES]
        return {"people": [{"name": e.name, "has_phone": bool(e.attributes.get("device_trackers"))} for e in people]}

    async def _list_areas(self, _: _Arguments) -> _Result:
        lexicon = self._home.lexicon
        floors = {floor.id: floor.name for floor in lexicon.floors.values()}
        areas = islice(lexicon.areas.values(), _MOST_NAMES)
        return {"rooms": {each.name: floors.get(each.floor_id or "") for each in areas}}

    async def _list_integrations(self, _: _Arguments) -> _Result:
        return {"integrations": sorted(self._hass.config_entries.async_domains())[: 2 * _MOST_NAMES]}

    async def _propose_rule(self, arguments: _Arguments) -> _Result:
        return self._unknown(arguments["entity_ids"]) or await self._propose_fact({"line": arguments["rule"]})

    async def _propose_fact(self, arguments: _Arguments) -> _Result:
        if self.finding:
            return "Error: propose one thing at a time."
        request = self._request
        finding = await self._approvals.async_draft(arguments["line"], request.area_id, request.context.user_id)
        if isinstance(finding, OpenQuestion) and not finding.choices and not finding.passage.first_line:
            # Nobody can edit a spoken line, so this question would wait for ever.
            await self._approvals.async_withdraw(finding.passage)
            why = finding.text if self._discretion.allows(finding.text) else ""
            return f"Error: nothing was proposed. {why}"
        return self._put(finding, "The home already agrees with that, so there is nothing to propose.")

    async def _hand_back(self, _: _Arguments) -> _Result:
        self.handed_back = True
        return _TURN_OVER

    def _put(self, finding: Finding | None, otherwise: str) -> _Result:
        self.finding = self.finding or finding
        return _TURN_OVER if finding else otherwise

    def _unknown(self, entity_ids: Iterable[str]) -> str | None:
        """Refuse an id that is invented. One that isn't exposed gets the same words."""
        unknown = [each for each in entity_ids if each not in self._home.lexicon.things]
        return f"Error: the home has no {', '.join(unknown)}. Use find_devices, or ask the user." if unknown else None

    def _last_run(self, entity_id: str) -> str | None:
        state = self._hass.states.get(entity_id)
        last = state.attributes.get("last_triggered") if state else None
        return f"{dt_util.as_local(last):%A %d %B, %H:%M}" if last else None


def _tool(run: Callable[[_Arguments], Awaitable[_Result]], description: str, **fields: Mapping[str, Any]) -> Tool:
    parameters = {"type": "object", "properties": fields, "required": list(fields)} if fields else None
    return Tool(run.__name__.removeprefix("_"), description, parameters, run)


def _words(text: str) -> set[str]:
    return set(content(stems(text)))


def _short(text: str) -> str:
    return shortened(text.strip(), _LONGEST)


def _some[T](items: Iterable[T]) -> list[T]:
    return list(islice(items, _MOST))
