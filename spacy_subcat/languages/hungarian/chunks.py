"""Finds Hungarian noun phrases from tags alone. The head comes last and carries the case."""

import re
from dataclasses import dataclass

from ..base import words
from ..shallow import NOUNS, QUOTATION_MARKS, ShallowParser
from .tags import is_quality_pronoun, postposition_in

NOMINAL = NOUNS | {"ADJ", "NUM", "DET"}
CONVERBS = ("Conv", "Trans")
# Few corpora mark participles. Their endings show them, and a few adjectives take phrases as they do.
PARTICIPLE = re.compile(r".{2,}(?:[óő]|[oeö]tt|[lrnzs]t|ható|hatatlan|hetetlen)")
GOVERNING_ADJECTIVES = words("alkalmas azonos ellentétes gazdag képes kapcsolatos közeli méltó szembeni szükséges teli")
PLAIN_ADJECTIVES = words(
    "alsó apró belső első előző felső forró hátsó hosszú kiváló különböző külső olcsó szélső utolsó végső"
)
DETERMINING_PRONOUNS = words(
    """akármilyen annyi amilyen bármely bármilyen e egyik egyéb ennyi eme ezen hány ily ilyen más másik melyik mennyi
    mindegyik minden mindkét micsoda milyen minő néhány némely némi oly olyan semmi semmilyen többi valamennyi
    mindenféle valamely valami valamelyik valamilyen"""
)


@dataclass(slots=True)
class Chunk:
    """The words of a noun phrase, from `first` to `last`."""

    first: int
    head: int
    last: int
    """The head, or its postposition."""
    marking: str
    """The case in UD's name, or the postposition."""


