"""Reads corpus files of every format into sentences, and parses those that are raw text."""
