"""A systemd user timer and its service."""

import getpass
import os
import re
import sys
from pathlib import Path

from wordlebot.daily.schedule.backend import Backend, ScheduleError, read, render, run
from wordlebot.daily.schedule.job import Job

TIMER, SERVICE = "wordlebot.timer", "wordlebot.service"
_SYSTEMCTL = ("systemctl", "--user")


class Systemd(Backend):
    name = "systemd"

    def available(self) -> bool:
        return sys.platform == "linux" and run(*_SYSTEMCTL, "show-environment", check=False).returncode == 0

    def files(self, job: Job) -> dict[str, str]:
        # systemd refuses a program whose path has quotes, and reads $ there by other rules.
        command = job.command if re.fullmatch(r"[\w/.+-]+", job.python) else ["/usr/bin/env", *job.command]
        service = render(
            SERVICE,
            command=" ".join(quote(word).replace("$", "$$") for word in command),
            variables=[quote(f"{name}={value}") for name, value in job.environment.items()],
            # Taken as it stands, with no quotes. The slash guards a last space or backslash.
            directory=f"{job.directory}/".replace("%", "%%"),
            time_limit=job.time_limit,
        )
        timer = render(TIMER, at=job.at, hour=int(job.at[:2]), zone=f" {job.timezone or ''}".rstrip())
        return {str(_folder() / SERVICE): service, str(_folder() / TIMER): timer}

    def install(self, job: Job) -> None:
        # Python has zones of its own. systemd has only the system's, which may lack the old names.
        calendar = run("systemd-analyze", "calendar", f"{job.at} {job.timezone or 'UTC'}", check=False)
        if "Failed to parse" in calendar.stderr:
            raise ScheduleError(
                f'systemd does not know the time zone "{job.timezone}". '
                "Use the zone's present name, such as America/New_York for US/Eastern."
            )
        self.write(job)
        run(*_SYSTEMCTL, "daemon-reload")
        run(*_SYSTEMCTL, "enable", TIMER)
        run(*_SYSTEMCTL, "restart", TIMER)
        run(
            "loginctl", "--no-ask-password", "enable-linger", check=False
        )  # If refused, it is a problem below.

    def entry(self) -> str | None:
        return "".join(read(_folder() / unit) or "" for unit in (SERVICE, TIMER)) or None

    def remove(self) -> None:
        run(*_SYSTEMCTL, "disable", "--now", TIMER, check=False)
        for unit in (SERVICE, TIMER):
            (_folder() / unit).unlink(missing_ok=True)
        run(*_SYSTEMCTL, "daemon-reload", check=False)

    def problems(self) -> list[str]:
        found, user = [], getpass.getuser()
        if any(
            run(*_SYSTEMCTL, state, TIMER, check=False).returncode for state in ("is-enabled", "is-active")
        ):
            found.append(f"The timer is off. Run: systemctl --user enable --now {TIMER}")
        if "Linger=yes" not in run("loginctl", "show-user", user, "--property=Linger", check=False).stdout:
            found.append(f"The timer stops when you log out. Run: sudo loginctl enable-linger {user}")
        return found

    def notes(self, job: Job) -> list[str]:
        return [f"For its output: journalctl --user --unit {SERVICE}"]


def quote(text: str) -> str:
    """One word of a unit file, where % begins a specifier even inside quotes."""
    escaped = re.sub(r'(["\\])', r"\\\1", text).replace("%", "%%")
    return escaped if re.fullmatch(r"[\w/.,:=+-]+", text) else f'"{escaped}"'


def _folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
