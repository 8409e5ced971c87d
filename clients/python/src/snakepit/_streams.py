"""Where a watch or a feed has come to, and how it resumes. It does no I/O, so both clients share it."""

import logging
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, ClassVar, Generic, TypeVar

from google.protobuf.message import Message

from . import v1
from ._errors import Error
from ._reasons import ErrorReason
from ._retries import Backoff

T = TypeVar("T")
# The seconds of silence after which the server sends something.
HEARTBEAT = 15.0
_LOG = logging.getLogger("snakepit")


@dataclass(frozen=True)
class Update:
    """One step of a watch: an event, or a snapshot."""

    state: v1.Event | v1.Game
    """Either has the `version`, the `phase`, and `ladders` or `snake`."""
    restored: bool = False
    """The store has lost events that you saw. Drop them, and go on from this snapshot."""
    server_time: datetime | None = None
    """With a snapshot, the server's clock, to count down to deadlines from."""

    @property
    def event(self) -> v1.Event | None:
        return self.state if isinstance(self.state, v1.Event) else None

    @property
    def snapshot(self) -> v1.Game | None:
        return self.state if isinstance(self.state, v1.Game) else None


class Position(ABC, Generic[T]):
    path: ClassVar[str]
    reply: ClassVar[type[Message]]
    request: Message
    """The one that resumes from here."""

    def __init__(self, timeout: float, is_finite: bool) -> None:
        self.has_ended = False
        self._timeout = timeout
        self._is_finite = is_finite
        self._has_opened = False
        self._backoff = Backoff()
        self._failing_since: float | None = None

    def advance(self, response: Any) -> T | None:
        """Returns what the caller gets of this response."""
        self._has_opened = True
        if self._is_progress(response):
            self._backoff = Backoff()
            self._failing_since = None
        return self._take(response)

    def _is_progress(self, response: Any) -> bool:
        return True

    @abstractmethod
    def _take(self, response: Any) -> T | None: ...

    def pause_after(self, error: Error) -> float:
        """Raises the error if the stream cannot be resumed."""
        self._failing_since = self._failing_since or time.monotonic()
        # The server may still count the stream that broke against the limit.
        is_crowded = error.reason == ErrorReason.LIMIT_EXCEEDED and self._has_opened
        # One that has never opened may have a wrong address, and somebody is waiting for one that is to end.
        is_for_ever = self._has_opened and not self._is_finite
        is_late = not is_for_ever and time.monotonic() - self._failing_since >= self._timeout
        if is_late or not (error.is_transient or is_crowded):
            raise error from None
        _LOG.warning("resuming %s after: %s", self.path, error)
        return self._backoff.pause()


class WatchPosition(Position[Update]):
    path = "/snakepit.v1.GameService/WatchGame"
    reply = v1.WatchGameResponse
    request: v1.WatchGameRequest

    def __init__(self, game: str | v1.Game | v1.Event, from_start: bool, until: v1.Until | str, timeout: float) -> None:
        super().__init__(timeout, is_finite=until in (v1.UNTIL_CAUGHT_UP, "UNTIL_CAUGHT_UP"))
        self._is_restored = False
        if isinstance(game, str):
            self.request = v1.WatchGameRequest(game_id=game, until=until)
        else:
            self.request = v1.WatchGameRequest(game_id=game.game_id, until=until)
            self._move_to(game)
        if from_start:
            self.request.after_version = 0
            self.request.ClearField("after_time")

    def _move_to(self, seen: v1.Game | v1.Event) -> None:
        self.request.game_uid = seen.game_uid
        self.request.after_version = seen.version
        self.request.after_time.CopyFrom(seen.time if isinstance(seen, v1.Event) else seen.update_time)

    def _take(self, response: v1.WatchGameResponse) -> Update | None:
        if response.HasField("event"):
            self._move_to(response.event)
            self.has_ended = response.event.HasField("deleted")
            return Update(response.event)
        if response.HasField("snapshot"):
            self._move_to(response.snapshot)
            update = Update(response.snapshot, self._is_restored, response.server_time.ToDatetime(UTC))
            self._is_restored = False
            return update
        return None

    def pause_after(self, error: Error) -> float:
        if error.reason != ErrorReason.VERSION_OUT_OF_RANGE:
            return super().pause_after(error)
        self._is_restored = True
        self.request.ClearField("after_version")
        self.request.ClearField("after_time")
        return 0


class FeedPosition(Position[v1.WatchGamesResponse]):
    path = "/snakepit.v1.GameService/WatchGames"
    reply = v1.WatchGamesResponse
    request: v1.WatchGamesRequest

    def __init__(self, request: v1.WatchGamesRequest, cursor: str | None, from_now: bool, timeout: float) -> None:
        super().__init__(timeout, is_finite=request.until_caught_up)
        self.request = request
        if cursor:
            self.request.cursor = cursor
        else:
            self.request.from_start = not from_now

    def _is_progress(self, response: v1.WatchGamesResponse) -> bool:
        """A feed greets its reader before it reads anything."""
        return bool(response.events)

    def _take(self, response: v1.WatchGamesResponse) -> v1.WatchGamesResponse:
        self.request.cursor = response.cursor
        return response
