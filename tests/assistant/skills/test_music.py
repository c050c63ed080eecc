"""Music, on Sonos speakers and through Music Assistant."""

from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.media_player import BrowseMedia, MediaPlayerEntityFeature, SearchMedia
from homeassistant.core import Context, SupportsResponse
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from custom_components.barnabee.actions.media import joining
from custom_components.barnabee.actions.steps import Status, Step
from custom_components.barnabee.language.meaning import Naming
from custom_components.barnabee.ports import Request

KITCHEN, NURSERY = "media_player.kitchen", "media_player.nursery"
EXCHANGES = yaml.load(Path(__file__).with_name("music.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.fixture
async def say(talk_in):
    return await talk_in("real_home")


async def hear(say, text, area="kitchen", **options):
    say.entry.runtime_data.home.talk._last.clear()
    return await say(text, area=area, **options)


def done(say):
    """Return the calls so far, in short, and forget them."""
    told = []
    for call in (each for each in say.calls if each["service"] != "media_player.search_media"):
        data = dict(call["data"])
        values = [each for value in (data.pop("entity_id"), *data.values()) for each in _listed(value)]
        words = " ".join(map(str, (call["service"], *values)))
        told.append(words.replace("media_player.", "").replace("light.", ""))
    say.home.service_calls.clear()
    return told


def _listed(value):
    return value if isinstance(value, list) else [value]


def result(title, media_class="track"):
    return BrowseMedia(
        media_class=media_class,
        media_content_id=f"library://{media_class}/{title}",
        media_content_type=media_class,
        title=title,
        can_play=True,
        can_expand=False,
    )


async def test_exchanges(say):
    failures, schedule = [], say.entry.runtime_data.assistant.schedule
    for exchange in EXCHANGES:
        await say.reset()
        await schedule.async_cancel([each.id for each in schedule.waiting])
        if "playing" in exchange:
            say.set(KITCHEN, "playing", media_title="Harvest Moon", media_artist="Neil Young")
        replies = [await hear(say, turn) for turn in exchange["say"]]
        if (calls := done(say)) != exchange["does"] or exchange.get("reply", "") not in replies[-1]:
            failures.append(f"{exchange['say']}: {replies} {calls}")
    assert not failures, "\n".join(failures)


async def test_a_new_sleep_timer_replaces_the_old_and_pauses_the_music(hass, say, freezer):
    say.set(KITCHEN, "playing")
    await hear(say, "set a sleep timer for 10 minutes")
    await hear(say, "change the sleep timer to 20 minutes")
    for state in ("playing", "paused"):
        freezer.tick(timedelta(minutes=11))
        async_fire_time_changed(hass)
        await hass.async_block_till_done(wait_background_tasks=True)
        assert say.state(KITCHEN) == state


async def test_a_library_is_searched_one_type_at_a_time_and_a_poor_match_is_offered(say):
    library = {None: [result("Blue Train")], "artist": [result("Nina Simone", "artist")]}

    async def search(query):
        if query.media_content_type == "playlist":
            raise HomeAssistantError("No such type")
        return SearchMedia(result=library.get(query.media_content_type, []))

    say.device(KITCHEN).async_search_media = search
    assert await hear(say, "play Nina Simone") == "Playing Nina Simone on the Kitchen."
    assert await hear(say, "play Blue Train by John Coltrane") == "Playing Blue Train on the Kitchen."
    done(say)
    assert await hear(say, "play Kind of Blue") == "The nearest that I found is Blue Train. Shall I play it?"
    assert done(say) == []
    await hear(say, "yes")
    assert done(say) == ["play_media kitchen library://track/Blue Train track"]
    library.clear()
    assert await hear(say, "play Kind of Blue") == "I couldn't find Kind of Blue."


async def test_a_search_that_fails_is_not_an_empty_one(say):
    async def search(query):
        raise HomeAssistantError("Offline")

    say.device(KITCHEN).async_search_media = search
    assert await hear(say, "play ska") == "I got no answer from the search of the Kitchen."


async def test_with_no_search_it_says_what_is_missing(hass, say):
    for room in ("kitchen", "dining_room", "living_room", "nursery"):
        async_expose_entity(hass, "conversation", f"media_player.{room}", False)
    await hass.async_block_till_done()
    assert "can't search for music. That needs Music Assistant" in await hear(say, "play ska")
    assert done(say) == []


async def test_from_no_room_it_asks_where(say):
    assert await hear(say, "play ska", area=None) == "In which room?"
    await hear(say, "the nursery", area=None)
    assert done(say) == ["play_media nursery ska music"]


async def test_music_assistant_plays_for_the_speaker_that_it_shows_again(hass, say):
    features = MediaPlayerEntityFeature(0)
    for name in ("PLAY_MEDIA", "SEARCH_MEDIA", "MEDIA_ENQUEUE", "SEEK"):
        features |= MediaPlayerEntityFeature[name]
    ids = {}
    for room, state in (("kitchen", "playing"), ("nursery", "idle")):
        entry = er.async_get(hass).async_get_or_create("media_player", "music_assistant", room, original_name=room)
        ids[room] = er.async_get(hass).async_update_entity(entry.entity_id, area_id=room).entity_id
        async_expose_entity(hass, "conversation", ids[room], True)
        attributes = {"supported_features": features, "friendly_name": room, "media_position": 50}
        hass.states.async_set(ids[room], state, attributes | {"media_position_updated_at": dt_util.utcnow()})
    found = [result("Yellowcard", "artist"), result("A Tribute - Yellow"), result("Coldplay - Yellow")]
    response = {ids["kitchen"]: SearchMedia(result=found)}
    async_mock_service(hass, "media_player", "search_media", response=response, supports_response=SupportsResponse.ONLY)
    played, sought = (async_mock_service(hass, "media_player", each) for each in ("play_media", "media_seek"))
    moved = async_mock_service(hass, "music_assistant", "transfer_queue")
    await hass.async_block_till_done()

    assert await hear(say, "play Yellow by Coldplay next") == "Queued Coldplay - Yellow on the kitchen."
    assert (played[0].data["entity_id"], played[0].data["enqueue"]) == ([ids["kitchen"]], "next")
    await hear(say, "rewind 20 seconds")
    assert sought[0].data["seek_position"] == pytest.approx(30, abs=10)
    assert await hear(say, "move this to the nursery") == "Moved the music from the kitchen to the nursery."
    assert moved[0].data == {"entity_id": [ids["nursery"]], "source_player": ids["kitchen"], "auto_play": True}


async def test_the_gate_checks_the_players_that_join(hass, say):
    async_expose_entity(hass, "conversation", NURSERY, False)
    await hass.async_block_till_done()
    step = Step(KITCHEN, joining([NURSERY]), Naming.EXACT)
    outcome = await say.entry.runtime_data.assistant.gate.async_run([step], Context())
    assert (outcome.results[0].status, done(say)) == (Status.FORBIDDEN, [])


async def test_a_read_only_user_plays_nothing(say, hass_read_only_user):
    say.set(KITCHEN, "playing")
    await hear(say, "20 minute sleep timer")
    for text in ("play ska", "play Z100", "play this everywhere", "cancel the sleep timer"):
        assert "allowed" in await hear(say, text, user=hass_read_only_user)
    assert (say.calls, len(say.entry.runtime_data.assistant.schedule.waiting)) == ([], 1)


async def test_a_model_makes_the_same_wishes(say):
    router = await say.entry.runtime_data.assistant.skills.async_get()
    tools, request = (
        {tool.name: tool for tool in router.tools({"music"})},
        Request("some music", Context(), area_id="kitchen"),
    )
    reply = await tools["play_music"].async_run({"title": "ska", "kind": "genre", "outputs": "nursery"}, request)
    assert reply.speech == "Playing ska on the Nursery."
    await tools["move_music"].async_run({"outputs": "here"}, request)
    assert done(say) == ["play_media nursery ska music", "join nursery kitchen", "unjoin nursery"]
