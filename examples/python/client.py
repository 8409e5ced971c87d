"""Plays a game of Snakes & Ladders, then reads it back. Usage: client.py [ADDRESS]"""

import sys
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar
from uuid import uuid4

import grpc
from google.rpc.error_details_pb2 import ErrorInfo
from grpc_status import rpc_status

from snakepit.v1.game_pb2 import PHASE_FINISHED, Event, Game, GameSpec
from snakepit.v1.game_service_pb2 import CreateGameRequest, RollRequest, WatchGameRequest
from snakepit.v1.game_service_pb2_grpc import GameServiceStub
from snakepit.v1.ladders_pb2 import LaddersSpec

T = TypeVar("T")
DEADLINE = 5.0  # Seconds, for each attempt.
BACKOFF = (0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 5.0, 5.0)
RETRYABLE = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED)


def retry(attempt: Callable[[], T]) -> T:
    """A failed write may have been stored, so every attempt must send the same request_id."""
    for pause in BACKOFF:
        try:
            return attempt()
        except grpc.RpcError as error:
            if error.code() not in RETRYABLE:
                raise
            print(f"{error.code().name}: trying again in {pause} s", file=sys.stderr)
            time.sleep(pause)
    return attempt()


def error_info(error: grpc.RpcError) -> ErrorInfo:
    """Returns the error's ErrorInfo, or an empty one if it did not come from the server."""
    info = ErrorInfo()
    if isinstance(error, grpc.Call) and (status := rpc_status.from_call(error)):
        for detail in status.details:
            detail.Unpack(info)  # Does nothing with a detail of another type.
    return info


def roll(games: GameServiceStub, game: Game, player: str) -> Event:
    request = RollRequest(game_id=game.game_id, player_id=player, request_id=str(uuid4()))
    return retry(partial(games.Roll, request, timeout=DEADLINE)).event


def watch(games: GameServiceStub, game: Game, seen: list[Event], limit: int | None = None) -> None:
    """Appends the events that follow `seen`, until the game ends or there are `limit`."""
    after = seen[-1].version if seen else 0
    stream = games.WatchGame(
        WatchGameRequest(game_id=game.game_id, game_uid=game.game_uid, after_version=after)
    )
    try:
        for response in stream:
            if not response.HasField("event"):
                continue  # A heartbeat.
            if response.event.version != len(seen) + 1:
                raise RuntimeError(f"version {response.event.version} came after {len(seen)}")
            seen.append(response.event)
            if len(seen) == limit:
                return
    finally:
        stream.cancel()


def play(games: GameServiceStub) -> None:
    # 1. Create a game. The defaults are the classic board and the players p1 and p2.
    request = CreateGameRequest(spec=GameSpec(ladders=LaddersSpec()), request_id=str(uuid4()))
    game = retry(partial(games.CreateGame, request, timeout=DEADLINE)).game
    print(f"created game {game.game_id}")

    # 2. Roll out of turn. Match a refusal by its reason, never by its message.
    try:
        roll(games, game, "p2")
    except grpc.RpcError as error:
        info = error_info(error)
        if info.reason != "NOT_YOUR_TURN":
            raise
        player = info.metadata["current_player_id"]
        print(f"p2 was refused with {info.reason}: it is {player}'s turn")
    else:
        raise RuntimeError("p2 rolled out of turn")

    # 3. Roll to the end.
    while (event := roll(games, game, player)).phase != PHASE_FINISHED:
        player = event.ladders.current_player_id
    print(f"finished after {event.ladders.move_count} rolls")

    # 4. Watch from the start, drop the stream, and resume. A retry resumes in the same way.
    seen: list[Event] = []
    retry(partial(watch, games, game, seen, limit=5))
    print(f"dropped the watch after version {seen[-1].version}")
    retry(partial(watch, games, game, seen))
    print(f"{seen[-1].ladders.winner_id} won after {len(seen)} events")


if __name__ == "__main__":
    with grpc.insecure_channel(sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:50051") as channel:
        play(GameServiceStub(channel))
