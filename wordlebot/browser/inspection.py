"""What detection makes of a page: as facts, as an annotated screenshot, and as a profile to edit."""

import io
from dataclasses import dataclass
from pathlib import Path

import yaml
from PIL import Image, ImageDraw

from wordlebot.base.redact import public
from wordlebot.browser.game import PageGame
from wordlebot.browser.profile import FORMAT_VERSION
from wordlebot.browser.sight.view import spelling

_OUTLINE = "#e6007e"
_TRIES = 8
_TEMPLATE = Path(__file__).with_name("profile_notes.txt")


@dataclass(frozen=True)
class Findings:
    rows: int | None  # None on a board that grows.
    columns: int | None
    tiles: str | None  # A selector, where one picks out exactly the tiles.
    frame: str | None
    input: str | None
    gates: list[str]
    filled: list[str]


def examine(game: PageGame, letter: str) -> Findings:
    """Types one letter and deletes it, to learn how the page takes input. No guess is spent."""
    reader = game.reader
    reader.expect([], letter)
    filled = [text for row in reader.view.rows if len(text := spelling(row)) == len(row)]
    if typed := any(game.keyboard.write(letter, filled) for _ in range(_TRIES)):
        game.keyboard.write("", filled)
    return Findings(
        rows=game.height,
        columns=game.length,
        tiles=reader.call("selector") if game.height else None,
        frame=public(reader.frame.url) if reader.frame.parent_frame else None,
        input=game.keyboard.method if typed else None,
        gates=game.gates.pressed,
        filled=filled,
    )


def annotated_screenshot(game: PageGame) -> bytes:
    """The page, with each tile outlined and each row numbered."""
    picture = Image.open(io.BytesIO(game.reader.page.screenshot(scale="css"))).convert("RGB")
    draw = ImageDraw.Draw(picture)
    for index, box in enumerate(game.reader.tile_boxes()):
        draw.rectangle((box["left"], box["top"], box["right"], box["bottom"]), outline=_OUTLINE, width=2)
        row, column = divmod(index, game.length or 1)
        if not column:
            middle = (box["left"] - 8, (box["top"] + box["bottom"]) / 2)
            draw.text(middle, f"row {row + 1}", fill=_OUTLINE, anchor="rm", font_size=15)
    out = io.BytesIO()
    picture.save(out, "png")
    return out.getvalue()


def profile_text(findings: Findings, name: str, url: str | None) -> str:
    known = {
        "version": FORMAT_VERSION,
        "name": name,
        "url": url,
        "tiles": findings.tiles,
        "columns": findings.tiles and findings.columns,
        "input": findings.input,
    }
    body = yaml.safe_dump(
        {k: v for k, v in known.items() if v}, sort_keys=False, allow_unicode=True, width=1000
    )
    return body + _TEMPLATE.read_text(encoding="utf-8")
