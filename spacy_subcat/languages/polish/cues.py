"""Polish without a parser: phrases by case and agreement, and the verb that each belongs to, going by tags alone."""

from dataclasses import dataclass

from ..base import words
from ..shallow import DASHES, NOUNS, Clause, ShallowParser
from ..ud import VERBS
from .repairs import TIME_NOUNS

NOMINAL = NOUNS | {"ADJ", "DET", "NUM"}
COPULAS = words("być bywać zostać zostawać pozostać pozostawać")
# They leave their phrases, and "się", to the infinitive: "musi się z nim spotkać".
MODALS = words(
    """chcieć kazać mieć można musieć móc należeć pragnąć potrafić począć powinien przestać przestawać próbować
    raczyć trzeba umieć usiłować warto woleć wolno zacząć zaczynać zamierzać zdołać zdążyć zechcieć"""
)
# A clause right after one of these is its own, and not the verb's: "mówił o tym, że", "ma nadzieję, że".
CLAUSE_TAKERS = words(
    """dlatego dowód fakt informacja mimo myśl nadzieja obawa pewien pewność pewny przekonanie świadomość tak taki ten
    to tyle wiadomość wniosek wrażenie wątpliwość zdanie"""
)
DESCRIBING_PREPOSITIONS = words("bez dla między nad o z ze")
COMPOUND_PREPOSITIONS = words(
    """na_podstawie na_rzecz na_skutek na_temat przy_pomocy w_celu w_ciągu w_czasie w_imieniu w_kierunku w_pobliżu
    w_przypadku w_ramach w_razie w_sprawie w_trakcie w_wyniku w_zakresie z_powodu za_pomocą"""
)
PARTICLES = words("już jeszcze także też również tylko nawet właśnie wreszcie zresztą bardzo coraz")


@dataclass(slots=True)
class Chunk:
    """The words of a noun phrase, from `first` to `last`."""

    first: int
    head: int
    last: int
    case: str
    preposition: int = 0


