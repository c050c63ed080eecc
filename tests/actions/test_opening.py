"""The judge of what opens the house, and the bar on opening an empty one."""

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.barnabee.actions.opening import opens_house
from custom_components.barnabee.language.meaning import Action, Verb

FRONT, GARAGE, ALARM = "lock.front_door", "cover.garage_door", "alarm_control_panel.house"
UNLOCK = {"action": "lock.unlock", "target": {"entity_id": FRONT}}
RUN, ON, OFF = Action(Verb.RUN), Action(Verb.TURN_ON), Action(Verb.TURN_OFF)
BARRED = ", so only somebody who is signed in to Home Assistant can open the house."


def call(action, **rest):
    return {"action": action, **rest}


OPENING = {
    "scene_apply": call("scene.apply", data={"entities": {FRONT: "unlocked"}}),
    "scene_apply_in_full": call("scene.apply", data={"entities": {GARAGE: {"state": "open"}}}),
    "scene_apply_by_position": call(
        "scene.apply", data={"entities": {GARAGE: {"state": "closed", "current_position": 50}}}
    ),
    "scene_apply_templated": call("scene.apply", data={"entities": "{{ wanted }}"}),
    "scene_snapshot": call("scene.create", data={"scene_id": "before", "snapshot_entities": [FRONT]}),
    "automation_trigger": call("automation.trigger", target={"entity_id": "automation.let_in"}),
    "toggle_an_area": call("homeassistant.toggle", target={"area_id": "garage"}),
    "toggle_anything": call("homeassistant.toggle", target={"entity_id": "{{ what }}"}),
    "templated_action": call("{{ what }}"),
    "templated_action_on_a_lock": call("lock.{{ how }}", target={"entity_id": FRONT}),
    "templated_target": call("cover.open_cover", target="{{ which }}"),
    "templated_data": call("lock.unlock", data="{{ which }}"),
    "templated_script": call("script.turn_on", target={"entity_id": "{{ which }}"}),
    "every_cover": call("cover.open_cover", target={"entity_id": "all"}),
    "target_in_the_data": call("cover.open_cover", data={"entity_id": GARAGE}),
    "in_a_branch": {"if": "{{ true }}", "then": [{"delay": 1}], "else": [{"parallel": [UNLOCK]}]},
    "shell": call("shell_command.anything"),
    "mqtt": call("mqtt.publish", data={"topic": "door/set", "payload": "OPEN"}),
    "a_sentence": call("conversation.process", data={"text": "unlock the front door"}),
    "an_event": {"event": "let_in"},
    "a_helper": call("input_boolean.turn_on", target={"entity_id": "input_boolean.visitor"}),
}
HARMLESS = {
    "scene_apply_shut": call("scene.apply", data={"entities": {FRONT: "locked", "light.porch": "on"}}),
    "off_in_an_area": call("homeassistant.turn_off", target={"area_id": "garage"}),
    "toggle_the_study": call("homeassistant.toggle", target={"area_id": "study"}),
    "templated_light_action": call("light.turn_{{ how }}", target={"entity_id": "{{ which }}"}),
    "lock_any": call("lock.lock", target={"entity_id": "{{ which }}"}),
    "shut_by_position": call("cover.set_cover_position", target={"entity_id": GARAGE}, data={"position": 0}),
    "blinds_in_an_area": call("cover.open_cover", target={"area_id": "kitchen"}),
    "arm": call("alarm_control_panel.alarm_arm_night", target={"entity_id": ALARM}),
    "notify": call("notify.phone", data={"message": "Hi", "data": {"actions": [{"action": "UNLOCK"}]}}),
    "disabled": UNLOCK | {"enabled": False},
    "another_event": {"event": "nobody_listens"},
    "a_helper_off": call("input_boolean.turn_off", target={"entity_id": "input_boolean.visitor"}),
    "itself": call("script.itself"),
}


def when(entity_id, *actions, **trigger):
    return {"triggers": {"trigger": "state", "entity_id": entity_id, **trigger}, "actions": list(actions)}


