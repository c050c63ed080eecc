"""Rules on a thermostat whose mode at the time may not be the one that it had at the approval."""

import pytest
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.barnabee.language.meaning import Action, Setting, Verb
from custom_components.barnabee.language.rules.form import Changes, Do, Keep, Range, Reaction, Rule, State
from custom_components.barnabee.rulebook.automation.build import build

THERMOSTAT = "climate.hall"


def show(hass, *degrees):
    ends = dict(zip(("target_temp_low", "target_temp_high"), degrees * 2, strict=False))
    attributes = ends if len(degrees) == 2 else {"temperature": degrees[0]}
    attributes |= {"supported_features": 3, "min_temp": 45, "max_temp": 95, "current_temperature": 69}
    hass.states.async_set(THERMOSTAT, "heat_cool" if len(degrees) == 2 else "heat", attributes)


async def asked_for(hass, part, degrees):
    calls = async_mock_service(hass, "climate", "set_temperature")
    hass.states.async_set("event.button", "1")
    written = []
    for at_approval in ((70,), (68, 76)):
        show(hass, *at_approval)
        written.append(build(Rule((part,)), {THERMOSTAT: hass.states.get(THERMOSTAT)}))
    assert written[0] == written[1]
    assert await async_setup_component(hass, "automation", {"automation": written[0]})
    show(hass, *degrees)
    hass.states.async_set("event.button", "2")
    await hass.async_block_till_done()
    return [tuple(value for key, value in call.data.items() if key != "entity_id") for call in calls]


@pytest.mark.parametrize(
    ("action", "before", "after"),
    [
        (Action(Verb.SET, Setting.TEMPERATURE, 62), (70,), (62,)),
        (Action(Verb.SET, Setting.TEMPERATURE, 62), (66, 78), (62, 78)),
        (Action(Verb.SET, Setting.TEMPERATURE, 72), (62, 80), (72, 80)),
        (Action(Verb.SET, Setting.TEMPERATURE, 82), (66, 78), (66, 82)),
        (Action(Verb.SET, Setting.HEAT_TO, 70), (66, 78), (70, 78)),
        (Action(Verb.SET, Setting.HEAT_TO, 70), (64,), (70,)),
        (Action(Verb.SET, Setting.COOL_TO, 67), (66, 78), (64, 67)),
        (Action(Verb.LOWER, Setting.TEMPERATURE, 2), (66, 78), (64, 76)),
        (Action(Verb.RAISE, Setting.HEAT_TO, 2), (66, 78), (68, 78)),
        (Action(Verb.RAISE, Setting.HEAT_TO, 2), (66,), (68,)),
    ],
)
async def test_a_setting_suits_the_mode_at_the_time(hass, action, before, after):
    reaction = Reaction((Changes(("event.button",)),), (), (Do((THERMOSTAT,), action),))
    assert await asked_for(hass, reaction, before) == [after]


@pytest.mark.parametrize(
    ("breach", "before", "after"),
    [
        (Range(above=72), (75,), [(72,)]),
        (Range(above=72), (75, 80), [(72, 80)]),
        (Range(above=72), (66, 80), []),
        (Range(above=82), (66, 90), [(66, 82)]),
        (Range(below=69), (60, 66), [(60, 69)]),
        (Range(below=55), (50, 78), [(55, 78)]),
    ],
)
async def test_a_cap_watches_the_end_that_it_is_about(hass, breach, before, after):
    cap = Keep(
        State((THERMOSTAT,), breach, "temperature"), Action(Verb.SET, Setting.TEMPERATURE, breach.above or breach.below)
    )
    assert await asked_for(hass, cap, before) == after
