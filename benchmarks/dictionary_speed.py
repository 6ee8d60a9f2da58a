"""How much slower a large dictionary is in Chromium than a small one.

python benchmarks/dictionary_speed.py SMALL_REPORT LARGE_REPORT

Times are the renderer's processor time until the result is painted, so other programs matter little.
"""

import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

RUNS = 5
QUERY = "prze"
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def measure(page, folder):
    session = page.context.browser.new_browser_cdp_session()

    def clocks():
        page.evaluate(PAINTED)
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes if process["type"] == "renderer"}

    def timed(action, *arguments):
        before = clocks()
        action(*arguments)
        return 1000 * sum(seconds - before.get(process, 0) for process, seconds in clocks().items())

    pages = list((folder / "verbs").iterdir())
    largest = max(pages, key=lambda path: path.stat().st_size)
    page.goto(largest.as_uri())
    runs = [
        [
            timed(page.goto, (folder / "index.html").as_uri()),
            max(timed(page.type, "#search", letter) for letter in QUERY),
            timed(page.goto, largest.as_uri()),
        ]
        for _ in range(RUNS)
    ]
    return len(pages), [median(times) for times in zip(*runs, strict=True)]


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        results = [measure(browser.new_page(offline=True), Path(folder).resolve()) for folder in sys.argv[1:3]]
    (few, small), (many, large) = results
    print(f"step\tms, {few} verbs\tms, {many} verbs\tratio")
    for step, a, b in zip(["first page", "slowest key of a search", "largest page"], small, large, strict=True):
        print(f"{step}\t{a:.0f}\t{b:.0f}\t{b / a:.1f}")


if __name__ == "__main__":
    main()
