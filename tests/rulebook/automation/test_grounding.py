"""What the abilities of a rule's tree come to in homes that name them in different ways."""

from dataclasses import replace
from pathlib import Path

import pytest

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Thing
from custom_components.barnabee.language.rules import tree
from custom_components.barnabee.language.rules.describe import describe
from custom_components.barnabee.language.rules.form import AtTimeOf, Changes, Forecast, Pressed, Question, Range
from custom_components.barnabee.language.rules.household import Press, Remote
from custom_components.barnabee.language.rules.read import from_tree, read_rule
from custom_components.barnabee.language.rules.tree import Fact, Group, Landmark, Message, Noun, Stroke, Time, Whenever
from tests.language.rules.homes import load_home

HOME = Path(__file__).parents[2] / "cases" / "rules_real"
ZIGBEE = ["single", "double", "triple", "quadruple", "hold", "release"]
HUE = ["initial_press", "repeat", "short_release", "long_press", "long_release"]
MATTER = ["multi_press_1", "multi_press_2", "multi_press_3", "long_press", "long_release"]
Z_WAVE = ["KeyHeldDown", "KeyPressed", "KeyPressed2x", "KeyPressed3x", "KeyReleased"]
SHELLY = ["btn_down", "btn_up", "single_push", "double_push", "long_push"]
ROCKER = ["single_left", "single_right", "double_left", "double_right"]


def grounded(trigger, *conditions, things=(), attributes=None, **more):
    lexicon, household = load_home(HOME)
    lexicon = Lexicon([*lexicon.things.values(), *things], lexicon.areas.values(), known=lexicon.known)
    household = replace(household, attributes={**household.attributes, **(attributes or {})}, **more)
    result = from_tree(
        tree.Tree((Whenever((trigger,), conditions, (Message((Group.ME,)),)),)), lexicon, household
    ).result
    return f"? {result.key.partition(':')[0]}" if isinstance(result, Question) else result.parts[0]


@pytest.mark.parametrize(
    ("kinds", "name", "stroke", "wanted"),
    [
        (ZIGBEE, "sofa switch", Stroke.SINGLE, "single"),
        (ZIGBEE, "sofa switch button", Stroke.RELEASE, "release"),
        (HUE, "sofa switch", Stroke.SINGLE, "short_release"),
        (HUE, "sofa switch", Stroke.HOLD, "long_press"),
        (HUE, "sofa switch", Stroke.RELEASE, "long_release"),
        (HUE, "sofa switch", Stroke.DOUBLE, "? unable"),
        (MATTER, "sofa switch", Stroke.SINGLE, "multi_press_1"),
        (MATTER, "sofa switch", Stroke.TRIPLE, "multi_press_3"),
        (Z_WAVE, "sofa switch", Stroke.SINGLE, "KeyPressed"),
        (Z_WAVE, "sofa switch", Stroke.DOUBLE, "KeyPressed2x"),
        (Z_WAVE, "sofa switch", Stroke.HOLD, "KeyHeldDown"),
        (SHELLY, "sofa switch", Stroke.SINGLE, "single_push"),
        (ROCKER, "sofa switch left button", Stroke.DOUBLE, "double_left"),
        (ROCKER, "sofa switch", Stroke.DOUBLE, "? button"),
        (["on", "off", "brightness_move_up"], "sofa switch", Stroke.SINGLE, "? button"),
    ],
)
def test_a_kind_of_press_is_one_event_type(kinds, name, stroke, wanted):
    switch = Thing("event.sofa", "Sofa Switch", ("Sofa Switch",))
    found = grounded(
        Fact(tree.Press(Noun(name), stroke)), things=[switch], attributes={switch.id: {"event_types": kinds}}
    )
    assert found == wanted if wanted.startswith("?") else found.triggers == (Changes((switch.id,), (wanted,)),)


@pytest.mark.parametrize(
    ("name", "stroke", "wanted"),
    [
        ("hall remote button 2", Stroke.SINGLE, "short_press 2"),
        ("hall remote button 1", Stroke.DOUBLE, "double_press 1"),
        ("hall remote", Stroke.DOUBLE, "double_press 1"),
        ("hall remote button 2", Stroke.DOUBLE, "? button"),
        ("hall remote", Stroke.SINGLE, "? button"),
        ("attic remote", Stroke.SINGLE, "? missing"),
    ],
)
def test_a_remote_with_only_device_triggers(name, stroke, wanted):
    ways = [("short_press", 1), ("short_release", 1), ("short_press", 2), ("double_press", 1)]
    presses = tuple(Press(f"remote_button_{kind}", f"button_{n}", Pressed(f"{kind} {n}", ())) for kind, n in ways)
    found = grounded(Fact(tree.Press(Noun(name), stroke)), remotes=(Remote("1", "Hall Remote", None, presses),))
    assert found == wanted if wanted.startswith("?") else found.triggers == (Pressed(wanted, ()),)


def test_my_alarm_is_barnabees_own_unless_a_phone_has_one_too():
    own = Thing("sensor.next_alarm", "Barnabee Next alarm", ("Barnabee Next alarm",), device_class="timestamp")
    phone = Thing("sensor.pixel_alarm", "Pixel Next alarm", ("Pixel Next alarm",), device_class="timestamp")
    known = {"next_alarm": own.id, "due_event": "event.due"}
    assert grounded(Time(Landmark.ALARM, -1200), things=[own], **known).triggers == (AtTimeOf(own.id, -1200),)
    assert grounded(Time(Landmark.ALARM), things=[own], **known).triggers == (Changes(("event.due",), ("alarm",)),)
    assert grounded(Time(Landmark.ALARM, -1200), things=[own, phone], **known) == "? which"


def test_a_level_may_be_the_forecasts():
    hot = Fact(tree.Level(Noun("tomorrow's high"), above=30, unit="°C"))
    assert grounded(tree.Restart(), hot).conditions == (Forecast("weather.forecast_home", Range(86), "temperature", 1),)


def test_who_did_it_is_never_dropped_from_a_condition():
    assert grounded(tree.Restart(), Fact(tree.Is(Noun("sofa lamp"), tree.Status.ON), by=tree.Cause.HAND)) == "? unable"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The evening before a recycling day, remind me to take the bins out.", "At 18:00, if either Family has"),
        ("At 7 am, fade the bedside lamp in over 10 minutes.", "brightness of Bedside Lamp to 100% over 10 minutes"),
        ("When the side door opens, start the pantry timer for 10 minutes.", "set Pantry Timer to 10 minutes"),
        ("At 10 pm, set the thermostat to Eco Temperature.", "set Thermostat to the value of Eco Temperature"),
        ("At 9 pm, if frost is forecast, tell me.", "a low below 33 is forecast for the next 18 hours"),
        ("Tell me if the TV has been on for more than 2 hours in total today.", "for 2 hours in all in one day"),
        ("Tell me when the dryer is done.", "“The dryer has finished”"),
        ("At 7 am play Morning Jazz on the kitchen speaker at 30% volume.", "to 30% and play “Morning Jazz”"),
    ],
)
def test_some_sentences(text, wanted):
    lexicon, household = load_home(HOME)
    assert wanted in describe(read_rule(text, lexicon, household), lexicon)
