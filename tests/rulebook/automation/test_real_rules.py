"""Forms for the abilities that real automations use, played against the scenarios of `tests/cases/rules_real`."""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC
from functools import partial
from logging import WARNING
from pathlib import Path

import yaml
from homeassistant.util import dt as dt_util

from custom_components.barnabee.language.meaning import Action, Setting, Verb
from custom_components.barnabee.language.rules.codec import from_json, to_json
from custom_components.barnabee.language.rules.form import (
    NOW,
    WET,
    Agenda,
    At,
    AtTimeOf,
    Becomes,
    Booked,
    Button,
    CalendarEvent,
    Cause,
    Changes,
    Detail,
    Do,
    Forecast,
    If,
    Keep,
    Matching,
    Moment,
    Moves,
    OneOf,
    Outlook,
    Prompt,
    Range,
    Reaction,
    Reading,
    Recurs,
    Rule,
    Source,
    State,
    Tell,
    TimeNow,
    TimerEnds,
    Totals,
    Wait,
)
from custom_components.barnabee.language.rules.read import read_rule
from custom_components.barnabee.rulebook.automation.build import automation_id, build
from tests.language.rules.homes import load_home

TESTS = Path(__file__).parents[2]
sys.path.append(str(TESTS / "yardstick"))

from rule_cases import _scenario, load_rules  # noqa: E402
from rule_home import rule_home  # noqa: E402

ON, OFF = Action(Verb.TURN_ON), Action(Verb.TURN_OFF)
NORA = ("notify.mobile_app_nora_phone",)
NEWS = Tell("", NORA)
DOORS = (
    "binary_sensor.lumi_magnet_aq2_opening",
    "binary_sensor.side_door",
    "binary_sensor.slider_access_control_window_door_is_open",
)
WINDOWS = State(("binary_sensor.office_window_contact", "binary_sensor.mbr_window"), OneOf(("on",)))
LAMPS = ("light.hue_color_lamp_3", "light.living_room_ceiling_2")
BEDSIDE, PRINTER, SPEAKER = ("light.hue_ambiance_lamp_1",), ("switch.tasmota_2",), ("media_player.sonos_one_2",)
BUTTON, COUNTER = ("event.0x00158d000632ff10_action",), ("counter.dishwasher_cycles",)
TRASH, WEATHER = "calendar.waste_collection_schedule", "weather.forecast_home"
OUTSIDE = "sensor.ws90_outdoor_temperature"
NOBODY_HOME = State(("person.nora", "person.theo"), OneOf(("home",), negated=True), every=True)


def state(entities, value):
    return State(
        (entities,) if isinstance(entities, str) else entities, OneOf((value,)) if isinstance(value, str) else value
    )


def at(hour, minute=0):
    return At(Moment(hour * 3600 + minute * 60))


def when(trigger, *steps, only_if=()):
    return Reaction((trigger,), only_if, steps)


def do(entity, action, **more):
    return Do((entity,), action, **more)


