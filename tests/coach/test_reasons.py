from functools import reduce

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlebot.coach.reasons import ignored_clue, why_better
from wordlebot.rules.feedback import Turn, feedback
from wordlebot.rules.position import Position, Rules
from wordlebot.words.wordset import Words


def position(answers, *turns, max_turns=6):
    words = Words.of(answers.split())
    return reduce(Position.after, turns, Rules(answers=words, guesses=words, max_turns=max_turns).start())


@pytest.mark.parametrize(
    ("answers", "best", "guess", "sentence"),
    [
        ("tiger", "tiger", "water", "TIGER was the only word left."),
        ("tiger tiler", "tiger", "golem", "TIGER could have been the answer, and GOLEM could not."),
        (
            "fight light might night sight",
            "films",
            "fight",
            "FILMS tests four of the five possible first letters, and FIGHT tests one.",
        ),
        # Every word has a T, so a yellow one says nothing of the first letter.
        (
            "fight light night tight",
            "flats",
            "fight",
            "FLATS tests two of the four possible first letters, and FIGHT tests one.",
        ),
        (
            "abbey cloud frisk mount",
            "facts",
            "jazzy",
            "FACTS leaves 1.0 words on average, and JAZZY leaves 2.5.",
        ),
    ],
)
def test_the_reason(answers, best, guess, sentence):
    now = position(answers)
    assert why_better(best, guess, now, np.full(len(now.candidates), 1 / len(now.candidates))) == sentence


def test_the_likelier_word():
    assert (
        why_better("tiger", "tiler", position("tiger tiler"), np.array([0.9, 0.1]))
        == "TIGER was likelier to be the answer than TILER: 90% against 10%."
    )


@pytest.mark.parametrize(
    ("guess", "sentence"),
    [
        ("steel", "STEEL had already been played."),
        ("miser", "MISER uses S, which STEEL had ruled out."),
        ("ether", "ETHER uses another E, which STEEL had ruled out."),
        ("other", "OTHER has T in place 2, where STEEL had ruled it out."),
        ("trace", "TRACE does not keep the E that STEEL found in place 4."),
        ("baker", "BAKER leaves out the T that STEEL found."),
        ("water", None),
    ],
)
def test_the_ignored_clue(guess, sentence):
    assert ignored_clue(guess, position("tiger", Turn("steel", "bybgb"))) == sentence


@given(*[st.text("abc", min_size=4, max_size=4)] * 3)
def test_a_clue_is_ignored_by_just_the_words_that_do_not_fit(first, answer, guess):
    turn = Turn(first, feedback(first, answer))
    fits = feedback(first, guess) == turn.feedback and guess != first
    assert (ignored_clue(guess, position(answer, turn)) is None) == fits
