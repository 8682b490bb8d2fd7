"""As on an Intel Mac with a Python for which Numba has no wheel."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def no_numba(tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError('No module named numba')")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(ROOT)]))


@pytest.mark.parametrize(
    ("machine", "python", "versions"),
    [("x86_64", "3.13", ["0.62"]), ("x86_64", "3.14", []), ("arm64", "3.14", ["0.62", "0.63"])],
)
def test_a_mac_asks_only_for_what_has_wheels(machine, python, versions):
    mac = {"sys_platform": "darwin", "platform_machine": machine, "python_version": python}
    needs = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    wanted = [need.specifier for need in needs if need.name == "numba" and need.marker.evaluate(mac)]
    assert [version for each in wanted for version in each.filter(["0.62", "0.63"])] == versions


def test_play_and_assist_work(cli, site):
    assert "tiger" in cli("play", "--url", f"{site.url}?animation=0&answer=tiger", "--json").stdout
    assert "Best guesses" in cli("assist", "crane=bybby").stdout


def test_work_that_numba_only_speeds_up_is_done_without(cli):
    script = (
        "from wordlebot.search import measures as m; from wordlebot.words.wordset import Words\n"
        "m.KERNEL_CELLS = 0; from wordlebot.lab.openers import opener_costs\n"
        "words = Words.of(['tiger', 'timer', 'crane'])\n"
        "print(m.guess_costs(m.GROUPS, words, words), opener_costs(m.GROUPS, words, words))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[1 0 0] [1 0 0]"


@pytest.mark.parametrize("command", ["lab pairs", "optimize"])
def test_what_needs_it_says_so(cli, command):
    assert cli(*command.split(), code=2).stderr.splitlines()[-1].startswith("wordlebot: This needs Numba")
