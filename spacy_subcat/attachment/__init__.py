"""Which word a phrase belongs to: entries of nouns and adjectives, and the choice between a verb and a noun."""
