import json
from unittest.mock import patch

import pytest
from homeassistant.helpers import issue_registry as ir


def box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


DRAWING = {
    "zones": [
        {"id": "Kitchen", "polygon": box(0, 0, 4, 4)},
        {"id": "hall", "polygon": box(4.1, 0, 8, 4)},
        {"id": "porch", "polygon": box(8, 4, 10, 6)},
        {"id": "loft", "floor": "top", "polygon": box(0, 0, 8, 4), "adjacent": ["landing"]},
    ],
    "sensors": [{"id": "binary_sensor.smoke", "position": [1, 1]}],
    "cameras": [
        {"id": "camera.hall", "position": [7, 2], "direction": 180, "angle": 40, "range": 5, "floor": "ground"}
    ],
}
for zone in DRAWING["zones"]:
    zone.setdefault("floor", "ground")


async def adjacency(rig):
    return {zone["id"]: zone["adjacent"] for zone in (await rig.job.async_floor_plan())["zones"] if zone["adjacent"]}


async def test_the_drawing_gives_walls_places_and_views(furnished, tmp_path):
    (tmp_path / "floor_plan.json").write_text(json.dumps(DRAWING), encoding="utf-8-sig")
    await furnished.start()
    assert await adjacency(furnished) == {
        "kitchen": ["hall"],
        "hall": ["kitchen"],
        "loft": ["landing"],
        "landing": ["loft"],
    }
    (camera,) = (await furnished.job.async_floor_plan())["cameras"]
    assert (camera["zone"], camera["sees"]) == ("hall", ["hall", "kitchen"])
    await furnished.set("binary_sensor.smoke", "on")
    assert furnished.told[0]["zones"] == ["kitchen"]


async def test_three_hundred_zones_side_by_side_are_read(furnished, tmp_path):
    zones = [{"id": n, "polygon": box(n % 20, n // 20, n % 20 + 1, n // 20 + 1)} for n in range(300)]
    (tmp_path / "floor_plan.json").write_text(json.dumps({"zones": zones}))
    await furnished.start()
    assert (await adjacency(furnished))["21"] == ["1", "20", "22", "41"]


async def test_the_rulebooks_connections_are_followed(furnished):
    with patch("custom_components.barnabee.rulebook.Rulebook.connections", return_value={}) as connections:
        await furnished.start()
        connections.return_value = {"garage": frozenset({"hall"})}
        assert await adjacency(furnished) == {"garage": ["hall"], "hall": ["garage"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"zones": [', "line 1"),
        ('{"zones": [{"id": "a", "polygon": [[0, 0]]}]}', "zones.0.polygon"),
        ('{"rooms": []}', "rooms: Extra inputs"),
        (json.dumps({"zones": [{"id": n, "polygon": box(n, 0, 999, 9) * 25} for n in range(300)]}), "zones overlap"),
        (json.dumps({"zones": [{"id": n, "polygon": box(0, 0, 9, 9)} for n in range(300)]}), "zones overlap"),
    ],
    ids=lambda value: value[:20],
)
async def test_a_faulty_file_raises_an_issue_that_clears_itself(furnished, tmp_path, text, cause):
    file, issues = tmp_path / "floor_plan.json", ir.async_get(furnished.hass)
    file.write_text(json.dumps(DRAWING))
    await furnished.start()
    file.write_text(text)
    assert await adjacency(furnished)
    assert cause in issues.async_get_issue("barnabee", "floor_plan_invalid").translation_placeholders["cause"]
    file.unlink()
    await furnished.wait(minutes=1)
    await furnished.until(lambda: not issues.async_get_issue("barnabee", "floor_plan_invalid"))
