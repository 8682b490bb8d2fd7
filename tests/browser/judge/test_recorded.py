"""The judge on views that scripts/record_views.py took of real games, with no browser."""

import gzip
import json
import string
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlebot.browser import phrases
from wordlebot.browser.judge.move import Move
from wordlebot.browser.judge.state import GameState
from wordlebot.browser.judge.word import judge
from wordlebot.browser.sight.view import Line
from wordlebot.words.wordset import Words

FOLDER = Path(__file__).with_name("views")
GAMES = sorted(path.name.removesuffix(".json.gz") for path in FOLDER.iterdir())
TEMPTING = ("win", "loss", "over", "answer", "not_a_word", "hard_mode")
TEXTS = st.one_of(
    st.sampled_from(["You win!", "You lose", "Game over", "The word was TILER", "TIBER", "Not in word list"]),
    st.sampled_from([phrase.matches for phrase in phrases.every_phrase() if phrase.kind in TEMPTING]),
    st.text(string.printable, max_size=20),
)
LINES = st.builds(Line, TEXTS, st.sampled_from(["page", "aside", "alert"]))


@cache
def recorded(name):
    document = json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))
    return (
        Words.of(document["words"]),
        list(map(tuple, document["turns"])),
        list(map(Move.parse, document["moves"])),
    )


def verdicts(moves, words):
    """Of each move, the first that the judge would have stopped at."""
    game = GameState()
    for move in moves:
        so_far = (replace(move, moments=move.moments[:end]) for end in range(1, len(move.moments) + 1))
        for each in so_far:
            if not (verdict := judge(game, each, words)).needs:
                break
        game = verdict.game
        yield verdict


def outline(verdict):
    return verdict.kind, verdict.game.boards, verdict.hard_mode


@pytest.mark.parametrize("name", GAMES)
def test_the_verdict_is_what_the_page_says_was_played(name):
    words, turns, moves = recorded(name)
    *_, last = verdicts(moves, words)
    assert (last.kind, list(last.game.boards[0])) == ("lost" if "los" in name else "won", turns)
    assert last.answer == "tiger"


@pytest.mark.parametrize("name", [name for name in GAMES if not name.startswith("told")])
@settings(max_examples=20)
@given(data=st.data())
def test_no_text_changes_a_result_that_the_board_settles(name, data):
    words, _, moves = recorded(name)
    places = [(m, i) for m, move in enumerate(moves) for i in range(len(move.moments))]
    added = data.draw(st.dictionaries(st.sampled_from(places), st.tuples(LINES) | st.tuples(LINES, LINES)))

    def with_text(m, i, moment):
        return replace(moment, view=replace(moment.view, said=moment.view.said + added.get((m, i), ())))

    noisy = [
        replace(move, moments=tuple(with_text(m, i, moment) for i, moment in enumerate(move.moments)))
        for m, move in enumerate(moves)
    ]
    assert list(map(outline, verdicts(noisy, words))) == truth(name)


@cache
def truth(name):
    words, _, moves = recorded(name)
    return list(map(outline, verdicts(moves, words)))


@pytest.mark.parametrize("name", [name for name in GAMES if name.startswith("told")])
def test_without_its_text_a_tie_gives_no_result(name):
    words, _, moves = recorded(name)
    mute = [
        replace(move, moments=tuple(replace(each, view=replace(each.view, said=())) for each in move.moments))
        for move in moves
    ]
    assert not {verdict.kind for verdict in verdicts(mute, words)} & {"won", "lost"}
