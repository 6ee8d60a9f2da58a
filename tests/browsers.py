"""Headless Chromium and Firefox, driven by WebDriver. They look up no host name, so they reach nothing but files."""

import shutil

PROGRAMS = {"chromium": ("chromium", "chromedriver"), "firefox": ("firefox-esr", "geckodriver")}
CHROMIUM_FLAGS = [
    "--headless",
    "--no-sandbox",  # which it has none of as root, in a container
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
WAIT_SECONDS = 20
SHORTHANDS = """
const byId = (id) => document.getElementById(id), all = (css, part = document) => [...part.querySelectorAll(css)];"""


def start(name):
    from selenium import webdriver

    browser, driver = map(shutil.which, PROGRAMS[name])
    options = webdriver.ChromeOptions() if name == "chromium" else webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = browser, True
    if name == "chromium":
        for flag in CHROMIUM_FLAGS:
            options.add_argument(flag)
        return webdriver.Chrome(options, webdriver.ChromeService(driver))
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("general.smoothScroll", False)
    # Back must work for a page that is no longer in memory.
    options.set_preference("browser.sessionhistory.max_total_viewers", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


class Tab:
    """What a reader does with a page, and sees on it. Elements are named by CSS selectors."""

    def __init__(self, driver):
        self.driver = driver

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=viewport)

    def open(self, address):
        """As a new visit, even if the tab is at that address."""
        self.driver.get("about:blank")
        self.driver.get(address)

    def value(self, expression, *arguments):
        return self.driver.execute_script(f"{SHORTHANDS} return {expression}", *arguments)

    def wait(self, expression):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, WAIT_SECONDS, 0.02).until(lambda _: self.value(expression), expression)

    def each(self, selector, expression):
        """The expression's value for each visible element `it`."""
        return self.value(f"all(arguments[0]).filter((it) => it.checkVisibility()).map((it) => {expression})", selector)

    def texts(self, selector):
        return self.each(selector, r"it.innerText.replace(/\s+/g, ' ').trim()")

    def text(self, selector):
        return self.texts(selector)[0]

    def find(self, selector, text=None):
        """The first visible one, or the first with this text."""
        return next(it for it, its in self.each(selector, "[it, it.textContent.trim()]") if text in (None, its))

    def click(self, selector, text=None):
        element = self.find(selector, text)
        self.value("arguments[0].scrollIntoView({block: 'nearest'})", element)
        element.click()

    def follow(self, selector, text=None):
        """Click a link to another page."""
        self.value("window.isLeft = true")
        self.click(selector, text)
        self.wait("!window.isLeft && document.readyState === 'complete'")

    def select(self, selector, value):
        self.driver.find_element("css selector", f'{selector} option[value="{value}"]').click()

    def press(self, *keys):
        from selenium.webdriver import ActionChains

        ActionChains(self.driver).send_keys(*keys).perform()

    def unfold(self):
        self.value("all('details').forEach((it) => (it.open = true))")
        self.value("all('.brief + .expand').forEach((it) => it.click())")
