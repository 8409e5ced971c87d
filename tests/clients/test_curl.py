"""Calls a real server with curl and `buf curl`."""

import gzip
import json
import subprocess
from pathlib import Path

PROTO = Path(__file__).resolve().parents[2] / "proto"


def run(*command, stdin=b""):
    return subprocess.run(command, input=stdin, capture_output=True, timeout=60, check=False)


def check_curl(url):
    def curl(method, body, *flags):
        command = ["curl", "-sS", "-H", "content-type: application/json", "--data-binary", "@-", *flags]
        return json.loads(run(*command, f"{url}/{method}", stdin=body).stdout)

    assert curl("CreateGame", b'{"gameId": "g", "spec": {"ladders": {}}}')["game"]["version"] == "1"
    roll, chunked = b'{"gameId": "g", "requestId": "r"}', ("-H", "transfer-encoding: chunked")
    first = curl("Roll", roll)
    assert first["event"]["version"] == "2"
    assert curl("Roll", roll, "--http2-prior-knowledge") == first
    assert curl("Roll", gzip.compress(roll), "-H", "content-encoding: gzip") == first
    assert curl("Roll", roll, *chunked) == curl("Roll", b" " * 500_000 + roll, *chunked) == first
    assert curl("Roll", b" " * (1 << 20) + roll, *chunked)["code"] == "resource_exhausted"
    assert curl("Roll", b'{"gameId": "none"}')["details"][0]["debug"]["reason"] == "GAME_NOT_FOUND"
    assert b"application/json" in run("curl", "-sS", "-d", "{}", f"{url}/Roll").stdout


def check_buf_curl(url):
    schema, http2 = ("--schema", PROTO), "--http2-prior-knowledge"
    for flags in [schema, (http2,), (http2, "--protocol", "grpc"), (*schema, "--protocol", "grpcweb")]:

        def buf(method, request, flags=flags):
            return run("buf", "curl", *flags, "-d", json.dumps(request), f"{url}/{method}")

        got = buf("GetGame", {"gameId": "g"})
        assert json.loads(got.stdout)["game"]["version"] == "2", got
        watched = buf("WatchGame", {"gameId": "g", "afterVersion": 0, "until": "UNTIL_CAUGHT_UP"})
        assert watched.returncode == 0 and watched.stdout.count(b'"event"') == 2, watched
        for method in ["Roll", "WatchGame"]:
            error = json.loads(buf(method, {"gameId": "none"}).stderr)
            assert (error["code"], error["details"][0]["type"]) == ("not_found", "google.rpc.ErrorInfo"), error


def test_curl_and_buf_curl(snakepit_server):
    service = f"http://{snakepit_server.address}/snakepit.v1.GameService"
    check_curl(service)
    check_buf_curl(service)
