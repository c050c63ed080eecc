"""A custom integration that furnishes a real Home Assistant with the yardstick's simulated devices.

It is for the demo and the tests only. Its home is `sample_home.yaml` in the config directory.
"""

from pathlib import Path

from inventory import load_inventory

from .actions import register_actions
from .furniture import Furniture


async def async_setup_entry(hass, entry):
    inventory = await hass.async_add_executor_job(load_inventory, Path(hass.config.path("sample_home.yaml")))
    furniture = Furniture(hass, entry, inventory)
    await furniture.async_move_in()
    register_actions(hass, furniture)
    return True
