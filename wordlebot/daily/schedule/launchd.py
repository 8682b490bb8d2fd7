"""A launchd agent, on macOS."""

import os
import plistlib
import sys
import time
from pathlib import Path

from wordlebot.daily.schedule.backend import AGAIN, Backend, read, refusal, run
from wordlebot.daily.schedule.job import Job

LABEL = "local.wordlebot"
_BUSY = (5, 37)  # What `bootstrap` returns while the old job is still going, which `bootout` does not await.
_BUSY_SECONDS = 25
_GUARDED = ("Desktop", "Documents", "Downloads")


class Launchd(Backend):
    name = "launchd"

    def available(self) -> bool:
        return sys.platform == "darwin"

    def files(self, job: Job) -> dict[str, str]:
        agent = {
            "Label": LABEL,
            "ProgramArguments": job.command,
            "EnvironmentVariables": dict(job.environment),
            "WorkingDirectory": str(job.directory),
            "StandardErrorPath": str(job.output),
            "StartCalendarInterval": [{"Minute": minute} for minute in job.minutes],
            # launchd makes up for a time slept through, but not for one when the Mac was off.
            "RunAtLoad": True,
        }
        return {str(_path()): plistlib.dumps(agent, sort_keys=False).decode()}

    def install(self, job: Job) -> None:
        run("launchctl", "bootout", f"{_domain()}/{LABEL}", check=False)
        self.write(job)
        run("launchctl", "enable", f"{_domain()}/{LABEL}", check=False)
        for _ in range(_BUSY_SECONDS):
            done = run("launchctl", "bootstrap", _domain(), str(_path()), check=False)
            if done.returncode not in _BUSY:
                break
            time.sleep(1)
        if done.returncode:
            raise refusal(done)

    def entry(self) -> str | None:
        return read(_path())

    def remove(self) -> None:
        run("launchctl", "bootout", f"{_domain()}/{LABEL}", check=False)
        _path().unlink(missing_ok=True)

    def problems(self) -> list[str]:
        if run("launchctl", "print", f"{_domain()}/{LABEL}", check=False).returncode:
            return [f"The agent is not loaded. Allow it under Login Items in System Settings. {AGAIN}"]
        return []

    def notes(self, job: Job) -> list[str]:
        needs = [form for path in (*job.needs, Path(__file__)) for form in (path, path.resolve())]
        warnings = [
            f"macOS keeps scheduled jobs out of ~/{name}, and this one needs files there, so it may never "
            f"run. Move wordlebot and its files to a folder such as ~/wordlebot. {AGAIN}"
            for name in _GUARDED
            if any(path.is_relative_to(Path.home() / name) for path in needs)
        ]
        return [*warnings, "It runs only while you are logged in."]


def _path() -> Path:
    return Path.home() / "Library" / "LaunchAgents" / f"{LABEL}.plist"


def _domain() -> str:
    return f"gui/{os.getuid()}"
