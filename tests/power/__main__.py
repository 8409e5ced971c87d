"""Cuts the power under a SQLite store, again and again: python3 tests/power BINARY.

The server runs with shim.c, which traces what it does to its files, while players note how long the trace was at each
answer. A cut is a point in that trace. disk.py makes the files as they might be if the power had failed there, and the
next server must find in them all that had been answered by then.
"""

import argparse
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from bisect import bisect
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from copy import deepcopy
from pathlib import Path

from disk import Disk, Operation, read_trace
from players import Client, Loss, check, play, require

STORE = "games.db"
PLAYERS = 8
# The cuts that one store lives through. A kill leaves the next server writes that it can read, but that are not synced.
MOMENTS = [
    "first start",
    "first start",
    "play",
    "recovery",
    "checkpoint",
    "recovery",
    "just after a kill",
    "just after a checkpoint",
    "shutdown",
    "play",
]


class Machine:
    """A disk with one store, and what its servers have told their callers."""

    def __init__(self, binary, scratch, rng, is_sync_ignored):
        self.binary = binary
        self.scratch = scratch
        self.rng = rng
        self.is_sync_ignored = is_sync_ignored
        self.directory = scratch / "disk"
        self.trace = scratch / "trace"
        self.disk = Disk()
        self.facts = []
        self.verified = set()

    @contextmanager
    def server(self, sync_ms):
        shutil.rmtree(self.directory, ignore_errors=True)
        self.directory.mkdir()
        for name, content in self.disk.cached().items():
            (self.directory / name).write_bytes(content)
        env = {
            "LD_PRELOAD": str(self.scratch / "shim.so"),
            "POWER_DIRECTORY": str(self.directory),
            "POWER_TRACE": str(self.trace),
            "POWER_SYNC_MS": str(sync_ms),
        }
        command = [self.binary, "--listen", "127.0.0.1:0", "--store", self.directory / STORE]
        log = self.scratch / "log"
        with (
            log.open("w") as errors,
            subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=errors) as server,
        ):
            try:
                greeting = server.stdout.readline()
                require(greeting, f"the server does not start: {log.read_text()}")
                yield greeting.split()[-1].decode()
                server.terminate()
                require(server.wait(120) == 0, f"the server failed: {log.read_text()}")
            finally:
                server.kill()

    def play(self, address, games, checkpoints):
        """Has all players play until the store's own file has been written this often, and a little longer."""
        unfinished = [game for game in games.values() if game["phase"] != "PHASE_FINISHED"]
        store = self.directory / STORE
        give_up = time.monotonic() + 600

        def player(game, seed):
            write_times = set()
            last_moves = iter(range(10))

            def is_done():
                assert time.monotonic() < give_up, "no checkpoint comes"
                write_times.add(store.stat().st_mtime_ns)
                return len(write_times) > checkpoints and next(last_moves, None) is None

            with closing(Client(address, self.trace)) as client:
                play(client, random.Random(seed), game, is_done)
                return client.facts

        seeds = [self.rng.random() for _ in range(PLAYERS)]
        with ThreadPoolExecutor(PLAYERS) as pool:
            return [fact for facts in pool.map(player, unfinished + [None] * PLAYERS, seeds) for fact in facts]

    def run(self, checkpoints=0, sync_ms=1):
        """Starts a server, checks it, plays and stops it. Returns its operations by stage, and the new facts."""
        with self.server(sync_ms) as address:
            serving = self.trace.stat().st_size
            with closing(Client(address, self.trace)) as client:
                games = check(client, self.facts, self.binary, self.verified)
            playing = self.trace.stat().st_size
            facts = client.facts + self.play(address, games, checkpoints)
            stopping = self.trace.stat().st_size
        operations = read_trace(self.trace)
        self.check_files(operations)
        stages = {"start": [], "check": [], "play": [], "stop": []}
        for operation in operations:
            stage = list(stages)[bisect([serving, playing, stopping], operation.position)]
            stages[stage].append(operation)
        return stages, facts

    def check_files(self, operations):
        disk = deepcopy(self.disk)
        for operation in operations:
            disk.apply(operation)
        # SQLite writes the first through a mapping, and makes it anew when it recovers. The second holds no move.
        unseen = {f"{STORE}-shm": None, f"{STORE}.lock": None}
        real = {path.name: path.read_bytes() for path in self.directory.iterdir()}
        assert disk.cached() | unseen == real | unseen, "the server changes its files in a way that shim.c misses"
        try:
            with closing(sqlite3.connect(self.directory / STORE)) as connection:
                damage = connection.execute("PRAGMA integrity_check").fetchall()
        except sqlite3.DatabaseError as error:
            damage = error
        require(damage == [("ok",)], f"the file is damaged: {damage}")

    def stop_before(self, end, stages, facts):
        """Takes the disk and the facts to the moment before this operation."""
        for operations in stages.values():
            for operation in operations:
                is_ignored = operation.kind == "sync" and self.is_sync_ignored(operation.name)
                if operation.position < end.position and not is_ignored:
                    self.disk.apply(operation)
        self.facts += [fact for fact in facts if fact.position <= end.position]

    def cut(self, moment):
        if moment == "just after a kill":
            stages, facts = self.run()
            self.stop_before(self.rng.choice(syncs(stages["play"])), stages, facts)
            # Slow syncs give the next server time to show what nobody has synced yet.
            stages, facts = self.run(sync_ms=200)
        else:
            stages, facts = self.run(checkpoints=int("checkpoint" in moment))
        self.stop_before(self.rng.choice(candidates(moment, stages)), stages, facts)
        self.disk = self.disk.after_cut(self.rng)


