"""Compare the rulebook with a snapshot of the home. Apart from taking the snapshot, this runs in an executor."""
