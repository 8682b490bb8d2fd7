import json
import string
from urllib.parse import urlencode

import pytest

from wordlebot import play_page
from wordlebot.browser.language import Clues, rank_languages
from wordlebot.localsite.server import LocalSite
from wordlebot.words.language import language_named
from wordlebot.words.wordlists import usual_words
from wordlebot.words.wordset import Words

LATIN = string.ascii_uppercase


@pytest.mark.parametrize(
    ("keys", "text", "lang", "expected"),
    [
        (LATIN, "Wordle Enter", "en", "en"),
        (LATIN, "Guess the word in six tries. Made by Jan de Vries", "en", "en"),
        (LATIN, "Guess the word in six tries", "de", "en"),  # the attribute is a hint only
        (LATIN, "Wordle", "it", "it"),
        (LATIN + "Ñ", "Wordle", "en", "es"),
        (LATIN, "Adivinhe a palavra em seis tentativas", "en", "pt"),
        (LATIN, "Devinez le mot du jour", "en", "fr"),
        (LATIN, "MOTUS", "en", "fr"),
        (LATIN, "Italian Wordle: guess the word", "en", "it"),
        (LATIN, "Wordle. English Español Deutsch Français", "en", "en"),  # a menu
        (LATIN + "ÄÖÜ", "Wordle", "en", "de"),
        (LATIN + "ÅÄÖ", "Arvaa päivän sana", "en", "fi"),
        (LATIN + "ÅÄÖ", "Gissa dagens ord", "en", "sv"),
        ("ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "", "en", "tr"),
        ("ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮWORDLE", "Play again", "en", "ru"),
        ("ЙЦУКЕНГШЩЗХЇФІВАПРОЛДЖЄЯЧСМИТЬБЮ", "", "en", "uk"),
        ("", "Угадай слово за шесть попыток", "en", "ru"),
        ("", "", "", "en"),
    ],
)
def test_the_language_comes_from_the_keys_and_the_text(keys, text, lang, expected):
    assert rank_languages(Clues(tuple(keys), text, lang))[0][0].code == expected


def test_the_last_win_outweighs_an_english_interface_but_not_the_keys():
    clues = Clues(tuple(LATIN), "Guess the word in six tries")
    assert [rank_languages(clues, before)[0][0].code for before in ("id", "ru")] == ["id", "en"]


@pytest.mark.parametrize(
    ("words", "language", "answer"),
    [
        (None, "es", "sueño"),
        (None, "he", "שולחן"),
        (None, "ko", "ㅎㅏㄴㄱㅡㄹ"),
        (["मिठाई", "महीना", "कविता", "कहानी"], None, "महीना"),
    ],
)
def test_other_scripts_on_the_local_page(page, words, language, answer):
    listed = Words.of(words) if words else usual_words(None, language_named(language))
    with LocalSite(words=listed, switches={"answer": answer, "animation": 0}) as site:
        page.goto(site.url)
        result = play_page(page, words=words)
    assert (result.won, result.answer, result.rejected) == (True, answer, ())


@pytest.mark.parametrize(
    ("options", "dictionary"),
    [
        ({"answer": "sınır", "keys": "çğıöşü", "capitals": "tr"}, None),
        ({"answer": "sinir", "keys": "çğıöşü", "capitals": "tr", "input": "buttons"}, None),
        ({"answer": "gatto"}, "it"),  # nothing shows the language
        ({"answer": "kaese", "title": "Errate das Wort in sechs Versuchen"}, None),
        ({"answer": "tiger", "title": "Adivina la palabra en seis intentos"}, "en"),
    ],
)
def test_a_clone_is_played_from_its_address_alone(page, pages, options, dictionary):
    if dictionary:
        page.add_init_script(
            f"window.dictionary = {json.dumps(usual_words(5, language_named(dictionary))[:])}"
        )
    page.goto(f"{pages}/clone.html?{urlencode(options)}")
    result = play_page(page)
    assert (result.won, result.answer) == (True, options["answer"])


def test_a_page_that_blocks_absent_letters_gets_only_words_that_fit(page, pages, play):
    page.goto(f"{pages}/clone.html?blocks=1")
    result = play(opener="moist,other")
    assert (result.won, result.rejected) == (True, ("other",))
