"""Keeps one attempt's record in step with the game, and in the log."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordlebot.base.errors import StorageError, UnwritableError
from wordlebot.game.events import Event, Finished, Played, Rejected, Reread, boards_of, main_board
from wordlebot.results.log import Log
from wordlebot.results.record import BOT, Record


class Journal:
    """A listener. A log that cannot be written does not stop the game: `trouble` says why it is not there."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.trouble: StorageError | None = None
        self.new_guesses = 0

    def __call__(self, event: Event) -> None:
        match event:
            case Played():
                self._note(event)
            case Rejected(word=word):
                self.update(rejected=(*self.record.rejected, word))
            case Reread(restarted=True):
                rows = len(self.record.guesses)
                self.note(f"The game restarted: the page emptied its board after row {rows}.")
                self.record = replace(self.record, guesses=(), boards=())
            case Reread():
                self.record = replace(self.record, guesses=(), boards=())
            case Finished(result=result):
                turns = max(self.record.max_turns, len(result.guesses))
                self.update(
                    outcome="won" if result.won else "lost",
                    answer=result.answer,
                    max_turns=turns,
                    boards=result.boards,
                )

    def _note(self, played: Played) -> None:
        self.new_guesses += played.ends_turn and not played.resumed
        known = [board.guesses for board in self.record.boards] or [self.record.guesses] * played.boards
        known[played.board] += (played.guess,)
        boards, rules = boards_of(known), played.before.rules
        self.record = replace(
            self.record, guesses=main_board(boards).guesses, boards=boards * (played.boards > 1)
        )
        if played.ends_turn:
            self.update(hard=rules.hard, language=rules.language_code)

    def note(self, sentence: str) -> None:
        if sentence not in (self.record.note or ""):
            self.update(note=f"{self.record.note or ''} {sentence}".strip())

    def update(self, **changes: Any) -> None:
        self.record = replace(self.record, **changes)
        try:
            with Log(write=True) as log:
                self.record, self.trouble = log.save(self.record), None
        except StorageError as error:
            self.trouble = error


def site_records(site: str | None, address: str | None, player: str = BOT) -> list[Record]:
    """The site's real games and attempts so far; none if the log is out of reach."""
    with suppress(UnwritableError), Log() as log:
        return log.records(site=site, address=address, player=player)
    return []


def check_log() -> None:
    """Raise if any part of the log is damaged, before a write can make that worse."""
    with suppress(UnwritableError), Log() as log:
        log.check()


def close_interrupted(records: list[Record]) -> list[Record]:
    """Mark as failed what a killed run left under way, and return it. The caller holds the site's lock."""
    journals = [Journal(record) for record in records if record.outcome == "playing"]
    for journal in journals:
        journal.update(outcome="failed", error="The run was killed before the game ended.")
    return [journal.record for journal in journals]
