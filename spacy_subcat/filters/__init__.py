"""Filters decide which of a verb's observed frames it really takes."""
