"""How well and how quickly `wise` and `safe` play, each figure beside its target.

python benchmarks/solver.py [REAL_ANSWERS.csv] [--days N] [--only PART ...]

The file has `date,answer` rows. Without it the real answers are left out, and a history is drawn at random.
"""

import argparse
import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

import numpy as np

from wordlebot.game.protocol import KnownAnswer
from wordlebot.lab.games import Trial
from wordlebot.lab.runs import play_targets, play_trials
from wordlebot.lab.targets import Targets
from wordlebot.play import play
from wordlebot.rules.position import Rules
from wordlebot.solvers.planning import prior
from wordlebot.solvers.player import Player, SolverSpec
from wordlebot.solvers.wise import Wise
from wordlebot.words.familiarity import zipf
from wordlebot.words.history import read_history
from wordlebot.words.wordlists import load_words

WISE, SAFE = SolverSpec("wise"), SolverSpec("safe")
ACCEPTED, LIKELY, ORIGINAL = map(load_words, ("nyt-accepted", "nyt-likely", "original-answers"))
RULES = Rules(answers=ACCEPTED, guesses=ACCEPTED)
DAYS = 365
SET_UP = """
import json, time
import psutil
from wordlebot.solvers.player import SolverSpec
import wordlebot.solvers.wise
started = time.process_time()
player = SolverSpec().build()
start = player.rules().start()
player.choose(start), player.chances(start)
seconds = time.process_time() - started
player.suggest(start)
print(json.dumps([seconds, time.process_time() - started - seconds, psutil.Process().memory_info().rss]))
"""


def report(figure, target=None, met=False):
    print(figure + (f"\n    target: {target}: {'met' if met else 'MISSED'}" if target else ""), flush=True)


def lengths(spec, targets, **rules):
    return [len(game) for game in play_targets(spec, replace(RULES, **rules), list(targets))]


def lengths_in_order(targets, past):
    """Each target is played knowing all of those before it."""
    known = tuple(range(len(past), len(past) + len(targets)))
    [games] = play_trials([Trial(WISE, RULES, Targets(tuple(targets), (*past, *targets), known))])
    return [len(game) for game in games]


def lost(counts):
    return sum(count > RULES.max_turns for count in counts)


def report_wins(name, counts, may_lose=None):
    figure = f"{name}: lost {lost(counts):,} of {len(counts):,}, mean {fmean(counts):.4f}"
    report(figure, may_lose is not None and f"at most {may_lose} lost", lost(counts) <= (may_lose or 0))


def report_mean(name, counts, most=None):
    error = stdev(counts) / len(counts) ** 0.5
    figure = f"{name}: mean {fmean(counts):.3f} +/- {error:.3f}, lost {lost(counts)} of {len(counts):,}"
    report(figure, most and f"at most {most:.2f}, no loss", fmean(counts) <= (most or 0) and not lost(counts))


