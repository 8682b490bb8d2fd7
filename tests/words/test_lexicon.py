import zipfile

import pytest

from wordlebot.base.errors import InputError
from wordlebot.base.paths import bundled
from wordlebot.words.familiarity import is_everyday
from wordlebot.words.language import language_named, languages
from wordlebot.words.lexicon import by_language, language_words, slurs
from wordlebot.words.wordlists import usual_words

# An ordinary word, in as many letters as the language's games have.
ORDINARY = """es mundo pt mundo fr monde de Leben it mondo nl water id dunia pl świat ru книга uk книга
tr dünya sv värld da skole nb skole fi kirja cs kniha sk kniha ro carte el τόπος he שולחן
ca terra hu könyv bg книга hi दुनिया ko 한글"""
EXAMPLES = dict(zip(ORDINARY.split()[::2], ORDINARY.split()[1::2], strict=True))


def test_every_language_has_an_example():
    assert {*EXAMPLES, "en"} == set(languages()) == set(by_language("common"))


@pytest.mark.parametrize(("code", "example"), EXAMPLES.items())
def test_each_language_has_its_own_words_and_knows_the_common_ones(code, example):
    language = language_named(code)
    words = usual_words(None, language)
    assert len(words) > 2000
    assert language.spell(example) in words.take(is_everyday(words))
    assert not language.alphabet or set("".join(words)) <= set(language.alphabet + "ךםןףץ")
    with zipfile.ZipFile(bundled("languages", f"{code}.zip")) as archive, archive.open("4.txt") as member:
        assert member.readline().startswith(b"# ")


def test_a_word_that_grows_without_its_key_moves_to_the_longer_list():
    assert "kaese" in language_words(language_named("de-plain"), 5)
    assert "kaese" not in language_words(language_named("de").on_keys("äöü"), 5)
    assert "käse" in language_words(language_named("de"), 4)


def test_a_length_with_no_words_says_what_to_do():
    with pytest.raises(InputError, match=r"no Spanish words of 16 letters.*--words"):
        language_words(language_named("es"), 16)


def test_an_ordinary_word_is_not_a_slur_for_being_one_elsewhere():
    assert "negro" not in slurs(language_named("es"))
    assert slurs(language_named("es"))


def test_the_languages_stay_small():
    assert sum(path.stat().st_size for path in bundled("languages").iterdir()) < 15_000_000
