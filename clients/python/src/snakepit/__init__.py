"""The client for snakepit, a game server for Snakes & Ladders and Snake. `snakepit.v1` has the messages."""

from . import v1
from ._async_client import AsyncClient
from ._client import Client
from ._errors import Error
from ._reasons import ErrorReason
from ._results import Result, WhyNot
from ._streams import Update

__all__ = ["AsyncClient", "Client", "Error", "ErrorReason", "Result", "Update", "WhyNot", "v1"]