FORMS = {
    "which_door_opened": [when(Becomes(state(DOORS, "on")), NEWS, only_if=(NOBODY_HOME,))],
    "warm_fridge_reading": [when(Becomes(state("sensor.h5075_2a1c_temperature", Range(above=42)), 900, True), NEWS)],
    "ipad_battery_left": [
        when(
            Becomes(state("sensor.ipad_2_battery_level", Range(below=15))),
            Tell("Left: ", ("notify.mobile_app_theo_phone",), parts=(Cause(Detail.VALUE),)),
        )
    ],
    "morning_temperatures": [
        when(at(7, 15), Tell("", parts=(Reading(OUTSIDE), " and ", Reading("sensor.atc_4f21_temperature"))))
    ],
    "offer_lights_off": [
        when(
            Becomes(NOBODY_HOME), Prompt(NEWS, (Button("Turn off", (Do(LAMPS, OFF),)),)), only_if=(state(LAMPS, "on"),)
        )
    ],
    "plug_in_snooze": [
        when(
            at(21),
            Prompt(NEWS, (Button("Snooze", snooze=1800),)),
            only_if=(
                state("sensor.juniper_battery_level", Range(below=50)),
                state("binary_sensor.juniper_charge_cable", "off"),
            ),
        )
    ],
    "printer_unless_kept": [
        when(
            Becomes(state(PRINTER, "on"), 10800, True),
            Prompt(NEWS, (Button("Switch off", (Do(PRINTER, OFF),)), Button("Keep going")), 600, (Do(PRINTER, OFF),)),
        )
    ],
    "comfort_after_vacation": [
        when(
            Becomes(state("input_boolean.vacation", "off")),
            do("climate.ecobee", Action(Verb.SET, Setting.TEMPERATURE), value_of=Reading("input_number.comfort_temp")),
        )
    ],
    "wake_light_at_helper_time": [when(AtTimeOf("input_datetime.toddler_wake"), do("light.hatch_rest", ON))],
    "pantry_timer": [
        when(
            Becomes(state("binary_sensor.0x00158d0007e1a2b3_contact", "on")),
            do("light.shelly1_e8db84aa31f0", ON),
            do("timer.pantry", Action(Verb.START)),
        ),
        when(TimerEnds(("timer.pantry",)), do("light.shelly1_e8db84aa31f0", OFF)),
    ],
    "dishwasher_filter_count": [
        when(
            Becomes(state("binary_sensor.dishwasher_running", "off")), Do(COUNTER, Action(Verb.RAISE, Setting.VALUE, 1))
        ),
        when(
            Becomes(state(COUNTER, Range(above=29))),
            Tell("Clean the filter", NORA),
            Do(COUNTER, Action(Verb.SET, Setting.VALUE, 0)),
        ),
    ],
    "nightstand_presses": [
        when(Changes(BUTTON, ("single",)), Do(BEDSIDE, Action(Verb.TOGGLE))),
        when(Changes(BUTTON, ("double",)), do("input_select.house_mode", Action(Verb.SET, Setting.MODE, "Night"))),
    ],
    "pill_box_tag": [
        when(
            Changes(("tag.pill_box",)),
            do("input_boolean.meds_taken", ON),
            do("input_datetime.last_dose", Action(Verb.SET, Setting.MOMENT, NOW)),
        )
    ],
    "which_bin_tomorrow": [when(at(19), NEWS, only_if=(Booked(TRASH, 1),))],
    "sitter_guest_mode": [
        when(CalendarEvent("calendar.family", end, words="Sitter"), do("input_boolean.guest_mode", OFF if end else ON))
        for end in (False, True)
    ],
    "theo_leaves_work": [when(Becomes(state("person.theo", OneOf(("Work",), negated=True))), NEWS)],
    "water_unless_rain": [
        when(at(5), do("switch.rachio_zone_2", ON, lasting=900), only_if=(Forecast(WEATHER, OneOf(WET), negated=True),))
    ],
    "cooler_outside": [
        when(Becomes(State((OUTSIDE,), Range(below=0), minus=Reading("sensor.atc_90bc_temperature"))), NEWS)
    ],
    "pressure_drop": [when(Moves(Reading("sensor.flo_water_pressure"), -15, 300), NEWS)],
    "busy_sump_pump": [when(Recurs(Becomes(state("binary_sensor.sump_pump_running", "on")), 3, 3600), NEWS)],
    "bedtime_stories": [
        when(
            at(19, 30),
            Do(SPEAKER, Action(Verb.SET, Setting.VOLUME, 20)),
            Do(SPEAKER, Action(Verb.PLAY, value="bedtime stories")),
        )
    ],
    "fade_out_lamp": [when(at(22, 45), Do(BEDSIDE, OFF, fade=900), only_if=(state(BEDSIDE, "on"),))],
    "pendant_off_by_hand": [
        when(
            Becomes(state("light.dining_pendant", "off"), by=(Source.HAND,)), do("input_boolean.auto_dining_light", OFF)
        )
    ],
    "lock_up_not_the_car": [
        when(
            at(22, 30), Do(("lock.front_door_2", "lock.touchscreen_deadbolt"), Action(Verb.LOCK)), If(WINDOWS, (NEWS,))
        )
    ],
}

