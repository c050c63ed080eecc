"""The table of abilities, against Home Assistant's own definitions and in an untidy home."""

from functools import cache
from pathlib import Path

from homeassistant import components
from homeassistant.util.yaml import load_yaml_dict

from custom_components.barnabee.actions.features import flag_of
from custom_components.barnabee.language.abilities import ABILITIES, action_of_call
from custom_components.barnabee.language.abilities.words import SETTING_WORDS, VERB_WORDS
from custom_components.barnabee.language.meaning import Action, Setting, Verb

THERMOSTAT, SPLIT, BLINDS = "climate.thermostat", "climate.mini_split", "cover.office_blinds"


@cache
def services_of(domain):
    return load_yaml_dict(Path(components.__file__).parent / domain / "services.yaml")


def fields_of(service):
    fields = (service or {}).get("fields", {})
    return {*fields, *(name for section in fields.values() for name in (section or {}).get("fields", ()))}


def test_each_row_names_a_real_service_field_and_feature():
    for row in ABILITIES:
        services = services_of("homeassistant" if row.domain == "group" else row.domain)
        if row.service:
            assert row.service in services, row
            # The form for a light's brightness offers it in percent, and the one for media offers a picker.
            assert {row.field} - {"", "brightness", "media_content_id"} <= fields_of(services[row.service]), row
        assert not row.feature or flag_of(row.domain, row.feature) > 0


def test_each_verb_and_setting_has_its_words():
    assert (set(VERB_WORDS), set(SETTING_WORDS)) == (set(Verb), set(Setting))


def test_a_service_call_is_read_back_as_its_action():
    calls = {
        ("lock", "open", ()): Action(Verb.UNLATCH),
        ("alarm_control_panel", "alarm_arm_night", ()): Action(Verb.ARM, value="night"),
        ("media_player", "volume_mute", (("is_volume_muted", False),)): Action(Verb.UNMUTE),
        ("media_player", "volume_set", (("volume_level", 0.5),)): Action(Verb.SET, Setting.VOLUME, 50),
        ("light", "turn_on", (("effect", "Aurora"),)): Action(Verb.SET, Setting.EFFECT, "Aurora"),
        ("light", "turn_on", (("transition", 2),)): Action(Verb.TURN_ON),
        ("light", "explode", ()): None,
    }
    assert {call: action_of_call(call[0], call[1], dict(call[2])) for call in calls} == calls


def ends(low, high):
    return {"target_temp_low": low, "target_temp_high": high}


# What is said, the reply, the entity, and what it then shows.
DONE = [
    ("set the heat to 70", "I've set the Thermostat to between 70 and 76 degrees.", THERMOSTAT, ends(70, 76)),
    ("turn the heat up to 75", "I've set the Thermostat to between 75 and 78 degrees.", THERMOSTAT, ends(75, 78)),
    (
        "turn the AC down 3 degrees",
        "Turned down the Thermostat to between 66 and 73 degrees.",
        THERMOSTAT,
        ends(66, 73),
    ),
    ("set the thermostat to 71", "I've set the Thermostat to between 71 and 76 degrees.", THERMOSTAT, ends(71, 76)),
    ("set the thermostat to 67", "I've set the Thermostat to between 64 and 67 degrees.", THERMOSTAT, ends(64, 67)),
    ("turn the thermostat up", "Turned up the Thermostat to between 68 and 78 degrees.", THERMOSTAT, ends(68, 78)),
    ("cool the living room to 74", None, THERMOSTAT, ends(66, 74)),
    ("set the thermostat range to 67 and 75", None, THERMOSTAT, ends(67, 75)),
    ("take one off the diaper count", None, "counter.diapers", {"state": "2"}),
    ("set the thermostat to 65 to 80", None, THERMOSTAT, ends(65, 80)),
    ("set the thermostat between 20 and 25 celsius", None, THERMOSTAT, ends(68, 77)),
    ("turn on the thermostat fan", None, THERMOSTAT, {"fan_mode": "on"}),
    ("thermostat to eco", "I've set the Thermostat to eco.", THERMOSTAT, {"preset_mode": "eco"}),
    ("keep the mini split at 72 degrees", None, SPLIT, {"temperature": 72}),
    (
        "put the fan on the mini split on low",
        "I've set the fan speed of the Mini split to low.",
        SPLIT,
        {"fan_mode": "low"},
    ),
    ("set the mini split fan speed to max", None, SPLIT, {"fan_mode": "high"}),
    ("set the mini split to medium", None, SPLIT, {"fan_mode": "medium"}),
    (
        "tilt the office blinds halfway",
        "I've set the tilt of the Office blinds to 50%.",
        BLINDS,
        {"current_tilt_position": 50},
    ),
    ("tilt the office blinds closed", None, BLINDS, {"current_tilt_position": 0, "current_position": 100}),
    ("close the office blind slats a bit", None, BLINDS, {"current_tilt_position": 80}),
    ("close the plantation shutters", None, "cover.dining_room_shutters", {"current_tilt_position": 0}),
    ("open the plantation shutters", None, "cover.dining_room_shutters", {"current_tilt_position": 100}),
    ("set the TV backlight effect to candlelight", None, "light.tv_backlight", {"effect": "Candlelight"}),
    ("set the TV backlight to aurora", None, "light.tv_backlight", {"effect": "Aurora"}),
    ("put the water heater in vacation mode", None, "water_heater.water_heater", {"away_mode": "on"}),
    ("sound the siren", "Turned on the Garage siren.", "siren.garage_siren", {"state": "on"}),
    ("reset the diaper count", "I've reset the Diaper count.", "counter.diapers", {"state": "0"}),
    ("decrease the diaper count", None, "counter.diapers", {"state": "2"}),
    ("start the laundry timer", "Started the Laundry timer.", "timer.laundry", {"state": "active"}),
    ("change the mini split from 70 to 73", None, SPLIT, {"temperature": 73}),
    ("turn the arc lamp up to nine", None, "light.arc_lamp", {"brightness": 230}),
    ("make me a cup of coffee", "Turned on the Coffee maker.", "switch.coffee_maker", {"state": "on"}),
    ("lamp 2 on", "Turned on the Lamp 2.", "light.lamp_2", {"state": "on"}),
]


