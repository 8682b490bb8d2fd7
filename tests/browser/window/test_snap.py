"""Ubuntu's Chromium, with stand-ins for the snap and for the script that starts it."""

import shutil
import sys
from contextlib import ExitStack

import pytest

from wordlebot.browser.window import find
from wordlebot.browser.window.opening import prepare

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="snaps are Linux's")


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{tmp_path}/snap/bin")
    monkeypatch.setattr(find, "UNIX_FOLDERS", ())

    def add(name, script=""):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return str(path)

    return add


def folder_for(profile, browser=None):
    with ExitStack() as stack:
        return prepare(profile, browser, stack)


def test_a_snap_is_the_last_resort(add):
    add("bin/chromium-browser", 'exec /snap/bin/chromium "$@"')
    assert find.installed_browser() is None
    assert add("snap/bin/chromium") == find.installed_browser()
    assert add("bin/chromium-browser") == find.installed_browser()


def test_a_profile_moves_to_where_the_snap_may_write(add, tmp_path, home):
    profile, other = home / "browser/site", add("other")
    add("snap/bin/chromium")
    assert folder_for(profile, other) == profile
    (profile / "Cookies").touch()
    moved = folder_for(profile)
    assert moved.is_relative_to(tmp_path / "snap/chromium/common") and (moved / "Cookies").exists()
    assert moved.stat().st_mode & 0o077 == 0
    assert folder_for(profile) == folder_for(profile, other) == moved
    assert folder_for(None).parent == moved.parent


@pytest.mark.parametrize("deleted", ["home/browser/site", "snap/chromium"])
def test_deleting_either_folder_signs_out(add, home, deleted):
    add("snap/bin/chromium")
    (folder_for(home / "browser/site") / "Cookies").touch()
    shutil.rmtree(deleted)
    assert list(folder_for(home / "browser/site").iterdir()) == []
