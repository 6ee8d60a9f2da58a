"""A lexicon measured against a dictionary."""
