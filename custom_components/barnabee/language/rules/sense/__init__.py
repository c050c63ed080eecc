"""From the clauses of a rule to its typed form, in one home."""
