"""Words that Hungarian taggers label in more than one way, or wrongly as a habit."""

from functools import lru_cache

from ...core.tree import Features, parse_features
from ..base import words

# With a personal ending they stand alone: "ellene" is "against him".
POSTPOSITIONS = words(
    """alá alatt alól által elé ellen elől előtt felé felett felől fölé fölött helyett iránt köré körül körülött közé
    között közt közül mellé mellett mellől miatt mögé mögött mögül nélkül szerint után"""
)
PERSONAL_ENDINGS = words("a e am em ad ed unk ünk atok etek uk ük m d nk tok tek ja je juk jük")
# Third-person pronouns that are preverbs too: "rá" is "onto it" in "néz rá", and not in "jön rá".
PRONOUN_CASES = {"rá": "Sbl", "reá": "Sbl", "hozzá": "All", "bele": "Ill", "belé": "Ill", "neki": "Dat", "rajta": "Sup"}
# They focus or link, and are no phrase of the verb's.
PARTICLES = words(
    """-e akár alig ám aztán azonban azután bizony csak csakis csaknem csupán éppen épp ezért hát hiszen immár inkább
    is már majd majdnem még mégis mégsem ne nem nemcsak no pedig például persze se sem szintén szinte talán tehát
    tán ugyan ugyanakkor ugyanis úgyis vajon valóban viszont"""
)
# Older analyses make pronouns in the nominative of these.
ADVERB_ENDINGS = ("kor", "hol", "hova", "hová", "honnan", "hogy", "hogyan", "képp", "képpen", "merre", "mint", "szor")
ADVERBS = words("addig eddig meddig ameddig amíg míg miért amiért azért ezért annyira ennyire mennyire amennyire")
NO_FEATURES: Features = {}


@lru_cache(maxsize=1 << 16)
def postposition_in(form: str) -> str:
    """The postposition in a form like "ellenem" or "mögötte", or an empty string."""
    for cut in range(len(form) - 1, 2, -1):
        if form[:cut] in POSTPOSITIONS and form[cut:] in PERSONAL_ENDINGS:
            return form[:cut]
    return ""


def pronoun_features(form: str) -> Features:
    return parse_features(f"Case={PRONOUN_CASES.get(form, 'Nom')}|Number=Sing|Person=3|PronType=Prs")


def is_adverb(form: str, feats: Features) -> bool:
    """Whether a word that is tagged as a pronoun is a pronominal adverb: "akkor", "miért"."""
    return form in ADVERBS or (feats.get("Case") == "Nom" and form.endswith(ADVERB_ENDINGS))
