"""The forms of pronouns. A filler is a lemma, and a reader takes "object: he" for a mistake."""

from typing import Final

# The first line names the cases, and the others have a pronoun's lemma and its forms. After a slash is the form
# that goes with an adposition. A case that is not listed has the lemma.
PARADIGMS: Final = {
    "cs": """
        gen dat acc loc ins
        já mě mi/mně mě mně mnou
        ty tebe ti/tobě tě/tebe tobě tebou
        on ho/něho mu/němu ho/něho něm jím/ním
        kdo koho komu koho kom kým
        co čeho čemu co čem čím
        ten toho tomu to tom tím
    """,
    "de": """
        acc dat gen
        ich mich mir meiner
        du dich dir deiner
        er ihn ihm seiner
        es es ihm seiner
        sie sie ihr ihrer
        wir uns uns unser
        ihr euch euch euer
        wer wen wem wessen
        man einen einem eines
    """,
    "en": """
        nom acc dat
        i I me me
        thou thou thee thee
        he he him him
        she she her her
        we we us us
        they they them them
        who who whom whom
    """,
    "fi": """
        acc par gen ine ela ill ade abl all
        minä minut minua minun minussa minusta minuun minulla minulta minulle
        sinä sinut sinua sinun sinussa sinusta sinuun sinulla sinulta sinulle
        hän hänet häntä hänen hänessä hänestä häneen hänellä häneltä hänelle
        se sen sitä sen siinä siitä siihen sillä siltä sille
    """,
    "fr": """
        nom acc dat
        moi je me/moi me/moi
        je je me/moi me/moi
        toi tu te/toi te/toi
        tu tu te/toi te/toi
        lui il le/lui lui
        il il le/lui lui
        eux ils les/eux leur/eux
    """,
    "hu": """
        acc dat ins ine ill ela sup sub del ade all abl cau
        én engem nekem velem bennem belém belőlem rajtam rám rólam nálam hozzám tőlem értem
        te téged neked veled benned beléd belőled rajtad rád rólad nálad hozzád tőled érted
        ő őt neki vele benne belé belőle rajta rá róla nála hozzá tőle érte
        mi minket nekünk velünk bennünk belénk belőlünk rajtunk ránk rólunk nálunk hozzánk tőlünk értünk
        ti titeket nektek veletek bennetek belétek belőletek rajtatok rátok rólatok nálatok hozzátok tőletek értetek
        ők őket nekik velük bennük beléjük belőlük rajtuk rájuk róluk náluk hozzájuk tőlük értük
        ön önt önnek önnel önben önbe önből önön önre önről önnél önhöz öntől önért
        maga magát magának magával magában magába magából magán magára magáról magánál magához magától magáért
        az azt annak azzal abban abba abból azon arra arról annál ahhoz attól azért
        ez ezt ennek ezzel ebben ebbe ebből ezen erre erről ennél ehhez ettől ezért
    """,
    "pl": """
        gen dat acc inst loc
        ja mnie mi/mnie mnie mną mnie
        ty ciebie ci/tobie cię/ciebie tobą tobie
        on go/niego mu/niemu go/niego nim nim
        my nas nam nas nami nas
        wy was wam was wami was
        siebie siebie sobie siebie sobą sobie
        to tego temu to tym tym
        co czego czemu co czym czym
        cóż czegóż czemuż cóż czymże czymże
        coś czegoś czemuś coś czymś czymś
        nic niczego niczemu nic niczym niczym
        kto kogo komu kogo kim kim
        ktoś kogoś komuś kogoś kimś kimś
        nikt nikogo nikomu nikogo nikim nikim
        wszystko wszystkiego wszystkiemu wszystko wszystkim wszystkim
        wszyscy wszystkich wszystkim wszystkich wszystkimi wszystkich
    """,
}
SHARED_LEMMAS: Final = {("hu", "mi"): "mit minek mivel miben mibe miből min mire miről minél mihez mitől miért"}
"""The forms of a second pronoun with the same lemma: *mi* is "we" and "what"."""


def _forms(code: str) -> dict[tuple[str, str], tuple[str, str]]:
    cases, *rows = [line.split() for line in PARADIGMS[code].strip().splitlines()]
    forms = {}
    for lemma, *cells in rows:
        others = SHARED_LEMMAS.get((code, lemma), "").split()
        for at, (case, cell) in enumerate(zip(cases, cells, strict=True)):
            alone, _, marked = cell.partition("/")
            other = f"/{others[at]}" if others else ""
            forms[lemma, case] = alone + other, (marked or alone) + other
    return forms


FORMS: Final = {code: _forms(code) for code in PARADIGMS}


def pronoun_form(code: str, lemma: str, case: str, has_adposition: bool) -> str:
    """Any other word stays as it is."""
    return FORMS.get(code, {}).get((lemma, case), (lemma, lemma))[has_adposition]
