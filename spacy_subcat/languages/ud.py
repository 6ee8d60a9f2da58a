"""The labels and feature values of Universal Dependencies (UD) that the rules of all languages go by."""

from typing import Final

Values = dict[str | None, str]
"""Our names for a feature's values. A word without the feature has None, which has no name."""

VERBS: Final = frozenset({"VERB", "AUX"})
AUXILIARIES: Final = frozenset({"aux", "aux:pass"})
SUBJECTS: Final = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass"})
PASSIVE_SUBJECTS: Final = frozenset({"nsubj:pass", "csubj:pass"})
PASSIVE_LABELS: Final = PASSIVE_SUBJECTS | {"aux:pass", "obl:agent", "expl:pass"}

NUMBERS: Final[Values] = {"Sing": "sg", "Plur": "pl", "Ptan": "pl", "Coll": "sg", "Dual": "du"}
GENDERS: Final[Values] = {"Masc": "m", "Fem": "f", "Neut": "n", "Com": "c"}
PERSONS: Final[Values] = {"1": "pri", "2": "sec", "3": "ter"}
LOCAL_CASES: Final = frozenset("Abe Abl Ade All Com Ela Ill Ine Loc".split())
"""Those that do an adposition's work, also after a copula."""
ADVERB_TYPES: Final[Values] = {"Man": "manner", "Loc": "place", "Tim": "time", "Deg": "degree"}
