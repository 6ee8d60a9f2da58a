"""Polish conjugation, in enough detail to tell which infinitives a word can be a form of."""

import re
from collections.abc import Iterator

Stem = tuple[str, str]
"""A kind of stem, and its letters."""

PREFIXES = "(?:do|na|nade?|niedo|o|obe?|ode?|po|pode?|prze|przy|roze?|s|ś|u|we?|wes|ws|współ|wy|wz|za|ze?){0,3}"
KINDS = ("past", "first", "third", "imperative", "passive")
# A class of verbs: how the infinitive ends, and what stands for that end in each kind of stem. The
# "first" stem is that of "piszę", "piszą" and "pisząc". + is any prefixes, ^ none, () a context that stays,
# 0 nothing, and - no such stem. The first match counts.
CLASSES = """
    +być                      był/byli                  będ           będzie/jest/jeste/są bądź       byt
    ^mieć                     miał/mieli                maj           ma                miej          mian
    +chcieć                   chciał/chcieli            chc           chce              chciej        chcian
    +umieć                    umiał/umieli              umiej         umie              um/umiej      umian
    rozumieć                  rozumiał/rozumieli        rozumiej      rozumie           rozum/rozumiej rozumian
    ^śmieć                    śmiał/śmieli              śmi/śmiej     śmie              śmiej         śmian
    wiedzieć                  wiedział/wiedzieli        wiedz         wie               wiedz         wiedzian
    +jeść                     jadł/jedli                jedz          je                jedz          jedzon
    ^iść                      szedł/szł/szli            id            idzie             idź           -
    ^pójść                    poszedł/poszł/poszli      pójd          pójdzie           pójdź         -
    ^(nad|ob|od|pod|roz|w|z)ejść szedł/eszł/eszli       ejd           ejdzie            ejdź          -
    jść                       szedł/szł/szli            jd            jdzie             jdź           -
    +dać                      dał/dali                  dadz          da                daj           dan
    +stać                     stał/stali                stan/stoj     stanie/stoi       stań/stój     stan
    +bać                      bał/bali                  boj           boi               bój           ban
    +spać                     spał/spali                śpi           śpi               śpij          span
    +brać                     brał/brali                bior          bierze            bierz         bran
    +prać                     prał/prali                pior          pierze            pierz         pran
    +słać                     słał/słali                śl/ściel      śle/ściele        ślij/ściel    słan
    (znawi)ać                 ał/ali                    aj            a                 aj            an
    (gwi)zdać                 zdał/zdali                żdż           żdże              żdż           zdan
    (gła|kla)skać             skał/skali                szcz/skaj     szcze/ska         szcz          skan
    +(ss)ać                   ał/ali                    0             ie                ij            an
    jechać                    jechał/jechali            jad           jedzie            jedź          jechan
    +(r|z)wać                 wał/wali                  w             wie               wij           wan
    +(l|si|wi|pi|śmi|grz|dzi|chwi|zi)ać ał/ali/eli      ej            eje               ej            an
    +(d|zn|st)awać            awał/awali                aj            aje               awaj          awan
    +(ch|piast)ować           ował/owali                owaj/uj       owa/uje           owaj/uj       owan
    ować                      ował/owali                uj            uje               uj            owan
    +(b|gr|kr|pł|r|sz|ż|z)ywać ywał/ywali               ywaj          ywa               ywaj          ywan
    +(k)iwać                  iwał/iwali                iwaj          iwa               iwaj          iwan
    ywać                      ywał/ywali                uj/ywaj       uje/ywa           uj/ywaj       ywan
    iwać                      iwał/iwali                uj/iwaj       uje/iwa           uj/iwaj       iwan
    (pi|koły|cze|krze|cio)sać sał/sali                  sz            sze               sz            san
    (ka|wią|li|ma)zać         zał/zali                  ż             że                ż             zan
    (pła|ska|płu|kra)kać      kał/kali                  cz            cze               cz            kan
    (ep|plą|o)tać             tał/tali                  cz/c/taj      cze/ce/ta         cz/taj        tan
    (łam|drzem|[łrls]ap|kop|syp|kąp|klep|[ae]rp|tup)ać ał/ali i       ie                0/ij          an
    (grzeb|skub|skrob|rąb|dłub)ać ał/ali                i             ie                0             an
    +(ka|o|żeb)rać            rał/rali                  rz            rze               rz            ran
    ać                        ał/ali                    aj            a                 aj            an
    +wziąć                    wziął/wzięł/wzięli        wezm          weźmie            weź           wzięt
    +(zd|od|pod|ob|roz)jąć    jął/jęł/jęli              ejm           ejmie             ejmij         jęt
    jąć                       jął/jęł/jęli              jm/m          jmie/mie          jmij/mij      jęt
    +ciąć                     ciął/cięł/cięli           tn            tnie              tnij          cięt
    +dąć                      dął/dęł/dęli              dm            dmie              dmij          dęt
    iąć                       iął/ięł/ięli              n             nie               nij           ięt
    (r)osnąć                  ósł/osł/ośli              osn           ośnie             ośnij         ośnięt
    snąć                      snął/snęł/snęli/sł/śli    sn            śnie/snie         śnij          śnięt
    ([aeiouy])nąć             nął/nęł/nęli              n             nie               ń             nięt
    nąć                       nął/nęł/nęli/ł/li         n             nie               nij/ń         nięt/nion
    ąć                        ął/ęł/ęli                 n             nie               nij           ęt
    +(t|p|d|m|w|ż)rzeć        arł/arli                  r             rze               rzyj          art
    +żreć                     żarł/żarli                żr            żre               żryj          żart
    +(wi|si|dzi)eć            -                         -             -                 -             -
    pomnieć                   pomniał/pomnieli          pomn          pomni             pomnij        pomnian
    dzieć                     dział/dzieli              dz/dziej      dzi/dzieje        dź/dziej      dzian
    cieć                      ciał/cieli                c/ciej        ci/cieje          ć             cian
    sieć                      siał/sieli                sz/siej       si/sieje          ś             sian
    ieć                       iał/ieli                  i/iej         i/ieje            0/ij/iej      ian
    leć                       lał/leli                  l/lej         li/leje           l/lej         lan
    eć                        ał/eli                    0/ej          y/eje             0/yj/ej       an
    (otw)orzyć                orzył/orzyli/arł/arli     orz           orzy              órz           orzon/art
    +(b|p|w|gn)ić             ił/ili                    ij            ije               ij            it
    +(m|r|ż|kr|sz|t|w)yć      ył/yli                    yj/0          yje/y             yj/0          yt/on
    uć                        uł/uli                    uj            uje               uj            ut
    ścić                      ścił/ścili                szcz          ści               ść/ścij       szczon
    ździć                     ździł/ździli              żdż           ździ              źdź           żdżon
    dzić                      dził/dzili                dz            dzi               dź            dzon
    cić                       cił/cili                  c             ci                ć             con
    sić                       sił/sili                  sz            si                ś             szon
    zić                       ził/zili                  ż             zi                ź             żon
    nić                       nił/nili                  ni            ni                ń/nij         nion
    lić                       lił/lili                  l             li                l/lij         lon
    ([aeo])ić                 ił/ili                    j             i                 j             jon
    ić                        ił/ili                    i             i                 0/ij          ion
    yć                        ył/yli                    0             y                 0/yj          on
    móc                       mógł/mogł/mogli           mog           może              móż           możon
    wlec                      wlókł/wlokł/wlekł/wlekli  wlok/wlek     wlecze            wlecz         wleczon
    siąc                      siągł/sięgł/sięgli        sięgn         sięgnie           sięgnij       siężon
    strzec                    strzegł/strzegli          strzeg        strzeże           strzeż        strzeżon
    rzec                      rzekł/rzekli              rzekn         rzeknie/rzecze    rzeknij       rzeczon
    (bie|le)c                 gł/gli                    gn            gnie              gnij          -
    c                         kł/kli/gł/gli             k/kn/g        cze/knie/że       cz/knij       czon/żon
    gnieść                    gniótł/gniotł/gnietli     gniot         gniecie           gnieć         gniecion
    nieść                     niósł/niosł/nieśli        nios          niesie            nieś          niesion
    wieść                     wiódł/wiodł/wiedli        wiod          wiedzie           wiedź         wiedzion
    ieść                      iótł/iotł/ietli           iot           iecie             ieć           iecion
    pleść                     plótł/plotł/pletli        plot          plecie            pleć          plecion
    siąść                     siadł/siedli              siąd          siądzie           siądź         -
    trząść                    trząsł/trzęsł/trzęśli     trzęs         trzęsie           trząś         trzęsion
    kraść                     kradł/kradli              kradn         kradnie           kradnij       kradzion
    kłaść                     kładł/kładli              kład          kładzie           kładź         kładzion
    paść                      padł/padli/pasł/paśli     padn/pas      padnie/pasie      padnij/paś    pasion
    naleźć                    nalazł/naleźli            najd          najdzie           najdź         nalezion
    leźć                      lazł/leźli                lez           lezie             leź           -
    wieźć                     wiózł/wiozł/wieźli        wioz          wiezie            wieź          wiezion
    gryźć                     gryzł/gryźli              gryz          gryzie            gryź          gryzion
"""
PERSONAL = "m ś śmy ście by bym byś byśmy byście".split()
ADJECTIVAL = "y a e ą ego ej emu ych ym ymi".split()
ENDINGS = {
    "past": ["em", "eś", "szy", *(vowel + person for vowel in ("", "a", "o", "y") for person in ("", *PERSONAL))],
    "first": ["ę", "ą", "ąc", *("ąc" + ending for ending in ADJECTIVAL)],
    "third": ["", "m", "sz", "my", "cie", "ś", "śmy", "ście"],
    "imperative": ["", "my", "cie", "że", "ż", "cież", "myż"],
    "passive": ["o", *ADJECTIVAL],
}
ENDING_KINDS = {
    ending: [kind for kind in KINDS if ending in ENDINGS[kind]] for endings in ENDINGS.values() for ending in endings
}
LONGEST_ENDING = max(map(len, ENDING_KINDS))
# "robieni" is from "robiony", "objęci" from "objęty", and "wróciwszy" from "wrócił".
ODD_ENDINGS = (("eni", "passive", "on"), ("ni", "passive", "n"), ("ci", "passive", "t"), ("wszy", "past", "ł"))