DOOR_OPENS = Becomes(state(DOORS, "on"))
SIDE_DOOR = "set binary_sensor.side_door=on"
# Each has a form, a scenario, and the messages that it ends with.
MORE = {
    "a default message": (when(DOOR_OPENS, NEWS), f"at Mon 08:00; {SIDE_DOOR}", ["Side Door: Open"]),
    "a default message with a reading": (
        FORMS["warm_fridge_reading"][0],
        "at Mon 08:00; set sensor.h5075_2a1c_temperature=49; wait 16m",
        ["Fridge Temp: 49.0 °F"],
    ),
    "a default message about conditions": (
        when(Becomes(NOBODY_HOME), NEWS, only_if=(WINDOWS,)),
        "at Mon 08:00; given binary_sensor.mbr_window=on; set person.*=not_home",
        ["Nora and Theo left home. MBR Window: Open"],
    ),
    "the cause after a wait": (
        when(
            DOOR_OPENS,
            Wait(600),
            Tell("{{ 1 }} ", NORA, parts=(Cause(), " in ", Cause(Detail.ROOM), " at ", TimeNow())),
        ),
        f"at Mon 08:00; {SIDE_DOOR}; set binary_sensor.side_door=off; wait 1m; set {DOORS[2]}=on; wait 11m",
        ["{{ 1 }} Side Door in Garage at 08:10", "{{ 1 }} Patio Slider in Dining Room at 08:11"],
    ),
    "names as text in a notification": (
        when(CalendarEvent("calendar.family", offset=-600), Tell("", ("persistent_notification.create",))),
        'at Mon 08:00; given calendar.family="Mon 09:00-10:00 [a](b) {{1}}"; wait 55m',
        [r"\[a\](b) {{1}} starts in 10 minutes"],
    ),
    "a briefing": (
        when(
            at(8, 1),
            Tell(
                "",
                NORA,
                parts=(
                    Agenda("calendar.family"),
                    "; ",
                    Agenda(TRASH),
                    "; ",
                    Outlook(WEATHER, 1),
                    "; ",
                    Matching(WINDOWS),
                ),
            ),
        ),
        'at Mon 08:00; given calendar.family="Mon 14:00-15:00 Dentist" calendar.family="Mon Trip" '
        f'{WEATHER}.tomorrow="rainy 40..52" binary_sensor.*window*=on; wait 2m',
        ["Trip and Dentist at 14:00; nothing; rainy, 40 to 52°; Office Window and MBR Window"],
    ),
    "frost within hours": (
        when(at(21), NEWS, only_if=(Forecast(WEATHER, Range(below=33), "templow", hours=12),)),
        f'at Mon 20:59; given {WEATHER}.tomorrow="sunny 30..50"; wait 2m',
        ["Forecast for the next 12 hours: partly cloudy, then sunny, 30 to 58°"],
    ),
    "a total": (
        when(Totals(state(PRINTER, "on"), 7200), NEWS),
        "at Mon 08:00; set switch.tasmota_2=on; wait 90m; set switch.tasmota_2=off; wait 1h; set switch.tasmota_2=on; "
        "wait 29m; expect nothing; wait 2m",
        ["3D Printer: On for 2 hours today"],
    ),
    "a button that works once": (
        when(DOOR_OPENS, Prompt(NEWS, (Button("Toggle", (Do(BEDSIDE, Action(Verb.TOGGLE)),)),))),
        f"at Mon 08:00; {SIDE_DOOR}; tap 1; expect {BEDSIDE[0]}=on; tap 1; expect nothing",
        [],
    ),
    "a button with a timed step": (
        when(DOOR_OPENS, Prompt(NEWS, (Button("Light", (Do(BEDSIDE, ON, lasting=300),)),))),
        f"at Mon 08:00; {SIDE_DOOR}; wait 1h; tap 1; wait 4m; expect {BEDSIDE[0]}=on; wait 2m; expect {BEDSIDE[0]}=off",
        [],
    ),
    "a button that opens the house lapses": (
        when(DOOR_OPENS, Prompt(NEWS, (Button("Unlock", (do("lock.front_door_2", Action(Verb.UNLOCK)),)),))),
        f"at Mon 08:00; {SIDE_DOOR}; wait 61m; expect notified; tap 1; expect nothing",
        [],
    ),
    "a fade in steps": (
        when(at(8, 1), Do(SPEAKER, Action(Verb.SET, Setting.VOLUME, 5), fade=600)),
        f"at Mon 08:00; wait 6m; expect {SPEAKER[0]}.volume_level=0.2..0.3; "
        f"wait 6m; expect {SPEAKER[0]}.volume_level=0.05",
        [],
    ),
    "a slow dawn": (
        when(at(8, 1), Do(BEDSIDE, Action(Verb.SET, Setting.BRIGHTNESS, 100), fade=1200)),
        f"at Mon 08:00; wait 11m; expect {BEDSIDE[0]}.brightness=100..150; "
        f"wait 11m; expect {BEDSIDE[0]}.brightness=255",
        [],
    ),
    "a standing rule for a calendar's events": (
        Keep(state(BEDSIDE, "off"), ON, (Booked("calendar.family", None, "sitter"),), afterwards=OFF),
        'at Mon 08:00; given calendar.family="Mon 09:00-10:00 Sitter"; wait 59m; expect nothing; '
        f"wait 2m; expect {BEDSIDE[0]}=on; wait 1h; expect {BEDSIDE[0]}=off",
        [],
    ),
    "a ban that goes by the forecast": (
        Keep(state(PRINTER, "on"), OFF, (Forecast(WEATHER, OneOf(WET)),)),
        f"at Mon 23:00; given {WEATHER}.today=rainy; set {PRINTER[0]}=on; expect {PRINTER[0]}=off",
        [],
    ),
    "a search": (
        when(at(8, 1), Do(SPEAKER, Action(Verb.PLAY, value="Miles Davis"))),
        f"at Mon 08:00; wait 2m; expect {SPEAKER[0]}.media_title=*miles*",
        [],
    ),
    "adding to helpers": (
        when(
            at(8, 1),
            Do(COUNTER, Action(Verb.RAISE, Setting.VALUE, 5)),
            do("input_number.eco_temp", Action(Verb.LOWER, Setting.VALUE, 20)),
        ),
        f"at Mon 08:00; wait 2m; expect {COUNTER[0]}=16 input_number.eco_temp=50",
        [],
    ),
}


