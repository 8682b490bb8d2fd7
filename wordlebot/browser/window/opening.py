"""One browser from start to close, with its watchdog and the evidence of a failure."""

import math
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Error, Page, sync_playwright

from wordlebot.base.errors import FatalPageError, PageError, StorageError, printable
from wordlebot.base.paths import state_dir
from wordlebot.browser.window import sandbox
from wordlebot.browser.window.find import check_browser
from wordlebot.browser.window.launch import launch
from wordlebot.browser.window.processes import kill_browsers, reclaim
from wordlebot.browser.window.watchdog import Watchdog
from wordlebot.settings import Settings

GRACE_SECONDS = 10  # Beyond a step's own timeout, before the page counts as frozen.
_LEAST_START_SECONDS = 60  # A short --timeout is about the page, and a cold browser can be slow.
_VIEWPORT = {"width": 1100, "height": 800}


class WindowClosed(FatalPageError):
    """The person who was watching closed the window."""


@dataclass(frozen=True)
class Window:
    page: Page
    watchdog: Watchdog

    def browser_version(self) -> str:
        return str(self.page.context.new_cdp_session(self.page).send("Browser.getVersion")["product"])

    def why_no_sandbox(self) -> str | None:
        return sandbox.why_off(self.watchdog.folder)


@contextmanager
def open_window(
    settings: Settings, profile: Path | None = None, local_port: int | None = None, deadline: float = math.inf
) -> Iterator[Window]:
    """A page in the kept `profile` folder, or in a throw-away one. Every failure leaves as a PageError.

    Names under .localhost lead to `local_port`.
    """
    check_browser(settings.browser, settings.headed)
    with ExitStack() as stack:
        folder, page = _prepare(profile, stack), None
        stack.callback(kill_browsers, folder)  # If Playwright's driver dies, nothing else would.
        watchdog = stack.enter_context(Watchdog(folder, settings.timeout + GRACE_SECONDS, deadline))
        try:
            playwright = stack.enter_context(sync_playwright())
            context = launch(playwright, folder, settings.browser, **_options(settings, local_port))
            stack.callback(_close, context)  # A clean close is what writes the site's saved state to disk.
            watchdog.feed()
            context.tracing.start()  # Without snapshots, which slow each key and store the network traffic.
            page = context.pages[0] if context.pages else context.new_page()
            page.on("popup", _close)
            yield Window(page, watchdog)
        except (Error, PageError) as error:
            watchdog.feed()
            raise _explain(error, page, watchdog, settings) from error


def _options(settings: Settings, local_port: int | None) -> dict[str, Any]:
    return {
        "headless": not settings.headed,
        "timezone_id": settings.timezone,
        "accept_downloads": False,
        "handle_sigint": False,  # Ctrl-C reaches Playwright's driver too, which would exit under us.
        "timeout": max(settings.timeout, _LEAST_START_SECONDS) * 1000,
        "args": [f"--host-resolver-rules=MAP *.localhost 127.0.0.1:{local_port}"] if local_port else [],
        **({"no_viewport": True} if settings.headed else {"viewport": _VIEWPORT}),
    }


def _prepare(profile: Path | None, stack: ExitStack) -> Path:
    try:
        if profile is None:
            throw_away = tempfile.TemporaryDirectory(prefix="wordlebot-", ignore_cleanup_errors=True)
            return Path(stack.enter_context(throw_away))
        profile.mkdir(parents=True, exist_ok=True)
        reclaim(profile)
    except OSError as error:
        raise StorageError(f"Cannot make a browser profile: {error}. Free some disk space.") from error
    return profile


def _close(opened: BrowserContext | Page) -> None:
    with suppress(Error):
        opened.close()


def _explain(
    error: Error | PageError, page: Page | None, watchdog: Watchdog, settings: Settings
) -> PageError:
    if watchdog.reason:
        return PageError(watchdog.reason)
    if page and page.is_closed() and settings.headed:
        return WindowClosed("The window was closed before the game ended.")
    if isinstance(error, Error):
        cause = printable(error.message.partition("\n")[0].split(": ", 1)[-1])
        error = PageError(f"The browser failed ({cause}). Try again, or name another with --browser.")
    evidence = _save_evidence(page, settings.keep_evidence) if page and settings.keep_evidence else None
    return type(error)(f"{error} {evidence}") if evidence else error


def _save_evidence(page: Page, keep: int) -> str | None:
    """Says what could be saved, and where: a crashed page has a trace, but no picture."""
    root = state_dir() / "evidence"
    folder = root / f"{datetime.now():%Y%m%d-%H%M%S}-{time.monotonic_ns() % 10**6:06}"
    saved = []
    with suppress(Error, OSError):
        page.screenshot(path=folder / "screenshot.png", timeout=5000)
        saved.append("a screenshot")
    with suppress(Error, OSError):
        root.mkdir(parents=True, exist_ok=True)
        page.context.tracing.stop(path=folder / "trace.zip")
        saved.append("a trace")
    with suppress(OSError):
        for old in sorted(root.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:-keep]:
            shutil.rmtree(old, ignore_errors=True)
    return f"Saved {' and '.join(saved)} in {folder}" if saved else None
