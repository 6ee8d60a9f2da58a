"""The dictionary in Chromium and in Firefox, opened from disk."""

import re
import shutil

import browsers
import pytest

from spacy_subcat.report.page_names import page_name

PHONE, DESKTOP = (390, 700), (1280, 800)
TAB, ENTER, ESCAPE, UP, DOWN, BACKSPACE = "\ue004", "\ue007", "\ue00c", "\ue013", "\ue015", "\ue003"
TOP_BAR = 50
# WCAG's contrast of each text with all that is painted under it. A canvas does the mixing.
CONTRASTS = """(() => {
    const canvas = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
    const luminance = (colours) => {
        for (canvas.fillStyle of colours) canvas.fillRect(0, 0, 1, 1);
        const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((c) => linear(c / 255));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const under = (it) => (it ? [...under(it.parentElement), getComputedStyle(it).backgroundColor] : []);
    const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    return [...document.body.querySelectorAll(":not(:disabled)")].filter((it) => it.checkVisibility() && hasText(it))
        .map((it) => {
            const paper = luminance(under(it)), ink = luminance([...under(it), getComputedStyle(it).color]);
            return [Math.max(ink / paper, paper / ink), it.outerHTML.slice(0, 80)];
        });
})()"""


@pytest.fixture(scope="module", params=browsers.PROGRAMS)
def browser(request, require):
    programs = browsers.PROGRAMS[request.param]
    require(all(map(shutil.which, programs)), f"needs {' and '.join(programs)} on PATH")
    driver, errors = browsers.start(request.param), []
    driver.script.add_javascript_error_handler(lambda error: errors.append(error.text))
    yield browsers.Tab(driver), errors
    driver.quit()


@pytest.fixture
def tab(browser):
    """A test fails if a page reports an error, or asks for anything but a file."""
    tab, errors = browser
    errors.clear()
    tab.resize(*DESKTOP)
    yield tab
    assert errors == []
    assert [
        url for url in tab.value("performance.getEntriesByType('resource').map((it) => it.name)") if "file:" not in url
    ] == []


def visit(tab, folder, verb=None, place=""):
    tab.open((folder / "verbs" / page_name(verb) if verb else folder / "index.html").as_uri() + place)


def search(tab, query):
    tab.value("byId('search').value = ''")
    tab.press("/", query)
    tab.wait("byId('search').getAttribute('aria-busy') === 'false'")
    return tab.texts("#found a span")


def top_of(tab, selector):
    return tab.each(selector, "it.getBoundingClientRect().top")[0]


def test_search_forgives(tab, site, wide_site):
    visit(tab, site("en"))
    for query, first in [("gave", "give"), ("to borrow", "borrow"), ("to bor", "borrow"), ("Gave up", "give up")]:
        assert search(tab, query)[0] == first
    assert search(tab, "(.*") == []
    assert search(tab, "gave it up") == ["give up"]
    assert search(tab, "give up hope") == ["give up", "give"]
    assert search(tab, "give up to") == ["give up", "give"]
    assert search(tab, "give to") == ["give to"]  # and not *give*, as if for "to give"
    assert search(tab, "give up") == ["give up"]
    tab.follow("#found a")
    assert "gives up" in tab.text(":target > summary")
    visit(tab, wide_site)
    assert search(tab, "took care") == ["take care"]
    assert search(tab, "take care of") == ["take care of"]
    tab.follow("#found a")
    assert tab.text(":target > summary b") == "take care of"
    assert search(tab, "take off") == ["take off"]
    tab.press(ENTER)
    tab.wait("location.hash === '#frame-prt:off'")
    visit(tab, site("pl"))
    for query in (" BAC  sie", "się bać", "boi sie"):
        assert search(tab, query)[0] == "bać się"
    assert search(tab, "szukac\u0301")[0] == "szukać"


