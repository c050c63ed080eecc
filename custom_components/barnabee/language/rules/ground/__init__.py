"""From the names in a tree to the entities of one home."""
