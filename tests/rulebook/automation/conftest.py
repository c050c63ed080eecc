import pytest

from tests.rulebook.rehearsal.real_engine import Clock, reload_automations

from .engine import Engine, local


@pytest.fixture
async def engine(hass):
    clock = Clock(hass.loop, local("2027-04-06T08:00:30"))
    with clock.installed():
        yield Engine(hass, clock)
        await reload_automations(hass, [])
