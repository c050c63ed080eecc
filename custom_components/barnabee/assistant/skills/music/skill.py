"""Read a wish about music, and hand it to the part that carries it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never, override

from ....actions.media import PLAYING
from ....actions.steps import Step
from ....language.meaning import Action, Setting, Verb
from ....language.names.fit import fit
from ....language.names.kinds import NAMES, ROOM_SYNONYMS, phrases
from ....language.parse.lattice import Lattice, Reading
from ....language.text.tokens import stems, tokenize
from ....ports import Reply, Request
from ...answers import states
from ...answers.scope import async_scope
from ...phrasing import duration, sentence
from ...planning import BadTime, Order
from ..heard import Heard, load_grammar
from ..naming import things_at
from ..skill import Claim, Skill
from . import grouping, wishes
from .grouping import step
from .playing import Playing
from .sleep_timer import async_sleep_timer
from .speakers import NOTHING_PLAYS, NoSpeaker, Speakers, WhichSpeaker
from .wishes import (
    Control,
    GroupSpeakers,
    Kind,
    MoveMusic,
    NowPlaying,
    PlayMusic,
    SleepTimer,
    Ungroup,
    Wish,
)

_ROOMS = {*(phrase for group in ROOM_SYNONYMS for phrase in group), *phrases(NAMES["other_places"])}
_OFFERS = {
    Verb.NEXT: "skip to the next track",
    Verb.PREVIOUS: "go back a track",
    Setting.PROGRESS: "skip within this track",
    Setting.VOLUME: "change the volume",
    Setting.SHUFFLE: "change whether it shuffles",
    Setting.REPEAT: "change whether it repeats",
}


def _favourites_at(heard: Heard, start: int) -> Iterator[Reading]:
    """Yield the players' sources that start at a word. One such as "TV" or "Coffee" is first of all a thing."""
    lexicon, words = heard.lexicon, tuple(token.stem for token in heard.tokens)
    for phrase, is_name in lexicon.phrases_at(words, start):
        players = (lexicon.things[each] for each in lexicon.by_choice[phrase] if each.startswith("media_player."))
        sources = {stems(name) for player in players for name in dict(player.offers).get("source_list", ())}
        if not is_name and phrase in sources and not all(map(lexicon.has_word, phrase)):
            yield Reading(start + len(phrase), heard.said(start, start + len(phrase)))


