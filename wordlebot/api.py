"""The Python API. Import these from `wordlebot` itself."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wordlebot.base.errors import InputError
from wordlebot.base.redact import remember
from wordlebot.game.events import Guess, Result
from wordlebot.game.protocol import KnownAnswer
from wordlebot.play import play
from wordlebot.rules.feedback import Turn
from wordlebot.rules.feedback import feedback as _feedback
from wordlebot.rules.notation import parse_turn, parse_word
from wordlebot.rules.patterns import fits
from wordlebot.rules.wordlists import default_list, load_words
from wordlebot.rules.words import Words
from wordlebot.solvers.player import Player, SolverSpec
from wordlebot.solvers.protocol import Solver
from wordlebot.solvers.registry import DEFAULT

if TYPE_CHECKING:
    from playwright.sync_api import Page

# A bundled list's name, the path of a file, or the words themselves.
WordSource = str | Path | Iterable[str]


def feedback(guess: str, answer: str) -> str:
    """One mark a letter: g (correct), y (present) or b (absent)."""
    return _feedback(parse_word(guess), parse_word(answer))


def candidates(turns: Iterable[tuple[str, str] | Guess], words: WordSource | None = None) -> list[str]:
    """The words that fit every (guess, feedback) pair, sorted. The feedback may be in any notation."""
    pairs = ((each.word, each.feedback) if isinstance(each, Guess) else each for each in turns)
    parsed = [turn for word, marks in pairs if isinstance(turn := parse_turn(f"{word}={marks}"), Turn)]
    length = len(parsed[0].word) if parsed else None
    fitting = _words(default_list(length or 5) if words is None else words, length)
    for turn in parsed:
        if len(turn.word) != fitting.length:
            raise InputError(f'"{turn.word}" does not have {fitting.length} letters, as the other words do.')
        fitting = fitting.take(fits(turn, fitting))
    return list(fitting)


def solve(
    answer: str,
    solver: str | Solver = DEFAULT,
    *,
    words: WordSource | None = None,
    opener: str | Sequence[str] = (),
    hard: bool = False,
    seed: int | None = None,
) -> Result:
    """Play one game of six guesses in memory."""
    answer, player = parse_word(answer), _player(solver, opener, seed)
    listed = None if words is None else _words(words, len(answer))
    rules = player.rules(listed, listed, len(answer), hard=hard)
    if answer not in rules.guesses:
        raise InputError(f'The answer "{answer}" is not in the word list. Check it, or give `words`.')
    return play(KnownAnswer(answer), player, rules)


def play_page(
    page: "Page",
    solver: str | Solver = DEFAULT,
    *,
    site: str | Path = "auto",
    words: WordSource | None = None,
    opener: str | Sequence[str] = (),
    hard: bool = False,
    seed: int | None = None,
    timeout: float = 30,
) -> Result:
    """Play the game that a page of Playwright's sync API has open. It stays open, and nothing is logged."""
    from wordlebot.browser.game import Pacing, open_game
    from wordlebot.browser.profile import load_profile

    remember(page.url)
    player = _player(solver, opener, seed)
    with open_game(page, load_profile(str(site)), Pacing(timeout)) as game:
        listed = None if words is None else _words(words, game.length)
        return play(game, player, game.begin(player.rules(listed, listed, game.length, hard=hard)))


def _player(solver: str | Solver, opener: str | Sequence[str], seed: int | None) -> Player:
    openers = tuple(map(parse_word, opener.split(",") if isinstance(opener, str) else opener))
    if isinstance(solver, str):
        return SolverSpec(solver, openers=openers).build(seed)
    if isinstance(solver, type):
        raise InputError(f"{solver.__name__} is a class. Pass an instance: {solver.__name__}().")
    return Player(solver, type(solver).__name__, openers)


def _words(source: WordSource, length: int | None) -> Words:
    if isinstance(source, str | Path):
        return load_words(source, length)
    words = [word for word in map(parse_word, source) if length in (None, len(word))]
    if not words:
        raise InputError(f"None of the words has {length} letters." if length else "No words were given.")
    return Words.of(words)
