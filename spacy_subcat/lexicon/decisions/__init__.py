"""The user's table of decisions, which overrules the filter."""
