"""Hungarian without a parser: which verb a phrase, a preverb or a clause belongs to, going by tags alone."""

from ...core.tree import Features, Tree, parse_features
from ..base import Language, words
from ..shallow import DASHES, QUOTATION_MARKS, Clause
from .chunks import CONVERBS, NOMINAL, Chunk, Chunker
from .kr import kr_code
from .rules import CLIMBING_VERBS
from .tags import (
    ADVERBS,
    NO_FEATURES,
    PARTICLES,
    PERSONAL_POSTPOSITIONS,
    PRONOUN_CASES,
    RELATIVE_STEMS,
    is_adverb,
    is_quality_pronoun,
    postposition_in,
    pronoun_features,
    pronoun_in,
)
from .verbs import PREVERBS

COPULAS = words("van lesz nincs sincs lehet marad")
# Their infinitive's agent is a dative of their own: "Péternek mennie kell".
IMPERSONAL_VERBS = words("kell lehet van lesz szabad sikerül illik tetszik muszáj")
AUXILIARY_LIKE = (
    CLIMBING_VERBS
    | IMPERSONAL_VERBS
    | words(
        "elfelejt elkezd igyekezik igyekszik képes kényszerül látszik megpróbál méltóztatik sikerül szeretne tartozik"
    )
)
# After these, "hogy" opens a clause of result or purpose: "úgy futott, hogy elesett".
DEGREE_WORDS = words("annyira annyi azért akkora anélkül ahelyett oly olyan úgyhogy")
# A bare noun of time is no subject: "egy nap", "múlt éjjel".
TIME_NOUNS = words("délelőtt délután éjjel éjszaka este hét hónap nap reggel vasárnap év")
GOVERNING_ADVERBS = words(
    """egyidejűleg ellentétben függetlenül hasonlóan illetően kapcsolatban köszönhetően követően láthatóan megelőzően
    megfelelően összhangban párhuzamosan vonatkozóan"""
)
LOOSE_PARTICLES = words("is se sem csak már még -e majd hát aztán azonban ugyan tehát volna nem ne")
# They are plain adverbs too, and preverbs only right next to the verb.
ADVERBIAL_PREVERBS = words("alább benn előre felül fenn fönn külön tovább túl utána végre")
# Some taggers analyse these preverbs as the nouns that they were.
NOMINAL_PREVERBS = words("észre közre közzé létre tönkre végbe")
# "sokat dolgozik", "nagyot ugrott": accusatives of measure, which any verb may have.
MEASURES = words("annyit egyet ennyit eleget jót kicsit keveset mennyit nagyot picit sokat többet")
CONDITIONALS = words("ha hogyha")
WISHING_VERBS = words("akar bán kíván szeret")
# Few verbs only happen to start like these, as "beszél" and "felel" do like the short ones.
UNMISTAKABLE_PREVERBS = tuple("meg vissza össze végig hozzá oda haza szét körül keresztül".split())
SUBLATIVES = ("Sbl", "Sub")
# `_mend_tag` changes only a word with one of these tags or forms.
MENDED_TAGS = words("ADP CCONJ CONJ PRON VERB X")
MENDED_FORMS = words("e ki mulva").union(NOMINAL_PREVERBS, ADVERBS, PERSONAL_POSTPOSITIONS, DASHES, QUOTATION_MARKS)
POSSIBLE_PREVERBS = PREVERBS.union(PRONOUN_CASES)