def wins(options):
    likely = ACCEPTED.within(LIKELY)
    for name, past in (("no history", ()), (f"{len(options.past):,} days of history", options.past)):
        counts = np.array(lengths(WISE, ACCEPTED, past_answers=past))
        report_wins(f"wise, {name}, likely words", counts[likely], 0)
        report_wins(f"wise, {name}, all words", counts, len(ACCEPTED) // 100)
        report_wins(
            f"wise, {name}, likely words, hard", lengths(WISE, LIKELY, hard=True, past_answers=past), 0
        )


def safe(options):
    original = load_words("original-accepted")
    counts = np.array(lengths(SAFE, ACCEPTED))
    report_wins("safe, the original 12,972", counts[ACCEPTED.within(original)], 0)
    report_wins(
        "safe, the same, with only those as guesses",
        lengths(SAFE, original, answers=original, guesses=original),
        0,
    )
    report_wins("safe, all words", counts)
    report_wins("safe, likely words", counts[ACCEPTED.within(LIKELY)], 0)


def real(options):
    if not options.file:
        report("Real answers: no file given")
        return
    report_mean("Real answers, no history", lengths(WISE, options.past), 3.46)
    report_mean("Real answers, no history, hard", lengths(WISE, options.past, hard=True))
    report_mean("Real answers, safe", lengths(SAFE, options.past))
    last_year, before = options.past[-DAYS:], options.past[:-DAYS]
    report_mean(f"The last {DAYS} real answers, with history", lengths_in_order(last_year, before))


def days_odds(past, taste):
    """Each word's chance today: its kind's stated rate, shared by the fitted taste or else evenly."""
    original, added, obscure, fitted = prior.kinds(ACCEPTED)
    plausible = obscure & (zipf(ACCEPTED) >= 2) & ~np.strings.endswith(ACCEPTED.array, "s")
    played = np.isin(ACCEPTED.array, past)
    fresh = (fitted if taste else 1.0) * ~played
    shares = [prior.ADDED_SHARE, prior.OBSCURE_SHARE, prior.REPEAT_SHARE]
    kinds = [added * fresh, plausible * fresh, played, original * fresh]
    return sum(
        share * kind / kind.sum() for share, kind in zip([*shares, 1 - sum(shares)], kinds, strict=True)
    )


def simulated_year(past, taste, days=DAYS):
    rng, year = np.random.default_rng(0), []
    for _ in range(days):
        year.append(str(rng.choice(ACCEPTED.array, p=days_odds((*past, *year), taste))))
    return year


def simulated(options):
    """On a few days of the year, plays every word that could come up. Sampling would need a century."""
    unaided = np.array(lengths(WISE, ACCEPTED))
    for taste, name in ((True, "the editor's fitted taste"), (False, "the words of a kind all alike")):
        year, without, aided = simulated_year(options.past, taste), [], []
        for part in range(options.days):
            past = (*options.past, *year[: int((part + 0.5) / options.days * DAYS)])
            odds = days_odds(past, taste)
            counts = np.array(lengths(WISE, ACCEPTED.take(odds > 0), past_answers=past))
            without.append(expectation(unaided, odds))
            aided.append(expectation(counts, odds[odds > 0]))
        for history, figures, most in (("no history", without, 3.52), ("with history", aided, 3.20)):
            mean, losses = np.mean(figures, axis=0)
            figure = f"Simulated year, {name}, {history}: mean {mean:.3f}, {losses * DAYS:.4f} losses a year"
            report(figure, f"at most {most:.2f}, under 0.01 losses", mean <= most and losses * DAYS < 0.01)


def expectation(counts, odds):
    return counts @ odds, (counts > RULES.max_turns) @ odds


class Timed(Wise):
    def __init__(self):
        self.seconds = []

    def choose(self, position):
        started = time.process_time()
        word = super().choose(position)
        self.seconds.append(time.process_time() - started)
        return word


def report_times(name, rules, answers):
    solver, games = Timed(), []
    for answer in answers:
        before = len(solver.seconds)
        play(KnownAnswer(answer), Player(solver, "wise"), rules)
        games.append(sum(solver.seconds[before:]))
    median, slow, worst = np.percentile(solver.seconds, [50, 99, 100]) * 1000
    figure = f"{name}: a move takes {median:.0f} ms, {slow:.0f} at the 99th percentile, {worst:.0f} at worst"
    report(
        f"{figure}; a game {fmean(games) * 1000:.0f} ms", "under 200 ms at the 99th percentile", slow < 200
    )


def times(options):
    done = subprocess.run([sys.executable, "-c", SET_UP], capture_output=True, check=True)
    set_up, suggestions, memory = json.loads(done.stdout)
    report(f"Set-up and first move: {set_up * 1000:.0f} ms", "under 150 ms", set_up < 0.15)
    report(f"Suggestions at the opening: {suggestions * 1000:.0f} ms")
    report(f"Memory: {memory / 1e6:.0f} MB", "under 300 MB", memory < 300e6)
    rng = np.random.default_rng(0)
    year = simulated_year(options.past, taste=True, days=120)
    report_times("No history", RULES, year)
    report_times("With history", replace(RULES, past_answers=options.past), year)
    report_times("With history, hard", replace(RULES, past_answers=options.past, hard=True), year)
    report_times("An unknown page", replace(RULES, trusted=False), year[:40])
    for length in (4, 6, 8, 11):
        words = load_words(f"english-{length}")
        answers = rng.choice(words.array, 30, p=prior.prior_for(words).chances).tolist()
        report_times(f"{length} letters", Rules(answers=words, guesses=words), answers)


def drawn_history():
    pool = ORIGINAL.take(ORIGINAL.within(LIKELY))
    return np.random.default_rng(0).choice(pool.array, prior.PLAYED, replace=False).tolist()


def main():
    parts = {part.__name__: part for part in (wins, safe, real, simulated, times)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--days", type=int, default=2, help="on how many days of a simulated year to play")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    options.past = tuple(
        [word for _, word in read_history(options.file)] if options.file else drawn_history()
    )
    for name in options.only:
        parts[name](options)


if __name__ == "__main__":
    main()
