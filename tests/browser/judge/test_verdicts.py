"""The judge on made-up views. A board is written "crane=bybby tig": marked rows, and one that is typed."""

from dataclasses import replace

import pytest

from wordlebot.browser.judge.move import Moment, Move
from wordlebot.browser.judge.state import GameState
from wordlebot.browser.judge.word import judge
from wordlebot.browser.sight.view import WHITE, BoardView, Line, Tile, View
from wordlebot.words.wordlists import load_words

WORDS = load_words("original-answers")
FILLS = {"g": (106, 170, 100), "y": (201, 180, 88), "b": (120, 124, 126), "p": (128, 0, 128), ".": WHITE}
STATES = {"G": "correct", "Y": "present", "B": "absent", ".": "unturned"}


def board(text, height=6):
    rows = [part.partition("=") for part in text.split()]
    rows += [("", "", "")] * (height - len(rows))
    tiles = (zip(word.ljust(5), marks.ljust(5, "."), strict=True) for word, _, marks in rows)

    def tile(letter, mark):  # Capital marks are the states that a profile names.
        return Tile(letter, fill=FILLS[mark]) if text == text.lower() else Tile(letter, state=STATES[mark])

    return BoardView(tuple(tuple(tile(c.strip(), m) for c, m in row) for row in tiles), height)


def view(text, *said, **others):
    return View(tuple(map(board, text.split("|"))), said=tuple(map(Line, said)), **others)


def found(text=""):
    moments = (Moment(0, view(text)), Moment(0.1, view(text), "probe"), Moment(9, view(text)))
    return judge(GameState(), Move("", moments), WORDS).game


def move(game, before, word, *steps, early=()):
    """Types the word under the rows `before`. Each step is an act and the view that then stays for 4 s."""

    def typed(letters):
        return view("|".join(part if "ggggg" in part else f"{part} {letters}" for part in before.split("|")))

    moments = [Moment(0, replace(typed(word[:-1]), said=early), "write"), Moment(0, typed(word), "finish")]
    for number, (act, seen) in enumerate(steps):
        moments += [
            Moment(4 * number + 1, seen, act),
            Moment(4 * number + 5, replace(seen, said=())),
        ]
    return judge(game, Move(word, tuple(moments), "keys"), WORDS)


def after(before, word, *steps):
    return move(found(before), before, word, *steps)


FIVE = "crane=bybby moist=bbyby dumpy=bbbbb liver=bgbgg wiser=bgbgg"


@pytest.mark.parametrize(
    ("before", "word", "shown", "said", "kind"),
    [
        ("", "crane", "crane=bbbbb", "You win!", "taken"),
        ("", "tiler", "tiler=ggbgg", "You win!", "taken"),
        ("", "tiger", "tiger=ggggg", "You lose", "won"),
        ("", "tiger", "tiger=ggggg", "Not in word list", "won"),
        ("crane=bybby", "tiler", "crane=bybby tiler=ggbgg", "Game over. The word was TIGER", "taken"),
    ],
)
def test_the_tiles_overrule_text(before, word, shown, said, kind):
    assert after(before, word, ("send", view(shown, said))).kind == kind


def test_a_full_board_is_lost_only_once_it_takes_no_more_letters():
    full = view(f"{FIVE} fiber=bgbgg", "The word was TIGER")
    assert after(FIVE, "fiber", ("send", full)).needs == "probe"
    lost = after(FIVE, "fiber", ("send", full), ("probe", full))
    assert (lost.kind, lost.answer) == ("lost", "tiger")
    scrolled = view(f"{FIVE.partition(' ')[2]} fiber=bgbgg r")
    assert after(FIVE, "fiber", ("send", full), ("probe", scrolled)).kind == "taken"


@pytest.mark.parametrize(
    ("probed", "said", "kind"),
    [
        ("tiger", "You win!", "won"),
        ("tiger", "Congratulations to our top player", "unsure"),
        ("tiger", "Yesterday you won", "unsure"),
        ("tiger r", "You win!", "unsure"),
    ],
)
def test_an_uncoloured_row_is_a_win_only_if_the_keys_are_dead_and_the_page_says_so(probed, said, kind):
    before = "crane=bybby"
    steps = [("send", view(f"{before} tiger", said)), ("probe", view(f"{before} {probed}"))]
    assert after(before, "tiger", *steps, ("erase", view(f"{before} {probed}"))).kind == kind


