"""What a person who plays on a page can ask for."""

from dataclasses import dataclass, field
from typing import Any

from wordlebot.base.errors import InputError
from wordlebot.coach.assistant import Assistant
from wordlebot.coach.review import PlayedGame, review
from wordlebot.results.record import Record
from wordlebot.rules.position import Position
from wordlebot.solvers.player import Player


@dataclass
class Tutor:
    words: str | None = None
    reviews: list[dict[str, Any]] = field(default_factory=list)

    def hints(self, player: Player, position: Position, level: int) -> list[str]:
        """Those of `assist --hint`, up to this level."""
        advice = Assistant(player, position.rules, turns=position.turns).advice(hint=level)
        left, hints = advice["remaining"], advice["hints"]
        count = f"{left:,} word{'s' * (left != 1)} left" + " on the nearest board" * bool(position.others)
        return [f"{count}.", *hints, *["Any more would give it away."] * (len(hints) < level - 1)]

    def review(self, player: Player, record: Record, position: Position) -> list[dict[str, Any]]:
        """Each guess's rating; none for a kind of game that has no review."""
        try:
            game = PlayedGame.logged(record, position.rules.language)
            self.reviews.append(review(game, player, self.words, position.rules.past_answers))
        except InputError:
            return []
        guesses: list[dict[str, Any]] = self.reviews[-1]["guesses"]
        return guesses
