"""The one reading of times: `types` as they were said, `read` from words, and `resolve` against a now."""
