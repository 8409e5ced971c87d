"""Plays examples/app with tokens alone, and kills it and the server meanwhile: python3 tests/app.py BINARY."""

import json
import os
import random
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

APP = Path(__file__).resolve().parent.parent / "examples/app"
KEY, STAKE, ROUNDS = "the-backend-key", 5, 3
PLAYERS = [f"player-{number}" for number in range(7)]
GIVE_UP = time.monotonic() + 240


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


SERVER, APP_PORT = f"127.0.0.1:{free_port()}", free_port()


def until(check):
    while not (value := check()):
        assert time.monotonic() < GIVE_UP, "the test hangs"
        time.sleep(0.02)
    return value


def fetch(url, body=None, credential=""):
    """Repeats the request until it gets an answer that is not a server's fault."""
    headers = {"authorization": f"Bearer {credential}", "content-type": "application/json"}

    def attempt():
        try:
            with urlopen(Request(url, body, headers), timeout=30) as reply:
                return json.load(reply)
        except HTTPError as error:
            return json.load(error) if error.code < 500 else None
        except (OSError, HTTPException, json.JSONDecodeError):
            return None

    return until(lambda: (answer := attempt()) is not None and [answer])[0]


def app(path):
    return fetch(f"http://127.0.0.1:{APP_PORT}{path}")


def call(credential, method, **request):
    return fetch(f"http://{SERVER}/snakepit.v1.GameService/{method}", json.dumps(request).encode(), credential)


def play(player):
    seat = app(f"/play?player={player}")

    def has_finished():
        game = call(seat["token"], "GetGame", gameId=seat["gameId"])["game"]
        if game["ladders"]["currentPlayerId"] == player:
            assert "event" in call(seat["token"], "Roll", gameId=seat["gameId"], requestId=game["version"])
        time.sleep(0.03)
        return game["phase"] == "PHASE_FINISHED"

    until(has_finished)
    return seat["gameId"]


def games():
    return call(KEY, "ListGames", pageSize=500)["games"]


def wallets_add_up(players):
    """Compares each wallet with a count from the games themselves."""
    expected = Counter(dict.fromkeys(players, 100))
    for game in games():
        if game["endReason"] not in ("END_REASON_CANCELLED", "END_REASON_ABANDONED"):
            expected.subtract(dict.fromkeys(game["playerIds"], STAKE))
            expected[game["winnerId"]] += 2 * STAKE
    return all(app(f"/wallet?player={player}")["coins"] == expected[player] for player in players)


def check(restart, wallet):
    with ThreadPoolExecutor(len(PLAYERS)) as pool:
        playing = [pool.submit(lambda player: [play(player) for _ in range(ROUNDS)], player) for player in PLAYERS]
        for moves, name in enumerate(["server", "app"] * 3, 1):
            until(lambda moves=moves: sum(int(game["version"]) for game in games()) >= 15 * moves)
            restart(name)
        played = [game_id for result in playing for game_id in result.result()]
    assert len(played) == len(PLAYERS) * ROUNDS
    assert any("bot-1" in game["playerIds"] for game in games()), "an odd player gets a bot"
    until(lambda: wallets_add_up(PLAYERS))

    seat = app("/play?player=late")
    until(lambda: app("/wallet?player=late")["coins"] == 100 - STAKE)
    assert call(seat["token"], "CancelGame", gameId=seat["gameId"])["code"] == "permission_denied"
    restart("app")
    for game_id in [seat["gameId"], random.choice(played)]:
        call(KEY, "CancelGame", gameId=game_id)
    until(lambda: wallets_add_up([*PLAYERS, "late"]))

    # A game that is deleted before its end is refunded, despite a bad cursor and a game that is not the app's.
    seat = app("/play?player=late")
    until(lambda: app("/wallet?player=late")["coins"] == 100 - STAKE)
    with closing(sqlite3.connect(wallet)) as connection:
        connection.executescript("UPDATE wallet SET cursor = 'spoilt'")
    call(KEY, "CreateGame", gameId="odd", spec={"snake": {"playerId": "x"}, "group": "arena", "ranked": True})
    restart("app")
    for game_id in ["odd", seat["gameId"]]:
        call(KEY, "DeleteGame", gameId=game_id)
    until(lambda: wallets_add_up([*PLAYERS, "late"]))

    duels = [game for game in games() if "bot-1" not in game["playerIds"]]
    wins = Counter(game["winnerId"] for game in duels if game["winnerId"])
    assert +Counter({row["playerId"]: row["winCount"] for row in app("/board")["standings"]}) == wins


def main(binary, directory):
    assert len((APP / "app.py").read_text().splitlines()) < 100
    table = json.loads((APP / "table.json").read_text())
    table["ladders"] |= {"board": {"width": 6}, "autoStart": {"seats": 2, "wait": "1s", "fillWithBots": True}}
    table["ladders"]["rules"] |= {"botDelay": "0s", "overshoot": "OVERSHOOT_WIN"}
    (directory / "table.json").write_text(json.dumps(table))
    (directory / "keys").write_text(KEY)
    commands = {
        "server": [binary, "--listen", SERVER, "--store", "games.db", "--key-file", "keys"],
        "app": [sys.executable, APP / "app.py", f"http://{SERVER}", str(APP_PORT), "table.json", "wallet.db"],
    }
    running = {}

    def stop(name):
        if process := running.pop(name, None):
            assert process.poll() is None, (directory / "log").read_text()[-2000:]
            process.kill()
            process.wait()

    def restart(name):
        stop(name)
        with (directory / "log").open("a") as log:
            env = {**os.environ, "KEY": KEY}
            running[name] = subprocess.Popen(commands[name], cwd=directory, env=env, stdout=log, stderr=log)

    try:
        restart("server")
        restart("app")
        check(restart, directory / "wallet.db")
    finally:
        for process in running.values():
            process.kill()
    print("ok: every wallet adds up")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
