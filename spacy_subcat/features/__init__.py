"""The lexicon as a parser's input. spaCy imports `layer` at start-up, so nothing is imported here."""
