"""A lexicon fed back to a parser: as features of words, and as corrections of its trees."""
