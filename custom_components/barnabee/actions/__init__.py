"""The gate, and what lies behind it: run, verify, undo and schedule."""
