"""The lists about all verbs, which the pages read. They are scripts, since a page opened from disk can't fetch JSON.

A verb's own page holds nothing about other verbs, so it stays valid when those change.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from ..caseframes.verbs import VERBS_TABLE, VerbSpace
from ..core.entry import Entry
from ..core.frames import is_part_of, split_frame
from ..languages import get_language
from ..languages.glosses import KINDS, slot_kind
from ..lexicon.lexicon import Lexicon
from ..lexicon.spellings import FORM, HEADWORD, PHRASE, Spelling, placeholders, spellings_of
from ..parallel.shared import Shared
from .folder import write_text
from .notation import case_frame_id, explanation, fragment, frame_id
from .page_names import page_name
from .verb_pages import PageWriter

SIMILAR_VERBS = 12


def write_lists(writer: Shared[PageWriter], folder: Path) -> None:
    """Each list has a row for each verb, in the lexicon's order, and names another verb by its row."""
    lexicon = writer.value.lexicon
    language, numbers = get_language(lexicon.lang), dict[str, int]()
    frames, spellings = [], []
    for entry in lexicon.values():
        frames.append([(numbers.setdefault(each.frame, len(numbers)), each.count) for each in entry.frames])
        found = spellings_of(entry, language)
        spellings.append(
            (
                # Its own copy of these: it is loaded later than the other lists, perhaps after a new report.
                (entry.verb, page_name(entry.verb), entry.count),
                [each.text for each in found if each.kind == HEADWORD and each.text != entry.verb],
                [(each.text, each.count) for each in found if each.kind == FORM] + [(verb, 0) for verb in entry.merged],
                [(each.text, each.count, *_place_of(each, entry)) for each in found if each.kind == PHRASE],
            )
        )
    slots = {slot: (slot_kind(slot), explanation(slot)) for frame in numbers for slot in split_frame(frame)}
    rows = zip(lexicon.header.verbs.items(), _similar(lexicon), strict=True)
    _write(folder / "verbs.js", "VERBS", [(verb, page_name(verb), count, similar) for (verb, count), similar in rows])
    _write(
        folder / "frames.js", "FRAMES", {"names": [*numbers], "rows": frames, "slots": [*slots.items()], "kinds": KINDS}
    )
    searched = {"verbs": spellings, "placeholders": sorted(placeholders(language))}
    _write(folder / "spellings.js", "SPELLINGS", searched)


def _place_of(phrase: Spelling, entry: Entry) -> tuple[str, bool]:
    """The row of its verb's page that it leads to, and whether it is an idiom."""
    for number, case_frame in enumerate(entry.case_frames, 1):
        if case_frame.name == phrase.case_frame:
            return fragment(case_frame_id(number)), bool(case_frame.idiom)
    frame = next((each.frame for each in entry.frames if is_part_of(phrase.slots, each.slots)), None)
    return fragment(frame_id(frame)) if frame else "", False


def _similar(lexicon: Lexicon) -> Iterator[list[int]]:
    """For each verb, the row of a similar one and its score in hundredths, and so on."""
    rows, table = {verb: row for row, verb in enumerate(lexicon)}, lexicon.table(VERBS_TABLE)
    for nearest in VerbSpace(table).nearest_to_each(list(rows), SIMILAR_VERBS) if table else [[]] * len(rows):
        yield [number for verb, score in nearest if verb in rows for number in (rows[verb], round(100 * score))]


def _write(path: Path, name: str, value: Any) -> None:
    # As a string it costs a page next to nothing until it is wanted.
    text = to_json(value).decode().replace("\\", "\\\\").replace("'", "\\'")
    write_text(path, f"const {name} = '{text}';\n")
