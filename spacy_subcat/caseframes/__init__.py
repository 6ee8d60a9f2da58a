"""Case frames: uses of a verb, grouped by the words that fill its slots."""
