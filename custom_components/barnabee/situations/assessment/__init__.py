"""Ask a model for its opinion of a situation, after the household has been told."""

from .assessor import Assessor
from .tools import Tools

__all__ = ["Assessor", "Tools"]
