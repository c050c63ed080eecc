import pytest

from tests.rulebook.cases_house import build_house


@pytest.fixture(autouse=True)
async def house(hass, hass_admin_user):
    await build_house(hass, hass_admin_user)
