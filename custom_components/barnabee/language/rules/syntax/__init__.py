"""From the words of a rule to its clauses, before anything is looked up in the home."""
