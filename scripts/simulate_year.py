"""Plays a year of days on the local page under a faked clock, with a fault on two days in five.

    python scripts/simulate_year.py [--days 365] [--seed 1] [--jobs 1] [--browser PATH]

Each run is the real `wordlebot play`, in a process of its own with its own browser. A run is started
again only after it was killed. With --jobs, the year is cut into stretches that share one log.
"""

import argparse
import multiprocessing
import os
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch
from zoneinfo import ZoneInfo

from wordlebot.browser.window import opening
from wordlebot.browser.window.processes import browsers_on, kill_browsers
from wordlebot.cli.main import main as wordlebot
from wordlebot.daily.target import resolve_target
from wordlebot.localsite.server import LocalSite
from wordlebot.results.log import Log
from wordlebot.results.record import Record
from wordlebot.rules.feedback import feedback
from wordlebot.settings import Settings

FIRST_DAY = date(2027, 1, 1)
ZONE = ZoneInfo("Pacific/Auckland")  # Half of its day has another date in UTC, and its clocks change.
FAULTS = ("site down", "hang", "browser killed", "process killed", "double start", "late gate")
CONFIG = f"timezone: {ZONE.key}\ntimeout: 8\nbackoff: 0.05\nretries: 5\ndeadline: 200\nkeep_evidence: 3\n"
HUNG_SECONDS = 300
WARM_MODULES = ["__main__", "wordlebot.daily.attempt", "wordlebot.daily.run", "wordlebot.solvers.wise"]

# Forking from a warm process saves each run its imports.
processes: Any = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")


def play_at(moment: datetime, arguments: list[str], output: Path) -> None:
    """`wordlebot play`, where both Python and the browser believe that it is `moment`."""
    launch = opening.launch

    def launch_then(*given: Any, **options: Any) -> Any:
        context = launch(*given, **options)
        context.clock.set_fixed_time(moment)
        return context

    sys.argv = ["wordlebot", "play", *arguments]
    sys.stdout = sys.stderr = output.open("a", encoding="utf-8")
    with (
        patch("wordlebot.settings.datetime", now=moment.astimezone),
        patch.object(opening, "launch", launch_then),
    ):
        wordlebot()


class Stretch:
    """Days in a row on one site, and so in one browser profile."""

    def __init__(self, site: LocalSite, folder: Path, flags: list[str], seed: int) -> None:
        self.site, self.folder, self.seed = site, folder, seed
        self.arguments = ["--site", "local", "--url", site.url, *flags]
        self.profile = resolve_target(Settings(site="local", url=site.url)).folder
        self.usual_seconds = 3.0  # Of a run with no fault.

    def play(self, day: date, fault: str | None) -> str | None:
        """Returns the fault if it took effect."""
        self.random = random.Random(f"{self.seed} {day}")
        morning = datetime(day.year, day.month, day.day, tzinfo=ZONE)
        self.moment = (morning + timedelta(minutes=self.random.randrange(24 * 60))).astimezone(UTC)
        self.output = self.folder / f"{day}.txt"
        self.output.touch()
        self.site.switches = {"animation": 0}
        struck = getattr(self, (fault or "no fault").replace(" ", "_"))()
        if browsers_on(self.profile):
            raise SystemExit(f"{day}: a browser was left running.")
        return fault if struck else None

    def no_fault(self) -> None:
        start = time.monotonic()
        self.finish(self.start())
        self.usual_seconds = time.monotonic() - start

    def site_down(self) -> bool:
        return self.until_it_retries(self.random.choice(["down", "down", "blank", "stall"]))

    def hang(self) -> bool:
        return self.until_it_retries(f"hang:{self.random.randint(1, 2)}")

    def browser_killed(self) -> bool:
        run = self.start()
        self.wait_for_any_moment(run)
        self.wait(run, lambda: browsers_on(self.profile))
        struck = run.is_alive()
        kill_browsers(self.profile)
        self.finish(run)
        return bool(struck)

    def process_killed(self) -> bool:
        run = self.start()
        self.wait_for_any_moment(run)
        run.kill()
        run.join()
        self.finish(self.start())
        return run.exitcode not in (0, 1)

    def double_start(self) -> bool:
        for run in [self.start(), self.start()]:
            self.finish(run)
        return self.said("Already played")

    def late_gate(self) -> bool:
        gate = self.random.choice(["promo", "help", "consent", "advert"])
        self.site.switches["gates"] = f"{gate}@{self.random.randint(1, 9)}"
        self.finish(self.start())
        return True

    def until_it_retries(self, fault: str) -> bool:
        self.site.switches["faults"] = fault
        run = self.start()
        self.wait(run, lambda: self.said("Trying again"))
        self.site.switches = {"animation": 0}
        self.finish(run)
        return self.said("Trying again")

    def wait_for_any_moment(self, run: Any) -> None:
        """From the start of the process up to the winning row."""
        end = time.monotonic() + self.random.uniform(0, self.usual_seconds)
        self.wait(run, lambda: time.monotonic() > end or self.said("🟩" * 5))

    def start(self) -> Any:
        run = processes.Process(target=play_at, args=(self.moment, self.arguments, self.output), daemon=True)
        run.start()
        return run

    def said(self, text: str) -> bool:
        return text.encode() in self.output.read_bytes()

    def wait(self, run: Any, done: Callable[[], object]) -> None:
        end = time.monotonic() + HUNG_SECONDS
        while run.is_alive() and not done() and time.monotonic() < end:
            time.sleep(0.02)

    def finish(self, run: Any) -> None:
        run.join(HUNG_SECONDS)
        if run.exitcode not in (0, 1) or self.said("Traceback"):
            said = self.output.read_text(encoding="utf-8")
            raise SystemExit(f"{self.output.stem}: the run ended with {run.exitcode}.\n{said}")


