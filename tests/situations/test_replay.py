import json

import pytest
from homeassistant.exceptions import ServiceValidationError

LEAK = {
    "ts": "2020-06-01T03:00:00",
    "sensor_id": "sink",
    "sensor_type": "moisture",
    "zone_id": "kitchen",
    "value": "on",
}
DRY = LEAK | {"ts": "2020-06-01T03:20:00", "value": "off"}


@pytest.fixture
async def replay(rig, tmp_path):
    await rig.start()

    async def run(*lines, encoding="utf-8", end="\n"):
        text = end.join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        (tmp_path / "log.jsonl").write_bytes(text.encode(encoding))
        return await rig.call("replay", path="log.jsonl")

    return run


async def test_it_is_timed_by_the_log_and_stores_and_fires_nothing(rig, replay):
    await rig.hass.config.async_set_time_zone("Europe/Berlin")
    (situation,) = (await replay(LEAK))["situations"]
    assert (situation["raised"], situation["sensors"]) == ("2020-06-01T03:00:00+02:00", ["sink"])
    assert (rig.told, await rig.recall(), rig.job.diagnostics()["received"]) == ([], [], 0)


@pytest.mark.parametrize("ts", ["2020-06-01 03:00:00Z", "2020-06-01T05:00:00+02:00", 1590980400, 1590980400000.0])
async def test_ways_to_write_a_time(replay, ts):
    assert (await replay(LEAK | {"ts": ts}))["situations"][0]["raised"] == "2020-06-01T03:00:00+00:00"


@pytest.mark.parametrize("how", [{"encoding": "utf-8-sig"}, {"encoding": "utf-16"}, {"end": "\r\n\r\n"}])
async def test_files_as_windows_writes_them_and_lines_out_of_order(replay, how):
    result = await replay(DRY, LEAK, LEAK | {"ts": "2020-06-02T00:00:00", "value": False}, **how)
    assert (result["invalid"], result["situations"][0]["closed"]) == (0, "2020-06-01T03:20:00+00:00")


async def test_bad_lines_are_counted_and_never_echoed(replay):
    bad = [
        "s3cret: 1",
        LEAK | {"ts": "s3cret"},
        LEAK | {"value": "s3cret"},
        {"s3cret": 1},
        "s3cret" * 9000,
        LEAK | {"ts": 0},
    ]
    result = await replay(*bad, LEAK)
    assert (result["received"], len(result["situations"])) == (7, 1)
    assert [fault["line"] for fault in result["faults"]] == [1, 2, 3, 4, 5, 6]
    assert "s3cret" not in json.dumps(result)
    with pytest.raises(ServiceValidationError, match="line 1: it is not valid JSON") as caught:
        await replay(*bad)
    assert "s3cret" not in str(caught.value)


async def test_it_refuses_what_is_not_a_log_inside_the_config_directory(rig, replay, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("elsewhere") / "log.jsonl"
    outside.write_text(json.dumps(LEAK))
    (tmp_path / "link.jsonl").symlink_to(outside)
    (tmp_path / "notes.yaml").write_text("a: b")
    for path, words in {
        str(outside): "outside",
        f"../{outside.parent.name}/log.jsonl": "outside",
        "link.jsonl": "outside",
        "notes.yaml": r"not a \.jsonl",
        "none.jsonl": "no file",
    }.items():
        with pytest.raises(ServiceValidationError, match=words):
            await rig.call("replay", path=path)
