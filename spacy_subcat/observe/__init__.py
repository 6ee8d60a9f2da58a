"""From sentences to observations."""
