"""Plumbing that knows nothing of verbs: the version, files, locks, paths and progress bars."""
