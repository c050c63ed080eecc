"""From a command to the things that it is for, as seen from where the speaker stands."""
