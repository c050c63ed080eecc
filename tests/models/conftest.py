import pytest


@pytest.fixture(params=["openai", "gemini"])
def kind(request):
    return request.param


@pytest.fixture
def start_models(model_server, start_barnabee):
    async def start(kind="openai", options=None, **data):
        entry = await start_barnabee(subentries=[model_server.subentry(kind, **data)], **(options or {}))
        return entry.runtime_data.models

    return start
