"""After a changed decision, takes over from the folder's lexicon each entry that would come out the same.

An entry follows from its verb's decisions, and from the basis: the observations, the settings, the code, and what was
learnt about all verbs. A lexicon's header has a hash of each.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from ...attachment.governor_counts import PHRASES_TABLE
from ...attachment.model import ATTACHMENT_TABLE
from ...errors import SubcatError
from ...languages import Language
from ...lexicon.decisions.table import Decisions
from ...lexicon.lexicon import DROPPED, Header, Lexicon
from ...store.store import Store
from ..ingest.signature import PACKAGE
from .method import Method
from .tasks import frame_weights

PHRASE_TABLES = (PHRASES_TABLE, ATTACHMENT_TABLE)


def basis_of(store: Store, method: Method, language: Language, header: Header, tables: Mapping[str, Any]) -> str:
    """Empty if the entries also depend on what can change unseen: a plug-in's code, a dictionary or a prior."""
    functions = method.filter, method.dependents, method.similarity, method.clustering
    modules = [type(language).__module__, *(each.func.__module__ for each in functions)]
    has_file = method.prior is not None or any(each.keywords.get("dictionary") for each in functions)
    if has_file or not all(module.startswith(f"{PACKAGE.name}.") for module in modules):
        return ""
    digest = hashlib.sha256(to_json([[shard.name for shard in store.shards], method.record, header.similarity]))
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json")]):
        digest.update(path.read_bytes())
    digest.update(to_json(tables))
    return digest.hexdigest()


def digests_of(decisions: Decisions) -> dict[str, str]:
    """For each verb that has any. A row's place in its table doesn't count."""
    rows = {
        verb: [*decisions.frames.get(verb, {}).values(), *decisions.edits.get(verb, ())] for verb in decisions.verbs
    }
    texts = {verb: [verb in decisions.dropped, [replace(row, place="") for row in its]] for verb, its in rows.items()}
    return {verb: hashlib.sha256(to_json(texts[verb])).hexdigest()[:16] for verb in sorted(texts)}


@dataclass
class Reusable:
    lexicon: Lexicon
    touched: set[str]
    """The verbs whose entries are written anew."""
    weights: dict[str, Counter[str]]
    """For each of the lexicon's verbs, those of its frames."""

    def lines(self, written: set[str], usual: Counter[str]) -> Iterator[tuple[str, int, bytes]]:
        """Of the verbs that were not written. Their frames' weights are added to `usual`."""
        for at, (verb, count) in enumerate(self.lexicon.header.verbs.items()):
            if verb not in written:
                usual.update(self.weights[verb])
                yield verb, count, self.lexicon.lines[at]

    def phrase_tables(self) -> dict[str, bytes]:
        names, first = self.lexicon.header.tables, len(self.lexicon)
        return {name: self.lexicon.lines[first + names.index(name)] for name in PHRASE_TABLES if name in names}


def find_reusable(folder: Path, basis: str, decisions: Decisions) -> Reusable | None:
    """None if no decision has changed, so that the same command once more always learns everything again."""
    try:
        return _reusable(Lexicon.from_disk(folder), basis, decisions) if basis else None
    except SubcatError:  # it has no lexicon yet, or a damaged one
        return None


def _reusable(lexicon: Lexicon, basis: str, decisions: Decisions) -> Reusable | None:
    about = lexicon.header.corpus
    changed = about.get("decisions", {}).get("digests", {}).items() ^ digests_of(decisions).items()
    if about.get("basis") != basis or not changed:
        return None
    # No entry says where a dropped verb would have been a substitute.
    if any(its.reason == DROPPED and verb not in decisions.dropped for verb, its in lexicon.set_aside.items()):
        return None
    found = Reusable(lexicon, {verb for verb, _ in changed} | decisions.dropped, {})
    for verb in lexicon:
        record = lexicon.record(verb)
        frames = [(each["frame"], each["count"] - each["repeats"]) for each in record["frames"]]
        found.weights[verb] = frame_weights(frames, record["count"] - record["repeats"])
        if any(not decisions.dropped.isdisjoint(each["substitutes"]) for each in record["case_frames"]):
            found.touched.add(verb)
    return found
