"""Carry out approved edits: all of them or none."""
