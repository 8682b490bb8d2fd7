"""Keeps a person company as they play. The panel spoils nothing until they ask."""

from collections.abc import Callable
from typing import Any, Protocol

from wordlebot.browser.game import PageGame
from wordlebot.browser.watch.panel import Panel
from wordlebot.daily.journal import Journal
from wordlebot.game.events import Chosen, Event, Finished, Guess, Played, Reread
from wordlebot.results.record import Record
from wordlebot.rules.position import Position
from wordlebot.solvers.player import Player

HINT_LEVELS = 3


class Tutor(Protocol):
    reviews: list[dict[str, Any]]

    def hints(self, player: Player, position: Position, level: int) -> list[str]: ...

    def review(self, player: Player, record: Record, position: Position) -> list[dict[str, Any]]: ...


class Company:
    """A listener, which must come after the journal."""

    def __init__(self, game: PageGame, player: Player, journal: Journal, tutor: Tutor) -> None:
        self.game, self.player, self.journal, self.tutor = game, player, journal, tutor
        self.panel = Panel(game.reader, player, controls=False)
        self.panel.show(solver=journal.record.player, help={"level": 0, "hints": []})
        self._position: Position | None = None
        self._level = 0

    def __call__(self, event: Event) -> None:
        match event:
            case Chosen(position=position):
                self._position = position
            case Played(before=before, guess=guess, boards=boards):
                self._position, self._level = before, 0
                rows = [vars(guess) | {"remaining": None}] * (boards == 1)
                self.panel.show(turns=self.panel.state["turns"] + rows, help={"level": 0, "hints": []})
            case Reread():
                self.panel.show(turns=[])
            case Finished() if self._position:
                ratings = self.tutor.review(self.player, self.journal.record, self._position)
                self.panel.state |= {"help": None, "turns": ratings or self.panel.state["turns"]}
                self.panel(event)
                if ratings and (own := self.tutor.reviews[-1]["bot"]):
                    score = len(own) if Guess(**own[-1]).won else "X"
                    self.panel.show(result=f"{self.panel.state['result']} · bot {score}")

    def takes_the_turn(self, check: Callable[[], None]) -> str | None:
        """Wait for the person's word. None if they ask the bot to play."""
        while (word := self.game.watch()) is None:
            check()
            request, position = self.panel.request(), self._position
            if self.panel.state.get("notice") != self.game.notice:
                self.panel.show(notice=self.game.notice)
            if position and request == "play" and not self.game.is_turning:
                self.journal.note(f"The bot played guess {len(position.turns) + 1}.")
                return None
            if position and request == "hint" and self._level < HINT_LEVELS:
                self._level += 1
                self.journal.note(f"Hint {self._level} before guess {len(position.turns) + 1}.")
                hints = self.tutor.hints(self.player, position, self._level)
                self.panel.show(help={"level": self._level, "hints": hints})
        return word
