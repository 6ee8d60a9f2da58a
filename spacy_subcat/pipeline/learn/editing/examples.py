"""Puts the sentences that the user chose among a verb's examples."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ....caseframes import Cluster
from ....core.case_frame import CaseFrame
from ....core.entry import Entry
from ....core.use import Use, frame_of
from ....examples.marks import example_of
from ....lexicon.decisions.anchors import NotApplicable
from ....lexicon.decisions.edits import Edit
from .unapplied import applying


def choose_examples(
    entry: Entry, edits: Sequence[Edit], uses: Sequence[Use], clusters: Sequence[Cluster], count: int
) -> None:
    """A chosen sentence comes first among the examples of its frame and of its case frame, in the table's order."""
    frames = {frame.frame: frame for frame in entry.frames}
    owners: Mapping[int, CaseFrame] = {
        id(use[0]): its for its, cluster in zip(entry.case_frames, clusters, strict=True) for use in cluster.uses
    }
    for edit in reversed(edits):
        with applying(edit, entry):
            if not count:
                raise NotApplicable("this build keeps no examples")
            quoted = _quoted(edit.value, uses)
            chosen = [
                (its, use) for use in quoted for its in (frames.get(frame_of(use)), owners.get(id(use[0]))) if its
            ]
            if not chosen:
                raise NotApplicable(f"its frame is {frame_of(quoted[0])}, which is not accepted")
            for its, use in reversed(chosen):
                example = replace(example_of(use), chosen=True)
                others = [each for each in its.examples if each.text != example.text and not each.doubtful]
                its.examples = [each for at, each in enumerate([example, *others]) if at < count or each.chosen]


def _quoted(words: str, uses: Sequence[Use]) -> list[Use]:
    """The uses in the one sentence that has this id or text, or else these words."""
    texts = [(use, source.sent_id, _plain(source.text)) for use in uses if (source := use[0].source)]
    plain = _plain(words)
    found = [(use, text) for use, sent_id, text in texts if sent_id == words or text == plain]
    found = found or [(use, text) for use, _, text in texts if plain in text]
    if not found:
        raise NotApplicable("no sentence of the verb has these words or this id")
    if (number := len({text for _, text in found})) > 1:
        raise NotApplicable(f"{number:,} sentences of the verb have these words or this id: give more of the words")
    return [use for use, _ in found]


def _plain(text: str) -> str:
    """Spreadsheets change quotation marks, and people spaces."""
    return "".join(filter(str.isalnum, text.lower()))
