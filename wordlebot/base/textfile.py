"""Reads text and tables as people, Windows and spreadsheets save them."""

import codecs
import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from wordlebot.base.errors import InputError

MB = 1_000_000
SEPARATORS = ",;\t|"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark begins this one.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FENCE = re.compile(r"(?m)^```\w* *$")  # Copied with the text from a chat or a README.
_END = "\0"  # No text holds it.


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_text(path: Path, what: str, limit: int) -> str:
    """A file's text, composed (NFC) and with plain line ends. `what` names it in messages."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read the {what} {path}: {cause}. Check the path.") from error
    if len(raw) > limit:
        raise InputError(f"{path} is over the {limit / MB:g} MB limit for a {what}. Is it the right file?")
    return decode_text(raw, path)


def decode_text(raw: bytes, path: Path) -> str:
    text = _decode(raw, path).replace("\r\n", "\n").replace("\r", "\n")
    text = _FENCE.sub("", re.sub("[\ufeff\u200b\x1a]", "", text))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{path}, line {line}: a zero byte, so this is not text. Save it as UTF-8 text.")
    return unicodedata.normalize("NFC", text)


def _encoding(raw: bytes) -> str:
    if marked := next((name for mark, name in _MARKS if raw.startswith(mark)), None):
        return marked
    even, odd = raw[:200:2].count(0), raw[1:200:2].count(0)
    return "utf-8" if even + odd < 2 else "utf-16-le" if odd > even else "utf-16-be"


def _decode(raw: bytes, path: Path) -> str:
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"{\\rtf", b"%PDF")):
        raise InputError(
            f"{path} is a spreadsheet, a document or an archive. Save it as text or CSV (UTF-8)."
        )
    encoding = _encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        text = raw.decode("cp1252", errors="replace")
        # Western text has an accent here and there. Long runs of them are another alphabet's code page,
        # and what is valid UTF-8 in part is damaged UTF-8.
        western = not re.search(r"\ufffd|[^\x00-\x7f]{4}", text) and raw.decode(errors="ignore").isascii()
        if encoding == "utf-8" and western:
            return text
        line = raw[: error.start].count(b"\n") + 1
        raise InputError(f"{path}, line {line}: unknown text encoding. Save it as UTF-8.") from error


def split_rows(text: str, path: Path) -> list[Row]:
    """The rows of a table with any common separator, less blank rows and # comments."""
    sample = [line for line in text.split("\n", 200)[:200] if not line.lstrip().startswith("#")]
    separator = max(SEPARATORS, key=lambda s: (sum(s in line for line in sample), "".join(sample).count(s)))
    # A comment is dropped before parsing, or a quotation mark in it would swallow the rows below.
    lines = ("\n" if line.startswith(("# ", "sep=")) else line for line in io.StringIO(text))
    reader = csv.reader(itertools.chain(lines, [_END]), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    start = 1
    try:
        for record in reader:
            if record == [_END] and start == reader.line_num:
                return rows
            cells = [cell.strip() for cell in record]
            if record and record[-1].endswith(_END):  # The last cell swallowed the rest of the file.
                break
            if any(cells) and not cells[0].startswith("#"):
                rows.append(Row(start, cells))
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {start}: {error}. Look for an unclosed quote.") from error
    raise InputError(f"{path}, line {start}: a quotation mark is never closed. Close it, or remove it.")


def column_named(header: Sequence[str], names: Collection[str]) -> int | None:
    """The first column with one of these lower-case names."""
    return next((index for index, cell in enumerate(header) if cell.lower() in names), None)
