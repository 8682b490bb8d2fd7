import itertools
import time
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from wordlebot.daily.schedule import foreground
from wordlebot.daily.schedule.clock import moment, next_run, times_in
from wordlebot.settings import Settings

PARIS = "Europe/Paris"


@pytest.mark.parametrize(
    ("now", "at", "filled", "expected"),
    [
        ("2026-06-01T06:00", "07:30", False, "2026-06-01T07:30+02:00"),
        ("2026-06-01T09:40", "07:30", False, "2026-06-01T10:30+02:00"),  # the next hourly try
        ("2026-06-01T06:00", "07:30", True, "2026-06-02T07:30+02:00"),
        ("2026-06-01T23:40", "07:30", False, "2026-06-02T07:30+02:00"),
        ("2026-03-28T12:00", "02:30", True, "2026-03-29T03:30+02:00"),  # 02:30 never comes
        ("2026-10-24T12:00", "02:30", True, "2026-10-25T02:30+02:00"),  # 02:30 comes twice
    ],
)
def test_the_next_run(now, at, filled, expected):
    due = next_run(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(PARIS)), at, PARIS, filled)
    assert due.isoformat(timespec="minutes") == expected


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="cannot change the system's zone")
def test_the_systems_zone_changes_like_a_named_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        found = [moment(day, "02:30", None).isoformat() for day in (date(2026, 3, 29), date(2026, 10, 25))]
    time.tzset()
    assert found == ["2026-03-29T03:30:00+02:00", "2026-10-25T02:30:00+02:00"]


@pytest.mark.parametrize(
    ("zone", "expected"),
    [("Asia/Kathmandu", [(1, 15)]), (PARIS, [(5, 0), (6, 0)]), ("Australia/Lord_Howe", [(20, 0), (20, 30)])],
)
def test_a_utc_scheduler_meets_the_players_hour_all_year(zone, expected):
    assert times_in(UTC, "07:00", zone) == expected


@pytest.mark.parametrize(
    "start", [datetime(2026, 3, 27, 12, tzinfo=UTC), datetime(2026, 10, 23, 12, tzinfo=UTC)]
)
def test_the_foreground_loop_fills_each_day_once_over_a_clock_change(monkeypatch, start):
    clock = SimpleNamespace(now=start)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + timedelta(seconds=seconds))
    monkeypatch.setattr(foreground, "time", clock)
    monkeypatch.setattr(Settings, "now", lambda self: clock.now.astimezone(ZoneInfo(PARIS)))
    outcomes, tried = iter(["won", "failed", "failed", "lost", "won", "won"]), []

    settings = Settings(at="02:30", timezone=PARIS)

    def play():
        tried.append(((settings.today() - start.date()).days, f"{settings.now():%H:%M}"))
        return [SimpleNamespace(outcome=each, name="mine") for each in ("already-played", next(outcomes))]

    list(itertools.islice(foreground.play_daily(settings, play), 12))
    first, change = ("13:00", "03:30") if start.month == 3 else ("14:00", "02:30")
    assert tried == [(0, first), (1, "02:30"), (1, "03:30"), (1, "04:30"), (2, change), (3, "02:30")]


@pytest.mark.parametrize(("outcome", "problem"), [("lost", None), ("failed", "failed on mine")])
def test_health_follows_the_last_try_and_the_process(outcome, problem, monkeypatch):
    def wait(due, settings):
        assert problem in foreground.ill_health() if problem else foreground.ill_health() is None
        monkeypatch.setattr(foreground, "time", SimpleNamespace(time=lambda: due.timestamp() + 3600))
        assert "overdue" in foreground.ill_health()
        raise KeyboardInterrupt

    monkeypatch.setattr(foreground, "_wait_until", wait)
    with pytest.raises(KeyboardInterrupt):
        list(
            foreground.play_daily(
                Settings(at="00:00"), lambda: [SimpleNamespace(outcome=outcome, name="mine")]
            )
        )
    assert "not running" in foreground.ill_health()
