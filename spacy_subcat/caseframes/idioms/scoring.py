"""Decides whether a verb with one noun is an idiom, by a logistic regression. `benchmarks/fit_idioms.py` fits it."""

import json
from pathlib import Path
from typing import Final

from .features import Candidate, Features

FILE: Final = Path(__file__).with_name("weights.json")
WEIGHTS: Final[dict[str, float]] = json.loads(FILE.read_bytes())
# The least log odds of an idiom.
MIN_SCORE: Final = 1.1


def is_idiom(features: Features, candidate: Candidate) -> bool:
    """Substitutes can only lower the score, so most candidates are refused without them."""
    score = sum(WEIGHTS[name] * value for name, value in features.of(candidate).items())
    return score >= MIN_SCORE and score + WEIGHTS["substitutes"] * features.substitutes(candidate.key) >= MIN_SCORE
