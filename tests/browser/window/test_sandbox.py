from unittest.mock import Mock

import pytest
from playwright.sync_api import Error

from wordlebot.base.errors import PageError
from wordlebot.browser.window import launch, sandbox

CLOSED = "Launch: Target closed\n<launching> /opt/sandbox/chrome\n[pid=7][err] "
REFUSALS = [
    "Chromium sandboxing failed!",
    "[7:ERROR:zygote_host_impl_linux.cc:130] No usable sandbox! If this is a Debian system",
    "[7:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured",
    "Failed to move to new namespace: PID namespaces supported, Network namespace supported",
    "[7:FATAL:sandbox/linux/services/credentials.cc:135] Check failed: . : Permission denied (13)",
]


@pytest.fixture
def tries(monkeypatch, tmp_path):
    """Launch where each try gives the next outcome. Returns whether each asked for the sandbox."""

    def tries(*outcomes, root=False):
        playwright = Mock()
        start = playwright.chromium.launch_persistent_context
        start.side_effect = outcomes
        monkeypatch.setattr(sandbox, "is_root", lambda: root)
        monkeypatch.setattr(launch, "installed_browser", lambda: None)
        launch.launch(playwright, tmp_path, None)
        return [call.kwargs["chromium_sandbox"] for call in start.call_args_list]

    return tries


def test_it_is_on_but_for_root_who_pays_for_no_failed_start(tries):
    assert (tries("context"), tries("context", root=True)) == ([True], [False])


@pytest.mark.parametrize("said", REFUSALS)
def test_where_it_is_refused_the_browser_runs_without(tries, said):
    assert tries(Error(CLOSED + said), "context") == [True, False]
    with pytest.raises(PageError, match="did not start"):
        tries(Error(CLOSED + said), Error(CLOSED + said), "context")


@pytest.mark.parametrize(
    "said", ["Out of memory", "[7:WARNING:sandbox_linux.cc:4] InitializeSandbox() called with threads"]
)
def test_no_other_failure_turns_it_off(tries, said):
    with pytest.raises(PageError, match="did not start"):
        tries(Error(CLOSED + said), "context")


def test_doctor_tells_of_a_real_browser_without_it(cli, site):
    report = cli("doctor", "--site", "local", "--url", site.url, "--json", code=None).json
    notes = [(each["status"], each["message"]) for each in report["findings"] if each["check"] == "sandbox"]
    cause = "ordinary user" if sandbox.is_root() else "user namespaces"
    assert len(notes) >= sandbox.is_root()
    assert all(status == "note" and cause in message for status, message in notes)
