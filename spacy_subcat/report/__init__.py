"""The dictionary: a lexicon as a static site, and an entry as HTML for a notebook."""
