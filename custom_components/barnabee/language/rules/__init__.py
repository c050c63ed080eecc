"""House rules: their typed form, and the grammar that reads English into it."""
