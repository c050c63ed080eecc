from pathlib import Path

import pytest
import yaml
from homeassistant.components import automation
from homeassistant.config import async_hass_config_yaml
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.barnabee.rulebook.existing import async_read_existing

MOTION_LIGHT = Path(automation.__file__).with_name("blueprints") / "motion_light.yaml"
BLUEPRINT = """
blueprint: {name: Follow, domain: automation, input: {sensor: {}, lamp: {}}}
triggers: {trigger: state, entity_id: !input sensor, to: "on"}
actions: {action: light.turn_on, target: {entity_id: !input lamp}}
"""
SCRIPTS = """
glow:
  sequence:
    - {condition: state, entity_id: binary_sensor.door, state: "off"}
    - {action: light.turn_on, target: {entity_id: "{{ lamp }}"}, data: {brightness_pct: "{{ level }}"}}
say:
  sequence: {action: notify.mobile_app_ana_phone, data: {message: "{{ words }}"}}
slow:
  sequence: [{delay: 60}, {action: script.slow}]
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
    hass.states.async_set("binary_sensor.pir", "off", {"friendly_name": "Hall Sensor", "device_class": "motion"})
    hass.states.async_set("sensor.outside", "9", {"friendly_name": "Outside"})
    hass.states.async_set("input_select.mode", "Day", {"friendly_name": "Mode"})
    hass.states.async_set("climate.hall", "heat", {"friendly_name": "Radiator"})
    hass.states.async_set("event.knob", "unknown", {"friendly_name": "Knob"})
    hass.states.async_set("person.ana", "home", {"friendly_name": "Ana"})
    hass.states.async_set("person.bo", "home", {"friendly_name": "Bo"})
    hass.services.async_register("notify", "mobile_app_ana_phone", lambda _call: None)
    pir = registry.async_get_or_create("binary_sensor", "test", "landing", suggested_object_id="landing")
    registry.async_update_entity(pir.entity_id, area_id=hall.id)
    hass.states.async_set(pir.entity_id, "off", {"friendly_name": "Landing", "device_class": "occupancy"})
    assert await async_setup_component(hass, "script", {"script": yaml.safe_load(SCRIPTS)})

    async def load(automations, **files):
        files = {
            "configuration.yaml": "automation: !include rooms/automations.yaml",
            "rooms/automations.yaml": automations.replace("DEVICE", device.id).replace("LAMP", lamp.id),
            "blueprints/automation/follow.yaml": BLUEPRINT,
            "blueprints/automation/motion.yaml": MOTION_LIGHT.read_text(),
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


async def test_describes_every_style_of_automation(read):
    examples = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text())
    found = await read("".join(f"- {{alias: '{at}', {each}}}\n" for at, each in enumerate(examples.values())))
    assert len(found) == len(examples)
    assert not [each.reading for each in found if each.reading != list(examples)[int(each.name)]]


async def test_the_line_has_the_name_and_the_note(read):
    steps = "triggers: {trigger: time, at: '07:00'}, actions: {action: light.turn_on, entity_id: light.hall}"
    found = await read(f"- {{alias: Dawn, description: For the cat., {steps}}}\n- {{{steps}}}")
    assert [each.words for each in found] == [
        'The automation "Dawn": At 07:00, turn on the Hall Light. For the cat.',
        "An automation with no name: At 07:00, turn on the Hall Light.",
    ]


async def test_a_long_automation_is_summed_up(read):
    lock = {"action": "lock.lock", "entity_id": "lock.front"}
    choose = [{"conditions": f"{{{{ states('sensor.heat') == '{each}' }}}}", "sequence": lock} for each in range(30)]
    config = {"triggers": {"trigger": "time", "at": "07:00"}, "actions": {"choose": choose}}
    (found,) = await read(yaml.safe_dump([config]))
    assert found.reading == "At 07:00, it may act on the Front Lock, in more cases than fit here."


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
    - {action: input_text.set_value, entity_id: input_text.word, data: {value: mellon}}
    - {action: input_number.set_value, entity_id: input_number.pin, data: {value: 5309}}
    - {action: script.say, data: {words: xyzzy}}
    - if: "{{ is_state('input_text.word', 'plugh') and states('sensor.heat') | int in [2468, 77] }}"
      then: {action: lock.lock, entity_id: lock.front}
""",
        **{
            "secrets.yaml": "title: Moonbeam\nwifi: swordfish\npin: 4711\nalarm: '04:44:00'",
            "rooms/secrets.yaml": "phrase: xy\nlimit: 77",
        },
    )
    told = f"{found[0].name} {found[0].words} {found[0].outline}".casefold()
    assert "unlock the front lock" in told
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
        "mellon",
        "5309",
        "xyzzy",
        "plugh",
        "2468",
    ]:
        assert secret not in told


async def test_keys_outlast_a_new_order_and_an_edit(read):
    def written(head, at="07:00", action="light.turn_on"):
        return f"- {{{head} triggers: {{trigger: time, at: '{at}'}}, actions: {{action: {action}}}}}\n"

    twins = [written("alias: Twin,"), written("alias: Twin,", action="light.turn_off"), written("")]
    before = await read("".join([written("id: a, alias: First,"), written("alias: Second,"), *twins]))
    after = await read("".join([*twins[::-1], written("alias: Second,", "08:00"), written("id: a, alias: 1st,")]))

    assert len({each.key for each in before}) == 5
    keys = {each.words: each.key for each in after}
    assert [keys[each.words] for each in before[2:]] == [each.key for each in before[2:]]
    assert {each.key for each in before} == set(keys.values())


async def test_leaves_out_the_rulebooks_own(read):
    assert await read("- {id: barnabee_1, triggers: [], actions: []}") == []
