"""The index follows the registries at once."""

import unicodedata

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from custom_components.barnabee.runtime import loaded_runtime


async def test_a_rename_works_at_once(hass, say):
    er.async_get(hass).async_update_entity("light.porch", name="Marmalade lantern")
    assert await say("Turn on the marmalade lantern") == "Turned on the Marmalade lantern."


async def test_a_name_that_was_removed_from_the_aliases_is_not_answered_to(hass, say):
    er.async_get(hass).async_update_entity("switch.towel_rail", aliases=["Toasty"])
    assert (await say("Turn on the heated towel rail")).startswith("I can't find")
    await say("Turn on toasty")
    assert say.state("switch.towel_rail") == "on"


async def test_a_device_takes_its_entities_to_a_new_room(hass, say):
    device = next(each for each in dr.async_get(hass).devices if each.name == "Kitchen Voice")
    er.async_get(hass).async_update_entity("light.porch", device_id=device.id, area_id=None)
    cellar = ar.async_get(hass).async_create("Wine cellar")
    dr.async_get(hass).async_update_device(device.id, area_id=cellar.id)
    await say("Lights on in the cellar")
    assert say.state("light.porch") == "on"


async def test_blank_and_accented_aliases(hass, say):
    ar.async_get(hass).async_update("study", aliases={"", " ", unicodedata.normalize("NFD", "Büro")})
    await say("Turn on the fan in the Büro")
    assert say.state("fan.study") == "on"


async def test_exposure_is_followed(hass, say):
    async_expose_entity(hass, "conversation", "switch.immersion_heater", True)
    async_expose_entity(hass, "conversation", "light.landing", False)
    assert await say("Turn on the immersion heater") == "Turned on the Immersion heater."
    assert "Landing" not in await say("Which lights are on?")


async def test_an_entity_outside_the_registry_comes_and_goes(hass, say):
    hass.states.async_set("light.lantern", "on", {"friendly_name": "Lantern"})
    assert await say("Is the lantern on?") == "Yes, the Lantern is on."
    async_expose_entity(hass, "conversation", "light.lantern", False)
    assert await say("Is the lantern on?") == "I can't find the lantern."
    hass.states.async_remove("light.lantern")
    assert "light.lantern" not in say.entry.runtime_data.home.things


async def test_the_whole_lexicon_is_built_again_only_for_a_new_name(hass, say):
    home = loaded_runtime(hass).home
    first = await home.async_whole_lexicon()
    hass.states.async_set("automation.a_rule", "on", {"id": "barnabee_0123456789ab", "friendly_name": "Lamp off at 9"})
    await hass.async_block_till_done()
    assert await home.async_whole_lexicon() is first

    er.async_get(hass).async_update_entity("light.porch", name="Marmalade lantern")
    await hass.async_block_till_done()
    second = await home.async_whole_lexicon()
    assert (first.has_word("marmalade"), second.has_word("marmalade")) == (False, True)
    assert second.known["switch.immersion_heater"] is first.known["switch.immersion_heater"]
