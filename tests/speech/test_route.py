import pytest
from homeassistant.exceptions import Unauthorized
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockUser

LOUNGE, OFFICE, KITCHEN = "media_player.lounge", "media_player.office", "assist_satellite.kitchen"
PHONE = "notify.mobile_app_phone"
QUIET = {"speech_quiet_start": "22:00:00", "speech_quiet_end": "07:00:00"}


@pytest.mark.parametrize(
    ("occupied", "fields", "speaker"),
    [
        ([], {}, LOUNGE),
        (["office"], {}, OFFICE),
        (["office", "kitchen"], {}, KITCHEN),
        (["office", "garage"], {}, OFFICE),
        (["office"], {"area": "Kitchen"}, KITCHEN),
        (["office"], {"area": "garage"}, OFFICE),
        (["office"], {"area": "office", "media_player": LOUNGE}, LOUNGE),
        (["office"], {"area": "attic", "media_player": "media_player.gone", "urgent": True}, OFFICE),
        ([], {"media_player": "media_player.tv"}, "media_player.tv"),
    ],
)
async def test_the_right_room(rig, elapse, occupied, fields, speaker):
    rig.add("media_player.tv", "on", "Garage", device_class="tv")
    await rig.start()
    for room in occupied:
        await elapse(1)
        rig.set(f"binary_sensor.{room}", "on")
    assert (await rig.announce("Hello.", **fields))["speaker"] == speaker
    assert rig.said == [(speaker, "Hello.")]


async def test_with_no_default_it_speaks_where_somebody_was_last(rig, elapse):
    await rig.start(speech_default_speaker=None)
    await elapse(1)
    rig.set("binary_sensor.office", "on")
    rig.set("binary_sensor.office", "off")
    assert (await rig.announce("Hello."))["speaker"] == OFFICE


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"area": "attic"}, "attic"), ({"media_player": "media_player.gone"}, "gone"), ({"media_player": OFFICE}, OFFICE)],
)
async def test_a_bad_target_is_named_and_never_widens(rig, fields, cause):
    await rig.start()
    rig.set(OFFICE, "unavailable")
    result = await rig.announce("Hello.", **fields)
    assert result["status"] == "error" and cause in result["detail"]
    assert not rig.calls


async def test_no_other_engine_stands_in_for_the_chosen_one(rig):
    rig.add("tts.local", "unavailable")
    await rig.start(speech_tts_entity="tts.local")
    assert "TTS entity" in (await rig.announce("Hello."))["detail"]
    assert not rig.calls


async def test_the_voice_of_the_call_then_the_room_then_the_house(rig, elapse):
    await rig.start(extrovert_tts_voice="amy", speech_room_voices=[{"area": "office", "voice": "brian"}])
    for fields in ({}, {"area": "office"}, {"area": "office", "tts_config": {"voice": "cori"}}):
        await rig.announce(f"Hello {len(rig.calls)}.", **fields)
        await elapse(5)
    assert [data["options"]["voice"] for data in rig.data("tts.speak")] == ["amy", "brian", "cori"]


@pytest.mark.parametrize(("hour", "status"), [(21, "success"), (23, "ignored"), (6, "ignored"), (7, "success")])
async def test_quiet_hours(rig, freezer, hour, status):
    freezer.move_to(dt_util.now().replace(hour=hour, minute=30))
    await rig.start(**QUIET)
    assert (await rig.announce("The laundry is done."))["status"] == status
    assert (await rig.announce("Smoke!", urgent=True))["tts_triggered"]


@pytest.mark.parametrize("switch", ["input_boolean.hush", "switch.puck_do_not_disturb"])
@pytest.mark.parametrize("phones", [[], [PHONE]])
async def test_do_not_disturb(rig, switch, phones):
    rig.add(switch, "on", device="puck")
    await rig.start(speech_do_not_disturb="input_boolean.hush", speech_phones=phones)
    result = await rig.announce("Hello.", area="kitchen")
    assert (result["status"], result["tts_triggered"]) == ("success" if phones else "ignored", False)
    assert rig.said == [(phone, "Hello.") for phone in phones]
    assert (await rig.announce("Smoke!", area="kitchen", urgent=True))["speaker"] == KITCHEN


async def test_with_nobody_home_it_goes_to_the_phones(hass, rig):
    rig.add("notify.tablet", "unknown")
    hass.states.async_set("person.dana", "not_home")
    await rig.start(speech_phones=[PHONE, "notify.tablet", "notify.sold"])
    assert (await rig.announce("Hello."))["phones"] == [PHONE, "notify.tablet"]
    assert not rig.data("tts.speak")
    urgent = await rig.announce("Smoke!", urgent=True)
    assert (urgent["speaker"], urgent["phones"]) == (LOUNGE, [PHONE, "notify.tablet"])


async def test_somebody_in_a_zone_within_the_home_is_at_home(hass, rig):
    hass.states.async_set("person.dana", "Garden", {"in_zones": ["zone.garden", "zone.home"]})
    await rig.start(speech_phones=[PHONE])
    assert (await rig.announce("Tea."))["speaker"] == LOUNGE


async def test_failed_speakers_hand_on_and_then_the_phone_gets_it(rig):
    await rig.start(speech_phones=[PHONE])
    rig.set("binary_sensor.office", "on")
    rig.on = {OFFICE: rig.breaks, LOUNGE: rig.breaks}
    result = await rig.announce("Hello.")
    assert (result["status"], result["tts_triggered"]) == ("success", False)
    assert [who for who, _ in rig.said] == [OFFICE, LOUNGE, PHONE]


async def test_a_user_reaches_only_what_they_may_control(hass, rig, hass_read_only_user):
    await rig.start(speech_phones=[PHONE], speech_default_speaker=None)
    guest = MockUser().add_to_hass(hass)
    guest.mock_policy({"entities": {"entity_ids": {OFFICE: True}}})
    for user, fields in (
        (hass_read_only_user, {}),
        (guest, {"media_player": LOUNGE}),
        (guest, {"about": "cover.garage_door"}),
    ):
        with pytest.raises(Unauthorized):
            await rig.announce("Hello.", user=user, **fields)
    assert not rig.calls

    await rig.announce("The garage door is open.", user=guest, area="kitchen")
    assert rig.said == [(OFFICE, "The garage door is open.")]
    assert rig.runtime.home.talk.announcement("office").about == ()
