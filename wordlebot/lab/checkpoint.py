"""Keeps the finished part of long work, so that the same command continues where it stopped."""

import contextlib
import hashlib
import pickle
import time
from functools import cache
from pathlib import Path
from typing import Any

from wordlebot.base.cachefile import read_cache, write_cache
from wordlebot.base.paths import bundled, cache_dir

SAVE_SECONDS = 5.0
KEEP_DAYS = 30


class Checkpoint:
    """Results by job number. `key` names all that they depend on, but for wordlebot itself."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._path = cache_dir() / "lab" / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.bin"
        self._due = time.monotonic() + SAVE_SECONDS
        content = read_cache(self._path, key + _program_stamp()) if self._path.exists() else None
        self.results: dict[int, Any] = pickle.loads(content) if content else {}

    def add(self, number: int, result: object) -> None:
        self.results[number] = result
        if (now := time.monotonic()) >= self._due:
            self.save()
            self._due = now + max(SAVE_SECONDS, 20 * (time.monotonic() - now))

    def save(self) -> None:
        write_cache(self._path, self._key + _program_stamp(), pickle.dumps(self.results))

    def discard(self) -> None:
        """Remove this checkpoint, and any that were abandoned long ago."""
        with contextlib.suppress(OSError):
            for path in self._path.parent.glob("*.bin"):
                if path == self._path or time.time() - path.stat().st_mtime > KEEP_DAYS * 86_400:
                    path.unlink()


def file_stamp(path: Path) -> str:
    """Changes when the file does. Empty for what is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_size}:{status.st_mtime_ns}" if path.is_file() else ""


@cache
def _program_stamp() -> str:
    package = Path(__file__).parent.parent
    code = [path for part in ("rules", "solvers", "search", "lab") for path in (package / part).rglob("*.py")]
    return repr([file_stamp(path) for path in sorted([*code, *bundled().rglob("*")])])