def shown(hass, entity_id, names):
    state = hass.states.get(entity_id)
    return {name: {"state": state.state, **state.attributes}.get(name) for name in names}


async def test_each_ability_is_done_said_and_undone(hass, talk_in):
    say, faults = await talk_in("real_home"), []
    for text, expected, entity_id, wanted in DONE:
        await say.reset()
        before = shown(hass, entity_id, wanted)
        reply = await say(text, area="living_room")
        if shown(hass, entity_id, wanted) != wanted or reply != (expected or reply):
            faults.append((text, reply))
        elif (undone := await say("undo that", area="living_room")) and shown(hass, entity_id, wanted) != before:
            faults.append((text, undone))
    assert faults == []


async def test_a_preset_is_left_by_turning_it_off(hass, talk_in):
    say = await talk_in("real_home")
    for text in ("turn off eco mode on the thermostat", "take the thermostat out of eco"):
        await say("put the thermostat in eco mode")
        await say(text)
        assert shown(hass, THERMOSTAT, ["state", "preset_mode"]) == {"state": "heat_cool", "preset_mode": "none"}


async def test_a_timer_helper_is_paused_and_cancelled(talk_in):
    say = await talk_in("real_home")
    assert await say("pause the laundry timer") == "The Laundry timer is idle."
    for verb, state in (("start", "active"), ("pause", "paused"), ("resume", "active"), ("cancel", "idle")):
        await say(f"{verb} the laundry timer")
        assert say.state("timer.laundry") == state


async def test_what_a_device_lacks_is_said(talk_in):
    say = await talk_in("real_home")
    refusals = {
        "tilt the bedroom shades to 40": "The Bedroom shades can't be tilted to that.",
        "keep the mini split between 68 and 74": "The Mini split keeps one temperature, not a range.",
        "set the thermostat between 20 and 74": "The Thermostat only goes from 45 to 95 degrees.",
        "turn on lamp 5": "I can't find the lamp 5.",
    }
    assert {text: await say(text) for text in refusals} == refusals
    assert say.calls == []


async def test_what_only_looks_like_a_command_moves_nothing(say):
    moved = []
    for text in [
        "set alarm at six am",
        "set my alarm",
        "set the alarm for seven",
        "turn on my alarm",
        "alarm off",
        "get me up at eight",
        "get us up in an hour",
        "take me home",
        "play seventeen",
        "play white noise",
        "play radio 2",
        "play purple",
        "give me nineteen",
        "go green",
        "go to sleep",
        "I have to get up at seven",
        "tell me more about the TV",
        "more on that from our man in the living room",
        "could you talk faster",
        "landing light 2",
    ]:
        await say.reset()
        reply = await say(text, area="living_room")
        calls = [
            call
            for call in say.calls
            if call["service"] not in {"media_player.search_media", "media_player.play_media"}
        ]
        if calls or say.entry.runtime_data.assistant.schedule.waiting or "disarm" in reply:
            moved.append((text, reply))
    assert moved == []


async def test_an_alarm_that_was_armed_for_the_night_comes_back_so(say):
    say.set("alarm_control_panel.house", "armed_night")
    assert "arm the Burglar alarm in night mode" in await say("Disarm the alarm for ten minutes")
