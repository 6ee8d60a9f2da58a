"""Gives each case frame of a verb a heading: its usual slots and typical nouns, as a dictionary would cite them.

What goes into the pattern is chosen here, for every language alike. `Language.cite` words it.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from ..core.case_frame import CaseFrame
from ..core.frames import SUBJECT
from ..core.observation import Dependent, Observation
from ..core.slots import ADVERB, is_particle
from ..core.use import Use
from ..languages.patterns import Part, Pattern
from .argument_structure import is_place
from .constructions import COMPLEMENTS
from .fillers import by_count
from .labels import CLAUSE, Filling, SlotLabeller
from .parts import SlotDraft, is_share, of_most, unspoken_people

# The pattern has the dominant slot if this share of the uses do, and any slot that half of them have.
DOMINANT_SHARE = 0.35
# The pattern's frame has at least this share of the commonest one's uses.
COMMON_FRAME = 0.3
# Up to three further slots are in brackets, if this share of the uses have each.
FURTHER_SHARE = 0.08
FURTHER = 3
# The pattern says *somewhere* if this share of the uses have a place of any form, though the filter takes no one form
# for an argument.
PLACE_SHARE, MIN_PLACES = 0.7, 10
# A word that fills a slot this often is fixed: part of an idiom's name, or an empty subject.
FIXED_SHARE = 0.8
# How much a heading says: the nouns of one slot where they are telling, of that slot anyhow, of all slots.
USUAL, FULLER, FULLEST = DETAILS = range(3)


def distinct_headings(drafts: Sequence["HeadingDraft"]) -> list[str]:
    """One that an earlier case frame has taken says more, and as a last resort gets its case frame's number."""
    headings: list[str] = []
    idioms = [draft.frame for draft in drafts if draft.frame.fixed]
    for number, draft in enumerate(drafts, 1):
        for idiom in idioms:
            draft.leave_to(idiom)
        wordings = map(draft.heading, DETAILS)
        heading = next((each for each in wordings if each not in headings), "")
        headings.append(heading or f"{draft.heading()} #{number}")
    return headings


