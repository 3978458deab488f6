#!/usr/bin/env python3
"""Measures `paiyou serve` under the swarm, on loopback. Linux only. See docs/performance.md."""

import argparse
import json
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUILD = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "release"
SEATS = 3
LOG = "log.txt"
Json = dict[str, Any]
# Runs a command under the same process id, with 200 ms added to each sync.
SLOW_DISK = [
    *("strace", "--daemonize", "--follow-forks", "--seccomp-bpf", "--output=/dev/null"),
    *("--trace=fsync,fdatasync", "--inject=fsync,fdatasync:delay_exit=200ms"),
]


@dataclass
class Host:
    pid: int
    address: str
    data: Path

    def kilobytes(self, field: str = "VmRSS") -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0])

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def swarm(self, tables: int, hands: int, pace_ms: int) -> "subprocess.Popen[bytes]":
        sizes = ["--tables", str(tables), "--hands", str(hands), "--pace-ms", str(pace_ms)]
        command = [str(BUILD / "examples/swarm"), self.address, "--game", "doudizhu", *sizes]
        return subprocess.Popen(command, stdout=subprocess.PIPE)

    def log_lines(self, words: str) -> int:
        return sum(words in line for line in (self.data / LOG).read_text().splitlines())


@contextmanager
def serving(data: Path, clients: int, wrapper: Sequence[str] = ()) -> Iterator[Host]:
    options = ["--listen", "127.0.0.1:0", "--data-dir", str(data), "--max-clients", str(clients)]
    command = [*wrapper, str(BUILD / "paiyou"), "serve", *options]
    with (
        (data / LOG).open("w") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            assert process.stdout
            yield Host(process.pid, process.stdout.readline().split()[-1], data)
        finally:
            process.terminate()
            process.wait()


def result(process: "subprocess.Popen[bytes]") -> Json:
    summary: Json = json.loads(process.communicate()[0].splitlines()[-1])
    return summary


def crowd(data: Path, tables: int, hands: int, wrapper: Sequence[str] = ()) -> Json:
    """A move a second at each table."""
    with serving(data, 2 * SEATS * tables, wrapper) as host:
        idle, started = host.kilobytes(), time.monotonic()
        summary = result(host.swarm(tables, hands, 1000))
        # The host has not ended yet, so it is not counted here.
        swarm = resource.getrusage(resource.RUSAGE_CHILDREN)
        return summary | {
            "seconds": round(time.monotonic() - started),
            "checkpoints": host.log_lines("a checkpoint of"),
            "times_busy": host.log_lines("the host is busy"),
            "peak_kb_a_client": round((host.kilobytes("VmHWM") - idle) / summary["clients"], 1),
            "cpu_us_a_move": round(host.cpu_seconds() * 1e6 / summary["moves"]),
            "swarm_cpu_us_a_move": round((swarm.ru_utime + swarm.ru_stime) * 1e6 / summary["moves"]),
        }


def soak(data: Path, tables: int, minutes: int) -> Json:
    """Four swarms share the tables. Each plays two hands and leaves, and new guests take its place."""
    with serving(data, 2 * SEATS * tables) as host:
        idle, swarms, errors, visitors = host.kilobytes(), [host.swarm(tables // 4, 2, 1000)], 0, 0
        for second in range(1, 60 * minutes + 1):
            time.sleep(1)
            for done in [swarm for swarm in swarms if swarm.poll() is not None]:
                summary = result(done)
                errors, visitors = errors + summary["errors"], visitors + summary["clients"]
                swarms.remove(done)
            if len(swarms) < 4 and second % 10 == 0:
                swarms.append(host.swarm(tables // 4, 2, 1000))
            if second % 120 == 0:
                print(f"minute {second // 60}: {(host.kilobytes() - idle) / 1024:.1f} MB, {visitors} have left", flush=True)
        return {"errors": errors + sum(result(swarm)["errors"] for swarm in swarms), "visitors": visitors}


def round_trip(data: Path) -> Json:
    """Both pause for 5 ms between messages, so both wake from idle."""
    with serving(data, 10) as host:
        moves = result(host.swarm(1, 40, 5))
    echo = result(subprocess.Popen([BUILD / "examples/echo"], stdout=subprocess.PIPE))
    return {"move_ms": moves["p50_ms"], "echo_ms": echo["p50_ms"], "ratio": round(moves["p50_ms"] / echo["p50_ms"], 2)}


def write_history(host: Path, accounts: int, hands: int) -> None:
    """Multiplies the one account and the one hand that are there."""
    stored = json.loads((host / "accounts.json").read_bytes())
    line = json.loads((host / "ledger.jsonl").read_bytes().splitlines()[0])
    password = {"salt": "00" * 16, "hash": "00" * 32}
    # Without checksums they are the first release's files, which the first start upgrades.
    del stored["checksum"], line["checksum"]
    many = [stored["accounts"][0] | {"id": n, "name": f"name{n}", "password": password} for n in range(accounts)]
    (host / "accounts.json").write_text(json.dumps(stored | {"settled": hands, "accounts": many}))
    with (host / "ledger.jsonl").open("w") as ledger:
        ledger.writelines(json.dumps(line | {"number": n, "hand": n}) + "\n" for n in range(1, hands + 1))


def start_up(data: Path) -> Json:
    """Until the host prints its address, six times. The first start also upgrades the files."""
    with serving(data, 10) as host:
        result(host.swarm(1, 1, 0))
    write_history(data / "host", 100_000, 1_000_000)
    os.sync()
    seconds = []
    for _ in range(6):
        started = time.monotonic()
        with serving(data, 10):
            seconds.append(round(time.monotonic() - started, 2))
    kept = len(json.loads((data / "host/accounts.json").read_bytes())["accounts"])
    return {"seconds": seconds, "accounts": kept}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=["crowd", "slow-disk", "soak", "round-trip", "start-up"])
    parser.add_argument("--tables", type=int, default=4000)
    parser.add_argument("--hands", type=int, default=6, help="at each table of the crowd")
    parser.add_argument("--minutes", type=int, default=20, help="of the soak")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        data = Path(folder)
        if options.figure == "crowd":
            figures = crowd(data, options.tables, options.hands)
        elif options.figure == "slow-disk":
            figures = crowd(data, options.tables, options.hands, SLOW_DISK)
        elif options.figure == "soak":
            figures = soak(data, options.tables, options.minutes)
        else:
            figures = round_trip(data) if options.figure == "round-trip" else start_up(data)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
