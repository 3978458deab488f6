#!/usr/bin/env python3
"""Checks that no files import each other in a circle, and that each folder imports only those before it.

A name counts against the file that defines it, however it is re-exported. Tests do not count.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# docs/architecture.md gives each one's job.
LAYERS = {
    "rules": "",
    "bots": "",
    "netcode": "base transport protocol engine fair host client store discovery session server",
    "app": (
        "platform i18n look sound table games catalog conventions words replay_file profile "
        "plot lab visit screens shell page referee commands"
    ),
}

Names = tuple[str, ...]


@dataclass
class Module:
    file: Path
    # Without its comments, strings, tests and `use` lines.
    code: str
    imports: dict[str, Names] = field(default_factory=dict)
    globs: list[Names] = field(default_factory=list)
    defined: set[str] = field(default_factory=set)


def flatten(tree: str) -> Iterator[str]:
    """Turns `a::{b, c}` into `a::b` and `a::c`."""
    group = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
    while group:
        items = [group[1] + item.strip() for item in group[2].split(",") if item.strip()]
        tree = tree[: group.start()] + ",".join(items) + tree[group.end() :]
        group = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
    yield from tree.split(",")


def read_module(file: Path) -> Module:
    code = re.split(r"#\[cfg\(test\)\]\s*mod \w+ \{", file.read_text(encoding="utf-8"))[0]
    code = re.sub(r"""//[^\n]*|'\\?"'|"(?:\\.|[^"\\])*\"""", "", code, flags=re.DOTALL)
    code = re.sub(r"\bpub\([^)]*\)", "", code)
    use_line = re.compile(r"\buse ([\w:{}*,\s]+);")
    module = Module(file, use_line.sub("", code))
    for tree in use_line.findall(code):
        for item in flatten(tree):
            path, _, alias = item.strip().partition(" as ")
            names = tuple(path.removesuffix("::self").split("::"))
            if names[-1] == "*":
                module.globs.append(names[:-1])
            else:
                module.imports[alias or names[-1]] = names
    module.defined = set(re.findall(r"\b(?:struct|enum|trait|fn|const|static|type|macro_rules!) (\w+)", code))
    return module


class Crate:
    def __init__(self, source: Path) -> None:
        self.modules: dict[Names, Module] = {}
        for file in sorted(source.rglob("*.rs")):
            names = file.relative_to(source).with_suffix("").parts
            if "tests" not in names and names != ("main",):
                self.modules[names[:-1] if names[-1] in ("mod", "lib") else names] = read_module(file)

    def resolve(self, at: Names, path: Names, depth: int = 0) -> Names | None:
        """The module that defines what `path` names, seen from `at`. None for another crate's."""
        if not path:
            return at
        first, rest = path[0], path[1:]
        module = self.modules.get(at)
        if module is None or depth > 20:
            return None
        if first in ("crate", "super", "self"):
            return self.resolve({"crate": (), "super": at[:-1], "self": at}[first], rest, depth + 1)
        if (*at, first) in self.modules and (rest or first not in module.imports):
            return self.resolve((*at, first), rest, depth + 1)
        if first in module.imports:
            return self.resolve(at, module.imports[first] + rest, depth + 1)
        if first in module.defined:
            return at
        for glob in module.globs:
            inside = self.resolve(at, glob, depth + 10)
            if inside is not None and inside != at and first in self.modules[inside].defined:
                return inside
        return None

    def imported_by(self, at: Names) -> set[Names]:
        found = set()
        for text in set(re.findall(r"(?<![\w.:])(?<!mod )\w+(?:::\w+)*", self.modules[at].code)):
            path = tuple(text.split("::"))
            target = self.resolve(at, path)
            if target is None or target == at:
                continue
            # A bare word that is spelt like a module is a variable.
            if len(path) == 1 and path == target[-1:] and path[0] not in self.modules[target].defined:
                continue
            found.add(target)
        return found


def faults(crate: Crate, layers: list[str]) -> Iterator[str]:
    graph = {at: crate.imported_by(at) for at in crate.modules}
    for at, imported in graph.items():
        for other in sorted(imported):
            if at and other and {at[0], other[0]} <= set(layers) and layers.index(other[0]) > layers.index(at[0]):
                yield f"{crate.modules[at].file} imports {crate.modules[other].file}, which comes after it"
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
            yield "a circle: " + " -> ".join(str(crate.modules[at].file) for at in circle)
            graph[circle[0]].remove(circle[1])


def main() -> None:
    root = Path(__file__).resolve().parent.parent
    found: list[str] = []
    for name, layers in LAYERS.items():
        found.extend(faults(Crate(root / name / "src"), layers.split()))
    if found:
        sys.exit("\n".join(found).replace(f"{root}/", ""))


if __name__ == "__main__":
    main()
