import json
import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from wordlebot.browser.window.processes import browsers_on
from wordlebot.daily.target import resolve_target
from wordlebot.settings import Settings

# It does what the person would: signs in through a pop-up, and at the end may close the window.
PAGE = """<script type="module">
const tell = (what) => fetch("REPORT" + what, { mode: "no-cors" });
if (opener) {
  await new Promise((done) => setTimeout(done, 500));
  document.cookie = "account=me; max-age=86400";
  localStorage.streak = 7;
  await tell("signed-in");
  close();
} else if (localStorage.streak) {
  await tell(`${document.cookie},${localStorage.streak}`);
} else open(location.href);
</script>"""
# Runs the command, and closes its window once there is a file called "close".
CLOSER = """
import os
from wordlebot.browser.window import handover
from wordlebot.cli.main import main

def wait(context, watchdog, usual=handover._wait):
    while not os.path.exists("close"):
        context.pages[0].wait_for_timeout(50)
    for page in context.pages:
        page.close()
    usual(context, watchdog)

handover._wait = wait
main()
"""


@pytest.fixture
def told():
    """What `page.html` reports. As a page that we serve, it has a new port in each run."""
    reports = queue.Queue()

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(204)
            self.end_headers()
            reports.put(self.path[1:])

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        Path("page.html").write_text(PAGE.replace("REPORT", f"http://127.0.0.1:{server.server_port}/"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield lambda: reports.get(timeout=120)
        server.shutdown()


@contextmanager
def logging_in(display, *program):
    command = [sys.executable, *program, "login", "--url", "page.html", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | display, start_new_session=True, **pipes) as login:
        try:
            assert login.stderr.readline().startswith("Opened auto")
            yield login
        finally:
            login.terminate()


@pytest.mark.parametrize("ending", ["window", "Ctrl-C"])
def test_a_sign_in_is_there_for_the_next_headless_game(cli, xvfb, told, home, ending):
    folder = resolve_target(Settings(url="page.html")).folder
    with logging_in(xvfb, *(("-c", CLOSER) if ending == "window" else ("-m", "wordlebot"))) as login:
        assert told() == "signed-in"
        assert "Another run kept" in cli("play", "--url", "page.html", "--deadline", 0.1, code=None).stderr
        Path("close").touch() if ending == "window" else os.killpg(login.pid, signal.SIGINT)
        assert login.wait(120) == 0
        assert json.load(login.stdout)["browser_profile"] == str(folder)
        assert "spends that account's puzzle" in login.stderr.read()
    assert not browsers_on(folder) and not (home / "evidence").exists()
    assert json.loads((folder / "Default/Preferences").read_bytes())["credentials_enable_service"] is False
    assert "No board" in cli("play", "--url", "page.html", "--timeout", 2, "--retries", 0, code=3).stderr
    assert told() == "account=me,7"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(cli, home):
    run = cli("login", "--json", env={"DISPLAY": "", "WAYLAND_DISPLAY": ""}, code=2)
    assert "no display" in run.json["error"] and "ssh -X" in run.json["error"] and not home.exists()
