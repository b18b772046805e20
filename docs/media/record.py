#!/usr/bin/env python3
"""Plays the real game in tmux, and saves the pictures in this folder.

    cargo build --release && docs/media/record.py target/release/ninefold

Needs tmux, Pillow and the DejaVu Sans Mono font.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Iterator

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

HERE = Path(__file__).parent
CELL_WIDTH, CELL_HEIGHT, MARGIN = 12, 23, 14
PAPER: Colour = (28, 30, 38)
REGULAR = ImageFont.truetype("DejaVuSansMono.ttf", 20)
BOLD = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 20)

# A Thursday's daily, which is frozen, so that the keys below always fit it.
GAME = ["--daily", "2026-01-01"]
# The keys before each frame, and the seconds for which it shows.
SCRIPT = [
    ("", 1.6),
    ("Tab", 0.5),
    ("a", 1.6),
    ("?", 1.6),
    ("?", 2.4),
    ("?", 3.4),
    ("?", 1.6),
    ("Enter", 1.0),
    ("s Enter Space", 2.0),
    *[("Right", 0.7)] * 6,
    ("End", 2.0),
    ("P Home Down Down Down Down Down Down Down Down Down Down Down Enter Right", 5.0),
]


@dataclass(frozen=True)
class Pen:
    ink: Colour = (220, 223, 232)
    paper: Colour = PAPER
    bold: bool = False
    underline: bool = False

    def after(self, codes: list[int]) -> "Pen":
        """The pen after a style sequence. The dark theme uses no other codes than these."""
        match codes:
            case []:
                return self
            case [38, 2, red, green, blue, *rest]:
                return replace(self, ink=(red, green, blue)).after(rest)
            case [48, 2, red, green, blue, *rest]:
                return replace(self, paper=(red, green, blue)).after(rest)
            case [0, *rest]:
                return Pen().after(rest)
            case [1, *rest]:
                return replace(self, bold=True).after(rest)
            case [4, *rest]:
                return replace(self, underline=True).after(rest)
        return self.after(codes[1:])


def photograph(screen: str, columns: int, rows: int) -> Image.Image:
    size = (columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN)
    image, pen = Image.new("RGB", size, PAPER), Pen()
    canvas = ImageDraw.Draw(image)
    for row, line in enumerate(screen.splitlines()):
        left, top = MARGIN, MARGIN + row * CELL_HEIGHT
        bottom = top + CELL_HEIGHT - 1
        for place, piece in enumerate(re.split(r"\x1b\[([\d;]*)m", line)):
            if place % 2:
                pen = pen.after([int(code or 0) for code in piece.split(";")])
                continue
            for symbol in piece:
                right = left + CELL_WIDTH - 1
                canvas.rectangle((left, top, right, bottom), pen.paper)
                canvas.text((left, top), symbol, pen.ink, BOLD if pen.bold else REGULAR)
                if pen.underline:
                    canvas.line((left, bottom, right, bottom), pen.ink)
                left += CELL_WIDTH
    return image


@dataclass(frozen=True)
class Game:
    socket: Path
    columns: int
    rows: int

    def tmux(self, *words: str) -> str:
        command = ["tmux", "-u", "-f", os.devnull, "-S", str(self.socket), *words]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def after(self, keys: str) -> Image.Image:
        for key in keys.split():
            self.tmux("send-keys", key)
        time.sleep(0.4)
        return photograph(self.tmux("capture-pane", "-epN"), self.columns, self.rows)


@contextmanager
def playing(program: str, arguments: list[str], columns: int, rows: int) -> Iterator[Game]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "config.toml").write_text('theme = "dark"\nlanguage = "en"\n')
        game = Game(Path(home, "tmux"), columns, rows)
        variables = [f"NINEFOLD_HOME={home}", "COLORTERM=truecolor", "LC_ALL=C.UTF-8", "NO_COLOR="]
        size = ["-x", str(columns), "-y", str(rows)]
        game.tmux("new", "-d", *size, "env", *variables, program, *arguments)
        try:
            yield game
        finally:
            game.tmux("kill-server")


def main(program: str) -> None:
    with playing(program, GAME, 80, 24) as game:
        first, *rest = [game.after(keys) for keys, _ in SCRIPT]
    durations = [round(seconds * 1000) for _, seconds in SCRIPT]
    first.save(HERE / "demo.gif", save_all=True, append_images=rest, duration=durations, loop=0)
    with playing(program, ["--practice", "xy-wing", "--seed", "1"], 120, 40) as game:
        game.after("").close()
        game.after("? ? ?").quantize().save(HERE / "large.png", optimize=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(os.path.abspath(sys.argv[1]))
