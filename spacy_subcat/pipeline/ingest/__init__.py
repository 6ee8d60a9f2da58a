"""The first half of a build: from files, Docs and earlier builds to shards."""
