"""The second half of a build: from shards to a lexicon."""
