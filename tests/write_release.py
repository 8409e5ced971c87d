"""Writes the files that a release is held to: python3 tests/write_release.py BINARY DIRECTORY POSTGRES_URL.

The URL names an empty database. It needs grpcurl, buf and pg_dump.
"""

import json
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

BINARY, OUT, POSTGRES = sys.argv[1], Path(sys.argv[2]), sys.argv[3]
Json = dict
ROLL, UNDO, PAUSE, RESUME = ("Roll", {}), ("Undo", {}), ("PauseGame", {}), ("ResumeGame", {})
SHORT_FORMS = """board:
  width: "6"
  snakes: {17: 4, 33: 20}
  ladders: [[3, 15], [22, 31]]
dice: {sides: 4}
rules:
  overshoot: bounce
  extraTurnOn: [4]
  turn_timeout: 15s
"""
OTHER_NAMES = """name: Picnic
board: {columns: 6, rows: 5, jumps: {3: 15, 17: 4}, snakes: [{from: 28, to: 9}], ladders: [{start: 7, end: 22}]}
players: [red, blue]
"""
EVERY_RULE = json.loads("""{
  "board": {"width": 6, "height": 5,
    "snakes": [{"head": 17, "tail": 4}, {"head": 9, "tail": 6}, {"head": 27, "tail": 20}],
    "ladders": [{"bottom": 3, "top": 9}, {"bottom": 20, "top": 27}]},
  "lobby": true, "players": [{"id": "a"}, {"id": "b"}, {"id": "c"}],
  "dice": {"count": 2, "weights": [1, 2, 1, 1], "script": [1, 1, 1, 3, 1, 1, 1, 3, 1, 3, 4, 4, 4, 4, 4, 4]},
  "rules": {"overshoot": "OVERSHOOT_BOUNCE", "chainJumps": true, "startCell": 1, "enterOn": [2, 8], "extraTurnOn": [7],
    "extraTurnOnDoubles": true, "extraTurnOnCapture": true, "maxStreak": 2, "streakPenalty": "STREAK_PENALTY_VOID_TURN",
    "capture": true, "playUntilAllFinish": true, "randomFirstPlayer": true}}""")


def slither(path: str) -> tuple[str, Json]:
    return "SnakeMove", {"path": path}


def join(player: str) -> tuple[str, Json]:
    return "JoinGame", {"player": {"id": player, "name": f"{player} ♟"}}


def ranked(players: str, **ladders: object) -> Json:
    seats = [{"id": player, "bot": player == "bot"} for player in players.split()]
    return {"group": "cup", "ranked": True, "ladders": {"players": seats, **ladders}}


def timed_out(action: str) -> Json:
    rules = {"turnTimeout": "0.01s", "botDelay": "0s", "timeoutAction": action, "maxMissedTurns": 2}
    return ranked("a b bot", preset="tournament", rules=rules)


def table(seats: int, **auto_start: object) -> Json:
    ladders = {"autoStart": {"seats": seats, **auto_start}, "rules": {"botDelay": "0s"}}
    return {"metadata": {"stake": "5", "ü": ""}, "ladders": ladders}


def leave(player: str) -> tuple[str, Json]:
    return "LeaveGame", {"player_id": player}


