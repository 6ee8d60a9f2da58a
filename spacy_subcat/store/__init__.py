"""Observations as Parquet shards, and the folder that holds them with their lexicon."""
