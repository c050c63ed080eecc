"""Words to meaning, given a lexicon of names. Pure: no Home Assistant, no clock, no I/O after import."""