async def test_a_script_opens_the_house_unless_it_is_shown_harmless(hass, talk_in):
    automations = [
        {"alias": "Let in", "triggers": {"trigger": "event", "event_type": "let_in"}, "actions": UNLOCK},
        when("input_boolean.visitor", UNLOCK, to="on"),
    ]
    scripts = {name: {"sequence": [step]} for name, step in (OPENING | HARMLESS).items()}
    assert await async_setup_component(hass, "input_boolean", {"input_boolean": {"visitor": None}})
    assert await async_setup_component(hass, "automation", {"automation": automations})
    assert await async_setup_component(hass, "script", {"script": scripts})
    home = (await talk_in()).entry.runtime_data.home
    assert "unavailable" not in {hass.states.get(f"script.{name}").state for name in scripts}
    assert {name for name in scripts if opens_house(home, f"script.{name}", RUN)} == set(OPENING)


async def test_a_device_action_is_judged_as_its_service_is(hass, talk_in):
    assert await async_setup_component(hass, "script", {"script": {"one": {"sequence": [{"delay": 0}]}}})
    home, script = (await talk_in()).entry.runtime_data.home, hass.data["script"].get_entity("script.one").script
    opening = set()
    for entity_id, kinds in ((FRONT, "lock unlock"), (GARAGE, "close stop open"), (ALARM, "arm_away disarm")):
        entry = er.async_get(hass).async_get(entity_id)
        for kind in kinds.split():
            script.sequence = [{"device_id": "any", "domain": entry.domain, "entity_id": entry.id, "type": kind}]
            opening |= {kind} if opens_house(home, "script.one", RUN) else set()
    assert opening == {"unlock", "open", "disarm"}


async def test_with_no_way_in_nothing_opens_the_house(hass, start_barnabee):
    assert await async_setup_component(hass, "script", {"script": {"any": {"sequence": [OPENING["shell"]]}}})
    home = (await start_barnabee()).runtime_data.home
    assert not opens_house(home, "script.any", RUN)
    hass.states.async_set(FRONT, "locked")
    assert opens_house(home, "script.any", RUN)


async def test_a_device_is_judged_by_the_automations_that_it_sets_off(hass, talk_in):
    for_the_tag = {"choose": [{"conditions": {"condition": "trigger", "id": "tag"}, "sequence": [UNLOCK]}]}
    automations = [
        when("switch.towel_rail", UNLOCK, to="on") | {"alias": "Towels"},
        when("light.porch", OPENING["shell"]),
        when("lock.back_door", UNLOCK),
        {"triggers": {"trigger": "template", "value_template": "{{ states.light.mirror.state }}"}, "actions": UNLOCK},
        {"triggers": {"trigger": "light.turned_on", "target": {"area_id": "study"}}, "actions": UNLOCK},
        {
            "triggers": [
                {"trigger": "state", "entity_id": "light.landing"},
                {"trigger": "event", "event_type": "tag_scanned", "id": "tag"},
            ],
            "actions": for_the_tag,
        },
    ]
    say = await talk_in()
    assert await async_setup_component(hass, "automation", {"automation": automations})
    await hass.async_block_till_done()
    home = say.entry.runtime_data.home
    study = next(each.id for each in home.things.values() if each.domain == "light" and each.area_id == "study")
    assert await say("Turn on the towel rail") == "Do you want me to turn on the Heated towel rail?"
    assert opens_house(home, study, ON)
    assert opens_house(home, "light.mirror", ON)
    harmless = [(study, OFF), ("switch.towel_rail", OFF), ("light.porch", ON), ("light.landing", ON)]
    assert not [each for each in [*harmless, ("lock.back_door", Action(Verb.LOCK))] if opens_house(home, *each)]
    await hass.services.async_call("automation", "turn_off", {"entity_id": "automation.towels"}, blocking=True)
    assert not opens_house(home, "switch.towel_rail", ON)


async def test_a_template_switch_is_judged_by_its_steps(hass, talk_in):
    switch = {"name": "Visitor", "turn_on": [UNLOCK], "turn_off": [OPENING["shell"]]}
    home = (await talk_in()).entry.runtime_data.home
    assert await async_setup_component(hass, "template", {"template": [{"switch": [switch]}]})
    await hass.async_block_till_done()
    assert [opens_house(home, "switch.visitor", action) for action in (ON, OFF)] == [True, False]


