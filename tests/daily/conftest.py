import json
import sys
import threading
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest.mock import Mock

import pytest

from wordlebot.cli import main
from wordlebot.settings import Settings


@dataclass
class Windows:
    """Stands in for the start of a browser, which is slow, with a window in the tests' shared one."""

    browser: object
    now: datetime | None = None  # In Python and in the page, if set.
    saved: dict = field(default_factory=dict)  # The sites' state, by profile folder.
    opened: list = field(default_factory=list)

    def launch(self, playwright, folder, configured, timezone_id, **options):
        context = self.browser.new_context(timezone_id=timezone_id, storage_state=self.saved.get(folder))
        if self.now:
            context.clock.set_fixed_time(self.now)
        close = context.close

        def save_and_close():
            self.saved[folder] = context.storage_state()
            close()

        context.close = save_and_close
        self.opened.append(context)
        return context


@pytest.fixture
def windows(browser, monkeypatch):
    windows = Windows(browser)
    clock = Mock(now=lambda zone=None: (windows.now or datetime.now()).astimezone(zone))
    monkeypatch.setattr("wordlebot.settings.datetime", clock)
    monkeypatch.setattr("wordlebot.browser.window.opening.sync_playwright", nullcontext)
    monkeypatch.setattr("wordlebot.browser.window.opening.launch", windows.launch)
    return windows


@pytest.fixture
def own_site():
    """A local page whose switches a test may change between runs."""
    from wordlebot.localsite.server import LocalSite

    with LocalSite(switches={"animation": 0, "answer": "tiger"}) as site:
        yield site


@pytest.fixture
def wordlebot(own_site, windows, monkeypatch, capsys):
    """Run a command on `own_site` in this process, check its exit code, and return its JSON."""

    def run(command, *flags, code=0):
        site = ["--site", "local", "--url", own_site.url]
        monkeypatch.setattr(sys, "argv", ["wordlebot", command, "--json", *site, *map(str, flags)])
        ended, printed = main._run(), capsys.readouterr()
        assert ended == code, printed
        run.shown = printed.err
        return json.loads(printed.out)

    return run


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
