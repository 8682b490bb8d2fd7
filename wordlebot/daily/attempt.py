"""One try at a game: open the browser, reach the board, play, and keep the record."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from wordlebot.base.errors import FatalPageError, WordlebotError
from wordlebot.browser.arrival import open_game, visit
from wordlebot.browser.game import Pacing, PageGame
from wordlebot.browser.watch.show import Show
from wordlebot.browser.window.opening import Window, WindowClosed, open_window
from wordlebot.daily.journal import Journal, site_records
from wordlebot.daily.plan import Plan
from wordlebot.play import Event, Listener, Played, play
from wordlebot.results.record import Record

log = logging.getLogger(__name__)


class MidnightPassed(Exception):
    """The date changed while the page was loading, so it is not known which day's puzzle it shows."""


@dataclass
class Attempt:
    plan: Plan
    profile: Path | None
    deadline: float
    listeners: Sequence[Listener] = ()
    on_result: Callable[[Record], None] = lambda record: None

    def __post_init__(self) -> None:
        self.journals = [Journal(self.plan.new_record())]

    def run(self) -> None:
        """Play the plan's games. A failure is logged, and raised."""
        plan = self.plan
        try:
            with (
                plan.target.served(plan.answer) as location,
                open_window(plan.settings, self.profile, location.port, self.deadline) as window,
                Show(window, plan.settings, plan.recording) as show,
            ):
                visit(window.page, location.url, plan.settings.timeout)
                for number in range(plan.games):
                    with self._game(window, show) as game:
                        self._play(game, show)
                        if number + 1 < plan.games and not self._next_game(game, window, show):
                            break
                show.linger()
        except (WordlebotError, KeyboardInterrupt, SystemExit) as error:
            journal, stopped = self.journals[-1], not isinstance(error, WordlebotError)
            if journal.record.outcome == "playing":
                journal.update(outcome="failed", error="The run was interrupted." if stopped else str(error))
                raise
            if stopped:
                raise
            if not isinstance(error, WindowClosed):  # The result stands, whatever followed it.
                log.warning("%s", error)

    @contextmanager
    def _game(self, window: Window, show: Show) -> Iterator[PageGame]:
        plan = self.plan
        pacing = Pacing(plan.settings.timeout, show.after_key)
        with open_game(window.page, plan.target.profile, pacing, window.watchdog.check) as game:
            if not plan.practice and plan.settings.today() != self.journals[-1].record.date:
                raise MidnightPassed
            yield game

    def _play(self, game: PageGame, show: Show) -> None:
        plan, journal = self.plan, self.journals[-1]
        day = journal.record.date
        records = site_records(plan.target.name, plan.target.address)
        rules = game.begin(plan.rules(game.length, records, day))
        if not plan.practice and (old := _earlier_game(game, records, day)):
            if rules.trusted or not game.next_game():
                raise FatalPageError(
                    f"The page still shows the finished game of {old.date}. "
                    "Set `timezone` to where its day changes."
                )
            rules = game.begin(rules)
        journal.update(max_turns=rules.max_turns)
        replay = _Replay([] if plan.practice else _attempts_on(day, records, rules.length))
        listeners: list[Listener] = [journal, replay, *self.listeners, *show.listeners(game, plan.player)]
        play(game, plan.player, rules, listeners, replay=replay.words)
        self.on_result(journal.record)

    def _next_game(self, game: PageGame, window: Window, show: Show) -> bool:
        show.rest()
        if not game.next_game():
            log.warning("The page offers no new game, so play stops here.")
            return False
        window.watchdog.deadline = time.monotonic() + self.plan.settings.deadline
        self.journals.append(Journal(self.plan.new_record()))
        return True


def _earlier_game(game: PageGame, records: list[Record], day: date) -> Record | None:
    """The last day's record, if the board still shows it. It must not be logged again as today's."""
    last = [record for record in records if record.fills_day and record.date != day][-1:]
    return next((r for r in last if r.guesses and r.turns == game.turns), None)


def _attempts_on(day: date, records: list[Record], length: int) -> list[Record]:
    return [r for r in records if r.date == day and all(len(guess.word) == length for guess in r.guesses)]


class _Replay:
    """The day's logged guesses. They were spent, so any that the page has lost are typed again.

    As a listener, it gives them up once the board differs from the log: that is another game.
    """

    def __init__(self, attempts: list[Record]) -> None:
        self.turns = max((record.turns for record in reversed(attempts)), key=len, default=[])
        self.words = [turn.word for turn in self.turns]

    def __call__(self, event: Event) -> None:
        if isinstance(event, Played) and (event.guess.word, event.guess.feedback) not in self.turns:
            self.words.clear()