def bare_tiger(game, before, place="page", early=()):
    """The row stays unmarked, the keys are dead, and the page says that it has won."""
    row = view(f"{before} tiger")
    steps = [("send", replace(row, said=(Line("You win!", place),))), ("probe", row), ("erase", row)]
    return move(game, before, "tiger", *steps, early=early).kind


@pytest.mark.parametrize(("place", "kind"), [("page", "unsure"), ("alert", "won")])
def test_a_page_that_has_marked_no_row_tells_of_a_win_only_by_an_alert(place, kind):
    assert bare_tiger(found(), "", place) == kind


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        (["Congratulations!"], "unsure"),
        (["Game over"], "unsure"),
        (["Keep going"], "won"),
        (
            ["How to play", "Type a word", "Green is right", "Grey is wrong", "All green? You have won!"],
            "won",
        ),
    ],
)
def test_a_page_that_told_of_an_end_while_the_game_went_on_cannot_vouch_for_a_bare_row(said, kind):
    assert bare_tiger(found("crane=bybby"), "crane=bybby", early=tuple(map(Line, said))) == kind
    game = after("", "crane", ("send", view("crane=bybby", *said))).game
    game = move(game, "crane=bybby", "dumpy", ("send", view("crane=bybby dumpy=bbbbb"))).game
    assert bare_tiger(game, "crane=bybby dumpy=bbbbb") == kind
    assert bare_tiger(game, "crane=bybby dumpy=bbbbb", "alert") == "won"


def test_a_false_end_counts_though_the_word_was_refused():
    said = view("crane=bybby jolly", "Congratulations!", "Not in word list")
    refusal = after("crane=bybby", "jolly", ("send", said), ("erase", view("crane=bybby joll")))
    assert (refusal.kind, bare_tiger(refusal.game, "crane=bybby")) == ("refused", "unsure")


def test_a_bare_row_is_no_win_where_a_profile_names_the_states():
    before, row = "roate=BBYBB", view("roate=BBYBB canal")
    steps = [("send", view(f"{before} canal", "You win!")), ("probe", row), ("erase", row)]
    verdict = after(before, "canal", *steps)
    assert (verdict.kind, verdict.needs) == ("unsure", None)


def test_a_word_that_the_board_rules_out_is_never_a_win():
    row = view("crane=bybby jolly", "You win!")
    assert after("crane=bybby", "jolly", ("send", row), ("probe", row), ("erase", row)).kind == "unsure"


def test_a_strange_colour_is_no_win_while_the_next_row_takes_a_letter():
    verdict = after("", "crane", ("send", view("crane=ppppp", "You win!")), ("probe", view("crane=ppppp e")))
    assert (verdict.kind, verdict.game.boards) == ("taken", ((("crane", "bbbbb"),),))


def test_a_row_that_can_be_edited_was_refused_whatever_the_page_says():
    steps = [("send", view("tiger", "You win!")), ("probe", view("tiger")), ("erase", view("tige"))]
    assert after("", "tiger", *steps).kind == "refused"


def test_the_first_contradiction_stops_the_game():
    verdict = after("crane=bybby", "crate", ("send", view("crane=bybby crate=gbbbb")))
    assert (verdict.kind, verdict.needs) == ("unsure", None) and "contradict" in verdict.why


def test_an_emptied_board_is_read_afresh():
    game = found("crane=bybby moist=bbyby")
    assert judge(game, Move("tiger", (Moment(0, view("ti")),), "keys"), WORDS).needs == "reread"
    assert judge(game, Move("", (Moment(0, view("")), Moment(2, view("")))), WORDS).game.boards == ((),)


@pytest.mark.parametrize(("word", "needs"), [("tiger", None), ("jolly", "reread")])
def test_a_board_wiped_in_silence_restarts_only_if_the_word_cannot_have_won(word, needs):
    verdict = after("crane=bybby", word, ("send", view("")))
    assert (verdict.kind, verdict.needs) == ("unsure", needs)


@pytest.mark.parametrize(
    ("word", "said", "hard"),
    [
        ("jolly", "Guess must contain R", True),
        ("tiger", "Guess must contain R", False),
        ("jolly", "Word must be in the dictionary", False),
        ("jolly", "Word must contain 5 letters", False),
    ],
)
def test_hard_mode_is_believed_only_from_a_refusal_that_a_breach_explains(word, said, hard):
    steps = [("send", view(f"crane=bybby {word}", said)), ("erase", view(f"crane=bybby {word[:-1]}"))]
    verdict = after("crane=bybby", word, *steps)
    assert (verdict.kind, verdict.hard_mode) == ("refused", hard)


