"""A chart parser for grammars that are data. It knows no English: that is in `language/en/`."""
