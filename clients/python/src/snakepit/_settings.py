"""Where the server is, and how to be let in."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

import grpc

_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>\[[0-9a-f:.]+\]|[\w.-]+)(?::(?P<port>\d+))?/?", re.IGNORECASE
)
_ONE_WORD = re.compile(r"[!-~]+")
# The snapshot of a long snake is larger than gRPC's usual limit.
_MAX_REPLY_BYTES = 64 << 20


class Connection:
    """What both clients are made from."""

    def __init__(
        self,
        server: str | None = None,
        *,
        key: str | None = None,
        key_file: str | Path | None = None,
        token: str | None = None,
        tls_ca: str | Path | None = None,
        timeout: float = 30,
        attempt_timeout: float = 10,
        env: Mapping[str, str] = os.environ,
    ) -> None:
        """It connects at the first call. Bad settings raise ValueError, and a missing file OSError.

        Args:
            server: `host:port`, with `https://` in front for TLS. Default: SNAKEPIT_SERVER, or 127.0.0.1:50051.
            key: A key, for a backend.
            key_file: A file whose first key is sent. With no credential given: SNAKEPIT_KEY_FILE.
            token: A token, which comes before a key. With no credential given: SNAKEPIT_TOKEN.
            tls_ca: Use TLS, and trust this PEM file. Default: SNAKEPIT_TLS_CA.
            timeout: The seconds that a call may take, with all its retries.
            attempt_timeout: The seconds after which an attempt with no answer is made again.
            env: Where the defaults come from.
        """
        if key is None and key_file is None and token is None:
            key_file = _variable(env, "SNAKEPIT_KEY_FILE")
            token = _variable(env, "SNAKEPIT_TOKEN")
        tls_ca = tls_ca or _variable(env, "SNAKEPIT_TLS_CA")
        self._target, is_tls = _target(server or env.get("SNAKEPIT_SERVER") or "127.0.0.1:50051", bool(tls_ca))
        roots = "\n".join(_lines(tls_ca)).encode() if tls_ca else None
        if roots is not None and b"BEGIN CERTIFICATE" not in roots:
            raise ValueError(f"{tls_ca} holds no PEM certificate")
        self._tls = grpc.ssl_channel_credentials(roots) if is_tls else None
        credential = _credential(key, key_file, token)
        self._metadata = (("authorization", f"Bearer {credential}"),) if credential else ()
        self._timeout = timeout
        self._attempt_timeout = attempt_timeout

    def _channel_options(self) -> list[tuple[str, int]]:
        ping_millis = int(self._attempt_timeout * 1000)
        return [
            # Only a ping can tell that a connection has died, so that the next attempt gets a new one.
            ("grpc.keepalive_time_ms", ping_millis),
            ("grpc.keepalive_timeout_ms", ping_millis),
            ("grpc.http2.ping_timeout_ms", ping_millis),
            ("grpc.http2.max_pings_without_data", 0),
            ("grpc.initial_reconnect_backoff_ms", 100),
            # Despite its name, this is how long a connection may take to open.
            ("grpc.min_reconnect_backoff_ms", ping_millis),
            ("grpc.max_reconnect_backoff_ms", 2000),
            ("grpc.use_local_subchannel_pool", 1),
            ("grpc.max_receive_message_length", _MAX_REPLY_BYTES),
        ]


def _variable(env: Mapping[str, str], name: str) -> str | None:
    if env.get(name) == "":
        raise ValueError(f"{name} is empty; give it a value, or unset it")
    return env.get(name)


def _target(address: str, has_roots: bool) -> tuple[str, bool]:
    found = _ADDRESS.fullmatch(address.strip())
    if not found or not (found["scheme"] or found["port"]):
        raise ValueError(f"the server {address!r}: write a host and a port, such as 127.0.0.1:50051")
    scheme = (found["scheme"] or ("https" if has_roots else "http")).lower()
    if scheme == "http" and has_roots:
        raise ValueError(f"the server {address!r}: begin it with https://, or leave out tls_ca")
    is_tls = scheme == "https"
    return f"{found['host']}:{found['port'] or (443 if is_tls else 80)}", is_tls


def _lines(path: str | Path) -> list[str]:
    return [line.strip() for line in Path(path).read_text(encoding="utf-8-sig").splitlines() if line.strip()]


def _credential(key: str | None, key_file: str | Path | None, token: str | None) -> str | None:
    if token is not None and not token.strip().startswith("spt_"):
        raise ValueError("a token begins with spt_; a key goes in key or key_file")
    credential = token or key
    if credential is None and key_file is not None:
        credential = next((line for line in _lines(key_file) if not line.startswith("#")), None)
        if credential is None:
            raise ValueError(f"{key_file} holds no key")
    if credential is not None and not _ONE_WORD.fullmatch(credential.strip()):
        raise ValueError("a key or a token is one word of visible ASCII")
    return credential and credential.strip()