class Chunker(ShallowParser):
    def phrases(self, clause: list[int]) -> list[Chunk]:
        """The noun phrases that may be a verb's: not possessors, conjuncts or a participle's."""
        found: list[Chunk] = []
        for phrase in self._chunks(clause):
            while found and (label := self._part_of(found[-1], phrase)):
                part = found.pop()
                self.attach(part.head, phrase.head, label)
                phrase.first = part.first
                if label == "acl":
                    self._take_earlier(found, phrase)
            found.append(phrase)
        return found

    def _chunks(self, clause: list[int]) -> list[Chunk]:
        upos, feats = self.upos, self.feats
        chunks, first = [], 0
        for word, following in zip(clause, [*clause[1:], 0], strict=True):
            tag = upos[word]
            if tag not in NOMINAL:
                # "a nagyon szép ház", "a szép és nagy ház"
                goes_on = upos[following] in ("ADJ", "NUM") and (tag == "ADV" or tag == "CCONJ")
                if first and goes_on:
                    self.attach(word, following, "advmod" if tag == "ADV" else "cc")
                else:
                    first = 0
                continue
            first = first or word
            case = feats[word].get("Case", "Nom")
            if upos[following] == "ADP" and (tag != "DET" or "Case" in feats[word]):
                self.attach(following, word, "case")
                chunks.append(Chunk(first, word, following, self.lemma[following]))
            elif case == "Nom" and self._is_modifier(word, following):
                continue
            elif case == "Ess" and tag in ("ADJ", "NUM") and first < word and upos[following] == "ADJ":
                continue  # "a gyorsan futó ló"
            else:
                chunks.append(Chunk(first, word, word, case))
            if first < word:
                self.attach(first, word, "det")
            first = 0
        return chunks

    def _is_modifier(self, word: int, following: int) -> bool:
        """Whether a word without a case ending belongs to a later head."""
        tag, next_tag = self.upos[word], self.upos[following]
        if tag == "DET":
            return "Case" not in self.feats[word] or next_tag in NOMINAL
        if tag == "ADJ" and next_tag == "CCONJ":
            return self.upos[following + 1 : following + 2] == ["ADJ"]
        if next_tag not in NOMINAL or next_tag == "DET":
            return False
        form = self.lower[word]
        if tag == "PRON" or form in DETERMINING_PRONOUNS:
            is_determiner = form in DETERMINING_PRONOUNS or is_quality_pronoun(form)
            return is_determiner and next_tag != "PRON"
        if tag == "PROPN":  # "Kovács János", "Kovács úr"
            return next_tag == "PROPN" or (next_tag == "NOUN" and self.feats[following].get("Case", "Nom") == "Nom")
        if tag == "NOUN":  # "egy pohár bort", "a háború utáni", "ezer forintos"
            is_measure = next_tag == "NOUN" and self.upos[word - 1] == "NUM"
            return is_measure or (next_tag == "ADJ" and self.lower[following].endswith(("tti", "utáni", "nevű")))
        return True

    def _part_of(self, earlier: Chunk, phrase: Chunk) -> str:
        """The label of a phrase that belongs to the next one, or an empty string."""
        gap = range(earlier.last + 1, phrase.first)
        if gap and (between := [self.upos[word] for word in gap if self.lower[word] not in QUOTATION_MARKS]):
            if earlier.marking == phrase.marking and set(between) <= {"CCONJ", "PUNCT"}:
                return "conj"
            is_near = len(between) < 3 and set(between) <= {"ADV"}
            if is_near and earlier.marking in ("Dat", "Gen") and self._is_possessor(earlier, phrase):
                return "nmod"  # "az árának csaknem a fele"
            return "acl" if is_near and earlier.marking != "Nom" and self._opens_with_participle(phrase) else ""
        if earlier.marking == phrase.marking and self.upos[phrase.first] == "DET" and self._is_demonstrative(earlier):
            return "det"  # "abban a házban"
        if self._is_possessor(earlier, phrase):
            return "nmod"
        return "acl" if earlier.marking != "Nom" and self._opens_with_participle(phrase) else ""

    def _is_demonstrative(self, phrase: Chunk) -> bool:
        return self.lemma[phrase.head] in ("az", "ez", "ugyanaz", "ugyanez", "amaz", "mindaz")

    def _is_possessor(self, earlier: Chunk, phrase: Chunk) -> bool:
        if earlier.marking not in ("Nom", "Dat", "Gen") or self.upos[earlier.head] in ("ADJ", "NUM"):
            return False
        its = self.feats[earlier.head]
        is_personal = its.get("PronType") == "Prs" or "Reflex" in its or postposition_in(self.lower[earlier.head])
        if earlier.marking == "Nom":
            # "az én házam", "a maga háza"; a possessor without -nak comes after the article
            has_place = self.upos[phrase.first] != "DET" and (not is_personal or earlier.first < earlier.head)
            return has_place and "Person[psor]" in self.feats[phrase.head]
        possessed = (self.feats[word].get("Person[psor]") == "3" for word in range(phrase.first, phrase.head + 1))
        return not is_personal and any(possessed)

    def _opens_with_participle(self, phrase: Chunk) -> bool:
        """In "a házban lakó ember", the article is that of *ember*, and *házban* is the participle's."""
        word = phrase.first
        if self.upos[word] != "ADJ" or word == phrase.head:
            return False
        form = self.lower[word]
        if self.feats[word].get("VerbForm", "").startswith("Part") or form in GOVERNING_ADJECTIVES:
            return True
        return form not in PLAIN_ADJECTIVES and bool(PARTICIPLE.fullmatch(form))

    def _take_earlier(self, found: list[Chunk], phrase: Chunk) -> None:
        """In "a [tegnap a házban] [vele] beszélő ember", the phrase reaches back to an article."""
        if self.upos[phrase.first] == "DET" or not found:
            return
        earlier = found[-1]
        is_next = set(self.upos[earlier.last + 1 : phrase.first]) <= {"ADV"}
        if is_next and earlier.marking != "Nom" and self.upos[earlier.first] == "DET":
            self.attach(found.pop().head, phrase.head, "acl")
            phrase.first = earlier.first
