"""Show how a sentence would be handled. Nothing is changed, and no model is called."""

from typing import Any

from homeassistant.util import dt as dt_util

from ..language.meaning import Act, Question, Unschedule
from ..language.names.resolve import Ambiguous, Missing
from ..language.parse.topic import Topic
from ..models import Role
from ..ports import ContextSource, Request
from .answers.hidden import async_hidden_mode_reply
from .dialog import Dialog, Route, core_may_know
from .doubts import ask_which, describe_missing
from .local import Plan
from .memory import Conversation
from .outcomes import describe_steps
from .reading import Reading
from .speculation import may_start_early


async def async_explain(dialog: Dialog, context: ContextSource, request: Request) -> dict[str, Any]:
    """Return the route, the plan, and the context that a model would get, for the first turn of a conversation."""
    conversation = Conversation(dt_util.utcnow())
    request = dialog.in_context(request, conversation)
    reading = await dialog.reader.async_read(request, conversation)
    if pieces := await dialog.async_pieces_of(request, conversation, reading):
        told = [_explained(dialog, context, request, each) for _, each in pieces]
        return told[0] | {"plan": [entry for each in told for entry in each["plan"]]}
    if not dialog.job_for(request, reading):
        if refusal := await async_hidden_mode_reply(dialog.home, request, reading.utterance):
            plan = [{"kind": "refusal", "summary": refusal.speech}]
            return _explained(dialog, context, request, reading) | {"route": str(Route.NONE), "plan": plan}
        heard = await dialog.async_reread(request, conversation, reading)
        if heard and heard.is_doubtful:
            # The offer follows what is missing, whose name may yet be made an alias.
            lacks = _entries(reading.plan, dialog, request) if reading.plan and reading.plan.is_missing else []
            offer = _explained(dialog, context, request, heard)
            return offer | {"route": str(Route.NONE), "plan": [*lacks, *offer["plan"]]}
        reading = heard or reading
    return _explained(dialog, context, request, reading)


def _explained(dialog: Dialog, context: ContextSource, request: Request, reading: Reading) -> dict[str, Any]:
    route = _route(dialog, request, reading)
    plan = reading.plan
    acts = plan and (
        route == Route.LOCAL or plan.is_missing or (reading.utterance.detachable and may_start_early(plan, dialog.home))
    )
    entries = _entries(plan, dialog, request) if plan and acts else []
    if skill := reading.skill or (reading.guess if route == Route.LOCAL else None):
        summary = skill.skill.offer(skill.wish, request) or f"Answer about {skill.topic}"
        entries = [{"kind": "skill", "summary": summary}]
    if reading.is_doubtful:
        entries = [{"kind": "clarification", "summary": reading.question, "entity_ids": []}]
    given = context.describe(request.text, request.area_id, request.subject)
    return {
        "route": str(route),
        "topic": str(skill.topic if skill else reading.topics.best) if reading.topics else None,
        "plan": entries,
        "heard_as": reading.respelt,
        "unread": reading.utterance.unread,
        "context": given.text,
        "context_entities": list(given.entity_ids),
    }


def _route(dialog: Dialog, request: Request, reading: Reading) -> str:
    if reading.skill or reading.respelt:
        return Route.LOCAL
    if job := dialog.job_for(request, reading):
        return job.name
    if reading.is_certain:
        return Route.LOCAL
    if core_may_know(request, reading) and reading.likely[:1] == [Topic.TIMERS]:
        return Route.CORE
    if dialog.models.configured(Role.FAST):
        return Route.MODEL
    return Route.LOCAL if reading.guess else Route.NONE


def _entries(plan: Plan, dialog: Dialog, request: Request) -> list[dict[str, Any]]:
    lexicon, doubt = dialog.home.lexicon, plan.doubt
    if plan.refusal:
        return [{"kind": "refusal", "summary": plan.refusal}]
    if doubt and isinstance(doubt.resolution, Missing):
        summary = describe_missing(doubt.target, doubt.resolution, lexicon, request.area_id)
        return [{"kind": "missing", "summary": summary, "name": doubt.target.text}]
    if doubt:
        ids = list(doubt.resolution.ids) if isinstance(doubt.resolution, Ambiguous) else []
        return [{"kind": "clarification", "summary": ask_which(doubt, plan.doubted, lexicon), "entity_ids": ids}]
    if plan.doubted:
        return [{"kind": "clarification", "summary": "Ask for the value", "entity_ids": []}]
    risky = dialog.executor.risky(plan.orders)
    entries: list[dict[str, Any]] = [
        {
            "kind": "command",
            "summary": describe_steps(order.steps, lexicon),
            "entity_ids": list(dict.fromkeys(step.entity_id for step in order.steps)),
            "at": order.due and dt_util.as_local(order.due).isoformat(),
            "until": order.ends and dt_util.as_local(order.ends).isoformat(),
            "needs_confirmation": bool(risky.intersection(order.steps)),
        }
        for order in plan.orders
    ]
    for part in plan.utterance.parts:
        if isinstance(part, Question):
            about = (
                part.ask,
                part.target.text if part.target else "",
                part.measure,
                part.state,
                part.period.words if part.period else "",
            )
            entries.append({"kind": "question", "summary": ", ".join(filter(None, about)).replace("_", " ")})
        elif isinstance(part, Act | Unschedule):
            entries.append(
                {
                    "kind": "remark",
                    "summary": part.replace("_", " ") if isinstance(part, Act) else "cancel scheduled commands",
                }
            )
    return entries
