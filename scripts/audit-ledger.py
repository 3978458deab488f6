#!/usr/bin/env python3
"""Checks a stopped host's books: each line sums to zero, no hand stands twice, and the scores follow."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def faults(ledger: list[Json], accounts: list[Json], seen: set[int]) -> Iterator[str]:
    scores: Counter[tuple[int, str, bool]] = Counter()
    for number, line in enumerate(ledger, 1):
        if line["number"] != number:
            yield f"line {number} has the number {line['number']}"
        if line["house"] + sum(posting["points"] for posting in line["postings"]) != 0:
            yield f"line {number} does not sum to zero"
        for posting in line["postings"]:
            scores[posting["account"], line["game"], line["with_bots"]] += posting["points"]
    for account in accounts:
        for tally in account["standings"]:
            scores[account["id"], tally["game"], tally["with_bots"]] -= tally["score"]
    yield from (f"the score of {key} is off by {gap}" for key, gap in scores.items() if gap)
    hands = Counter(line["hand"] for line in ledger if not line["flight"])
    yield from (f"hand {hand} is settled {count} times" for hand, count in hands.items() if count > 1)
    yield from (f"hand {hand} was shown to a player, and is lost" for hand in seen - hands.keys())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("hands", type=Path, nargs="*", help="lists from the swarm's --list-hands")
    options = parser.parse_args()
    host = options.data / "host"
    ledger = [json.loads(line) for line in (host / "ledger.jsonl").read_bytes().splitlines()]
    accounts = json.loads((host / "accounts.json").read_bytes())["accounts"]
    seen = {int(hand) for path in options.hands for hand in path.read_text().split()}
    if found := list(faults(ledger, accounts, seen)):
        sys.exit("\n".join(found[:20]))
    print(f"{len(ledger)} settlements balance over {len(accounts)} accounts; {len(seen)} were seen by clients")


if __name__ == "__main__":
    main()
