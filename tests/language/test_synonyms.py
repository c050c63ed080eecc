import pytest

from custom_components.barnabee.language.meaning import Target
from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.resolve import Found, resolve
from custom_components.barnabee.language.names.things import Area, Thing
from custom_components.barnabee.language.text.tokens import stems

AREAS = [Area("utility", "Utility Room", (), None), Area("study", "Study", (), None)]


def finds(said, entity_id, name, area="utility", device_class=None):
    lexicon = Lexicon([Thing(entity_id, name, (name,), area, device_class=device_class)], AREAS, [])
    return isinstance(resolve(Target(stems(said)), lexicon), Found)


@pytest.mark.parametrize(
    "case",
    [
        ("washing machine", "valve.stopcock", "Stopcock"),
        ("washer", "light.utility", "Laundry light"),
        ("coffee maker", "light.table", "Coffee table lamp"),
        ("space heater", "switch.tank", "Immersion heater"),
        ("awning", "cover.curtains", "Curtains", "study", "curtain"),
        ("tap", "valve.mains", "Main water valve", "utility", "water"),
    ],
    ids=lambda case: case[0],
)
def test_what_the_home_lacks_is_not_taken_for_something_else(case):
    assert not finds(*case)


@pytest.mark.parametrize(
    "case",
    [
        ("washer", "switch.washer", "Washing machine plug"),
        ("washer", "sensor.washer", "Washing machine time remaining"),
        ("coffee maker", "switch.coffee", "Coffee"),
        ("space heater", "switch.heater", "Study heater", "study"),
        ("awning", "cover.patio", "Patio shade", "study", "awning"),
    ],
    ids=lambda case: case[2],
)
def test_another_word_for_the_same_thing_finds_it(case):
    assert finds(*case)


def test_a_rooms_own_word_comes_before_anothers_synonym():
    lexicon = Lexicon([], [*AREAS, Area("laundry", "Laundry Room", (), None)], [])
    assert [place.name for place in lexicon.places["laundry",]] == ["Laundry Room"]
