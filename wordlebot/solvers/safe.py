"""The solver for those who would give up speed to keep a streak."""

from wordlebot.rules.position import Position, Rules
from wordlebot.solvers.planning.book import Book, book_for
from wordlebot.solvers.planning.candidates import Prices, is_hard
from wordlebot.solvers.wise import Wise


class Safe(Wise):
    """Wins first, whatever the word, and only then saves guesses."""

    def prices(self, rules: Rules) -> Prices:
        return Prices(by_chance=20, by_word=500, likely=50_000)

    def _book(self, rules: Rules) -> Book | None:
        # No book can win every word in hard mode. There, this one at least keeps the likely words safe.
        return book_for("wise" if is_hard(rules) else "safe", rules)

    def _keeps_to_book(self, position: Position) -> bool:
        """A history changes which words are likely, but not which can be lost."""
        return not is_hard(position.rules)