def _compile(end: str) -> re.Pattern[str]:
    anchor = {"+": f"^{PREFIXES}", "^": "^"}.get(end[0], "")
    context, _, replaced = end.lstrip("+^").rpartition(")")
    return re.compile(f"{anchor}{context and context + ')'}(?P<end>{replaced})$")


ROWS = [(row[0], _compile(row[0]), row[1:]) for row in map(str.split, CLASSES.strip().splitlines())]


def stems_of_verb(infinitive: str) -> set[Stem]:
    """More than the verb has, where its infinitive doesn't tell its class."""
    stems = {("infinitive", infinitive)}
    for end, pattern, columns in ROWS:
        if infinitive.endswith(end.rpartition(")")[2].lstrip("+^")) and (found := pattern.search(infinitive)):
            start = infinitive[: found.start("end")]
            for kind, column in zip(KINDS, columns, strict=True):
                starts = _variants(start, kind) if end[0] == "+" or kind == "imperative" else [start]
                ends = [each.strip("0") for each in column.split("/") if each != "-"]
                stems.update((kind, start + each) for start in starts for each in ends)
            break
    return stems


def _variants(start: str, kind: str) -> set[str]:
    """A prefix gains or loses its e, as in "odbiorę", "starł" and "odetnę"; "zrób" changes its vowel."""
    short = re.sub(r"^(nad|ob|od|pod|roz|w|z)e(?=s?\w?$)", r"\1", start)
    long = re.sub(r"^[sś]$", "ze", re.sub(r"^(nad|ob|od|pod|roz|w|z)$", r"\1e", start))
    raised = re.sub(r"o(?=[^aąeęioóuy]*$)", "ó", start) if kind == "imperative" else start
    return {start, short, long, raised, re.sub(r"^z(?=[tp]$)", "s", short)}


def stems_of_word(word: str) -> Iterator[Stem]:
    """Every way of cutting a word into a stem and an ending."""
    yield "infinitive", word
    for cut in range(max(len(word) - LONGEST_ENDING, 1), len(word) + 1):
        for kind in ENDING_KINDS.get(word[cut:], ()):
            yield kind, word[:cut]
            if word.startswith("nie") and kind in ("first", "passive"):  # a participle takes its negation in
                yield kind, word[3:cut]
    for ending, kind, stem_end in ODD_ENDINGS:
        if word.endswith(ending):
            yield kind, word.removesuffix(ending) + stem_end
