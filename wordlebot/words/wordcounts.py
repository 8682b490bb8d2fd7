"""Finds the frequency column of a word file, and turns it into each word's weight."""

import hashlib
import json
import logging
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from wordlebot.base.errors import InputError
from wordlebot.base.textfile import Row, split_rows
from wordlebot.words.wordentries import Entry
from wordlebot.words.wordset import Usage, Words

_HEADING = re.compile(
    r"fr[eé][qck]|count|weight|zipf|prob|occurr|per.?million|häufig|anzahl|częst|četn|частот|sıklık",
    re.IGNORECASE,
).search
_NUMBER = re.compile(r"[0-9]*[.,]?[0-9]+(e[-+]?[0-9]{1,2})?%?", re.IGNORECASE).fullmatch
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,.'’ \u00a0\u202f][0-9]{3})+").fullmatch
_SPACED_GROUP = re.compile(r"(?<=[0-9])[ \u00a0\u202f](?=[0-9]{3}\b(?![.,][0-9]))")
_DATE = re.compile(r"(19|20)[0-9]{2}[01][0-9][0-3][0-9]").fullmatch
_MOST_COLUMNS = 50
_ALIKE = 1000  # In a dictionary, the commonest so many words are all as likely in a game.

Columns = dict[
    str, dict[str, str]
]  # By heading, and then by entry. A column with no heading is "#1", "#2"...

log = logging.getLogger(__name__)


def find_counts(text: str, entries: Sequence[Entry], path: Path) -> dict[str, float]:
    """Each entry's frequency. Empty if the file has none, or only a rank, a date or a puzzle's number."""
    if not re.search(r"\d", text):
        return {}
    names = {name for _, name in entries}
    columns = _of_json(text, names) if text.lstrip()[:1] in "[{" else _of_table(text, entries, path)
    numeric = {heading: _numbers(cells, _is_zipf(heading)) for heading, cells in columns.items()}
    numeric = {heading: values for heading, values in numeric.items() if len(values) > len(names) / 2}
    named = [heading for heading in numeric if _HEADING(heading)]
    bare = [
        each for each in numeric if each.startswith("#") and not _is_numbering(columns[each], numeric[each])
    ]
    if not named and len(bare) > 1:
        log.warning(
            '%s has several columns of numbers. To weigh the words by one, head it "frequency".', path
        )
    if not named and len(bare) != 1:
        return {}
    heading = (named or bare)[0]
    counts = numeric[heading]
    return {name: 10 ** min(value, 9) for name, value in counts.items()} if _is_zipf(heading) else counts


def weighed(words: Words, counts: Mapping[str, float]) -> Words:
    """The words with their `usage`. One with no count, or with 0, is rarer than any other."""
    values = np.array([counts.get(word, 0.0) for word in words])
    if values.min() == values.max():
        return words
    values = values.clip(min=values[values > 0].min() / 20)
    ranked = np.sort(-values)
    appeal = values.clip(max=-ranked[_ALIKE if len(values) > 2 * _ALIKE else 0])
    familiarity = 5.5 - 0.75 * np.log10(ranked.searchsorted(-values, side="right"))  # Zipf's law, flattened.
    key = hashlib.sha256(words.array.tobytes() + values.tobytes()).hexdigest()
    return Words(words.array, words.length, Usage(key, words.array, appeal / appeal.max(), familiarity))


def _of_table(text: str, entries: Sequence[Entry], path: Path) -> Columns:
    by_line, columns, header = dict(entries), defaultdict[str, dict[str, str]](dict), list[str]()
    if len(by_line) < len(entries):  # Several words a line.
        return {}
    for line, cells in _rows(text, path):
        is_header = not columns and any(map(_HEADING, cells)) and not any(map(_NUMBER, cells))
        if is_header or line < entries[0][0]:
            header = cells
        elif line in by_line:
            has_header = sum(map(bool, header)) > 1 and len(header) >= len(cells)
            for place, cell in enumerate(cells[:_MOST_COLUMNS]):
                columns[(has_header and header[place]) or f"#{place + 1}"][by_line[line]] = cell
    return columns


def _rows(text: str, path: Path) -> list[Row]:
    try:
        rows = split_rows(text, path)
    except InputError:  # Its quotes make it no table.
        return []
    if not all(len(cells[0].split()) > 1 for _, cells in rows[-3:]):
        return rows
    lines = text.split("\n")  # Its columns are set apart by spaces, so a comma is part of a number.
    return [Row(line, _SPACED_GROUP.sub("'", lines[line - 1].partition("#")[0]).split()) for line, _ in rows]


def _of_json(text: str, names: set[str]) -> Columns:
    columns: Columns = defaultdict(dict)
    with suppress(ValueError, RecursionError):  # JavaScript, or a list in brackets.
        for heading, name, value in _json_cells(json.loads(text), names):
            columns[heading][name] = str(value)
    return columns


def _json_cells(value: Any, names: set[str]) -> Iterator[tuple[str, str, object]]:
    """As in {"cigar": 12}, [["cigar", 12]] and [{"word": "cigar", "count": 12}]."""
    if not isinstance(value, dict | list):
        return
    cells = value if isinstance(value, dict) else {f"#{place}": each for place, each in enumerate(value, 1)}
    owner = next((each for each in cells.values() if isinstance(each, str) and each in names), None)
    for key, each in cells.items():
        if not isinstance(each, int | float):
            yield from _json_cells(each, names)
        elif owner or key in names:
            yield (key, owner, each) if owner else ("#2", key, each)


def _is_zipf(heading: str) -> bool:
    return "zipf" in heading.lower()


def _numbers(cells: Mapping[str, str], are_small: bool) -> dict[str, float]:
    """1,200 and 1.200 are thousands where the whole column allows it."""
    cells = {name: unicodedata.normalize("NFKC", cell) for name, cell in cells.items()}  # Wide digits.
    given = {name: cell for name, cell in cells.items() if _NUMBER(cell) or _GROUPED(cell)}
    grouped = not are_small and all(cell.isdigit() or _GROUPED(cell) for cell in given.values())
    return {
        name: float(
            re.sub("[^0-9]", "", cell) if grouped or not _NUMBER(cell) else cell.rstrip("%").replace(",", ".")
        )
        for name, cell in given.items()
    }


def _is_numbering(cells: Mapping[str, str], values: Mapping[str, float]) -> bool:
    steps = [abs(after - before) for before, after in pairwise(values.values())]
    distinct = sorted(values.values())
    is_ranking = distinct[0] in (0, 1) and all(b - a == 1 for a, b in pairwise(distinct))
    return is_ranking or steps.count(1) > 0.9 * len(steps) or all(map(_DATE, cells.values()))