class Music(Skill[Wish]):
    """Works the room's real speaker, through the gate."""

    topic = "music"
    grammar = load_grammar("music", vars(wishes), "player", "other_room", "favourite")
    tools = (PlayMusic, GroupSpeakers, MoveMusic)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Listen for a genre or a favourite too."""
        has_favourite = any(any(_favourites_at(heard, start)) for start in range(len(heard.words)))
        return super().is_cued(heard, request) or heard.has(self.grammar, "genre") or has_favourite

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the players by name, their favourites, and the usual rooms that this home doesn't have."""

        def other_rooms(start: int) -> Iterator[Reading]:
            for end in range(start + 1, min(start + 2, len(heard.tokens)) + 1):
                name = tuple(token.stem for token in heard.tokens[start:end])
                if name in _ROOMS and name not in heard.lexicon.places:
                    yield Reading(end, heard.said(start, end))

        lattice = super().lattice(heard)
        lattice.add_reader("player", partial(things_at, heard, heard.lexicon, lambda it: it.domain == "media_player"))
        lattice.add_reader("other_room", other_rooms)
        lattice.add_reader("favourite", partial(_favourites_at, heard))
        return lattice

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Leave to the command grammar what it understands, but for what it has no way to say."""
        match wish:
            case PlayMusic(is_vague=True):
                return Claim.IF_LIKELY
            case PlayMusic(is_plain=True):
                return Claim.CERTAIN
            case PlayMusic():
                is_spread = len(wish.outputs) > 1 or any(each.everywhere for each in wish.outputs)
                return Claim.FIRST if wish.settings or is_spread or self._is_a_title(wish) else Claim.IF_FREE
            case Control(actions=(_,)) | NowPlaying(wants_album=False):
                return Claim.IF_FREE
        return Claim.FIRST

    def _is_a_title(self, wish: PlayMusic) -> bool:
        """Say whether the words can't be a scene, a source or a player. "Radio 2" is not the second of some players."""
        lexicon, tokens = self.home.lexicon, tokenize(wish.said or "")
        words = tuple(token.stem for token in tokens if token.text not in self.grammar.phrases["the"])
        if not wish.title or lexicon.by_name[words] or lexicon.by_choice[words]:
            return False
        return any(token.number is not None for token in tokens) or not all(map(lexicon.has_word, words))

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Pass over words only before a wish to play, and never "stop". After it they would be part of the title."""
        return [
            each
            for each in super().read(heard, symbol, lenient=lenient)
            if not isinstance(each.value, PlayMusic)
            or all(at < len(heard.words) // 2 and not heard.finds("disable", range(at, at + 1)) for at in each.skipped)
        ]

    @override
    def offer(self, wish: Wish, request: Request) -> str | None:
        """Say what would be done."""
        match wish:
            case PlayMusic():
                return f"Shall I play {wish.said or wish.title or 'some music'}?"
            case Control():
                action = wish.actions[0]
                return f"Shall I {_OFFERS[action.setting or action.verb]}?"
            case GroupSpeakers() | Ungroup():
                return f"Shall I {'un' * isinstance(wish, Ungroup)}group the speakers?"
            case MoveMusic():
                return "Shall I move the music?"
            case SleepTimer(asks=False):
                length = f" for {duration(wish.seconds)}" if wish.seconds else ""
                return "Shall I cancel the sleep timer?" if wish.cancels else f"Shall I set a sleep timer{length}?"
        return None

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Carry the wish out, asking where if that isn't plain."""
        speakers = Speakers(await async_scope(self.home, request))
        try:
            return await self._async_dispatch(wish, speakers, request)
        except (NoSpeaker, BadTime) as lack:
            return Reply(str(lack), failed=True)
        except WhichSpeaker as question:
            field = "leader" if isinstance(wish, GroupSpeakers | MoveMusic) and question.is_source else "outputs"
            return self.ask(
                str(question), "where", lambda where, answer: self.async_run(replace(wish, **{field: where}), answer)
            )

    async def _async_dispatch(self, wish: Wish, speakers: Speakers, request: Request) -> Reply:
        match wish:
            case PlayMusic():
                return await Playing(self.house.doer, speakers, wish).async_play(request) or self._ask_what(wish)
            case Control():
                return await self._async_do(_control_steps(wish, speakers), request)
            case GroupSpeakers():
                return await self._async_group(wish, speakers, request)
            case MoveMusic():
                return await self._async_move(wish, speakers, request)
            case Ungroup():
                return await self._async_do(grouping.part(speakers, wish.outputs), request)
            case SleepTimer():
                return await async_sleep_timer(self.house, speakers, wish, request) or self._ask_how_long(wish)
            case NowPlaying():
                return _now_playing(wish, speakers)
            case _:
                assert_never(wish)

    async def _async_do(self, steps: Sequence[Step], request: Request) -> Reply:
        return await self.house.doer.async_do([Order(tuple(steps))], request)

    def _ask_what(self, wish: PlayMusic) -> Reply:
        async def async_take(what: PlayMusic, answer: Request) -> Reply | None:
            named = replace(wish, title=what.title, artist=what.artist, kind=what.kind or wish.kind, said=what.said)
            return await self.async_run(named, answer) if what.title else None

        return self.ask("Which station?" if wish.kind is Kind.STATION else "What shall I play?", "choice", async_take)

    def _ask_how_long(self, wish: SleepTimer) -> Reply:
        return self.ask(
            "For how long?", "length", lambda length, answer: self.async_run(replace(wish, seconds=length), answer)
        )

    async def _async_group(self, wish: GroupSpeakers, speakers: Speakers, request: Request) -> Reply:
        players = speakers.each_room(wish.outputs)
        if wish.among_themselves:
            faces = [face for each in players for face in speakers.faces(each)]
            leader = next((each for each in faces if speakers.state(each) in PLAYING), players[0])
        elif sounding := speakers.sounding(wish.leader):
            leader = sounding
        elif wish.leader or len(players) > 1:
            leader = (speakers.each_room(wish.leader) or players)[0]
        else:
            return Reply(NOTHING_PLAYS, failed=True)
        steps, left_out = grouping.join(speakers, leader, players)
        if steps:
            reply = await self._async_do(steps, request)
            return grouping.with_left_out(reply, speakers, leader, left_out, wish.outputs)
        if left_out:
            return Reply(grouping.cannot_join(speakers, leader, left_out), failed=True)
        return await self._async_do([step(leader, Action(Verb.PLAY))], request)

    async def _async_move(self, wish: MoveMusic, speakers: Speakers, request: Request) -> Reply:
        targets = speakers.each_room(wish.outputs)
        if (source := speakers.sounding(wish.leader)) is None:
            return Reply(NOTHING_PLAYS, failed=True)
        reply = await self._async_do(grouping.move(speakers, source, targets), request)
        return replace(reply, about=tuple(each.id for each in targets))


def _control_steps(wish: Control, speakers: Speakers) -> list[Step]:
    player = speakers.sounding(wish.outputs)
    is_here = player is not None and player in speakers.near()
    # Only the volume is about this room's speaker, whatever plays elsewhere.
    if player is None or (wish.actions[0].setting is Setting.VOLUME and not (wish.outputs or is_here)):
        players = speakers.at(wish.outputs[0]) if wish.outputs else speakers.near()
        player = speakers.one_of(speakers.for_music(players))
    return [step(player, fit(action, player) or action) for action in wish.actions]


def _now_playing(wish: NowPlaying, speakers: Speakers) -> Reply:
    if (player := speakers.sounding(wish.outputs)) is None:
        return Reply(NOTHING_PLAYS)
    reply, attributes = states.status([player.id], speakers.scope), speakers.scope.state(player.id).attributes
    if not attributes.get("media_title"):
        return replace(reply, speech=f"{reply.speech} It doesn't say what.")
    if wish.wants_album:
        album = attributes.get("media_album_name")
        told = sentence(f"The album is {album}") if album else "It doesn't say which album."
        return replace(reply, speech=f"{reply.speech} {told}")
    return reply
