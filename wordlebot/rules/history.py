"""Reads a file of past answers: `date,answer` rows."""

import logging
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from wordlebot.base.dates import parse_dates, readings
from wordlebot.base.errors import InputError, printable
from wordlebot.base.paths import user_path
from wordlebot.base.textfile import MB, Row, column_named, read_text, split_rows
from wordlebot.rules.language import ANY, Language
from wordlebot.rules.spelling import is_word

MAX_BYTES = 5 * MB
_ANSWER_HEADINGS = ("answer", "answers", "solution", "word")
_MAX_TITLE_ROWS = 10
_MAX_COLUMNS = 50

log = logging.getLogger(__name__)


def read_history(path: Path, language: Language = ANY) -> list[tuple[date, str]]:
    """The (date, answer) pairs, oldest first."""
    rows = split_rows(read_text(path, "history file", MAX_BYTES), path)
    if all(len(row.cells) == 1 for row in rows):  # Columns set apart by spaces.
        rows = [Row(row.line, row.cells[0].split(" #")[0].rsplit(maxsplit=1)) for row in rows]
    header, rows = _split_header(rows, path)
    if not rows:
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
    history = read_history(user_path(file), language) if file else []
    distinct = dict.fromkeys([*history, *logged])  # Unlike a set, it keeps the order, so sorting is quick.
    return tuple(answer for when, answer in sorted(distinct) if when < day)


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
    when, what = column_named(header, ["date"]), column_named(header, _ANSWER_HEADINGS)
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
