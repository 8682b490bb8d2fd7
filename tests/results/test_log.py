import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from wordlebot.base.errors import StorageError
from wordlebot.game.events import Guess
from wordlebot.results.export import as_json
from wordlebot.results.log import Log, log_path
from wordlebot.results.record import Record

FORMAT_1 = Path(__file__).with_name("log-format-1.sql").read_text(encoding="utf-8")


def make_log(script):
    log_path().parent.mkdir()
    with closing(sqlite3.connect(log_path())) as database:
        database.executescript(script)


def test_a_log_of_the_first_format_opens_whole():
    make_log(FORMAT_1)
    with Log(write=True) as log:
        log.check()
        failed, won, practice, killed = log.records(practice=True)
        assert log.save(replace(killed, id=None)).id == 5
    assert won == Record(
        id=2,
        date=date(2026, 3, 1),
        site="local",
        address="bundled",
        solver="wise",
        outcome="won",
        answer="tiger",
        guesses=(Guess("salet", "bbbgy", 24), Guess("tiger", "ggggg", 1)),
        rejected=("tiler",),
        hard=True,
        started="2026-03-01T07:00:09+01:00",
    )
    assert won.score == "2/6*"
    assert (failed.outcome, failed.error, killed.outcome) == ("failed", "No board.", "playing")
    assert (practice.guesses[0].word, practice.score, practice.fills_day) == ("niño", "X/1", False)


def test_the_command_lists_attempts_but_not_practice(cli):
    make_log(FORMAT_1)
    assert [game["outcome"] for game in cli("log", "--json").json] == ["failed", "won", "failed"]
    assert cli("log", "--practice", "--last", 2).stdout.splitlines() == [
        "2026-03-02  auto   lost X/1   niño (practice)",
        "2026-03-03  local  playing    salet",
    ]


@pytest.mark.parametrize(
    ("script", "spoil", "says"),
    [
        (FORMAT_1 + "PRAGMA user_version = 99;", bytes, "newer wordlebot"),
        ("CREATE TABLE games (title);", bytes, "another program"),
        (FORMAT_1, lambda data: b"My diary" + data[8:], "damaged"),
        (FORMAT_1, lambda data: data[:5000], "damaged"),
        (FORMAT_1 + "UPDATE games SET guesses = '[[';", bytes, "damaged"),
    ],
    ids=["newer", "foreign", "header", "cut short", "row"],
)
def test_a_newer_or_damaged_log_is_refused_and_left_as_it_is(script, spoil, says):
    make_log(script)
    log_path().write_bytes(before := spoil(log_path().read_bytes()))
    with pytest.raises(StorageError, match=says), Log(write=True) as log:
        log.records()
    assert log_path().read_bytes() == before


def test_reading_makes_no_log():
    with Log() as log:
        assert log.records() == []
    assert not log_path().exists()


def test_a_day_takes_one_result_however_many_write_at_once(games):
    def save(record):
        try:
            with Log(write=True) as log:
                return log.save(record).outcome
        except StorageError as error:
            return str(error).rpartition(". ")[2]

    with ThreadPoolExecutor(6) as pool:
        outcomes = sorted(pool.map(save, games("!") * 2 + games("3") * 4))
    assert outcomes == ["That day already has a result."] * 3 + ["failed", "failed", "won"]


def test_a_write_that_was_cut_off_is_undone():
    make_log(FORMAT_1)
    before = log_path().read_bytes()
    script = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.execute("PRAGMA cache_size = 1")
database.execute("UPDATE games SET error = zeroblob(999999)")
os._exit(0)
"""
    subprocess.run([sys.executable, "-Sc", script, log_path()], check=True)
    assert log_path().read_bytes() != before
    with Log() as log:
        assert [record.error for record in log.records()] == ["No board.", None, None]


def test_a_log_with_tokens_keeps_its_games_and_loses_the_tokens(games):
    address = "https://a.test/?lang=fr"
    old = games("3!4", address=f"{address}&token=hush-one") + games(
        "..52", address=f"{address}&token=hush-two"
    )
    old[1] = replace(old[1], error='The page shows: "No hush-one at https://me:hush@a.test/".')
    with Log(write=True) as log:
        for record in old:
            log.save(record)
    before = log_path().read_bytes()
    for write in (False, True):
        with Log(write=write) as log:
            records = log.records(site="local", practice=True)
        results = [(len(record.guesses), record.address) for record in records if record.fills_day]
        assert results == [(3, address), (4, address), (5, f"{address}#2"), (2, address)]
        assert len(records) == 5 and "hush" not in str(records)
        assert b"hush" not in log_path().read_bytes() if write else log_path().read_bytes() == before


def test_an_export_with_a_token_is_imported_without_it(cli, games):
    Path("old.json").write_text(as_json(games("3", address="https://a.test/?token=hush")))
    assert [cli("import", "old.json", "--json").json["added"] for _ in range(2)] == [1, 0]
    assert b"hush" not in log_path().read_bytes()
