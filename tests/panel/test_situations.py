import pytest


async def test_a_leak_is_found_with_its_evidence_and_cannot_be_muted(hass, send):
    hass.states.async_set("binary_sensor.leak", "on", hass.states.get("binary_sensor.leak").attributes)
    await hass.async_block_till_done()

    (leak,) = (await send("situations/search", query="leak", zone="study"))["situations"]
    assert (await send("situations/search", query="smoke"))["situations"] == []
    (finding,) = (await send("situations/get", situation_id=leak["id"]))["evidence"]
    assert (finding["name"], finding["can_mute"]) == ("Leak Sensor", False)
    with pytest.raises(send.Refused) as refused:
        await send("situations/mute", sensor=None, kind="leak")
    assert refused.value.key == "mute_safety"


async def test_a_mute_is_listed_by_name_until_it_is_removed(send):
    mute = {"sensor": "binary_sensor.leak", "kind": "silent"}
    await send("situations/mute", **mute, hours=24)

    (listed,) = (await send("situations/search"))["mutes"]
    assert listed["name"] == "Leak Sensor"
    assert listed["until"]

    await send("situations/unmute", **mute)
    assert (await send("situations/search"))["mutes"] == []


async def test_an_unknown_kind_is_refused(send):
    with pytest.raises(send.Refused) as refused:
        await send("situations/mute", sensor=None, kind="ghosts")
    assert refused.value.code == "invalid_format"
