"""A build's settings: the defaults, then a spaCy-style `.cfg` file, then single overrides."""

import configparser
import inspect
import io
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, get_type_hints

import catalogue
from confection import Config, ConfigValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, create_model, field_validator

from .errors import SubcatError, input_error
from .languages import get_language
from .languages.codes import script_of

COLUMNS = ("form", "lemma", "upos", "xpos", "feats", "id", "head", "deprel")
COLUMN_SYNONYMS = {"word": "form", "pos": "upos", "tag": "xpos"}


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, protected_namespaces=())


class CorpusSettings(Section):
    lang: str = ""
    script: str | None = None
    """If it is not the language's usual one: `Hant`, from `--lang zh-TW`."""
    model: str | None = None
    gpu: bool = False
    input_format: str | None = None
    encoding: str = "utf-8"
    text_field: str = "text"
    columns: str | None = None
    """Those of vertical files, like `form,upos,lemma`."""
    ignore_trees: bool = False
    skip_bad: bool = False
    check_language: bool = True
    check_features: bool = True

    @field_validator("encoding")
    @classmethod
    def _is_text_encoding(cls, encoding: str) -> str:
        try:
            io.TextIOWrapper(io.BytesIO(), encoding)
        except LookupError:
            raise ValueError(f"unknown encoding {encoding!r}") from None
        return encoding

    @field_validator("columns", mode="before")
    @classmethod
    def _are_column_names(cls, given: object, info: ValidationInfo) -> str | None:
        if given is None:
            return None
        written = " ".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
        names = [COLUMN_SYNONYMS.get(name, name) for name in written.lower().replace(",", " ").split()]
        for name in names:
            if name not in (*COLUMNS, "_"):
                raise ValueError(f"unknown column {name!r}: choose from {', '.join(COLUMNS)}, or _ for any other")
            if name != "_" and names.count(name) > 1:
                raise ValueError(f"two columns are named {name}")
        needed = {"form"} if info.data.get("model") and "head" not in names else {"form", "lemma", "upos"}
        if not needed.issubset(names) or ("head" in names) != ("deprel" in names):
            raise ValueError(
                "form, lemma and upos (UD's parts of speech) are needed, and for trees head and deprel; "
                "or give --model, which parses the words of the column form"
            )
        return ",".join(names)

    @property
    def language_tag(self) -> str:
        return f"{self.lang}-{self.script}" if self.script else self.lang


class CueSettings(Section):
    builtin: bool = True
    patterns: dict[str, str] = {}


class LexiconSettings(Section):
    case_frames: bool = True
    examples: int = Field(default=3, ge=0)
    max_occurrences: int = Field(default=200_000, ge=1)
    max_fillers: int = Field(default=1_000_000, ge=1)
    learn_from_repeats: bool = False
    prior: str | None = None
    """A lexicon to lean on: `builtin:en`, or a path."""


class Settings(Section):
    corpus: CorpusSettings = CorpusSettings()
    cues: CueSettings = CueSettings()
    filter: dict[str, Any] = {"@filters": "arguments"}
    dependents: dict[str, Any] = {"@filters": "subsets"}
    similarity: dict[str, Any] = {"@similarities": "auto"}
    clustering: dict[str, Any] = {"@clusterings": "senses"}
    lexicon: LexiconSettings = LexiconSettings()


def load_settings(
    config: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Settings:
    """`overrides` has dotted keys, like `filter.threshold`."""
    sections = Settings().model_dump()
    given = config if isinstance(config, Mapping) else _read_config(Path(config)) if config else {}
    changes = [(name, key, value) for name, section in given.items() for key, value in _items(name, section)]
    _apply(sections, changes)
    _apply(sections, [(*dotted.partition(".")[::2], value) for dotted, value in (overrides or {}).items()])
    if not (lang := sections["corpus"]["lang"]):
        raise SubcatError("the corpus's language is needed: give it with --lang, or lang= in Python")
    code = sections["corpus"]["lang"] = get_language(str(lang)).code
    if lang != code:
        script = script_of(str(lang))
        sections["corpus"]["script"] = None if script == script_of(code) else script
    try:
        settings = Settings.model_validate(sections)
    except ValidationError as error:
        place = "" if config is None or isinstance(config, Mapping) else f"{config}: "
        raise SubcatError(place + _describe(error)) from None
    if settings.corpus.ignore_trees and not settings.cues.patterns and not get_language(code).shallow_parser():
        raise SubcatError(f"--ignore-trees needs cues, and {code!r} has none built in: write your own in cues.patterns")
    return settings


def _items(name: str, section: object) -> list[tuple[str, Any]]:
    if not isinstance(section, Mapping):
        raise SubcatError(f"the setting {name!r} needs a section, such as [filter]")
    return list(section.items())


def _apply(sections: dict[str, Any], changes: list[tuple[str, str, Any]]) -> None:
    for name, key, value in sorted(changes, key=lambda change: not change[1].startswith("@")):
        section = sections.setdefault(name, {})
        if key.startswith("@") and section.get(key) != value:
            section.clear()  # one function's settings are not another's
        section[key] = value


def _read_config(path: Path) -> Mapping[str, Any]:
    try:
        return Config().from_str(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise input_error(path, None, error.strerror or "can't be read") from None
    except (ValueError, ConfigValidationError, configparser.Error) as error:
        raise input_error(path, None, f"not a valid config: {' '.join(str(error).split())}") from None


def resolve(registry: catalogue.Registry, section: str, block: Mapping[str, Any]) -> tuple[partial[Any], dict]:
    """The function that a block names, with its settings bound, and the block with defaults filled in."""
    key = f"@{registry.namespace[-1]}"
    functions = registry.get_all()
    name = block.get(key)
    if not isinstance(name, str) or name not in functions:
        choices = ", ".join(sorted(functions))
        raise SubcatError(f"unknown {section} {name!r}: {key} is one of {choices}")
    function = functions[name]
    hints = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {
        parameter.name: (
            hints.get(parameter.name, Any),
            ... if parameter.default is parameter.empty else parameter.default,
        )
        for parameter in inspect.signature(function).parameters.values()
        if parameter.kind is parameter.KEYWORD_ONLY
    }
    try:
        values = create_model(name, __base__=Section, **fields)(**{k: v for k, v in block.items() if k != key})
    except ValidationError as error:
        known = f"{name} takes: {', '.join(fields) or 'no settings'}"
        raise SubcatError(f"{_describe(error, section)} ({known})") from None
    return partial(function, **dict(values)), {key: name, **values.model_dump(mode="json")}


def _describe(error: ValidationError, *section: str) -> str:
    first = error.errors()[0]
    setting = ".".join([*section, *map(str, first["loc"][: 2 - len(section)])])
    if first["type"] == "extra_forbidden":
        return f"unknown setting {setting}"
    if first["type"] == "value_error":
        return f"{setting}: {first['ctx']['error']}"
    return f"{setting} = {first['input']!r}: {first['msg'].lower()}"
