import json
import logging
import os
import threading
from dataclasses import replace
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from wordlebot.daily import secrets
from wordlebot.daily.notify import announce, message, problems
from wordlebot.game.events import Guess
from wordlebot.results.record import Record
from wordlebot.settings import Settings

WON = Record(
    date=date(2026, 3, 1),
    site="local",
    address="local",
    solver="wise",
    outcome="won",
    answer="tiger",
    guesses=(Guess("salet", "bbbgy", 24), Guess("tiger", "ggggg", 1)),
    started="2026-03-01T07:00:00+00:00",
)
LOST = replace(WON, outcome="lost", guesses=WON.guesses[:1])
FAILED = replace(WON, outcome="failed", guesses=(), error="No board after 30 s. See /evidence/0700.")


class Inbox(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.received.append((self.path, json.loads(body or "null")))
        self.send_response(self.server.status)
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *details):
        pass


@pytest.fixture
def inbox(monkeypatch):
    monkeypatch.setenv("TOKEN", "hush")
    with HTTPServer(("127.0.0.1", 0), Inbox) as server:
        server.received, server.status = [], 200
        host = f"127.0.0.1:{server.server_port}"
        server.settings = Settings(
            notify=(f"json://{host}/${{TOKEN}}",), heartbeat=f"http://{host}/beat-hush"
        )
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("record", "when", "paths"),
    [
        (WON, "failure", ["/beat-hush"]),
        (WON, "always", ["/hush", "/beat-hush"]),
        (LOST, "failure", ["/hush", "/beat-hush"]),
        (FAILED, "failure", ["/hush"]),
        (replace(WON, outcome="already-played"), "always", []),
        (replace(WON, practice=True), "always", []),
    ],
)
def test_what_is_sent_when(inbox, record, when, paths):
    announce(replace(inbox.settings, notify_on=when), record)
    assert [path for path, _ in inbox.received] == paths


@pytest.mark.parametrize(
    ("spoilers", "grid"), [(False, "⬛⬛⬛🟩🟨"), (True, "⬛⬛⬛🟩🟨 SALET\nAnswer: TIGER")]
)
def test_words_are_sent_only_on_request(inbox, spoilers, grid):
    announce(replace(inbox.settings, notify_spoilers=spoilers), LOST)
    assert inbox.received[0][1]["message"] == f"wordlebot 2026-03-01 X/6\n{grid}"


def test_one_cause_is_told_once_a_day(inbox):
    for record, total in [
        (FAILED, 1),
        (replace(FAILED, error="No board after 31 s. See /evidence/0800."), 1),
        (replace(FAILED, error="A captcha."), 2),
        (replace(FAILED, date=date(2026, 3, 2)), 3),
    ]:
        announce(inbox.settings, record)
        assert len(inbox.received) == total


def test_an_undelivered_notice_is_tried_again(inbox):
    for inbox.status in (500, 200, 200):
        announce(inbox.settings, FAILED)
    assert len(inbox.received) == 2


def test_failures_are_warnings_that_keep_the_secret(inbox, caplog):
    inbox.status = 500
    settings = replace(inbox.settings, notify=("nonsense://hush", "json://${UNSET}", *inbox.settings.notify))
    with caplog.at_level(logging.DEBUG):
        announce(settings, LOST)
    ours = [record.getMessage() for record in caplog.records if record.name.startswith("wordlebot")]
    assert len(ours) == 4 and "UNSET" in ours[1] and "500" in ours[3]
    assert "hush" not in "".join(ours)
    assert not logging.getLogger("apprise").propagate


def test_bad_addresses_are_found_without_sending(inbox):
    assert problems(inbox.settings) == inbox.received == []
    found = problems(Settings(notify=("hush",), heartbeat="file:///hush"))
    assert [problem.split(":")[0] for problem in found] == ["notify, entry 1", "heartbeat"]
    assert "hush" not in "".join(found)


def test_kept_secrets_serve_a_bare_environment(inbox, monkeypatch):
    secrets.keep({name: secrets.value_of(name) for name in secrets.names_in(inbox.settings)})
    monkeypatch.delenv("TOKEN")
    announce(inbox.settings, FAILED)
    assert inbox.received[0][0] == "/hush"
    assert os.name == "nt" or secrets.secrets_path().stat().st_mode & 0o077 == 0


def test_a_failure_gives_no_word_away_unless_asked():
    error = """The solver "wise" chose 'tiger', but it isn't taken: the page shows "tige". See /a/b."""
    record = replace(FAILED, error=error)
    assert message(record)[1].startswith(
        """The solver "wise" chose "…", but it isn't taken: the page shows "…". See"""
    )
    assert error in message(record, spoilers=True)[1]
