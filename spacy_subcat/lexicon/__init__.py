"""The result of a build: its file, the user's decisions, and the analyzer that applies it to an occurrence."""
