"""Let the strong model read what the local reader declines, into the same typed form."""

from .notes import Notes
from .reader import ModelReader

__all__ = ["ModelReader", "Notes"]
