"""Shows the progress of long work on stderr, and stays silent for short work."""

import sys
import time
from types import TracebackType
from typing import Any, Self

QUIET_SECONDS = 1.0
PIPED_INTERVAL_SECONDS = 10.0
# An estimate needs this share of the work to go by, or this long.
TELLING_SHARE, TELLING_SECONDS = 0.02, 10.0


class Progress:
    """A bar with the time left on a terminal; an occasional plain line elsewhere.

    `done` is work finished earlier. With no `total`, the display starts at once and has no estimate.
    """

    def __init__(self, label: str, total: float | None = None, done: float = 0) -> None:
        self.label, self.total, self.done = label, total, done
        self._next_line = time.monotonic() + (QUIET_SECONDS if total else 0)
        self._marks: list[tuple[float, float]] = []  # Times and the work done by then, ever further apart.
        self._bar: Any = None

    def __enter__(self) -> Self:
        self.advance(0)
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        if self._bar:
            self._bar.stop()

    def advance(self, amount: float = 1) -> None:
        self.done += amount
        now = time.monotonic()
        if amount > 0:
            self._mark(now)
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self.done, left=self._time_left(now))
        elif now >= self._next_line and sys.stderr.isatty():
            self._start_bar()
        elif now >= self._next_line:
            self._next_line = now + PIPED_INTERVAL_SECONDS
            print(self.label + self._status(now), file=sys.stderr, flush=True)

    def _mark(self, now: float) -> None:
        """The clock starts at the first advance, so loading and compiling do not count as slow work."""
        if not self._marks or now - self._marks[-1][0] > self._marks[-1][0] - self._marks[0][0]:
            self._marks.append((now, self.done))

    def _time_left(self, now: float) -> str:
        """By the pace of the later half of the time or more, as caches make work quicker as it goes."""
        if not self.total or self.done >= self.total or len(self._marks) < 2:
            return ""
        then, done_then = self._marks[-2]
        gained = self.done - done_then
        if gained <= 0 or (gained < TELLING_SHARE * self.total and now - then < TELLING_SECONDS):
            return ""
        seconds = max(1, (now - then) * (self.total - self.done) / gained)
        unit, length = ("s", 1) if seconds < 120 else ("min", 60) if seconds < 7200 else ("h", 3600)
        return f"about {seconds / length:.0f} {unit} left"

    def _status(self, now: float) -> str:
        if not self.total or not self.done:
            return "..."
        share, left = f": {self.done / self.total:.0%}", self._time_left(now)
        return f"{share}, {left}" if left else share

    def _start_bar(self) -> None:
        from rich import progress
        from rich.console import Console

        self._bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TextColumn("{task.fields[left]}") if self.total else progress.TimeElapsedColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        self._bar.add_task(self.label, total=self.total, completed=self.done, left="")
        self._bar.start()
