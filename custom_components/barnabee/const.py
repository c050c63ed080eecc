"""Names that every part of Barnabee shares."""

from typing import Final

DOMAIN: Final = "barnabee"
NAME: Final = "Barnabee"
AUTOMATION_PREFIX: Final = f"{DOMAIN}_"
"""The id of each automation that was approved from the rulebook starts so."""
