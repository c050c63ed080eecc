"""The rulebook in conversation. None of this needs a model."""
