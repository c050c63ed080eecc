"""What can be asked of the music, and the actions of `en/skills/music.yaml` that build it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Annotated, Any

from ....language.meaning import Action, Setting, Target, Unit, Verb, When
from ....language.names.places import Place
from ..forms import Said
from ..heard import Heard

_MARKS_ON_A_DIAL = 10
_MOST_SKIPS = 10


class Kind(StrEnum):
    """What sort of thing a title is."""

    TRACK = auto()
    ALBUM = auto()
    ARTIST = auto()
    PLAYLIST = auto()
    STATION = auto()
    PODCAST = auto()
    AUDIOBOOK = auto()
    GENRE = auto()


@dataclass(frozen=True, slots=True)
class Output:
    """Where the sound is wanted: a place, a player by name, everywhere, or with none of these, here."""

    place: Place | None = None
    player: Target | None = None
    everywhere: bool = False
    unknown: str | None = None
    """A room or a speaker that the home doesn't have."""

    @property
    def is_sweeping(self) -> bool:
        """Whether it means each of its rooms, and not one player out of several."""
        if self.player:
            return self.player.plural or self.player.every
        return self.everywhere or (self.place is not None and not self.place.is_room)


type Outputs = tuple[Output, ...]
type _Detail = tuple[tuple[str, Any], ...]


@dataclass(frozen=True, slots=True)
class PlayMusic:
    """Search for music, a station or a podcast, and play it."""

    title: Annotated[str | None, Said("Its name, or a genre")] = None
    artist: Annotated[str | None, Said("Who it is by")] = None
    kind: Annotated[Kind | None, Said("If known")] = None
    outputs: Annotated[Outputs, Said("A room or speaker, if not here", "outputs")] = ()
    said: str | None = None
    """All the words for it, which may be a station's name: "Jazz FM radio"."""
    settings: tuple[Action, ...] = ()
    """Volume, shuffle and repeat."""
    enqueue: str | None = None
    when: When | None = None
    seconds: float | None = None
    is_service: bool = False
    """The title is that of a streaming service or a favourite, which can only be a source."""
    is_vague: bool = False
    """Only the verb says that this is about music, and the verb has other uses: "put on ..."."""
    is_plain: bool = False
    """It can only be about music, although it has no "play": "I fancy some ska"."""


@dataclass(frozen=True, slots=True)
class Control:
    """Do something to what is playing."""

    actions: tuple[Action, ...]
    outputs: Outputs = ()


@dataclass(frozen=True, slots=True)
class GroupSpeakers:
    """Play what is playing in more rooms too."""

    outputs: Annotated[Outputs, Said("Rooms, speakers or everywhere", "outputs")]
    leader: Outputs = ()
    among_themselves: bool = False
    """The outputs make up the whole group: "group the kitchen and the study"."""


@dataclass(frozen=True, slots=True)
class MoveMusic:
    """Move what is playing to another room."""

    outputs: Annotated[Outputs, Said("A room or speaker", "outputs")]
    leader: Outputs = ()


@dataclass(frozen=True, slots=True)
class Ungroup:
    """Take some speakers out of their group, or with none, break the group up."""

    outputs: Outputs = ()


@dataclass(frozen=True, slots=True)
class SleepTimer:
    """Set, cancel or ask about the time at which the music stops."""

    seconds: float | None = None
    outputs: Outputs = ()
    cancels: bool = False
    asks: bool = False


@dataclass(frozen=True, slots=True)
class NowPlaying:
    """Ask what is playing."""

    outputs: Outputs = ()
    wants_album: bool = False


type Wish = PlayMusic | Control | GroupSpeakers | MoveMusic | Ungroup | SleepTimer | NowPlaying


def outputs(each: tuple[Output, ...]) -> Outputs:
    """Read one or more outputs."""
    return each


def only(each: Output) -> Outputs:
    """Read an output that needs no "in"."""
    return (each,)


def storey(place: Place) -> Output | None:
    """Read "upstairs". A room's name with no "in" is part of the title."""
    return None if place.is_room else Output(place)


def title(text: str, extent: range, context: Heard) -> str | None:
    """Take words as a title, unless they are a game, a description, a rule's trigger or a second request."""
    first = range(extent.start, extent.start + 1)
    if context.is_phrase("no_title", text) or context.is_phrase("kind", text) or context.finds("not_first", first):
        return None
    if any(context.is_phrase("not_last", context.said(at, extent.stop)) for at in extent[-2:]):
        return None
    for at in extent[1:]:
        here, after = range(at, at + 1), range(at + 1, extent.stop)
        if context.words[at] in {"and", "then"} and context.finds("order", after[:1]):
            return None
        is_of_the_home = any(context.lexicon.by_word[context.tokens[each].stem] for each in after[:3])
        if context.finds("condition", here) and (is_of_the_home or context.finds("comes_home", after)):
            return None
    return None if context.finds("not_in_a_title", extent) else text


