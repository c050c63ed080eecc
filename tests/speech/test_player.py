from unittest.mock import patch

import pytest
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature

from custom_components.barnabee.speech.features import PlayerFeature, SatelliteFeature

LOUNGE, CAST = "media_player.lounge", "media_player.cast"
SONG = "http://nas.example/song.mp3"


@pytest.fixture
def cast(rig):
    """A player that ignores the announce flag, in mid-song."""
    music = {"media_content_id": SONG, "media_content_type": "music", "media_position": 42, "media_duration": 200}
    rig.add(CAST, "playing", "Den", supported_features=512 | 4 | 2, **music)

    async def play(data):
        rig.set(CAST, "playing", media_content_id=data.get("media_content_id", "http://ha.example/api/tts_proxy/a.mp3"))

    rig.on["tts.speak"] = rig.on["media_player.play_media"] = play


def test_the_flags_are_home_assistants():
    for ours, theirs in ((PlayerFeature, MediaPlayerEntityFeature), (SatelliteFeature, AssistSatelliteEntityFeature)):
        assert all(flag == theirs[flag.name] for flag in ours)


async def test_the_volume_is_set_and_restored_when_the_speech_is_over(hass, rig, elapse):
    await rig.start(speech_volume=0.5)
    await rig.announce("Hello there.")
    assert [action for action, _ in rig.calls] == ["media_player.volume_set", "tts.speak"]
    await elapse(1)
    assert hass.states.get(LOUNGE).attributes["volume_level"] == 0.5
    await elapse(3)
    assert hass.states.get(LOUNGE).attributes["volume_level"] == 0.1


async def test_a_volume_that_somebody_changed_meanwhile_stays(hass, rig, elapse):
    await rig.start()
    await rig.announce("Hello there.", volume=0.5)
    rig.set(LOUNGE, volume_level=0.3)
    await elapse(5)
    assert hass.states.get(LOUNGE).attributes["volume_level"] == 0.3


async def test_a_satellites_volume_is_its_own_players(rig):
    rig.add("media_player.puck", "idle", "Kitchen", device="puck", volume_level=0.2)
    await rig.start()
    await rig.announce("Hello.", area="kitchen", volume=0.6)
    assert [data.get("volume_level", action) for action, data in rig.calls] == [0.6, "assist_satellite.announce", 0.2]


async def test_sonos_takes_the_volume_with_the_announcement(hass, rig):
    rig.add("media_player.sonos", "playing", platform="sonos", supported_features=512 | 4 | 1048576, volume_level=0.1)
    await rig.start()
    hass.config.components.add("tts")
    with (
        patch("homeassistant.components.tts.generate_media_source_id", return_value="media-source://tts/hello"),
        patch("homeassistant.components.tts.async_get_media_source_audio", return_value=("mp3", b"hello")),
    ):
        await rig.announce("Hello.", media_player="media_player.sonos", volume=0.5)
    ((action, data),) = rig.calls
    assert (action, data["announce"], data["extra"]) == ("media_player.play_media", True, {"volume": 50})


async def test_music_is_put_back_on_a_player_that_cannot_announce(rig, cast, elapse):
    await rig.start()
    await rig.announce("The washing machine has finished.", area="den")
    await elapse(5)
    assert rig.activity == "speaking"  # Longer than the estimate, because the player says so.
    rig.set(CAST, "idle")
    await elapse(1)
    assert [data["media_content_id"] for data in rig.data("media_player.play_media")] == [SONG]
    assert [data["seek_position"] for data in rig.data("media_player.media_seek")] == [42]
    assert rig.activity == "idle"


async def test_music_that_somebody_put_on_meanwhile_stays(rig, cast, elapse):
    await rig.start()
    await rig.announce("Hello.", area="den")
    rig.set(CAST, media_content_id="http://radio.example/live")
    await elapse(10)
    assert not rig.data("media_player.play_media")


async def test_another_speaker_in_the_room_spares_the_music(rig, cast):
    rig.add("media_player.shelf", "idle", "Den")
    await rig.start()
    assert (await rig.announce("Hello.", area="den"))["speaker"] == "media_player.shelf"


async def test_music_that_could_not_be_put_back_is_stopped_only_when_urgent(rig, cast):
    rig.set(CAST, media_content_id="spotify:track:1")
    await rig.start()
    assert (await rig.announce("Hello.", area="den"))["speaker"] == LOUNGE
    assert (await rig.announce("Smoke!", area="den", urgent=True))["speaker"] == CAST


async def test_a_queue_is_not_lost_to_an_ordinary_announcement(rig, cast):
    rig.set(CAST, supported_features=MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.NEXT_TRACK)
    await rig.start()
    assert (await rig.announce("Hello.", area="den"))["speaker"] == LOUNGE


async def test_a_player_that_is_off_is_woken_to_set_its_volume_and_left_as_it_was(rig, elapse):
    async def wake(data):
        rig.set(CAST, "idle", volume_level=0.1)

    rig.add(CAST, "off", "Den", supported_features=sum(PlayerFeature))
    rig.on["media_player.turn_on"] = wake
    await rig.start()
    await rig.announce("Smoke!", area="den", urgent=True, volume=0.9)
    await elapse(5)
    done = [data.get("volume_level", action) for action, data in rig.calls]
    assert done == ["media_player.turn_on", 0.9, "tts.speak", 0.1, "media_player.turn_off"]


@pytest.mark.parametrize(("urgent", "levels"), [(True, [0.9]), (False, [])])
async def test_a_volume_that_cannot_be_put_back_is_set_only_when_urgent(rig, urgent, levels):
    rig.add(CAST, "off", "Den", supported_features=PlayerFeature.PLAY_MEDIA | PlayerFeature.VOLUME_SET)
    await rig.start()
    await rig.announce("Smoke!", area="den", urgent=urgent, volume=0.9)
    assert [data["volume_level"] for data in rig.data("media_player.volume_set")] == levels


@pytest.mark.parametrize(
    ("switch", "device"),
    [("echo_do_not_disturb_switch", "echo"), ("echo_do_not_disturb_switch", None), ("echo_dnd_2", "echo")],
)
async def test_a_speakers_own_do_not_disturb_is_found(rig, switch, device):
    rig.add("media_player.echo", "idle", "Den", device=device)
    rig.add(f"switch.{switch}", "on", device=device)
    await rig.start()
    assert ((await rig.announce("Hello.", area="den"))["status"], rig.said) == ("ignored", [])
