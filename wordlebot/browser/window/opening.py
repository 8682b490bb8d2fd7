"""One browser from start to close, with its watchdog and the evidence of a failure."""

import math
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Error, Page, sync_playwright

from wordlebot.base.errors import FatalPageError, PageError, StorageError, printable
from wordlebot.browser.window import sandbox
from wordlebot.browser.window.evidence import save_evidence
from wordlebot.browser.window.find import check_browser, installed_browser
from wordlebot.browser.window.launch import launch
from wordlebot.browser.window.processes import kill_browsers, reclaim
from wordlebot.browser.window.snap import kept_browser_profile, snap_folder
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
    settings: Settings,
    browser_profile: Path | None = None,
    local_port: int | None = None,
    deadline: float = math.inf,
) -> Iterator[Window]:
    """A page in the kept `browser_profile`, or in a throw-away one. Every failure leaves as a PageError.

    Names under .localhost lead to `local_port`.
    """
    check_browser(settings.browser, settings.headed)
    with ExitStack() as stack:
        folder, page = prepare(browser_profile, settings.browser, stack), None
        watchdog = stack.enter_context(Watchdog(folder, settings.timeout + GRACE_SECONDS, deadline))
        try:
            context = start(settings, folder, local_port, stack)
            watchdog.feed()
            context.tracing.start()  # Without snapshots, which slow each key and store the network traffic.
            page = context.pages[0] if context.pages else context.new_page()
            page.on("popup", _close)
            yield Window(page, watchdog)
        except (Error, PageError) as error:
            watchdog.feed()
            raise _explain(error, page, watchdog, settings) from error


def start(settings: Settings, folder: Path, local_port: int | None, stack: ExitStack) -> BrowserContext:
    playwright = stack.enter_context(sync_playwright())
    context = launch(playwright, folder, settings.browser, **_options(settings, local_port))
    stack.callback(_close, context)  # A clean close is what writes the site's saved state to disk.
    return context


def _options(settings: Settings, local_port: int | None) -> dict[str, Any]:
    arguments = [f"--host-resolver-rules=MAP *.localhost 127.0.0.1:{local_port}"] if local_port else []
    if not settings.headed:  # An app's window has no toolbar, which Chromium takes most of a second to build.
        arguments.append("--app=data:text/html,")
    else:  # No bar that warns of our own flags. The page cannot see this one.
        arguments.append("--test-type")
    return {
        "headless": not settings.headed,
        "timezone_id": settings.timezone,
        "accept_downloads": False,
        "handle_sigint": False,  # Ctrl-C reaches Playwright's driver too, which would exit under us.
        "timeout": max(settings.timeout, _LEAST_START_SECONDS) * 1000,
        "args": arguments,
        **({"no_viewport": True} if settings.headed else {"viewport": _VIEWPORT}),
    }


def prepare(browser_profile: Path | None, configured: str | None, stack: ExitStack) -> Path:
    """The folder for a browser, which does not outlive `stack`."""
    try:
        snap = snap_folder(shutil.which(configured) if configured else installed_browser())
        if browser_profile is None:  # A snap has a /tmp of its own, which we could not clear.
            throw_away = tempfile.TemporaryDirectory(
                prefix="wordlebot-", dir=snap, ignore_cleanup_errors=True
            )
            browser_profile = Path(stack.enter_context(throw_away))
        else:
            browser_profile = kept_browser_profile(browser_profile, snap)
            reclaim(browser_profile)
    except OSError as error:
        raise StorageError(f"Cannot make a browser profile: {error}. Free some disk space.") from error
    stack.callback(kill_browsers, browser_profile)  # If Playwright's driver dies, nothing else would.
    return browser_profile


def _close(opened: BrowserContext | Page) -> None:
    with suppress(Error):
        opened.close()


def browser_failed(error: Error) -> PageError:
    cause = printable(error.message.partition("\n")[0].split(": ", 1)[-1])
    return PageError(f'The browser failed: "{cause}". Try again, or name another with --browser.')


def _explain(
    error: Error | PageError, page: Page | None, watchdog: Watchdog, settings: Settings
) -> PageError:
    if watchdog.reason:
        return PageError(watchdog.reason)
    if page and page.is_closed() and settings.headed:
        return WindowClosed("The window was closed before the game ended.")
    if isinstance(error, Error):
        error = browser_failed(error)
    keep = settings.keep_evidence
    evidence = save_evidence(page, error.evidence, keep) if page and keep else None
    return type(error)(f"{error} {evidence}") if evidence else error
