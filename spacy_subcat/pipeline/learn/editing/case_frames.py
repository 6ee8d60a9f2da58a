"""Joins, drops and describes a verb's case frames as the user decided. No use is clustered again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace

from ....caseframes import Cluster
from ....caseframes.idioms.finding import idiom_clusters
from ....caseframes.idioms.given import given_idiom
from ....caseframes.idioms.phrases import Key
from ....caseframes.induction import CaseFrameInducer
from ....caseframes.matcher import VerbMatcher
from ....core.case_frame import CaseFrame
from ....core.entry import Entry
from ....core.slots import particle_in
from ....core.use import Use
from ....examples import ExampleChooser
from ....lexicon.decisions.anchors import NotApplicable, find_anchored
from ....lexicon.decisions.edits import ADD_IDIOM, DROP, GLOSS, JOIN, LABEL, NAME, NO_LABEL, REJECT_IDIOM, Edit
from .unapplied import applying


class CaseFrameEditor:
    """`found` has the case frames as the build found them, and `leaders` the one that each is now a part of."""

    def __init__(
        self, entry: Entry, clusters: Sequence[Cluster], uses: Sequence[Use], inducer: CaseFrameInducer
    ) -> None:
        self.entry, self.uses, self.inducer = entry, uses, inducer
        self.clusters, self.found = list(clusters), [replace(each, examples=[]) for each in entry.case_frames]
        self.leaders: list[int | None] = list(range(len(clusters)))

    def edit(self, edits: Sequence[Edit], chooser: ExampleChooser) -> list[Cluster]:
        """Returns the uses of each case frame that the entry then has."""
        for kind, step in (ADD_IDIOM, self._add), (JOIN, self._join), (REJECT_IDIOM, self._reject), (DROP, self._drop):
            for edit in edits:
                if edit.kind == kind:
                    with applying(edit, self.entry):
                        step(edit)
        joined = {
            leader: self._joined(leader) for leader in sorted({each for each in self.leaders if each is not None})
        }
        order = sorted((leader for leader in joined if joined[leader].uses), key=lambda at: -len(joined[at].uses))
        clusters = [joined[leader] for leader in order]
        self.entry.case_frames = self.inducer.case_frames(self.entry.verb, clusters, chooser)
        final: dict[int | None, CaseFrame] = dict(zip(order, self.entry.case_frames, strict=True))
        for part, leader in zip(self.found, self.leaders, strict=True):
            part.name = final[leader].name if leader in final else ""
        self.entry.clusters = self.found
        described: dict[tuple[str, ...], Edit] = {}
        for edit in edits:
            if edit.kind in (NAME, GLOSS, LABEL):
                with applying(edit, self.entry):
                    if (case_frame := final.get(self.leaders[self._find(edit.anchor)])) is None:
                        raise NotApplicable("that case frame is dropped")
                    earlier = described.setdefault((case_frame.name, edit.kind, edit.slot), edit)
                    if earlier.value != edit.value:
                        raise NotApplicable(f"that is the same case frame as {earlier.anchor}, which has a {edit.kind}")
                    self._describe(case_frame, edit)
        return clusters

    def _find(self, anchor: str) -> int:
        return find_anchored(anchor, self.found)

    def _add(self, edit: Edit) -> None:
        if not (given := given_idiom(self.inducer.language, edit.value, self.uses)):
            raise NotApplicable("no use of the verb has a noun or adjective with just these words before it")
        key, forms = given
        places = {_key(cluster): at for at, cluster in enumerate(self.clusters) if cluster.fixed}
        idioms = {each: self.clusters[at].forms for each, at in places.items()}
        idioms[key] = sorted({*forms, *idioms.get(key, ())})
        new = next((each for each in idiom_clusters(idioms, self.uses) if _key(each) == key), None)
        if new is None:
            raise NotApplicable("its uses all belong to another idiom")
        new.wording, taken = edit.value, {id(observation) for observation, _ in new.uses}
        for at, cluster in enumerate(self.clusters):
            uses, founders = (
                [use for use in its if id(use[0]) not in taken] for its in (cluster.uses, cluster.founders)
            )
            self.clusters[at] = replace(cluster, uses=uses, founders=founders)
        at = places.get(key, len(self.clusters))
        self.clusters[at : at + 1], self.leaders[at : at + 1] = [new], [at]
        self.found[at : at + 1] = self.inducer.case_frames(self.entry.verb, [new])

    def _join(self, edit: Edit) -> None:
        self._lead(self._find(edit.anchor), self.leaders[self._find(edit.into)])

    def _drop(self, edit: Edit) -> None:
        self._lead(self._find(edit.anchor), None)

    def _reject(self, edit: Edit) -> None:
        """Its uses join the case frame that most of them would have got, or else they are an ordinary one."""
        at = self._find(edit.anchor)
        if not self.found[at].fixed:
            raise NotApplicable("that is no idiom")
        others = [asdict(each) | {"name": str(number)} for number, each in enumerate(self.found) if not each.fixed]
        matcher = VerbMatcher(self.inducer.space, self.inducer.language, others)
        votes = Counter(sorted(filter(None, map(matcher.match, self.clusters[at].uses))))
        self.clusters[at] = replace(self.clusters[at], fixed="", forms=(), wording="")
        if votes:
            self._lead(at, self.leaders[int(votes.most_common(1)[0][0])])

    def _lead(self, at: int, leader: int | None) -> None:
        old = self.leaders[at]
        self.leaders = [leader if each == old else each for each in self.leaders]

    def _joined(self, leader: int) -> Cluster:
        parts = [cluster for cluster, its in zip(self.clusters, self.leaders, strict=True) if its == leader]
        uses, shown = [use for part in parts for use in part.uses], [use for part in parts for use in part.shown]
        first = self.clusters[leader]
        if not first.fixed:  # an idiom's uses may have an adjunct among their arguments
            plain = {id(use[0]): use for use in self.uses}
            uses, shown = ([plain[id(use[0])] for use in its] for its in (uses, shown))
        return replace(first, uses=uses, founders=shown, wording=self.found[leader].idiom * bool(first.fixed))

    def _describe(self, case_frame: CaseFrame, edit: Edit) -> None:
        if edit.kind == NAME:
            if any(each.heading == edit.value and each is not case_frame for each in self.entry.case_frames):
                raise NotApplicable("another case frame has that name: join them, or name them apart")
            case_frame.heading = edit.value
        elif edit.kind == GLOSS:
            case_frame.gloss = edit.value
        elif slot := case_frame.slot(edit.slot):
            slot.label = "" if edit.value.strip("'–—") in NO_LABEL else edit.value
        else:
            raise NotApplicable(f"its slots are {', '.join(each.slot for each in case_frame.slots[:8])}")


def _key(cluster: Cluster) -> Key:
    return particle_in(cluster.construction), cluster.dominant, cluster.fixed
