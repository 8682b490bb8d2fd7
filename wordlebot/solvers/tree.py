"""The solver that plays a tree from a file."""

import logging

from wordlebot.base.errors import InputError
from wordlebot.base.paths import user_path
from wordlebot.rules.position import Position
from wordlebot.search.follow import live_move, tree_move
from wordlebot.search.treefile import read_tree
from wordlebot.words.spelling import width
from wordlebot.words.wordlists import default_list, load_words
from wordlebot.words.wordset import Words

log = logging.getLogger(__name__)


class TreeSolver:
    """Plays the tree given with --tree, and searches live when a game leaves it."""

    deterministic = True

    def __init__(self, tree: str | None = None) -> None:
        if not tree:
            raise InputError("The tree solver needs --tree FILE. Make one with `wordlebot optimize`.")
        self._path = user_path(tree)
        self._tree, _ = read_tree(self._path)
        self._has_left = False
        self.default_guesses = _list_holding(Words.of(self._tree.guesses()))
        answers = self._tree.answers()
        self.default_answers = Words.of(answers) if answers else self.default_guesses

    def choose(self, position: Position) -> str:
        if position.rules.length != width(self._tree.guess):
            raise InputError(
                f"{self._path} has words of {width(self._tree.guess)} letters, and the game has "
                f"{position.rules.length}. Use another tree."
            )
        if word := tree_move(self._tree, position):
            return word
        if not self._has_left and not position.rejected:
            self._has_left = True
            log.info("%s has no move that can be played here, so the solver searches live.", self._path)
        return live_move(position)


def _list_holding(words: Words) -> str | Words:
    """The bundled list that has all of a tree's words. Without one, they are another language."""
    try:
        name = default_list(words.length)
    except InputError:
        return words
    return name if words.within(load_words(name)).all() else words
