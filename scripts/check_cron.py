"""Checks that a real cron daemon plays the four puzzles that `init` sets up, and that one digest comes.

    python scripts/check_cron.py

It takes up to three minutes. It adds a line to your crontab, and puts the crontab back as it was. If no
daemon is running, it starts one for the while, which needs root.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from http.server import HTTPServer
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from simulate_year import Receiver

from wordlebot.daily.schedule import installed
from wordlebot.daily.schedule.cron import Cron

ZONE = "Asia/Kathmandu"  # 45 minutes off the hour.
ODD_FOLDER = r"""it's a "100%" \\ \% $HOME é"""
WAIT_SECONDS = 180
PUZZLES = {
    "plain": "hard=true",
    "german": "language=de",
    "sums": "language=equations",
    "long": "words=english-7",
}


def wordlebot(home: Path, *arguments: str) -> Any:
    command = [sys.executable, "-m", "wordlebot", *arguments, "--json"]
    environment = os.environ | {"WORDLEBOT_HOME": str(home)}
    return json.loads(subprocess.check_output(command, cwd=home, env=environment))


@contextmanager
def crontab_restored() -> Iterator[None]:
    before = subprocess.run(["crontab", "-l"], capture_output=True)
    if before.returncode and b"no crontab" not in before.stderr:
        sys.exit(before.stderr.decode())
    try:
        yield
    finally:
        subprocess.run(["crontab", "-r" if before.returncode else "-"], input=before.stdout)


@contextmanager
def daemon() -> Iterator[None]:
    if not Cron().problems():
        yield
        return
    debian = shutil.which("cron", path=f"/usr/sbin:{os.defpath}")
    with subprocess.Popen([debian, "-f"] if debian else ["crond", "-n"]) as process:
        try:
            yield
        finally:
            process.terminate()


def main() -> None:
    if installed():
        sys.exit("This check would replace your own schedule. First run: wordlebot schedule remove")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, crontab_restored(), daemon():
        home = Path(folder, ODD_FOLDER)
        home.mkdir()
        receiver = HTTPServer(("127.0.0.1", 0), Receiver)
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        at = f"{datetime.now(ZoneInfo(ZONE)) + timedelta(seconds=90):%H:%M}"
        flags = [f"--timezone={ZONE}", f"--at={at}", f"--notify=json://127.0.0.1:{receiver.server_port}/"]
        flags += [
            flag
            for name, own in PUZZLES.items()
            for flag in (f"--puzzle={name}=local", f"--set={name}.{own}")
        ]
        wordlebot(home, "init", "--schedule", "--backend=cron", *flags)
        deadline = time.monotonic() + WAIT_SECONDS
        while not Receiver.digests and time.monotonic() < deadline:
            time.sleep(5)
        wordlebot(home, "play")  # A later try has no news.
        played = [game["puzzle"] for game in wordlebot(home, "log") if game["outcome"] in ("won", "lost")]
        print(*Receiver.digests, sep="\n")
        if time.monotonic() > deadline or sorted(played) != sorted(PUZZLES) or len(Receiver.digests) != 1:
            said = [path.read_text() for path in home.glob("schedule.log")]
            sys.exit(f"Played {played}, with {len(Receiver.digests)} digests. The run said: {said}")
        print(f"Cron played {len(played)} puzzles, and one digest came.")


if __name__ == "__main__":
    main()
