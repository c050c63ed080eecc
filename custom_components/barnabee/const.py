"""Names that every part of Barnabee shares."""

from typing import Final

DOMAIN: Final = "barnabee"
NAME: Final = "Barnabee"
