"""Take "that's normal", said of a situation that was just told."""

from homeassistant.exceptions import HomeAssistantError

from ...language.text.phrasebook import Phrasebook
from ...language.text.tokens import tokenize
from ...ports import Reply, Request
from ..pipeline.situation import Kind, Situation
from ..teaching import Teaching, is_teachable

_WORDS = Phrasebook("situations_normal")


def says_normal(text: str) -> bool:
    """Say whether the words call something normal, and say nothing else."""
    return "normal" in _roles(text)


def offer(teaching: Teaching, situation: Situation) -> Reply:
    """Ask whether a situation is the one that was meant."""

    async def answer(request: Request) -> Reply | None:
        roles = _roles(request.text) - {"padding"}
        if roles and roles <= {"yes", "normal"}:
            return await async_teach(teaching, situation, request)
        return Reply("Then I'll leave it as it is.") if roles == {"no"} else None

    return Reply(f"{situation.summary} Is that what you mean?", follow_up=answer)


async def async_teach(teaching: Teaching, situation: Situation, request: Request) -> Reply:
    """Learn that the part of a situation which the speaker may know of is normal."""
    if not is_teachable(situation):
        return Reply("I'll always tell you about an alarm, so I can't take that as normal.", failed=True)
    # Whoever set it off may be the one who is speaking.
    unproven = Kind.WHILE_AWAY in situation.kinds and request.context.user_id is None
    if unproven or not await teaching.async_allows(request.context):
        return Reply("An administrator can mark that as normal in my panel.", failed=True)
    try:
        await teaching.async_teach_findings(situation.findings)
    except HomeAssistantError:
        return Reply("I'll take that as normal for now, but I couldn't store it, so it won't survive a restart.")
    return Reply("All right, I'll take that as normal. I'll still tell you if it goes further.")


def _roles(text: str) -> set[str]:
    """Return the roles of the words, or none at all unless each word has one."""
    tokens = [token for token in tokenize(text) if not token.is_punctuation]
    roles: set[str] = set()
    index = 0
    while index < len(tokens):
        if (entry := next(_WORDS.at(tokens, index), None)) is None:
            return set()
        roles.add(entry.role)
        index = entry.end
    return roles
