"""A rule's stored form."""

import pytest

from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.codec import from_json, to_json
from custom_components.barnabee.language.rules.form import AllOf, AnyOf, Days, Keep, OneOf, Range, Rule, State

FIRST_RELEASE = {
    "type": "Rule",
    "parts": [
        {
            "type": "Keep",
            "breach": {"type": "State", "entities": ["switch.heater"], "match": {"type": "OneOf", "states": ["on"]}},
            "action": {"type": "Action", "verb": "turn_off"},
            "conditions": [
                {"type": "AllOf", "conditions": [{"type": "Days", "days": [5, 6]}]},
                {
                    "type": "AnyOf",
                    "conditions": [
                        {"type": "State", "entities": ["sensor.a"], "match": {"type": "Range", "above": 20}}
                    ],
                },
            ],
            "grace": 120,
        }
    ],
}


def test_a_form_that_the_first_release_stored_opens_whole():
    conditions = AllOf((Days((5, 6)),)), AnyOf((State(("sensor.a",), Range(above=20)),))
    rule = Rule((Keep(State(("switch.heater",), OneOf(("on",))), Action(Verb.TURN_OFF), conditions, 120),))
    assert from_json(FIRST_RELEASE) == rule
    assert from_json(to_json(rule)) == rule


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ([], "Rule"),
        ({"type": "Rule"}, "parts"),
        ({"type": "Rule", "parts": [], "colour": 1}, "no field 'colour'"),
        (
            {"type": "Rule", "parts": [{"type": "Reaction", "triggers": [{"type": "Every", "seconds": "often"}]}]},
            r"triggers\.0\..*seconds",
        ),
    ],
)
def test_data_of_another_shape_is_refused_with_its_place(data, complaint):
    with pytest.raises(ValueError, match=complaint):
        from_json(data)
