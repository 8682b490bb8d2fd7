"""Times the commands that read the log, on a made-up log of 40,000 games.

python benchmarks/results.py [GAMES]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from wordlebot.game.events import Guess
from wordlebot.results.log import Log
from wordlebot.results.record import Record
from wordlebot.rules.feedback import feedback
from wordlebot.rules.wordlists import read_words

SITES = ("local", "nyt", "classic", "auto")
RUNS = 3
# Each command, and its target in seconds.
COMMANDS = {
    "stats": 2,
    "stats --by month": 2,
    "stats --by solver": 2,
    "report --out report.html": 2,
    "export --out results.csv": None,
    "import results.csv": None,
}


def fill_log(path: Path, games: int) -> None:
    chance, words = random.Random(0), read_words("original-answers")
    with Log(path, write=True) as log, log.transaction():
        for number in range(games):
            day = date.today() - timedelta(number // len(SITES))
            *misses, answer = chance.sample(words, chance.choice([2, 3, 3, 3, 4, 4, 4, 5, 6, 7]))
            guesses = [Guess(w, feedback(w, answer), chance.randint(1, 200)) for w in [*misses, answer][:6]]
            site = SITES[number % len(SITES)]
            record = Record(
                date=day,
                site=site,
                address=site,
                solver=chance.choice(["wise", "entropy"]),
                outcome="won" if len(misses) < 6 else "lost",
                answer=answer,
                guesses=tuple(guesses),
                started=f"{day}T07:00:00+00:00",
            )
            log.save(record)


def measure(command: str, home: str) -> tuple[float, float]:
    """The wall and CPU seconds of one whole run."""
    started, before = time.perf_counter(), os.times()
    subprocess.run(
        [sys.executable, "-m", "wordlebot", *command.split()],
        cwd=home,
        env=os.environ | {"WORDLEBOT_HOME": home},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return time.perf_counter() - started, sum(os.times()[2:4]) - sum(before[2:4])


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 40_000
    with tempfile.TemporaryDirectory() as home:
        fill_log(Path(home, "results.db"), games)
        print(f"{games:,} games, median of {RUNS} runs")
        for command, target in COMMANDS.items():
            wall, cpu = sorted(measure(command, home) for _ in range(RUNS))[RUNS // 2]
            goal = f"target: under {target} s" if target else "no target"
            print(f"{command:26} {wall:5.2f} s ({cpu:.2f} s of CPU)  {goal}", flush=True)


if __name__ == "__main__":
    main()
