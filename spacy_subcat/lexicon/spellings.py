"""The ways in which someone may type a verb and mean its entry: *give*, *gave*, *to give*, *give up*, *give way to*."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_jsonable_python

from ..core.entry import Entry, Frame, Rejected
from ..core.frames import SUBJECT, split_frame
from ..core.slots import is_particle
from ..languages import Language
from ..languages.citation import INFINITIVE_MARKERS, PLACEHOLDERS, PLAIN_LETTERS, VERB_LAST
from ..languages.glosses import slot_marker

HEADWORD, FORM, PHRASE = "headword", "form", "phrase"


@dataclass(frozen=True)
class Spelling:
    text: str
    """In lower case."""
    kind: str
    """`headword`; `form`, an inflected one; or `phrase`, the headword with a particle, an adposition or a noun."""
    count: int
    """The occurrences behind it, by which to rank the entries that share it."""
    slots: tuple[str, ...] = ()
    """Those that a phrase names."""
    case_frame: str = ""
    """The name of the case frame that a phrase stands for, if it has one."""
    filler: tuple[str, str] | None = None
    """The slot and the word that it fixes, as an idiom does."""

    @property
    def is_idiom(self) -> bool:
        """Then its uses are those of its case frame, which leaves out the literal ones."""
        return bool(self.filler and self.case_frame)

    @property
    def named_slots(self) -> list[str]:
        """Those that the frame of each of its uses has."""
        return [slot for slot in self.slots if slot != SUBJECT]


def spellings_of(entry: Entry, language: Language) -> list[Spelling]:
    """Each text once. A phrase has the headword uninflected, and only the headword has a marker like *to* before it."""
    marked = [f"{marker} {entry.verb}" for marker in INFINITIVE_MARKERS.get(language.code, ())]
    found = [Spelling(text, HEADWORD, entry.count) for text in (entry.verb, *marked)]
    found += [
        Spelling(form, FORM, count) for form, count in (entry.forms or forms_of(to_jsonable_python(entry))).items()
    ]
    found += _case_frame_phrases(entry) + frame_phrases(entry.verb, entry.frames, language)
    first: dict[str, Spelling] = {}
    return [each for each in found if first.setdefault(each.text, each) is each]


def placeholders(language: Language) -> set[str]:
    """The words that may be typed within a phrase and are no part of it: *give it up*, *give sth up*."""
    return {*language.person_pronouns, *language.thing_pronouns, *PLACEHOLDERS.get(language.code, ())}


def without_accent(letter: str) -> str:
    parts = PLAIN_LETTERS.get(letter) or unicodedata.normalize("NFD", letter)
    return "".join(part for part in parts if not "\u0300" <= part <= "\u036f")


def forms_of(record: Mapping[str, Any]) -> Mapping[str, int]:
    """From an entry's JSON values. One that doesn't list its forms still shows some in its examples."""
    examples = (e for part in ("frames", "case_frames") for each in record[part] for e in each.get("examples", ()))
    words = (" ".join(e["text"][m["start"] : m["end"]] for m in e["marks"] if m["slot"] == "verb") for e in examples)
    return record.get("forms") or Counter(word.lower() for word in words if word)


def _case_frame_phrases(entry: Entry) -> list[Spelling]:
    """Each also without the adposition that it ends in, and with one that is common after it: *take care (of)*."""
    found = []
    for each in entry.case_frames:
        if not (text := (each.idiom or each.phrasal).lower()):
            continue
        filler = (each.dominant, each.fixed) if each.idiom and each.fixed else None
        fixed = [slot.slot for slot in each.slots if is_particle(slot.slot) or (filler and slot.slot == each.dominant)]
        fixed = [slot for slot in fixed if not is_particle(slot) or slot_marker(slot) in text]
        taken = {"", *map(slot_marker, fixed)}
        markers = {slot.slot: slot.count for slot in each.slots if slot_marker(slot.slot) not in taken}
        for slot in markers:
            text = text.removesuffix(f" {slot_marker(slot)}")
        found.append(Spelling(text, PHRASE, each.count, tuple(fixed), each.name, filler))
        for slot, count in markers.items():
            phrase = f"{text} {slot_marker(slot)}"
            if 4 * count >= each.count or phrase == (each.idiom or each.phrasal).lower():
                found.append(Spelling(phrase, PHRASE, count, (*fixed, slot), each.name, filler))
    return found


def frame_phrases(verb: str, frames: Iterable[Frame | Rejected], language: Language) -> list[Spelling]:
    """The verb with each particle and adposition of these frames, and with the two together."""
    counts: Counter[tuple[str, ...]] = Counter()
    for frame in frames:
        slots = tuple(split_frame(frame.frame))
        particles = tuple(slot for slot in slots if is_particle(slot))
        others = [(*particles, slot) for slot in slots if slot_marker(slot) and slot not in particles]
        counts.update(dict.fromkeys(filter(None, (particles, *others)), frame.count))
    found = []
    for slots, count in counts.most_common():
        markers = " ".join(map(slot_marker, slots))
        text = f"{markers} {verb}" if language.code in VERB_LAST else f"{verb} {markers}"
        found.append(Spelling(text, PHRASE, count, slots))
    return found
