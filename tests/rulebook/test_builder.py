"""The builder's form can hold any tree, and says what it lacks."""

from copy import deepcopy
from dataclasses import is_dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.barnabee.language.rules.tree import Tree
from custom_components.barnabee.rulebook.builder.shapes import from_json, shapes_of, to_json, types_in_tree


def trees(kind=Tree, depth=0):
    if not is_dataclass(kind):
        return st.floats(-99, 99) if kind is float else st.just("Ann") if kind is str else st.from_type(kind)
    values = {}
    for shape in shapes_of(kind):
        if shape.name != "besides" or depth < 4:
            one = st.one_of([st.deferred(lambda each=each: trees(each, depth + 1)) for each in shape.kinds])
            values[shape.name] = st.lists(one, min_size=1, max_size=1).map(tuple) if shape.many else one
    return st.builds(kind, **values)


@given(trees())
def test_any_tree_survives_the_form(tree):
    assert from_json(to_json(tree)) == tree


@pytest.fixture
async def form(book):
    return await book.approvals.async_builder_form(None)


def option(form, owner, field, label):
    (found,) = (each for each in form["types"][owner] if each["name"] == field)
    return deepcopy(next(each["value"] for each in found["options"] if each["label"] == label))


def thing(form, label):
    return next(each for each in form["things"] if each["label"] == label)


async def test_every_type_can_be_chosen_and_every_field_filled(form):
    fields = [field for each in form["types"].values() for field in each]
    offered = {each["value"]["type"] for field in fields for each in field["options"] if type(each["value"]) is dict}
    assert offered | {"Tree"} == {each.__name__ for each in types_in_tree()}
    assert [field["name"] for field in fields if not (field["options"] or field["control"])] == []


async def test_a_device_is_listed_with_what_suits_it(form):
    lock, window = thing(form, "Front Door Lock"), thing(form, "Office Window")
    assert (lock["group"], lock["fits"]["verb"][:2], "locked" in lock["fits"]["status"]) == (
        "Porch",
        ["lock", "unlock"],
        True,
    )
    assert ("controlled" in window["roles"], window["fits"]["status"][0]) == (False, "open")
    assert "brightness" in thing(form, "Every light")["fits"]["setting"]


async def test_the_form_asks_for_what_it_lacks_and_then_gives_a_proposal(book, form):
    tree, preview = form["tree"], book.approvals.async_preview
    (statement,) = tree["statements"]
    assert await preview(tree) == {"rule": "", "ready": False, "message": "Choose a device.", "warnings": []}
    statement["triggers"][0]["claim"] |= {"noun": thing(form, "Office Window")["value"], "status": "open"}
    (order,) = statement["steps"]
    order["noun"] = thing(form, "Desk Lamp")["value"]
    order["actions"][0] |= {"verb": "set", "setting": "brightness"}
    assert (await preview(tree))["message"] == 'Fill in "Value".'
    order["actions"] = [option(form, "Order", "actions", "Action")]

    shown = await preview(tree)

    assert (shown["rule"], shown["ready"]) == ("When the Office Window opens, turn on the Desk Lamp.", True)
    await book.call("approve", id=(await book.approvals.async_write_rule(shown["rule"])).id)
    await book.set("binary_sensor.office_window", "on")
    assert book.hass.states.get("light.desk_lamp").state == "on"


@pytest.mark.parametrize("tree", [{}, {"statements": [7]}, {"statements": [{"type": "Ban", "noun": "x"}]}])
async def test_what_is_no_tree_is_refused_in_words(book, tree):
    assert (await book.approvals.async_preview(tree))["message"].startswith("Fill in")


MORE_THINGS = (
    ("sensor.office_temperature", "Office Temperature", "Office", "20", "temperature", {"unit_of_measurement": "°C"}),
    ("sensor.porch_temperature", "Porch Temperature", "Porch", "9", "temperature", {"unit_of_measurement": "°C"}),
    ("binary_sensor.porch_motion", "Porch Motion", "Porch", "off", "motion", {}),
    ("input_select.mode", "House Mode", None, "Calm", None, {"options": ["Calm", "Party"]}),
    ("event.remote", "Remote", "Office", "unknown", "button", {"event_types": ["press", "double_press"]}),
    ("input_datetime.fed", "Last Fed", None, "2026-01-01 00:00:00", None, {"has_date": True, "has_time": True}),
    ("calendar.family", "Family", None, "off", None, {}),
    ("weather.home", "Forecast", None, "sunny", None, {"supported_features": 3}),
    ("tag.bins", "Bin Tag", None, "unknown", None, {"tag_id": "bins"}),
)
DEVICES = {
    "watched": ["Office Window"],
    "controlled": ["Heater", "Kettle"],
    "measured": ["Office Temperature", "Porch Temperature"],
    "detector": ["Porch"],
    "modal": ["House Mode"],
    "button": ["Remote"],
    "tag": ["Bin Tag"],
    "light": ["Desk Lamp"],
    "store": ["Last Fed"],
}
ENTRIES = {"above": 21, "amount": 3, "within": 600, "seconds": 600, "first": 1101, "last": 228, "option": "Party"}
ENTRIES |= {"hour": 7, "label": "Done", "text": "Look out", "days": [0, 2]}


def filled(node, form):
    """Fill in what a user would have to."""
    if isinstance(node, list):
        return [filled(each, form) for each in node]
    if not isinstance(node, dict):
        return node
    node, used = dict(node), 0
    for field in form["types"][node["type"]]:
        value = node[field["name"]]
        if isinstance(value, dict) and value["type"] == "Noun" and not value["name"] and field["role"] in DEVICES:
            node[field["name"]], used = thing(form, DEVICES[field["role"]][used])["value"], used + 1
        elif not value and not field["more"] and field["name"] in ENTRIES:
            node[field["name"]] = ENTRIES[field["name"]]
        else:
            node[field["name"]] = filled(value, form)
    if node["type"] == "Hours":
        node["end"]["base"]["hour"] = 22
    return node | ({"status": "open"} if node["type"] == "Is" else {})


async def test_each_choice_gives_a_sentence_that_is_understood(hass, book):
    for *entity, attributes in MORE_THINGS:
        book.add(*entity, **attributes)
    await hass.async_block_till_done()
    form = await book.approvals.async_builder_form(None)
    (start,) = form["tree"]["statements"]
    statements = [each["value"] for each in form["types"]["Tree"][0]["options"]]
    for field in form["types"]["Whenever"][:3]:
        statements += [
            start | {field["name"]: [each["value"], *start["steps"] * (field["name"] == "steps")]}
            for each in field["options"]
        ]
    unread = []
    for statement in statements:
        shown = await book.approvals.async_preview({"statements": [filled(statement, form)]})
        result = await book.approvals.async_understand(shown["rule"])
        unread += [shown["rule"]] if getattr(result, "unread", False) else []
    assert unread == []
