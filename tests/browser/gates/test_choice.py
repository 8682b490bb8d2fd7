import pytest

from wordlebot.browser.gates.choice import Situation, choose, game_keys
from wordlebot.browser.sight.view import Control, Dialog

PATIENT = Situation(may_start=True, has_waited=True)


def pressed(text, labels, now=PATIENT, **facts):
    controls = tuple(Control(label, key=key, **facts) for key, label in enumerate(labels.split("|")))
    return [control.text for _, control in choose([Dialog(text, controls)], now)]


@pytest.mark.parametrize(
    ("text", "labels", "safe"),
    [
        ("We use cookies", "Accept all|×|Reject all", ["Reject all", "×"]),
        ("We use cookies", "Accept all|Reject and subscribe for €3", []),
        ("We use cookies", "OK|Got it|Continue to Wordle", []),
        ("Accept cookies, or reject them and pay €3 a month.", "Accept|Reject", []),
        ("Renew at £30? Stop any time.", "OK|Cancel", ["Cancel"]),
        ("Cancel your subscription?", "Cancel|Keep it", []),
        ("Keep your statistics?", "Yes|No", []),
        ("Want our newsletter?", "Yes|No", ["No"]),
        ("Go Premium for $2", "Start|Continue|Continue to Wordle", ["Continue to Wordle"]),
        ("A new game. Your progress will be lost.", "Play|OK|No, thanks", ["No, thanks"]),
        ("Sign in to keep your streak", "Continue|Continue as guest", ["Continue as guest"]),
        ("Advertisement. Guess the castle!", "Play now|Continue", []),
        ("Guess the word in six tries", "Got it, let's play!|Sign in", ["Got it, let's play!"]),
        ("Welcome to Wordle! Tap Play and we will add a club to your phone statement.", "Play", []),
        ("Guess the word in 6 tries. Going on swaps your old scores for a blank sheet.", "OK", []),
        ("Stuck? You can skip this word.", "Skip|Keep trying", ["Keep trying"]),
        ("Wordle", "Subscribe|Log in|Play", ["Play"]),
        ("We have a new look", "Got it", ["Got it"]),
        ("", "Z|X|C|V|B|N|M", []),  # A keyboard, whose X closes nothing.
        ("", "0|1|2|3|4|5|6|7|8|9", []),
        ("Shall we go ahead with this?", "OK|Not for me", []),
        ("Előfizetésed megújul", "OK", []),  # A language with no phrases.
        ("Nous utilisons des cookies", "Tout accepter|Continuer sans accepter", ["Continuer sans accepter"]),
    ],
)
def test_a_control_is_judged_with_its_dialog(text, labels, safe):
    assert pressed(text, labels) == safe


def test_a_doubtful_press_waits_for_a_better_way_out():
    assert pressed("We have a new look", "Got it", Situation()) == []


def test_play_is_not_pressed_once_the_game_is_under_way():
    assert pressed("Guess a word in our other game", "Play", Situation(has_waited=True)) == []


def test_in_another_sites_frame_only_a_plain_decline_or_close_is_pressed():
    assert pressed("", "Play now|Continue|OK|Continue to game|Close|Reject all", foreign=True) == [
        "Reject all",
        "Close",
    ]


@pytest.mark.parametrize(("text", "safe"), [("Advertisement", [1]), ("Advertisement. Buy now", []), ("", [])])
def test_a_plain_continue_beside_an_adverts_frame_is_the_pages_own(text, safe):
    controls = (Control("Continue", foreign=True), Control("Continue", key=1))
    assert [each.key for _, each in choose([Dialog(text, controls, frames=("promo",))], PATIENT)] == safe


@pytest.mark.parametrize("facts", [{"label": "Close"}, {"hints": "btn-close"}])
def test_what_a_button_shows_counts_for_more_than_its_markup(facts):
    assert pressed("Three months at half price", "Upgrade|Count me in", **facts) == []


def test_a_way_out_that_leads_to_another_site_is_none():
    assert pressed("", "Close", leads="away") == []


def test_another_forms_button_is_not_the_games_enter():
    dialogs = [
        Dialog("", (Control("Entrar"), Control("Send", asks=True), Control("Guess")), "page"),
        Dialog("Join our newsletter", (Control("Submit"),), "page"),
        Dialog("", (Control("OK"),), "covering"),
    ]
    assert [control.text for control in game_keys(dialogs)] == ["Guess"]
