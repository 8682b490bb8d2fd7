"""How well and how quickly the default solver plays several boards and equations, each beside its target.

python benchmarks/games.py [--peers PYTHON] [--only PART ...]

PYTHON is an interpreter that has doddle and numpy<2.
"""

import argparse
import os
import tempfile
from statistics import fmean, stdev

import numpy as np
from lab import BASELINES, lab, report, run
from solver import Timed

from wordlebot.game.protocol import KnownAnswer
from wordlebot.lab.targets import Targets
from wordlebot.play import play
from wordlebot.rules.feedback import usual_turns
from wordlebot.rules.position import Rules
from wordlebot.solvers.player import Player
from wordlebot.words.wordlists import load_words

ANSWERS, GUESSES = "original-answers", "original-accepted"
# By boards: the games, and the most that the mean and the share lost may be.
GOALS = {2: (2000, 4.74, 0), 4: (2000, 6.90, 0.0005), 8: (2000, 10.62, 0.0005), 32: (400, 33.60, 0)}
TIMED_GAMES = 100
PEER_SECONDS = 600


def means(options):
    for boards, (games, most, lost) in GOALS.items():
        flags = ("run", "--answers", ANSWERS, "--guesses", GUESSES, "--boards", boards, "--games", games)
        ours, rival = (lab(*flags, "--seed", 1, "--solver", name).json for name in ("wise", "most-parts"))
        figures = [f"{each['mean']:.3f}, {games - each['won']} lost" for each in (ours, rival)]
        is_met = ours["mean"] <= most and games - ours["won"] <= lost * games
        report(f"{boards} boards: {figures[0]}; most-parts {figures[1]}", f"{most}, {lost:.2%} lost", is_met)


def timed_games(names):
    """The guesses in each game, and the CPU seconds of each move."""
    solver, games = Timed(), [name.split(",") for name in names]
    rules = Rules(
        answers=load_words(ANSWERS), guesses=load_words(GUESSES), max_turns=usual_turns(len(games[0]))
    )
    results = (play(KnownAnswer.of(*game), Player(solver, "wise"), rules, limit=99) for game in games)
    return [len(result.guesses) for result in results], solver.seconds


def moves(options):
    for boards in GOALS:
        games = Targets.undated(load_words(ANSWERS)).drawn(boards, TIMED_GAMES, seed=1)
        slow = np.percentile(timed_games(games.words)[1], 99) * 1000
        report(f"{boards} boards: a move takes {slow:.0f} ms at the 99th percentile", "300 ms", slow < 300)


def peer(options):
    if not options.peers:
        print("doddle: not measured. Give --peers.")
        return
    theirs = run(options.peers, BASELINES / "peers.py", "doddle-boards", 4, PEER_SECONDS).json
    started = os.times().user
    ours, its = timed_games(theirs["lengths"])[0], list(theirs["lengths"].values())
    seconds, gains = os.times().user - started, np.subtract(its, ours).tolist()
    report(
        f"{len(ours)} games of doddle's benchmark: {fmean(ours):.3f} against its {fmean(its):.3f}, "
        f"a gain of {fmean(gains):.3f} ± {stdev(gains) / len(gains) ** 0.5:.3f}; "
        f"{seconds / len(ours):.3f} s a game against {theirs['seconds'] / len(ours):.2f} s",
        "fewer guesses, and 20 times as fast",
        fmean(gains) > 0 and theirs["seconds"] >= 20 * seconds,
    )


def equations(options):
    ours, rival = (lab("run", "--language", "equations", "--solver", s).json for s in ("wise", "most-parts"))
    total, rivals = ours["total_guesses"], rival["total_guesses"]
    figure = f"Equations: {ours['won']:,} won in {total:,} guesses; most-parts {rivals:,}"
    report(figure, "all won, in fewer", ours["won"] == ours["games"] and total < rivals)


PARTS = {part.__name__: part for part in (means, moves, peer, equations)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peers", metavar="PYTHON")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDLEBOT_HOME"] = folder
        for name in options.only:
            PARTS[name](options)
