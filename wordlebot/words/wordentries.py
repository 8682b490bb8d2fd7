"""Finds the entries of a word file, whatever its layout: a list, a table or a JSON array."""

import json
import logging
import re
from collections import Counter
from pathlib import Path

from wordlebot.base.errors import InputError
from wordlebot.base.textfile import Row, column_named, split_rows
from wordlebot.words.spelling import is_word, width

Entry = tuple[int, str]  # Its line, and its text.

_HEADINGS = {"word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions", "lemma"}
_MAX_TITLE_ROWS = 10
_MAX_COLUMNS = 50
# A comment, a spreadsheet's separator hint, or Hunspell's affix flags.
_NOISE = re.compile(r"(?:^|\s)(?:#|//).*|^\"?sep=.*|(?<=[^\W\d])/\S*")
_TOKEN = re.compile(r"[^\s,;|`\"“”\[\]{}():=]+")
_DECLARATION = re.compile(r"(?m)^\w[\w :\[\]]{0,80}= *(?=[\[`])")  # As in: const words = [
_ONE_ENTRY = re.compile(r"[^\W\d]+['-][^\W\d]+").fullmatch
_HAS_DIGIT = re.compile(r"\d").search
_HAS_LETTER = re.compile(r"[^\W\d_]").search
_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"(\s*:)?|\n|"[^\n]*')

log = logging.getLogger(__name__)


def find_entries(text: str, path: Path) -> list[Entry]:
    """What may be words, in order. Numbers, dates, comments and headings are left out."""
    text = _DECLARATION.sub("", text)
    if re.match(r'\s*+(\[\s*+["{]|\{\s*+")', text):
        return _from_json(text, path)
    entries = _from_table(text, path)
    if entries is None:
        entries = _without_heading(_from_lines(_lines(text), path), path)
    if len(entries) > 1 and entries[-1][1] in ("Total", "TOTAL") and entries[-2][1].islower():
        log.warning('%s, line %d: took "%s" as a sum. To play it, use lower case.', path, *entries.pop())
    return entries


def _from_json(text: str, path: Path) -> list[Entry]:
    """The strings under a key such as "word"; else all the values; else the keys, as in {"cigar": 12}."""
    named: list[Entry] = []
    values: list[Entry] = []
    keys: list[Entry] = []
    line, decoder = 1, json.JSONDecoder(strict=False)
    for match in _JSON_STRING.finditer(text):
        if match[0] != "\n":
            try:
                entry = line, decoder.raw_decode(match[0])[0].strip()
            except ValueError as error:
                raise InputError(f"{path}, line {line}: a broken JSON string. Check its quotes.") from error
            (keys if match[1] else named if keys and keys[-1][1].lower() in _HEADINGS else values).append(
                entry
            )
        line += match[0].count("\n")
    return named or values or keys


def _from_table(text: str, path: Path) -> list[Entry] | None:
    """The words' column, if the file has several and a row at the top names it."""
    lines = [line[:2000] for line in text.split("\n", 100)[:100] if line.count('"') % 2 == 0]
    try:
        top = split_rows("\n".join(lines), path)[:_MAX_TITLE_ROWS]
    except InputError:
        return None
    for index, (_, header) in enumerate(top):
        column, filled = column_named(header, _HEADINGS), [cell for cell in header if cell]
        if column is None or not 1 < len(header) <= _MAX_COLUMNS or not all(map(_HAS_LETTER, filled)):
            continue
        # "guess" and "words" are playable, so a row of words that holds one is no header.
        others = [cell for row in top[index : index + 2] for cell in row.cells if cell]
        above = [row.cells[column] for row in top[:index] if len(row.cells) == len(header)]
        if len(filled) == 1 or _all_alike(others) or (above and _all_alike([*above, header[column]])):
            return None
        rows = split_rows(text, path)
        start = next((i for i, row in enumerate(rows) if row.cells == header), index)
        return [
            (line, cells[column])
            for line, cells in rows[start + 1 :]
            if cells != header and any(cells[column : column + 1])
        ]
    return None


def _all_alike(cells: list[str]) -> bool:
    return len(set(map(width, cells))) == 1 and all(map(is_word, cells))


def _lines(text: str) -> list[Row]:
    """Each line's entries. One with a digit is a count or a date, unless the line has nothing else."""
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.isalpha() or _ONE_ENTRY(line):  # Nearly every line of a dictionary, so worth the short cut.
            rows.append(Row(number, [line]))
            continue
        tokens = [token.strip("'‘’*-•.") for token in _TOKEN.findall(_NOISE.sub("", line))]
        lettered = list(filter(_HAS_LETTER, tokens))
        if lettered:
            rows.append(Row(number, [token for token in lettered if not _HAS_DIGIT(token)] or lettered[:1]))
    return rows


def _from_lines(rows: list[Row], path: Path) -> list[Entry]:
    """A title or a phrase is kept whole, so that it is skipped as no word and none of its parts is played."""
    one_a_line = sum(len(cells) == 1 for _, cells in rows) > len(rows) / 2
    lengths = Counter(width(cell) for _, cells in rows[1:1000] for cell in cells)
    if not one_a_line and len(rows) > 2 and max(lengths.values()) < 0.8 * lengths.total():
        return _likeliest_column(rows, path)
    entries = []
    for index, (line, cells) in enumerate(rows):
        if len(cells) == 1:
            whole = True
        elif one_a_line:
            whole = index == 0 or not _all_alike(cells)
        else:
            whole = index == 0 and len(lengths) == 1 and not _all_alike(cells)
        if whole:
            entries.append((line, " ".join(cells)))
        else:
            entries += [(line, cell) for cell in cells]
    return entries


def _likeliest_column(rows: list[Row], path: Path) -> list[Entry]:
    """Of a table with no header, the first column whose entries differ but share a length."""

    def likeness(column: int) -> tuple[bool, bool]:
        entries = [cells[column] for _, cells in rows if len(cells) > column]
        commonest = max(Counter(map(width, entries)).values())
        return len(set(entries)) > len(rows) / 2, commonest > 0.8 * len(rows)

    columns = Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
    column = max(range(min(columns, _MAX_COLUMNS)), key=likeness)
    entries = [(line, cells[column]) for line, cells in rows if len(cells) > column]
    log.warning(
        '%s has several columns of text; took the one with "%.30s". To take another, head it "word".',
        path,
        entries[-1][1],
    )
    return entries


def _without_heading(entries: list[Entry], path: Path) -> list[Entry]:
    """Drops a heading such as "word" from the top of one column, below any titles."""
    at = next((i for i, (_, text) in enumerate(entries[:_MAX_TITLE_ROWS]) if is_word(text)), len(entries))
    if at + 1 >= len(entries) or entries[at][1].lower() not in _HEADINGS:
        return entries
    (line, first), (_, second) = entries[at : at + 2]
    if len(first) == len(second):
        same_case = (first.islower(), first.isupper()) == (second.islower(), second.isupper())
        if same_case and (first.lower() not in ("word", "words") or first <= second):
            return entries
        log.warning('%s, line %d: took "%s" as a heading. To play it, move it down.', path, line, first)
    return entries[:at] + entries[at + 1 :]
