"""Every command, flag and argument."""

import click
import pytest

from wordlebot.cli.main import program

# --name takes no value. --name=A|B takes one, and accepts at least these: its choices, or its range's ends.
# A last * means that it may be repeated, and :X that its default is X. --on/--off are a pair.
COMMON = "--config=a.yaml --json"
MODE = "--hard/--no-hard --candidates-only/--no-candidates-only"
SOLVER = f"--solver=a --option=a=b* --opener=a* --tree=a --seed=0|9999999999 --history=a {MODE}"
BROWSER = "--browser=a --timeout=0.5|86400 --headed/--headless --words=a"
GAME = f"--site=a --url=a --timezone=UTC --retries=0|999 --deadline=0.5|86400 {BROWSER} {SOLVER}"
SELECTION = "--site=a --solver=a --since=2025-01-31 --until=2025-01-31"
STUDY = "--answers=a --guesses=a --csv --plot=a.png"
TRIAL = f"{STUDY} {SOLVER} --targets=a --repeat=1|1000000:1 --in-order"
RANKING = f"{TRIAL} --by=expected-size|entropy|worst-case|groups|mean|lost|solver:expected-size"
FLAGS = {
    "": "--version",
    "play": f"{GAME} --practice --answer=a --games=1|10000 --pace=0|0.5|10 --linger=0|0.5|86400 "
    "--record=a.gif --not-before=07.30",
    "serve": "--port=0|65535:8000 --switch=a=b* --words=a",
    "inspect": f"--out=a.yaml --screenshot=a.png {BROWSER}",
    "schedule install": f"{GAME} --at=07.30 --backend=systemd|cron|launchd|windows|github --print",
    "schedule show": "",
    "schedule remove": "",
    "schedule run": f"{GAME} --at=07.30",
    "doctor": GAME,
    "log": "--site=a --last=1|999999 --practice",
    "stats": f"{SELECTION} --by=site|solver|week|month|year|YEAR:site",
    "report": "--site=a --since=2025-01-31 --out=a.html:report.html --reviews=0|999 --words=a",
    "export": f"{SELECTION} --out=a.csv --format=csv|json|CSV",
    "import": "",
    "assist": f"{SOLVER} --words=a --answer=a --length=1|16 --top=1|100:5 --hint=1|3 --interactive "
    "--regex --grep --dictionary=a",
    "review": f"{SOLVER} --words=a --answer=a --date=2025-01-31 --site=a",
    "solvers": "",
    "lab run": TRIAL,
    "lab openers": f"{RANKING} --shortlist=1|999999 --top=0|999999:10",
    "lab pairs": f"{RANKING} --with=a --cover --exhaustive --disjoint "
    "--shortlist=1|20000:20 --top=1|20000:10",
    "lab sweep": TRIAL,
    "lab compare": TRIAL,
    "lab partition": STUDY,
    "lab letters": STUDY,
    "optimize": f"--answers=a --guesses=a --opener=a* --top=1|all --max-turns=1|30 --quick --threads=1|256 "
    f"--out=a --verify=a {MODE}",
    "completion": "",
}
# The fewest arguments that a command takes, and then other lists of them. Others need none.
ARGUMENTS = {
    "inspect": ["URL"],
    "import": ["FILE"],
    "assist": ["", "crane=bybby moist=bbyby tiger"],
    "review": ["", "water other tiger"],
    "lab openers": ["", "crane salet tarse"],
    "lab sweep": ["a=1,2", "a=1,2 b=0:1:0.5 c=3"],
    "lab compare": ["entropy minimax", "entropy minimax @salet"],
    "lab partition": ["crane"],
    "completion": ["bash", "zsh", "fish", "BASH"],
}


def find(name):
    command = program
    for word in name.split():
        command = command.get_command(click.Context(command), word)
        assert command, f"{name} is gone"
    return command


def parse(name, *words):
    """The values that the command would get. It is not run."""
    return find(name).make_context(name, list(words)).params


@pytest.mark.parametrize("name", FLAGS)
def test_flags(name):
    options = {flag: each for each in find(name).params for flag in (*each.opts, *each.secondary_opts)}
    needed = ARGUMENTS.get(name, [""])[0].split() if name else ["log"]
    bare = parse(name, *needed)
    for pinned in f"{FLAGS[name]} {'--json' if name == 'completion' else COMMON}".split():
        flags, _, values = pinned.partition("=")
        flag, _, opposite = flags.partition("/")
        values, _, default = values.partition(":")
        assert flag in options, f"{flag} is gone"
        option = options[flag]
        assert option.is_flag == (not values), flag
        assert option.multiple or not values.endswith("*"), flag
        for value in filter(None, values.rstrip("*").split("|")):
            assert parse(name, flag, value, *needed)[option.name] is not None, flag
        if default:
            assert str(bare[option.name]) == default, flag
        if not values and option.expose_value:
            assert parse(name, flag, *needed)[option.name] and not bare[option.name], flag
        if opposite:
            assert parse(name, opposite, *needed)[option.name] is False, opposite


@pytest.mark.parametrize("name", ARGUMENTS)
def test_arguments(name):
    for line in filter(None, ARGUMENTS[name]):
        given = str(parse(name, *line.split())).lower()
        assert all(word in given for word in line.lower().split())


@pytest.mark.parametrize("line", ["--version", "--help", "-h", "lab run -h"])
def test_version_and_help(cli, line):
    assert "wordlebot " in cli(*line.split()).stdout