def test_typed_accents_count_and_missing_ones_are_forgiven(tab, wide_site, odd_site):
    visit(tab, wide_site)
    assert search(tab, "lam")[0] == "lam"
    verbs = [name for name in search(tab, "ła") if " " not in name]
    assert verbs[:4] == ["łamacz", "łamać", "złamać", "laz"]  # though *laz* is the commonest
    visit(tab, odd_site)
    assert search(tab, "lamac")[:2] == ["lamac", "łamać"]
    assert search(tab, "łamać")[:2] == ["łamać", "lamac"]
    assert search(tab, "ДЕЛ")[0] == "делать"
    assert search(tab, "and/or")[0] == "and/or"


def test_the_slash_is_never_typed_and_typing_moves_no_page(tab, wide_site):
    visit(tab, wide_site)
    tab.press("//")
    assert tab.value("[document.activeElement.id, document.activeElement.value]") == ["search", ""]
    tab.value("document.activeElement.blur(), scrollTo(0, 900)")
    assert len(search(tab, "a")) == 40
    tab.press(UP, UP, "b", BACKSPACE, UP)
    assert tab.value("scrollY") == 900
    assert tab.value("byId('found').scrollTop") > 0


def test_by_keyboard_alone(tab, site):
    visit(tab, site("en"), "give")
    tab.press("/", "rais", DOWN, UP, ENTER)
    tab.wait("location.href.endsWith('raise.html') && document.readyState === 'complete'")
    while not tab.value("document.activeElement.matches('.accepted summary')"):
        tab.press(TAB)
    tab.press(ENTER)
    assert len(tab.texts(".accepted q")) == 3
    while not tab.value("document.activeElement.matches('th button')"):
        tab.press(TAB)
    word = tab.text(":focus")
    tab.press(ENTER)
    assert word in tab.text("#quotes q")
    tab.press(ESCAPE)
    assert tab.texts("#quotes") == []
    assert tab.text(":focus") == word


def test_a_link_to_a_frame_or_case_frame_opens_it(tab, wide_site, site):
    for folder, verb, row, name in [
        (wide_site, "take", ".accepted:has(.adposition)", "pp:of"),
        (wide_site, "take", ".more .case-frame", "thing 17"),
        (site("pl"), "mówić", ".accepted:has([class=clause])", "cp:że"),
    ]:
        visit(tab, folder, verb)
        tab.unfold()
        link = tab.each(f"{row} .link", "it.href")[0]
        tab.click(f"{row} .link")
        assert tab.value("location.href") == link
        tab.open(link)
        assert name in tab.text(":target[open] > summary")
        assert TOP_BAR < top_of(tab, ":target") < DESKTOP[1] - 100


def test_back_returns_to_the_same_rows_and_place(tab, wide_site):
    visit(tab, wide_site, place="#with=obj")
    tab.click("#next")
    verbs = tab.texts("#verbs b")
    assert len(verbs) > 150
    tab.value("all('#verbs b')[140].scrollIntoView()")
    place = tab.value("scrollY")
    tab.follow("#verbs b", verbs[142])
    tab.driver.back()
    assert (tab.texts("#verbs b"), tab.value("scrollY")) == (verbs, pytest.approx(place, abs=2))


def test_back_after_the_skip_link_keeps_the_choice(tab, wide_site):
    visit(tab, wide_site, place="#frame=advp + pp:on")
    before = tab.texts("#verbs b, #chosen button")
    tab.press(TAB, ENTER)
    assert tab.value("document.activeElement.localName") == "main"
    tab.click("nav a", "Sources")
    tab.follow("#verbs b")
    tab.driver.back()
    assert tab.texts("#verbs b, #chosen button") == before


def test_back_finds_sections_as_they_were_left(tab, site):
    def state():
        return tab.each("details", "it.open"), tab.texts("th, .expand"), tab.value("scrollY")

    visit(tab, site("pl"), "szukać")
    for selector in (".accepted summary data", ".expand", "[value=count]", "#notation summary", "#patterns summary"):
        tab.click(selector)
    tab.click("nav a", "Notation")
    tab.driver.back()
    tab.wait("!location.hash && !byId('notation').open")
    tab.value("scrollTo(0, 200)")
    before = state()
    tab.follow(".home")
    tab.driver.back()
    assert state() == before
    assert tab.value("document.querySelector('[value=count]').checked")


