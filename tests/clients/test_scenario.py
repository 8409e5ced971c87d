"""Every client plays through a proxy that drops requests, drops replies and goes silent, while the server is killed."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from proxy import Proxy
from real_server import BINARY, RealServer

import snakepit

HERE = Path(__file__).parent
GAMES, MOVES = 3, 40
# Silence comes last, so that no later break ends a stream that has failed to notice it.
FAULTS = [*["drop the request", "drop the reply", "kill the server"] * 2, "go silent"]
DRIVERS = {
    "python": [sys.executable, HERE / "driver.py", "sync"],
    "asyncio": [sys.executable, HERE / "driver.py", "async"],
    "node": ["node", HERE / "driver.mjs", "node"],
    "fetch": ["node", HERE / "driver.mjs", "web"],
    "rust": [Path(BINARY).parent / "examples/scenario"],
}


async def drive(command, server, key_file):
    proxy = Proxy(server.port, FAULTS, gap=7, restart=lambda: (server.kill(), server.start()))
    listener = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
    arguments = [f"127.0.0.1:{listener.sockets[0].getsockname()[1]}", str(GAMES), str(MOVES)]
    env = {**os.environ, "SNAKEPIT_KEY_FILE": str(key_file)}
    driver = await asyncio.create_subprocess_exec(*command, *arguments, env=env, stdout=asyncio.subprocess.PIPE)
    try:
        printed, _ = await asyncio.wait_for(driver.communicate(), 90)
    finally:
        listener.close()
        for link in proxy.links:
            link.cut()
        if driver.returncode is None:
            driver.kill()
    assert driver.returncode == 0
    assert proxy.faults == [], "every fault has happened"
    return json.loads(printed)


@pytest.mark.parametrize("client", DRIVERS)
def test_no_move_is_lost_or_doubled_and_every_stream_has_each_event_once(client, tmp_path):
    key_file = tmp_path / "keys"
    key_file.write_text("the-key")
    with RealServer(tmp_path, "--key-file", key_file) as server:
        seen = asyncio.run(drive(DRIVERS[client], server, key_file))
        with snakepit.Client(server.address, key="the-key") as pit:
            stored = {game.game_id: game.version for game in pit.list_games().games}

    assert stored == {game["id"]: MOVES + 1 for game in seen["games"]} and len(stored) == GAMES
    moves = list(range(2, MOVES + 2))
    for game in seen["games"]:
        assert game["rolled"] == game["watched"] == moves
        assert [version for game_id, version in seen["feed"] if game_id == game["id"]] == [1, *moves]
