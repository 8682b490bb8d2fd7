"""A window for a person to use. Nothing in it is pressed, read or recorded."""

import json
import math
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import BrowserContext, Error, TimeoutError

from wordlebot.base.private import write_private
from wordlebot.browser.window.opening import browser_failed, prepare, start
from wordlebot.browser.window.watchdog import Watchdog
from wordlebot.settings import Settings

_SAVING_SECONDS = 30  # A browser that is killed while it closes loses the sign-in.
_TICK_MILLISECONDS = 250


def hand_over(
    settings: Settings, browser_profile: Path, url: str, local_port: int | None, on_open: Callable[[], None]
) -> None:
    """Show the page in the kept `browser_profile`, until its last window is closed or Ctrl-C is pressed."""
    with ExitStack() as stack:
        folder = prepare(browser_profile, settings.browser, stack)
        _keep_no_passwords(folder)
        watchdog = stack.enter_context(Watchdog(folder, math.inf, math.inf, closing=_SAVING_SECONDS))
        try:
            context = start(replace(settings, headed=True), folder, local_port, stack)
            context.on("dialog", lambda dialog: None)  # With no listener, Playwright would answer it.
            page = context.pages[0] if context.pages else context.new_page()
            with suppress(Error):  # The load goes on. The person sees if it fails, and can load it again.
                page.goto(url, wait_until="commit", timeout=_TICK_MILLISECONDS)
            with suppress(KeyboardInterrupt):
                on_open()
                _wait(context, watchdog)
        except Error as error:
            raise browser_failed(error) from error


def _wait(context: BrowserContext, watchdog: Watchdog) -> None:
    while context.pages:  # On macOS, the browser outlives its last window.
        watchdog.feed()
        with suppress(TimeoutError):
            context.wait_for_event("close", timeout=_TICK_MILLISECONDS)


def _keep_no_passwords(folder: Path) -> None:
    """Turn off Chromium's offer to save a password, which it would keep under a well-known key."""
    path, preferences = folder / "Default" / "Preferences", {}
    with suppress(OSError, ValueError, TypeError):
        preferences = dict(json.loads(path.read_bytes()))
    write_private(path, json.dumps(preferences | {"credentials_enable_service": False}))
