"""The default solver on public games' answers: python benchmarks/languages.py FOLDER [--rival]

FOLDER has a file for each game, named by its --language, as es.txt or de-plain.txt, with an answer a line.
benchmarks/answers.tsv says where they are from. An answer off our list is lost, and counts as seven guesses
or more. The rival is the same solver on the same words, with no frequencies.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from wordlebot.words.language import language_named
from wordlebot.words.wordlists import usual_words


def wordlebot(*arguments: object) -> dict:
    command = [sys.executable, "-m", "wordlebot", *map(str, arguments), "--vocabulary", "all", "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def row(path: Path, with_rival: bool) -> list[str]:
    language, flags = language_named(path.stem), ("--language", path.stem)
    answers, words = path.read_text(encoding="utf-8").split(), usual_words(5, language)
    start = time.monotonic()
    wordlebot("assist", *flags, "--top", 1)
    cold = time.monotonic() - start
    missing = sum(language.spell(answer) not in words for answer in answers)
    runs = [wordlebot("lab", "run", *flags, "--targets", path)]
    with tempfile.TemporaryDirectory() as folder:
        (bare := Path(folder, "bare.txt")).write_text("\n".join(words), encoding="utf-8")
        runs += [wordlebot("lab", "run", *flags, "--targets", path, "--guesses", bare)] if with_rival else []
    figures = [text for run in runs for text in (f"{run['won'] / len(answers):.1%}", f"{run['mean']:.2f}")]
    return [path.stem, f"{len(answers):,}", f"{missing / len(answers):.1%}", f"{cold:.1f} s", *figures]


def main(folder: Path, with_rival: bool) -> None:
    print("language | answers | off our list | cold assist | won | mean" + " | rival won | mean" * with_rival)
    for path in sorted(folder.glob("*.txt")):
        print(" | ".join(row(path, with_rival)), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--rival" in sys.argv) if sys.argv[1:] else sys.exit(__doc__)
