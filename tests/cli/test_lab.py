import csv
import json
import sys
from pathlib import Path

import pytest

from wordlebot.cli import main
from wordlebot.words.wordlists import load_words

SMALL = ("--answers", "small.txt", "--guesses", "small.txt")
LAST_ANSWER = """
class Last:
    deterministic = True

    def choose(self, position):
        print("noise")
        past = [word for word in position.rules.past_answers if word in position.candidates]
        return past[-1] if past else position.candidates[0]
"""


@pytest.fixture
def lab(monkeypatch, capsys):
    """In this process, which is quicker. Gives stdout, or the message if the code is not 0."""
    Path("small.txt").write_text("\n".join(load_words("original-answers")[::40]))
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, code=0):
        monkeypatch.setattr(sys, "argv", ["wordlebot", "lab", *arguments])
        assert main._run() == code
        out, errors = capsys.readouterr()
        return errors if code else json.loads(out) if "--json" in arguments else out

    return run


def test_entropy_on_the_original_lists(cli):
    lists = ("--answers", "original-answers", "--guesses", "original-accepted")
    assert cli("lab", "run", "--solver", "entropy", *lists, "--json").json == {
        "games": 2315,
        "won": 2315,
        "total_guesses": 8020,
        "mean": 3.4644,
        "distribution": {"2": 44, "3": 1217, "4": 990, "5": 63, "6": 1},
        "lost": [],
    }


def test_openers(lab):
    assert lab("openers", "--top", "1", "--json") == {"openers": [{"word": "roate", "score": 60.424622}]}
    named = lab("openers", "Fuzzy", "trace", "--by", "groups", "--json")["openers"]
    assert [(row["word"], row["score"]) for row in named] == [("trace", 150), ("fuzzy", 34)]


def test_the_published_complement_of_arose(lab):
    flags = ("--by", "solver", "--solver", "letter-rank", "--top", "1", "--json")
    assert lab("pairs", "--with", "arose", "--disjoint", *flags)["pairs"][0]["words"] == ["arose", "glint"]


def test_an_openers_mean_is_that_of_its_run(lab):
    flags = ("--solver", "minimax", *SMALL, "--json")
    rows = lab("openers", "--by", "mean", "--shortlist", "3", *flags)["openers"]
    assert [row["mean"] for row in rows] == sorted(
        lab("run", "--opener", r["word"], *flags)["mean"] for r in rows
    )
    (pair,) = lab("pairs", "--by", "mean", "--shortlist", "2", "--top", "1", *flags)["pairs"]
    assert pair["mean"] == lab("run", "--opener", ",".join(pair["words"]), *flags)["mean"]


def test_games_go_on_past_six_and_repeats_count(lab):
    Path("words.txt").write_text("\n".join(letter + "ight" for letter in "eflmnrst"))
    Path("targets.txt").write_text("tight\neight\ntight")
    flags = ("--solver", "minimax", "--guesses", "words.txt", "--targets", "targets.txt", "--repeat", "2")
    run = lab("run", *flags, "--json")
    assert (run["games"], run["won"], run["total_guesses"]) == (6, 2, 34)
    assert (run["lost"], run["mean_stdev"]) == (["tight"] * 4, 0)


def test_a_plug_in_sees_the_past_answers(lab):
    Path("last_answer.py").write_text(LAST_ANSWER)
    Path("words.txt").write_text("aa\nbb\ncc")
    Path("targets.txt").write_text("cc\ncc\ncc")
    Path("history.csv").write_text("2024-01-01,cc")
    flags = ("run", "--solver", "last_answer:Last", "--answers", "words.txt", "--targets", "targets.txt")
    assert lab(*flags, "--json")["distribution"] == {"3": 3}
    assert lab(*flags, "--in-order", "--json")["distribution"] == {"1": 2, "3": 1}
    assert lab(*flags, "--history", "history.csv", "--csv") == "guesses,games,share\n1,3,1.0\n"


def test_sweep_and_compare_agree_with_run(lab):
    flags = ("--solver", "letter-rank", "--option", "slide=false", *SMALL, "--json")
    means = {weight: lab("run", "--option", f"overall={weight}", *flags)["mean"] for weight in "09"}
    assert means["0"] != means["9"]
    assert {
        p["options"]["overall"]: p["mean"] for p in lab("sweep", "overall=0,9", *flags)["points"]
    } == means
    first, second = lab("compare", "overall=0", "letter-rank,overall=9", *flags)["sides"]
    assert [first["mean"], second["mean"]] == list(means.values())
    assert second["wins"] + second["ties"] + second["losses"] == first["games"]


def test_partition_and_letters(lab):
    Path("words.txt").write_text("да\nад\nна\nон")
    groups = lab("partition", "ДА", "--answers", "words.txt", "--json")["groups"]
    assert {group["feedback"]: group["words"] for group in groups} == {
        "gg": ["да"],
        "yy": ["ад"],
        "bg": ["на"],
        "bb": ["он"],
    }
    assert lab("letters", "--answers", "words.txt", "--csv").split()[1:3] == [
        "а,3,0,1,2,0,0",
        "д,2,1,1,1,0,1",
    ]


@pytest.mark.parametrize(
    ("study", "heading"),
    [
        ("run --solver random --repeat 2", "guesses"),
        ("openers --by entropy", "rank"),
        ("pairs --cover", "rank"),
        ("sweep --solver letter-count outside=true,false", "outside"),
        ("compare entropy random", "side"),
        ("partition crane", "feedback"),
        ("letters", "letter"),
    ],
)
def test_each_study_has_a_table_csv_and_a_plot(lab, study, heading):
    assert lab(*study.split(), *SMALL).splitlines()[2].startswith(heading)
    rows = list(csv.reader(lab(*study.split(), *SMALL, "--csv", "--plot", "plot.svg").splitlines()))
    assert rows[0][0] == heading and {len(row) for row in rows} == {len(rows[0])}
    assert "<svg" in Path("plot.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("letters --plot a.bmp", "End its name in .png"),
        ("letters --plot small.txt/a.png", "not a folder"),
        ("letters --csv --json", "Choose one"),
        ("partition abc", "not a word of 5 letters"),
        ("openers qqqqq", "not in the word list"),
        ("pairs --cover --with crane", "Choose one"),
        ("pairs --by solver", "Name the first with --with"),
        ("compare entropy", "two sides"),
        ("compare entropy entropy,outside", "has no value"),
        ("compare entropy @abc", "has 3 letters"),
        ("sweep --solver letter-rank overal=1,2", 'Did you mean "overall"'),
        ("run --solver random --repeat 99999", "Lower --repeat"),
        ("run --solver random --targets english-6", "6 letters"),
    ],
)
def test_bad_input(lab, arguments, message):
    assert message in lab(*arguments.split(), *SMALL, code=2)


def test_compare_ends_with_its_verdict(lab):
    def verdict(*arguments):
        return lab("compare", *arguments, *SMALL).splitlines()[-1]

    Path("mine.py").write_text(LAST_ANSWER)
    assert verdict("entropy", "entropy").startswith("Neither entropy nor entropy is better")
    clear = verdict("mine.py:Last", "entropy")
    assert clear.startswith("entropy is better than mine.py:Last by 0.") and "unlikely to be chance" in clear
    assert (
        verdict("mine.py:Last", "entropy", "letter-count@" + Path("small.txt").read_text().split()[0]).count(
            "is the best, ahead of"
        )
        == 1
    )
    Path("few.txt").write_text("\n".join(Path("small.txt").read_text().split()[-5:]))
    assert verdict("mine.py:Last", "entropy", "--targets", "few.txt").endswith("the gap could be chance.")
