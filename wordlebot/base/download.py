"""Keeps a daily copy of a file on the web, so that nothing waits for it or fails with it."""

import hashlib
import logging
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from wordlebot.base.errors import printable
from wordlebot.base.paths import cache_dir, write_file
from wordlebot.base.redact import public, remember

PATIENCE_SECONDS = 3  # From its start. After that the last copy serves, and the download goes on.
_TIMEOUT_SECONDS = 30

log = logging.getLogger(__name__)
_running: dict[tuple[Path, date], tuple[threading.Thread, float]] = {}


def is_address(source: str) -> bool:
    return bool(re.match("https?://", source, re.IGNORECASE))


def start_download(url: str, limit: int, check: Callable[[Path], object]) -> Path:
    """Begin today's download, if it is due. Only a file that passes `check` replaces the copy."""
    remember(url)
    copy = cache_dir() / "downloads" / hashlib.sha256(public(url).encode()).hexdigest()[:16]
    tried, today = copy.with_suffix(".day"), date.today()
    with suppress(OSError):
        if copy.exists() and tried.read_bytes() == str(today).encode():
            return copy
    if (copy, today) not in _running:
        thread = threading.Thread(target=_download, args=(url, copy, limit, check), daemon=True)
        _running[copy, today] = thread, time.monotonic() + PATIENCE_SECONDS
        thread.start()
    return copy


def latest_copy(url: str, limit: int, check: Callable[[Path], object]) -> Path | None:
    copy = start_download(url, limit, check)
    if running := _running.get((copy, date.today())):
        running[0].join(max(running[1] - time.monotonic(), 0))
        if running[0].is_alive():
            _go_on(url, copy, "It is slow")
    return copy if copy.exists() else None


def _download(url: str, copy: Path, limit: int, check: Callable[[Path], object]) -> None:
    from urllib.request import Request, urlopen

    draft = copy.with_suffix(f".{threading.get_native_id()}")
    try:
        write_file(copy.with_suffix(".day"), str(date.today()))
        with urlopen(Request(url, headers={"User-Agent": "wordlebot"}), timeout=_TIMEOUT_SECONDS) as reply:
            write_file(draft, reply.read(limit + 1))
            if reply.length and draft.stat().st_size <= limit:
                raise EOFError("it was cut short")
        check(draft)
        draft.replace(copy)
    except Exception as error:  # Whatever it is, the game goes on.
        cause = str(getattr(error, "reason", error)).replace(str(draft), "The file")
        _go_on(url, copy, printable(cause, 300).rstrip("."))
        with suppress(OSError):
            draft.unlink()


def _go_on(url: str, copy: Path, cause: str) -> None:
    instead = "The last good copy is used" if copy.exists() else "Going on without it"
    log.warning("%s was not downloaded. %s. %s.", public(url), cause[:1].upper() + cause[1:], instead)
