import pytest

from wordlebot.search.tree import Terms, Tree
from wordlebot.search.verify import Verification, verify

TREE = Tree("tiger", True, {"ggbgg": Tree("lemon", False, {"yybbb": Tree("tiler", True)})})


def test_a_sound_tree_gives_its_total():
    assert verify(TREE, Terms()) == Verification(games=2, total_guesses=4)


@pytest.mark.parametrize(
    ("terms", "lists", "faults"),
    [
        (Terms(hard=True), {}, {"tiler": '"lemon" breaks hard mode: letter 1 must be T'}),
        (Terms(candidates_only=True), {}, {"tiler": '"lemon" cannot be the answer'}),
        (Terms(max_turns=2), {}, {"tiler": "it takes 3 guesses, and the limit is 2"}),
        (Terms(), {"guesses": {"tiger", "tiler"}}, {"tiler": '"lemon" is not in the list of guesses'}),
        (Terms(), {"answers": ["timer"]}, {"timer": "no move after tiger=ggbgg lemon=bygbb"}),
    ],
)
def test_each_broken_rule_is_named(terms, lists, faults):
    assert verify(TREE, terms, **lists).faults == faults


def test_the_feedback_in_the_tree_is_not_believed():
    tree = Tree("speed", False, {"bbyyy": Tree("abide", True)})  # One e, marked twice.
    assert verify(tree, Terms()).faults == {"abide": "no move after speed=bbyby"}
