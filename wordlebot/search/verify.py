"""Replays a tree against the plain rules. It shares no code with the search, whose work it checks."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from wordlebot.rules.feedback import Turn, feedback
from wordlebot.rules.hard import hard_mode_fault
from wordlebot.search.tree import Terms, Tree


@dataclass
class Verification:
    games: int = 0
    total_guesses: int = 0  # Of the games without a fault.
    faults: dict[str, str] = field(default_factory=dict)  # By answer.


class _Fault(Exception):
    pass


def verify(
    tree: Tree, terms: Terms, answers: Iterable[str] | None = None, guesses: Container[str] | None = None
) -> Verification:
    """Play every answer (default: the tree's own). With no `guesses`, any word may be played."""
    found = Verification()
    for answer in sorted(set(tree.answers() if answers is None else answers)):
        found.games += 1
        try:
            found.total_guesses += _replay(tree, answer, terms, guesses)
        except _Fault as fault:
            found.faults[answer] = str(fault)
    return found


def _replay(tree: Tree, answer: str, terms: Terms, guesses: Container[str] | None) -> int:
    turns: list[Turn] = []
    while True:
        word = tree.guess
        if guesses is not None and word not in guesses:
            raise _Fault(f'"{word}" is not in the list of guesses')
        if terms.hard and (rule := hard_mode_fault(word, turns)):
            raise _Fault(f'"{word}" breaks hard mode: {rule}')
        if terms.candidates_only and any(feedback(earlier, word) != marks for earlier, marks in turns):
            raise _Fault(f'"{word}" cannot be the answer')
        turns.append(Turn(word, feedback(word, answer)))
        if turns[-1].won:
            break
        if turns[-1].feedback not in tree.branches:
            raise _Fault("no move after " + " ".join("=".join(turn) for turn in turns))
        tree = tree.branches[turns[-1].feedback]
    if len(turns) > terms.max_turns:
        raise _Fault(f"it takes {len(turns)} guesses, and the limit is {terms.max_turns}")
    return len(turns)
