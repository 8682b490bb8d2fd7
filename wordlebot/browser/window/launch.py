"""Starts a browser: the configured one, else Playwright's, else an installed one, else a new download."""

import logging
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Error, Playwright

from wordlebot.base.errors import FatalPageError, InputError, PageError, WordlebotError, printable
from wordlebot.browser.window import sandbox
from wordlebot.browser.window.find import installed_browser

DOWNLOAD_SECONDS = 500

log = logging.getLogger(__name__)


def launch(playwright: Playwright, folder: Path, configured: str | None, **options: Any) -> BrowserContext:
    """A browser on the browser profile in `folder`. The options are Playwright's."""

    def start(program: str | None, sandboxed: bool = not sandbox.is_root()) -> BrowserContext | None:
        """With no program, Playwright's own; None if that is missing, or fails and there is another."""
        try:
            return playwright.chromium.launch_persistent_context(
                folder, executable_path=program, chromium_sandbox=sandboxed, **options
            )
        except Error as error:
            if sandboxed and sandbox.was_refused(error.message):
                return start(program, sandboxed=False)
            if program is None and ("Executable doesn't exist" in error.message or installed_browser()):
                return None
            raise _explain(error.message) from error

    context = start(configured and shutil.which(configured))
    if not context and (installed := installed_browser()):
        context = start(installed)
    if not context and download_browser():
        context = start(None)
    if not context:
        raise FatalPageError(
            "No browser was found, and none could be downloaded. Install Chrome, Edge or Chromium "
            "(on Debian: sudo apt-get install chromium), or name one with --browser."
        )
    return context


def download_browser() -> bool:
    log.warning("No browser was found, so Playwright's Chromium is being downloaded.")
    command = [sys.executable, "-m", "playwright", "install", "chromium"]
    try:
        return subprocess.run(command, capture_output=True, timeout=DOWNLOAD_SECONDS).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def _explain(message: str) -> WordlebotError:
    if "missing dependencies" in message or "shared libraries" in message:
        fix = f"Run: sudo {sys.executable} -m playwright install-deps chromium"
        return FatalPageError(f"The browser lacks system libraries. {fix}")
    if "Invalid timezone" in message:
        return InputError("The browser does not know this time zone. Use a name such as Europe/Paris.")
    # Playwright's first line may say only that the browser has closed. The browser's last words say why.
    said = re.findall(r"\]\[err\] (?:\[\S*:(?:FATAL|ERROR):\S* |(?!\[))(.+)", message)
    cause = said[-1] if said else message.partition("\n")[0].split(": ", 1)[-1]
    return PageError(f"The browser did not start ({printable(cause)}). Name another with --browser.")
