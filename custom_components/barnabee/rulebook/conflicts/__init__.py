"""Find rules that fight over a device, set themselves off, or repeat what is already done. Pure."""

from .effects import result
from .find import Conflict, ConflictKind, find_conflicts
from .possible import can_run

__all__ = ["Conflict", "ConflictKind", "can_run", "find_conflicts", "result"]
