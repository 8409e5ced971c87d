"""Makes requests from keyword arguments."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar
from uuid import uuid4

from google.protobuf.json_format import MessageToDict, ParseDict, ParseError
from google.protobuf.message import Message
from grpc import StatusCode

from . import v1
from ._errors import Error

M = TypeVar("M", bound=Message)


def build(request: M, fields: Mapping[str, Any]) -> M:
    """A dict is read as the API's JSON is, so a spec from a file or from the docs works as it stands."""
    try:
        ParseDict(_as_json(fields), request)
    except ParseError as error:
        raise Error(str(error), StatusCode.INVALID_ARGUMENT, "INVALID_FIELD") from None
    if "request_id" in fields and not fields["request_id"]:
        ParseDict({"request_id": str(uuid4())}, request)
    return request


def _as_json(value: Any) -> Any:
    match value:
        case Message():
            return MessageToDict(value)
        case Mapping():
            return {name: _as_json(item) for name, item in value.items() if item is not None}
        case list() | tuple():
            return [_as_json(item) for item in value]
        case timedelta():
            return f"{value.total_seconds():.6f}s"
        case datetime():
            return value.astimezone(UTC).isoformat()
    return value


def import_requests(
    save: Iterable[v1.ExportGameResponse], game_id: str | None, request_id: str | None
) -> list[v1.ImportGameRequest]:
    requests = [v1.ImportGameRequest.FromString(record.SerializeToString()) for record in save]
    if requests and requests[0].HasField("header"):
        header = requests[0].header
        header.game_id = header.game_id if game_id is None else game_id
        header.request_id = request_id or header.request_id or str(uuid4())
    return requests
