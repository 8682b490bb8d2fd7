"""The part of the log that a user asks about, whole or split by site, solver or period."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from wordlebot.results.record import Record
from wordlebot.results.stats import PERIODS, Summary, by_kind, by_site, first_day, grouped, summarize


@dataclass(frozen=True)
class Selection:
    """`history` is every solver's, at all dates: it tells when play began, and which days were missed."""

    history: Sequence[Record]  # Oldest first.
    today: date
    since: date = date.min
    until: date = date.max
    solver: str | None = None

    def records(self) -> list[Record]:
        return [record for record in self._dated() if self.solver in (None, record.solver)]

    def summary(self) -> Summary:
        return self._summary(self._dated(), self._start(), self.until)

    def kinds(self) -> dict[str, "Selection"]:
        """Figures of unlike games are never added up."""
        return {kind: replace(self, history=group) for kind, group in by_kind(self.history).items()}

    def split(self, by: str) -> dict[str, Summary]:
        if by in PERIODS:
            return self._periods(PERIODS[by]) if self.history else {}
        if by == "site":
            parts = {name: replace(self, history=group) for name, group in by_site(self.history).items()}
        else:
            solvers = grouped(self.records(), lambda record: record.solver)
            parts = {name: self._time_of(name, group) for name, group in solvers.items()}
        return {name: part.summary() for name, part in parts.items()}

    def _time_of(self, solver: str, games: Sequence[Record]) -> "Selection":
        """From a solver's first game to its last, or onward if it is still in use."""
        in_use = games[-1].date == self.history[-1].date
        return replace(
            self, solver=solver, since=games[0].date, until=self.until if in_use else games[-1].date
        )

    def _periods(self, period_of: Callable[[date], str]) -> dict[str, Summary]:
        """Periods with no game at all are there too: those are the ones to notice."""
        last = min(self.until, max(self.today, self.history[-1].date))
        days = defaultdict(list)
        for day in map(
            date.fromordinal, range(max(self.since, self.history[0].date).toordinal(), last.toordinal() + 1)
        ):
            days[period_of(day)].append(day)
        groups, start = grouped(self._dated(), lambda record: period_of(record.date)), self._start()
        return {
            name: self._summary(groups.get(name, []), max(span[0], start), span[-1])
            for name, span in days.items()
        }

    def _summary(self, records: Sequence[Record], first: date, last: date) -> Summary:
        whole = summarize(records, self.today, first, last)
        if self.solver is None:
            return whole
        own = [record for record in records if record.solver == self.solver]
        # A day that another solver played was not missed.
        return replace(summarize(own, self.today, first, last), missed=whole.missed)

    def _start(self) -> date:
        return max(self.since, first_day(self.history))

    def _dated(self) -> list[Record]:
        return [record for record in self.history if self.since <= record.date <= self.until]
