from pathlib import Path

import pytest
from homeassistant.config import async_hass_config_yaml
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.barnabee.rulebook.existing import async_read_existing

BLUEPRINT = """
blueprint: {name: Follow, domain: automation, input: {sensor: {}, lamp: {}}}
triggers: {trigger: state, entity_id: !input sensor, to: "on"}
actions: {action: light.turn_on, target: {entity_id: !input lamp}}
"""


@pytest.fixture
async def read(hass, start_barnabee, tmp_path):
    """Return a function that loads these automations from real files, and reads them."""
    entry = await start_barnabee()
    hall = ar.async_get(hass).async_create("Hall")
    device = dr.async_get(hass).async_get_or_create(config_entry_id=entry.entry_id, identifiers={("test", "lamp")})
    registry = er.async_get(hass)
    lamp = registry.async_get_or_create("light", "test", "lamp", suggested_object_id="hall", device_id=device.id)
    dr.async_get(hass).async_update_device(device.id, area_id=hall.id)
    hass.states.async_set("light.hall", "off", {"friendly_name": "Hall Light"})
    hass.states.async_set("lock.front", "locked", {"friendly_name": "Front Lock"})
    hass.states.async_set("sensor.heat", "20", {"friendly_name": "Heat"})
    hass.states.async_set("binary_sensor.door", "off", {"friendly_name": "Front Door", "device_class": "door"})

    async def load(automations, **files):
        files = {
            "configuration.yaml": "automation: !include rooms/automations.yaml",
            "rooms/automations.yaml": automations.replace("DEVICE", device.id).replace("LAMP", lamp.id),
            "blueprints/automation/follow.yaml": BLUEPRINT,
        } | files
        for name, text in files.items():
            Path(tmp_path, name).parent.mkdir(parents=True, exist_ok=True)
            Path(tmp_path, name).write_text(text)
        if "automation" in hass.config.components:
            await hass.services.async_call("automation", "reload", blocking=True)
        else:
            assert await async_setup_component(hass, "automation", await async_hass_config_yaml(hass))
        await hass.async_block_till_done()
        return await async_read_existing(hass, entry.runtime_data.home)

    yield load
    await load("[]")


@pytest.mark.parametrize(
    ("automation", "words"),
    [
        (
            "{alias: Old, trigger: {platform: sun, event: sunset, offset: '-00:30:00'},"
            " action: {service: light.turn_on, entity_id: light.hall}}",
            'The automation "Old" turns on Hall Light 30 minutes before sunset.',
        ),
        (
            "{alias: New, description: For the cat., triggers: [{trigger: state, entity_id: [binary_sensor.door],"
            " to: 'on', for: {minutes: 5}}], actions: [{action: light.turn_off, target: {area_id: hall}}]}",
            'The automation "New" turns off Hall Light when Front Door opens for 5 minutes. For the cat.',
        ),
        (
            "{alias: Plan, use_blueprint: {path: follow.yaml, input: {sensor: binary_sensor.door, lamp: light.hall}}}",
            'The automation "Plan" turns on Hall Light when Front Door opens.',
        ),
        (
            "{alias: Device, triggers: {trigger: device, device_id: DEVICE, entity_id: LAMP, domain: light,"
            " type: turned_on}, actions: [{delay: 60}, {device_id: DEVICE, entity_id: LAMP, domain: light,"
            " type: turn_off}]}",
            'The automation "Device" later turns off Hall Light when Hall Light reports "turned on".',
        ),
        (
            "{triggers: {trigger: template, value_template: '{{ now().hour == 3 }}'}, conditions: '{{ true }}',"
            " actions: {action: '{{ pick }}', target: {entity_id: '{{ it }}'}}}",
            "An automation with no name calls an action that a template picks when a template becomes true,"
            " depending on its conditions.",
        ),
        (
            "{alias: Branches, triggers: [{trigger: time, at: '07:00:00'}, {trigger: numeric_state,"
            " entity_id: sensor.heat, above: 25}, {trigger: time, at: '09:00', enabled: false}],"
            " actions: {choose: {conditions: '{{ true }}', sequence: {action: lock.lock,"
            " data: {entity_id: lock.front}}}, default: {action: notify.notify, data: {message: Hi}}}}",
            'The automation "Branches" locks Front Lock and sends a notification, at 07:00 or when Heat goes above 25,'
            " depending on its conditions.",
        ),
        (
            "{alias: Broken, triggers: {trigger: state, to: 3}, actions: [null, {target: 3}]}",
            'The automation "Broken" runs when a device becomes 3.',
        ),
        ("{alias: Lost, use_blueprint: {path: gone.yaml}}", 'The automation "Lost" runs.'),
    ],
)
async def test_describes_every_style_of_automation(read, automation, words):
    assert [each.words for each in await read(f"- {automation}")] == [words]


async def test_no_secret_gets_out(read):
    found = await read(
        """
- alias: !secret title
  description: "Wifi is swordfish, see https://me:pw9@example.org/x. Password: hunter2. Gate 90210. {{ 'inline' }}"
  triggers:
    - {trigger: state, entity_id: sensor.heat, to: !secret phrase}
    - {trigger: state, entity_id: sensor.heat, to: "8642"}
    - {trigger: numeric_state, entity_id: sensor.heat, above: !secret limit}
    - {trigger: time, at: !secret alarm}
    - {trigger: event, event_type: knock, event_data: {code: opensesame}}
  actions:
    - {action: lock.unlock, target: {entity_id: lock.front}, data: {code: !secret pin, type: sneaky}}
    - {action: notify.notify, data: {message: tell nobody}}
""",
        **{
            "secrets.yaml": "title: Moonbeam\nwifi: swordfish\npin: 4711\nalarm: '04:44:00'",
            "rooms/secrets.yaml": "phrase: xy\nlimit: 77",
        },
    )
    told = f"{found[0].name} {found[0].words} {found[0].outline}".casefold()
    assert "unlocks front lock" in told
    for secret in [
        "moonbeam",
        "swordfish",
        "pw9",
        "hunter2",
        "90210",
        "inline",
        "xy",
        "8642",
        "77",
        "04:44",
        "opensesame",
        "4711",
        "sneaky",
        "nobody",
    ]:
        assert secret not in told


async def test_keys_outlast_a_new_order_and_an_edit(read):
    def automation(head, at="07:00", action="light.turn_on"):
        return f"- {{{head} triggers: {{trigger: time, at: '{at}'}}, actions: {{action: {action}}}}}\n"

    twins = [automation("alias: Twin,"), automation("alias: Twin,", action="light.turn_off"), automation("")]
    before = await read("".join([automation("id: a, alias: First,"), automation("alias: Second,"), *twins]))
    after = await read("".join([*twins[::-1], automation("alias: Second,", "08:00"), automation("id: a, alias: 1st,")]))

    assert len({each.key for each in before}) == 5
    keys = {each.words: each.key for each in after}
    assert [keys[each.words] for each in before[2:]] == [each.key for each in before[2:]]
    assert {each.key for each in before} == set(keys.values())


async def test_leaves_out_the_rulebooks_own(read):
    assert await read("- {id: barnabee_1, triggers: [], actions: []}") == []
