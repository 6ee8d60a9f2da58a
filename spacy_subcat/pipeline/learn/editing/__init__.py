"""Applies the user's edits to one verb's entry, once that is learnt."""

from collections.abc import Sequence

from ....caseframes import Cluster
from ....caseframes.induction import CaseFrameInducer
from ....core.entry import Entry
from ....core.use import Use
from ....examples import ExampleChooser
from ....lexicon.decisions.edits import EXAMPLE, Edit
from .case_frames import CaseFrameEditor
from .examples import choose_examples


def apply_edits(
    entry: Entry,
    edits: Sequence[Edit],
    uses: Sequence[Use],
    clusters: list[Cluster],
    inducer: CaseFrameInducer | None,
    chooser: ExampleChooser,
) -> list[Cluster]:
    """Returns the uses of each case frame that the entry then has."""
    if others := [edit for edit in edits if edit.kind != EXAMPLE]:
        if inducer:
            clusters = CaseFrameEditor(entry, clusters, uses, inducer).edit(others, chooser)
        else:
            entry.unapplied |= dict.fromkeys(map(str, others), "this build has no case frames")
    choose_examples(entry, [edit for edit in edits if edit.kind == EXAMPLE], uses, clusters, chooser.count)
    return clusters
