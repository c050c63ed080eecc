"""Each entity of Home Assistant's `demo` integration that takes a command is worked by voice."""

from contextlib import suppress

import pytest

from tests.e2e.harness import wait_for

UNWORKABLE = {
    "media_player.browse": "It can only be browsed.",
    "media_player.search": "It can search, but can't play what it finds.",
    "text.password": "Barnabee never handles a password.",
    "update.demo_no_update": "It has nothing to install.",
    "update.demo_update_no_install": "It can't install.",
    "vacuum.demo_vacuum_3_third_floor": "It has only on and off, for which vacuums no longer have actions.",
    "vacuum.demo_vacuum_4_fourth_floor": "It has no features.",
}
# These only report. The demo's calendars are read-only, and an image processor scans by itself.
PASSIVE = {"air_quality", "binary_sensor", "calendar", "conversation", "device_tracker", "event", "geo_location"}
PASSIVE |= {"image_processing", "person", "sensor", "stt", "sun", "tts", "weather", "zone"}
# The demo's own helpers only appear where those integrations aren't set up already, which they always are.
CONFIGURATION = """
demo:
counter: {coffees: {name: Coffee count, initial: 2}, visits: {name: Visits}}
input_boolean: {guests: {name: Guest mode}}
input_button: {bell: {name: Ring bell}}
input_datetime: {wake: {name: Wake up time, has_time: true, initial: "07:00"}}
input_number: {noise: {name: Allowed noise, min: 0, max: 10}}
input_select: {cook: {name: Cook today, options: [Anne Therese, Paulus]}}
input_text: {note: {name: Door note}}
timer: {laundry: {name: Laundry timer, duration: 600}, tea: {name: Tea}}
"""
CHANGED = object()
# What is said, the entity, and its state or some attributes afterwards.
COMMANDS = [
    ("arm security in night mode", "alarm_control_panel.security", CHANGED),
    ("press the push button", "button.push", CHANGED),
    ("turn off the demo camera", "camera.demo_camera", "idle"),
    ("turn on motion detection on the demo camera png", "camera.demo_camera_png", {"motion_detection": True}),
    ("switch the demo camera without stream off", "camera.demo_camera_without_stream", "idle"),
    ("keep the ecobee between 19 and 25 degrees", "climate.ecobee", {"target_temp_low": 19, "target_temp_high": 25}),
    ("set the ecobee to eco", "climate.ecobee", {"preset_mode": "eco"}),
    ("set the ecobee fan to auto high", "climate.ecobee", {"fan_mode": "auto_high"}),
    ("set the heatpump to 22 degrees", "climate.heatpump", {"temperature": 22}),
    ("set the hvac humidity to 45", "climate.hvac", {"humidity": 45}),
    ("set the hvac swing mode to auto", "climate.hvac", {"swing_mode": "auto"}),
    ("set the hvac horizontal swing to rangefull", "climate.hvac", {"swing_horizontal_mode": "rangefull"}),
    ("add one to the coffee count", "counter.coffees", "3"),
    ("set visits to 12", "counter.visits", "12"),
    ("open the bedroom curtains a bit more", "cover.bedroom_curtains", {"current_position": 60}),
    ("open the front gate", "cover.front_gate", "open"),
    ("open the slats of the office blind", "cover.office_blind", {"current_tilt_position": 50}),
    ("open the garage door", "cover.garage_door", "open"),
    ("set the hall window to 20 percent", "cover.hall_window", {"current_position": 20}),
    ("open the kitchen window", "cover.kitchen_window", "open"),
    ("tilt the living room window to 60", "cover.living_room_window", {"current_tilt_position": 60}),
    ("set the pergola roof to 70 percent", "cover.pergola_roof", {"current_tilt_position": 70}),
    ("set the date to 3 March 2031", "date.date", "2031-03-03"),
    ("set date and time to tomorrow at 9 am", "datetime.date_and_time", CHANGED),
    ("turn on the ceiling fan", "fan.ceiling_fan", "on"),
    ("put the living room fan in sleep mode", "fan.living_room_fan", {"preset_mode": "sleep"}),
    ("reverse the living room fan", "fan.living_room_fan", {"direction": "reverse"}),
    ("make the percentage full fan oscillate", "fan.percentage_full_fan", {"oscillating": True}),
    ("set the percentage limited fan to high", "fan.percentage_limited_fan", {"percentage": 100}),
    ("set the preset only limited fan to auto", "fan.preset_only_limited_fan", {"preset_mode": "auto"}),
    ("turn off the dehumidifier", "humidifier.dehumidifier", "off"),
    ("set the humidifier to 60 percent", "humidifier.humidifier", {"humidity": 60}),
    ("set the hygrostat to eco", "humidifier.hygrostat", {"mode": "eco"}),
    ("turn on guest mode", "input_boolean.guests", "on"),
    ("press ring bell", "input_button.bell", CHANGED),
    ("change the wake up time to 6:30", "input_datetime.wake", "06:30:00"),
    ("set allowed noise to 4", "input_number.noise", "4.0"),
    ("set cook today to paulus", "input_select.cook", "Paulus"),
    ("set the door note to ring twice", "input_text.note", "ring twice"),
    ("mow the lawn", "lawn_mower.my_lawn_mower", "mowing"),
    ("put the rainbow effect on the bed light", "light.bed_light", {"effect": "rainbow"}),
    ("dim the ceiling lights to 20 percent", "light.ceiling_lights", {"brightness": 51}),
    ("turn off the entrance color white lights", "light.entrance_color_white_lights", "off"),
    ("make the kitchen lights warm white", "light.kitchen_lights", {"color_temp_kelvin": 2700}),
    ("turn off the living room RGBWW lights", "light.living_room_rgbww_lights", "off"),
    ("make the office RGBW lights blue", "light.office_rgbw_lights", {"rgb_color": [0, 0, 255]}),
    ("unlock the front door", "lock.front_door", "unlocked"),
    ("lock the kitchen door", "lock.kitchen_door", "locked"),
    ("unlatch the openable lock", "lock.openable_lock", "open"),
    ("lock the poorly installed door", "lock.poorly_installed_door", "jammed"),
    ("pause the bedroom", "media_player.bedroom", "paused"),
    ("turn off the group speaker", "media_player.group", "off"),
    ("set the kitchen volume to 3", "media_player.kitchen", {"volume_level": 0.3}),
    ("put the kitchen on repeat", "media_player.kitchen", {"repeat": "all"}),
    ("turn on shuffle on the lounge room", "media_player.lounge_room", {"shuffle": True}),
    ("set the living room sound mode to movie", "media_player.living_room", {"sound_mode": "Movie"}),
    ("switch the lounge room to youtube", "media_player.lounge_room", {"source": "youtube"}),
    ("mute the walkman", "media_player.walkman", {"is_volume_muted": True}),
    ("send dinner is ready to the notifier", "notify.notifier", CHANGED),
    ("set large range to 750", "number.large_range", "750.0"),
    ("set PWM 1 to 0.5", "number.pwm_1", "0.5"),
    ("increase small range by 2", "number.small_range", "130.0"),
    ("set the temperature setting to 25", "number.temperature_setting", "25.0"),
    ("set the volume slider to 50", "number.volume", "50.0"),
    ("turn on remote one", "remote.remote_one", "on"),
    ("turn off remote two", "remote.remote_two", "off"),
    ("set speed to light speed", "select.speed", "light_speed"),
    ("silence the siren", "siren.siren", "off"),
    ("turn off the siren with all features", "siren.siren_with_all_features", "off"),
    ("turn on the AC", "switch.ac", "on"),
    ("turn off the decorative lights", "switch.decorative_lights", "off"),
    ("set text to back at six", "text.text", "back at six"),
    ("set text with 1 to 5 characters to hi", "text.text_with_1_to_5_characters", "hi"),
    ("set text with only lower case characters to abc", "text.text_with_only_lower_case_characters", "abc"),
    ("set time to 7:30 am", "time.time", "07:30:00"),
    ("start the laundry timer", "timer.laundry", "active"),
    ("start tea for four minutes", "timer.tea", {"duration": "0:04:00"}),
    ("install the demo add-on", "update.demo_add_on", "off"),
    ("install the demo living room bulb update", "update.demo_living_room_bulb_update", "off"),
    ("install demo update with progress", "update.demo_update_with_progress", "off"),
    ("install demo update with decimal progress", "update.demo_update_with_decimal_progress", CHANGED),
    ("set demo vacuum 0 ground floor to max", "vacuum.demo_vacuum_0_ground_floor", {"fan_speed": "max"}),
    ("start demo vacuum 1 first floor", "vacuum.demo_vacuum_1_first_floor", "cleaning"),
    ("start demo vacuum 2 second floor", "vacuum.demo_vacuum_2_second_floor", "cleaning"),
    ("set the back garden valve to 60 percent", "valve.back_garden", {"current_position": 60}),
    ("close the front garden valve", "valve.front_garden", "closed"),
    ("open the orchard", "valve.orchard", "open"),
    ("turn off the trees", "valve.trees", CHANGED),
    ("put the demo water heater in away mode", "water_heater.demo_water_heater", {"away_mode": "on"}),
    ("set the demo water heater celsius to gas", "water_heater.demo_water_heater_celsius", "gas"),
]


