import numpy as np
import pytest

from wordlebot.solvers.planning.prior import ADDED_SHARE, REPEAT_SHARE, prior_for
from wordlebot.words.wordlists import load_words
from wordlebot.words.wordset import Words

ACCEPTED, LIKELY, ORIGINAL = map(load_words, ("nyt-accepted", "nyt-likely", "original-answers"))
SHUFFLED = tuple(np.random.default_rng(0).permutation(ORIGINAL.array).tolist())


def chance(word, past=(), words=ACCEPTED):
    return prior_for(words, past).chances[words.index(word)]


@pytest.mark.parametrize("days", [0, 10, 1700, len(SHUFFLED)])
def test_every_word_is_possible(days):
    chances = prior_for(ACCEPTED, SHUFFLED[:days]).chances
    assert chances.min() > 0
    assert chances.sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("likelier", "rarer"),
    [
        ("tiger", "okapi"),  # original, added
        ("okapi", "thane"),  # added, obscure
        ("squid", "baked"),  # a past tense
        ("thane", "books"),  # a plural
        ("thane", "aalii"),  # frequency
    ],
)
def test_order_of_chances(likelier, rarer):
    assert chance(likelier) > chance(rarer)


def test_a_full_history_gives_the_stated_rates():
    past = SHUFFLED[:1700]
    chances = prior_for(ACCEPTED, past).chances
    assert chances[np.isin(ACCEPTED.array, past)].sum() == pytest.approx(REPEAT_SHARE, abs=0.005)
    assert chances[ACCEPTED.within(LIKELY) & ~ACCEPTED.within(ORIGINAL)].sum() == pytest.approx(
        ADDED_SHARE, abs=0.005
    )


def test_a_short_history_lowers_its_own_words_and_leaves_the_rest():
    past = SHUFFLED[:10]
    assert 0.05 < chance(past[0], past) / chance(past[0]) < 0.3
    assert chance(SHUFFLED[10], past) == pytest.approx(chance(SHUFFLED[10]), rel=0.02)


def test_having_been_played_makes_no_word_likelier():
    assert chance("aalii", ("aalii",)) < chance("aalii")


def test_the_last_unplayed_word_is_no_certainty():
    assert chance(SHUFFLED[0], SHUFFLED[1:]) < 0.05


def test_past_answers_off_the_list_are_ignored():
    assert chance("tiger", ("zzzzz", "tigers", "tige")) == chance("tiger")


@pytest.mark.parametrize("name", ["original-answers", "nyt-likely"])
def test_a_list_of_answers_is_uniform(name):
    chances, likely = prior_for(load_words(name))
    assert np.ptp(chances) == 0
    assert likely.all()


def test_another_language_is_uniform_though_some_words_are_english():
    foreign = Words.of(word[::-1] for word in ACCEPTED)
    assert {"trams", "smart"} <= set(foreign)
    assert np.ptp(prior_for(foreign).chances) == 0
    assert chance("smart", ("smart",), foreign) < chance("trams", ("smart",), foreign)


def test_a_short_english_list_is_uniform():
    assert np.ptp(prior_for(Words.of(["books", "cooks", "tiger"])).chances) == 0


def test_other_lengths_prefer_common_base_forms():
    words = load_words("english-6")
    assert chance("garden", words=words) > 10 * max(
        chance(w, words=words) for w in ("tables", "walked", "zaffre")
    )