def named(
    extent: range, context: Heard, title: str | None = None, artist: str | None = None, kind: str | None = None
) -> PlayMusic | None:
    """Read what is to be played. "Stand by me" has no artist, and "Monopoly" alone is no music."""
    if (artist and context.is_phrase("no_artist", artist)) or (title and not kind and context.is_phrase("game", title)):
        return None
    start = extent.start + (len(extent) > 1 and context.words[extent.start] in {"my", "some"})
    said = context.said(start, extent.stop)
    if artist and not title:
        return PlayMusic(artist, kind=Kind.ARTIST, said=said)
    is_service = bool(title) and not kind and context.is_phrase("service", said)
    return PlayMusic(title, artist, Kind(kind) if kind else None, said=said, is_service=is_service)


def asked(
    what: PlayMusic, context: Heard, is_weak: bool = False, needs_kind: bool = False, setting: Action | None = None
) -> PlayMusic | None:
    """Read the verb with what it plays. A verb that also serves for devices needs more than a title to go on."""
    is_bare = bool(what.title) and not what.kind
    if is_bare and (is_weak or needs_kind):
        words = Heard(what.title or "", context.lexicon).tokens
        if needs_kind or context.lexicon.has_word(words[-1].stem):
            return None
    if is_weak and _is_a_song_to_hear(what, context):
        return replace(what, is_plain=True)
    return replace(what, is_vague=is_bare and is_weak, settings=(setting,) if setting else ())


def _is_a_song_to_hear(what: PlayMusic, heard: Heard) -> bool:
    """Spot "hear Jolene by Dolly Parton". "News by Friday" and "the note by Sam" are not surely songs."""
    if not (what.title and what.artist and "hear" in heard.words) or heard.is_phrase("the", what.title.split()[0]):
        return False
    artist = Heard(what.artist, heard.lexicon)
    return not (artist.times("loose_when", 0) or artist.times("period", 0))


def genre(title: str, fancy: str | None = None) -> PlayMusic:
    """Read "I fancy some ska"."""
    return PlayMusic(title, kind=Kind.GENRE, said=title, is_plain=fancy is not None)


def favourite(title: str, context: Heard, fancy: str | None = None) -> PlayMusic | None:
    """Read "white noise, please". The name alone asks for nothing."""
    return PlayMusic(title, said=title, is_service=True) if fancy or "please" in context.words else None


def chosen(what: PlayMusic, context: Heard) -> PlayMusic | None:
    """Read the answer to "what shall I play?". An order or a question is a new request."""
    return None if context.words[0] != "play" and context.finds("new_request", range(1)) else what


def detail(**fields: Any) -> _Detail:
    """Read a phrase that fills in some fields of a wish to play, or one that adds nothing."""
    return tuple(fields.items())


def starting(when: When) -> _Detail | None:
    """Read when to start. A day alone is part of the title, as in "Friday I'm in Love"."""
    return detail(when=when) if when.has_time and not when.repeat else None


def play(asked: PlayMusic, details: tuple[_Detail, ...] = (), **fields: Any) -> PlayMusic | None:
    """Put a wish to play together. No detail may be given twice."""
    settings = list(asked.settings)
    for name, value in (each for given in details for each in given):
        if name in fields:
            return None
        if name == "setting":
            settings.append(value)
        else:
            fields[name] = value
    return replace(asked, settings=tuple(settings), **fields)


def volume(number: float, is_percent: bool = False) -> Action:
    """Read a volume. A bare number up to ten is a mark on a dial."""
    unit = Unit.MARK if number <= _MARKS_ON_A_DIAL and not is_percent else None
    return Action(Verb.SET, Setting.VOLUME, number, unit)


def shuffle(on: bool) -> Action:
    """Read shuffle, on or off."""
    return Action(Verb.SET, Setting.SHUFFLE, int(on))


def repeat(mode: str) -> Action:
    """Read a repeat mode."""
    return Action(Verb.SET, Setting.REPEAT, mode)


def seek(seconds: float = 0, way: str = Verb.SET) -> Action:
    """Read a move within a track."""
    return Action(Verb(way), Setting.PROGRESS, seconds)


def control(action: Action, outputs: Outputs = (), times: float = 1) -> Control | None:
    """Read something to do to what is playing."""
    return Control((action,) * int(times), outputs) if times in range(1, _MOST_SKIPS + 1) else None


def skip(verb: str, outputs: Outputs = (), times: float = 1) -> Control | None:
    """Read a move by some tracks."""
    return control(Action(Verb(verb)), outputs, times)


def group_all(outputs: Outputs) -> GroupSpeakers:
    """Read "group the kitchen and the study". A single room joins what is playing."""
    return GroupSpeakers(outputs, among_themselves=len(outputs) > 1)
