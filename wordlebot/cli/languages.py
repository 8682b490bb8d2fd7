"""wordlebot languages"""

import click

from wordlebot.cli.options import print_json, with_settings
from wordlebot.settings import Settings


@click.command("languages", epilog="Example: wordlebot languages")
@with_settings
def command(settings: Settings, as_json: bool) -> None:
    """List the languages that have their own words, and the letters beyond a to z that their games have."""
    from wordlebot.words.language import languages
    from wordlebot.words.wordlists import usual_words

    rows = [
        {
            "code": code,
            "name": language.name,
            "native_name": language.native_name,
            "length": language.length,
            "words": len(usual_words(None, language)),
            "letters": "".join(letter for letter in language.alphabet if not letter.isascii()),
        }
        for code, language in sorted(languages().items())
    ]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        click.echo("{code}  {name:11}{words:7,} words of {length}  {letters}".format_map(row).rstrip())
    click.echo("\nGive a code with --language. Add -plain if no accent counts, or -full if all do: de-plain.")
    click.echo("For a game such as Nerdle, give --language equations.")
