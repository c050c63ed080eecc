"""From the pieces of a passage to its tree: what goes with what, what "it" is, and what is left unsaid."""
