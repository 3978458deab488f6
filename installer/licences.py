#!/usr/bin/env python3
"""Writes assets/THIRD-PARTY.txt: what the program is built from, and under which licences."""

import argparse
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from json import loads
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
OUTPUT = ROOT / "assets/THIRD-PARTY.txt"
TARGETS = (
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
    "wasm32-unknown-unknown",
)
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
COPYRIGHT = re.compile(r"\s*(copyright\s*(\(c\)|©|\d{4})|©)", re.IGNORECASE)
APACHE_END = "END OF TERMS AND CONDITIONS"
RULE = "=" * 78
HEAD = """\
Third-party software in Paiyou

Paiyou is built from the Rust standard library (MIT OR Apache-2.0) and the parts below.
Where a part offers a choice of licences that includes Apache-2.0, Paiyou takes that one.
The source of each crate is at https://crates.io/crates/NAME.
"""

Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(
        command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def linked_crates() -> list[Package]:
    """The crates in any released program. Build tools and macros leave no code of theirs in it."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo(
        "tree", "-p", "paiyou", "-e", "normal,no-proc-macro", "--prefix=none", *targets
    )
    wanted = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    packages = loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    found = [
        it
        for it in packages
        if it["source"] and (it["name"], f"v{it['version']}") in wanted
    ]
    return sorted(found, key=lambda it: (it["name"], it["version"]))


def offers_apache(expression: str) -> bool:
    return " AND " not in expression and "Apache-2.0" in re.split(
        r"\s+OR\s+|\s*/\s*", expression
    )


def licence_texts(crate: Package) -> Iterator[str]:
    folder = Path(crate["manifest_path"]).parent
    files = [*folder.iterdir(), *folder.glob("fonts/*"), *folder.glob("LICENSES/*")]
    files = [it for it in files if it.is_file() and it.suffix != ".rs"]
    named = sorted(
        it
        for it in files
        if LICENCE_FILE.search(str(it.relative_to(folder))) or is_font_licence(it)
    )
    if offers_apache(crate["license"] or ""):
        yield (ROOT / "LICENSE-APACHE").read_text("utf-8")
        named = [it for it in named if "notice" in it.name.lower()]
    yield from (it.read_text("utf-8", "replace") for it in named)


def is_font_licence(file: Path) -> bool:
    return file.parent.name == "fonts" and file.suffix == ".txt"


def split_notices(text: str) -> tuple[list[str], str]:
    """A licence's copyright lines, and its terms, which many parts share."""
    lines = [line.rstrip() for line in text.replace("\f", "").splitlines()]
    notices = [
        line.strip() for line in lines if COPYRIGHT.match(line) and "yyyy" not in line
    ]
    terms = "\n".join(line for line in lines if not COPYRIGHT.match(line))
    before, end, _appendix = terms.partition(APACHE_END)
    return notices, re.sub(r"\n{3,}", "\n\n", before + end).strip("\n")


def notice() -> str:
    crates = linked_crates()
    parts = [(crate["name"], text) for crate in crates for text in licence_texts(crate)]
    for file in sorted(ROOT.glob("assets/fonts/LICENSE-*.txt")):
        parts.append(
            (f"the font {file.stem.removeprefix('LICENSE-')}", file.read_text("utf-8"))
        )

    terms_by_key: dict[str, str] = {}
    users: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, text in parts:
        notices, terms = split_notices(text)
        key = re.sub(
            r"^(the)?mitlicense(mit)?|https?", "", re.sub(r"[\W_]", "", terms.lower())
        )
        terms_by_key.setdefault(key, terms)
        users[key][name] = notices

    with_text = {name for name, _ in parts}
    lines = [HEAD]
    for crate in crates:
        line = f"{crate['name']} {crate['version']}: {crate['license']}"
        if crate["name"] not in with_text:
            # Its package has no licence file, so its source is the place to find the holders.
            line += f" ({crate['repository']})"
        lines.append(line)
    for key, terms in terms_by_key.items():
        bare = ", ".join(name for name, notices in users[key].items() if not notices)
        held = [
            f"{name}: {line}"
            for name, notices in users[key].items()
            for line in notices
        ]
        lines += [
            "",
            RULE,
            *textwrap.wrap(bare, len(RULE), break_on_hyphens=False),
            *held,
            RULE,
            "",
            terms,
        ]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="fail if the file is out of date"
    )
    check, text = parser.parse_args().check, notice()
    if not check:
        OUTPUT.write_text(text, "utf-8", newline="\n")
    elif not OUTPUT.exists() or OUTPUT.read_text("utf-8") != text:
        sys.exit("assets/THIRD-PARTY.txt is out of date: run installer/licences.py")


if __name__ == "__main__":
    main()
