"""Words: tokens, phrase lists, sounds, durations and times. None of it knows a home."""