@pytest.fixture(scope="module")
def house(start_house, tmp_path_factory):
    empty = tmp_path_factory.mktemp("demo") / "home.yaml"
    empty.write_text("areas: []\nentities: []\n")
    house = start_house(configuration=CONFIGURATION, home=empty, files={"scenes.yaml": "[]"}, expose=False)
    house.wait_for_state("water_heater.demo_water_heater", "eco")
    ids = [state["entity_id"] for state in house.get("/api/states")]
    house.ws("homeassistant/expose_entity", assistants=["conversation"], entity_ids=ids, should_expose=True)
    alarm = {"entity_id": "alarm_control_panel.security", "options_domain": "alarm_control_panel"}
    house.ws("config/entity_registry/update", **alarm, options={"default_code": "1234"})
    return house


def states(house):
    return {state["entity_id"]: state for state in house.get("/api/states")}


def is_as_wanted(state, before, wanted):
    if wanted is CHANGED:
        return (state["state"], state["attributes"]) != (before["state"], before["attributes"])
    return wanted.items() <= state["attributes"].items() if isinstance(wanted, dict) else state["state"] == wanted


def test_every_entity_that_takes_a_command_is_worked(house):
    before = states(house)
    workable = {each for each in before if each.partition(".")[0] not in PASSIVE} - UNWORKABLE.keys()
    assert {entity_id for _, entity_id, _ in COMMANDS} == workable
    assert not [text for text, each, wanted in COMMANDS if is_as_wanted(before[each], before[each], wanted)]
    replies = {text: house.say(text) for text, _, _ in COMMANDS}

    def undone():
        now = states(house)
        return {text: replies[text] for text, each, to in COMMANDS if not is_as_wanted(now[each], before[each], to)}

    with suppress(TimeoutError):
        wait_for(lambda: not undone(), 15)  # Covers, valves and updates take their time.
    assert not undone(), "\n".join(map(str, undone().items()))
    assert house.complaints() == []