def syncs(operations):
    return [operation for operation in operations if operation.kind == "sync"]


def candidates(moment, stages):
    """Returns the operations that a cut at this moment may come before."""
    match moment:
        case "first start" | "recovery":
            operations = stages["start"] + stages["check"]
        case "just after a kill":
            return syncs(stages["check"] + stages["play"])[:1]
        case "checkpoint":
            operations = [operation for operation in stages["play"] if operation.name == STORE]
        case "just after a checkpoint":
            last = max(index for index, operation in enumerate(stages["play"]) if operation.name == STORE)
            operations = (stages["play"] + stages["stop"])[last + 1 : last + 60]
        case "shutdown":
            operations = [*stages["stop"], Operation("exit", "", 0, b"", sys.maxsize)]
        case "play":
            operations = stages["play"]
    # Writes far outnumber the rest, so each kind of operation on each file gets an equal chance.
    counts = Counter((operation.kind, operation.name) for operation in operations)
    most = max(counts.values())
    return [operation for operation in operations for _ in range(most // counts[operation.kind, operation.name])]


def cut_often(binary, scratch, seed, cuts, is_sync_ignored):
    """Returns how many answered writes were found again."""
    rng = random.Random(seed)
    answers = 0
    for first in range(0, cuts, len(MOMENTS)):
        machine = Machine(binary, scratch, rng, is_sync_ignored)
        since = "on a new store"
        try:
            for number, moment in enumerate(MOMENTS[: cuts - first], first + 1):
                machine.cut(moment)
                since = f"after cut {number} ({moment})"
            machine.run()
        except Loss as loss:
            raise Loss(f"with --seed {seed}, {since}: {loss}") from None
        answers += sum(fact.kind in ("exists", "deleted") or bool(fact.call) for fact in machine.facts)
    return answers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--cuts", type=int, default=20)
    parser.add_argument("--seed", type=int, default=random.randrange(10**9), help="it does not fix the threads' order")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        source = Path(__file__).with_name("shim.c")
        flags = ["-Wall", "-Wextra", "-Werror", "-O2", "-shared", "-fPIC", "-pthread"]
        subprocess.run(["cc", *flags, "-o", scratch / "shim.so", source, "-ldl"], check=True)

        answers = cut_often(args.binary.resolve(), scratch, args.seed, args.cuts, lambda _: False)
        print(f"ok: {args.cuts} cuts with --seed {args.seed} lost none of {answers} answered writes")

        try:
            cut_often(args.binary.resolve(), scratch, args.seed, 20, lambda _: True)
        except Loss as loss:
            print(f"ok: it fails when syncs do nothing, {loss}")
        else:
            sys.exit("it passes when syncs do nothing, so it proves nothing")


if __name__ == "__main__":
    main()
