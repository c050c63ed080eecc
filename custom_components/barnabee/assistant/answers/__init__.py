"""Answer questions about the home from live states, the recorder, calendars and lists."""

from .answers import Answers

__all__ = ["Answers"]