def test_the_first_page_explains_itself_and_offers_slots_in_words(tab, demo, site):
    def verbs_with(is_wanted):
        return {verb for verb, entry in demo("en").items() if any(is_wanted(each.slots) for each in entry.frames)}

    visit(tab, site("en"))
    assert set(tab.texts("#verbs abbr")) == set(tab.texts("#notation dt"))
    assert "phrase with “from”" in tab.texts("#notation dd")
    assert tab.texts("#columns span") == ["verb", "its commonest frames, each with its share", "occurrences"]
    options = tab.value("all('#slot optgroup option').map((it) => it.text)")
    assert len(options) == len({slot for entry in demo("en").values() for each in entry.frames for slot in each.slots})
    assert f"indirect object (obj2): {len(verbs_with(lambda slots: 'obj2' in slots))}" in options
    tab.select("#slot", "obj")
    assert set(tab.texts("#verbs b")) == verbs_with(lambda slots: "obj" in slots)
    tab.click("#exact")
    assert set(tab.texts("#verbs b")) == verbs_with(lambda slots: slots == ["obj"])
    tab.select("#slot", "pp:from")
    assert set(tab.texts("#verbs b")) == verbs_with(lambda slots: slots == ["obj", "pp:from"]) != set()
    tab.click("#chosen button")
    tab.click("#chosen button")
    tab.select("#order", "alphabet")
    assert tab.texts("#verbs b") == sorted(demo("en"))
    tab.select("#slot", "-")
    assert set(tab.texts("#verbs b")) == verbs_with(lambda slots: not slots) != set()


def test_a_frame_leads_to_all_its_verbs(tab, demo, site):
    visit(tab, site("en"), "borrow")
    tab.click(".accepted summary data")
    tab.follow(".accepted .note a")
    frame = demo("en")["borrow"].frames[0].frame
    verbs = {verb for verb, entry in demo("en").items() if frame in [each.frame for each in entry.frames]}
    assert set(tab.texts("#verbs b")) == verbs


def test_the_letter_index(tab, wide_site):
    visit(tab, wide_site)
    assert tab.texts("#letters button") == ["all", "B", "É", "L", "M", "T", "Z", "other"]
    tab.click("#letters button", "M")
    verbs = tab.texts("#verbs b")
    assert verbs == sorted(verbs) and {verb[0] for verb in verbs} == {"m"} and len(verbs) == 80
    tab.click("#letters button", "other")
    assert tab.texts("#verbs b") == ["4x"]


def test_printing_lists_all_verbs(tab, wide_site):
    visit(tab, wide_site)
    assert tab.text("#listed") == "The first 100 of 246 verbs"
    tab.value("addEventListener('beforeprint', () => (window.rows = byId('verbs').children.length))")
    tab.driver.print_page()
    assert tab.value("window.rows") == 246
    tab.wait("byId('verbs').children.length === 100")


def test_the_notation_has_all_that_a_page_shows(tab, site, wide_site):
    for folder, verb in [(site("hu"), "emel"), (site("pl"), "szukać"), (wide_site, "take")]:
        visit(tab, folder, verb)
        tab.unfold()
        shown = {*tab.texts("article abbr"), *tab.each("article mark", "it.dataset.slot")}
        meanings = dict(zip(tab.texts("#notation dt"), tab.texts("#notation dd"), strict=True))
        assert shown <= meanings.keys() and all(meanings.values())
    assert {"pp:d", "pp:under", "mine:x", "or", "no complement"} <= shown
    assert (meanings["<num>"], meanings["NumP"][:14]) == ("any number", "numeral phrase")
    assert tab.each("caption abbr", "it.title")[0] == "object"


