"""Makes a case frame of each cluster of a verb's uses: fillers with counts and logDice, labels, a heading, examples."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..core.case_frame import Alternation, CaseFrame, CaseSlot, FrameCount
from ..core.frames import SUBJECT
from ..core.slots import has_marker, is_particle
from ..core.use import Use, frame_of
from ..errors import SubcatError
from ..examples import ExampleChooser
from ..languages import Language
from .alternations import find_alternations
from .clustering import Cluster, Clustering, FrameClustering
from .constructions import PRECEDENCE
from .fillers import by_count, count_fillers, ranked_fillers, uses_with
from .headings import HeadingDraft, distinct_headings
from .idioms import idiom_name
from .labels import Filling, SlotLabeller
from .similarity import Similarity
from .space import WordSpace
from .substitutes import Substitutes

# An example has one of this many typical words in the dominant slot.
EXAMPLE_FILLERS = 12


@dataclass
class CaseFrameInducer:
    """All that a build does for case frames besides grouping the uses, so it is the same for every clustering."""

    language: Language
    clustering: Clustering
    similarity: Similarity
    space: WordSpace
    substitutes: Substitutes | None = None

    def clusters(self, verb: str, uses: Sequence[Use], accepted: Collection[str] = ()) -> list[Cluster]:
        """The largest first. Clusters of one size keep their order. `accepted` are the verb's frames."""
        method = self.clustering
        made = method.cluster_with(verb, uses, accepted) if isinstance(method, FrameClustering) else None
        found = [cluster for cluster in (method.cluster(verb, uses) if made is None else made) if cluster.uses]
        for cluster in found:
            _check(verb, cluster)
        clustered = [id(use[0]) for cluster in found for use in cluster.uses]
        if len(set(clustered)) < len(clustered):
            raise SubcatError(f"the clustering put a use of {verb!r} into two clusters, so it would count twice")
        return sorted(found, key=lambda cluster: -len(cluster.uses))

    def case_frames(
        self, verb: str, clusters: Sequence[Cluster], chooser: ExampleChooser | None = None
    ) -> list[CaseFrame]:
        """One for each cluster, numbered in their order. Without a chooser, they have no examples."""
        frames, drafts = [], []
        for number, cluster in enumerate(clusters, 1):
            fillings = self._labeller.fillings(cluster.shown)
            frames.append(self._case_frame(verb, number, cluster, fillings, chooser))
            drafts.append(HeadingDraft(self._labeller, verb, frames[-1], cluster.shown, fillings))
        for frame, heading in zip(frames, distinct_headings(drafts), strict=True):
            frame.heading = heading
        return frames

    def alternations(self, uses: Sequence[Use], case_frames: Sequence[CaseFrame]) -> list[Alternation]:
        return find_alternations(self.language, self.space, uses, case_frames)

    def _case_frame(
        self, verb: str, number: int, cluster: Cluster, fillings: dict[str, Filling], chooser: ExampleChooser | None
    ) -> CaseFrame:
        uses = cluster.uses
        slots = [self._slot(slot, words, fillings.get(slot)) for slot, words in count_fillers(uses).items()]
        slots.sort(key=lambda slot: (slot.slot != SUBJECT, -slot.count, slot.slot))
        frame = CaseFrame(f"{verb}:{number}", len(uses), slots, [], cluster.construction, cluster.dominant)
        if cluster.fixed:
            frame.idiom, frame.fixed = cluster.wording or idiom_name(self.language, verb, cluster), cluster.fixed
            frame.forms = list(cluster.forms)
        elif is_particle(cluster.construction):
            frame.phrasal = idiom_name(self.language, verb, cluster)
        frame.substitutes = self.substitutes.of(verb, cluster) if self.substitutes else []
        if chooser:
            typical = _typical_uses(cluster.shown, frame, chooser.count)
            frame.examples = chooser.examples(typical) or chooser.at_least_one(uses)
        frames = Counter(map(frame_of, uses))
        frame.frames = [FrameCount(*each) for each in by_count(frames)]
        return frame

    def _slot(self, slot: str, words: dict[str, int], filling: Filling | None) -> CaseSlot:
        label = self._labeller.label(filling) if filling else ""
        return CaseSlot(slot, sum(words.values()), ranked_fillers(words, self.space), label)

    @cached_property
    def _labeller(self) -> SlotLabeller:
        return SlotLabeller(self.language, self.similarity, self.space)


def _check(verb: str, cluster: Cluster) -> None:
    """No new text would ever be matched with such a cluster."""
    construction, fixed = cluster.construction, cluster.fixed
    if construction not in ("", *PRECEDENCE) and not has_marker(construction):
        raise SubcatError(f"a cluster of {verb!r} has {construction!r}, which is no construction: use construction_of")
    if fixed and not uses_with(cluster.uses, cluster.dominant, {fixed}):
        raise SubcatError(f"a cluster of {verb!r} has {fixed!r} as fixed, and its dominant slot never has it")


def _typical_uses(uses: Sequence[Use], frame: CaseFrame, wanted: int) -> Sequence[Use]:
    """Those with a typical word in the dominant slot: "raise prices" shows the sense, "raise it" doesn't."""
    slot = frame.slot(frame.dominant)
    typical = uses_with(
        uses, frame.dominant, {filler.word for filler in slot.typical[:EXAMPLE_FILLERS]} if slot else set()
    )
    return typical if len(typical) >= wanted else uses
