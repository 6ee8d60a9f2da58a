"""The dictionary in a real browser, opened from disk."""

import shutil

import pytest

from spacy_subcat.report.page_names import page_name

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE, DESKTOP = {"width": 340, "height": 700}, {"width": 1280, "height": 800}


@pytest.fixture(scope="module")
def tab(require):
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    require(path, "needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS).new_page(offline=True)


@pytest.fixture
def page(tab):
    """A test fails if a page asks for anything but a file, or reports an error."""
    faults = []
    listeners = {
        "request": lambda request: request.url.startswith("file:") or faults.append(request.url),
        "console": lambda message: message.type == "error" and faults.append(message.text),
        "pageerror": lambda error: faults.append(error),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size(DESKTOP)
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []


def visit(page, folder, verb=None):
    page.goto((folder / "verbs" / page_name(verb) if verb else folder / "index.html").as_uri())


def search(page, query):
    page.fill("#search", query)
    return page.locator("#found a span").all_text_contents()


def test_search_forgives_accents(page, site, odd_site):
    visit(page, site("pl"))
    assert search(page, " BAC  sie") == ["bać się"]
    assert search(page, "szukac\u0301") == ["szukać"]
    assert search(page, "(.*") == []
    visit(page, odd_site)
    assert search(page, "lamac") == ["lamac", "łamać"]
    assert search(page, "łamać") == ["łamać", "lamac"]
    assert search(page, "ДЕЛ") == ["делать"]


def test_by_keyboard_alone(page, site):
    visit(page, site("en"), "give")
    page.keyboard.press("/")
    page.keyboard.type("ra")
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/raise.html")
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(".accepted summary:focus").count():
            page.keyboard.press("Enter")
        if page.locator(".fillers button:focus").count():
            break
    assert page.locator(".accepted .sentences li:visible").count() == 3
    word = page.inner_text(":focus")
    page.keyboard.press("Enter")
    assert word in page.inner_text("#quotes ol")
    page.keyboard.press("Escape")
    assert not page.is_visible("#quotes")
    assert page.inner_text(":focus") == word


def test_every_filler_has_sentences_of_its_own_case_frame(page, demo, site):
    visit(page, site("en"), "raise")
    assert page.locator(".fillers li > span").count() == 0
    shown = page.evaluate("""() => [...document.querySelectorAll(".case-frame")].map((frame) =>
        [...frame.querySelectorAll(".fillers button")].flatMap((button) => {
            button.click();
            return [...document.querySelectorAll('#quotes mark[data-slot="obj"]')].map((mark) => mark.textContent);
        }))""")
    assert len(shown) == len(demo("en")["raise"].case_frames) > 1
    fillers = [{filler.word for filler in each.slot("obj").fillers} for each in demo("en")["raise"].case_frames]
    for objects, its_own in zip(shown, fillers, strict=True):
        assert {word for word in set.union(*fillers) if word in " ".join(objects).lower()} == its_own


def test_a_rejected_frame_opens_on_its_sentences(page, demo, site):
    entry = next(entry for entry in demo("en").values() if entry.rejected and entry.rejected[0].frame != "-")
    visit(page, site("en"), entry.verb)
    page.locator("#rejected summary").first.click()
    slots = page.locator("#rejected li:visible").first.locator("mark").evaluate_all("ms => ms.map(m => m.dataset.slot)")
    assert set(slots) - {"sbj"} == set(entry.rejected[0].frame.split(" + "))


def test_fillers_unfold_and_change_their_ranking(page, site):
    visit(page, site("pl"), "szukać")
    rows = page.locator(".fillers").first.locator("li:visible")
    few = rows.count()
    page.locator(".expand").first.click()
    by_log_dice = rows.all_inner_texts()
    assert len(by_log_dice) > few
    page.check("[value=count]")
    counts = [int(row.split()[-2]) for row in rows.all_inner_texts()]
    assert counts == sorted(counts, reverse=True)
    page.check("[value=dice]")
    assert rows.all_inner_texts() == by_log_dice


def test_a_frame_leads_to_all_its_verbs(page, demo, site):
    frame = demo("en")["borrow"].frames[0].frame
    visit(page, site("en"), "borrow")
    page.locator(".accepted summary").first.click()
    page.locator(".accepted .note a").first.click()
    page.wait_for_selector("#verbs b")
    verbs = {verb for verb, entry in demo("en").items() if frame in [each.frame for each in entry.frames]}
    assert set(page.locator("#verbs b").all_text_contents()) == verbs
    page.select_option("#frame", "")
    page.select_option("#order", "alphabet")
    page.wait_for_selector("#verbs li:first-child >> text=answer")
    assert page.locator("#verbs b").all_text_contents() == sorted(demo("en"))


def test_markup_in_a_corpus_stays_text(page, odd_site, markup):
    def is_clean():
        return page.locator("img, script:not([src])").count() == 0 and page.title().endswith(markup)

    visit(page, odd_site)
    assert search(page, "<script>") == [markup]
    assert "a&amp;b'.conllu" in page.inner_text(".about")
    assert is_clean()
    page.click("#found a")
    page.wait_for_url("**/verbs/*")
    assert page.inner_text("h1") == markup
    page.locator(".fillers button", has_text=markup).first.click()
    assert page.inner_text("#quotes p") == f"😀 {markup} {markup} {markup} us"
    assert page.inner_text("#quotes p b") == markup
    assert markup in page.inner_text("#quotes cite")
    assert is_clean()


def test_nothing_is_wider_than_a_phone(page, site, odd_site, markup):
    page.set_viewport_size(PHONE)
    for folder, verb in [(odd_site, None), (odd_site, markup), (odd_site, "x" * 400), (site("pl"), "szukać")]:
        visit(page, folder, verb)
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], verb


def test_the_colours_follow_the_system(page, site):
    visit(page, site("en"), "raise")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        style = "getComputedStyle(document.body)"
        ink, paper = (int(page.evaluate(f"{style}.{name}.match(/\\d+/)[0]")) for name in ("color", "backgroundColor"))
        assert (ink - paper if scheme == "dark" else paper - ink) > 180


def test_an_entry_in_a_notebook_keeps_its_style_to_itself(page, odd, markup):
    page.goto("about:blank")
    page.set_content(f"<mark id=other>x</mark>{odd[markup]._repr_html_()}")
    assert page.inner_text("h1") == markup
    assert page.locator("img, script, a, button").count() == 0
    assert page.locator(".fillers li:visible").count() > 0
    background = "(element) => getComputedStyle(element).backgroundColor"
    assert page.locator("#other").evaluate(background) == "rgb(255, 255, 0)"
    assert page.locator(".subcat mark").first.evaluate(background) == "rgba(0, 0, 0, 0)"
