"""Reads a column of dates as spreadsheets spell them, without guessing between day and month."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from wordlebot.base.errors import InputError, printable


def readings(text: str) -> tuple[date | None, date | None]:
    """The date if days come first, and the date if months do. They agree where the text is certain."""
    if re.fullmatch(r"[4-6][0-9]{4}(\.[0-9]+)?", text):  # A spreadsheet's day number.
        return (day := date(1899, 12, 30) + timedelta(int(text[:5]))), day
    if not (numbers := re.match(r"\D*(\d\d?)(\W+)\d\d?\W+\d\d", text)):
        return _parse(text), _parse(text)
    # dateutil swaps a day and a month that do not fit. No country writes the month first with dots.
    first, by_day, by_month = int(numbers[1]), _parse(text, dayfirst=True), _parse(text)
    return (
        by_day if by_day and by_day.day == first else None,
        by_month if by_month and by_month.month == first and "." not in numbers[2] else None,
    )


def _parse(text: str, dayfirst: bool = False, yearfirst: bool = False) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    from dateutil.parser import parse  # Slow to load, and most files never need it.

    with suppress(ValueError, ArithmeticError):
        day = parse(
            text.strip(":"), default=datetime.min, ignoretz=True, dayfirst=dayfirst, yearfirst=yearfirst
        )
        if day.year > 1900 and len(re.findall(r"\d{1,4}|[A-Za-z]+", text)) > 2:  # Else it made a part up.
            return day.date()
    return None


def _oddness(days: list[date]) -> tuple[timedelta, bool]:
    """Days of play lie close together and in the past."""
    return max(days) - min(days), max(days) > date.today()


def parse_dates(cells: Sequence[tuple[int, str]], path: Path) -> list[date]:
    """The dates of (line, text) cells. One certain day-month order settles the whole column."""
    pairs = [readings(text) for _, text in cells]
    columns = [[day for pair in pairs if (day := pair[order])] for order in (0, 1)]
    whole = [column for column in columns if len(column) == len(cells)]
    short = [_parse(text, yearfirst=True) for _, text in cells if re.fullmatch(r"2\d(\W\d\d){2}", text)]
    if cells and len(days := [day for day in short if day]) == len(cells):  # As in 24-01-29.
        whole = [days] if all(_oddness(days) < _oddness(column) for column in whole) else whole
    if whole and whole[0] == whole[-1]:
        return whole[0]
    doubts = [
        (any(pair), *cell)
        for pair, cell in zip(pairs, cells, strict=True)
        if pair[0] != pair[1] or not any(pair)
    ]
    is_date, line, text = min(doubts)
    problem = "could have the day or the month first" if whole else "mixes day and month orders"
    problem = problem if is_date else "is not a date"
    raise InputError(f'{path}, line {line}: "{printable(text, 40)}" {problem}. Write dates as YYYY-MM-DD.')
