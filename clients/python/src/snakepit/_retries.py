"""Decides whether a failed call is made again, and when. It does no I/O, so both clients share it."""

import random
import time

from google.protobuf.message import Message
from grpc import RpcError, StatusCode

from . import v1
from ._errors import Error
from ._reasons import ErrorReason

_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 2.0
_WRITES_WITHOUT_AN_ID = (v1.DeleteGameRequest, v1.ErasePlayerRequest, v1.AdvanceClockRequest, v1.ResetRequest)


class Backoff:
    def __init__(self) -> None:
        self._limit = _FIRST_PAUSE

    def pause(self) -> float:
        """With jitter, so that clients that failed together do not come back together."""
        pause = random.uniform(self._limit / 2, self._limit)
        self._limit = min(2 * self._limit, _LONGEST_PAUSE)
        return pause


class Attempts:
    """The attempts at one call."""

    def __init__(self, request: Message, timeout: float, attempt_timeout: float) -> None:
        self._request = request
        self._request_id: str = getattr(request, "request_id", "")
        self._is_write = bool(self._request_id) or isinstance(request, _WRITES_WITHOUT_AN_ID)
        self._is_repeatable = _is_repeatable(request)
        self._deadline = time.monotonic() + timeout
        self._attempt_timeout = attempt_timeout if self._is_repeatable else timeout
        self._backoff = Backoff()
        self._may_be_stored = False

    def timeout(self) -> float:
        """For the next attempt."""
        return min(self._attempt_timeout, self._deadline - time.monotonic())

    def has_succeeded_before(self, failure: RpcError) -> bool:
        """A deletion has no request id, so its repeat is told that the game is gone."""
        is_gone = Error._from_rpc(failure).reason == ErrorReason.GAME_NOT_FOUND
        return is_gone and self._may_be_stored and isinstance(self._request, v1.DeleteGameRequest)

    def pause_after(self, failure: RpcError) -> float:
        """Raises the error if there is to be no other attempt."""
        error = Error._from_rpc(failure)
        self._may_be_stored |= self._is_write and (error.is_transient or error.code == StatusCode.INTERNAL)
        pause = self._backoff.pause()
        if error.is_transient and self._is_repeatable and time.monotonic() + pause < self._deadline:
            return pause
        raise self.last_error(failure) from None

    def last_error(self, failure: RpcError) -> Error:
        error = Error._from_rpc(failure)
        error.may_be_stored = self._may_be_stored
        error.request_id = self._request_id
        return error


def _is_repeatable(request: Message) -> bool:
    if isinstance(request, v1.DeleteGameRequest):
        # Without a uid, a repeat could delete a new game of the same id.
        return bool(request.game_uid)
    return not isinstance(request, v1.AdvanceClockRequest | v1.ResetRequest)
