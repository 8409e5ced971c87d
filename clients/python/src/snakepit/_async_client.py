"""The client for asyncio."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Iterable
from functools import cached_property
from typing import Any, Self, TypeVar

import grpc
from google.protobuf.message import Message

from . import _streams, v1
from ._calls import AsyncCalls
from ._errors import Error
from ._messages import M, import_requests
from ._results import Result
from ._retries import Attempts
from ._settings import Connection
from ._streams import FeedPosition, Position, Update, WatchPosition

T = TypeVar("T")


class AsyncClient(Connection, AsyncCalls):
    """`Client` for asyncio. The tasks of one event loop may share it."""

    @cached_property
    def _channel(self) -> grpc.aio.Channel:
        if self._tls:
            return grpc.aio.secure_channel(self._target, self._tls, self._channel_options())
        return grpc.aio.insecure_channel(self._target, self._channel_options())

    async def close(self) -> None:
        await self._channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def watch(
        self, game: str | v1.Game | v1.Event, *, from_start: bool = False, until: v1.Until | str = v1.UNTIL_FINISHED
    ) -> AsyncGenerator[Update, None]:
        """As `Client.watch`."""
        return self._follow(WatchPosition(game, from_start, until, self._timeout))

    def feed(
        self,
        group: str = "",
        cursor: str | None = None,
        *,
        from_now: bool = False,
        results_only: bool = False,
        until_caught_up: bool = False,
    ) -> AsyncGenerator[v1.WatchGamesResponse, None]:
        """As `Client.feed`."""
        request = v1.WatchGamesRequest(group=group, results_only=results_only, until_caught_up=until_caught_up)
        return self._follow(FeedPosition(request, cursor, from_now, self._timeout))

    async def result(self, game_id: str, *, timeout: float | None = None) -> Result:
        """Who won, or why the game does not count."""
        return Result.of((await self.get_game(game_id=game_id, timeout=timeout)).game)

    async def export_game(self, *, game_id: str, timeout: float | None = None) -> list[v1.ExportGameResponse]:
        """As `Client.export_game`."""
        request = v1.ExportGameRequest(game_id=game_id)
        method = self._method(self._channel.unary_stream, "/snakepit.v1.GameService/ExportGame", v1.ExportGameResponse)

        async def export(_: float) -> list[v1.ExportGameResponse]:
            return [record async for record in method(request, metadata=self._metadata)]

        return await self._retry(request, timeout, list, export)

    async def import_game(
        self,
        save: Iterable[v1.ExportGameResponse],
        *,
        game_id: str | None = None,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> v1.ImportGameResponse:
        """As `Client.import_game`."""
        requests = import_requests(save, game_id, request_id)
        header = requests[0].header if requests else v1.SaveHeader()
        reply = v1.ImportGameResponse
        method = self._method(self._channel.stream_unary, "/snakepit.v1.GameService/ImportGame", reply)
        return await self._retry(header, timeout, reply, lambda _: method(iter(requests), metadata=self._metadata))

    async def play(
        self, requests: Iterable[v1.PlayRequest] | AsyncIterable[v1.PlayRequest]
    ) -> AsyncGenerator[v1.PlayResponse, None]:
        """As `Client.play`."""
        method = self._method(self._channel.stream_stream, "/snakepit.v1.GameService/Play", v1.PlayResponse)
        call = method(requests, metadata=self._metadata)
        try:
            async for response in call:
                yield response
        except grpc.RpcError as failure:
            error = Error._from_rpc(failure)
            error.may_be_stored = True
            raise error from None
        finally:
            call.cancel()

    @staticmethod
    def _method(shape: Callable[..., Any], path: str, reply: type[Message]) -> Any:
        return shape(path, lambda request: request.SerializeToString(), reply.FromString)

    async def _call(self, path: str, request: Message, reply: type[M], timeout: float | None) -> M:
        method = self._method(self._channel.unary_unary, path, reply)
        return await self._retry(
            request, timeout, reply, lambda left: method(request, timeout=left, metadata=self._metadata)
        )

    async def _retry(
        self, request: Message, timeout: float | None, empty: Callable[[], T], attempt: Callable[[float], Awaitable[T]]
    ) -> T:
        attempts = Attempts(request, self._timeout if timeout is None else timeout, self._attempt_timeout)
        while True:
            try:
                return await attempt(attempts.timeout())
            except grpc.RpcError as failure:
                if attempts.has_succeeded_before(failure):
                    return empty()
                await asyncio.sleep(attempts.pause_after(failure))

    async def _follow(self, position: Position[T]) -> AsyncGenerator[T, None]:
        method = self._method(self._channel.unary_stream, position.path, position.reply)
        silence = _streams.HEARTBEAT + self._attempt_timeout
        while True:
            call = method(position.request, metadata=self._metadata)
            try:
                while not position.has_ended:
                    async with asyncio.timeout(silence):
                        response = await call.read()
                    if not isinstance(response, Message):
                        break
                    if (item := position.advance(response)) is not None:
                        yield item
                return
            except grpc.RpcError as failure:
                error = Error._from_rpc(failure)
            except TimeoutError:
                error = Error("the stream has gone silent", grpc.StatusCode.UNAVAILABLE)
            finally:
                call.cancel()
            await asyncio.sleep(position.pause_after(error))
