"""How much slower a large dictionary is in Chromium than a small one.

python benchmarks/dictionary_speed.py SMALL_REPORT LARGE_REPORT

Times are the renderer's processor time until the result is painted, so other programs matter little.
"""

import sys
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
import browsers

RUNS = 5
QUERY = "prze"
STEPS = ["first page", "entering the search box", "slowest key of a search", "largest page"]
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def measure(tab, folder):
    def clock():
        tab.value(PAINTED)
        metrics = tab.driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ProcessTime")

    def timed(action, argument):
        before = clock()
        action(argument)
        return 1000 * (clock() - before)

    def press(key):
        tab.press(key)
        tab.wait("byId('search').getAttribute('aria-busy') === 'false'")

    pages = list((folder / "verbs").iterdir())
    largest = max(pages, key=lambda path: path.stat().st_size)
    tab.driver.get(largest.as_uri())
    tab.driver.execute_cdp_cmd("Performance.enable", {})
    runs = [
        [
            timed(tab.driver.get, (folder / "index.html").as_uri()),
            timed(press, "/"),
            max(timed(press, letter) for letter in QUERY),
            timed(tab.driver.get, largest.as_uri()),
        ]
        for _ in range(RUNS)
    ]
    return len(pages), [median(times) for times in zip(*runs, strict=True)]


def main():
    with browsers.start("chromium") as driver:
        (few, small), (many, large) = [measure(browsers.Tab(driver), Path(name).resolve()) for name in sys.argv[1:3]]
    print(f"step\tms, {few} verbs\tms, {many} verbs\tratio")
    for step, a, b in zip(STEPS, small, large, strict=True):
        print(f"{step}\t{a:.0f}\t{b:.0f}\t{b / a:.1f}")


if __name__ == "__main__":
    main()