START, CANCEL = ("StartGame", {"entropy": "xyz"}), ("CancelGame", {"reason": "rain ☔"})
# Enough for a checkpoint, which a game makes every 1,024 versions.
LONG_GAME_ROLLS = 1026
GAMES = {
    "": ({"ladders": {"lobby": True}}, [join("ü"), join("b"), leave("b")]),
    "playing": (
        {"ladders": EVERY_RULE, "seed": "abc", "redrawAfterUndo": True},
        [START, *[ROLL] * 10, join("d"), ROLL, ROLL, UNDO, PAUSE, RESUME, ROLL],
    ),
    "paused": ({"ladders": {}}, [ROLL, ROLL, PAUSE]),
    "timed": ({"ladders": {"rules": {"turnTimeout": "2592000s"}}}, [ROLL]),
    "timeouts": (timed_out("TIMEOUT_ACTION_ROLL"), []),
    "skips": (timed_out("TIMEOUT_ACTION_SKIP"), []),
    "won": (ranked("a b", board={"width": 3}, lobby=True, rules={"turnTimeout": "0.01s"}), [START]),
    "limit": ({"ladders": {}, "maxMoves": 2}, [ROLL, ROLL]),
    "snake": (
        {"snake": {"width": 6}, "seed": "abc"},
        [slither("RRRRRDLLLLLDRRRRRD"), slither("L"), UNDO, slither("LL")],
    ),
    "bitten": ({"snake": {"food": {"cells": [{"col": 1}, {"col": 2}]}}}, [slither("RRL")]),
    "wall": ({"snake": {}}, [PAUSE, RESUME, slither("U")]),
    "full": ({"group": "cup", "ranked": True, "snake": {"width": 2, "height": 1, "playerId": "s"}}, [slither("R")]),
    "cancelled": ({"ladders": {}}, [ROLL, CANCEL]),
    "voided": (ranked("a b"), [leave("b"), CANCEL]),
    "abandoned": ({"snake": {}, "idleTimeout": "0.1s"}, []),
    "idle": ({"ladders": {}, "idleTimeout": "31536000s"}, [ROLL]),
    "erased": (ranked("forgotten b"), [ROLL, ROLL, leave("b")]),
    "filled": (table(2), [join("a"), join("b"), ROLL]),
    "bots": ({**table(3, wait="2s", fillWithBots=True), "idleTimeout": "3s"}, [join("a")]),
    "waiting": (table(3, wait="2592000s"), [join("a")]),
    "ticks": ({"snake": {"width": 4, "tick": "0.05s"}}, [slither("right")]),
    "slow-ticks": ({"snake": {"tick": "3600s"}}, [slither("R"), PAUSE]),
    "steered": ({"snake": {"tick": "3600s"}}, [slither("R"), slither("DL"), PAUSE]),
    "withdrew": ({**table(3), "ranked": True}, [join("a"), join("b"), join("c"), leave("c"), ROLL, leave("b")]),
    "daily": ({"ranked": True, "seed": "monday", "snake": {"playerId": "s"}}, [slither("U")]),
    "token": ({"ladders": {}}, []),
}
END_BY_THEMSELVES = ("timeouts", "skips", "won", "abandoned", "bots", "ticks")
NEXT = {
    "playing": [UNDO, ROLL, ROLL],
    "imported": [ROLL],
    "paused": [RESUME, ROLL],
    "limit": [UNDO, ROLL],
    "snake": [UNDO, slither("LLLLLDRRRRR")],
    "bitten": [UNDO],
    "wall": [UNDO],
    "filled": [UNDO, ROLL],
    "token": [ROLL],
    "long": [UNDO, UNDO, UNDO, UNDO, ROLL],
}


class Server:
    def __init__(self, address: str) -> None:
        self.address = address

    def send(self, method: str, requests: list[Json], token: str = "") -> list[Json]:
        endless = method == "WatchGames"
        command = ["grpcurl", "-plaintext", "-max-time", "2" if endless else "60", "-d", "@"]
        if token:
            command += ["-rpc-header", f"authorization: Bearer {token}"]
        command += [self.address, f"snakepit.v1.GameService/{method}"]
        sent = "".join(map(json.dumps, requests))
        replies = subprocess.run(command, input=sent, capture_output=True, text=True, check=not endless).stdout
        return json.loads("[" + replies.replace("}\n{", "},{") + "]")

    def stream(self, method: str, **request: object) -> list[Json]:
        return self.send(method, [request])

    def call(self, method: str, **request: object) -> Json:
        return self.stream(method, **request)[0]

    def export(self, game_id: str) -> bytes:
        return subprocess.check_output([BINARY, "export", game_id, "--server", self.address])


