"""What only a Chroma server does."""

from unittest.mock import patch

import pytest
import requests
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer

COLLECTIONS = "/api/v2/tenants/default_tenant/databases/default_database/collections"


@pytest.fixture
def ask(furnished, chroma):
    def request(method, path, **body):
        url = f"{chroma.url}{COLLECTIONS}/{path}"
        return requests.request(method, url, json=body or None, proxies={"http": ""}, timeout=30).json()

    return lambda *args, **body: furnished.hass.async_add_executor_job(lambda: request(*args, **body))


async def stored(rig, ask):
    await rig.caught_up()
    collection = await ask("GET", f"barnabee_{rig.entry.entry_id.lower()}")
    return sorted((await ask("POST", f"{collection['id']}/get", include=["documents"]))["documents"])


async def test_our_own_vectors_find_a_misspelt_name(furnished, chroma):
    await furnished.start(chroma_url=chroma.url)
    await furnished.overheat("sensor.loft")
    await furnished.pulse("binary_sensor.sink")
    await furnished.caught_up()
    assert [each["kind"] for each in await furnished.recall("thermometre")] == ["hot"]


async def test_nothing_is_lost_while_it_is_down_even_across_a_reload(furnished, chroma, ask, caplog):
    rig = furnished
    await rig.hass.async_add_executor_job(chroma.stop)
    try:
        await rig.start(chroma_url=chroma.url)
        await rig.pulse("binary_sensor.sink")
        await rig.pulse("binary_sensor.smoke")
        assert len(await rig.recall("leak")) == 1
        assert caplog.text.count("Chroma can't be updated") == 1
        await rig.reload()
        await rig.until(lambda: rig.job.diagnostics()["chroma"] == "down")
    finally:
        await rig.hass.async_add_executor_job(chroma.start)
    await rig.wait(minutes=2)
    assert len(await stored(rig, ask)) == 2


async def test_a_lost_collection_is_filled_again_and_clearing_empties_it(furnished, chroma, ask):
    rig = furnished
    await rig.start(chroma_url=chroma.url)
    await rig.pulse("binary_sensor.sink")
    await rig.caught_up()
    await ask("DELETE", f"barnabee_{rig.entry.entry_id.lower()}")
    await rig.pulse("binary_sensor.smoke")
    assert len(await stored(rig, ask)) == 2
    await rig.call("clear_situations")
    assert await stored(rig, ask) == []


async def test_a_providers_embeddings_are_used_and_see_no_unexposed_name(furnished, chroma, ask, model_server):
    rig = furnished
    rig.add("binary_sensor.secret", "off", "moisture", "Cellar", "Wine Vault", exposed=False)
    await rig.start([model_server.subentry(embedding_model="embed")], chroma_url=chroma.url)
    await rig.set("binary_sensor.secret", "on")
    assert await stored(rig, ask) == ["Water leak detected in the cellar."]
    await rig.recall("sodden floor")
    assert "sodden floor" in str(model_server.embedded)
    assert "Vault" not in str(model_server.embedded)


@pytest.mark.parametrize("first_use", ["a new situation", "a search"])
async def test_embeddings_of_a_new_size_fill_the_collection_afresh(furnished, chroma, ask, model_server, first_use):
    rig = furnished
    await rig.start([model_server.subentry(embedding_model="embed")], chroma_url=chroma.url)
    await rig.set("binary_sensor.sink", "on")
    await rig.caught_up()
    with patch("tests.model_server.embedding", lambda text: [1.0] * 8):
        await (rig.recall("sodden") if first_use == "a search" else rig.set("binary_sensor.smoke", "on"))
        assert len(await stored(rig, ask)) == len(rig.told)
        assert await rig.recall("sodden")


@pytest.fixture
async def guarded(chroma):
    """The address of a proxy that lets one token through to the server."""

    async def forward(request):
        if request.headers.get("Authorization") != "Bearer sesame":
            return web.Response(status=401)
        body, headers = await request.read(), {"Content-Type": "application/json"}
        async with session.request(request.method, chroma.url + request.path, data=body, headers=headers) as reply:
            return web.Response(status=reply.status, body=await reply.read())

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", forward)
    async with ClientSession() as session, TestServer(app) as server:
        yield str(server.make_url(""))


async def test_a_token_is_sent_and_a_refusal_is_named(guarded, furnished, ask, caplog):
    rig = furnished
    await rig.start(chroma_url=guarded, chroma_token="wrong", settle=False)
    await rig.until(lambda: "it refused the token" in caplog.text)
    rig.hass.config_entries.async_update_entry(
        rig.entry, options=rig.entry.options | {"situations_chroma_token": "sesame"}
    )
    await rig.hass.async_block_till_done()
    await rig.set("binary_sensor.sink", "on")
    assert len(await stored(rig, ask)) == 1
