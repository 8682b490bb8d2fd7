"""Rebuilds data/trees/ with our own search.

    python scripts/build_trees.py [--top N]

Each tree is the best from the N most promising openers. With --top 0 all are compared, which takes hours.
"""

import argparse

from wordlebot.base.paths import write_file
from wordlebot.rules.position import Rules
from wordlebot.search.bundled import LISTS, tree_name, tree_path
from wordlebot.search.optimize import optimize
from wordlebot.search.tree import Terms
from wordlebot.search.treefile import tree_text
from wordlebot.search.verify import verify
from wordlebot.words.wordlists import load_words


def build(answers: str, guesses: str, hard: bool, top: int | None) -> None:
    rules = Rules(answers=load_words(answers), guesses=load_words(guesses), hard=hard)
    opener = optimize(rules, top=top).tree.guess
    # Searched again, so that the file is the one that its own command gives.
    tree, terms = optimize(rules, opener).tree, Terms(hard=hard)
    found = verify(tree, terms, rules.answers, rules.guesses)
    if found.faults:
        raise SystemExit(f"The search gave a faulty tree: {found.faults}")
    command = (
        f"wordlebot optimize --answers {answers} --guesses {guesses} --opener {opener}{' --hard' * hard}"
    )
    notes = [f"Source: {command}", "Licence: MIT, as the project; the words are credited in data/README.md"]
    write_file(tree_path(tree_name(answers, hard)), tree_text(tree, terms, notes))
    print(f"{answers}, {terms.mode} mode: {opener} {found.total_guesses:,}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--top", type=int, default=10, metavar="N")
    top = parser.parse_args().top or None
    for answers, guesses in LISTS.items():
        for hard in (False, True):
            build(answers, guesses, hard, top)


if __name__ == "__main__":
    main()