def test_on_a_phone(tab, wide_site, odd_site, markup):
    tab.resize(*PHONE)
    visit(tab, wide_site, "take")
    assert top_of(tab, "#notation") < top_of(tab, "#frames") and tab.texts("#notation dt") == []
    tab.click("nav a", "Notation")
    tab.wait("byId('notation').open")
    tab.unfold()
    fits = "it.scrollWidth <= it.clientWidth && it.offsetWidth <= it.closest('table').offsetWidth"
    assert tab.text("caption em") == "przedmiot codziennego użytku" and all(tab.each("caption em", fits))
    assert tab.text("cite").endswith("parliamentary committee on agricultural …")
    for folder, verb in [(wide_site, "take"), (odd_site, None), (odd_site, markup), (odd_site, "x" * 400)]:
        visit(tab, folder, verb)
        tab.unfold()
        assert tab.value("document.documentElement.scrollWidth") <= PHONE[0], verb


def test_a_page_shows_all_of_an_entry_and_explains_its_counts(tab, wide_site):
    visit(tab, wide_site, "take")
    tab.unfold()
    assert tab.texts(".group h3") == ["obj + (pp:of) 80 in these 2 frames"]
    assert tab.texts(".group summary > span") == ["obj mostly passive #", "obj + pp:of #"]
    assert tab.texts(".group summary > data") == ["60", "60%", "0.99", "20", "20%", "0.80"]
    assert "Share: 50–69% (95% interval). Passive: 75% (63–84%)." in tab.text(".accepted .note")
    assert "14 14% as a frame, of arguments alone: 8" in tab.text("#patterns .line")
    assert tab.text(".own") == "obj 3 of 60"
    assert tab.texts("#constraints .line > span") == [
        "obj is one position for 71 NP, 9 NumP",
        "obj besides an object, needs a place: pp:into, pp:under",
    ]
    assert tab.texts("#case-frame-1 th, #case-frame-21 th") == ["<num>", "him", "care", "them"]
    assert (tab.text(".substitutes"), tab.texts(".substitutes a")) == ("bab, seize", ["bab"])
    assert tab.text("#idioms a") == "take care" and tab.text("#case-frame-21 .tag") == "idiom"
    assert tab.text("#alternations li") == "causative: obj ⇄ sbj of bac care strength 0.50, case frame 21"
    assert "no commoner than or with a dependent lost" in tab.text("#rejected .line")
    bare = tab.texts(":is(.accepted > summary, .line):not(:has(q))")
    assert len(bare) == 12 and all(row.endswith("the lexicon came without its observations") for row in bare)


def test_every_row_has_sentences_that_show_it(tab, demo, site):
    for verb in ("zacząć", "szukać", "bać się"):
        visit(tab, site("pl"), verb)
        tab.unfold()
        assert tab.texts("article .line, article details:not(.more, :has(q)), tr:not(:has(button))") == []
        assert len(tab.texts(".constraint summary q")) == len(demo("pl")[verb].constraints) > 0
    entry = next(entry for entry in demo("en").values() if entry.rejected and entry.rejected[0].frame != "-")
    visit(tab, site("en"), entry.verb)
    tab.click("#rejected summary")
    assert set(tab.each("#rejected q:first-of-type mark", "it.dataset.slot")) - {"sbj"} == set(
        entry.rejected[0].frame.split(" + ")
    )
    assert tab.texts("#similar a") == [verb for verb, _ in demo("en").similar_verbs(entry.verb, 12)]


def test_every_filler_has_sentences_of_its_own_case_frame(tab, demo, site):
    visit(tab, site("en"), "raise")
    objects_of_all = """all("th button", it).flatMap((button) => {
        button.click();
        return all('#quotes mark[data-slot="obj"]').map((mark) => mark.textContent);
    })"""
    shown = tab.each(".case-frame", objects_of_all)
    assert len(shown) == len(demo("en")["raise"].case_frames) > 1
    fillers = [{filler.word for filler in each.slot("obj").fillers} for each in demo("en")["raise"].case_frames]
    for objects, its_own in zip(shown, fillers, strict=True):
        assert {word for word in set.union(*fillers) if word in " ".join(objects).lower()} == its_own


