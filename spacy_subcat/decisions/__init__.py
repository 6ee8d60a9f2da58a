"""The user's table of decisions: read at every build, and never written to."""
