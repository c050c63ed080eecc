import json
from unittest.mock import patch

import pytest
from homeassistant.setup import async_setup_component

URL = "/v1/extrovert/trigger"
HELLO = {"message": "Hello."}


@pytest.fixture
async def client(hass, rig, hass_client):
    proxy = {"use_x_forwarded_for": True, "trusted_proxies": ["127.0.0.1"]}
    assert await async_setup_component(hass, "http", {"http": proxy})
    await rig.start(extrovert_enabled=True, extrovert_rate_limit=1)
    return await hass_client()


async def change(hass, rig, **options):
    hass.config_entries.async_update_entry(rig.entry, options={**rig.entry.options, **options})
    await hass.async_block_till_done()


async def test_it_speaks_and_shares_the_actions_limit(rig, client, caplog):
    body = HELLO | {
        "context": {"source": "washer"},
        "tts_config": {"media_player": "media_player.office", "voice": "x"},
    }
    response = await client.post(URL, json=body)
    result = await response.json()
    assert (response.status, result["status"], result["response"]) == (200, "success", "Hello.")
    assert result["tts_triggered"] and result["quest_id"] in caplog.text and "washer" in caplog.text
    spoken = {"entity_id": "tts.piper", "media_player_entity_id": "media_player.office", "options": {"voice": "x"}}
    assert rig.calls == [("tts.speak", spoken | HELLO)]

    response = await client.post(URL, json={"message": "Again."})
    assert (response.status, (await response.json())["status"]) == (429, "rate_limited")
    assert 0 < int(response.headers["Retry-After"]) <= 3600
    assert (await rig.announce("Again."))["status"] == "rate_limited"


async def test_it_is_off_by_default_and_the_action_is_not(rig, hass_client):
    await rig.start()
    assert (await (await hass_client()).post(URL, json=HELLO)).status == 403
    assert (await rig.announce("Hello."))["status"] == "success"


async def test_who_is_refused(hass, rig, client, hass_client, hass_client_no_auth, hass_read_only_access_token):
    assert (await (await hass_client_no_auth()).post(URL, json=HELLO)).status == 401
    assert (await (await hass_client(hass_read_only_access_token)).post(URL, json=HELLO)).status == 403
    with patch("custom_components.barnabee.http.is_cloud_connection", return_value=True):
        assert (await client.post(URL, json=HELLO)).status == 403
    await hass.config_entries.async_unload(rig.entry.entry_id)
    assert (await client.post(URL, json=HELLO)).status == 503
    assert not rig.calls


async def test_outside_addresses_need_the_option(hass, rig, client):
    outside = {"X-Forwarded-For": "203.0.113.9"}
    assert (await client.post(URL, json=HELLO, headers=outside)).status == 403
    await change(hass, rig, extrovert_local_only=False)
    assert (await client.post(URL, json=HELLO, headers=outside)).status == 200


async def test_a_bad_body_names_the_field(rig, client):
    for body, named in (
        ("{", "JSON"),
        ("[]", "JSON"),
        (b"\xff", "JSON"),
        ({}, "prompt"),
        ({"prompt": "  "}, "prompt"),
        ({"prompt": ["a"]}, "prompt"),
        (HELLO | {"urgent": "very"}, "urgent"),
        (HELLO | {"volume": 50}, "volume"),
        (HELLO | {"about": ["no id"]}, "about"),
        (HELLO | {"about": 5}, "about"),
        (HELLO | {"area": "attic"}, "area"),
        (HELLO | {"mesage": "typo"}, "mesage"),
        (HELLO | {"tts_config": "loud"}, "tts_config"),
        (HELLO | {"tts_config": {"pitch": 2}}, "tts_config.pitch"),
        (HELLO | {"tts_config": {"media_player": "lock.front"}}, "media_player"),
        (HELLO | {"media_player": ["media_player.a", "media_player.b"]}, "media_player"),
    ):
        response = await client.post(URL, data=json.dumps(body) if isinstance(body, dict) else body)
        result = await response.json()
        assert (response.status, result["status"]) == (400, "error"), body
        assert named in result["detail"]
    assert not rig.calls


async def test_the_size_limit_holds_with_or_without_a_length(client):
    fits = json.dumps(HELLO).encode().ljust(16384)

    async def chunks():
        yield fits
        yield b" "

    assert (await client.post(URL, data=fits + b" ")).status == 413
    assert (await client.post(URL, data=chunks())).status == 413
    assert (await client.post(URL, data=fits)).status == 200
