"""The Numba set-up that all compiled code shares. Importing it is slow: keep it off the path of one game.

Numba's own cache runs whatever machine code it finds, and misses a change to a function that is
called from another file. This one checks both.
"""

import hashlib
import logging
import os
import pickle
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from wordlebot.base.cachefile import read_cache, write_cache
from wordlebot.base.errors import WordlebotError
from wordlebot.base.paths import cache_dir

try:
    import numba
    from numba.core import caching, compiler, serialize
except (ImportError, OSError) as error:
    raise WordlebotError(
        f"This needs Numba, which cannot be loaded ({error}). Install wordlebot again; on an Intel Mac, "
        "with Python 3.13 or earlier. The default solver plays and assists without it."
    ) from error

F = TypeVar("F", bound=Callable[..., Any])
log = logging.getLogger(__name__)


def compiled(**njit_options: Any) -> Callable[[F], F]:
    """`numba.njit`, cached on disk. The function releases the GIL, so plain threads can share the work."""

    def decorate(function: F) -> F:
        dispatcher = numba.njit(**{"nogil": True, **njit_options, "cache": False})(function)
        dispatcher._cache = _CheckedCache(function)
        return cast(F, dispatcher)

    return decorate


class _CheckedCache(caching.NullCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        if content := read_cache(*self._entry(signature, context.codegen())):
            return compiler.CompileResult._rebuild(context, *pickle.loads(content))
        _announce()
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # Addresses hold for one process only.
            write_cache(*self._entry(signature, result.codegen), serialize.dumps(result._reduce()))

    def _entry(self, signature: Any, codegen: Any) -> tuple[Path, str]:
        """The file for this signature and machine, and the key that says whether it is fresh."""
        module, name = self._function.__module__, self._function.__name__
        variant = repr((signature, codegen.magic_tuple(), sys.version, numba.__version__))
        folder = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_dir() / "compiled")
        path = folder / f"{module}.{name}-{hashlib.sha256(variant.encode()).hexdigest()[:16]}.bin"
        return path, variant + _source_digest(module)


@cache
def _announce() -> None:
    log.info("Compiling for this machine. It takes a while, the first time only.")


@cache
def _source_digest(module: str) -> str:
    """Covers all that Numba builds in: the module, its constants, and the compiled code that it imports."""
    digest, names = hashlib.sha256(), [module]
    for name in names:
        digest.update(Path(sys.modules[name].__file__ or "").read_bytes())
        for label, value in vars(sys.modules[name]).items():
            if label.isupper() and isinstance(value, int | float):
                digest.update(repr(value).encode())
            elif type(value).__module__.startswith("numba."):
                origin = getattr(value, "__module__", "numba")
                if origin not in names and not origin.startswith("numba"):
                    names.append(origin)
    return digest.hexdigest()
