# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: toggles as conditions
home: rules_villa
rules:
  ? Tell me at 9 pm to check the pool, but not during Grandchildren staying.
  : At 21:00, if the Grandchildren staying is not on, tell me “check the pool”.
