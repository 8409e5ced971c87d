"""Players who note what the server tells them, and the check that it still holds all of that."""

import json
import struct
import subprocess
from http.client import HTTPConnection
from typing import NamedTuple

# What a player may be told about a game that is over, or has no move to undo.
REFUSALS = ("failed_precondition",)


class Loss(Exception):
    """The store is not as its answers promised."""


def require(condition, message):
    if not condition:
        raise Loss(message)


class Fact(NamedTuple):
    # The trace's length when it became known. It holds for any cut from there on.
    position: int
    # "event", "exists", "deleting" or "deleted".
    kind: str
    game_id: str
    event: dict | None = None
    # The method and the request that the event answered.
    call: tuple[str, dict] | None = None


class Client:
    def __init__(self, address, trace):
        self.connection = HTTPConnection(address, timeout=120)
        self.trace = trace
        self.facts = []

    def close(self):
        self.connection.close()

    def note(self, *fact):
        self.facts.append(Fact(self.trace.stat().st_size, *fact))

    def post(self, method, body, content_type):
        self.connection.request("POST", f"/snakepit.v1.GameService/{method}", body, {"content-type": content_type})
        return self.connection.getresponse().read()

    def call(self, method, request, refusals=()):
        """Returns None if the call is refused with one of these codes."""
        reply = json.loads(self.post(method, json.dumps(request).encode(), "application/json"))
        require("code" not in reply or reply["code"] in refusals, f"{method} {request} got {reply}")
        return None if "code" in reply else reply

    def stream(self, method, request):
        body = json.dumps(request).encode()
        rest = self.post(method, struct.pack(">BI", 0, len(body)) + body, "application/connect+json")
        messages = []
        while rest:
            end = 5 + int.from_bytes(rest[1:5])
            messages.append(json.loads(rest[5:end]))
            rest = rest[end:]
        require("error" not in messages[-1], f"{method} {request} got {messages[-1]}")
        return messages[:-1]

    def games(self):
        games, token = {}, ""
        while True:
            page = self.call("ListGames", {"pageSize": 500, "pageToken": token})
            games |= {game["gameId"]: game for game in page["games"]}
            if not (token := page["nextPageToken"]):
                return games


def play(client, rng, game, is_done):
    """Plays on in this game, which may be None, and then in new ones."""
    game_id, is_snake = (game["gameId"], game["kind"] == "GAME_KIND_SNAKE") if game else (None, False)
    while not is_done():
        if not game_id:
            game_id, is_snake = f"{rng.getrandbits(64):x}", rng.random() < 0.3
            spec = {"snake": {}} if is_snake else {"ladders": {}}
            spec |= {"seed": game_id, "maxMoves": 40, "metadata": {"filler": "x" * rng.choice([1, 2000])}}
            client.call("CreateGame", {"gameId": game_id, "spec": spec})
            client.note("exists", game_id)
        method = rng.choices(["SnakeMove" if is_snake else "Roll", "Undo", "CancelGame"], [50, 5, 1])[0]
        request = {"gameId": game_id, "requestId": f"{rng.getrandbits(64):x}"}
        if method == "SnakeMove":
            request["path"] = rng.choice("RD")
        if reply := client.call(method, request, REFUSALS):
            client.note("event", game_id, reply["event"], (method, request))
        if reply and reply["event"]["phase"] == "PHASE_FINISHED":
            if rng.random() < 0.4:
                client.note("deleting", game_id)
                client.call("DeleteGame", {"gameId": game_id})
                client.note("deleted", game_id)
            game_id = None


def check(client, facts, binary, verified):
    """Holds the store to the facts, and returns its games. `verified` has the saves that need no second look."""
    games = client.games()
    histories = {}
    for game_id, game in games.items():
        watch = {"gameId": game_id, "afterVersion": 0, "until": "UNTIL_CAUGHT_UP"}
        history = {reply["event"]["version"]: reply["event"] for reply in client.stream("WatchGame", watch)}
        # To be shown an event is as good as to be answered with it.
        client.note("event", game_id, history[max(history, key=int)])
        histories[game_id] = history
        require(len(history) == int(game["version"]), f"{game_id} has {len(history)} events, but is listed as {game}")

    doomed = {fact.game_id for fact in facts if fact.kind == "deleting"}
    last_writes = {}
    for _, kind, game_id, event, call in facts:
        if kind == "deleted":
            require(game_id not in games, f"the deleted game {game_id} is back")
        elif game_id not in games:
            require(game_id in doomed, f"the game {game_id} is lost")
        elif event:
            stored = histories[game_id].get(event["version"])
            require(stored == event, f"version {event['version']} of {game_id} is {'changed' if stored else 'lost'}")
            if call:
                last_writes[game_id] = (call, event)
    for call, event in last_writes.values():
        require(client.call(*call)["event"] == event, f"a retry of {call} got another answer")

    for game_id in games:
        save = "\n".join(map(json.dumps, client.stream("ExportGame", {"gameId": game_id})))
        if save not in verified:
            result = subprocess.run([binary, "verify", "-"], input=save, text=True, capture_output=True, check=False)
            require(result.returncode == 0, f"{game_id} does not verify: {result.stderr}")
            verified.add(save)
    return games
