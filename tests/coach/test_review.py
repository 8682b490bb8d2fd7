import json
import re
from datetime import date
from pathlib import Path

import pytest

from wordlebot.base.errors import InputError
from wordlebot.coach.review import Game, review
from wordlebot.game.events import Guess
from wordlebot.results.log import Log
from wordlebot.results.record import Record
from wordlebot.rules.feedback import feedback
from wordlebot.solvers.player import SolverSpec


def reviewed(guesses, answer=None, words=None, hard=False, **spec):
    return review(Game.typed([guesses], answer, hard), SolverSpec(**spec).build(), words)


def log_game(day, guesses, site="local"):
    words = guesses.split()
    record = Record(
        date=date(2024, 1, day),
        site=site,
        address=site,
        solver="wise",
        outcome="won",
        answer=words[-1],
        guesses=tuple(Guess(word, feedback(word, words[-1]), 1) for word in words),
        started=f"2024-01-{day:02}T07:00:00+00:00",
    )
    with Log(write=True) as log:
        log.save(record)


def reported_luck():
    sites = json.loads(re.search(r'id="data">(.*?)</script>', Path("report.html").read_text("utf-8"))[1])
    return [[row["luck"] for row in game[-3]] for game in sites[0]]


def test_skill_and_luck_on_a_game_small_enough_to_work_out():
    # "baker" leaves the other two together, for 1, 2 and 3 guesses. So does any word here, but "tiger"
    # tells "tiler" from "baker", for 1, 2 and 2. Of three outcomes, one was better and two tie.
    Path("w.txt").write_text("baker\ntiger\ntiler")
    first, second, third = reviewed("baker tiler tiger", words="w.txt")["guesses"]
    assert (first["before"], first["remaining"], first["given_away"], first["luck"]) == (3, 2, 0.333, 0.333)
    assert first["best"] in ("tiger", "tiler")
    assert (second["given_away"], second["luck"], third["given_away"], third["luck"]) == (0, 0.25, 0, 0.5)


def test_the_bots_own_game_gives_nothing_away():
    own = " ".join(guess["word"] for guess in reviewed("tiger")["bot"])
    assert reviewed(own)["given_away"] == 0


def test_the_solver_and_opener_change_only_the_bots_game():
    plain, forced = reviewed("water tiger"), reviewed("water tiger", name="letter-count", openers=("crane",))
    assert forced["guesses"] == plain["guesses"]
    assert (forced["solver"], forced["bot"][0]["word"]) == ("letter-count", "crane")


def test_a_lost_game_that_breaks_hard_mode_and_leaves_the_list(caplog):
    rows = reviewed("water could zzzzz", "tiger", hard=True)["guesses"]
    assert rows[2]["before"] == rows[2]["remaining"] > 1 and rows[2]["given_away"] > 0.5
    assert caplog.messages[0] == "Not in the word list, and counted all the same: zzzzz."
    assert caplog.messages[1].startswith('"could" breaks hard mode')


@pytest.mark.parametrize("words", [None, "w.txt"])
def test_the_bot_is_not_told_an_answer_that_is_off_its_list(words):
    Path("w.txt").write_text("water\ntiger\ntiler")
    own = [guess["word"] for guess in reviewed("water tiger", "zzzzq", words)["bot"]]
    assert own and "zzzzq" not in own


@pytest.mark.parametrize(
    ("guesses", "message"),
    [("tiger water tiger", "ends at"), ("cat tiger", "differ in length"), ("книга слово", "--words")],
)
def test_refusals(guesses, message):
    with pytest.raises(InputError, match=message):
        reviewed(guesses)


def test_typed_logged_and_reported_games_take_the_same_past(cli):
    log_game(2, "timer")
    log_game(2, "tuber", site="other")
    log_game(3, "water tiger")
    log_game(4, "книга слово")
    Path("config.yaml").write_text("history: h.csv\nopener: crane")
    Path("h.csv").write_text("2024-01-01,other\n2024-01-03,tiger")
    past = review(
        Game.typed(["water tiger"], None), SolverSpec(openers=("crane",)).build(), past=("other", "timer")
    )
    assert past["guesses"] != reviewed("water tiger")["guesses"]

    assert cli("review", "--date", "2024-01-03", "--json").json == past
    assert cli("review", "water", "tiger", "--date", "2024-01-03", "--site", "local", "--json").json == past
    assert "No review for 2024-01-04" in cli("report", "--reviews", 2).stderr
    first, second, foreign = reported_luck()
    assert (first, second, foreign) == ([], [row["luck"] for row in past["guesses"]], [])
    cli("report", "--site", "local")
    assert list(map(len, reported_luck())) == [1, 2, 0]


def test_in_the_terminal(cli):
    lines = cli("review", "--answer", "tiger", "water", "other", "tiger").stdout.splitlines()
    assert re.fullmatch(r"WATER  ⬛⬛🟨🟩🟩  14,855 > 18 +luck +\d+%  0\.\d\d behind [A-Z]{5}", lines[0])
    assert lines[-1] == "TIGER  🟩🟩🟩🟩🟩"
    assert "no such game" in cli("review", code=2).stderr
