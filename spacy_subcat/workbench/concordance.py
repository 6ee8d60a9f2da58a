"""The occurrences of a selection as lines, each with its context and its source; or the verbs that they are of."""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from ..core.observation import Dependent, Observation, Source
from ..errors import SubcatError
from ..examples import count_words
from ..examples.ranking import penalties
from ..languages import Language, get_language
from ..lexicon.analyzer import Analysis
from ..parallel.runners import collecting_seldom
from ..tables.table import Table
from .selection import Group, Occurrence, Selection

COLUMNS = {
    **dict.fromkeys("verb frame left word right arguments observed case_frame file sent_id".split(), str),
    "token_id": int,
    "meta": str,
}
VERB_COLUMNS = {"verb": str, "count": int, "frames": str, "fillers": str}
LISTED = 5
"""Of a verb's frames, and of its fillers."""
WORD = re.compile(r"\w+")
CORPUS, QUALITY = "corpus", "quality"
ORDERS: dict[str, Callable[[Analysis], Any]] = {
    "left": lambda found: WORD.findall(_context(found.observation)[0].casefold())[::-1],
    "right": lambda found: WORD.findall(_context(found.observation)[2].casefold()),
    "verb": lambda found: (found.verb, found.observation.word.casefold()),
    "frame": lambda found: found.frame,
}


class Lines:
    """A selection's occurrences: sampled, then sorted, then cut short, each group by itself."""

    def __init__(
        self,
        selection: Selection,
        *,
        sample: int | None = None,
        seed: int = 0,
        sort: str = CORPUS,
        limit: int | None = None,
    ) -> None:
        if sort not in (orders := (CORPUS, QUALITY, *ORDERS)):
            raise SubcatError(f"can't sort by {sort!r}: choose from {', '.join(orders)}")
        for name, size in ("sample", sample), ("limit", limit):
            if size is not None and size < 1:
                raise SubcatError(f"the {name} must be 1 or more, not {size}")
        self.selection, self.sample, self.seed, self.sort, self.limit = selection, sample, seed, sort, limit
        self.store, self.language = selection.observations, get_language(selection.lexicon.lang)
        self.found: int | None = None
        """How many occurrences the selection has, once all were read."""

    def __iter__(self) -> Iterator[Occurrence]:
        if not (self.sample or self.selection.keys) and self.sort == CORPUS:
            return islice(self._counted(), self.limit)
        return (each for its in self._by_group().values() for each in self._sorted(its)[: self.limit])

    def _counted(self) -> Iterator[Occurrence]:
        count = 0
        for each in self.selection.read():
            count += 1
            yield each
        self.found = count

    @collecting_seldom()
    def _by_group(self) -> dict[Group, list[Occurrence]]:
        """A sample is a reservoir: the nth occurrence takes a random place in it with the probability size / n."""
        groups: dict[Group, list[Occurrence]] = {group: [] for group in self.selection.groups}
        seen, draw = Counter[Group](), random.Random(self.seed)
        room = self.sample or (self.limit if self.sort == CORPUS else None)
        for each in self._counted():
            seen[each.group] += 1
            if room is None or seen[each.group] <= room:
                groups[each.group].append(each)
            elif self.sample and (at := int(draw.random() * seen[each.group])) < room:
                groups[each.group][at] = each
        return {group: sorted(its, key=lambda each: each.number) for group, its in groups.items()}

    def _sorted(self, occurrences: list[Occurrence]) -> list[Occurrence]:
        if self.sort == QUALITY:
            points = self._penalties(occurrences)
            return sorted(occurrences, key=lambda each: points[each.number])
        return occurrences if self.sort == CORPUS else sorted(occurrences, key=lambda o: ORDERS[self.sort](o.analysis))

    def _penalties(self, occurrences: Iterable[Occurrence]) -> dict[int, float]:
        by_verb: dict[str, dict[int, Analysis]] = defaultdict(dict)
        for each in occurrences:
            by_verb[each.analysis.verb][each.number] = each.analysis
        points: dict[int, float] = {}
        for its in by_verb.values():
            uses, probabilities = [each.use for each in its.values()], [each.probabilities for each in its.values()]
            points |= zip(its, penalties(self.language, uses, probabilities, self._common, self.limit), strict=True)
        return points

    @cached_property
    def _common(self) -> dict[str, int]:
        return count_words(self.store.sentences())

    def hint(self) -> str:
        """What to try where there are no lines, if anything."""
        for word in (word for each in self.selection.arguments if not each.is_negated for word in each.words):
            if (fillers := self.store.fillers_of(word)) and fillers[0] != word:
                return f"a filler is a lemma: for {word}, try {fillers[0]}"
        return "for a frame that the lexicon doesn't accept, try --observed" if self.selection.frame else ""

    def table(self, *, phrases: bool = False) -> Table:
        """With `phrases`, the column `arguments` has each one's words as they stood, and not its head's lemma."""
        return self.selection.table(
            COLUMNS, lambda: ((each.group, _row(each.analysis, self.language, phrases)) for each in self)
        )

    @collecting_seldom()
    def verbs(self) -> Table:
        """The commonest first, with its frames and the words that met the conditions. `limit` is of verbs."""
        conditions = [each for each in self.selection.arguments if not each.is_negated]
        frames: dict[Group, dict[str, Counter[str]]] = {group: defaultdict(Counter) for group in self.selection.groups}
        fillers: dict[tuple[Group, str], Counter[str]] = defaultdict(Counter)
        if self.sample or self.sort != CORPUS:
            raise SubcatError(
                "a list of verbs counts all lines, the commonest verb first: leave out --sample and --sort"
            )
        self.found = 0
        for found, group, _, _ in self.selection.read(texts=False):
            self.found += 1
            frames[group][found.verb][found.frame] += 1
            met = [d for d in found.all_arguments if d.filler and any(each.matches(d) for each in conditions)]
            fillers[group, found.verb].update(_with_lemma(argument, self.language) for argument in met)

        def rows() -> Iterator[tuple[Group, tuple[object, ...]]]:
            for group, verbs in frames.items():
                for verb, its in sorted(verbs.items(), key=lambda item: (-item[1].total(), item[0]))[: self.limit]:
                    yield group, (verb, its.total(), _listed(its), _listed(fillers[group, verb]))

        return self.selection.table(VERB_COLUMNS, rows)