class PolishCues(ShallowParser):
    subordinators = words("że iż żeby aby by ażeby gdy kiedy gdzie jeśli jeżeli bo ponieważ choć chociaż")

    def mend_tags(self) -> None:
        for word, form in enumerate(self.lower):
            if form == "jako":
                self.upos[word] = "ADP"
            elif self.upos[word - 1] == "ADP" and self._ends_preposition(word):
                self.upos[word] = "ADP"
                self.attach(word, word - 1, "fixed")

    def _ends_preposition(self, word: int) -> bool:
        """With a genitive after it, "na temat" is one preposition."""
        is_listed = f"{self.lower[word - 1]}_{self.lower[word]}" in COMPOUND_PREPOSITIONS
        return is_listed and any(feats.get("Case") == "Gen" for feats in self.feats[word + 1 : word + 2])

    def is_opener(self, word: int) -> bool:
        return self.lemma[word] == "który" or (super().is_opener(word) and self.upos[word] != "AUX")

    def is_finite(self, word: int) -> bool:
        if self.upos[word] == "AUX" and (self.lemma[word] in ("to", "by", "niech") or self._auxiliary_of(word)):
            return False
        return self.feats[word].get("VerbForm") not in ("Inf", "Part", "Vnoun")

    def _auxiliary_of(self, word: int) -> int:
        """The verb that a clitic or the future's "będzie" goes with: "zrobił-em", "będzie to robił"."""
        feats = self.feats[word]
        if "VerbForm" not in feats:
            return next((at for at in (word - 1, word - 2) if at > 0 and self.upos[at] in VERBS), word)
        if not self.lower[word].startswith(("będ", "był")):
            return 0
        for at in (word - 1, *range(word + 1, min(word + 5, len(self.upos)))):
            if at > word and self.upos[at] in ("PUNCT", "CCONJ", "SCONJ"):
                break
            if self.upos[at] == "VERB":
                its = self.feats[at]
                is_future = self.lower[word].startswith("będ") and its.get("Tense") == "Past"
                if is_future or its.get("VerbType") in ("Quasi", "Mod"):  # "trzeba było"
                    return at
                if self.lower[word].startswith("będ") and its.get("VerbForm") == "Inf":
                    return at
        return 0

    def attach_phrases(self, clause: Clause) -> None:
        verbs = self._chain_verbs(clause)
        if not verbs:
            clause.head = clause.words[-1]
            return
        taken: set[tuple[int, str]] = set()
        for phrase in self._phrases(clause):
            verb = self._owner(phrase, verbs)
            label = self._label(phrase, verb, clause, taken)
            taken.add((verb, label))
            self.attach(phrase.head, verbs[0] if label == "nsubj" else verb, label)
        for word in clause.words:
            if self.lower[word] == "się":
                self.attach(word, self._verb_of_reflexive(word, verbs), "expl:pv")
            elif self.lower[word] == "nie":
                if word + 1 in verbs or self.label[min(word + 1, clause.words[-1])].startswith("aux"):
                    self.attach(word, word + 1 if word + 1 in verbs else self.head[word + 1], "advmod")
            elif self.upos[word] == "ADV" and not self.head[word] and self.lower[word] not in PARTICLES:
                self.attach(word, min(verbs, key=lambda verb: abs(verb - word)), "advmod")

    def _chain_verbs(self, clause: Clause) -> list[int]:
        """Hang auxiliaries from their verbs, and infinitives from theirs. Returns the verbs, top first."""
        verbs = [clause.verb] if clause.verb else []
        for word in clause.words:
            if self.upos[word] not in VERBS or word == clause.verb:
                continue
            if self.upos[word] == "AUX" and (verb := self._auxiliary_of(word)):
                if verb != word and verb in clause.words and self.upos[verb] != "AUX":
                    self.attach(word, verb, "aux")
            elif self.feats[word].get("VerbForm") == "Inf":
                if verbs:
                    is_conjunct = verbs[-1] != clause.verb and self.lemma[verbs[-1]] not in MODALS
                    self.attach(word, verbs[-1], "conj" if is_conjunct else "xcomp")
                verbs.append(word)
        if verbs and self.lemma[verbs[-1]] in COPULAS and (participle := self._passive_participle(clause)):
            copula = verbs.pop()
            self.attach(participle, self.head[copula], self.label[copula])
            self.attach(copula, participle, "aux:pass")
            verbs.append(participle)
        if verbs:
            clause.head, clause.governor = verbs[0], verbs[-1]
        return verbs

    def _passive_participle(self, clause: Clause) -> int:
        for word in clause.words:
            feats = self.feats[word]
            if self.upos[word] == "ADJ" and feats.get("Voice") == "Pass" and feats.get("Case") == "Nom":
                return word
        return 0

    def _verb_of_reflexive(self, word: int, verbs: list[int]) -> int:
        if self.feats[word - 1].get("VerbForm") in ("Part", "Vnoun") and word - 1 not in verbs:
            return word - 1  # "dom znajdujący się w lesie"
        candidates = [verb for verb in verbs if self.lemma[verb] not in MODALS] or verbs
        return min(candidates, key=lambda verb: abs(verb + 0.6 - word))

    def _phrases(self, clause: Clause) -> list[Chunk]:
        """The phrases that may be a verb's. A noun keeps its genitives, and a participle what follows it."""
        found: list[Chunk] = []
        previous: Chunk | None = None
        for phrase in self._chunks(clause):
            if previous and (label := self._part_of(phrase, previous, found[-1], clause)):
                self.attach(phrase.head, previous.last if label == "obl" else previous.head, label)
                if label == "obl":
                    self.attach(previous.last, 0 if previous.last == previous.head else previous.head, "acl")
            else:
                found.append(phrase)
            previous = phrase
        return [phrase for phrase in found if self.label[phrase.head] == "dep"]

    def _part_of(self, phrase: Chunk, previous: Chunk, top: Chunk, clause: Clause) -> str:
        """The label of a phrase that belongs to the one before it, or an empty string."""
        between = [self.upos[at] for at in range(previous.last + 1, phrase.first) if self.lower[at] != "się"]
        if not between and previous.last + 1 < phrase.first and "VerbForm" not in self.feats[previous.last]:
            return ""
        if between:
            is_alike = phrase.case in (previous.case, top.case) and (top.preposition or not phrase.preposition)
            return "conj" if is_alike and set(between) <= {"CCONJ", "PUNCT"} else ""
        tag = self.upos[previous.head]
        if self.feats[previous.last].get("VerbForm") == "Part" and (phrase.preposition or phrase.case != previous.case):
            return "obl"  # "dom zbudowany z cegły"
        if tag not in ("NOUN", "PROPN", "NUM"):  # "pierwszy z nich"
            is_partitive = tag != "PRON" and self.lower[phrase.preposition] in ("z", "ze") and phrase.case == "Gen"
            return "nmod" if is_partitive else ""
        if phrase.preposition:
            return "nmod" if self._is_attribute(phrase, previous, top, clause) else ""
        if phrase.case == "Gen" and (self.upos[phrase.head] != "PRON" or "Person" not in self.feats[phrase.head]):
            return "nmod"
        is_name = self.upos[phrase.head] == "PROPN" or (self.upos[phrase.head] == "NOUN" and not previous.preposition)
        return "flat" if is_name and phrase.case == previous.case else ""

    def _is_attribute(self, phrase: Chunk, previous: Chunk, top: Chunk, clause: Clause) -> bool:
        """Whether a prepositional phrase is the noun's before it. After an object, it is as often the verb's."""
        if self.feats[previous.head].get("VerbForm") == "Vnoun":
            return True
        is_describing = self.lower[phrase.preposition] in DESCRIBING_PREPOSITIONS
        if top.preposition:  # "stanął przy budce z wodą"
            return is_describing
        return top.case == "Nom" and (is_describing or phrase.last < clause.verb)  # "dom na wzgórzu stoi"

    def _chunks(self, clause: Clause) -> list[Chunk]:
        """A preposition, the words that agree with a noun on both sides, and the noun."""
        upos, feats = self.upos, self.feats
        chunks: list[Chunk] = []
        phrase: Chunk | None = None
        preposition = 0
        for word, following in zip(clause.words, [*clause.words[1:], 0], strict=True):
            tag, case = upos[word], feats[word].get("Case", "")
            if self.lower[word] == "się" and phrase and feats[word - 1].get("VerbForm") in ("Part", "Vnoun"):
                continue
            if self.label[word] == "fixed":
                continue
            if tag not in NOMINAL or self.lower[word] == "się" or word == clause.governor:
                if tag == "ADV" and upos[following] == "ADJ" and following != clause.governor:
                    self.attach(word, following, "advmod")
                    continue
                if preposition and tag in ("ADV", "PART"):  # "do tak daleko idących"
                    continue
                phrase, preposition = None, word if tag == "ADP" else 0
            elif self.lower[word] in ("jego", "jej", "ich") and case == "Gen" and upos[following] in ("NOUN", "ADJ"):
                continue  # a possessive
            elif phrase and self._extend(phrase, word, case):
                phrase.last = word
            else:
                first = preposition or word
                first -= self.label[first - 1] == "advmod"
                phrase = Chunk(first, word, word, case, preposition)
                chunks.append(phrase)
                preposition = 0
        for chunk in chunks:
            if chunk.preposition:
                self.attach(chunk.preposition, chunk.head, "case")
        return chunks

    def _extend(self, phrase: Chunk, word: int, case: str) -> bool:
        """Add the word to the phrase if it can be its noun or agrees with it."""
        head, tag = phrase.head, self.upos[word]
        agrees = case == phrase.case or not case or not phrase.case or {case, phrase.case} == {"Nom", "Acc"}
        if self.upos[head] in NOUNS:
            return agrees and tag in ("ADJ", "DET") and self.upos[head] != "PRON"
        is_counted = self.upos[head] != "ADJ" and "NumType" in self.feats[head] and case == "Gen"
        is_inside = phrase.preposition and self.feats[head].get("VerbForm") != "Part"
        if tag == "PRON" or self.lemma[head] == "który" or not (agrees or is_counted or is_inside):
            return False
        if tag in NOUNS:
            governs = is_counted and phrase.case != "Gen"  # "pięć kotów"
            self.attach(head, word, "nummod:gov" if governs else "nummod" if self.upos[head] == "NUM" else "amod")
            phrase.head, phrase.case = word, (phrase.case or "Acc") if governs else case
        return True

    def _owner(self, phrase: Chunk, verbs: list[int]) -> int:
        """The last verb before the phrase, or the first of all; a modal passes it on."""
        at = max((at for at, verb in enumerate(verbs) if verb < phrase.head), default=0)
        is_bare = not phrase.preposition
        while at + 1 < len(verbs) and self.label[verbs[at + 1]] != "conj":
            lemma = self.lemma[verbs[at]]
            if is_bare and phrase.case == "Dat" and lemma in ("kazać", "wolno", "trzeba"):
                break
            # "pozwolił mu to zrobić"
            if lemma not in MODALS and not (is_bare and phrase.case == "Acc" and self.upos[phrase.head] == "PRON"):
                break
            at += 1
        return verbs[at]

    def _label(self, phrase: Chunk, verb: int, clause: Clause, taken: set[tuple[int, str]]) -> str:
        head, case = phrase.head, phrase.case
        if phrase.preposition:
            is_agent = self.lower[phrase.preposition] == "przez" and self.feats[verb].get("Voice") == "Pass"
            return "obl:agent" if is_agent else "obl"
        is_copula = self.lemma[verb] in COPULAS
        if self.lemma[head] in TIME_NOUNS and case in ("Acc", "Ins", "Gen") and self.lemma[verb] not in MODALS:
            return "obl"
        if self.upos[head] == "ADJ" and self.lower[head][0].isdigit():  # "20 października"
            return "obl"
        if case in ("Nom", "Ins") and self.upos[head] == "ADJ":
            return "xcomp:pred" if is_copula or 0 < head - verb <= 2 else "dep"
        has_subject = any(label == "nsubj" for _, label in taken)
        if case == "Nom":
            if not has_subject and self._can_be_subject(head, clause):
                return "nsubj"
            if is_copula or self.feats[head].get("Animacy") == "Hum" or self.upos[head] == "PROPN":
                return "dep"
            return "dep" if (verb, "obj") in taken or self.lower[head].endswith("a") else "obj"
        if case == "Acc":
            if is_copula or self.feats[verb].get("Voice") == "Pass":
                return "dep" if has_subject else "nsubj"
            return "dep" if (verb, "obj") in taken else "obj"
        if case == "Gen":
            return "dep" if (verb, "obj") in taken else "obl" if is_copula else "obj"
        if case == "Ins":
            return "xcomp:pred" if is_copula else "obl"
        return "iobj" if case == "Dat" else "dep"

    def _can_be_subject(self, word: int, clause: Clause) -> bool:
        if not clause.verb:
            return False
        verb, its = self.feats[clause.verb], self.feats[word]
        if verb.get("VerbForm") == "Conv" or verb.get("VerbType") == "Quasi":
            return False
        return verb.get("Person", "3") == its.get("Person", "3") or "Person" not in verb

    def link(self, clause: Clause, previous: Clause | None, before: int) -> None:
        marks, opener = self.marks_before(clause), self.lemma[clause.opener].split(" ")[0]
        governor = previous.governor if previous else 0
        is_near = bool(governor) and before - governor < 4 and clause.head != clause.opener
        if opener in self.language.complementizers:
            if clause.head == clause.opener:
                return
            self.attach(clause.opener, clause.head, "mark")
            # In "mówi, że był tam wczoraj, że widział", both clauses are the first verb's.
            if previous and self.lower[previous.opener] == self.lower[clause.opener] and before - governor > 2:
                return
            # "żeby" far from the verb is a purpose.
            if governor and self.lemma[before] not in CLAUSE_TAKERS and (opener in ("że", "iż") or is_near):
                self.attach(clause.head, governor, "ccomp" if opener in ("że", "iż") else "advcl")
        elif is_near and marks == [","] and self.upos[before] not in NOUNS and self._asks(clause):
            first = clause.words[0]
            if self.lower[first] == "czy" or not self.head[first]:
                self.attach(first, clause.head, "mark" if self.lower[first] == "czy" else "advmod")
            self.attach(clause.head, governor, "ccomp")
        elif self._reports_speech(clause, marks):
            self.attach(clause.words[0] - 1, clause.head, "parataxis:obj")
        elif governor == before and ":" in marks and governor:
            self.attach(clause.head, governor, "parataxis:obj")
        else:
            super().link(clause, previous, before)

    def _asks(self, clause: Clause) -> bool:
        first = clause.words[0]
        is_wh = self.language.is_wh(self.tree, first) and self.lemma[first] not in ("który", "kiedy")
        return is_wh and bool(clause.governor) and first != clause.head

    def _reports_speech(self, clause: Clause, marks: list[str]) -> bool:
        """The verb follows a dash, and isn't capitalized: "Idę – powiedział Jan"."""
        verb = clause.verb
        if verb != clause.words[0] or verb != clause.head or DASHES.isdisjoint(marks):
            return False
        return self.tree.form[verb][0].islower() and not any(self.label[word] == "obj" for word in clause.words)
