"""Words that Hungarian taggers label in more than one way, or wrongly as a habit."""

import re
from functools import lru_cache

from ...core.tree import Features, parse_features
from ..base import words

# With a personal ending they stand alone: "ellene" is "against him".
POSTPOSITIONS = words(
    """alá alatt alól által elé ellen elől előtt felé felett felől fölé fölött helyett iránt köré körül körülött közé
    között közt közül mellé mellett mellől miatt mögé mögött mögül nélkül szerint után"""
)
PERSONAL_ENDINGS = {
    ending: pronoun
    for pronoun, endings in {
        "én": "am em m",
        "te": "ad ed d",
        "ő": "a e ja je",
        "mi": "unk ünk nk",
        "ti": "atok etek tok tek",
        "ők": "uk ük juk jük",
    }.items()
    for ending in endings.split()
}
# Where two postpositions fit a form, the longer one has it.
PERSONAL_POSTPOSITIONS = {each + ending: each for each in sorted(POSTPOSITIONS, key=len) for ending in PERSONAL_ENDINGS}
# Third-person pronouns that are preverbs too: "rá" is "onto it" in "néz rá", and not in "jön rá".
PRONOUN_CASES = {"rá": "Sbl", "reá": "Sbl", "hozzá": "All", "bele": "Ill", "belé": "Ill", "neki": "Dat", "rajta": "Sup"}
# They focus or link, and are no phrase of the verb's.
PARTICLES = words(
    """-e akár alig ám aztán azonban azután bizony csak csakis csaknem csupán éppen épp ezért hát hiszen immár inkább
    is már majd majdnem még mégis mégsem ne nem nemcsak no pedig például persze se sem szintén szinte talán tehát
    tán ugyan ugyanakkor ugyanis úgyis vajon valóban viszont"""
)
# Older analyses make pronouns in the nominative of the pronominal adverbs: "itt", "aztán", "odakint". Those are
# many, and the true pronouns few. These stand for a quality or an amount, the others for a thing or a person.
QUALITY_PRONOUNS = re.compile(r".*(?:[io]ly(?:[ae]n)?(?:k?[aeo]k)?|min[őö]|kkor[aá]k?|féle|fajta|forma|nemű)")
PRONOUNS = re.compile(
    r"""(?:én|te|ő|ö|mi|ti|ők|ök|ön|önök|kend|kegyed|e|eme|ama|ezen|azon|mind|egymás|néhány|némi|többi|egyéb)
    |(?:ugyan|mind|em|am)?[ae]z(?:[oe]k)?|.*mag(?:a|am|ad|unk|atok|uk|ok)
    |.*(?:ki|mi|mely|más|minden)(?:[oe]?[kmd]|j?e|j?ük)?
    |.*(?:ik|ikük|ikünk|ike|nnyi|nnyien|hány|hányan|csod[aá]k?|é|ék|éi|enyém|tied|tiéd|nk|tek|tök)
    |mindnyáj.*|mindkett.*|mindkét|mindhár.*|mindegy""",
    re.VERBOSE,
)
# Whatever their tag. Taggers guess a noun for a word in the old spelling, without its long vowels.
ADVERBS = words(
    """addig amennyire ameddig amiért amíg amig amugy annyira azért dehát eddig ennyire ezért igy így ime íme meddig
    mennyire mért miért míg mig ugy úgy ugyanigy ugyanugy ugyis ujból ujra"""
)
# The old spelling writes a relative word apart from its "a": "a ki", "a mikor".
RELATIVE_STEMS = words("ki mi mely melyik mennyi milyen hol hova hová honnan hogy merre midőn mig míg mikor mint")
NO_FEATURES: Features = {}


def postposition_in(form: str) -> str:
    """The postposition in a form like "ellenem" or "mögötte", or an empty string."""
    return PERSONAL_POSTPOSITIONS.get(form, "")


def pronoun_in(form: str) -> str:
    """The pronoun that the ending of "ellenem" stands for."""
    return PERSONAL_ENDINGS[form.removeprefix(postposition_in(form))]


def pronoun_features(form: str) -> Features:
    return parse_features(f"Case={PRONOUN_CASES.get(form, 'Nom')}|Number=Sing|Person=3|PronType=Prs")


@lru_cache(maxsize=1 << 16)
def is_quality_pronoun(form: str) -> bool:
    return bool(QUALITY_PRONOUNS.fullmatch(form))


def is_adverb(form: str, feats: Features) -> bool:
    """Whether a word that is tagged as a pronoun is a pronominal adverb: "akkor", "miért"."""
    return feats.get("Case") == "Nom" and not _is_pronoun(form)


@lru_cache(maxsize=1 << 12)
def _is_pronoun(form: str) -> bool:
    if form.endswith(("felé", "üvé")):  # "mindenfelé" is no possessive like "övé"
        return False
    return form in PRONOUN_CASES or bool(PRONOUNS.fullmatch(form)) or is_quality_pronoun(form)
