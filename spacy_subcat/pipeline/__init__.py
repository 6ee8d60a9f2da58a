"""The main job: ingest a corpus into shards, and learn a lexicon from them."""
