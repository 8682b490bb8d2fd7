"""Cache files that carry a digest, so that a damaged or stale one is never trusted."""

import contextlib
import hashlib
from pathlib import Path

from wordlebot.base.errors import StorageError
from wordlebot.base.paths import write_file

_DIGEST_BYTES = 32


def write_cache(path: Path, key: str, content: bytes) -> None:
    """`key` names all that the content depends on. A cache that cannot be written only costs time."""
    with contextlib.suppress(StorageError):
        write_file(path, _digest(key, content) + content)


def read_cache(path: Path, key: str) -> bytes | None:
    """The content, if it is whole and was written under this key."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    content = data[_DIGEST_BYTES:]
    return content if data[:_DIGEST_BYTES] == _digest(key, content) else None


def _digest(key: str, content: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(key.encode()).digest() + content).digest()
