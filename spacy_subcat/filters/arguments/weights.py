"""The default filter's weights, one for each feature in all languages. `benchmarks/fit_filter.py` fits them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .obliques import Floats

FILE = Path(__file__).with_name("weights.json")


@dataclass
class Weights:
    """Logistic regressions, in the order of their use. A feature without a weight is not used."""

    obliques: dict[str, float]
    """Is this oblique an argument?"""
    slots: dict[str, float]
    """Does this verb take this slot?"""
    unlabelled: dict[str, float]
    """The first question again, with the answers to both."""
    labelled: dict[str, float]
    """The same, where the parser labels oblique arguments."""
    frames: dict[str, float]
    """Does this verb take these slots together?"""
    whole: dict[str, float]
    """Are they all that it needs?"""
    leniency: dict[str, float]
    """For a language whose entries are to be as full as its dictionary, what the log odds of slots and frames gain.
    A frame is then accepted as soon as it is likely."""


def load_weights() -> Weights:
    return Weights(**json.loads(FILE.read_bytes()))


def log_odds(features: Mapping[str, Floats], weights: Mapping[str, float]) -> Floats:
    return sum((weight * features[name] for name, weight in weights.items()), 0 * features["bias"])