@pytest.mark.parametrize(("first", "hard"), [("fuzzy", True), ("rebel", False)])
def test_three_silent_breaches_show_hard_mode_unless_other_words_are_refused_as_silently(first, hard):
    game = found("crane=bybby")
    for word in (first, "jolly", "moist", "pluck"):
        steps = [("send", view(f"crane=bybby {word}")), ("erase", view(f"crane=bybby {word[:-1]}"))]
        game = (verdict := move(game, "crane=bybby", word, *steps)).game
    assert verdict.hard_mode == hard


def test_several_boards_are_won_when_all_are():
    first = after("|", "tiger", ("send", view("tiger=ggggg|tiger=bbbyy", "You win!")))
    assert (first.kind, first.game.open_boards) == ("taken", [1])
    last = move(
        first.game, "tiger=ggggg|tiger=bbbyy", "crane", ("send", view("tiger=ggggg|tiger=bbbyy crane=ggggg"))
    )
    assert (last.kind, list(map(len, last.game.boards))) == ("won", [1, 2])


def test_boards_that_were_taken_for_one_stop_the_game_before_a_word_is_sent():
    verdict = judge(found(), Move("tiger", (Moment(0, view("tige tige"), "write"),), "keys"), WORDS)
    assert (verdict.needs, "more boards" in verdict.why) == (None, True)


def test_a_word_that_a_slow_page_takes_after_all_is_counted():
    game = after("crane=bybby", "dumpy", ("send", view("crane=bybby"))).game
    late = view("crane=bybby dumpy=bbbbb")
    assert judge(game, Move("tiger", (Moment(0, late),), "keys"), WORDS).needs == "reread"
    reread = judge(game, Move("", (Moment(0, late), Moment(2, late))), WORDS)
    assert reread.game.words == ["crane", "dumpy"]


@pytest.mark.parametrize(
    ("shown", "probed"), [("wordl=gybgb", "wordl=gybgb"), ("plant=ggggg", "plant=ggggg k")]
)
def test_tiles_that_adorn_a_page_are_not_taken_for_guesses(shown, probed):
    moments = (Moment(0, view(shown)), Moment(2, view(probed), "probe"), Moment(4, view(probed)))
    verdict = judge(GameState(), Move("", moments, "keys"), WORDS)
    assert (verdict.kind, verdict.needs) == ("unsure", None)


@pytest.mark.parametrize(("welcome", "late"), [(False, False), (True, False), (True, True)])
def test_keys_that_die_under_other_dialogs_do_not_make_stray_text_a_win(welcome, late):
    row = "crane=bybby tiger"
    gates = [("look", view(row, "Welcome", "Congratulations!", covered=True))] if welcome else []
    for text in ("Cookies", "Help", "An offer"):  # Each comes as the last is closed, or one look later.
        shown = view(row, text, covered=True)
        gates += [("clear", view(row, covered=True)), ("look", shown)] if late else [("clear", shown)]
    stuck = [("clear", view(row, covered=True))] * 3
    assert after("crane=bybby", "tiger", ("send", view(row, "You win!")), *gates, *stuck).needs == "clear"


def test_a_dialog_that_announces_the_win_need_not_be_closed():
    row = "crane=bybby tiger"
    steps = [(act, view(row, covered=True)) for act in ("clear", "clear", "probe", "erase")]
    assert after("crane=bybby", "tiger", ("send", view(row, "You win!", covered=True)), *steps).kind == "won"


@pytest.mark.parametrize(("reloaded", "needs"), [("crane=bybby", "write"), ("", None)])
def test_text_from_before_a_reload_does_not_make_an_unmarked_word_a_win(reloaded, needs):
    steps = [("send", view("crane=bybby tiger", "You win!")), ("look", view(reloaded, loaded=1))]
    verdict = after("crane=bybby", "tiger", *steps)
    assert (verdict.kind, verdict.needs) == ("unsure", needs)


@pytest.mark.parametrize(("alerts", "then"), [((Line("You win!", "alert"),), ()), ((), ("You win!",))])
def test_an_alert_or_the_reloaded_page_may_tell_of_a_win(alerts, then):
    steps = [("send", replace(view("crane=bybby tiger"), said=alerts)), ("look", view("", *then, loaded=1))]
    assert after("crane=bybby", "tiger", *steps).kind == "won"
