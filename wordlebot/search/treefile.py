"""Trees as text, one game a line: `salet BBBBB1 courd BBBBB2 nymph GGGGG3`.

The lines are those of Alex Selby's format, where a beginning shared with the line above may be left
blank. Ours come after a few `# key: value` comments.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from wordlebot.base.errors import InputError, printable
from wordlebot.base.textfile import MB, read_text
from wordlebot.rules.feedback import Turn
from wordlebot.search import MAX_TURNS
from wordlebot.search.tree import Tree
from wordlebot.words.spelling import is_word, normalize, width
from wordlebot.words.wordset import MAX_LENGTH

VERSION = 1
MAX_BYTES = 20 * MB
MAX_TITLE_LINES = 5
_CELL = re.compile(r"[^\s,;|=\"'“”‘’]+")
_FEEDBACK = re.compile(r"([bgy]+)([0-9]{0,3})")
_SETTING = re.compile(r"# ?(wordlebot-tree|mode|max-turns|games) ?: ?([^#]*)")
_MODES = {"normal": (False, False), "hard": (True, False), "candidates-only": (False, True)}


@dataclass(frozen=True)
class Terms:
    """The rules that a tree was made for."""

    hard: bool = False
    candidates_only: bool = False
    max_turns: int = 6

    @property
    def mode(self) -> str:
        return "candidates-only" if self.candidates_only else "hard" if self.hard else "normal"


def tree_text(tree: Tree, terms: Terms, notes: Iterable[str] = ()) -> str:
    games = [
        " ".join(f"{word} {marks.upper()}{number}" for number, (word, marks) in enumerate(game, 1))
        for game in tree.games()
    ]
    header = [
        f"wordlebot-tree: {VERSION}",
        f"mode: {terms.mode}",
        f"max-turns: {terms.max_turns}",
        f"games: {len(games)}",
        *notes,
    ]
    return "".join(f"{line}\n" for line in (*(f"# {line}" for line in header), *games))


def read_tree(path: Path) -> tuple[Tree, Terms]:
    """Checks the file's form. Whether its feedback is true is for `verify` to say."""
    reader = _Reader()
    for number, line in enumerate(read_text(path, "tree file", MAX_BYTES).split("\n"), 1):
        try:
            reader.read(line)
        except _BadLine as error:
            raise InputError(f"{path}, line {number}: {error}") from None
    if reader.tree is None:
        raise InputError(f'{path} holds no games. Each line should be like "salet BBBBB1 courd GGGGG2".')
    found, promised = len(reader.tree.answers()), reader.numbers.get("games")
    if promised not in (None, found):
        raise InputError(
            f'{path} has {found:,} games, but says "games: {promised}". '
            "If it was cut short, make it again. If you edited it, remove that line."
        )
    return reader.tree, Terms(*_MODES[reader.mode], reader.numbers.get("max-turns", Terms.max_turns))


class _BadLine(Exception):
    pass


class _Reader:
    def __init__(self) -> None:
        self.tree: Tree | None = None
        self.mode = "normal"
        self.numbers: dict[str, int] = {}
        self._above: list[Turn] = []
        self._titles = 0

    def read(self, line: str) -> None:
        text, sign, comment = line.lower().partition("#")
        cells = _CELL.findall(text)
        if not cells:
            if sign and (setting := _SETTING.match("#" + " ".join(_CELL.findall(comment[:200])))):
                self._set(setting[1], setting[2].strip())
        elif self.tree is None and self._titles < MAX_TITLE_LINES and not _holds_feedback(cells):
            self._titles += 1
        else:
            self._above = self._game(cells)
            self._add(self._above)

    def _set(self, key: str, value: str) -> None:
        if key == "mode":
            if value not in _MODES:
                raise _BadLine(f'unknown mode "{printable(value, 30)}". Choose from: {", ".join(_MODES)}.')
            self.mode = value
        elif not (number := re.fullmatch(r"([1-9][0-9]{0,8})(\.0+)?", value)):
            raise _BadLine(f'{key} is "{printable(value, 30)}". Give a whole number above zero.')
        elif key == "wordlebot-tree" and int(number[1]) > VERSION:
            raise _BadLine(f"tree format {number[1]} is newer than this program's. Upgrade wordlebot.")
        else:
            self.numbers[key] = int(number[1])

    def _game(self, cells: list[str]) -> list[Turn]:
        # The turn's number says how much was left blank, so indents do not matter.
        if (first := _FEEDBACK.fullmatch(cells[0])) and first[2]:
            turn = int(first[2])
            if not 1 <= turn <= len(self._above):
                raise _BadLine(f"it goes on from turn {turn}, which the line above lacks. Restore the order.")
            game, cells = self._above[: turn - 1], [self._above[turn - 1].word, *cells]
        else:
            game = []
        if len(game) + len(cells) / 2 > MAX_TURNS:
            raise _BadLine(f"a game of over {MAX_TURNS} guesses. Put each game on its own line.")
        for word, marks in zip(cells[::2], cells[1::2], strict=False):
            game.append(self._turn(normalize(word), marks, game))
        if len(cells) % 2 or [turn.won for turn in game] != [False] * (len(game) - 1) + [True]:
            raise _BadLine("a game must end at its first all-G feedback. Is the line whole, and one game?")
        return game

    def _turn(self, word: str, cell: str, game: list[Turn]) -> Turn:
        length = width(self.tree.guess if self.tree else game[0].word if game else word[:MAX_LENGTH])
        if not is_word(word) or width(word) != length:
            raise _BadLine(
                f'expected a word of {length} letters, not "{printable(word, 30)}". Mend the line.'
            )
        marks = _FEEDBACK.fullmatch(cell)
        if not marks or len(marks[1]) != length or marks[2] not in ("", str(len(game) + 1)):
            raise _BadLine(
                f'expected feedback such as {"B" * length}{len(game) + 1} after "{word}", '
                f'not "{printable(cell.upper(), 30)}". Write it in B, Y and G, then the turn.'
            )
        return Turn(word, marks[1])

    def _add(self, game: list[Turn]) -> None:
        self.tree = tree = self.tree or Tree(game[0].word)
        for index, (word, marks) in enumerate(game):
            if tree.guess != word:
                raise _BadLine(f'it plays "{word}" where an earlier line plays "{tree.guess}". Keep one.')
            if index + 1 < len(game):
                tree = tree.branches.setdefault(marks, Tree(game[index + 1].word))
        tree.wins = True


def _holds_feedback(cells: list[str]) -> bool:
    """Tells a game, even a damaged one, from a title or a row of column names."""
    return any((marks := _FEEDBACK.fullmatch(cell)) and (marks[2] or len(marks[1]) > 2) for cell in cells)
