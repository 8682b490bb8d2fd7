"""Gets control back from Playwright: when the page freezes, at the deadline, and on Ctrl-C."""

import math
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, Self

from wordlebot.base.errors import PageError
from wordlebot.browser.window.processes import kill_browsers

_CLOSING_SECONDS = 3  # How long a browser has to close by itself, after a signal or the deadline.
_TICK_SECONDS = 0.25
_LATE = "The deadline passed before the game ended. Raise --deadline if the site is slow."


class Watchdog:
    """A call into a frozen page never returns, so a thread kills the browser, which makes the call fail.

    An exception from a signal handler would break Playwright's event loop. So a signal that comes during
    a call is held until the next `feed`, and the browser can then close cleanly.
    """

    def __init__(
        self, folder: Path, patience: float, deadline: float, closing: float = _CLOSING_SECONDS
    ) -> None:
        self.folder, self.patience, self.deadline, self.closing = folder, patience, deadline, closing
        self.reason: str | None = None  # Why the browser was killed.
        self.finished = threading.Event()
        self._owner = threading.get_ident()
        self._fed = self._signalled = math.inf
        self._held: int | None = None
        self._handlers: dict[int, Callable[[int, FrameType | None], Any]] = {}

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if callable(handler := signal.getsignal(number)):
                    self._handlers[number] = handler
                    signal.signal(number, self._on_signal)
        self._thread = threading.Thread(target=self._watch, name="watchdog", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *details: object) -> None:
        self.finished.set()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        self._thread.join()  # Or it might kill the next try's browser.
        self.feed()

    def feed(self) -> None:
        """The page has answered. Raises what a held signal would have raised."""
        self._fed = time.monotonic()
        if number := self._held:
            self._held = None
            self._handlers[number](number, None)

    def check(self) -> None:
        """Feed, and stop at the deadline while the page can still be photographed."""
        self.feed()
        if time.monotonic() > self.deadline:
            raise PageError(_LATE)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        self._signalled, self._held = min(self._signalled, time.monotonic()), number
        if not _in_playwright(frame):
            self.feed()

    def _watch(self) -> None:
        while not self.finished.wait(_TICK_SECONDS):
            self.reason = self.reason or self._verdict(time.monotonic())
            if self.reason:  # Again at each tick, as the browser may be only starting.
                kill_browsers(self.folder)

    def _verdict(self, now: float) -> str | None:
        if not _in_playwright(sys._current_frames().get(self._owner)):
            self._fed = max(self._fed, now)  # A solver that thinks for long is no frozen page.
        if now > self._signalled + self.closing:
            return "The run was interrupted."
        if now > self.deadline + self.closing:
            return _LATE
        if now > self._fed + self.patience:
            return f"The page froze for {self.patience:g} s. Raise --timeout if the site is slow."
        return None


def _in_playwright(frame: FrameType | None) -> bool:
    callers = traceback.walk_stack(frame) if frame else ()
    return any(caller.f_globals.get("__name__", "").startswith("playwright.") for caller, _ in callers)
