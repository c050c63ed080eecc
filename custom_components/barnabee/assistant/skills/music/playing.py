"""Play something: choose the speaker, find the station or the title, and start it."""

from dataclasses import dataclass
from functools import cached_property, partial

from homeassistant.auth.permissions.const import POLICY_CONTROL

from ....actions.features import has_feature
from ....actions.gate import async_permitted
from ....language.meaning import Action, Setting, Verb, When
from ....language.names.fit import fit
from ....language.names.things import Apart, Thing
from ....ports import Reply, Request
from ...executing import Executor
from ...phrasing import WHERE_TO_EXPOSE, name_of, names_of, sentence, where
from ...planning import Order, timed
from ..skill import NOT_ALLOWED, confirm
from . import grouping
from .grouping import step
from .search import SearchFailed, async_search, source_for
from .sleep_timer import silencing
from .speakers import Speakers
from .wishes import Kind, PlayMusic

_LONGEST_TITLE = 200
# For these, a favourite that only has the words in its name is likelier than anything that a search finds.
_OFTEN_SAVED = {Kind.STATION, Kind.PLAYLIST, Kind.GENRE}


@dataclass(frozen=True)
class Playing:
    """One wish to play."""

    doer: Executor
    speakers: Speakers
    wish: PlayMusic

    @cached_property
    def _players(self) -> list[Thing]:
        """The players of the first output."""
        return self.speakers.at(self.wish.outputs[0]) if self.wish.outputs else self.speakers.near()

    @cached_property
    def _rooms(self) -> list[Thing]:
        """A speaker for each room, if it is wanted in several."""
        outputs = self.wish.outputs
        is_sweep = any(each.is_sweeping for each in outputs) and len({each.area_id for each in self._players}) > 1
        return self.speakers.each_room(outputs) if is_sweep or len(outputs) > 1 else []

    async def async_play(self, request: Request) -> Reply | None:
        """Play it, or say what stands in the way. None means that a title is still to be asked for."""
        wish, speakers = self.wish, self.speakers
        if len(f"{wish.title}{wish.artist}") > _LONGEST_TITLE:
            return Reply("That's too long for a title.", failed=True)
        # Of several rooms, the one that leads must be able to search if any can.
        leaders = speakers.for_music(self._rooms)[:1]
        if tuned := self._tuning(leaders or self._players, exact=True):
            return await self._async_start(*tuned, request)
        speaker = speakers.one_of(leaders or speakers.for_music(self._players))
        if wish.title:
            return await self._async_find(speaker, request)
        faces = speakers.faces(speaker)
        loaded = [each for each in faces if speakers.scope.state(each.id).attributes.get("media_title")]
        if loaded and wish.kind is not Kind.STATION:
            return await self._async_start(loaded[0], Action(Verb.PLAY), request)
        if any(each.choices or speakers.searches(each) for each in faces):
            return None
        return Reply(self._cannot_search(speaker), failed=True)

    async def _async_find(self, speaker: Thing, request: Request) -> Reply:
        wish, speakers, hass = self.wish, self.speakers, self.speakers.scope.hass
        tuned = self._tuning(speakers.faces(speaker), exact=False)
        searchers = [each for each in speakers.faces(speaker) if speakers.searches(each)]
        if tuned and (wish.kind in _OFTEN_SAVED or wish.is_service or not searchers):
            return await self._async_start(*tuned, request)
        if wish.is_service:
            return Reply(f"I can't open {wish.title} on {self._name(speaker)}. Tell me what to play.", failed=True)
        if not (await async_permitted(hass, request.context, POLICY_CONTROL))(speaker.id):
            return NOT_ALLOWED
        lack, nearest = self._cannot_search(speaker), None
        for searcher in searchers:
            try:
                hit = await async_search(hass, searcher.id, wish, request.context)
            except SearchFailed:
                lack = f"I got no answer from the search of {self._name(searcher)}."
                continue
            if hit and hit.is_sure:
                return await self._async_start(searcher, hit.media.action, request)
            lack = f"I couldn't find {wish.title}{f' by {wish.artist}' if wish.artist else ''}."
            if hit and not nearest:
                start = partial(self._async_start, searcher, hit.media.action)
                nearest = confirm(f"The nearest that I found is {hit.media.title}. Shall I play it?", start)
        return await self._async_start(*tuned, request) if tuned else nearest or Reply(lack, failed=True)

    def _tuning(self, players: list[Thing], *, exact: bool) -> tuple[Thing, Action] | None:
        """Return the player that has the station or source, and the action that chooses it."""
        sources = {
            each: source
            for each in players
            if (source := source_for(self.wish, dict(each.offers).get("source_list", ()), exact=exact))
        }
        if not sources or self.wish.enqueue:
            return None
        player = self.speakers.one_of(self.speakers.for_music(sources))
        return player, Action(Verb.SET, Setting.SOURCE, sources[player])

    async def _async_start(self, player: Thing, action: Action, request: Request) -> Reply:
        """Group the rooms, set the volume, start the music, and see to its end."""
        wish, speakers, hass = self.wish, self.speakers, self.speakers.scope.hass
        state = speakers.scope.state(player.id)
        if wish.enqueue and not (action.setting is Setting.MEDIA and has_feature(state, "MEDIA_ENQUEUE")):
            return Reply(sentence(f"{self._name(player)} can't queue that"), failed=True)
        if action.setting is Setting.SOURCE and state.attributes.get("source") == action.value:
            action = Action(Verb.PLAY) if state.state in {"paused", "idle"} else action
        settings = [each for setting in wish.settings if (each := fit(setting, player))]
        actions = [Action(Verb.TURN_ON)] if state.state == "off" and speakers.can(player, Verb.TURN_ON) else []
        actions += [each for each in settings if each.setting is Setting.VOLUME]
        actions += [action, *(each for each in settings if each.setting is not Setting.VOLUME)]
        joins, left_out = grouping.join(speakers, player, self._rooms)
        orders = [timed(hass, [*joins, *(step(player, each) for each in actions)], wish.when)]
        if wish.seconds:
            ending = timed(hass, [silencing(speakers, player)], wish.when, When(wish.seconds))
            orders.append(Order(ending.steps, ending.ends))
        reply = await self.doer.async_do(orders, request)
        return grouping.with_left_out(reply, speakers, player, left_out, wish.outputs)

    def _name(self, player: Thing) -> str:
        lexicon = self.speakers.scope.lexicon
        room = lexicon.area_name(player) if player.apart is Apart.SATELLITE else None
        return f"the speaker {where(room)}" if room else name_of(player.id, lexicon)

    def _cannot_search(self, speaker: Thing) -> str:
        speakers = self.speakers
        if speakers.state(speaker) == "unavailable":
            return sentence(f"{self._name(speaker)} is unavailable")
        told = sentence(f"{self._name(speaker)} can't search for music")
        if others := [each.id for each in speakers.all() if speakers.searches(each)]:
            return f"{told} I can play it on {names_of(others, speakers.scope.lexicon, most=2, last='or')}."
        return f"{told} That needs Music Assistant, or a player with its own search, exposed {WHERE_TO_EXPOSE}."
