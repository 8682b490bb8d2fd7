"""Counts the openers in a file that cannot beat a bound, as `optimize --top all` shows it. For search.py."""

import argparse
from pathlib import Path

from wordlebot.rules.position import Rules
from wordlebot.search.searcher import Searcher
from wordlebot.words.wordlists import load_words

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("answers")
parser.add_argument("guesses")
parser.add_argument("openers", type=Path)
parser.add_argument("bound", type=int)
parser.add_argument("--hard", action="store_true")
given = parser.parse_args()

rules = Rules(answers=load_words(given.answers), guesses=load_words(given.guesses), hard=given.hard)
searcher = Searcher(rules.start())
ranking = searcher.ranking()
ranks = {searcher.word(column): rank for rank, column in enumerate(ranking[:, 0])}
openers = given.openers.read_text(encoding="utf-8").split()
beaten = [searcher.best(ranking[[ranks[opener]]], given.bound)[1] is None for opener in openers]
print(f"ruled out {sum(beaten)}")
