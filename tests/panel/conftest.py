import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code, self.key = error["code"], error.get("translation_key")


@pytest.fixture
def connect(hass, hass_ws_client, hass_access_token):
    """Return a function that connects with a token. That gives a function that sends one of the panel's commands."""

    async def connect(token=hass_access_token):
        client = await hass_ws_client(hass, token)

        async def send(name, **fields):
            await client.send_json_auto_id({"type": f"barnabee/panel/{name}", **fields})
            answer = await client.receive_json()
            if not answer["success"]:
                raise Refused(answer["error"])
            return answer["result"]

        send.client, send.Refused = client, Refused
        return send

    return connect


@pytest.fixture
def furnished(hass):
    """Two lamps and a leak sensor, in the study."""
    study, registry = ar.async_get(hass).async_create("Study"), er.async_get(hass)
    for entity_id, name, attributes in (
        ("light.desk_lamp", "Desk Lamp", {}),
        ("light.ceiling", "Ceiling Light", {}),
        ("binary_sensor.leak", "Leak Sensor", {"device_class": "moisture"}),
    ):
        domain, object_id = entity_id.split(".")
        registry.async_get_or_create(domain, "test", object_id, suggested_object_id=object_id, original_name=name)
        registry.async_update_entity(entity_id, area_id=study.id)
        hass.states.async_set(entity_id, "off", {"friendly_name": name} | attributes)


@pytest.fixture
async def send(furnished, start_barnabee, connect):
    """Send a command as an admin, to a running Barnabee."""
    await start_barnabee()
    return await connect()
