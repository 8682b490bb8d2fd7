"""Rebuild the books in data/model/: python scripts/build_books.py [NAME ...]

A NAME is a book's file name without .json; the default is all of them. Run this after any change to
the prior, the prices or the word lists.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from build_books_wins import SureWins

from wordlebot.base.paths import write_file
from wordlebot.base.progress import Progress
from wordlebot.rules.feedback import Turn
from wordlebot.rules.patterns import partition
from wordlebot.rules.position import Position, Rules
from wordlebot.solvers.planning.book import FAMILIAR_OPENER, LISTS, TURNS, book_path
from wordlebot.solvers.planning.lookahead import Effort
from wordlebot.solvers.planning.move_search import MoveSearch
from wordlebot.solvers.planning.prior import prior_for
from wordlebot.solvers.safe import Safe
from wordlebot.solvers.wise import LIVE, Wise
from wordlebot.words.wordlists import load_words

# By solver, list and hard mode.
OPENERS = {
    ("wise", "nyt-accepted", False): "tarse",
    ("wise", "nyt-accepted", True): "tarse",
    ("wise", "original-accepted", False): "salet",
    ("wise", "original-accepted", True): "salet",
    ("safe", "nyt-accepted", False): "lants",
    ("safe", "original-accepted", False): "lants",
}
# The estimate flatters openers that are rich in vowels. These are played out to put it right.
FAVOURITES = "adieu arise audio crane crate raile raise reast roate salet sater slate soare stare tiare trace"

ALL = 10**6
DEEP = Effort(work=2e8, core=ALL, likely=ALL, pool=6000, first=12, width=2, rescue=8)
QUICK = replace(DEEP, work=1e7, pool=2000, first=4, width=1, rescue=3)
# Each is tried only where the one before it loses a likely word.
DEEPER = (
    replace(DEEP, work=2e9, pool=ALL, width=1, rescue=25),
    replace(DEEP, work=8e9, pool=ALL, width=1, rescue=80),
)

sure_wins = lru_cache(maxsize=1)(SureWins)


def best_move(solver: Wise, position: Position) -> str:
    prices = solver.prices(position.rules)
    main_book = not isinstance(solver, Safe) and position.rules.answers == load_words(LISTS[0])
    plan = MoveSearch(position, prices, DEEP if main_book else QUICK)
    if isinstance(solver, Safe) and plan.outcome(plan.best).forfeit:
        return surest_move(position) or MoveSearch(position, prices, DEEP, prepared=plan.best).best
    for effort in DEEPER:
        if plan.outcome(plan.best).likely_lost:
            deeper = MoveSearch(position, prices, effort, prepared=plan.best)
            plan = min(plan, deeper, key=lambda plan: plan.outcome(plan.best))
    return plan.best


def surest_move(position: Position) -> str | None:
    """One that wins every candidate, or else every one that the original game accepted."""
    search, candidates = sure_wins(position.rules.guesses), position.candidates
    original = candidates.take(candidates.within(load_words("original-accepted")))
    return search.guess(candidates, position.turns_left) or search.guess(original, position.turns_left)


def sequels(position: Position, word: str) -> Iterator[Position]:
    turns = (Turn(word, marks) for marks in partition(word, position.candidates))
    return (position.after(turn) for turn in turns if not turn.won)


def lines(solver: Wise, position: Position) -> Iterator[tuple[str, str]]:
    """The moves from here, wherever a wrong one could lose a word."""
    if len(position.candidates) > position.turns_left > 1:
        word = best_move(solver, position)
        yield " ".join(turn.feedback for turn in position.turns), word
        for sequel in sequels(position, word):
            yield from lines(solver, sequel)


def correction(solver: Wise, start: Position, opener: str) -> float:
    """The opener's expected guesses as the solver plays them out, less its estimate of them."""
    played_out = 1.0
    for sequel in sequels(start, opener):
        plan = MoveSearch(sequel, solver.prices(start.rules), replace(LIVE, first=4))
        played_out += plan.expected_guesses(plan.best) * plan.candidates.chances.sum()
    return round(played_out - MoveSearch(start, solver.prices(start.rules), LIVE).expected_guesses(opener), 4)


def familiar_moves(solver: Wise, rules: Rules) -> dict[str, str]:
    """What a game on an unknown page would work out as its second move, which is its slowest."""
    start = replace(rules, trusted=False, full_dictionary=False).start()
    seconds = sequels(start, FAMILIAR_OPENER)
    return {each.turns[0].feedback: MoveSearch(each, solver.prices(rules), LIVE).best for each in seconds}


def build(kind: str, name: str, hard: bool) -> None:
    solver, words, opener = Safe() if kind == "safe" else Wise(), load_words(name), OPENERS[kind, name, hard]
    start = Rules(answers=words, guesses=words, hard=hard, max_turns=TURNS).start()
    path, moves = book_path(kind, name, hard), {"": opener}
    root = start
    if hard and name != LISTS[0]:  # Few play this way, and the obscure words would make the search very long.
        root = replace(start, candidates=words.take(prior_for(words).likely))
    with Progress(path.stem, len(root.candidates)) as progress:
        for sequel in sequels(root, opener):
            moves.update(lines(solver, sequel))
            progress.advance(len(sequel.candidates))
    favourites = FAVOURITES.split() if (kind, name) == ("wise", LISTS[0]) else []
    book = {
        "source": f"Made by scripts/build_books.py from the {name} list and the prior",
        "licence": "MIT",
        "version": 1,
        "corrections": {word: correction(solver, start, word) for word in (opener, *favourites)},
        "moves": moves,
    }
    if favourites:
        book["familiar"] = familiar_moves(solver, start.rules)
    write_file(path, json.dumps(book, indent=0) + "\n")
    print(f"{path.stem}: {len(moves):,} moves")


def main(wanted: list[str]) -> None:
    books = {book_path(*key).stem: key for key in OPENERS}
    if not set(wanted) <= set(books):
        sys.exit(f"The books are: {', '.join(books)}.")
    for name in wanted or books:
        build(*books[name])


if __name__ == "__main__":
    main(sys.argv[1:])