async def play_all():
    inventory, house, cases = load_rules(TESTS / "cases" / "rules_real")
    cases = {case.id: case for case in cases}
    entity_ids = [*inventory.entities, "person.nora", "person.theo", "tag.pill_box"]
    problems = {}
    async with rule_home(inventory, house) as home:

        async def play(case, *parts):
            await home.start_afresh(case.scenarios[0].start)
            rule = from_json(json.loads(json.dumps(to_json(Rule(parts)))))
            assert rule == Rule(parts)
            bodies = build(rule, {state.entity_id: state for state in home.hass.states.async_all()})
            configs = [body | {"id": automation_id("rule", index)} for index, body in enumerate(bodies)]
            return await home.problem(case, json.dumps(configs))

        home.hass.services.async_register("barnabee", "announce", lambda _call: None)
        for name, parts in FORMS.items():
            problems[name] = await play(cases[name], *parts)
        for name, (part, steps, wanted) in MORE.items():
            case = replace(cases["mail_arrived"], scenarios=(_scenario(name, steps, house, entity_ids),))
            problems[name] = await play(case, part)
            if (said := [message.text.strip() for message in home._messages]) != wanted and wanted:
                problems[name] = f"said {said}"
        for text, steps in yaml.safe_load(Path(__file__).with_name("worded.yaml").read_text()).items():
            rule = read_rule(text, *load_home(TESTS / "cases" / "rules_real"))
            case = replace(cases["mail_arrived"], scenarios=(_scenario(text, steps, house, entity_ids),))
            problems[text] = await play(case, *rule.parts) if isinstance(rule, Rule) else rule.text
    return {name: problem for name, problem in problems.items() if problem}


def test_each_ability_behaves(caplog, request):
    request.addfinalizer(partial(dt_util.set_default_time_zone, UTC))
    # The yardstick's home needs an event loop of its own, and sets the time zone.
    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, play_all()).result() == {}
    engine = ("homeassistant.components.automation", "homeassistant.helpers")
    assert not [each.message for each in caplog.records if each.levelno >= WARNING and each.name.startswith(engine)]
