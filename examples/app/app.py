"""A game service with stakes: app.py SNAKEPIT_URL PORT TABLE_FILE WALLET_FILE."""

import json
import os
import sqlite3
import sys
import threading
import time
from contextlib import closing
from http.client import HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import Request, urlopen

URL, PORT, TABLE_FILE, WALLET_FILE = sys.argv[1:]
TABLE = json.loads(Path(TABLE_FILE).read_bytes())
HEADERS = {"authorization": f"Bearer {os.getenv('KEY')}", "content-type": "application/json"}


def call(method: str, **request: Any) -> Any:
    url = f"{URL}/snakepit.v1.GameService/{method}"
    with urlopen(Request(url, json.dumps(request).encode(), HEADERS), timeout=10) as reply:
        return json.load(reply)


def book(wallet: sqlite3.Connection, event: Any, cursor: str) -> None:
    """Sets what each player has won or lost in the game so far. Doing it again changes nothing."""
    state, stake = event["ladders"], int(event["metadata"]["stake"])
    is_over = event["phase"] == "PHASE_FINISHED"
    is_refunded = not state["winnerId"] if is_over else "deleted" in event
    coins = {p["id"]: -stake for p in state["players"] if not p["bot"] and not is_refunded}
    if is_over and state["winnerId"] in coins:
        coins[state["winnerId"]] += stake * len(state["players"])
    coins[""] = -sum(coins.values())  # The house holds the stakes, and stands in for the bots.
    wallet.execute("DELETE FROM wallet WHERE game = ?", [event["gameUid"]])
    rows = [(event["gameUid"], player, amount, cursor) for player, amount in coins.items()]
    wallet.executemany("INSERT INTO wallet VALUES (?, ?, ?, ?)", rows)


def follow_feed(wallet: sqlite3.Connection) -> None:
    last = wallet.execute("SELECT cursor FROM wallet ORDER BY rowid DESC LIMIT 1").fetchone()
    start = {"cursor": last[0]} if last and last[0] else {"fromStart": "true"}
    url = f"{URL}/v1/events?{urlencode({'group': TABLE['group'], **start})}"
    with urlopen(Request(url, None, HEADERS), timeout=60) as feed:
        for line in feed:
            if line.startswith(b"data: ") and line.endswith(b"\n"):
                batch = json.loads(line[6:])
                with wallet:  # The coins and the cursor are stored together, or not at all.
                    for event in batch.get("events", []):
                        if event["ranked"] and "ladders" in event and "stake" in event["metadata"]:
                            book(wallet, event, batch["cursor"])


def answer(path: str, player: str) -> tuple[int, Any]:
    with closing(sqlite3.connect(WALLET_FILE)) as wallet:
        won = wallet.execute("SELECT total(coins) FROM wallet WHERE player = ?", [player])
        coins = 100 + int(won.fetchone()[0])  # Everyone begins with 100.
    if path == "/wallet":
        return 200, {"coins": coins}
    if path == "/board":
        week = {"kind": "GAME_KIND_LADDERS", "period": "PERIOD_WEEK"}
        return 200, call("GetLeaderboard", group=TABLE["group"], **week)
    if path != "/play" or not player:
        return 404, {"error": "try /play?player=ann, /wallet?player=ann or /board"}
    if coins < int(TABLE["metadata"]["stake"]):
        return 402, {"error": "too few coins for the stake"}
    game_id = call("FindGame", spec=TABLE, player={"id": player})["game"]["gameId"]
    return 200, {"gameId": game_id, **call("CreateToken", gameId=game_id, playerId=player)}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        url = urlsplit(self.path)
        try:  # A real service takes the player from its own sign-in.
            status, body = answer(url.path, dict(parse_qsl(url.query)).get("player", ""))
        except (OSError, HTTPException) as error:
            status, body = 502, {"error": f"snakepit: {error}"}
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode() + b"\n")


ledger = sqlite3.connect(WALLET_FILE)
ledger.executescript("""
    CREATE TABLE IF NOT EXISTS wallet (game, player, coins, cursor, PRIMARY KEY (game, player));
    CREATE INDEX IF NOT EXISTS by_player ON wallet (player)""")
server = ThreadingHTTPServer(("127.0.0.1", int(PORT)), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
while True:
    try:
        follow_feed(ledger)
    except (OSError, HTTPException) as error:
        print(f"the feed broke off: {error}", file=sys.stderr)
        if getattr(error, "code", None) == 400:  # The cursor is too old, so begin again.
            ledger.executescript("UPDATE wallet SET cursor = ''")
    time.sleep(1)
