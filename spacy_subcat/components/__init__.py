"""spaCy pipeline components. `factories` is all that spaCy imports at start-up."""
