"""The fixtures that pytest finds once this package is installed."""

from collections.abc import Iterator

import pytest

from ._client import Client
from .testing import TestServer


@pytest.fixture
def snakepit_server() -> Iterator[TestServer]:
    """A test server of this test's own."""
    with TestServer() as server:
        yield server


@pytest.fixture
def pit(snakepit_server: TestServer) -> Iterator[Client]:
    """A client of `snakepit_server`."""
    with snakepit_server.client() as client:
        yield client
