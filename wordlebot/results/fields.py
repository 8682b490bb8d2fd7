"""Checks one imported game, field by field, and makes it a Record."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from wordlebot.base.errors import InputError, printable
from wordlebot.base.redact import public, redact, remember
from wordlebot.game.events import Board, Guess, main_board
from wordlebot.results.record import BOT, Outcome, Record
from wordlebot.words.spelling import normalize, width

MAX_TEXT = 100_000
MAX_TURNS = 1000
_OUTCOMES: dict[str, Outcome] = {"won": "won", "lost": "lost", "failed": "failed"}
_FLAGS = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(("no", "n", "false", "0", ""), False)
_WORD = re.compile(r"[^\s\ud800-\udfff]{1,64}")
_NOT_TEXT = re.compile(r"[\ud800-\udfff]")
_COUNT = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?")
_THOUSANDS = re.compile(r"[,.'’\s](?=[0-9]{3}\b)")


def to_record(game: Mapping[str, Any], day: date) -> Record:
    """`game` is shaped like Record.to_json(), but any value may be a spreadsheet's text."""
    remember(address := _text(game, "address"))
    record = Record(
        date=day,
        site=_text(game, "site", required=True),
        address=public(address),
        solver=_text(game, "solver"),
        outcome=_choice(game, "outcome", _OUTCOMES, "won, lost or failed"),
        answer=_word(game["answer"], "answer") if game.get("answer") else None,
        guesses=tuple(map(_guess, _list(game, "guesses"))),
        rejected=tuple(_word(word, "rejected") for word in _list(game, "rejected")),
        hard=_choice(game, "hard", _FLAGS, "yes or no"),
        max_turns=_count(game.get("max_turns") or 6, "max_turns"),
        practice=_choice(game, "practice", _FLAGS, "yes or no"),
        started=_started(_text(game, "started"), day),
        error=redact(_text(game, "error")) or None,
        note=_text(game, "note") or None,
        language=_language(_text(game, "language")),
        kind=_text(game, "kind") or None,
        boards=tuple(map(_board, _list(game, "boards"))),
        player=_text(game, "player") or BOT,
        puzzle=_text(game, "puzzle") or None,
        number=None if game.get("number") in (None, "") else _count(game["number"], "number"),
        late=_choice(game, "late", _FLAGS, "yes or no"),
    )
    if not record.has_words and any(guess.word for guess in record.guesses):
        raise InputError("some guesses have a word, and some have none")
    if not record.has_words and len({len(guess.feedback) for guess in record.guesses}) > 1:
        raise InputError("the rows of feedback are not all as long")
    if record.boards and not (record.kind and main_board(record.boards).guesses == record.guesses):
        raise InputError("the game has boards, but its kind is missing or its guesses are not theirs")
    if record.outcome == "won" and not all(board.solved for board in record.boards):
        raise InputError("the game is won, but not all of its boards are solved")
    if record.outcome == "won" and not record.solved:
        raise InputError("the game is won, but its last feedback is not all g")
    if record.outcome == "won" and record.answer not in (None, record.guesses[-1].word):
        raise _wrong("answer", record.answer, "the winning guess")
    return record


def _wrong(name: str, value: object, expected: str) -> InputError:
    if value in (None, ""):
        return InputError(f"{name} is missing")
    return InputError(f'{name} "{printable(str(value), 40)}" is not {expected}')


def _text(game: Mapping[str, Any], name: str, required: bool = False) -> str:
    value = game.get(name) or ""
    if (
        not isinstance(value, str)
        or len(value) > MAX_TEXT
        or _NOT_TEXT.search(value)
        or (required and not value)
    ):
        raise _wrong(name, value, f"text of up to {MAX_TEXT:,} characters")
    return value


def _choice(game: Mapping[str, Any], name: str, choices: Mapping[str, Any], expected: str) -> Any:
    if (text := str(game.get(name) or "").lower()) not in choices:
        raise _wrong(name, text, expected)
    return choices[text]


def _list(game: Mapping[str, Any], name: str) -> list[Any]:
    value = game.get(name) or []
    if not isinstance(value, list) or len(value) > MAX_TURNS:
        raise _wrong(name, value, f"a list of up to {MAX_TURNS:,}")
    return value


def _word(value: object, name: str) -> str:
    if not isinstance(value, str) or not _WORD.fullmatch(word := normalize(value)):
        raise _wrong(name, value, "a word")
    return word


def _language(text: str) -> str | None:
    if text and not re.fullmatch("[a-z]{2,3}|equations", text.lower()):
        raise _wrong("language", text, "a code such as en")
    return text.lower() or None


def _count(value: object, name: str) -> int:
    text = str(value).strip()
    if not (match := _COUNT.fullmatch(text) or _COUNT.fullmatch(_THOUSANDS.sub("", text))):
        raise _wrong(name, value, "a whole number")
    return int(match[1])


def _guess(guess: object) -> Guess:
    if not isinstance(guess, dict):
        raise _wrong("guess", guess, "an object with word, feedback and remaining")
    marks = _text(guess, "feedback").lower()
    if guess.get("word") in (None, "") and guess.get("remaining") in (None, ""):
        if not re.fullmatch("[gyb]{1,64}", marks):
            raise _wrong("feedback", marks, "a row of g, y and b")
        return Guess("", marks, 0)
    word = _word(guess.get("word"), "word")
    if len(marks) != width(word) or marks.strip("gyb"):
        raise _wrong("feedback", marks, f'one of g, y and b for each letter of "{printable(word)}"')
    return Guess(word, marks, _count(guess.get("remaining"), "remaining"))


def _board(board: object) -> Board:
    if not isinstance(board, dict):
        raise _wrong("board", board, "an object with answer and guesses")
    answer = _word(board["answer"], "answer") if board.get("answer") else None
    return Board(answer, tuple(map(_guess, _list(board, "guesses"))))


def _started(text: str, day: date) -> str:
    """ISO 8601, with as much of the time as a spreadsheet has left."""
    text = text.upper()
    try:
        datetime.fromisoformat(text.replace(" ", "T"))
    except ValueError:
        if not (clock := re.search(r"\b([01]?[0-9]|2[0-3])((?::[0-5][0-9]){1,2})\s?([AP]M)?", text)):
            return day.isoformat()
        hour = int(clock[1]) % 12 + 12 * (clock[3] == "PM") if clock[3] else int(clock[1])
        return f"{day}T{hour:02}{clock[2]}"
    return text.replace(" ", "T")
