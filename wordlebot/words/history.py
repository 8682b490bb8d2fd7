"""Reads past answers, from a file or an address, in the forms that archives are published in."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path

from wordlebot.base.dates import parse_dates, readings
from wordlebot.base.download import is_address, latest_copy, start_download
from wordlebot.base.errors import InputError, printable
from wordlebot.base.paths import user_path
from wordlebot.base.textfile import MB, Row, column_named, read_text, split_rows
from wordlebot.words.language import ANY, Language
from wordlebot.words.spelling import is_word

MAX_BYTES = 5 * MB
_ANSWER_HEADINGS = ("answer", "answers", "solution", "word")
_DATE_HEADINGS = ("date", "print_date", "day")
_NUMBERING = re.compile(r"(?i)\s(?:day |wordle |no\.? ?|#)[0-9,]+\b:?")
_MAX_TITLE_ROWS = 10
_MAX_COLUMNS = 50

log = logging.getLogger(__name__)


def read_history(
    source: Path | str, language: Language = ANY, before: date = date.max
) -> list[tuple[date, str]]:
    """The (date, answer) pairs, oldest first. A row of that day or later goes no further than here."""
    if isinstance(source, str) and is_address(source):
        copy = latest_copy(source, MAX_BYTES, _check)
        return read_history(copy, language, before) if copy else []
    return [(day, word) for day, word in _read(user_path(source), language) if day < before]


def prefetch(source: str | None) -> None:
    """Let a download run while the browser starts."""
    if source and is_address(source):
        start_download(source, MAX_BYTES, _check)


def _check(path: Path) -> None:
    if not _read(path, ANY, quiet=True):
        raise InputError("It holds no past answers")


def _read(path: Path, language: Language, quiet: bool = False) -> list[tuple[date, str]]:
    rows = _rows(read_text(path, "history file", MAX_BYTES), path)
    if rows and all(len(row.cells) == 1 and _word(row.cells[0], language) for row in rows):
        words = [_word(row.cells[0], language) or "" for row in rows]
        words = words[words[0] in _ANSWER_HEADINGS and len(words[0]) != len(words[-1]) :]
        if not quiet:
            log.warning("The history has no dates, so all of its %d words count as past answers.", len(words))
        return [(date.min + timedelta(place), word) for place, word in enumerate(words)]
    header, rows = _split_header(rows, path)
    if not rows:
        if not quiet:
            log.warning("%s holds no past answers.", path)
        return []
    when, what = _columns(header, rows[0], path)
    cells, words = [], []
    for row in rows:
        if row.cells == header:  # Two files joined.
            continue
        if len(row.cells) <= max(when, what) or not (word := _word(row.cells[what], language)):
            raise _bad_row(row, path)
        cells.append((row.line, row.cells[when]))
        words.append(word)
    return sorted(zip(parse_dates(cells, path), words, strict=True))


def answers_before(
    day: date, file: str | None, logged: Iterable[tuple[date, str]] = (), language: Language = ANY
) -> tuple[str, ...]:
    """The answers in a history file and in the log, oldest first. The day's own and later ones are unseen."""
    history = read_history(file, language, day) if file else []
    distinct = dict.fromkeys([*history, *logged])  # Unlike a set, it keeps the order, so sorting is quick.
    return tuple(answer for when, answer in sorted(distinct) if when < day)


def _rows(text: str, path: Path) -> list[Row]:
    if text.lstrip()[:1] in ("[", "{"):
        return _json_rows(text, path)
    # Less the rule under a Markdown table's heading.
    rows = [row for row in split_rows(text, path) if not re.fullmatch("[-:]+", "".join(row.cells))]
    if any(len(row.cells) > 1 for row in rows):
        return rows
    # Columns set apart by spaces, perhaps with the puzzle's number between them.
    return [
        Row(line, _NUMBERING.sub("", " ".join(cell.split())).split(" #")[0].rsplit(maxsplit=1))
        for line, (cell,) in rows
    ]


def _json_rows(text: str, path: Path) -> list[Row]:
    """From answers by date, or a list of objects or of words. An entry's place stands for its line."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path}, line {getattr(error, 'lineno', 1)}: not valid JSON. Is it whole?"
        ) from error
    if isinstance(document, dict):
        lists = [value for value in document.values() if isinstance(value, list)]
        document = (
            lists[0]
            if len(lists) == 1
            else [[key, each] for key, each in document.items() if each and any(readings(key))] or [document]
        )

    def cells(entry: object) -> list[str]:
        if isinstance(entry, dict):
            named = {key.lower(): str(value) for key, value in entry.items() if value}
            found = (
                [named[key] for key in keys if key in named][:1]
                for keys in (_DATE_HEADINGS, _ANSWER_HEADINGS)
            )
            return [cell for each in found for cell in each] or [str(entry)]
        return [str(entry)]

    entries = (entry if isinstance(entry, list) and entry else [entry] for entry in document if entry)
    return [Row(n, [cell for part in parts for cell in cells(part)]) for n, parts in enumerate(entries, 1)]


def _split_header(rows: list[Row], path: Path) -> tuple[list[str], list[Row]]:
    """The row that names the columns, if any, and the rows of data."""
    top = rows[:_MAX_TITLE_ROWS]
    for index, (_, cells) in enumerate(top):
        if (
            column_named(cells, _ANSWER_HEADINGS) is not None
            and sum(map(bool, cells)) > 1
            and not _dates(cells)
        ):
            return cells, rows[index + 1 :]
    start = next((index for index, (_, cells) in enumerate(top) if _dates(cells) and _words(cells)), 0)
    # A row above that begins with a digit is no title, but data with a slip in it.
    while start and top[start - 1].cells[0][:1].isdigit() and any(top[start - 1].cells[1:]):
        start -= 1
    return top[start - 1].cells if start else [], rows[start:]


def _columns(header: list[str], first: Row, path: Path) -> tuple[int, int]:
    """The date's column and the answer's."""
    when, what = column_named(header, _DATE_HEADINGS[:2]), column_named(header, _ANSWER_HEADINGS)
    dates = _dates(first.cells) if when is None else [when]
    words = _words(first.cells) if what is None else [what]
    if not dates or not words:
        raise _bad_row(first, path)
    if len(words) > 1:
        raise InputError(
            f"{path}, line {first.line}: more than one column could hold the answer. "
            'Add a first row that names the columns, with "date" and "answer" among them.'
        )
    return dates[0], words[0]


def _word(cell: str, language: Language = ANY) -> str | None:
    word = language.spell(cell.split(" #")[0])
    return word if is_word(word) else None


def _dates(cells: list[str]) -> list[int]:
    return [index for index, cell in enumerate(cells[:_MAX_COLUMNS]) if any(readings(cell))]


def _words(cells: list[str]) -> list[int]:
    return [index for index, cell in enumerate(cells[:_MAX_COLUMNS]) if _word(cell)]


def _bad_row(row: Row, path: Path) -> InputError:
    return InputError(
        f'{path}, line {row.line}: "{printable(",".join(row.cells), 40)}" is not a date and a word, '
        "as in 2024-01-31,crane. Mend or remove it."
    )
