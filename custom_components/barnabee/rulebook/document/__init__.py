"""The file `rulebook.md`, and the passages in it."""
