"""Moves that `scripts/build_books.py` found in advance, by a deeper search than a game has time for."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from wordlebot.base.paths import bundled
from wordlebot.rules.position import Position, Rules
from wordlebot.solvers.planning.candidates import is_hard
from wordlebot.solvers.planning.vocabulary import worth_trying
from wordlebot.words.wordlists import load_words
from wordlebot.words.wordset import Words

LISTS = ("nyt-accepted", "original-accepted")  # Each book has one of these as both answers and guesses.
TURNS = 6
FAMILIAR_OPENER = "slate"  # For a dictionary that may lack the book's opener. It costs under 0.01 guesses.
# From so many boards on, an opener that leaves some board with few words beats one that narrows them all.
# Each is the best that was found by playing games out, then the best everyday word.
_OPENERS_BY_BOARDS = {24: ("rotan", "plane"), 6: ("peart", "dealt")}
EQUATION_OPENER = "52-34=18"  # Played out, it takes 39 guesses fewer in all than the estimate's favourite.


@dataclass(frozen=True)
class Book:
    words: str  # The name of its list.
    moves: dict[str, str]  # By the feedback so far, set apart by spaces.
    corrections: dict[str, float]  # For some openers, the guesses played out less the guesses estimated.
    familiar: dict[str, str]  # The second moves after FAMILIAR_OPENER, by its feedback.

    def move(self, position: Position) -> str | None:
        """The prepared guess, if the game has kept to the book and the guess may be played."""
        marks, moves = [turn.feedback for turn in position.turns], self.moves
        rules = position.rules
        if rules.everyday or not rules.full_dictionary:
            moves = {"": FAMILIAR_OPENER} | (
                {} if position.rejected or rules.refused_before else self.familiar
            )
        *played, word = (moves.get(" ".join(marks[:count])) for count in range(len(marks) + 1))
        if word is None or played != [turn.word for turn in position.turns]:
            return None
        if position.turns and not self._made_for(rules):
            return None  # The opener suits any such list, but the later moves do not.
        return word if word in (worth_trying(position) if rules.everyday else position.allowed) else None

    def opener_for(self, boards: int, position: Position) -> str | None:
        """None where the opener for one board serves as well."""
        best, familiar = next((each for few, each in _OPENERS_BY_BOARDS.items() if boards >= few), ("", ""))
        word = familiar if position.rules.everyday or not position.rules.full_dictionary else best
        return word if word and word in position.allowed else None

    def correction(self, opener: str) -> float:
        return self.corrections.get(opener, sum(self.corrections.values()) / len(self.corrections))

    def _made_for(self, rules: Rules) -> bool:
        plain = rules.max_turns >= TURNS and not rules.candidates_only
        # The familiar opener repeats no letter, so a page's way of marking repeats cannot mislead there.
        plain = plain and (rules.trusted or not rules.full_dictionary)
        return plain and 2 * len(rules.answers) > len(load_words(self.words))


def book_path(solver: str, words: str, hard: bool) -> Path:
    return bundled("model", f"{solver}-{words}{'-hard' if hard else ''}.json")


def book_for(solver: str, rules: Rules) -> Book | None:
    """The solver's book for these rules, if they accept all of its words and have many as answers."""
    name = _list_within(rules.guesses, rules.answers) if rules.length == 5 else None
    return _read(solver, name, is_hard(rules)) if name else None


@lru_cache(maxsize=4)
def _list_within(guesses: Words, answers: Words) -> str | None:
    for name in LISTS:
        words = load_words(name)
        if (
            len(answers) > 2000
            and not answers.usage
            and words.within(guesses).all()
            and answers.within(words).all()
        ):
            return name
    return None


@cache
def _read(solver: str, words: str, hard: bool) -> Book:
    stored = json.loads(book_path(solver, words, hard).read_bytes())
    return Book(words, stored["moves"], stored["corrections"], stored.get("familiar", {}))
