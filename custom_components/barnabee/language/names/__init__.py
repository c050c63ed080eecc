"""A home's names: the lexicon, and what a noun phrase may mean."""
