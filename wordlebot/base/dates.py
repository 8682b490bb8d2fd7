"""Reads a column of dates as spreadsheets spell them, without guessing between day and month."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path

from wordlebot.base.errors import InputError, printable

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:n]: number for number, name in enumerate(_MONTHS.split(), 1) for n in (3, 4, 9)}
_SPREADSHEET_EPOCH = date(1899, 12, 30)
# A weekday, the ending of "3rd", or a time of day.
_EXTRAS = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|(?<=\d)(st|nd|rd|th)\b|[t ]\d{1,2}:\d\d.*$")


def readings(text: str) -> tuple[date | None, date | None]:
    """The date if days come first, and the date if months do. They agree where the text is certain."""
    bare = _EXTRAS.sub("", text[:60].lower()).strip("', ")
    if re.fullmatch(r"[4-6][0-9]{4}(\.[0-9]+)?", bare):
        day = _SPREADSHEET_EPOCH + timedelta(int(float(bare)))
        return day, day
    compact = re.fullmatch(r"((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2})", bare)
    parts = compact.groups() if compact else re.findall(r"[^\W_]+", bare)
    if len(parts) != 3:
        return None, None
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        certain = _date(first, second, third)
    elif first in _MONTH_NUMBERS:
        certain = _date(third, first, second)
    elif second in _MONTH_NUMBERS:
        certain = _date(third, second, first)
    else:  # No country writes the month first with dots.
        return _date(third, second, first), None if "." in bare else _date(third, first, second)
    return certain, certain


def _date(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4):
        return None
    try:
        return date(int(year) + 2000 * (len(year) == 2), _MONTH_NUMBERS.get(month) or int(month), int(day))
    except (ValueError, OverflowError):
        return None


def _is_likelier(days: list[date], others: list[date]) -> bool:
    return max(days) - min(days) < max(others) - min(others) or max(days) <= date.today() < min(others)


def parse_dates(cells: Sequence[tuple[int, str]], path: Path) -> list[date]:
    """The dates of (line, text) cells. One certain day-month order settles the whole column."""
    pairs = [readings(text) for _, text in cells]

    def refuse(index: int, problem: str) -> InputError:
        line, text = cells[index]
        return InputError(
            f'{path}, line {line}: "{printable(text, 40)}" {problem}. Write dates as YYYY-MM-DD.'
        )

    columns = [[day for pair in pairs if (day := pair[order])] for order in (0, 1)]
    whole = [column for column in columns if len(column) == len(pairs)]
    # As in 24-01-29. Days of play lie close together, so the wrong reading spreads them over years.
    short = [re.fullmatch(r"(2[0-9])[-/.]([0-9]{2})[-/.]([0-9]{2})", text) for _, text in cells]
    year_first = [day for match in short if match and (day := _date(*match.groups()))]
    if cells and len(year_first) == len(cells) and all(_is_likelier(year_first, each) for each in whole):
        return year_first
    if (None, None) in pairs:
        raise refuse(pairs.index((None, None)), "is not a date")
    if whole and whole[0] == whole[-1]:
        return whole[0]
    first = next(index for index, (a, b) in enumerate(pairs) if a != b)
    raise refuse(first, "could have the day or the month first" if whole else "mixes day and month orders")
