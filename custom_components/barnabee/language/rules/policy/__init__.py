"""From a tree to the form that runs: grace, hysteresis, restarts, and checks on meaning."""
