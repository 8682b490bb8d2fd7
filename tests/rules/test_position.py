import pytest

from wordlebot.base.errors import InputError
from wordlebot.rules.feedback import Turn
from wordlebot.rules.position import Rules
from wordlebot.words.wordset import Words

ANSWERS, OTHERS = Words.of(["tiger", "tiler", "cigar"]), Words.of(["timer", "titer", "moldy"])
TIMER = Turn("timer", "ggbgg")


def test_words_are_a_sorted_set_of_one_length():
    assert list(ANSWERS) == ["cigar", "tiger", "tiler"]
    assert Words.of(["tiler", "cigar", "tiger", "tiger"]) == ANSWERS != OTHERS
    assert [word in ANSWERS for word in ("tiger", "tigers", "tige", 5)] == [True, False, False, False]
    assert list(ANSWERS.union(OTHERS).without(["tiger", "other"]))[2:] == ["tiler", "timer", "titer"]
    with pytest.raises(InputError, match="one length"):
        Words.of(["tiger", "cat"])


@pytest.mark.parametrize(
    ("mode", "allowed"),
    [
        ({}, "cigar moldy tiger tiler timer titer"),
        ({"hard": True}, "tiger tiler timer titer"),
        ({"candidates_only": True}, "tiger tiler"),
    ],
)
def test_what_each_mode_allows(mode, allowed):
    position = Rules(answers=ANSWERS, guesses=OTHERS, **mode).start().after(TIMER)
    assert (list(position.candidates), list(position.allowed)) == (["tiger", "tiler"], allowed.split())


def test_an_answer_off_the_list_is_found_among_the_guesses():
    position = Rules(answers=ANSWERS, guesses=OTHERS).start().after(TIMER).refusing("tiger").refusing("tiler")
    assert (list(position.candidates), list(position.widened().candidates)) == ([], ["titer"])
