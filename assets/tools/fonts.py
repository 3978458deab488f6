#!/usr/bin/env python3
"""Cuts the embedded fonts, and traces the letters that the card art uses.

Needs `pip install fonttools`. FOLDER is searched for the whole fonts; assets/README.md
says how to fetch them. The same fonts and strings always give the same bytes.
"""

import argparse
import importlib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SIGNS = "♠♥♦♣♤♡♢♧★☆✓×÷·•…—–−→←↑↓▲▼◀▶●○■□½⅓⅔¼¾≤≥"
EMOJI = (
    (0x231A, 0x23FA),
    (0x2600, 0x27BF),
    (0x2B50, 0x2B55),
    (0x1F004, 0x1F0CF),
    (0x1F300, 0x1F6FF),
    (0x1F900, 0x1F9FF),
)
# Those that people send in chat. The rest stay in one colour, at a third of the size.
COLOUR_EMOJI = (
    (0x231A, 0x231B),
    (0x23F0, 0x23F3),
    (0x2600, 0x27BF),
    (0x2B50, 0x2B55),
    (0x1F004, 0x1F0CF),
    (0x1F308, 0x1F308),
    (0x1F319, 0x1F3C6),
    (0x1F400, 0x1F4B8),
    (0x1F525, 0x1F525),
    (0x1F5A4, 0x1F5A4),
    (0x1F600, 0x1F64F),
    (0x1F680, 0x1F680),
    (0x1F90C, 0x1F937),
    (0x1F940, 0x1F97A),
    (0x1F9D0, 0x1F9D0),
    (0x1F9E1, 0x1F9E8),
    (0x1FAE0, 0x1FAF8),
)


def encoded(codec: str, leads: range) -> set[str]:
    """The characters that a two-byte code gives to these lead bytes."""
    pairs = (bytes([lead, trail]) for lead in leads for trail in range(0x40, 0xFF))
    return {char for pair in pairs for char in pair.decode(codec, "ignore")}


def spans(bounds: Iterable[tuple[int, int]]) -> set[str]:
    return {chr(point) for first, last in bounds for point in range(first, last + 1)}


def used() -> set[str]:
    files = [*ROOT.glob("assets/i18n/*/*.ftl"), *ROOT.glob("docs/rules/*/*.md")]
    return {char for file in files for char in file.read_text("utf-8")}


def standard_characters() -> set[str]:
    """The 8,105 characters of 通用规范汉字表, which is where names are drawn from."""
    text = (ROOT / "assets/fonts/standard-characters.txt").read_text("utf-8")
    return set(text) - {"\n"}


def cut(source: Path, target: str, chars: set[str]) -> None:
    subset = importlib.import_module("fontTools.subset")
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
    # The box that stands for a character that no font has.
    options.notdef_outline = True
    options.drop_tables += ["vhea", "vmtx", "BASE", "STAT", "SVG"]
    font = subset.load_font(source, options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[ord(char) for char in chars])
    cutter.subset(font)
    subset.save_font(font, ROOT / "assets/fonts" / target, options)


def trace(source: Path, chars: str) -> list[str]:
    """A line for each character: itself, then its outline, centred in a box 100 high."""
    font = importlib.import_module("fontTools.ttLib").TTFont(source)
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    svg_pen = importlib.import_module("fontTools.pens.svgPathPen").SVGPathPen
    moved_pen = importlib.import_module("fontTools.pens.transformPen").TransformPen
    model = font["glyf"][names[ord("K" if chars.isascii() else "福")]]
    scale = 100 / (model.yMax - model.yMin)
    lines = []
    for char in chars:
        name = names[ord(char)]
        middle = (font["glyf"][name].xMin + font["glyf"][name].xMax) / 2
        pen = svg_pen(glyphs, ntos=lambda value: f"{round(value, 1):g}")
        place = (scale, 0, 0, -scale, -middle * scale, 50 + model.yMin * scale)
        glyphs[name].draw(moved_pen(pen, place))
        lines.append(f"{char} {pen.getCommands()}\n")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    whole = {path.stem: path for path in parser.parse_args().folder.rglob("*.ttf")}

    latin = spans([(0x20, 0x17F), (0x2010, 0x2027), (0x3000, 0x301F), (0xFF01, 0xFF5E)])
    basic = latin | set(SIGNS) | used()
    gb2312, big5_common = (
        encoded("gb2312", range(0xA1, 0xF8)),
        encoded("big5", range(0xA4, 0xC7)),
    )
    text = basic | standard_characters() | gb2312 | big5_common
    cut(whole["NotoSansSC_400Regular"], "text.ttf", text)
    cut(
        whole["NotoSansSC_700Bold"],
        "bold.ttf",
        basic | encoded("gb2312", range(0xB0, 0xD8)),
    )
    # A browser draws whatever these two lack in the phone's own fonts.
    cut(whole["NotoSansSC_400Regular"], "page-text.ttf", basic)
    cut(whole["NotoSansSC_700Bold"], "page-bold.ttf", basic)
    colour_font = whole["NotoColorEmoji_400Regular"]
    coloured = spans(COLOUR_EMOJI)
    cut(colour_font, "colour-emoji.ttf", coloured)
    cut(whole["NotoEmoji_500Medium"], "emoji.ttf", spans(EMOJI) - coloured)

    letters = trace(whole["RobotoSlab_700Bold"], "0123456789AJQKOER")
    letters += trace(whole["NotoSerifSC_900Black"], "福友")
    (ROOT / "assets/art/letters.txt").write_text(
        "".join(letters), "utf-8", newline="\n"
    )


if __name__ == "__main__":
    main()