def _listed(counts: Counter[str]) -> str:
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return ", ".join(f"{name} ({count})" for name, count in ranked[:LISTED])


def _context(observation: Observation) -> tuple[str, str, str]:
    text, start = (observation.source or Source()).text, observation.start
    end = start + len(observation.word)
    return text[:start].strip(), text[start:end] or observation.word, text[end:].strip()


def phrase_span(observation: Observation, argument: Dependent, *, is_whole: bool) -> tuple[int, int]:
    """In the sentence's text. It is the head word where the whole phrase isn't known."""
    has_phrase = is_whole and argument.phrase_length
    offset, length = (
        (argument.phrase_offset, argument.phrase_length) if has_phrase else (argument.offset, argument.length)
    )
    return observation.start + offset, observation.start + offset + length


def _with_lemma(argument: Dependent, language: Language) -> str:
    return f"{argument.slot} {language.filler_form(argument.slot, argument.filler)}".strip()


def _with_phrase(observation: Observation, argument: Dependent, language: Language) -> str:
    words = (observation.source or Source()).text[slice(*phrase_span(observation, argument, is_whole=True))]
    return f"{argument.slot} [{words}]" if words else _with_lemma(argument, language)


def arguments_of(found: Analysis, language: Language, phrases: bool) -> str:
    observation = found.observation
    return ", ".join(
        _with_phrase(observation, each, language) if phrases else _with_lemma(each, language)
        for each in found.all_arguments
    )


def _row(found: Analysis, language: Language, phrases: bool) -> tuple[object, ...]:
    observation = found.observation
    source = observation.source or Source()
    meta = json.loads(source.meta)
    return (
        observation.verb,
        found.frame,
        *_context(observation),
        arguments_of(found, language, phrases),
        found.observed,
        found.case_frame,
        source.file,
        source.sent_id,
        observation.token_id,
        json.dumps(meta, ensure_ascii=False) if meta else "",
    )
