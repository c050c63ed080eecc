"""The memory in conversation: "anything unusual last night?", "has this happened before?"."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.util import dt as dt_util

from ...home import Home
from ...home.talk import SUBJECT_LIFE
from ...language.text.tokens import stems
from ...ports import Reply, Request
from ..discretion import Discretion
from ..memory import Memory, Query, Term
from ..memory.async_database import MemoryUnavailable
from ..pipeline.baseline import KNOWN_AFTER_DAYS
from ..pipeline.situation import Category, Grade, Situation
from ..plan_source import PlanSource
from ..settings import Settings
from ..teaching import Teaching
from ..watcher import Watcher
from .answers import MOST_COUNTED, NOT_MOVEMENTS, STILL_LEARNING, history, latest, listing
from .asking import Asking, read_asking
from .normal import async_teach, offer, says_normal

_RECENT = timedelta(days=1)
_MOVEMENT_TAGS = frozenset(("motion", "activity"))


class SituationTopic:
    """Anybody in earshot may ask, so an answer holds only what `Discretion` allows."""

    name = "situations"

    def __init__(
        self,
        home: Home,
        settings: Settings,
        plans: PlanSource,
        memory: Memory,
        discretion: Discretion,
        watcher: Watcher,
        teaching: Teaching,
    ) -> None:
        self._home = home
        self._movements = settings.recall_movements
        self._plans = plans
        self._memory = memory
        self._discretion = discretion
        self._watcher = watcher
        self._teaching = teaching
        self._last_told: tuple[str, datetime, Situation] | None = None
        """A conversation, and when it was last told of which situation."""
        self._told_one = False
        """That answer told of no other."""

    def claims(self, request: Request) -> bool:
        """Say whether this is a question about situations, or calls one normal."""
        if not request.language.startswith("en"):
            return False
        return says_normal(request.text) or self._read(request).is_for_memory(dt_util.now(), self._is_name)

    async def async_answer(self, request: Request) -> Reply:
        """Answer from the memory."""
        asking, now = self._read(request), dt_util.now()
        if not self._movements and any(_MOVEMENT_TAGS.intersection(term.tags) for term in asking.terms):
            return Reply("I don't talk about people's movements unless that is turned on in my options.")
        if asking.has_unread_time(now):
            return Reply("I didn't understand which time you mean.", failed=True)
        try:
            if says_normal(request.text):
                return await self._async_normal(request, now)
            if asking.about_before and "this" in asking.roles and not asking.terms:
                speech, about = await self._async_before(request, now)
            else:
                speech, about = await self._async_recall(request, asking, now)
        except MemoryUnavailable:
            return Reply("I can't read my record of what happened just now.", failed=True)
        self._last_told = (request.conversation_id, now, about) if about else None
        return Reply(speech, self._discretion.entities(about) if about else ())

    async def _async_normal(self, request: Request, now: datetime) -> Reply:
        """Teach the situation that was just told. If another could be meant, ask first."""
        if (situation := await self._async_this(request, now)) is None:
            return Reply("I'm not sure what you mean: I haven't noticed anything lately.", failed=True)
        last = self._last_told
        just_told = last is not None and last[2] is situation and self._told_one
        just_announced = bool(set(situation.sensors).intersection(request.subject)) and (
            now.timestamp() - situation.raised <= SUBJECT_LIFE.total_seconds()
        )
        if just_told or just_announced:
            return await async_teach(self._teaching, situation, request)
        return offer(self._teaching, situation)

    def _read(self, request: Request) -> Asking:
        return read_asking(request.text, self._home.lexicon, self._plans.current())

    def _is_name(self, stem: str) -> bool:
        if self._home.lexicon.by_word[stem]:
            return True
        sensors = (track.sensor for track in self._watcher.pipeline.learned.tracks.values())
        return any(stem in stems(f"{sensor.name} {sensor.zone or ''}") for sensor in sensors if not sensor.entity)

    async def _async_recall(self, request: Request, asking: Asking, now: datetime) -> tuple[str, Situation | None]:
        span, when = asking.stretch(now), asking.period.words if asking.period else ""
        # With no time given, a general question is about the last day, and one about something is about all time.
        if span is None and not asking.about_before and (not asking.terms or "now" in asking.roles):
            span, when = (now - _RECENT, now + _RECENT), "in the last day"
        near = asking.zones and frozenset().union(*map(self._plans.current().around, asking.zones))
        query = Query(asking.terms, zones=near)
        if span:
            query = replace(query, since=span[0].timestamp(), until=span[1].timestamp())
        found = await self._async_search(request, query)
        if span and span[1] >= now and not asking.terms:
            found += await self._async_still_urgent(request, query)

        here = [each for each in found if asking.zones is None or asking.zones.intersection(each.zones)]
        scope = "".join(f" {part}" for part in (self._where(asking), when) if part)
        if not asking.about_before:
            (here or found).sort(key=lambda each: -each.grade)
        if here:
            speech = latest(here, now) if asking.about_before else listing(here, scope, now)
        else:
            speech = f"I have no record of that{scope}." if asking.terms else f"I noticed nothing unusual{scope}."
            if found:
                speech += f" But nearby: {listing(found[:1], '', now)}"
            elif not self._watcher.pipeline.learned.tracks:
                speech += " But I have no sensors to watch."
            if not asking.terms and self._is_learning():
                speech += f" {STILL_LEARNING}"
        # Said whether or not there were any, so that it gives nothing away.
        if not self._movements and not here and not any(term.tags for term in asking.terms):
            speech += f" {NOT_MOVEMENTS}"
        self._told_one = len(here) <= 1 or asking.about_before
        return speech, next(iter(here or found), None)

    def _is_learning(self) -> bool:
        days = [track.baseline.days for track in self._watcher.pipeline.learned.tracks.values() if track.baseline]
        return bool(days) and max(days) < KNOWN_AFTER_DAYS

    async def _async_still_urgent(self, request: Request, query: Query) -> list[Situation]:
        """Return what began before the time in question, and is still going on."""
        earlier = await self._async_search(request, replace(query, since=None, until=query.since))
        return [each for each in earlier if each.closed is None and each.grade is Grade.URGENT]

    async def _async_before(self, request: Request, now: datetime) -> tuple[str, Situation | None]:
        if (subject := await self._async_this(request, now)) is None:
            return "I'm not sure what you mean: I have nothing recent to compare.", None
        query = Query((Term((subject.kind,)),), zones=frozenset(subject.zones) or None, until=subject.raised)
        earlier = [each for each in await self._async_search(request, query) if each.id != subject.id]
        self._told_one = True
        return history(subject, earlier, now), subject

    async def _async_this(self, request: Request, now: datetime) -> Situation | None:
        """Return what "this" means: what was just told here, or what "it" means, or else the latest."""
        recent = await self._async_search(request, Query())
        if (last := self._last_told) and last[0] == request.conversation_id and now - last[1] <= SUBJECT_LIFE:
            recent.insert(0, last[2])
            if not request.subject:
                return last[2]
        named = (each for each in recent if set(each.sensors).intersection(request.subject))
        fresh = (each for each in recent if each.closed is None or each.raised >= (now - _RECENT).timestamp())
        return next(named, None) or next(fresh, None)

    async def _async_search(self, request: Request, query: Query) -> list[Situation]:
        query = replace(query, without=None if self._movements else Category.ACTIVITY, limit=MOST_COUNTED)
        found = await self._memory.async_search(query)
        # What is still open is fresher in the pipeline than on the disk.
        found = [self._watcher.pipeline.learned.open.get(each.id, each) for each in found]
        if (user_id := request.context.user_id) and (user := await self._home.hass.auth.async_get_user(user_id)):
            may_read = user.permissions.check_entity
            found = [s for s in found if all(may_read(f.sensor.id, POLICY_READ) for f in s.findings if f.sensor.entity)]
        return [shared for each in found if (shared := self._discretion.shareable(each, movements=self._movements))]

    def _where(self, asking: Asking) -> str:
        if asking.zones is None:
            return ""
        if len(asking.zones) == 1:
            return self._plans.current().where(next(iter(asking.zones)))
        return "there"
