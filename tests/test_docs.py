"""Runs the commands in the manual, page by page, and follows its links."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(page):
    blocks = re.findall(r"```\w*\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    lines = (line for block in blocks for line in block.splitlines() if line.startswith("wordlebot "))
    return [shlex.split(line, comments=True)[1:] for line in lines]


def made_local(arguments, url):
    """The same command with no network, display or real scheduler, and with quick tiles."""
    swaps = {"URL": url, "--headed": "--headless"}
    arguments = [url if each.startswith("https://") else swaps.get(each, each) for each in arguments]
    if arguments[0] == "schedule":
        return [*arguments, "--print"]
    if arguments[0] == "init":
        puzzle = [] if "--puzzle" in arguments else ["--puzzle", "mine=local"]
        return [*arguments, *puzzle, "--no-check", "--no-schedule", "--force", "--config", "made.yaml"]
    if arguments[0] == "login" or {"--manual", "--open"} & set(arguments):  # It would wait for a person.
        return [*arguments, "--help"]
    if arguments[0] in ("play", "doctor") and not {"--url", "mysite.yaml"} & set(arguments):
        arguments += ["--url", url] if "--site" in arguments else ["--site", "local", "--url", url]
    return [*arguments, "--pace", "0"] if arguments[0] == "play" else arguments


def serves_the_game(arguments):
    command = [sys.executable, "-m", "wordlebot", *arguments, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            with urlopen(re.search(r"http://[\d.:]+/", server.stdout.readline())[0]) as reply:
                return b"wordle-app-game" in reply.read()
        finally:
            server.terminate()


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_commands_run(page, cli, site):
    shutil.copy(ROOT / "config.yaml", ".")
    shutil.copytree(ROOT / "tests/browser/pages", "my-clone")
    Path("my-clone/clone.html").rename("my-clone/index.html")
    Path("spanish.txt").write_text("tigre\ntiger\nperro\n")
    Path("chat.txt").write_text("Wordle 986 2/6\n\n🟨⬛⬛🟩⬛\n🟩🟩🟩🟩🟩\n", encoding="utf-8")
    if example := re.search(r"`mine.py`:\s+```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        Path("mine.py").write_text(example[1])
    for arguments in commands(page):
        if arguments[0] == "serve":
            assert serves_the_game(arguments)
        else:
            assert cli(*made_local(arguments, f"{site.url}?animation=0&answer=tiger")).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_recording_is_small():
    assert (ROOT / "docs/demo.gif").stat().st_size < 1_000_000
