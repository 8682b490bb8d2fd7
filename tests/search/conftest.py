import pytest

from wordlebot.rules.position import Rules
from wordlebot.words.wordlists import load_words
from wordlebot.words.wordset import Words


@pytest.fixture(scope="session")
def rules():
    """Real words, alike enough that many guesses must be tried, and few enough to take a moment."""
    answers, guesses = load_words("original-answers"), load_words("original-accepted")
    return Rules(
        answers=Words.of(word for word in answers if word.endswith("er")), guesses=Words.of(guesses[::40])
    )
