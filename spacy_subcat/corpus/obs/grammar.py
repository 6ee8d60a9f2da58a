"""Writes and parses the terms of a line in a `.obs` file: `aff:fin.sg.f.ter <np:lampa:sg.nom.f.ter, sie>`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import unquote

from ...core.observation import Dependent, Observation
from ...errors import SubcatError
from ...languages.base import REFLEXIVE

Fields = dict[str, str]

PAPER_LANGUAGE = "pl"
MISSING = "_"
PASSIVE = "pass"
AGREEMENT = ("number", "case", "gender")
# For each type of argument, its heads and then its features. A nominative `np` adds its person.
ARGUMENTS: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "np": (("lemma",), AGREEMENT),
    "nump": (("marker", "lemma"), AGREEMENT),
    "adjp": (("lemma",), AGREEMENT),
    "prepnp": (("marker", "lemma"), ("case",)),
    "prepnump": (("marker", "lemma"), ("case",)),
    "prepadjp": (("marker", "lemma"), AGREEMENT),
    "advp": (("lemma",), ()),
    "infp": (("lemma",), ("aspect",)),
    "cp": (("marker", "lemma"), ()),
    "kp": (("marker", "lemma"), ()),
    "or": ((), ()),
    REFLEXIVE: ((), ()),
    "bare": (("lemma",), ()),
    "ing": (("lemma",), ()),
    "prt": (("lemma",), ()),
}
FORMS: Mapping[str, tuple[str, ...]] = {
    "fin": ("number", "gender", "person"),
    "impt": ("number", "person"),
    "inf": (),
    "imps": (),
    "part": (),
    "conv": (),
}
VALUES: Mapping[str, tuple[str, ...]] = {
    "number": ("sg", "pl", "du"),
    "case": ("nom", "gen", "dat", "acc", "inst", "loc", "voc", "postp"),
    "gender": ("m1", "m2", "m3", "f", "n", "m", "c"),
    "person": ("pri", "sec", "ter"),
    "aspect": ("imperf", "perf"),
}
RESERVED = re.compile(r"[\s:,<>#%=\x00-\x1f\x7f-\x9f\ufeff]|^_\Z")
RESERVED_IN_VERB = re.compile(RESERVED.pattern + r"|\d")  # a digit would start the count
RESERVED_IN_FEATURE = re.compile(RESERVED.pattern + r"|\.")


@lru_cache(maxsize=1 << 16)
def escape(text: str, reserved: re.Pattern[str] = RESERVED) -> str:
    """With `%` escapes, as in a URL, for the characters that mean something in the format."""
    return reserved.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text) or MISSING


def unescape(text: str) -> str:
    if not text:
        raise SubcatError(f"a lemma or feature is left out: write {MISSING} for a missing one")
    try:
        return "" if text == MISSING else unquote(text, errors="strict")
    except UnicodeError:
        raise SubcatError(f"the % escapes in {text!r} are not UTF-8") from None


def format_verb(observation: Observation, lang: str) -> str:
    features = [_format_feature(observation, name, lang) for name in FORMS[observation.form]]
    voice = [PASSIVE] if observation.voice == PASSIVE else []
    return f"{observation.polarity}:{'.'.join([observation.form, *features, *voice])}"


def format_argument(dependent: Dependent, lang: str) -> str:
    heads, features = ARGUMENTS[dependent.type]
    parts = [dependent.type, *(escape(getattr(dependent, head)) for head in heads)]
    if dependent.type == "np" and dependent.case == "nom":
        features += ("person",)
    if features:
        parts.append(".".join([_format_feature(dependent, name, lang) for name in features]))
    return ":".join(parts)


def _format_feature(record: Observation | Dependent, name: str, lang: str) -> str:
    value = getattr(record, name)
    return escape(value, RESERVED_IN_FEATURE) if _is_known(name, value, lang) else MISSING


def _is_known(name: str, value: str, lang: str) -> bool:
    """Other languages have other cases."""
    return value in VALUES[name] or (name == "case" and lang != PAPER_LANGUAGE)


@lru_cache(maxsize=1 << 10)
def parse_verb(text: str, lang: str) -> Fields:
    """The fields of an `Observation`, from text without white space. The result is shared."""
    polarity, _, morphology = text.partition(":")
    if polarity not in ("aff", "neg"):
        raise SubcatError(f"expected aff: or neg: after the count, not {text[:40]!r}")
    form, *values = morphology.split(".")
    if form not in FORMS:
        raise SubcatError(f"unknown verb form {form[:40]!r}: it is one of {', '.join(FORMS)}")
    voice = values.pop() if values[-1:] == [PASSIVE] else "act"
    if len(values) != len(FORMS[form]):
        raise SubcatError(f"expected {'.'.join([form, *FORMS[form]])}, not {morphology[:40]!r}")
    return {"polarity": polarity, "form": form, "voice": voice, **_parse_features(FORMS[form], values, lang)}


@lru_cache(maxsize=1 << 16)
def parse_argument(text: str, lang: str) -> Fields:
    """The fields of a `Dependent`, from text without white space. The result is shared."""
    kind, *parts = text.split(":")
    if kind == "prepn":  # the paper's example writes it so
        kind = "prepnp"
    if kind not in ARGUMENTS:
        raise SubcatError(f"unknown argument type {kind[:40]!r}: it is one of {', '.join(ARGUMENTS)}")
    heads, features = ARGUMENTS[kind]
    values = parts.pop().split(".") if features and parts else []
    if len(values) > 2 and values[1] in VALUES["number"]:  # and it has the case first
        values[:2] = values[1], values[0]
    if kind == "np" and values[1:2] == ["nom"]:
        features += ("person",)
    if len(parts) != len(heads) or len(values) != len(features):
        pattern = ":".join(filter(None, [kind, *["lemma"] * len(heads), ".".join(features)]))
        raise SubcatError(f"expected {pattern}, not {text[:80]!r}")
    lemmas = dict(zip(heads, map(unescape, parts), strict=True))
    return {"type": kind, **lemmas, **_parse_features(features, values, lang)}


def _parse_features(names: tuple[str, ...], values: list[str], lang: str) -> Fields:
    features = dict(zip(names, map(unescape, values), strict=True))
    for name, value in features.items():
        if value and not _is_known(name, value, lang):
            raise SubcatError(f"unknown {name} {value[:40]!r}: it is one of {', '.join(VALUES[name])}")
    return features
