"""Times `play` on the local page: python benchmarks/play.py"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

import wordlebot
from wordlebot.browser.window.find import installed_browser
from wordlebot.localsite.server import LocalSite

ANSWERS = ("tiger", "crane", "mummy", "abbey", "pluck", "shore", "vivid", "joust", "found")
BARE = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=sys.argv[2] or None)
    browser.new_page().goto(sys.argv[1])
    browser.close()
"""
PROGRAM = (sys.executable, "-m", "wordlebot")


def run(*command: str) -> tuple[float, float]:
    """Seconds, and the Python process's peak megabytes."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while True:
        try:
            peak = max(peak, process.memory_info().rss)
            code = process.wait(0.02)
            break
        except psutil.TimeoutExpired:
            continue
    if code:
        sys.exit(f"{command} exited with {code}")
    return time.perf_counter() - start, peak / 1e6


def whole_runs(site: LocalSite) -> None:
    def play(profile: str, answer: str, faults: str = "") -> tuple[float, float]:
        url = f"{site.url}?animation=0&answer={answer}&faults={faults}"
        return run(*PROGRAM, "play", "--site", profile, "--url", url)

    first = play("local", "first")[0]
    rounds = [
        (
            run(sys.executable, "-c", BARE, site.url, installed_browser() or ""),
            *(
                play(profile, answer, faults)
                for faults in ("", "clutter:20000")
                for profile in ("local", "auto")
            ),
        )
        for answer in ANSWERS
    ]
    bare, named, detected, *cluttered = (
        statistics.median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True)
    )
    print(f"warm play {named:.2f} s, bare Playwright {bare:.2f} s: {named / bare:.2f} times")
    print(f"detection adds {detected - named:.2f} s")
    ratios = f"{cluttered[0] / named:.2f} times by profile, {cluttered[1] / detected:.2f} times by detection"
    print(f"with 20,000 other elements: {ratios}")
    print(f"first run ever, whole: {first:.2f} s")
    print(f"Python process: {max(mb for each in rounds for _, mb in each[1:]):.0f} MB")
    print(f"--help: {statistics.median(run(*PROGRAM, '--help')[0] for _ in range(9)):.2f} s")


def five_puzzles(site: LocalSite) -> None:
    def play(answers: tuple[str, ...], animation: int) -> float:
        pages = {word: f"{site.url}?animation={animation}&answer={word}" for word in answers}
        puzzles = [{"name": word, "site": "local", "url": url} for word, url in pages.items()]
        config = Path(os.environ["WORDLEBOT_HOME"], "puzzles.yaml")
        config.write_text(json.dumps({"puzzles": puzzles}))
        return run(*PROGRAM, "play", "--practice", "--config", str(config))[0]

    for animation, name in [(1, "with the page's animations"), (0, "animations off")]:
        one = statistics.median(play((answer,), animation) for answer in ANSWERS[:5])
        five = statistics.median(play(ANSWERS[:5], animation) for _ in range(3))
        print(f"five puzzles, {name}: {five:.1f} s, one {one:.1f} s: {five / one:.2f} times")


def reaction_times(site: LocalSite) -> None:
    gaps = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_browser())
        for answer in ANSWERS:
            page = browser.new_page()
            page.add_init_script(path=Path(__file__).with_name("reaction.js"))
            page.goto(f"{site.url}?answer={answer}")
            wordlebot.play_page(page, site="local")
            gaps += page.evaluate("gaps")
            page.close()
    print(
        f"row at rest to next key, {len(gaps)} rows: median {statistics.median(gaps):.0f} ms, "
        f"worst {max(gaps):.0f} ms"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, LocalSite() as local:
        os.environ["WORDLEBOT_HOME"] = home
        whole_runs(local)
        five_puzzles(local)
        reaction_times(local)
