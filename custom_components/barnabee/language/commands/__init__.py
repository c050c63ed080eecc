"""From a sentence about devices to its meaning. Start at `understand`."""
