"""What each conversation remembers: what "it" is, what was last done, and the answer that is due."""

from collections import OrderedDict, deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..actions.steps import Result, Step
from ..language.meaning import Command, Question
from ..ports import FollowUp, Reply, Request

_LIFE = timedelta(minutes=5)  # As long as Home Assistant keeps an idle chat session.
_ANSWER_TIME = timedelta(minutes=2)
_MOST_CONVERSATIONS = 200
_MOST_TURNS = 6


@dataclass(frozen=True, slots=True)
class Deed:
    """What one turn did, or set up for later."""

    turn: int
    at: datetime
    steps: tuple[Step, ...]
    results: tuple[Result, ...] = ()
    scheduled: tuple[str, ...] = ()


@dataclass(slots=True)
class Conversation:
    """One conversation, shared by the local path and the model."""

    at: datetime
    count: int = 0
    """The turns so far."""
    subject: tuple[str, ...] = ()
    together: tuple[str, ...] = ()
    """What "them" means after "and the hall too"."""
    subject_at: datetime | None = None
    last: Command | Question | None = None
    """What "and the hall too" leans on."""
    skill_turn: int | None = None
    """The last turn that a skill took."""
    deeds: deque[Deed] = field(default_factory=lambda: deque(maxlen=_MOST_TURNS))
    turns: deque[tuple[str, str]] = field(default_factory=lambda: deque(maxlen=_MOST_TURNS))
    _due: tuple[FollowUp, Request] | None = None

    def take_follow_up(self, request: Request) -> FollowUp | None:
        """Return what waits for an answer, once, and only to the device and user that were asked."""
        due, self._due = self._due, None
        if due is None or dt_util.utcnow() - self.at > _ANSWER_TIME:
            return None
        follow_up, asked = due
        same = (asked.device_id, asked.satellite_id, asked.context.user_id) == (
            request.device_id,
            request.satellite_id,
            request.context.user_id,
        )
        return follow_up if same else None

    def note(self, request: Request, reply: Reply) -> None:
        """Remember a turn."""
        self.at = dt_util.utcnow()
        self.count += 1
        self.turns.append((request.text, reply.speech))
        self._due = (reply.follow_up, request) if reply.follow_up else None
        if reply.about:
            self.subject, self.subject_at = reply.about, self.at

    def just_did(self) -> Deed | None:
        """Return the deed of the turn before this one, if it had one."""
        return self.deeds[-1] if self.deeds and self.deeds[-1].turn == self.count - 1 else None


class Conversations:
    """The recent conversations, by id."""

    def __init__(self) -> None:
        self._by_id: OrderedDict[str, Conversation] = OrderedDict()

    def get(self, conversation_id: str) -> Conversation:
        """Return a conversation, afresh if it has been idle for long."""
        now = dt_util.utcnow()
        conversation = self._by_id.pop(conversation_id, None)
        if conversation is None or now - conversation.at > _LIFE:
            conversation = Conversation(now)
        self._by_id[conversation_id] = conversation
        # A deed holds the states of all that it touched, which in a big home is too much to keep for nothing.
        while len(self._by_id) > _MOST_CONVERSATIONS or now - next(iter(self._by_id.values())).at > _LIFE:
            self._by_id.popitem(last=False)
        return conversation
