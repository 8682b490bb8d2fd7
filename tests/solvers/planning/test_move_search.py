from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlebot.rules.feedback import Turn, feedback
from wordlebot.rules.hard import hard_mode_fault
from wordlebot.rules.position import Rules
from wordlebot.solvers.planning.candidates import Prices
from wordlebot.solvers.planning.lookahead import Effort
from wordlebot.solvers.planning.move_search import MoveSearch
from wordlebot.words.wordset import Words

EVERYTHING = Effort(work=1e12, core=99, likely=99, pool=99, first=99, width=99, rescue=99)
word_sets = st.sets(st.text("ijqvw", min_size=3, max_size=3), min_size=1, max_size=7)


def brute_force(guess, answers, guesses, turns, hard, left):
    """The fewest (losses, total guesses) after this guess, by the plain rule."""
    groups = defaultdict(list)
    for answer in answers:
        groups[Turn(guess, feedback(guess, answer))].append(answer)
    losses, total = 0, len(answers)
    for turn, group in groups.items():
        if turn.won:
            continue
        if left == 1:
            losses += len(group)
            continue
        played = (*turns, turn)
        best = min(
            brute_force(word, group, guesses, played, hard, left - 1)
            for word in guesses
            if not (hard and hard_mode_fault(word, played))
            and (word in group or len({feedback(word, answer) for answer in group}) > 1)
        )
        losses, total = losses + best[0], total + best[1]
    return losses, total


@given(word_sets, word_sets, st.booleans(), st.integers(1, 4))
def test_an_unlimited_search_matches_brute_force(answers, others, hard, limit):
    rules = Rules(answers=Words.of(answers), guesses=Words.of(others), hard=hard, max_turns=limit)
    plan = MoveSearch(rules.start(), Prices(by_chance=0, by_word=0, likely=1000), EVERYTHING)
    results = {word: brute_force(word, answers, rules.guesses, (), hard, limit) for word in rules.guesses}
    losses, total = min(results.values())
    assert plan.outcome(plan.best).likely_lost == results[plan.best][0] == losses
    if not losses:
        assert results[plan.best][1] == total
        assert plan.expected_guesses(plan.best) == pytest.approx(total / len(answers))