class HeadingDraft:
    """The patterns that could head one case frame, from the uses that show it best."""

    def __init__(
        self, labeller: SlotLabeller, verb: str, frame: CaseFrame, uses: Sequence[Use], fillings: Mapping[str, Filling]
    ) -> None:
        self.language, self.verb, self.frame, self.uses = labeller.language, verb, frame, uses
        found: dict[str, list[tuple[Observation, Dependent]]] = defaultdict(list, {SUBJECT: []})
        for observation, arguments in uses:
            for argument in arguments:
                found[argument.slot].append((observation, argument))
        self.drafts = {
            slot: SlotDraft(labeller, slot, its, fillings.get(slot) or Filling()) for slot, its in found.items()
        }
        self.drafts[SUBJECT].unspoken = unspoken_people(uses, drops_subjects=self.language.drops_subjects)
        self.counts = dict(by_count({slot: len(its) for slot, its in found.items() if slot != SUBJECT}))
        self.head, self.slots = frame.idiom or verb, self._usual_slots()
        if frame.idiom:
            self._leave_to_idiom()

    def _usual_slots(self) -> list[str]:
        """The commonest frame of those with the most of the slots that it should have."""
        frame, size = self.frame, len(self.uses)
        wanted = {slot for slot, number in self.counts.items() if 2 * number > size}
        if self.counts.get(frame.dominant, 0) >= DOMINANT_SHARE * size:
            wanted.add(frame.dominant)
        frames = Counter([tuple(sorted({d.slot for d in arguments} - {SUBJECT})) for _, arguments in self.uses])
        common = [slots for slots, number in frames.items() if number >= COMMON_FRAME * max(frames.values())]
        return list(min(common, key=lambda slots: (-len(wanted.intersection(slots)), -frames[slots], slots)))

    def _leave_to_idiom(self) -> None:
        """Its name has the fixed words. A last adposition goes back to its slot: *put an end* + *to something*.

        The filter judges a phrase by all the verb's uses, so one that most of an idiom's have counts anyhow.
        """
        seen = Counter([slot for each, _ in self.uses for slot in {d.slot for d in each.dependents}])
        usual = [slot for slot in self.counts if 2 * seen[slot] > len(self.uses) and slot != ADVERB]
        self.slots = list(dict.fromkeys([*self.slots, *usual]))
        for slot in list(self.counts):
            marker = Part(slot).marker
            if self._is_fixed(slot):
                del self.counts[slot]
            elif marker and self.head.endswith(f" {marker}"):
                self.head = self.head.removesuffix(f" {marker}")
                self.slots = list(dict.fromkeys([*self.slots, slot]))
        self.slots = [slot for slot in self.slots if slot in self.counts]

    def _is_fixed(self, slot: str) -> bool:
        filling, words = self.drafts[slot].filling, self.head.split(" ")
        if slot == self.frame.dominant or is_particle(slot):
            return slot == self.frame.dominant or set(Part(slot).marker.split(" ")) <= set(words)
        its = self.frame.slot(slot)
        first = its.fillers[0] if its and its.fillers else None
        return bool(first and first.count >= FIXED_SHARE * filling.size and first.word in words)

    def leave_to(self, idiom: CaseFrame) -> None:
        """*Take place* has some uses that are worded otherwise, and its noun would head their case frame."""
        if idiom.dominant in self.drafts:
            self.drafts[idiom.dominant].taken.add(idiom.fixed)

    def heading(self, detail: int = USUAL) -> str:
        cited = self._cited(detail)
        subject, *parts = [self.drafts[slot].part(is_cited=slot in cited) for slot in (SUBJECT, *self.slots)]
        least = max(2, FURTHER_SHARE * len(self.uses))
        often = [slot for slot, number in self.counts.items() if number >= least and slot not in self.slots]
        further = [self.drafts[slot].part(is_cited=False) for slot in often if self.drafts[slot].filling.size > 1]
        further = [part for part in further if part.slot != ADVERB or part.is_place]  # anything is done *somehow*
        if self._needs_place:
            parts.append(Part(ADVERB, is_place=True))
            further = [part for part in further if part.slot != ADVERB]
        if self._subject_clause:
            parts.append(Part(self._subject_clause))
        pattern = Pattern(self.verb, self.head, subject, parts, further[:FURTHER], self._expletive())
        pattern.fixed = self.frame.dominant if self.frame.idiom else ""
        pattern.present = self._present() if subject.words else ""
        return self.language.cite(pattern)

    def _cited(self, detail: int) -> list[str]:
        """The slots whose nouns are cited. The subject comes last, unless it is dominant."""
        dominant, drafts = self.frame.dominant, self.drafts
        slots = sorted([*self.slots, SUBJECT], key=lambda slot: slot != dominant)
        slots = [
            s for s in slots if drafts[s].filling.nouns and s != ADVERB and not (self.frame.idiom and s == dominant)
        ]
        if detail != USUAL:
            return [slot for slot in slots if drafts[slot].words][: 1 if detail == FULLER else None]
        cited: list[str] = []
        for slot in slots:
            draft = drafts[slot]
            if slot == SUBJECT:
                is_spoken = draft.filling.size >= DOMINANT_SHARE * len(self.uses)
                may_cite = not cited and is_spoken and not self._has_clause()  # anything can *seem to do* something
            else:
                may_cite = not cited or draft.stock in draft.filling.nouns
            if may_cite and draft.has_telling_nouns and (slot == dominant or draft.has_usual_nouns):
                cited.append(slot)
        return cited

    @cached_property
    def _needs_place(self) -> bool:
        language, size = self.language, len(self.uses)
        if size < MIN_PLACES or self.frame.idiom or any(s == ADVERB or s in language.place_slots for s in self.slots):
            return False
        places = (any(is_place(d, language) for d in each.dependents) for each, _ in self.uses)
        return is_share(places, size, PLACE_SHARE)

    @cached_property
    def _subject_clause(self) -> str:
        """The slot of the clause that is mostly its subject, if any is: *it turns out that …*."""
        kinds = [
            f"{d.type}:{d.marker}" if d.type == "cp" and d.marker else d.type
            for _, d in self.drafts[SUBJECT].found
            if d.type in COMPLEMENTS
        ]
        return of_most(kinds, len(self.uses))

    def _present(self) -> str:
        """The verb as it is written in the third person singular, where it shows no gender, as a past may."""
        forms = Counter(
            each.word.lower()
            for each, _ in self.uses
            if (each.form, each.voice, each.number, each.person, each.gender) == ("fin", "act", "sg", "ter", "")
        )
        return by_count(forms)[0][0] if forms else ""

    def _expletive(self) -> str:
        """Parsers label many an empty subject as a real one, so a word that may be one counts wherever it stands."""
        if self.slots and not self._has_clause():
            return ""
        words = [
            dependent.lemma.lower()
            for observation, _ in self.uses
            for dependent in observation.dependents
            if (dependent.relation == "expl" and observation.subject == "expletive")
            or (dependent.slot == SUBJECT and dependent.filler in self.language.expletives)
        ]
        return of_most(words, len(self.uses)) if len(words) >= FIXED_SHARE * len(self.uses) else ""

    def _has_clause(self) -> bool:
        has_clause = any(self.drafts[slot].filling.kinds[CLAUSE] > self.counts[slot] / 2 for slot in self.slots)
        return has_clause or bool(self._subject_clause)