class HungarianCues(Chunker):
    subordinators = words(
        """ahogy ahol amig amíg amidőn amikor amint ha habár hogy hogyha mert midőn mielőtt mig míg mihelyt miközben
        mikor mint mintha miután mivel nehogy noha"""
    )

    def __init__(self, tree: Tree, language: Language) -> None:
        super().__init__(tree, language)
        self._has_preverbs = not POSSIBLE_PREVERBS.isdisjoint(self.lower)
        self.interrupted: dict[int, int] = {}
        """For the head of a condition that stands between a verb and its complement clause, that verb."""

    def mend_tags(self) -> None:
        upos, lower = self.upos, self.lower
        for word, form in enumerate(lower):
            if lower[word - 1] == "a" and (form in RELATIVE_STEMS or self.lemma[word] in RELATIVE_STEMS):
                self._join_relative(word)
            if upos[word] in MENDED_TAGS or form in MENDED_FORMS:
                self._mend_tag(word, form, upos[word])

    def _mend_tag(self, word: int, form: str, tag: str) -> None:
        upos, lower = self.upos, self.lower
        if form in NOMINAL_PREVERBS or (form in ADVERBS and tag in NOMINAL and tag != "PRON"):
            upos[word], self.feats[word] = "ADV", NO_FEATURES
        elif form in PERSONAL_POSTPOSITIONS and tag != "PROPN" and (form != "utána" or upos[word - 1] == "VERB"):
            upos[word], self.feats[word], self.lemma[word] = "PRON", pronoun_features(form), pronoun_in(form)
        elif tag == "PRON":
            if form in ADVERBS or is_adverb(form, self.feats[word]):
                upos[word] = "ADV"
        elif form == "ki" and self._asks_who(word):
            upos[word], self.feats[word] = "PRON", parse_features("Case=Nom|Number=Sing|PronType=Int")
        elif tag == "VERB":
            self.lemma[word] = self._plain_lemma(word)
        elif form == "e" and tag == "ADV":  # "e szobában", but "tudja e"
            is_determiner = upos[word - 1] != "VERB" and not NOMINAL.isdisjoint(upos[word + 1 : word + 2])
            upos[word], lower[word] = ("DET", form) if is_determiner else ("PART", "-e")
        elif form == "mulva" and upos[word - 1] in NOMINAL:
            upos[word], self.feats[word], self.lemma[word] = "ADP", NO_FEATURES, "múlva"
        elif tag == "ADP":
            if upos[word - 1] not in NOMINAL and lower[word - 1] not in QUOTATION_MARKS:
                upos[word] = "ADV"
        elif tag == "CONJ" or tag == "CCONJ":
            # "meg" is "and" only between two words of a kind: "kettő meg kettő".
            is_preverb = form == "meg" and upos[word - 1] == "VERB" and upos[word + 1 : word + 2] != ["VERB"]
            upos[word] = "PART" if is_preverb else "CCONJ"
        elif form in DASHES or form in QUOTATION_MARKS or (tag == "X" and not any(map(str.isalnum, form))):
            upos[word], self.feats[word] = "PUNCT", NO_FEATURES

    def _join_relative(self, word: int) -> None:
        """After a comma, "a ki" is "aki". But "a mi házunk" is "our house"."""
        is_ours = self.lower[word] == "mi" and any(
            feats.get("Person[psor]") == "1" for feats in self.feats[word + 1 : word + 4]
        )
        if self.upos[word - 2] not in ("PUNCT", "CCONJ", "") or is_ours:
            return
        self.upos[word - 1] = "PART"
        feats = self.feats[word]
        if self.lower[word] in ("ki", "mi", "mely"):
            self.upos[word], feats = "PRON", {"Case": "Nom", "Number": "Sing"}
        self.feats[word], self.lemma[word] = {**feats, "PronType": "Rel"}, "a" + self.lemma[word].removeprefix("a")

    def _asks_who(self, word: int) -> bool:
        """As a preverb, "ki" would be written together with the verb after it: "ki hinné", but "ki akar menni"."""
        if self.upos[word - 1] not in ("PUNCT", "CCONJ", "SCONJ", "") or self.upos[word + 1 : word + 2] != ["VERB"]:
            return False
        return self.language.verb_lemma(self.tree, word + 1) not in AUXILIARY_LIKE | COPULAS

    def _plain_lemma(self, verb: int) -> str:
        """An auxiliary-like verb is known by its lemma, however the corpus writes that: `tudhat`, `el+kezd`."""
        lemma = self.language.verb_lemma(self.tree, verb)
        return lemma if lemma in AUXILIARY_LIKE and lemma != "fog" else self.lemma[verb]

    def is_opener(self, word: int) -> bool:
        if self.lower[word] == "a" and self.upos[word] == "PART":
            return True
        return super().is_opener(word)

    def tags(self, word: int) -> str:
        own, code = self.tree.xpos[word], kr_code(self.upos[word], self.feats[word])
        if own in ("", "_"):
            return code
        return own if own.startswith(code.partition("<")[0]) and "[" not in own[:1] else f"{own}/{code}"

    def is_finite(self, word: int) -> bool:
        if self.lower[word] in ("volna", "vala"):  # "ment volna", "ment is volna"
            return not any(self.feats[at].get("Tense") == "Past" for at in range(max(word - 3, 0), word))
        return super().is_finite(word)

    def continues_phrase(self, comma: int) -> bool:
        if self.feats[comma - 1].get("Case") == "Nom":  # "nagy, piros almát"
            return self.upos[comma - 1] == self.upos[comma + 1] and self.upos[comma - 1] in ("ADJ", "PROPN")
        return super().continues_phrase(comma)

    def attach_phrases(self, clause: Clause) -> None:
        verbs = self._chain_verbs(clause)
        if not verbs:
            clause.head = clause.words[-1]  # "tudta, hogy beteg"
            return
        if self._has_preverbs:
            self._attach_preverbs(clause, verbs)
        has_object: set[int] = set()
        subjects = []
        for phrase in self.phrases(clause.words):
            if self._belongs_to_converb(phrase, clause):
                continue
            if phrase.marking == "Nom" and not postposition_in(self.lower[phrase.head]):
                subjects.append(phrase)
                continue
            verb = self._owner(phrase, verbs)
            label = "obl"
            if phrase.marking == "Acc":
                label = "appos" if verb in has_object else "obl" if self.lower[phrase.head] in MEASURES else "obj"
            if label == "obj":
                has_object.add(verb)
            self.attach(phrase.head, verb, label)
        if clause.verb and subjects:
            self._attach_nominatives(subjects, clause)
        for word in clause.words:
            if self.upos[word] in ("ADV", "PART") and not self.head[word] and word != clause.opener:
                is_negation = self.lower[word] in self.language.negations
                if is_negation:
                    self.attach(word, next((verb for verb in verbs if verb >= word), verbs[0]), "advmod")
                elif self.lower[word] not in PARTICLES and self._is_free_adverb(word):
                    self.attach(word, clause.governor, "advmod")

    def _is_free_adverb(self, word: int) -> bool:
        """Not the first word of "nagyon szép", or a preverb that has found no verb."""
        return self.upos[word + 1 : word + 2] not in (["ADJ"], ["NUM"]) and self.lower[word] not in PREVERBS

    def _chain_verbs(self, clause: Clause) -> list[int]:
        """Hang infinitives from the finite verb and each other. Returns the verbs that take phrases, top first."""
        finite = clause.verb
        verbs = [finite] if finite else []
        for word in clause.words:
            if word == finite or self.upos[word] not in ("VERB", "AUX"):
                continue
            if self.feats[word].get("VerbForm") != "Inf":
                if finite and self.lower[word] in ("volna", "vala"):
                    self.attach(word, finite, "aux")
            elif not verbs:
                verbs.append(word)
            elif verbs == [finite] and self.lemma[finite] == "fog" and self.feats[finite].get("Tense") != "Past":
                self.attach(finite, word, "aux")
                verbs = [word]
            else:
                is_conjunct = verbs[-1] != finite and self.lemma[verbs[-1]] not in AUXILIARY_LIKE
                self.attach(word, verbs[-1], "conj" if is_conjunct else "xcomp")
                verbs.append(word)
        if verbs:
            clause.head, clause.governor = verbs[0], verbs[-1]
        return verbs

    def _attach_preverbs(self, clause: Clause, verbs: list[int]) -> None:
        taken: set[int] = set()
        for word in clause.words:
            form = self.lower[word]
            if form not in POSSIBLE_PREVERBS or self.upos[word] not in ("ADV", "PART", "PRON"):
                continue
            is_pronoun = form in PRONOUN_CASES
            if self.upos[word] == "PRON" and not is_pronoun:  # "ki" is "who"
                continue
            verb = self._verb_of_preverb(word, clause, verbs)
            if is_pronoun and not (verb and self._is_pronoun_a_preverb(word, verb, clause)):
                self.upos[word], self.feats[word], self.lemma[word] = "PRON", pronoun_features(form), "ő"
            elif verb and verb not in taken:
                self.upos[word] = "ADV"
                self.attach(word, verb, "compound:prt")
                taken.add(verb)

    def _verb_of_preverb(self, preverb: int, clause: Clause, verbs: list[int]) -> int:
        """The verb just before it, or else the next one: "ment el", "el is ment", "el akar menni"."""
        before, after = preverb - 1, preverb + 1
        while after <= clause.words[-1] and self.lower[after] in LOOSE_PARTICLES:
            after += 1
        form = self.lower[preverb]
        is_adverbial = form in ADVERBIAL_PREVERBS or form in PRONOUN_CASES
        if form == "végre" and self.lemma[verbs[-1]] != "hajt":  # "at last"
            return 0
        if after == clause.verb or after in verbs:
            if self.lemma[after] in COPULAS and self._has_converb(clause):  # "be van zárva"
                return 0
            if after not in verbs:  # the future's "fog"
                return verbs[0]
            climbs = after != verbs[-1] and self.lemma[after] in AUXILIARY_LIKE
            if climbs:
                return verbs[-1]
            is_unsure = is_adverbial and after == preverb + 1
            return 0 if is_unsure or _has_preverb(self.lemma[after]) else after
        while before > clause.words[0] and self.lower[before] in LOOSE_PARTICLES:
            before -= 1
        if before not in verbs and is_adverbial:
            return 0
        # "nem ment Péter el" is rare, but a preverb has nowhere else to go
        verb = max((verb for verb in verbs if verb < preverb), default=0)
        if verb and verb != verbs[-1] and self.lemma[verb] in AUXILIARY_LIKE and self.lemma[verb] != "kezd":
            return verbs[-1]
        return 0 if _has_preverb(self.lemma[verb]) or (self.lemma[verb] in COPULAS and verb < before) else verb

    def _is_pronoun_a_preverb(self, word: int, verb: int, clause: Clause) -> bool:
        """It is where another phrase has its case: "szánta rá magát az útra"."""
        form = self.lower[word]
        if _has_preverb(self.lemma[verb]):
            return False
        cases = SUBLATIVES if PRONOUN_CASES[form] == "Sbl" else (PRONOUN_CASES[form],)
        if form != "neki" and any(self.feats[at].get("Case") in cases for at in clause.words if at != word):
            return True
        if form == "hozzá" and self.lemma[verb] == "tesz":  # "– tette hozzá"
            return True
        if self.upos[word] == "PRON" or form in ("neki", "rajta"):
            return False
        # "rá kell jönni", "jött rá, hogy"
        has_clause = self.lower[word + 2 : word + 3] == ["hogy"]
        return word < verb - 1 or has_clause or form == "bele"

    def _has_converb(self, clause: Clause) -> bool:
        return any(self.feats[word].get("VerbForm") in CONVERBS for word in clause.words)

    def _belongs_to_converb(self, phrase: Chunk, clause: Clause) -> bool:
        """In "kezet csókolva távozott" and "az ülést követően távozott", the verb has no object."""
        following = phrase.last + 1
        if following > clause.words[-1] or phrase.marking == "Nom":
            return False
        return self.feats[following].get("VerbForm") in CONVERBS or self.lower[following] in GOVERNING_ADVERBS

    def _owner(self, phrase: Chunk, verbs: list[int]) -> int:
        if len(verbs) == 1:
            return verbs[0]
        top, *infinitives = verbs
        nearest = min(infinitives, key=lambda verb: (self.lemma[verb] in AUXILIARY_LIKE, abs(verb - phrase.head)))
        if self.lemma[top] in AUXILIARY_LIKE:
            is_personal = "Person" in self.feats[infinitives[0]] or 0 < top - phrase.last < 3
            is_agent = self.lemma[top] in IMPERSONAL_VERBS and is_personal
            return top if phrase.marking == "Dat" and is_agent else nearest
        # "elment a boltba kenyeret venni": an infinitive has what follows it, and an object
        is_object = phrase.marking == "Acc" and (phrase.head > top or self.feats[top].get("Definite") != "Def")
        return nearest if phrase.head > nearest > top or is_object else top

    def _attach_nominatives(self, phrases: list[Chunk], clause: Clause) -> None:
        verb, finite = clause.head, self.feats[clause.verb]
        phrases = [phrase for phrase in phrases if self.upos[phrase.head] != "DET"]
        qualities = [p for p in phrases if self.upos[p.head] == "ADJ" or is_quality_pronoun(self.lower[p.head])]
        if self.lemma[clause.governor] in COPULAS:
            # The predicate is an adjective or the second nominative, and stands just before the copula.
            predicate = next(iter(qualities), None)
            if not predicate and len(phrases) > 1 and not self.lemma[clause.governor].endswith("incs"):
                predicate = min(phrases, key=lambda p: abs(p.head + 0.5 - clause.governor))
            if predicate:
                self.attach(predicate.head, clause.governor, "xcomp:pred")
                phrases.remove(predicate)
        subjects = [p.head for p in phrases if p not in qualities and self._can_be_subject(p.head, finite)]
        if subjects:
            # One that agrees in number is likelier, but "Péter és Anna jöttek" doesn't.
            agreeing = (word for word in subjects if self.feats[word].get("Number") == finite.get("Number"))
            self.attach(next(agreeing, subjects[0]), verb, "nsubj")

    def _can_be_subject(self, word: int, finite: Features) -> bool:
        feats = self.feats[word]
        person = feats.get("Person", "3") if self.upos[word] == "PRON" else "3"
        if (feats.get("Number"), finite.get("Number")) == ("Plur", "Sing"):
            return False
        return person == finite.get("Person", "3") and self.lemma[word] not in TIME_NOUNS

    def link(self, clause: Clause, previous: Clause | None, before: int) -> None:
        marks = self.marks_before(clause)
        governor = previous.governor if previous else 0
        if self.lower[clause.opener] == "hogy" and self.upos[clause.opener] == "SCONJ":
            if previous and governor and clause.head != clause.opener and "," in (marks or [","]):
                self.attach(clause.opener, clause.head, "mark")
                # In "tudja, hogy elment, és hogy miért", the second clause isn't the first one's.
                if clause.opener == clause.words[0] and self._takes_clause(previous):
                    self.attach(clause.head, governor, "ccomp")
        elif self._reports_speech(clause, marks):
            quotation = previous.head if previous else 0
            while self.head[quotation]:
                quotation = self.head[quotation]
            self.attach(quotation or clause.words[0] - 1, clause.verb, "parataxis:obj")
        elif previous and governor and self._wants_object(previous) and ":" in marks:
            self.attach(clause.head, governor, "parataxis:obj")
        elif previous and governor and marks == [","] and self._is_bare_complement(clause, previous):
            self._attach_complement(clause, governor)
        elif previous and previous.head in self.interrupted and clause.head and not self.is_subordinate(clause):
            self.attach(clause.head, self.interrupted[previous.head], "ccomp")
        else:
            super().link(clause, previous, before)

    def _attach_complement(self, clause: Clause, verb: int) -> None:
        """In "szeretném, ha jönnél", the condition is the complement. In "azt hiszem, ha hívod, eljön" it isn't."""
        first, after = clause.words[0], clause.words[-1] + 1
        if self.lower[clause.opener] not in CONDITIONALS:
            if self.feats[first].get("PronType") == "Int":  # it makes the clause a question
                while self.head[first]:
                    first = self.head[first]
                if first != clause.head:
                    self.attach(first, clause.head, "dep")
            self.attach(clause.head, verb, "ccomp")
        elif self.lower[after : after + 1] == [","] and "Cnd" not in self.feats[verb].get("Mood", ""):
            self.interrupted[clause.head] = verb
        elif clause.head != clause.opener:
            self.attach(clause.opener, clause.head, "mark")
            self.attach(clause.head, verb, "ccomp")

    def _takes_clause(self, clause: Clause) -> bool:
        if not DEGREE_WORDS.isdisjoint([self.lower[word] for word in clause.words]):
            return False
        # "az a hír, hogy ...": the clause is the noun's
        return not any(
            self.lemma[word] == "az" and self.label[word] == "det" and "Case" in self.feats[word]
            for word in clause.words
        )

    def _object_of(self, clause: Clause) -> int:
        return next((word for word in clause.words if self.label[word] == "obj"), 0)

    def _wants_object(self, clause: Clause) -> bool:
        """Whether the verb is definite, and has no object but "azt"."""
        word = self._object_of(clause)
        return self.feats[clause.verb].get("Definite") == "Def" and (not word or self.lower[word] == "azt")

    def _reports_speech(self, clause: Clause, marks: list[str]) -> bool:
        """The verb comes first, and isn't capitalized: "Jövök – mondta Péter"."""
        verb = clause.verb
        if verb != clause.words[0] or verb != clause.head or not marks or self.tree.form[verb][0].isupper():
            return False
        if self._object_of(clause):
            return False
        if not DASHES.isdisjoint(marks) or not QUOTATION_MARKS.isdisjoint(marks):
            return self.feats[verb].get("Person") != "2"
        return self._wants_object(clause) and any(self.label[word] == "nsubj" for word in clause.words)

    def _is_bare_complement(self, clause: Clause, previous: Clause) -> bool:
        """A clause without "hogy": "azt hiszem, eljön", "nem tudom, ki jön", "remélem, eljön"."""
        if not self._wants_object(previous):
            return False
        if self.feats[clause.words[0]].get("PronType") == "Int" and self.lower[clause.opener] != "midőn":
            return True
        verb, other = self.feats[previous.verb], self.feats[clause.verb]
        if clause.opener and self.lower[clause.opener] not in CONDITIONALS:
            return False
        if clause.opener and "Cnd" in verb.get("Mood", "") and self.lemma[previous.verb] in WISHING_VERBS:
            return True
        is_aside = verb.get("Person") == "1" != other.get("Person") and verb.get("Tense") == "Pres"
        return self.lower[previous.verb - 1] in ("azt", "úgy") or (is_aside and len(previous.words) < 3)


def _has_preverb(lemma: str) -> bool:
    return "+" in lemma or (lemma.startswith(UNMISTAKABLE_PREVERBS) and lemma != "megy")
