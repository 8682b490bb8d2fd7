"""Trees as text, one game a line: `salet BBBBB1 courd BBBBB2 nymph GGGGG3`. docs/optimal.md has the forms."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from wordlebot.base.errors import InputError, printable
from wordlebot.base.textfile import MB, read_text
from wordlebot.rules.feedback import CORRECT, feedback
from wordlebot.search import MAX_TURNS
from wordlebot.search.tree import MODES, OPEN, Terms, Tree
from wordlebot.words.spelling import is_word, normalize, width
from wordlebot.words.wordset import MAX_LENGTH

VERSION = 2  # It adds open ends. A tree without any is written as 1, which every release reads.
MAX_BYTES = 20 * MB
MAX_TITLE_LINES = 5
_CELL = re.compile(r"[^\s,;|=\"'“”‘’]+")
_FEEDBACK = re.compile(r"([bgy]+|\?+)([0-9]{0,3})")
_SETTING = re.compile(r"(wordlebot-tree|mode|max-turns|games) ?: ?([^#]*)")


def tree_text(tree: Tree, terms: Terms, notes: Iterable[str] = ()) -> str:
    games = [
        " ".join(f"{word} {marks.upper()}{number}" for number, (word, marks) in enumerate(game, 1))
        for game in tree.games()
    ]
    version = 1 if len(games) == len(tree.answers()) else VERSION
    header = f"wordlebot-tree: {version}", f"mode: {terms.mode}", f"max-turns: {terms.max_turns}"
    return "\n".join([*(f"# {line}" for line in (*header, f"games: {len(games)}", *notes)), *games, ""])


def read_tree(path: Path) -> tuple[Tree, Terms]:
    """Checks the file's form. Whether its feedback is true is for `verify` to say."""
    lines = read_text(path, "tree file", MAX_BYTES).lower().split("\n")
    rows, header, ends, game, top = {}, {}, set(), list[str](), Tree("")  # The tree is the top's only branch.
    try:
        for number, line in enumerate(lines, 1):
            text, _, comment = line.partition("#")
            if cells := _CELL.findall(text):
                rows[number] = cells
            elif comment and (setting := _SETTING.match(" ".join(_CELL.findall(comment[:200])))):
                header[setting[1]] = _value(setting[1], setting[2].strip())
        firsts = [] if any(map(_is_game, rows.values())) else [cells[0] for cells in rows.values()]
        opener = (
            Counter(reversed(firsts)).most_common(1)[0][0] if firsts else None
        )  # If no line has feedback.
        for index, number in enumerate(rows):
            if game or index >= MAX_TITLE_LINES or _is_game(rows[number], opener):
                game = _with_feedback(rows[number]) if opener else _with_beginning(rows[number], game)
                ends.add(id(_add(top, game)))
    except InputError as error:
        raise InputError(f"{path}, line {number}: {error}") from None
    if not ends:
        raise InputError(f'{path} holds no games. Each line should be like "salet BBBBB1 courd GGGGG2".')
    if (promised := header.get("games", len(ends))) != len(ends):
        raise InputError(
            f'{path} has {len(ends):,} games, but says "games: {promised}". '
            "If it was cut short, make it again. If you edited it, remove that line."
        )
    mode = MODES[header.get("mode", "normal")]
    return top.branches[""], Terms(*mode, header.get("max-turns", Terms.max_turns))


def _value(key: str, text: str) -> Any:
    if key == "mode" and text not in MODES:
        raise InputError(f'unknown mode "{printable(text, 30)}". Choose from: {", ".join(MODES)}.')
    if key == "mode":
        return text
    if not (number := re.fullmatch(r"([1-9][0-9]{0,8})(\.0+)?", text)):
        raise InputError(f'{key} is "{printable(text, 30)}". Give a whole number above zero.')
    if key == "wordlebot-tree" and int(number[1]) > VERSION:
        raise InputError(f"tree format {number[1]} is newer than this program's. Upgrade wordlebot.")
    return int(number[1])


def _is_game(cells: list[str], opener: str | None = None) -> bool:
    """Tells a game, even a damaged one, from a title or a row of column names."""
    if opener:
        return cells[0] == opener or all(is_word(c) and width(c) == width(opener) for c in cells[1:] or cells)
    return any(
        (marks := _FEEDBACK.fullmatch(cell)) and (marks[2] or len(marks[1].strip(OPEN)) > 2) for cell in cells
    )


def _with_beginning(cells: list[str], above: list[str]) -> list[str]:
    """A line may leave out what it shares with the one above. Its first turn's number says how much."""
    if not (first := _FEEDBACK.fullmatch(cells[0])) or not first[2]:
        return cells
    if not 1 <= (turn := int(first[2])) <= len(above) / 2:
        raise InputError(f"it goes on from turn {turn}, which the line above lacks. Restore the order.")
    return above[: 2 * turn - 1] + cells


def _with_feedback(cells: list[str]) -> list[str]:
    """A line of guesses alone ends at its answer."""
    words = [_word(cell, width(normalize(cells[0]))) for cell in cells[: MAX_TURNS + 1]]
    return [cell for word in words for cell in (word, feedback(word, words[-1]))]


def _add(top: Tree, cells: list[str]) -> Tree:
    """Returns the subtree at which the game ends."""
    if len(cells) > 2 * MAX_TURNS:
        raise InputError(f"a game of over {MAX_TURNS} guesses. Put each game on its own line.")
    length = min(width(top.branches[""].guess if top.branches else normalize(cells[0])), MAX_LENGTH)
    tree, marks, endings = top, "", (CORRECT * length, OPEN * length)
    for at in range(0, len(cells) - 1, 2):
        if marks in endings:
            break
        word = cells[at]
        tree = tree.branches.get(marks) or tree.branches.setdefault(marks, Tree(_word(word, length)))
        if word != tree.guess and _word(word, length) != tree.guess:
            raise InputError(f'it plays "{word}" where an earlier line plays "{tree.guess}". Keep one.')
        if not (marks := _marks(cells[at + 1], length, at // 2 + 1)):
            raise InputError(
                f'expected feedback such as {"B" * length}{at // 2 + 1} after "{word}", '
                f'not "{printable(cells[at + 1].upper(), 30)}". Write it in B, Y and G, then the turn.'
            )
        if marks in endings and at + 2 == len(cells):
            tree.wins |= marks[0] == CORRECT
            return tree
    raise InputError("a game must end at its first all-G feedback. Is the line whole, and one game?")


def _word(cell: str, length: int) -> str:
    if not is_word(word := normalize(cell)) or width(word) != length:
        raise InputError(f'expected a word of {length} letters, not "{printable(word, 30)}". Mend the line.')
    return word


@lru_cache(maxsize=2048)
def _marks(cell: str, length: int, turn: int) -> str:
    found = _FEEDBACK.fullmatch(cell)
    return found[1] if found and len(found[1]) == length and found[2] in ("", str(turn)) else ""
