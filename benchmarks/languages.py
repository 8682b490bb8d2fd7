"""The default solver on public games' answers: python benchmarks/languages.py FOLDER

FOLDER has a file for each game, named by its --language, as es.txt or de-plain.txt, with an answer a line.
benchmarks/answers.tsv says where they are from. An answer that is off our list counts as lost.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from wordlebot.rules.language import language_named


def wordlebot(*arguments: str) -> tuple[dict, float]:
    start = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-m", "wordlebot", *arguments, "--json"], capture_output=True, check=True
    )
    return json.loads(done.stdout), time.monotonic() - start


def main(folder: Path) -> None:
    print("| language | answers | off our list | won | mean of the wins | a whole cold `assist` |")
    print("|---|---|---|---|---|---|")
    for path in sorted(folder.glob("*.txt")):
        answers = len(path.read_text(encoding="utf-8").split())
        language = ("--language", path.stem)
        start, seconds = wordlebot("assist", *language, "--top", "1", "--vocabulary", "all")
        spell = language_named(path.stem).spell
        missing = sum(
            word not in start["chances"] for word in map(spell, path.read_text(encoding="utf-8").split())
        )
        run, _ = wordlebot("lab", "run", *language, "--targets", str(path), "--vocabulary", "all")
        wins = {int(turns): games for turns, games in run["distribution"].items() if int(turns) <= 6}
        mean = sum(turns * games for turns, games in wins.items()) / run["won"]
        print(
            f"| {path.stem} | {answers:,} | {missing / answers:.1%} | {run['won'] / answers:.1%} | {mean:.2f} "
            f"| {seconds:.1f} s |",
            flush=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1])) if sys.argv[1:] else sys.exit(__doc__)