def test_fillers_unfold_and_change_their_ranking(tab, site):
    visit(tab, site("pl"), "szukać")
    rows = "#case-frame-1 table:first-child tr"
    few = tab.texts(rows)
    tab.click(".expand")
    by_log_dice = tab.texts(rows)
    assert len(by_log_dice) > len(few)
    tab.click("[value=count]")
    counts = [int(row.split()[-2]) for row in tab.texts(rows)]
    assert counts == sorted(counts, reverse=True)
    tab.click("[value=logDice]")
    assert tab.texts(rows) == by_log_dice


@pytest.mark.parametrize("examples", [3, 0])
def test_the_editors_tags_with_and_without_examples(tab, edited_site, examples):
    pages = {}
    for verb in ("sleep", "give", "borrow", "pay"):
        visit(tab, edited_site(examples), verb)
        pages[verb] = tab.texts(".decision"), tab.text("main")
    assert [tags for tags, _ in pages.values()] == [
        [f"{did} by the editor"] for did in ("added", "accepted", "rejected")
    ] + [[]]
    assert "not seen in the corpus" in pages["sleep"][1] and "buy, merged by the editor" in pages["pay"][1]
    assert ("see the slips" in pages["sleep"][1]) == ("it is elliptical" in pages["borrow"][1]) == bool(examples)
    tab.unfold()
    assert bool(tab.texts("q")) == bool(tab.texts("th button")) == ("Choose one" in pages["pay"][1]) == bool(examples)
    assert ("quotes no sentences" in pages["pay"][1]) != bool(examples) and tab.texts("th")
    assert search(tab, "bought") == ["pay"]


def test_markup_in_a_corpus_stays_text(tab, odd_site, markup):
    def is_clean():
        return tab.value("all('img, script:not([src])').length") == 0 and tab.driver.title.endswith(markup)

    visit(tab, odd_site)
    assert search(tab, "<script>")[0] == markup
    assert "a&amp;b'.conllu" in tab.text("#sources")
    assert is_clean()
    tab.follow("#found a")
    assert tab.text("h1") == markup
    for row in ("th button", "#patterns summary"):
        tab.value("all(arguments[0]).forEach((it) => it.click())", row)
    assert set(tab.each("q", "it.textContent.split('a&amp;b')[0]")) == {f"😀 {markup} {markup} {markup} us"}
    assert tab.text("#quotes b") == markup
    assert markup in tab.text("#quotes cite")
    assert is_clean()


def test_all_text_has_enough_contrast_by_day_and_night(tab, wide_site):
    # WebDriver can't set the system's colours, so the page's own rule for the dark is switched on in its text.
    dark = re.search(r"dark\) \{\s*(:root \{.*?\})", (wide_site / "dictionary.css").read_text(encoding="utf-8"))[1]
    for verb in (None, "take"):
        visit(tab, wide_site, verb)
        tab.unfold()
        papers = []
        for style in ("", dark):
            tab.value("document.head.appendChild(document.createElement('style')).append(arguments[0])", style)
            papers.append(tab.value("getComputedStyle(document.body).backgroundColor"))
            contrasts = tab.value(CONTRASTS)
            assert len(contrasts) > 100 and [each for each in contrasts if each[0] < 4.5] == []
        assert papers == ["rgb(253, 252, 249)", "rgb(22, 25, 29)"]


def test_an_entry_in_a_notebook_keeps_its_style_to_itself(tab, odd, markup, tmp_path):
    page = tmp_path / "notebook.html"
    page.write_text(f"<!doctype html><meta charset=utf-8><mark>x</mark>{odd[markup]._repr_html_()}", encoding="utf-8")
    tab.open(page.as_uri())
    assert tab.text("h1") == markup
    assert tab.value("document.querySelectorAll('img, script, a, button').length") == 0
    assert tab.texts("th")
    other, own = tab.each("mark", "getComputedStyle(it).backgroundColor")[:2]
    assert (other, own) == ("rgb(255, 255, 0)", "rgba(0, 0, 0, 0)")
