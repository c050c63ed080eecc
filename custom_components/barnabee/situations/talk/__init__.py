"""Answer questions about situations, with no model."""
