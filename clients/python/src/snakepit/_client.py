"""The client for threads."""

import threading
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import cached_property
from typing import Any, Self, TypeVar

import grpc
from google.protobuf.message import Message

from . import _streams, v1
from ._calls import Calls
from ._errors import Error
from ._messages import M, import_requests
from ._results import Result
from ._retries import Attempts
from ._settings import Connection
from ._streams import FeedPosition, Position, Update, WatchPosition

T = TypeVar("T")


class Client(Connection, Calls):
    """A connection to a server. Threads may share it. A call that fails raises `snakepit.Error`.

    A write gets a `request_id`, and is retried with it until the call's `timeout`.
    """

    _is_closed = False

    @cached_property
    def _channel(self) -> grpc.Channel:
        if self._tls:
            return grpc.secure_channel(self._target, self._tls, self._channel_options())
        return grpc.insecure_channel(self._target, self._channel_options())

    def close(self) -> None:
        """Calls under way fail, and watches and feeds end."""
        self._is_closed = True
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def watch(
        self, game: str | v1.Game | v1.Event, *, from_start: bool = False, until: v1.Until | str = v1.UNTIL_FINISHED
    ) -> Generator[Update, None, None]:
        """Yields each of a game's events once, and resumes after any break.

        Given an id, it begins with a snapshot. Given a game or an event, it begins with what came next.
        """
        return self._follow(WatchPosition(game, from_start, until, self._timeout))

    def feed(
        self,
        group: str = "",
        cursor: str | None = None,
        *,
        from_now: bool = False,
        results_only: bool = False,
        until_caught_up: bool = False,
    ) -> Generator[v1.WatchGamesResponse, None, None]:
        """Yields batches of `events`, each with the `cursor` to store, and resumes after any break.

        Without a cursor it begins with the oldest event. If it cannot give every event, it raises an error.
        """
        request = v1.WatchGamesRequest(group=group, results_only=results_only, until_caught_up=until_caught_up)
        return self._follow(FeedPosition(request, cursor, from_now, self._timeout))

    def result(self, game_id: str, *, timeout: float | None = None) -> Result:
        """Who won, or why the game does not count."""
        return Result.of(self.get_game(game_id=game_id, timeout=timeout).game)

    def export_game(self, *, game_id: str, timeout: float | None = None) -> list[v1.ExportGameResponse]:
        """Returns a header, and then every event. The timeout ends the retries, but not a transfer."""
        request = v1.ExportGameRequest(game_id=game_id)
        method = self._method(self._channel.unary_stream, "/snakepit.v1.GameService/ExportGame", v1.ExportGameResponse)
        return self._retry(request, timeout, list, lambda _: list(method(request, metadata=self._metadata)))

    def import_game(
        self,
        save: Iterable[v1.ExportGameResponse],
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.ImportGameResponse:
        """Stores what `export_game` returned. The timeout ends the retries, but not a transfer."""
        requests = import_requests(save, game_id, request_id)
        header = requests[0].header if requests else v1.SaveHeader()
        reply = v1.ImportGameResponse
        method = self._method(self._channel.stream_unary, "/snakepit.v1.GameService/ImportGame", reply)
        return self._retry(header, timeout, reply, lambda _: method(iter(requests), metadata=self._metadata))

    def play(self, requests: Iterable[v1.PlayRequest]) -> Generator[v1.PlayResponse, None, None]:
        """Makes many moves on one stream. It is not resumed: give them ids, and send the unanswered ones again."""
        method = self._method(self._channel.stream_stream, "/snakepit.v1.GameService/Play", v1.PlayResponse)
        call = method(iter(requests), metadata=self._metadata)
        try:
            yield from call
        except grpc.RpcError as failure:
            error = Error._from_rpc(failure)
            error.may_be_stored = True
            raise error from None
        finally:
            call.cancel()

    @staticmethod
    def _method(shape: Callable[..., Any], path: str, reply: type[Message]) -> Any:
        return shape(path, lambda request: request.SerializeToString(), reply.FromString)

    def _call(self, path: str, request: Message, reply: type[M], timeout: float | None) -> M:
        method = self._method(self._channel.unary_unary, path, reply)
        return self._retry(request, timeout, reply, lambda left: method(request, timeout=left, metadata=self._metadata))

    def _retry(
        self, request: Message, timeout: float | None, empty: Callable[[], T], attempt: Callable[[float], T]
    ) -> T:
        attempts = Attempts(request, self._timeout if timeout is None else timeout, self._attempt_timeout)
        while True:
            try:
                return attempt(attempts.timeout())
            except grpc.RpcError as failure:
                if attempts.has_succeeded_before(failure):
                    return empty()
                time.sleep(attempts.pause_after(failure))
                if self._is_closed:
                    raise attempts.last_error(failure) from None

    def _follow(self, position: Position[T]) -> Generator[T, None, None]:
        method = self._method(self._channel.unary_stream, position.path, position.reply)
        while not self._is_closed:
            call = method(position.request, metadata=self._metadata)
            with closing(_Watchdog(call, _streams.HEARTBEAT + self._attempt_timeout)) as watchdog:
                try:
                    while not position.has_ended and (response := watchdog.next_response()) is not None:
                        if (item := position.advance(response)) is not None:
                            yield item
                    return
                except grpc.RpcError as failure:
                    pause = 0 if self._is_closed else position.pause_after(Error._from_rpc(failure))
            time.sleep(pause)


class _Watchdog:
    """Cancels a stream that keeps its reader waiting too long. A reader that is slow itself does not count."""

    def __init__(self, call: Any, limit: float) -> None:
        self._call = call
        self._limit = limit
        self._waiting_since: float | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._run, name="snakepit-watchdog", daemon=True).start()

    def next_response(self) -> Any:
        """Returns None at the stream's end."""
        self._waiting_since = time.monotonic()
        try:
            return next(self._call, None)
        finally:
            self._waiting_since = None

    def close(self) -> None:
        self._closed.set()
        self._call.cancel()

    def _run(self) -> None:
        while not self._closed.wait(self._limit / 10):
            since = self._waiting_since
            if since is not None and time.monotonic() - since > self._limit:
                self.close()
