"""wordlebot assist"""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordlebot.base.errors import InputError, did_you_mean
from wordlebot.cli.options import FILE, print_json, solver_options, solver_spec, with_settings, words_options
from wordlebot.settings import Settings
from wordlebot.words.spelling import width

if TYPE_CHECKING:
    from wordlebot.coach.assistant import Assistant
    from wordlebot.rules.feedback import Turn


@click.command(
    "assist",
    # A guess code may begin with a minus, even -h.
    context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]},
    epilog="Example: wordlebot assist crane=bybby moist=bbyby",
)
@click.argument("turns", nargs=-1, metavar="[WORD=FEEDBACK]...")
@words_options
@solver_options
@click.option("--answer", metavar="WORD", help="Work the feedback out from this answer.")
@click.option(
    "--length", type=click.IntRange(1, 16), metavar="N", help="The word length, when no guess shows it."
)
@click.option(
    "--top", type=click.IntRange(1, 100), default=5, metavar="N", help="How many guesses to suggest."
)
@click.option(
    "--hint", type=click.IntRange(1, 3), metavar="1-3", help="Give hints that stop short of the answer."
)
@click.option("--interactive", is_flag=True, help="Go on asking after the guesses given.")
@click.option("--regex", is_flag=True, help="Print the constraints as one regular expression.")
@click.option("--grep", is_flag=True, help="Print the constraints as a grep pipeline.")
@click.option("--dictionary", type=FILE, help="The file that --grep reads (default: the word list).")
@with_settings
def command(
    settings: Settings,
    as_json: bool,
    turns: tuple[str, ...],
    answer: str | None,
    length: int | None,
    top: int,
    hint: int | None,
    interactive: bool,
    regex: bool,
    grep: bool,
    dictionary: Path | None,
) -> int:
    """Get help with your own game. With no guesses given, it asks for them.

    Feedback is g (correct), y (present) and b, x, - or . (absent); or 2, 1 and 0; or pasted squares.
    For several boards, give each one's feedback, with - for one that is solved: crane=bybby,gbbbb.
    Or repeat the letters, upper case if correct and lower if present, with dots: TRACK=.RAc.
    A guess code such as A,-r,o,-s,E gives the word and its feedback at once.
    """
    from wordlebot.cli.advice import converse, show_advice
    from wordlebot.coach.conflict import Conflict
    from wordlebot.rules.notation import paired, parse_turns

    _refuse_flags(turns)
    if interactive and as_json:
        raise InputError("--json prints one answer, so it cannot be --interactive. Leave one of them out.")
    turns = paired(turns, settings.spelling)
    if any(rows := [parse_turns(text, settings.spelling) for text in turns]):
        if interactive or hint or regex or grep or answer:
            raise InputError(
                "--interactive, --hint, --regex, --grep and --answer are for one board. Leave them out."
            )
        _advise_across(settings, turns, rows, top, as_json)
        return 0
    assistant = _assistant(settings, turns, answer, length)
    given = [assistant.read(text) for text in turns]
    if dictionary and not grep:
        raise InputError("--dictionary goes with --grep. To take the candidates from it, use --words.")
    if regex or grep:
        forms = _constraints(assistant, given, regex, grep, dictionary or settings.words)
        print_json(forms) if as_json else click.echo("\n".join(forms.values()))
        return 0
    try:
        assistant.accept(given)
    except Conflict as conflict:
        if not as_json:
            raise
        slip = conflict.slip and asdict(conflict.slip) | {"turn": conflict.slip.turn._asdict()}
        nothing = {"remaining": 0, "candidates": [], "suggestions": []}
        print_json(nothing | {"error": str(conflict), "rows": conflict.rows, "slip": slip})
        click.echo(f"wordlebot: {conflict}", err=True)
        return conflict.exit_code
    if as_json:
        print_json(assistant.advice(top, hint))
    elif interactive or not turns:
        converse(assistant, top, hint)
    else:
        show_advice(assistant.advice(top, hint), assistant.rules)
    return 0


def _advise_across(
    settings: Settings,
    turns: tuple[str, ...],
    rows: "list[list[Turn | None] | None]",
    top: int,
    as_json: bool,
) -> None:
    from wordlebot.cli.advice import show_boards
    from wordlebot.coach.several import advice_across

    first = next((turn for row in rows for turn in row or () if turn), None)
    assistant = _assistant(settings, (), None, first and len(first.feedback))
    advice = advice_across(
        assistant, [row or [assistant.read(text)] for row, text in zip(rows, turns, strict=True)], top
    )
    print_json(advice) if as_json else show_boards(advice, assistant.rules)


def _refuse_flags(arguments: tuple[str, ...]) -> None:
    context = click.get_current_context()
    if "-h" in arguments:
        click.echo(context.get_help())
        context.exit()
    flags = [flag for parameter in context.command.params for flag in parameter.opts if flag.startswith("--")]
    for argument in arguments:
        if argument.startswith("--"):
            raise InputError(f"No such option: {argument}. {did_you_mean(argument, flags)}")


def _assistant(
    settings: Settings, turns: tuple[str, ...], answer: str | None, length: int | None
) -> "Assistant":
    from wordlebot.coach.assistant import Assistant
    from wordlebot.rules.notation import parse_word, word_of
    from wordlebot.words.history import answers_before

    spelling = settings.spelling
    answer = answer and parse_word(answer, spelling)
    first = answer or (word_of(turns[0], spelling) if turns else "")
    player = solver_spec(settings).build(settings.seed)
    rules = player.rules(
        settings.words,
        settings.words,
        length or width(first) or None,
        spelling,
        everyday=settings.everyday(for_a_person=True),
        no_slurs=True,
        hard=settings.hard,
        candidates_only=settings.candidates_only,
        past_answers=answers_before(settings.today(), settings.history, language=spelling),
    )
    if answer and answer not in rules.guesses:
        raise InputError(
            f'The answer "{answer}" is not in the word list. Check it, or give its --language or --words.'
        )
    return Assistant(player, rules, answer)


def _constraints(
    assistant: "Assistant", turns: list["Turn"], regex: bool, grep: bool, dictionary: Path | str | None
) -> dict[str, str]:
    from wordlebot.coach.export import constraints_of, grep_pipeline
    from wordlebot.words.wordlists import default_list

    position = assistant.positions(turns)[-1]
    forms = {"regex": constraints_of(position).regex()} if regex else {}
    if grep and not (dictionary or assistant.rules.language.is_english):
        raise InputError(
            f"grep cannot read the bundled {assistant.rules.language.name} words. Add --dictionary FILE."
        )
    if grep:
        forms["grep"] = grep_pipeline(position, dictionary or default_list(assistant.rules.length))
    return forms
