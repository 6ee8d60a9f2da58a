"""Keeps a corpus's observations in Parquet files (shards), in the lexicon's folder, and counts and sorts them."""