@contextmanager
def serve(store: str) -> Iterator[Server]:
    with subprocess.Popen([BINARY, "--store", store, "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Server(process.stdout.readline().split()[-1].decode())
        finally:
            process.terminate()


def play(server: Server) -> tuple[list[str], list[Json]]:
    """Returns the games' ids, and a request of each kind with its answer."""
    ids, repeats = [], {}
    for name, (spec, steps) in GAMES.items():
        request = {"game_id": name, "spec": spec, "request_id": "create"}
        game = server.call("CreateGame", **request)["game"]
        repeats.setdefault(f"CreateGame {bool(name)}", {"call": "CreateGame", "request": request, "answer": game})
        ids.append(game["gameId"])
        for number, (method, fields) in enumerate(steps):
            request = {"game_id": ids[-1], "request_id": f"r{number}", **fields}
            event = server.call(method, **request)["event"]
            repeats.setdefault(method, {"call": method, "request": request, "answer": event})
        if name in END_BY_THEMSELVES:
            server.stream("WatchGame", game_id=name)
    token = server.call("CreateToken", game_id="token", player_id="p1")["token"]
    server.send("Roll", [{"game_id": "token", "request_id": "r0"}], token)
    server.call("ErasePlayer", player_id="forgotten")
    importing = [BINARY, "import", "-", "--game", "imported", "--server", server.address]
    subprocess.run(importing, input=server.export("playing"), check=True)
    return [*ids, "imported"], list(repeats.values())


def play_long(server: Server) -> tuple[Json, Json]:
    """Returns a game with only its first events, and one of its earliest requests with the answer."""
    server.call("CreateGame", game_id="long", spec={"ladders": {"board": {"width": 100}}})
    rolls = [{"game_id": "long", "request_id": f"r{number}"} for number in range(LONG_GAME_ROLLS)]
    events = [reply["event"] for reply in server.send("Play", [{"roll": roll} for roll in rolls])]
    created = server.stream("WatchGame", game_id="long", after_version=0, until="UNTIL_CAUGHT_UP")[0]["event"]
    game = {**server.call("GetGame", game_id="long"), "events": [created, *events[:3]]}
    return game, {"call": "Roll", "request": rolls[9], "answer": events[9]}


def leaderboards(server: Server) -> list[Json]:
    time = server.call("GetGame", game_id="won")["game"]["updateTime"]
    periods = [{}, *({"period": f"PERIOD_{period}", "time": time} for period in ("DAY", "WEEK", "MONTH"))]
    requests = [{"group": "cup", "kind": f"GAME_KIND_{kind}", **p} for kind in ("LADDERS", "SNAKE") for p in periods]
    return [{"request": request, "answer": server.call("GetLeaderboard", **request)} for request in requests]


def fill(server: Server) -> Json:
    ids, repeats = play(server)
    finding = {"spec": table(2), "player": {"id": "first"}, "request_id": "search"}
    ids.append(server.call("FindGame", **finding)["game"]["gameId"])
    long_game, long_repeat = play_long(server)
    server.call("CreateGame", game_id="gone", spec=ranked("a c"))
    server.call("LeaveGame", game_id="gone", player_id="a")
    cursor = server.call("WatchGames")["cursor"]
    server.call("DeleteGame", game_id="gone")
    games = []
    for game_id in ids:
        (OUT / f"saves/{game_id}.jsonl").write_bytes(server.export(game_id))
        history = server.stream("WatchGame", game_id=game_id, after_version=0, until="UNTIL_CAUGHT_UP")
        games.append({**server.call("GetGame", game_id=game_id), "events": [reply["event"] for reply in history]})
    return {
        "games": [*games, long_game],
        "repeats": [*repeats, long_repeat],
        "standings": leaderboards(server),
        "lobby": {"request": finding, "gameId": ids[-1]},
        "cursor": cursor,
        "deleted": server.stream("WatchGames", cursor=cursor)[1]["events"][0],
    }


def dump_postgres(store: str) -> None:
    subprocess.run([BINARY, "copy", store, POSTGRES], check=True)
    with serve(POSTGRES) as server:
        # A copy leaves out checkpoints, which a load makes again, and `deleted` events.
        server.call("GetGame", game_id="long")
        server.call("CreateGame", game_id="gone", spec={"ladders": {}})
        server.call("DeleteGame", game_id="gone")
    lines = subprocess.check_output(["pg_dump", "--no-owner", POSTGRES], text=True).splitlines(keepends=True)
    of_this_run = ("\\restrict", "\\unrestrict", "-- Dumped")
    (OUT / "postgres.sql").write_text("".join(line for line in lines if not line.startswith(of_this_run)))


def write_boards() -> float:
    (OUT / "boards/short-forms.yaml").write_text(SHORT_FORMS)
    (OUT / "boards/other-names.yaml").write_text(OTHER_NAMES)
    board = OUT / "boards/generated.json"
    board.write_bytes(subprocess.check_output([BINARY, "generate", "--mean-turns", "30", "--width", "8"]))
    return json.loads(subprocess.check_output([BINARY, "analyze", board, "--json"]))["meanTurns"]


def main(store: str) -> None:
    for directory in ("saves", "boards"):
        (OUT / directory).mkdir(parents=True)
    with serve(store) as server:
        answers = fill(server)
    sqlite3.connect(store).execute("VACUUM INTO ?", [str(OUT / "games.sqlite")])
    dump_postgres(store)
    with serve(store) as server:
        answers["next"] = [
            {"call": method, "request": fields, "answer": server.call(method, game_id=game_id, **fields)["event"]}
            for game_id, steps in {answers["games"][0]["game"]["gameId"]: [START, ROLL], **NEXT}.items()
            for method, fields in steps
        ]
    answers["generatedMeanTurns"] = write_boards()
    (OUT / "answers.json").write_text(json.dumps(answers, ensure_ascii=False) + "\n")
    subprocess.run(["buf", "build", "proto", "--exclude-source-info", "-o", OUT / "api.binpb"], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(f"{scratch}/games.db")
