"""What skills work with."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry

from ...actions.schedule import Schedule
from ...home import Home
from ...ports import Courier
from ..agenda.book import Agenda
from ..executing import Executor
from ..memory import Conversations
from ..notebook import Notebook


@dataclass(frozen=True, slots=True)
class House:
    """The home's index, and the parts that act. Whatever touches a device goes through `doer`, and so the gate."""

    entry: ConfigEntry
    home: Home
    doer: Executor
    schedule: Schedule
    conversations: Conversations
    courier: Courier
    agenda: Agenda
    notebook: Notebook
