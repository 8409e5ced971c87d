"""The one error that calls raise."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, cast

from google.rpc.error_details_pb2 import BadRequest, ErrorInfo
from google.rpc.status_pb2 import Status
from grpc import RpcError, StatusCode

from ._reasons import ErrorReason

# Libraries and proxies report a broken connection under any of these.
_BROKEN = {StatusCode.UNKNOWN, StatusCode.CANCELLED, StatusCode.ABORTED, StatusCode.INTERNAL}


class Error(Exception):
    """A call that has failed. Match on its `reason`; the message is for people."""

    def __init__(
        self,
        message: str,
        code: StatusCode = StatusCode.UNKNOWN,
        reason_name: str = "",
        metadata: Mapping[str, str] | None = None,
        fields: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.reason_name = reason_name
        """The reason as the server spelled it. It is empty if the server did not answer."""
        self.reason = ErrorReason.__members__.get(reason_name, ErrorReason.UNSPECIFIED)
        """UNSPECIFIED if there is none, or if it is from a later server."""
        self.metadata = dict(metadata or {})
        self.fields = dict(fields or {})
        """With INVALID_FIELD, what is wrong with each field."""
        self.may_be_stored = False
        """The call was a write, and it is not known whether it was made."""
        self.request_id = ""
        """Send the same write with this id to learn what became of it."""

    def __str__(self) -> str:
        return f"{self.message} ({self.reason_name or self.code.name})"

    @property
    def is_cursor_lost(self) -> bool:
        """The feed cannot go on from that cursor: events are gone, or the store is not the one that it came from."""
        return self.reason == ErrorReason.CURSOR_EXPIRED or "cursor" in self.fields

    @property
    def is_transient(self) -> bool:
        """The same call may succeed later."""
        if not self.reason_name and "CERTIFICATE_VERIFY_FAILED" in self.message:
            return False
        is_broken = not self.reason_name and self.code in _BROKEN
        return is_broken or self.code in (StatusCode.UNAVAILABLE, StatusCode.DEADLINE_EXCEEDED)

    @classmethod
    def _from_rpc(cls, error: RpcError) -> Self:
        info = ErrorInfo()
        bad_request = BadRequest()
        for key, value in cast(Iterable[tuple[str, Any]], error.trailing_metadata() or ()):
            if key == "grpc-status-details-bin":
                for detail in Status.FromString(value).details:
                    # Each does nothing with a detail of another type.
                    detail.Unpack(info)
                    detail.Unpack(bad_request)
        fields = {violation.field: violation.description for violation in bad_request.field_violations}
        return cls(error.details() or "", error.code(), info.reason, info.metadata, fields)
