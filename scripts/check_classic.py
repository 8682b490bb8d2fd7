"""Plays a copy of the original game on many dates: python scripts/check_classic.py FOLDER [DAYS]

Every request that leaves loopback is blocked. Each reading is checked against the rule and the final word.
"""

import sys
from datetime import datetime, timedelta
from pathlib import Path

from check_pages import OFFLINE
from playwright.sync_api import sync_playwright

import wordlebot
from wordlebot.browser.window.find import installed_browser
from wordlebot.localsite.folder import serve_folder

FIRST_DAY, DAYS_APART = datetime(2021, 7, 1, 12), 11


def main(folder: Path, days: int) -> int:
    good, answers = 0, set()
    with serve_folder(folder) as port, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_browser(), args=OFFLINE)
        for day in (FIRST_DAY + timedelta(DAYS_APART * number) for number in range(days)):
            page = browser.new_page()
            page.clock.set_system_time(day)
            page.goto(f"http://127.0.0.1:{port}/")
            result = wordlebot.play_page(page, site="classic")
            page.close()
            right = result.won and all(
                g.feedback == wordlebot.feedback(g.word, result.answer) for g in result.guesses
            )
            good += right
            answers.add(result.answer)
            print(
                day.date(), "ok" if right else "WRONG", *(guess.word for guess in result.guesses), flush=True
            )
    print(f"{good} of {days} won with every tile right; {len(answers)} different answers")
    return int(good != days)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 30))
