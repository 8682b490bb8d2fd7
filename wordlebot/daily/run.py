"""A day's game, come what may: one run at a time, with retries, and the user told of the outcome."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path

from wordlebot.base.errors import FatalPageError, PageError, WordlebotError
from wordlebot.base.redact import redact
from wordlebot.browser.window.find import check_browser
from wordlebot.daily.journal import Journal, check_log, close_interrupted, site_records
from wordlebot.daily.lock import hold_profile
from wordlebot.daily.notify import announce
from wordlebot.daily.plan import Plan
from wordlebot.game.events import Listener
from wordlebot.results.record import Record
from wordlebot.settings import Settings

MAX_BACKOFF_SECONDS = 300

log = logging.getLogger(__name__)


def play_today(settings: Settings) -> Record:
    return run(Plan(settings))[0]


def run(
    plan: Plan, listeners: Sequence[Listener] = (), on_result: Callable[[Record], None] = lambda record: None
) -> list[Record]:
    """The record of each game played. A page failure is a failed record; any other error is raised.

    A finished game that could not be logged has an `error` that says so.
    """
    try:
        plan.check()
        check_browser(plan.settings.browser, plan.settings.headed)
        if done := _todays_result(plan):
            return [done]
        check_log()
        return _Run(plan, listeners, on_result, time.monotonic() + plan.settings.deadline).play()
    except WordlebotError as error:
        announce(plan.settings, _failure(plan, error))
        raise


@dataclass
class _Run:
    plan: Plan
    listeners: Sequence[Listener]
    on_result: Callable[[Record], None]
    deadline: float
    failures: list[Journal] = field(default_factory=list)  # The attempts that were tried again.

    def play(self) -> list[Record]:
        plan, target = self.plan, self.plan.target
        with nullcontext() if plan.practice else hold_profile(target.folder, self.deadline) as profile:
            if done := _todays_result(plan):  # Another run got there first.
                return [done]
            killed = close_interrupted(site_records(target.name, target.address)) if profile else []
            journals = self._try(profile)
        for record in (*killed, *(failure.record for failure in self.failures)):
            if record.date < journals[0].record.date:  # That day is missed for good, and nobody was told.
                announce(plan.settings, record)
        return [self._conclude(journal) for journal in journals]

    def _try(self, profile: Path | None) -> list[Journal]:
        """The journals of the last attempt."""
        from wordlebot.daily.attempt import Attempt, MidnightPassed

        while True:
            attempt = Attempt(self.plan, profile, self.deadline, self.listeners, self.on_result)
            try:
                attempt.run()
            except MidnightPassed:
                continue
            except PageError as error:
                if len(attempt.journals) == 1 and self._back_off(error):
                    self.failures += attempt.journals
                    continue
            return attempt.journals

    def _back_off(self, error: PageError) -> bool:
        """Wait before the next attempt, if there is to be one."""
        settings, failed = self.plan.settings, len(self.failures)
        pause = min(settings.backoff * 2 ** min(failed, 20), MAX_BACKOFF_SECONDS)
        spent = failed >= settings.retries or time.monotonic() + pause >= self.deadline
        if spent or isinstance(error, FatalPageError):
            return False
        log.warning("%s\nTrying again in %g s.", error, pause)
        time.sleep(pause)
        return True

    def _conclude(self, journal: Journal) -> Record:
        """Announce the game, and give its record as the caller is to see it."""
        record = journal.record
        if journal.trouble:
            record = replace(record, error="\n".join(filter(None, [record.error, str(journal.trouble)])))
        announce(self.plan.settings, replace(record, outcome="failed") if record.error else record)
        guessed = any(each.new_guesses for each in (*self.failures, journal))
        return record if guessed or record.error else replace(record, outcome="already-played")


def _todays_result(plan: Plan) -> Record | None:
    if plan.practice:
        return None
    today, records = plan.settings.today(), site_records(plan.target.name, plan.target.address)
    done = (record for record in records if record.fills_day and record.date == today)
    return next((replace(record, outcome="already-played") for record in done), None)


def _failure(plan: Plan, error: WordlebotError) -> Record:
    """For the notification alone. It asks nothing of the site or the solver, which may be what is wrong."""
    settings = plan.settings
    return Record(
        date=settings.today(),
        site=redact(settings.site or ("auto" if settings.url else "local")),
        address="",
        solver="",
        outcome="failed",
        practice=plan.practice,
        started="",
        error=str(error),
    )
