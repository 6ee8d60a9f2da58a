"""Which lemmas share a verb's key, where a language's keys don't begin with the lemma."""

from pathlib import Path

from .database import open_database
from .store import Store

QUERY = """
SELECT DISTINCT lemma, key FROM (SELECT lemma, verb AS key FROM stored UNION SELECT lemma, alternative FROM stored)
WHERE lemma <> '' AND key <> lemma AND NOT starts_with(key, lemma || ' ')
"""


def renamed_lemmas(store: Store, spill: Path | None = None) -> list[tuple[str, str]]:
    """Each such lemma with each of its keys: `colour` with `color`, if a language's `verb_key` says so."""
    with open_database(spill, stored=store.shards) as database:
        return database.execute(QUERY).fetchall()
