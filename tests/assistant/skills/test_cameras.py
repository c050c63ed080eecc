"""Cameras are switched by voice, and stay out of what a model may be told."""

from homeassistant.components.camera import CameraEntityFeature
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from pytest_homeassistant_custom_component.common import async_mock_service


async def add_camera(hass, name, *, exposed=True):
    entity_id = f"camera.{name.lower()}"
    async_expose_entity(hass, "conversation", entity_id, exposed)
    hass.states.async_set(entity_id, "idle", {"friendly_name": name, "supported_features": CameraEntityFeature.ON_OFF})
    await hass.async_block_till_done()


async def test_only_an_exposed_camera_is_switched(hass, say):
    off, detecting = (async_mock_service(hass, "camera", each) for each in ("turn_off", "enable_motion_detection"))
    await add_camera(hass, "Driveway")
    await add_camera(hass, "Cot", exposed=False)
    await say("turn off the cot camera")
    assert await say("turn off the driveway camera") == "Turned off the camera."
    assert await say("enable motion detection on the camera") == "Which camera?"
    await say("the driveway one")
    assert [call.data["entity_id"] for call in off + detecting] == [["camera.driveway"]] * 2
    assert not say.entry.runtime_data.home.lexicon.by_domain["camera"]


async def test_an_empty_house_keeps_its_cameras_on(hass, say, hass_admin_user):
    off = async_mock_service(hass, "camera", "turn_off")
    await add_camera(hass, "Driveway")
    for entity_id in hass.states.async_entity_ids("person"):
        hass.states.async_set(entity_id, "not_home")
    assert (await say("turn off the driveway camera")).startswith("Everybody is away")
    assert off == []
    await say("turn off the driveway camera", user=hass_admin_user)
    assert len(off) == 1
