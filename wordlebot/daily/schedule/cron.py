"""One line in the user's crontab."""

import re
import shlex
import shutil
from contextlib import suppress

from wordlebot.daily.schedule.backend import Backend, refusal, run
from wordlebot.daily.schedule.job import Job

MARK = "# wordlebot schedule"
_DAEMONS = {"cron", "crond", "fcron", "dcron", "mcron", "bcron-sched"}


class Cron(Backend):
    name = "cron"

    def available(self) -> bool:
        return bool(shutil.which("crontab"))

    def files(self, job: Job) -> dict[str, str]:
        variables = [f"{name}={quote(value)}" for name, value in job.environment.items()]
        command = " ".join([*variables, *map(quote, job.command)])
        when = f"{','.join(map(str, job.minutes))} * * * *"
        # Any output would be mailed, hour after hour.
        quiet = f">/dev/null 2>>{quote(str(job.output))}"
        return {"crontab": f"{when} cd {quote(str(job.directory))} && {command} {quiet} {MARK}\n"}

    def install(self, job: Job) -> None:
        run("crontab", "-", stdin=_table()[1] + self.files(job)["crontab"])

    def entry(self) -> str | None:
        return _table()[0] or None

    def remove(self) -> None:
        run("crontab", "-", stdin=_table()[1])

    def problems(self) -> list[str]:
        import psutil

        from wordlebot.browser.window.processes import UNREADABLE

        names = set()
        for process in psutil.process_iter():
            with suppress(*UNREADABLE):
                names.add(process.name())
        # Where other users' processes are hidden, we cannot tell.
        if _DAEMONS & names or not psutil.pid_exists(1):
            return []
        return ["No cron daemon is running. Run `sudo service cron start`, or use `wordlebot schedule run`."]


def quote(text: str) -> str:
    """One shell word that every cron passes on whole.

    Cron ends the command at a bare %, and some halve a doubled backslash, even inside quotes.
    So each % stands escaped outside the quotes, and each backslash has quotes of its own.
    """
    pieces = [piece for piece in re.split(r"([%\\])", text) if piece] or [""]
    return "".join("\\%" if piece == "%" else shlex.quote(piece) for piece in pieces)


def _table() -> tuple[str, str]:
    """Our lines, and all the others."""
    done = run("crontab", "-l", check=False)
    # To take any other failure for an empty table would wipe the user's entries.
    if done.returncode and not re.search(r"no crontab for|can't open .*No such file", done.stderr):
        raise refusal(done)
    lines = [line + "\n" for line in done.stdout.removesuffix("\n").split("\n")] if done.stdout else []
    ours = [line for line in lines if line.rstrip().endswith(f" {MARK}")]
    return "".join(ours), "".join(line for line in lines if line not in ours)
