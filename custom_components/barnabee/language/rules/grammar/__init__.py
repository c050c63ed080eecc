"""From the words of a passage to its pieces. The English is in `language/en/rules/`."""
