"""From readings to situations. Pure: time is an argument, so that a live run and a replay are the same code."""
