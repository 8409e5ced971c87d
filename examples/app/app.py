"""A game service with stakes: app.py SNAKEPIT_URL PORT TABLE_FILE WALLET_FILE."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

import snakepit
from arena import Arena, TooFewCoins

URL, PORT, TABLE_FILE, WALLET_FILE = sys.argv[1:]
pit = snakepit.Client(URL, key=os.getenv("KEY") or None, timeout=10)
arena = Arena(pit, json.loads(Path(TABLE_FILE).read_bytes()), WALLET_FILE)


def as_json(reply: Message) -> dict[str, Any]:
    return MessageToDict(reply, always_print_fields_with_no_presence=True)


def answer(path: str, player: str) -> tuple[int, dict[str, Any]]:
    if path == "/play" and player:
        game_id = arena.play(player)
        return 200, {"gameId": game_id, **as_json(pit.create_token(game_id=game_id, player_id=player))}
    if path == "/wallet" and player:
        return 200, {"coins": arena.coins(player)}
    if path == "/board":
        return 200, as_json(
            pit.get_leaderboard(group=arena.table["group"], kind="GAME_KIND_LADDERS", period="PERIOD_WEEK")
        )
    return 404, {"error": "try /play?player=ann, /wallet?player=ann or /board"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        url = urlsplit(self.path)
        try:  # A real service takes the player from its own sign-in.
            status, body = answer(url.path, dict(parse_qsl(url.query)).get("player", ""))
        except TooFewCoins:
            status, body = 402, {"error": "too few coins for the stake"}
        except snakepit.Error as error:
            status, body = 400 if "player.id" in error.fields else 502, {"error": f"snakepit: {error}"}
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode() + b"\n")


ThreadingHTTPServer(("127.0.0.1", int(PORT)), Handler).serve_forever()
