"""The Polish paper's text format for observations."""
