"""Starts `snakepit serve --test`: the real server, with a clock and dice that tests set."""

import os
import subprocess
from typing import Self

from ._async_client import AsyncClient
from ._client import Client


class TestServer:
    """A test server on a free port. The program is SNAKEPIT_BINARY, or else `snakepit` on the PATH."""

    # Or pytest would look for tests in it.
    __test__ = False

    def __init__(self, *flags: str) -> None:
        binary = os.environ.get("SNAKEPIT_BINARY") or "snakepit"
        # A developer's own store and keys are not for tests.
        env = {name: value for name, value in os.environ.items() if not name.startswith("SNAKEPIT_")}
        env["SNAKEPIT_LOG_LEVEL"] = "error"
        command = [binary, "serve", "--test", "--listen", "127.0.0.1:0", *flags]
        try:
            self._process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
        except FileNotFoundError:
            raise RuntimeError(f"{binary} is not installed; put it on the PATH, or set SNAKEPIT_BINARY") from None
        greeting = self._process.stdout.readline() if self._process.stdout else ""
        if not greeting:
            self.close()
            raise RuntimeError(f"{binary} did not start; its standard error says why")
        self.address = greeting.split()[-1]

    def client(self, *, key: str | None = None, token: str | None = None) -> Client:
        return Client(self.address, key=key, token=token, env={})

    def async_client(self, *, key: str | None = None, token: str | None = None) -> AsyncClient:
        return AsyncClient(self.address, key=key, token=token, env={})

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
