#!/usr/bin/env python3
"""Derives the Traditional Chinese strings and rules pages from the Simplified ones.

Needs `pip install opencc`. Run it after any change to a zh-CN file.
"""

import importlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# OpenCC's Taiwan phrases are those of computing; at a card table these readings are wrong.
CORRECTIONS = {
    "“": "「",
    "”": "」",
    "型別": "類型",
    "區域性": "局部",
    "物件": "對象",
    "引數": "參數",
    "宣告": "聲明",
    "檯面": "桌面",
    "臺": "台",
    "箇": "個",
    "加註": "加注",
    "賬": "帳",
    "髮牌": "發牌",
    "隻能": "只能",
    "隻有": "只有",
}


def convert(text: str) -> str:
    converted: str = importlib.import_module("opencc").OpenCC("s2twp").convert(text)
    for wrong, right in CORRECTIONS.items():
        converted = converted.replace(wrong, right)
    return converted


def main() -> None:
    for folder in (ROOT / "assets/i18n", ROOT / "docs/rules"):
        for source in sorted(folder.glob("zh-CN/*")):
            target = folder / "zh-TW" / source.name
            target.parent.mkdir(exist_ok=True)
            target.write_text(convert(source.read_text("utf-8")), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
