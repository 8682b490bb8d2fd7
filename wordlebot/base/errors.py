"""The errors that users see. Each message names the cause and the way out."""

import difflib
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from wordlebot.base.redact import redact


class WordlebotError(Exception):
    """The root of every error that wordlebot raises on purpose."""

    exit_code = 2

    def __init__(self, *args: object) -> None:
        super().__init__(*(redact(arg) if isinstance(arg, str) else arg for arg in args))


class InputError(WordlebotError):
    """A flag, a setting or a user's file is wrong."""


class SolverError(WordlebotError):
    """A solver could not be loaded, raised, or chose a word that cannot be played."""


class StorageError(WordlebotError):
    """The log or another file of ours cannot be read or written."""


class UnwritableError(StorageError):
    """The disk is full or the folder is read-only. What is stored is sound."""


class PageError(WordlebotError):
    """The page or the browser failed. Trying again may help."""

    exit_code = 3
    evidence: Mapping[str, str] = MappingProxyType({})  # Texts to save beside the screenshot, by file name.


class FatalPageError(PageError):
    """Trying again cannot help: a captcha, a block page, no browser, a closed window."""


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    """A sentence offering the nearest choice, or all of them when none is near."""
    names = sorted(choices)
    spelling = {choice.lower(): choice for choice in names}
    nearest = difflib.get_close_matches(name.lower()[:100], spelling, n=1)
    return f'Did you mean "{spelling[nearest[0]]}"?' if nearest else f"Choose from: {', '.join(names)}."


def printable(text: str, limit: int = 200) -> str:
    """Outside text as one short line, without secrets, or the control codes that a terminal would obey."""
    text = redact(text[: limit * 4 + 4000])  # Before it is cut: half a secret would not be recognised.
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: limit * 4]).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