async def test_a_hubs_scene_is_judged_by_what_else_the_hub_controls(hass, say):
    registry, home = er.async_get(hass), say.entry.runtime_data.home

    def scene_on(hub, name, *domains):
        entry = MockConfigEntry(domain=hub)
        entry.add_to_hass(hass)
        *_, scene = [registry.async_get_or_create(each, hub, name, config_entry=entry) for each in (*domains, "scene")]
        hass.states.async_set(scene.entity_id, "unknown", {"friendly_name": name})
        return scene.entity_id

    assert not opens_house(home, scene_on("lutron", "Evening", "light"), RUN)
    assert not opens_house(home, scene_on("hue", "Relax"), RUN)
    assert opens_house(home, scene_on("tuya", "Back home"), RUN)
    assert opens_house(home, scene_on("knx", "Open the gate", "light"), RUN)
    mixed = scene_on("smartthings", "Welcome", "light", "lock")
    assert opens_house(home, mixed, RUN)
    registry.async_update_entity(mixed, labels={lr.async_get(hass).async_create("Harmless").label_id})
    assert not opens_house(home, mixed, RUN)


def place_people(hass, *states):
    for entity_id in hass.states.async_entity_ids("person"):
        hass.states.async_remove(entity_id)
    for number, state in enumerate(states):
        hass.states.async_set(f"person.number_{number}", state)


async def test_a_satellite_cannot_open_an_empty_house(hass, say, hass_admin_user):
    place_people(hass, "not_home", "Work", "unknown")
    say.set(ALARM, "armed_away")
    for text in (
        "Unlock the front door",
        "Disarm the burglar alarm",
        "Open the garage door",
        "Unlock all the doors",
        "Unlock the front door in five minutes",
        "Lock the back door for a minute",
    ):
        assert await say(text, area="hall") == f"Everybody is away{BARRED}"
        await say("yes", area="hall")
    assert say.calls == []
    assert await say("What's scheduled?") == "Nothing is scheduled."
    assert (
        await say("Lock the back door and open the garage door") == f"Everybody is away{BARRED} Locked the Back door."
    )
    assert await say("Undo that") == f"Everybody is away{BARRED}"
    assert await say("Unlock the front door", user=hass_admin_user) == "Unlocked the Front door."


async def test_no_other_language_opens_an_empty_house(hass, say):
    place_people(hass, "not_home")
    for language, text in (("de", "Öffne Garage door"), ("de", "Stelle Garage door auf 50 Prozent")):
        await say(text, language=language)
    assert say.calls == []


async def test_a_satellite_cannot_lower_the_guard_of_an_empty_house(hass, talk_in):
    night = call("alarm_control_panel.alarm_arm_night", target={"entity_id": ALARM})
    scene = call("scene.apply", data={"entities": {ALARM: "armed_home"}})
    scripts = {"night": {"sequence": [night]}, "scene": {"sequence": [scene]}}
    assert await async_setup_component(hass, "script", {"script": scripts})
    say = await talk_in()
    place_people(hass)
    for state, text in (("armed_away", "Arm the alarm in home mode"), ("triggered", "Arm the burglar alarm")):
        hass.states.async_set(ALARM, state, hass.states.get(ALARM).attributes)
        assert await say(text) == f"The alarm is armed away{BARRED}"
        assert all(opens_house(say.entry.runtime_data.home, f"script.{each}", RUN, is_empty=True) for each in scripts)
    assert say.calls == []
    place_people(hass, "not_home")
    say.set(ALARM, "disarmed")
    assert await say("Arm the alarm in home mode") == "Armed the Burglar alarm in home mode."


async def test_what_shows_that_the_house_is_empty(hass, say):
    for people, alarm, reply in [
        ((), "armed_away", f"The alarm is armed away{BARRED}"),
        (("unknown",), "armed_vacation", f"The alarm is armed away{BARRED}"),
        ((), "triggered", f"The alarm is armed away{BARRED}"),
        ((), "armed_night", "Unlocked the Front door."),
        (("home", "not_home"), "armed_away", "Unlocked the Front door."),
        (("not_home",), "disarmed", f"Everybody is away{BARRED}"),
    ]:
        place_people(hass, *people)
        hass.states.async_set(ALARM, alarm)
        say.set(FRONT, "locked")
        assert await say("Unlock the front door") == reply, (people, alarm)


async def test_a_yes_after_everybody_has_left_opens_nothing(hass, say):
    assert (await say("Unlock all the doors")).endswith("?")
    place_people(hass, "not_home")
    assert await say("Yes") == f"Everybody is away{BARRED}"
    assert say.calls == []


async def test_guests_may_be_allowed_to_open_the_house(hass, talk_in):
    say = await talk_in(open_while_away=True)
    place_people(hass, "not_home")
    assert await say("Unlock the front door") == "Unlocked the Front door."
