"""Find what to play: among a player's stations and sources, or through its search, which is also Music Assistant's."""

import asyncio
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ....actions.media import Media
from ....language.text.datafiles import listed, read_data
from ....language.text.tokens import stems
from .wishes import Kind, PlayMusic

_LOGGER = logging.getLogger(__name__)

_TIMEOUT = 8
_MOST_RESULTS = 200
_SURE = 0.6  # The share of the words asked for that a result must have, to be played without a question.
_WORDS = read_data("skills/music")["words"]
_PADDING = frozenset(word for phrase in listed(_WORDS["title_padding"]) for word in stems(phrase))
# The content types to ask for, in turn. Some players, such as a Sonos, search one type at a time.
_TYPES: dict[Kind | None, tuple[str | None, ...]] = {
    None: (None, "artist", "album", "playlist"),
    Kind.GENRE: (None, "playlist", "genre", "artist"),
    Kind.STATION: (None,),
    Kind.AUDIOBOOK: (None,),
}
# The media classes that are preferred. Music Assistant gives its stations as music, and its books as directories.
_CLASSES: dict[Kind | None, tuple[str, ...]] = {
    Kind.GENRE: ("genre", "playlist", "artist"),
    Kind.STATION: ("channel", "music"),
    Kind.AUDIOBOOK: ("directory",),
}


class SearchFailed(Exception):
    """The player's search gave an error, or no answer in time."""


@dataclass(frozen=True, slots=True)
class Hit:
    """The best result of a search."""

    media: Media
    is_sure: bool


def _words(text: str) -> tuple[str, ...]:
    words = stems(text)
    return tuple(word for word in words if word not in _PADDING) or words


def source_for(wish: PlayMusic, sources: Iterable[str], *, exact: bool) -> str | None:
    """Return the source that has the name, or unless it must be exact, the only one that has all its words."""
    names = {source: _words(source) for source in sources}
    for said in filter(None, (wish.said, None if wish.artist else wish.title)):
        words = _words(said)
        found = [source for source, name in names.items() if "".join(name) == "".join(words)]
        if not (exact or found) and "".join(words).isdecimal():
            # "Radio 2" is BBC Radio 2, and never HDMI 2.
            found = [source for source in names if len(stems(said)) > 1 and set(stems(said)) <= set(stems(source))]
        elif not exact:
            found = found or [source for source, name in names.items() if set(words) <= set(name)]
        if len(found) == 1 and words:
            return found[0]
    return None


async def async_search(hass: HomeAssistant, entity_id: str, wish: PlayMusic, context: Context) -> Hit | None:
    """Return the result that is most like the wish. Searching stops at the first that is like it enough."""
    wanted = _words(f"{wish.title} {wish.artist or ''}")
    doubtful, answered = None, False
    try:
        async with asyncio.timeout(_TIMEOUT):
            for data in _searches(wish):
                try:
                    results = await _async_results(hass, entity_id, data, context)
                except HomeAssistantError:
                    _LOGGER.debug("The search of %s failed", entity_id, exc_info=True)
                    continue  # It may only lack this type.
                answered = True
                if best := max(results, key=lambda each: _rank(each, wanted, wish), default=None):
                    media = Media(best.title, str(best.media_content_type), best.media_content_id, wish.enqueue)
                    # Not every player gives a track's artist.
                    if _share(best, wanted) >= _SURE or _words(best.title) == _words(wish.title or ""):
                        return Hit(media, is_sure=True)
                    doubtful = doubtful or Hit(media, is_sure=False)
    except TimeoutError:
        answered = False
    if not (answered or doubtful):
        raise SearchFailed
    return doubtful


def _searches(wish: PlayMusic) -> Iterator[dict[str, str]]:
    """Yield the data of each search to try. A library that is searched by title finds nothing for title and artist."""
    title = wish.title or ""
    fuller = f"{title} {wish.artist}" if wish.artist else wish.said if wish.kind is Kind.STATION else None
    for content_type in _TYPES.get(wish.kind) or (str(wish.kind), None):
        for query in filter(None, (fuller, title)):
            yield {"search_query": query} | ({"media_content_type": content_type} if content_type else {})


async def _async_results(hass: HomeAssistant, entity_id: str, data: dict[str, str], context: Context) -> Sequence[Any]:
    response: Any = await hass.services.async_call(
        "media_player", "search_media", data, True, context, {"entity_id": entity_id}, return_response=True
    )
    found = (response or {}).get(entity_id)
    return [each for each in found.result[:_MOST_RESULTS] if each.can_play] if found else []


def _share(result: Any, wanted: Sequence[str]) -> float:
    words = stems(result.title)
    if "".join(wanted) in {"".join(words), "".join(_words(result.title))}:
        return 1  # "A C D C" is AC/DC.
    return sum(word in words for word in wanted) / max(len(wanted), 1)


def _rank(result: Any, wanted: Sequence[str], wish: PlayMusic) -> tuple[float, bool, bool]:
    """Rank by the words, then by the kind, then by being called just that. Ties keep the player's own order."""
    is_called_so = tuple(wanted) in {_words(result.title), _words(result.title.partition(" - ")[2])}
    return _share(result, wanted), result.media_class in _CLASSES.get(wish.kind, (wish.kind,)), is_called_so
