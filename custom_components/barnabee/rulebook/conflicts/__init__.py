"""Find rules that fight over a device, set themselves off, or repeat what is already done. Pure."""

from .effects import result
from .find import Conflict, ConflictKind, find_conflicts

__all__ = ["Conflict", "ConflictKind", "find_conflicts", "result"]
