from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component

from tests.townhouse import Talker


async def fix(hass, issue_id, answer):
    flows = repairs_flow_manager(hass)
    form = await flows.async_init("barnabee", data={"issue_id": issue_id})
    await flows.async_configure(form["flow_id"], answer)
    await hass.async_block_till_done()
    return form


def issue(hass, issue_id):
    return ir.async_get(hass).async_get_issue("barnabee", issue_id)


async def test_from_the_default_exposure_one_flow_lets_barnabee_see(hass, start_barnabee):
    hass.states.async_set("person.thom", "Work", {"friendly_name": "Thom"})
    hass.states.async_set("lock.door", "locked", {"friendly_name": "Front door"})
    hass.states.async_set("sensor.cell", "4", {"friendly_name": "Remote battery", "device_class": "battery"})
    entry = await start_barnabee()
    say = Talker(hass, "townhouse")
    assert "exposed in Settings" in await say("Where is Thom?")

    form = await fix(hass, "expose_entities", {})

    assert form["data_schema"]({}) == {"kinds": ["batteries", "people"]}
    assert await say("Where is Thom?") == "Thom is at Work."
    assert "Remote battery" in await say("Are any batteries low?")
    assert await say("Unlock the front door") == (
        "I can't find a lock. No lock is exposed to Assist; you can change that in Settings, under Voice assistants."
    )
    assert await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done()
    assert not issue(hass, "expose_entities")


async def test_scripts_helpers_power_mowers_and_sirens_are_offered(hass, start_barnabee):
    for entity_id in ("script.bedtime", "input_boolean.guests", "counter.cups", "lawn_mower.moe", "siren.hall"):
        hass.states.async_set(entity_id, "off")
    hass.states.async_set("sensor.mains", "300", {"device_class": "power"})
    hass.states.async_set("lock.plug", "locked", {"friendly_name": "Plug child lock"})
    entry = await start_barnabee()

    form = await fix(hass, "expose_entities", {})

    assert next(iter(form["data_schema"].schema.values())).config["options"] == [
        "helpers",
        "mowers",
        "power",
        "scripts",
        "sirens",
    ]
    exposed = {"input_boolean.guests", "counter.cups", "lawn_mower.moe", "siren.hall", "sensor.mains"}
    assert entry.runtime_data.home.lexicon.things.keys() == exposed


async def test_a_pipeline_that_bypasses_the_gate_is_reported_and_fixed(hass, start_barnabee):
    from homeassistant.components import assist_pipeline

    await start_barnabee()
    assert await async_setup_component(hass, "assist_pipeline", {})
    await hass.async_block_till_done()
    [pipeline] = assist_pipeline.async_get_pipelines(hass)
    await assist_pipeline.async_update_pipeline(hass, pipeline, prefer_local_intents=True)
    assert not issue(hass, "prefer_local_intents")

    [pipeline] = assist_pipeline.async_get_pipelines(hass)
    await assist_pipeline.async_update_pipeline(hass, pipeline, conversation_engine="conversation.barnabee")
    assert issue(hass, "prefer_local_intents").translation_placeholders == {"pipelines": pipeline.name}

    await fix(hass, "prefer_local_intents", {})
    assert not assist_pipeline.async_get_pipelines(hass)[0].prefer_local_intents
    assert not issue(hass, "prefer_local_intents")
