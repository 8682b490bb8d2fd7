import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlebot.base.errors import InputError
from wordlebot.rules.feedback import Turn
from wordlebot.rules.notation import NOTATIONS, format_feedback, guess_code, paired, parse_turn
from wordlebot.words.language import ANY

tiles = st.tuples(st.sampled_from("abgxyñßжσσıא"), st.sampled_from("gyb"))
turns = st.lists(tiles, min_size=2, max_size=16).map(lambda row: Turn(*map("".join, zip(*row, strict=True))))


@given(turns)
def test_every_notation_goes_there_and_back(turn):
    assert parse_turn(guess_code(turn)) == turn
    for notation in NOTATIONS:
        assert parse_turn(f"{turn.word}={format_feedback(turn.feedback, notation)}") == turn


@pytest.mark.parametrize(
    "text",
    [
        *("arose=gbybg", "AROSE GXYXG", "arose: g-y.g", "arose=20102", "arose,gbybg", " arose = g b y b g "),
        *(
            "arose🟩⬛🟨⬛🟩",
            "arose 🟩⬜\ufe0f🟨⬜\ufe0f🟩",
            "arose=🟧⬛\ufe0f🟦⬜🟧",
            "A,-r,o,-s,E",
            "A, –r, o, -S, E",
        ),
    ],
)
def test_as_people_write_it(text):
    assert parse_turn(text) == Turn("arose", "gbybg")


def test_the_guess_code():
    assert guess_code(Turn("arose", "gbybg")) == "A,-r,o,-s,E"


def test_a_phones_punctuation_and_a_bare_word():
    assert parse_turn("crane …—") == Turn("crane", "bbbbb")
    assert parse_turn("SEN\u0303OR") == "señor"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane=bygb", "5 letters, but 4 marks"),
        ("crane=", "5 letters, but 0 marks"),
        ("crane=bygbq", '"q" in "bygbq" is not feedback'),
        ("cr4ne=bygbb", "is not a word"),
        ("=bygbb", "is not a word"),
        ("A,-1,o", "is not a word"),
        ("\u1100,\u1161,a", "not one letter a tile"),
        ("a" * 201, "over 200 characters"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        parse_turn(text)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("TRACK=.RAc.", "bggyb"),
        ("track -RAc_", "bggyb"),
        ("señor=…oR", "bbbyg"),
        ("señor=..Ñ..", "bbgbb"),
        ("muddy=....y", "bbbby"),
    ],
)
def test_the_words_own_letters(text, marks, caplog):
    assert parse_turn(text).feedback == marks
    assert not caplog.messages


@pytest.mark.parametrize(
    ("text", "taken", "other"),
    [
        ("MUDDY=....Y", "bbbbg", "bbbby"),
        ("muddy=----Y", "bbbby", "bbbbg"),
        ("ghost=g....", "gbbbb", "ybbbb"),
        ("bread=b....", "ybbbb", "bbbbb"),
    ],
)
def test_feedback_with_two_readings_says_which_was_taken(text, taken, other, caplog):
    word, marks = parse_turn(text)
    assert marks == taken
    [notice] = caplog.messages
    assert f": {word}={taken}." in notice and notice.endswith(f"write {word}={other}.")


def test_feedback_is_paired_with_its_word_and_a_word_is_not():
    given = ("track", ".RAc.", "crane", "crane", "bybby")
    assert paired(given, ANY) == ("track=.RAc.", "crane", "crane=bybby")
