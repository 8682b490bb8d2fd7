"""Reads text, tables and JSON as people, Windows and spreadsheets save them."""

import csv
import io
import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from wordlebot.base.errors import InputError

MB = 1_000_000
Row = tuple[int, list[str]]  # Its line, and its cells.
# With "ascii" among them, the library settles on sound UTF-8 without trying the rest.
_CERTAIN = ["ascii", "utf_8", "utf_32", "utf_16"]  # The last two only with their mark.
_ENCODINGS = [*_CERTAIN, "cp1252", "utf_16_le", "utf_16_be"]
_SEPARATORS = "\t;|,"  # The comma last, as numbers and dates hold it too.
_SPACED_CELL = re.compile(r"\d{1,3}(?:[ \xa0\u202f]\d{3})+(?!\S)|[^\s\"]+")  # 1 200 000 is one.
is_json = re.compile(r'(?:\s|//.*)*+(\[\s*+["{\[\]]|\{\s*+["}])').match

csv.field_size_limit(100 * MB)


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
    found = from_bytes(raw, steps=20, threshold=99.0, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # Its ranking is made for prose, and misjudges short lists. So ours is the order of _ENCODINGS.
    fitting = (m for m in found if (m.encoding in _CERTAIN or m.chaos < 0.2) and "\0" not in str(m))
    if (match := min(fitting, key=lambda m: _ENCODINGS.index(m.encoding), default=None)) is None:
        raise InputError(f"{path} is not plain text in a known encoding. Save it as text or CSV, in UTF-8.")
    text = re.sub("[\ufeff\u200b\x1a]", "", re.sub("\r\n?", "\n", str(match)))
    return unicodedata.normalize("NFC", re.sub(r"(?m)^```\w* *$", "", text))  # Fences come with a paste.


def parse_json(text: str, path: Path) -> Any:
    """JSON, with any comment lines and trailing commas. Objects that follow one another are a list."""
    text = re.sub(r"(?m)^ *(#|//).*|,(?=\s*\n\s*[]}]|[]}]$)|;$", "", text)
    try:
        documents = json.loads("[" + re.sub(r"(?<=})(?=\n+{)", ",", text) + "]")
    except (ValueError, RecursionError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", "too deep or too long")
        raise InputError(f"{path}, line {line}: not valid JSON ({cause}). Is it whole?") from error
    return documents[0] if len(documents) == 1 else documents


def split_rows(text: str, path: Path) -> list[Row]:
    """The rows of a table with any common separator, or else spaces, less blank rows and # comments."""
    text = re.sub(r'(?m)^(#[ #].*|"?sep=.*)', "", text)  # First, as a comment may hold a lone quotation mark.
    if separator := _separator(text):
        reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator, skipinitialspace=True)
        records = [(record, reader.line_num + 1) for record in reader]
        starts = [1, *(following for _, following in records)]
        if records.pop()[0] != ["\0"]:
            raise InputError(f"{path}, line {starts[-2]}: a quotation mark is never closed. Close it.")
        rows = ((line, [*map(str.strip, cells)]) for line, (cells, _) in zip(starts, records, strict=False))
    else:
        rows = ((line, _SPACED_CELL.findall(each)) for line, each in enumerate(text.split("\n"), 1))
    return [(line, cells) for line, cells in rows if any(cells) and not cells[0].startswith("#")]


def _separator(text: str) -> str | None:
    sample = re.findall(".+", re.sub(r"""(?m)"[^"]*"|'| [\d,.]{1,20}$""", "", text[:10_000]))[:30]
    if len(lines := [line for line in sample if set(line) & set(_SEPARATORS)]) < len(sample) / 4:
        return None
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    for start in range(len(lines)):  # Titles spoil the pattern, so they go one by one.
        with suppress(csv.Error):
            return sniffer.sniff("\n".join(lines[start:]), _SEPARATORS).delimiter
    return None
