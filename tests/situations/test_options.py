import pytest

from custom_components.barnabee.situations.settings import Settings


async def submit(rig, page, **answers):
    options = rig.hass.config_entries.options
    flow = await options.async_init(rig.entry.entry_id)
    for step in ("situations", f"situations_{page}"):
        await options.async_configure(flow["flow_id"], {"next_step_id": step})
    result = await options.async_configure(flow["flow_id"], {f"situations_{k}": v for k, v in answers.items()})
    await rig.hass.async_block_till_done()
    return result


async def test_each_page_saves_its_defaults_and_keeps_the_others(rig):
    await rig.start()
    await submit(rig, "inputs", rooms=[{"room": "lounge", "zone": "den"}], z_threshold=3)
    for page in ("outputs", "memory", "assessment"):
        assert (await submit(rig, page))["type"] == "create_entry"
    assert Settings.of(rig.entry.options) == Settings(rooms=[{"room": "lounge", "zone": "den"}], z_threshold=3)


@pytest.mark.parametrize(
    ("page", "answers", "error"),
    [
        ("inputs", {"topics": ["a/#/b"]}, "mqtt_filter"),
        ("inputs", {"topics": ["a+/b"]}, "mqtt_filter"),
        ("outputs", {"publish_topic": "a/+"}, "mqtt_topic"),
        ("memory", {"chroma_url": "chroma:8000"}, "chroma_url"),
    ],
)
async def test_a_bad_answer_is_named(rig, page, answers, error):
    await rig.start()
    assert list((await submit(rig, page, **answers))["errors"].values()) == [error]