def mistakes(day: date, records: list[Record]) -> Iterator[str]:
    results, answer = [record for record in records if record.fills_day], LocalSite().answer_on(day)
    if len(results) != 1:
        yield f"{day} has {len(results)} results."
        return
    result = results[0]
    if result.answer != answer or (result.outcome == "won") != (result.guesses[-1].word == answer):
        yield f"{day} is logged as {result.outcome} on {result.answer}, but its word is {answer}."
    if any(turn.feedback != feedback(turn.word, answer) for turn in result.turns):
        yield f"{day} has a misread tile."
    if any(record.turns != result.turns[: len(record.turns)] for record in records):
        yield f"{day} does not count a guess that was spent."
    if any(record.outcome == "playing" for record in records):
        yield f"{day} has an attempt that was left open."


def simulate(days: list[date], seed: int, jobs: int, folder: Path, flags: list[str]) -> Counter[str]:
    """The faults that took effect."""
    unlucky = random.Random(seed).sample(days, min(len(days), max(len(days) * 2 // 5, len(FAULTS))))
    faults = {day: FAULTS[number % len(FAULTS)] for number, day in enumerate(unlucky)}

    def play_stretch(job: int) -> list[str | None]:
        with LocalSite() as site:
            stretch = Stretch(site, folder, flags, seed)
            share = days[len(days) * job // jobs : len(days) * (job + 1) // jobs]
            return [stretch.play(day, faults.get(day)) for day in share]

    with ThreadPoolExecutor(jobs) as pool:
        return Counter(fault for struck in pool.map(play_stretch, range(jobs)) for fault in struck if fault)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--browser", help="a Chrome, Edge or Chromium program")
    given = parser.parse_args()

    folder = Path(tempfile.mkdtemp(prefix="wordlebot-year-"))
    print(f"The log and each day's output are in {folder}, which is kept if the check fails.", flush=True)
    (folder / "config.yaml").write_text(CONFIG)
    os.environ.update(WORDLEBOT_HOME=str(folder), OPENBLAS_NUM_THREADS="1")
    multiprocessing.set_forkserver_preload(WARM_MODULES)
    flags = [
        "--config",
        str(folder / "config.yaml"),
        *(["--browser", given.browser] if given.browser else []),
    ]
    days = [FIRST_DAY + timedelta(number) for number in range(given.days)]
    struck = simulate(days, given.seed, given.jobs, folder, flags)

    with Log() as log:
        log.check()
        records = log.records()
    wrong = [mistake for day in days for mistake in mistakes(day, [r for r in records if r.date == day])]
    outcomes = Counter(record.outcome for record in records)
    results = outcomes["won"] + outcomes["lost"]
    print(f"{struck.total()} days with a fault: {', '.join(f'{name} {struck[name]}' for name in FAULTS)}")
    print(
        f"{results} results in {len(days)} days ({outcomes['won']} won), {outcomes['failed']} failed attempts"
    )
    print("\n".join(wrong) or "None is missing, doubled or wrong, and no browser was left.")
    if wrong or results != len(days) or struck.total() * 3 < len(days):
        return 1
    shutil.rmtree(folder, ignore_errors=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
