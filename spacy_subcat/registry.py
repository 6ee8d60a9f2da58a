"""Registered functions, by which another package adds a language, a filter or a similarity.

Register with a decorator, or with an entry point in the group `spacy_subcat_<registry>`.
A function's keyword-only parameters are its settings: they are read from its block in the
config, and checked against their type annotations.
"""

import catalogue

languages = catalogue.create("spacy_subcat", "languages", entry_points=True)
filters = catalogue.create("spacy_subcat", "filters", entry_points=True)
similarities = catalogue.create("spacy_subcat", "similarities", entry_points=True)
clusterings = catalogue.create("spacy_subcat", "clusterings", entry_points=True)
