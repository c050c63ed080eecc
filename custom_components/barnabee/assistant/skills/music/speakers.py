"""Choose the players that a wish about music is for."""

from collections.abc import Iterable
from dataclasses import dataclass

from ....actions.features import has_feature, supported
from ....actions.media import MUSIC_ASSISTANT, PLAYING, group_members
from ....language.meaning import Setting, Verb
from ....language.names.things import Apart, Thing
from ....language.targeting.aim import Doubt
from ....language.text.tokens import stems
from ...answers.scope import Scope
from ...phrasing import WHERE_TO_EXPOSE, names_of, where
from .wishes import Output, Outputs

NOTHING_PLAYS = "Nothing is playing."
_MOST_OFFERED = 4


class NoSpeaker(Exception):
    """No player will do. The message is the reply."""


class WhichSpeaker(Exception):
    """Several players would do. The message is the question."""

    is_source = False
    """Whether it is about where the music is now, and not where it is wanted."""


@dataclass(frozen=True, slots=True)
class Speakers:
    """The players that one asker may see."""

    scope: Scope

    def state(self, player: Thing) -> str:
        """Return a player's state."""
        return self.scope.state(player.id).state

    def can(self, player: Thing, key: Verb | Setting) -> bool:
        """Say whether a player has an ability."""
        return supported(self.scope.state(player.id), key) is not None

    def group(self, player: Thing) -> list[str]:
        """Return the ids of a player's group, itself included."""
        return group_members(self.scope.state(player.id))

    def all(self) -> list[Thing]:
        """Return the players of the house."""
        things = (self.scope.lexicon.things[each] for each in self.scope.all_of("media_player"))
        return [each for each in things if each.apart in {None, Apart.SATELLITE, Apart.DUPLICATE}]

    def faces(self, player: Thing) -> list[Thing]:
        """Return each entity that shows the same speaker. Music Assistant's is first, since it finds the most."""
        original = player.same_as or player.id
        faces = [player, *(each for each in self.all() if each != player and original in {each.id, each.same_as})]
        return sorted(faces, key=lambda each: each.platform != MUSIC_ASSISTANT)

    def at(self, output: Output) -> list[Thing]:
        """Return the players of an output, of which there is at least one."""
        lexicon, area_id = self.scope.lexicon, self.scope.view.area_id
        if output.unknown:
            raise NoSpeaker(f"I can't find a speaker or a room called {output.unknown}.")
        if output.player:
            found = self.scope.find(output.player, lambda thing: thing.domain == "media_player")
            ids = getattr(found.resolution, "ids", ()) if isinstance(found, Doubt) else found
            players, lack = [lexicon.things[each] for each in ids], f"the {output.player.text}"
        elif output.everywhere:
            players, lack = self.all(), "a speaker"
        elif output.place:
            players = [each for room in sorted(output.place.area_ids) for each in self._in_room(room)]
            lack = f"a speaker {where(output.place.name)}"
        elif area_id:
            players, lack = self._in_room(area_id), "a speaker in this room"
        else:
            raise NoSpeaker("I can't tell which room you're in. Please name it.")
        if not players:
            raise NoSpeaker(f"I can't find {lack}. If there is one, expose it to Assist {WHERE_TO_EXPOSE}.")
        return players

    def near(self) -> list[Thing]:
        """Return the players of the asker's room, or if it has none, all of them."""
        area_id, players = self.scope.view.area_id, self.at(Output(everywhere=True))
        return (self._in_room(area_id) if area_id else []) or players

    def _in_room(self, area_id: str) -> list[Thing]:
        """Return a room's players. A speaker is often called after its room, and given no area."""
        lexicon = self.scope.lexicon
        called = lexicon.by_name[stems(lexicon.areas[area_id].name)] if area_id in lexicon.areas else set()
        return [each for each in self.all() if each.area_id == area_id or (each.area_id is None and each.id in called)]

    def for_music(self, players: Iterable[Thing]) -> list[Thing]:
        """Keep the best for music: a real speaker, or else a satellite's own, or else a TV."""

        def rank(player: Thing) -> tuple[bool, ...]:
            is_dead = all(self.state(each) == "unavailable" for each in self.faces(player))
            is_tv = "tv" in self.scope.lexicon.known[player.id].kinds
            is_searched = any(self.can(each, Setting.MEDIA) and self.searches(each) for each in self.faces(player))
            is_group = player.members is not None
            return is_dead, is_tv, not is_searched, player.apart is Apart.SATELLITE, is_group, bool(player.same_as)

        ranks = {player: rank(player) for player in players}
        return [player for player in ranks if ranks[player] == min(ranks.values())]

    def searches(self, player: Thing) -> bool:
        """Say whether a player has a search of its own."""
        return has_feature(self.scope.state(player.id), "SEARCH_MEDIA")

    def one_of(self, players: list[Thing]) -> Thing:
        """Return the only player, or the only one that is playing."""
        for some in (players, self._in_state(players, *PLAYING)):
            if some and all(each.id in self.group(some[0]) for each in some):
                return some[0]
        if len({each.area_id for each in players}) > 1 or len(players) > _MOST_OFFERED:
            raise WhichSpeaker("In which room?" if all(each.area_id for each in players) else "On which speaker?")
        raise WhichSpeaker(f"Which one: {names_of([each.id for each in players], self.scope.lexicon, last='or')}?")

    def each_room(self, outputs: Outputs) -> list[Thing]:
        """Return a speaker for each room of some outputs, the asker's first. A sweep of many rooms leaves TVs out."""
        chosen: list[Thing] = []
        for output in outputs:
            players = self.at(output)
            rooms = dict.fromkeys(each.area_id for each in players)
            if not output.is_sweeping:
                chosen.append(self.one_of(self.for_music(players)))
            else:
                best = [self.for_music(each for each in players if each.area_id == room) for room in rooms]
                swept = [each for some in best for each in some]
                chosen += [each for each in swept if "tv" not in self.scope.lexicon.known[each.id].kinds] or swept
        return sorted(dict.fromkeys(chosen), key=lambda each: each.area_id != self.scope.view.area_id)

    def sounding(self, outputs: Outputs) -> Thing | None:
        """Return what is playing or paused there. With no output, that is here if anything is, or else anywhere."""
        if outputs:
            circles = [[face for output in outputs for each in self.at(output) for face in self.faces(each)]]
        else:
            circles = [self.near(), self.all()]
        # What plays in the next room comes before what was left paused in this one.
        for states in (PLAYING, ("paused",)):
            for players in circles:
                if found := self._in_state(players, *states):
                    faces = [face for each in found for face in self._in_state(self.faces(each), *states)[:1]]
                    try:
                        return self.one_of(list(dict.fromkeys(faces)))
                    except WhichSpeaker as question:
                        question.is_source = True
                        raise
        return None

    def _in_state(self, players: Iterable[Thing], *states: str) -> list[Thing]:
        return [each for each in players if self.state(each) in states]
