"""Remember situations, and find them by words, place and time."""

from .memory import Memory
from .query import Query, Term

__all__ = ["Memory", "Query", "Term"]
