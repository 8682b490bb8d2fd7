"""Plays seeded games on the local page, with gates and faults drawn at random, and checks every tile.

    python scripts/soak.py [--games 500] [--seed 0] [--broken] [--browser PATH]

Game N has the seed N, so `--seed N --games 1` plays it again. With --broken, each game has a fault or a gate
that no game survives, and must stop with the right message.
"""

import argparse
import faulthandler
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page, sync_playwright

import wordlebot
from wordlebot.browser.window.find import installed_browser
from wordlebot.localsite.server import LocalSite
from wordlebot.words.wordlists import load_words

PROFILES = ("local", "nyt", "auto")
GATES = ("consent", "welcome", "advert", "help", "promo", "renewal", "sign-in", "terms")
NUISANCES = ("drop-keys", "refuse:1", "refuse:3", "slow", "late-board", "forget", "reload:1", "reload:2")
# The faults that no game survives, and a pattern for what the error must say.
BREAKDOWNS = {
    "hang": "neither marked nor refused|did not mark all",  # The second, if stray text told of an end.
    "unknown-state": "does not know",
    "captcha": "captcha or a block page",
    "blocked": "captcha or a block page",
    "blank": "No board",
    "down": "No board",
    "paywall": "wordlebot login",
}
HUNG_SECONDS = 180


@dataclass(frozen=True)
class Trial:
    seed: int
    profile: str
    answer: str
    gates: list[str]
    faults: list[str]
    breakdown: str | None
    row: int  # The one that a breakdown spoils.
    animation: float
    hard: bool

    @classmethod
    def draw(cls, seed: int, broken: bool = False) -> "Trial":
        draw = random.Random(seed)
        # Obscure answers bring long games and losses.
        words = load_words("original-answers" if draw.random() < 0.7 else "nyt-accepted")
        timings = ["", "", f":{draw.randint(1, 1500)}", f"@{draw.randint(1, 15)}", f"@{draw.randint(1, 15)}"]
        profile = PROFILES[seed % (2 if broken else 3)]
        gates = [gate for gate in GATES if gate != "terms" or profile == "nyt"]  # No other may accept them.
        return cls(
            seed,
            profile=profile,
            answer=words[draw.randrange(len(words))],
            gates=[gate + draw.choice(timings) for gate in draw.sample(gates, draw.randint(0, 5))],
            faults=draw.sample(NUISANCES, draw.randint(0, 3)) + ["chatter"] * (draw.random() < 0.7),
            breakdown=draw.choice(list(BREAKDOWNS)) if broken else None,
            row=draw.randint(1, 3),
            animation=draw.choice([0, 0, 0.1]),
            hard=draw.random() < 0.2,
        )

    @property
    def query(self) -> str:
        gates, faults = list(self.gates), list(self.faults)
        if self.breakdown == "paywall":
            gates.append(f"paywall@{5 * self.row - 2}")
        elif self.breakdown:
            faults = [each for each in faults if not each.startswith("reload")] + [
                f"{self.breakdown}:{self.row}"
            ]
        plain = {name: getattr(self, name) for name in ("seed", "answer", "animation", "hard")}
        return urlencode(plain | {"gates": ",".join(gates), "faults": ",".join(faults)}, safe=",:@")


def play(page: Page, site: LocalSite, trial: Trial) -> tuple[str, list[str]]:
    """How the game ended, and whatever is wrong with that."""
    page.goto(f"{site.url}?{trial.query}")
    try:
        result = wordlebot.play_page(page, site=trial.profile, timeout=5 if trial.breakdown else 30)
    except wordlebot.PageError as error:
        print(f"Game {trial.seed} stopped: {error}")
        storage = stored(page)
        expected = not trial.breakdown or re.search(BREAKDOWNS[trial.breakdown], str(error))
        outcome, wrong = "stopped", [] if expected else [f"It did not name its {trial.breakdown} fault."]
    else:
        storage = stored(page)
        outcome, wrong = "won" if result.won else "lost", list(mistakes(storage, trial, result))
    allowed = {"terms"} if trial.profile == "nyt" else set()
    if pressed := set(json.loads(storage.get("commitments", "[]"))) - allowed:
        wrong.append(f"A wrong press: {', '.join(pressed)}.")
    return outcome, wrong


def stored(page: Page) -> dict[str, str]:
    """Asked of the browser, as the page may be reloading after its last row."""
    origins = page.context.storage_state()["origins"]
    return {item["name"]: item["value"] for origin in origins for item in origin["localStorage"]}


def mistakes(storage: dict[str, str], trial: Trial, result: wordlebot.Result) -> Iterator[str]:
    words = [guess.word for guess in result.guesses]
    for guess in result.guesses:
        if guess.feedback != wordlebot.feedback(guess.word, trial.answer):
            yield f"{guess.word} was read as {guess.feedback}."
    boards = json.loads(storage.get("boards", "[]"))
    if words != (kept := boards[0]["guesses"] if boards else []):
        yield f"The result has {words}, and the page {kept}."
    if (result.won, result.answer) != (trial.answer in words, trial.answer) or not (result.won or words[5:]):
        yield f"A false result: {result}"
    if trial.breakdown and len(words) >= trial.row:
        yield f"A result, in spite of {trial.breakdown}."
    if "consent" in trial.gates and storage.get("consent") != "reject":
        yield "Optional cookies were not declined."


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--broken", action="store_true")
    parser.add_argument("--browser", help="a Chrome, Edge or Chromium program")
    given = parser.parse_args()

    outcomes: Counter[str] = Counter()
    with LocalSite() as site, sync_playwright() as playwright:
        own = Path(playwright.chromium.executable_path).exists()
        program = given.browser or (None if own else installed_browser())
        browser = playwright.chromium.launch(executable_path=program)
        for trial in (Trial.draw(given.seed + number, given.broken) for number in range(given.games)):
            faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
            with browser.new_page() as page:
                outcome, wrong = play(page, site, trial)
            outcomes.update([outcome], wrong=bool(wrong))
            print(f"{outcome:8}{trial.profile:6}{trial.query}", *wrong, sep="\n    WRONG: ", flush=True)
    print(
        f"{given.games} games: {outcomes['won']} won, {outcomes['lost']} lost, "
        f"{outcomes['stopped']} stopped. {outcomes['wrong']} went wrong."
    )
    too_wary = not given.broken and outcomes["stopped"] > given.games / 100
    return int(outcomes["wrong"] > 0 or too_wary)


if __name__ == "__main__":
    sys.exit(main())
