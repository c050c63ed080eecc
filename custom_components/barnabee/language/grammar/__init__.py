"""From a sentence to its meaning. Start at `understand`."""
