"""What skills work with."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry

from ...home import Home
from ..doing import Doer


@dataclass(frozen=True, slots=True)
class House:
    """The home's index, and the parts that act. Whatever touches a device goes through `doer`, and so the gate."""

    entry: ConfigEntry
    home: Home
    doer: Doer
