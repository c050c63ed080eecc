"""The phones' notify actions, and the actions with which a person or a test plays the world outside."""

from homeassistant.components.notify.const import NOTIFY_SERVICE_SCHEMA
from homeassistant.core import SupportsResponse
from homeassistant.exceptions import ServiceValidationError

from .furniture import DOMAIN
from .past import async_invent_past
from .voices import record


def register_actions(hass, furniture):
    def simulated(call):
        entity_id = call.data["entity_id"]
        if entity_id.startswith("person.") and (person := hass.states.get(entity_id)):
            entity_id = next(iter(person.attributes["device_trackers"]), entity_id)
        if entity_id not in furniture.entities:
            raise ServiceValidationError(f"{entity_id} is not part of the sample home")
        return furniture.entities[entity_id]

    async def set_state(call):
        furniture.set_state(simulated(call).entity_id, str(call.data["state"]), call.data.get("attributes", {}))

    async def speak(call):
        return {"reply": await simulated(call).async_hear(call.data["text"])}

    async def heard(call):
        records = list(furniture.heard)
        if call.data.get("forget"):
            furniture.heard.clear()
        return {"heard": records}

    async def set_options(call):
        (entry,) = hass.config_entries.async_entries("barnabee")
        hass.config_entries.async_update_entry(entry, options=entry.options | call.data["options"])
        async with entry.setup_lock:  # The reload that a change starts holds this until it is done.
            pass

    async def invent_past(call):
        await async_invent_past(hass, furniture)

    async def notify(call):
        record(furniture, f"notify.{call.service}", "notify", **call.data)

    hass.services.async_register(DOMAIN, "set_state", set_state)
    hass.services.async_register(DOMAIN, "speak", speak, supports_response=SupportsResponse.OPTIONAL)
    hass.services.async_register(DOMAIN, "heard", heard, supports_response=SupportsResponse.ONLY)
    hass.services.async_register(DOMAIN, "set_options", set_options)
    hass.services.async_register(DOMAIN, "invent_past", invent_past)
    for spec in furniture.inventory.entities.values():
        if spec.domain == "device_tracker":
            phone = spec.id.partition(".")[2]
            hass.services.async_register("notify", f"mobile_app_{phone}", notify, NOTIFY_SERVICE_SCHEMA)
