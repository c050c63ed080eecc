"""The model's turn, for what the local path can't understand."""

from .handoff import ModelTurn
from .turn import Begun

__all__ = ["Begun", "ModelTurn"]
