"""The flags that the studies share, and the lists and trials that they describe."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from wordlebot.base.errors import InputError, printable
from wordlebot.cli.options import boards_option, group, language_option, solver_options, solver_spec
from wordlebot.settings import Settings

if TYPE_CHECKING:
    from wordlebot.lab.games import Trial
    from wordlebot.rules.position import Rules
    from wordlebot.solvers.player import SolverSpec
    from wordlebot.words.wordset import Words

USUAL_GAMES = 500

log = logging.getLogger(__name__)

list_options = group(
    click.option("--answers", metavar="LIST", help="What may be the answer: a bundled list or a file."),
    click.option("--guesses", metavar="LIST", help="What may be played."),
    language_option,
)
trial_options = group(
    solver_options,
    list_options,
    click.option(
        "--targets", metavar="LIST", help="What is played, unseen by the solver. Default: the answers."
    ),
    click.option(
        "--repeat", type=click.IntRange(min=1), default=1, metavar="N", help="Play each target N times."
    ),
    click.option("--in-order", is_flag=True, help="Remember each target as a past answer."),
)
draw_options = group(
    boards_option,
    click.option(
        "--games",
        type=click.IntRange(1, 1_000_000),
        metavar="G",
        help=f"Draw G games from the targets, by --seed. With several boards, the default is {USUAL_GAMES}.",
    ),
)
top_option = click.option(
    "--top", type=click.IntRange(min=0), default=10, metavar="N", help="How many to show: 10, or 0 for all."
)


def build_trial(
    settings: Settings,
    answers: str | None,
    guesses: str | None,
    targets: str | None,
    repeat: int,
    in_order: bool,
    spec: "SolverSpec | None" = None,
    boards: int = 1,
    games: int | None = None,
) -> "Trial":
    from wordlebot.lab.games import Trial
    from wordlebot.lab.targets import Targets, read_targets
    from wordlebot.rules.feedback import usual_turns
    from wordlebot.words.spelling import width
    from wordlebot.words.wordlists import read_words
    from wordlebot.words.wordset import Words

    spec, seed = spec or solver_spec(settings), settings.seed or 0
    guesses, language = guesses or settings.words, settings.spelling
    # With no other list, the targets say how long the words are.
    alone = read_words(targets, language=language) if targets and not (answers or guesses) else None
    rules = spec.build(seed).rules(
        answers,
        guesses,
        width(alone[0]) if alone else None,
        language,
        max_turns=usual_turns(boards),
        everyday=settings.everyday(),
        no_slurs=bool(settings.vocabulary),  # Otherwise the lists are studied as they stand.
        hard=settings.hard,
        candidates_only=settings.candidates_only,
    )
    if alone and not (settings.history or in_order):
        played = Targets.undated(alone)
    else:
        played = read_targets(targets or rules.answers, rules.length, settings.history, in_order, language)
    distinct = Words.of(played.words)
    if unknown := distinct.take(~distinct.within(rules.guesses)):
        log.warning(
            'Targets that are not accepted words cannot be won: %s, such as "%s". Add them to --guesses.',
            f"{len(unknown):,}",
            unknown[0],
        )
    if boards > 1 or games:
        if in_order or played.known:
            raise InputError("--boards and --games draw targets at random. Leave out dates and --in-order.")
        played = played.drawn(boards, games or USUAL_GAMES, seed)
    return Trial(spec, rules, played, seed, repeat, boards)


def study_lists(
    settings: Settings, answers: str | None, guesses: str | None
) -> tuple[str | None, str | None]:
    """The answers and guesses. In English the default is the original game's, as most studies use."""
    guesses = guesses or settings.words
    if answers or guesses or not settings.spelling.is_english:
        return answers, guesses
    return ("original-answers", "original-accepted")


def study_rules(settings: Settings, answers: str | None, guesses: str | None) -> "Rules":
    """For a study that needs no solver."""
    from wordlebot.solvers.player import SolverSpec

    lists = study_lists(settings, answers, guesses)
    return (
        SolverSpec("random")
        .build()
        .rules(*lists, language=settings.spelling, candidates_only=settings.candidates_only)
    )


def playable(given: Sequence[str], rules: "Rules") -> "Words":
    """The words that the user named, checked as openers."""
    from wordlebot.words.wordset import Words

    words, allowed = [rules.language.spell(word) for word in given], rules.start().allowed
    if strangers := [word for word in words if word not in allowed]:
        raise InputError(
            f'"{printable(strangers[0], 40)}" is not in the word list. Choose another, or add it.'
        )
    return Words.of(words)


def describe_lists(rules: "Rules") -> str:
    mode = ", candidates only" if rules.candidates_only else ", hard mode" if rules.hard else ""
    return f"{len(rules.answers):,} answers, {len(rules.guesses):,} guesses{mode}"


def describe_solver(spec: "SolverSpec") -> str:
    """As `lab compare` takes it."""
    name = ",".join([spec.name, *(f"{option}={value}" for option, value in spec.options.items())])
    return f"{name}@{','.join(spec.openers)}" if spec.openers else name
