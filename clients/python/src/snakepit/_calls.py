# Written by generate.py from proto/. Do not edit.

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from google.protobuf.duration_pb2 import Duration
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp

from . import v1
from ._messages import M, build


class Calls(ABC):
    """The calls that have one request and one reply. A method's arguments are the fields of its request."""

    @abstractmethod
    def _call(self, path: str, request: Message, reply: type[M], timeout: float | None) -> M: ...
    def list_boards(self, *, timeout: float | None = None) -> v1.ListBoardsResponse:
        """Lists the preset boards."""
        request = build(v1.ListBoardsRequest(), {})
        return self._call("/snakepit.v1.BoardService/ListBoards", request, v1.ListBoardsResponse, timeout)

    def analyze_board(
        self, *, spec: v1.LaddersSpec | Mapping[str, Any] | None = None, timeout: float | None = None
    ) -> v1.AnalyzeBoardResponse:
        """Says how long a game lasts and how fair it is."""
        request = build(v1.AnalyzeBoardRequest(), {"spec": spec})
        return self._call("/snakepit.v1.BoardService/AnalyzeBoard", request, v1.AnalyzeBoardResponse, timeout)

    def generate_board(
        self,
        *,
        width: int | None = None,
        height: int | None = None,
        snake_count: int | None = None,
        ladder_count: int | None = None,
        mean_turns: float | None = None,
        dice: v1.Dice | Mapping[str, Any] | None = None,
        rules: v1.Rules | Mapping[str, Any] | None = None,
        seed: str | None = None,
        timeout: float | None = None,
    ) -> v1.GenerateBoardResponse:
        """Lays out a board that plays to a chosen length."""
        request = build(
            v1.GenerateBoardRequest(),
            {
                "width": width,
                "height": height,
                "snake_count": snake_count,
                "ladder_count": ladder_count,
                "mean_turns": mean_turns,
                "dice": dice,
                "rules": rules,
                "seed": seed,
            },
        )
        return self._call("/snakepit.v1.BoardService/GenerateBoard", request, v1.GenerateBoardResponse, timeout)

    def get_odds(
        self, *, game_id: str | None = None, version: int | None = None, timeout: float | None = None
    ) -> v1.GetOddsResponse:
        """Gives each player's chance of winning a hosted game from where it stands."""
        request = build(v1.GetOddsRequest(), {"game_id": game_id, "version": version})
        return self._call("/snakepit.v1.BoardService/GetOdds", request, v1.GetOddsResponse, timeout)

    def create_game(
        self,
        *,
        game_id: str | None = None,
        spec: v1.GameSpec | Mapping[str, Any] | None = None,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.CreateGameResponse:
        request = build(v1.CreateGameRequest(), {"game_id": game_id, "spec": spec, "request_id": request_id})
        return self._call("/snakepit.v1.GameService/CreateGame", request, v1.CreateGameResponse, timeout)

    def get_game(
        self, *, game_id: str | None = None, version: int | None = None, timeout: float | None = None
    ) -> v1.GetGameResponse:
        """Returns a game as it is now, or as it was at an earlier version."""
        request = build(v1.GetGameRequest(), {"game_id": game_id, "version": version})
        return self._call("/snakepit.v1.GameService/GetGame", request, v1.GetGameResponse, timeout)

    def list_games(
        self,
        *,
        group: str | None = None,
        kind: v1.GameKind | str | None = None,
        phase: v1.Phase | str | None = None,
        player_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        by_finish_time: bool | None = None,
        timeout: float | None = None,
    ) -> v1.ListGamesResponse:
        """Lists games, newest first."""
        request = build(
            v1.ListGamesRequest(),
            {
                "group": group,
                "kind": kind,
                "phase": phase,
                "player_id": player_id,
                "page_size": page_size,
                "page_token": page_token,
                "by_finish_time": by_finish_time,
            },
        )
        return self._call("/snakepit.v1.GameService/ListGames", request, v1.ListGamesResponse, timeout)

    def list_groups(
        self,
        *,
        prefix: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> v1.ListGroupsResponse:
        """Lists the groups that have a game or a result, by name."""
        request = build(v1.ListGroupsRequest(), {"prefix": prefix, "page_size": page_size, "page_token": page_token})
        return self._call("/snakepit.v1.GameService/ListGroups", request, v1.ListGroupsResponse, timeout)

    def cancel_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> v1.CancelGameResponse:
        """Ends a game with no winner, and keeps its history. A finished game's result is withdrawn."""
        request = build(
            v1.CancelGameRequest(),
            {"game_id": game_id, "request_id": request_id, "expected_version": expected_version, "reason": reason},
        )
        return self._call("/snakepit.v1.GameService/CancelGame", request, v1.CancelGameResponse, timeout)

    def delete_game(
        self,
        *,
        game_id: str | None = None,
        expected_version: int | None = None,
        game_uid: str | None = None,
        timeout: float | None = None,
    ) -> v1.DeleteGameResponse:
        """Removes a game and its history. Leaderboards keep its result."""
        request = build(
            v1.DeleteGameRequest(), {"game_id": game_id, "expected_version": expected_version, "game_uid": game_uid}
        )
        return self._call("/snakepit.v1.GameService/DeleteGame", request, v1.DeleteGameResponse, timeout)

    def find_game(
        self,
        *,
        spec: v1.GameSpec | Mapping[str, Any] | None = None,
        player: v1.Player | Mapping[str, Any] | None = None,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.FindGameResponse:
        """Seats a player with others who asked for the same game, opening a lobby if none has room.
        A player who is still in such a game gets that game back."""
        request = build(v1.FindGameRequest(), {"spec": spec, "player": player, "request_id": request_id})
        return self._call("/snakepit.v1.GameService/FindGame", request, v1.FindGameResponse, timeout)

    def join_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player: v1.Player | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> v1.JoinGameResponse:
        """Seats a player, in the lobby or in a game under way."""
        request = build(
            v1.JoinGameRequest(),
            {"game_id": game_id, "request_id": request_id, "expected_version": expected_version, "player": player},
        )
        return self._call("/snakepit.v1.GameService/JoinGame", request, v1.JoinGameResponse, timeout)

    def leave_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.LeaveGameResponse:
        """Resigns a player."""
        request = build(
            v1.LeaveGameRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "player_id": player_id,
            },
        )
        return self._call("/snakepit.v1.GameService/LeaveGame", request, v1.LeaveGameResponse, timeout)

    def start_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        entropy: str | None = None,
        timeout: float | None = None,
    ) -> v1.StartGameResponse:
        request = build(
            v1.StartGameRequest(),
            {"game_id": game_id, "request_id": request_id, "expected_version": expected_version, "entropy": entropy},
        )
        return self._call("/snakepit.v1.GameService/StartGame", request, v1.StartGameResponse, timeout)

    def pause_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        timeout: float | None = None,
    ) -> v1.PauseGameResponse:
        """Stops moves, timers and bots until ResumeGame."""
        request = build(
            v1.PauseGameRequest(), {"game_id": game_id, "request_id": request_id, "expected_version": expected_version}
        )
        return self._call("/snakepit.v1.GameService/PauseGame", request, v1.PauseGameResponse, timeout)

    def resume_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        timeout: float | None = None,
    ) -> v1.ResumeGameResponse:
        request = build(
            v1.ResumeGameRequest(), {"game_id": game_id, "request_id": request_id, "expected_version": expected_version}
        )
        return self._call("/snakepit.v1.GameService/ResumeGame", request, v1.ResumeGameResponse, timeout)

    def roll(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.RollResponse:
        """Rolls for the current player of a game of Snakes & Ladders."""
        request = build(
            v1.RollRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "player_id": player_id,
            },
        )
        return self._call("/snakepit.v1.GameService/Roll", request, v1.RollResponse, timeout)

    def snake_move(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        path: str | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.SnakeMoveResponse:
        """Moves the snake one step, or along a path. Under `tick`, it steers."""
        request = build(
            v1.SnakeMoveRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "path": path,
                "player_id": player_id,
            },
        )
        return self._call("/snakepit.v1.GameService/SnakeMove", request, v1.SnakeMoveResponse, timeout)

    def undo(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.UndoResponse:
        """Takes back the latest Roll or SnakeMove call, and the server's own moves since."""
        request = build(
            v1.UndoRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "player_id": player_id,
            },
        )
        return self._call("/snakepit.v1.GameService/Undo", request, v1.UndoResponse, timeout)

    def get_leaderboard(
        self,
        *,
        group: str | None = None,
        kind: v1.GameKind | str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        period: v1.Period | str | None = None,
        time: Timestamp | datetime | str | None = None,
        around_player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.GetLeaderboardResponse:
        request = build(
            v1.GetLeaderboardRequest(),
            {
                "group": group,
                "kind": kind,
                "page_size": page_size,
                "page_token": page_token,
                "period": period,
                "time": time,
                "around_player_id": around_player_id,
            },
        )
        return self._call("/snakepit.v1.GameService/GetLeaderboard", request, v1.GetLeaderboardResponse, timeout)

    def create_token(
        self,
        *,
        game_id: str | None = None,
        group: str | None = None,
        player_id: str | None = None,
        ttl: Duration | timedelta | str | None = None,
        player_name: str | None = None,
        timeout: float | None = None,
    ) -> v1.CreateTokenResponse:
        """Makes a credential that is safe to hand to a phone or a browser: it plays as one player, or watches,
        in one game or one group. It is sent as a key is."""
        request = build(
            v1.CreateTokenRequest(),
            {"game_id": game_id, "group": group, "player_id": player_id, "ttl": ttl, "player_name": player_name},
        )
        return self._call("/snakepit.v1.GameService/CreateToken", request, v1.CreateTokenResponse, timeout)

    def erase_player(self, *, player_id: str | None = None, timeout: float | None = None) -> v1.ErasePlayerResponse:
        """Takes a player off every leaderboard, and replaces their id and name in every game with an
        alias. Their opponents' histories and results stay whole. Repeat it until it succeeds."""
        request = build(v1.ErasePlayerRequest(), {"player_id": player_id})
        return self._call("/snakepit.v1.GameService/ErasePlayer", request, v1.ErasePlayerResponse, timeout)

    def advance_clock(
        self, *, duration: Duration | timedelta | str | None = None, timeout: float | None = None
    ) -> v1.AdvanceClockResponse:
        """Moves the clock on. It answers once every deadline on the way has been met, each at its own time."""
        request = build(v1.AdvanceClockRequest(), {"duration": duration})
        return self._call("/snakepit.v1.TestService/AdvanceClock", request, v1.AdvanceClockResponse, timeout)

    def reset(
        self, *, seed: str | None = None, time: Timestamp | datetime | str | None = None, timeout: float | None = None
    ) -> v1.ResetResponse:
        """Forgets every game, result and token, and ends every stream."""
        request = build(v1.ResetRequest(), {"seed": seed, "time": time})
        return self._call("/snakepit.v1.TestService/Reset", request, v1.ResetResponse, timeout)


class AsyncCalls(ABC):
    """The calls that have one request and one reply. A method's arguments are the fields of its request."""

    @abstractmethod
    async def _call(self, path: str, request: Message, reply: type[M], timeout: float | None) -> M: ...
    async def list_boards(self, *, timeout: float | None = None) -> v1.ListBoardsResponse:
        """Lists the preset boards."""
        request = build(v1.ListBoardsRequest(), {})
        return await self._call("/snakepit.v1.BoardService/ListBoards", request, v1.ListBoardsResponse, timeout)

    async def analyze_board(
        self, *, spec: v1.LaddersSpec | Mapping[str, Any] | None = None, timeout: float | None = None
    ) -> v1.AnalyzeBoardResponse:
        """Says how long a game lasts and how fair it is."""
        request = build(v1.AnalyzeBoardRequest(), {"spec": spec})
        return await self._call("/snakepit.v1.BoardService/AnalyzeBoard", request, v1.AnalyzeBoardResponse, timeout)

    async def generate_board(
        self,
        *,
        width: int | None = None,
        height: int | None = None,
        snake_count: int | None = None,
        ladder_count: int | None = None,
        mean_turns: float | None = None,
        dice: v1.Dice | Mapping[str, Any] | None = None,
        rules: v1.Rules | Mapping[str, Any] | None = None,
        seed: str | None = None,
        timeout: float | None = None,
    ) -> v1.GenerateBoardResponse:
        """Lays out a board that plays to a chosen length."""
        request = build(
            v1.GenerateBoardRequest(),
            {
                "width": width,
                "height": height,
                "snake_count": snake_count,
                "ladder_count": ladder_count,
                "mean_turns": mean_turns,
                "dice": dice,
                "rules": rules,
                "seed": seed,
            },
        )
        return await self._call("/snakepit.v1.BoardService/GenerateBoard", request, v1.GenerateBoardResponse, timeout)

    async def get_odds(
        self, *, game_id: str | None = None, version: int | None = None, timeout: float | None = None
    ) -> v1.GetOddsResponse:
        """Gives each player's chance of winning a hosted game from where it stands."""
        request = build(v1.GetOddsRequest(), {"game_id": game_id, "version": version})
        return await self._call("/snakepit.v1.BoardService/GetOdds", request, v1.GetOddsResponse, timeout)

    async def create_game(
        self,
        *,
        game_id: str | None = None,
        spec: v1.GameSpec | Mapping[str, Any] | None = None,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.CreateGameResponse:
        request = build(v1.CreateGameRequest(), {"game_id": game_id, "spec": spec, "request_id": request_id})
        return await self._call("/snakepit.v1.GameService/CreateGame", request, v1.CreateGameResponse, timeout)

    async def get_game(
        self, *, game_id: str | None = None, version: int | None = None, timeout: float | None = None
    ) -> v1.GetGameResponse:
        """Returns a game as it is now, or as it was at an earlier version."""
        request = build(v1.GetGameRequest(), {"game_id": game_id, "version": version})
        return await self._call("/snakepit.v1.GameService/GetGame", request, v1.GetGameResponse, timeout)

    async def list_games(
        self,
        *,
        group: str | None = None,
        kind: v1.GameKind | str | None = None,
        phase: v1.Phase | str | None = None,
        player_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        by_finish_time: bool | None = None,
        timeout: float | None = None,
    ) -> v1.ListGamesResponse:
        """Lists games, newest first."""
        request = build(
            v1.ListGamesRequest(),
            {
                "group": group,
                "kind": kind,
                "phase": phase,
                "player_id": player_id,
                "page_size": page_size,
                "page_token": page_token,
                "by_finish_time": by_finish_time,
            },
        )
        return await self._call("/snakepit.v1.GameService/ListGames", request, v1.ListGamesResponse, timeout)

    async def list_groups(
        self,
        *,
        prefix: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> v1.ListGroupsResponse:
        """Lists the groups that have a game or a result, by name."""
        request = build(v1.ListGroupsRequest(), {"prefix": prefix, "page_size": page_size, "page_token": page_token})
        return await self._call("/snakepit.v1.GameService/ListGroups", request, v1.ListGroupsResponse, timeout)

    async def cancel_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> v1.CancelGameResponse:
        """Ends a game with no winner, and keeps its history. A finished game's result is withdrawn."""
        request = build(
            v1.CancelGameRequest(),
            {"game_id": game_id, "request_id": request_id, "expected_version": expected_version, "reason": reason},
        )
        return await self._call("/snakepit.v1.GameService/CancelGame", request, v1.CancelGameResponse, timeout)

    async def delete_game(
        self,
        *,
        game_id: str | None = None,
        expected_version: int | None = None,
        game_uid: str | None = None,
        timeout: float | None = None,
    ) -> v1.DeleteGameResponse:
        """Removes a game and its history. Leaderboards keep its result."""
        request = build(
            v1.DeleteGameRequest(), {"game_id": game_id, "expected_version": expected_version, "game_uid": game_uid}
        )
        return await self._call("/snakepit.v1.GameService/DeleteGame", request, v1.DeleteGameResponse, timeout)

    async def find_game(
        self,
        *,
        spec: v1.GameSpec | Mapping[str, Any] | None = None,
        player: v1.Player | Mapping[str, Any] | None = None,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.FindGameResponse:
        """Seats a player with others who asked for the same game, opening a lobby if none has room.
        A player who is still in such a game gets that game back."""
        request = build(v1.FindGameRequest(), {"spec": spec, "player": player, "request_id": request_id})
        return await self._call("/snakepit.v1.GameService/FindGame", request, v1.FindGameResponse, timeout)

    async def join_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player: v1.Player | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> v1.JoinGameResponse:
        """Seats a player, in the lobby or in a game under way."""
        request = build(
            v1.JoinGameRequest(),
            {"game_id": game_id, "request_id": request_id, "expected_version": expected_version, "player": player},
        )
        return await self._call("/snakepit.v1.GameService/JoinGame", request, v1.JoinGameResponse, timeout)

    async def leave_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.LeaveGameResponse:
        """Resigns a player."""
        request = build(
            v1.LeaveGameRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "player_id": player_id,
            },
        )
        return await self._call("/snakepit.v1.GameService/LeaveGame", request, v1.LeaveGameResponse, timeout)

    async def start_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        entropy: str | None = None,
        timeout: float | None = None,
    ) -> v1.StartGameResponse:
        request = build(
            v1.StartGameRequest(),
            {"game_id": game_id, "request_id": request_id, "expected_version": expected_version, "entropy": entropy},
        )
        return await self._call("/snakepit.v1.GameService/StartGame", request, v1.StartGameResponse, timeout)

    async def pause_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        timeout: float | None = None,
    ) -> v1.PauseGameResponse:
        """Stops moves, timers and bots until ResumeGame."""
        request = build(
            v1.PauseGameRequest(), {"game_id": game_id, "request_id": request_id, "expected_version": expected_version}
        )
        return await self._call("/snakepit.v1.GameService/PauseGame", request, v1.PauseGameResponse, timeout)

    async def resume_game(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        timeout: float | None = None,
    ) -> v1.ResumeGameResponse:
        request = build(
            v1.ResumeGameRequest(), {"game_id": game_id, "request_id": request_id, "expected_version": expected_version}
        )
        return await self._call("/snakepit.v1.GameService/ResumeGame", request, v1.ResumeGameResponse, timeout)

    async def roll(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.RollResponse:
        """Rolls for the current player of a game of Snakes & Ladders."""
        request = build(
            v1.RollRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "player_id": player_id,
            },
        )
        return await self._call("/snakepit.v1.GameService/Roll", request, v1.RollResponse, timeout)

    async def snake_move(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        path: str | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.SnakeMoveResponse:
        """Moves the snake one step, or along a path. Under `tick`, it steers."""
        request = build(
            v1.SnakeMoveRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "path": path,
                "player_id": player_id,
            },
        )
        return await self._call("/snakepit.v1.GameService/SnakeMove", request, v1.SnakeMoveResponse, timeout)

    async def undo(
        self,
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        expected_version: int | None = None,
        player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.UndoResponse:
        """Takes back the latest Roll or SnakeMove call, and the server's own moves since."""
        request = build(
            v1.UndoRequest(),
            {
                "game_id": game_id,
                "request_id": request_id,
                "expected_version": expected_version,
                "player_id": player_id,
            },
        )
        return await self._call("/snakepit.v1.GameService/Undo", request, v1.UndoResponse, timeout)

    async def get_leaderboard(
        self,
        *,
        group: str | None = None,
        kind: v1.GameKind | str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        period: v1.Period | str | None = None,
        time: Timestamp | datetime | str | None = None,
        around_player_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.GetLeaderboardResponse:
        request = build(
            v1.GetLeaderboardRequest(),
            {
                "group": group,
                "kind": kind,
                "page_size": page_size,
                "page_token": page_token,
                "period": period,
                "time": time,
                "around_player_id": around_player_id,
            },
        )
        return await self._call("/snakepit.v1.GameService/GetLeaderboard", request, v1.GetLeaderboardResponse, timeout)

    async def create_token(
        self,
        *,
        game_id: str | None = None,
        group: str | None = None,
        player_id: str | None = None,
        ttl: Duration | timedelta | str | None = None,
        player_name: str | None = None,
        timeout: float | None = None,
    ) -> v1.CreateTokenResponse:
        """Makes a credential that is safe to hand to a phone or a browser: it plays as one player, or watches,
        in one game or one group. It is sent as a key is."""
        request = build(
            v1.CreateTokenRequest(),
            {"game_id": game_id, "group": group, "player_id": player_id, "ttl": ttl, "player_name": player_name},
        )
        return await self._call("/snakepit.v1.GameService/CreateToken", request, v1.CreateTokenResponse, timeout)

    async def erase_player(
        self, *, player_id: str | None = None, timeout: float | None = None
    ) -> v1.ErasePlayerResponse:
        """Takes a player off every leaderboard, and replaces their id and name in every game with an
        alias. Their opponents' histories and results stay whole. Repeat it until it succeeds."""
        request = build(v1.ErasePlayerRequest(), {"player_id": player_id})
        return await self._call("/snakepit.v1.GameService/ErasePlayer", request, v1.ErasePlayerResponse, timeout)

    async def advance_clock(
        self, *, duration: Duration | timedelta | str | None = None, timeout: float | None = None
    ) -> v1.AdvanceClockResponse:
        """Moves the clock on. It answers once every deadline on the way has been met, each at its own time."""
        request = build(v1.AdvanceClockRequest(), {"duration": duration})
        return await self._call("/snakepit.v1.TestService/AdvanceClock", request, v1.AdvanceClockResponse, timeout)

    async def reset(
        self, *, seed: str | None = None, time: Timestamp | datetime | str | None = None, timeout: float | None = None
    ) -> v1.ResetResponse:
        """Forgets every game, result and token, and ends every stream."""
        request = build(v1.ResetRequest(), {"seed": seed, "time": time})
        return await self._call("/snakepit.v1.TestService/Reset", request, v1.ResetResponse, timeout)
