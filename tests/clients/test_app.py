"""The example app against a store that is really restored. Its own tests are beside it."""

import json
from pathlib import Path

from real_server import RealServer

import snakepit
from arena import Arena

TABLE = json.loads((Path(__file__).parents[2] / "examples/app/table.json").read_text())
TABLE["ladders"] |= {"autoStart": {"seats": 2}, "rules": {"turnTimeout": "3600s"}}
TABLE["idleTimeout"] = "3600s"


def test_after_a_restore_the_wallets_follow_the_games_that_are_left(tmp_path):
    with RealServer(tmp_path) as server, snakepit.Client(server.address) as pit:
        arena = Arena(pit, TABLE, tmp_path / "wallet.db")
        kept = arena.play("ann")
        arena.play("bob")
        pit.roll(game_id=kept)
        server.back_up()
        pit.leave_game(game_id=kept, player_id="bob")
        arena.play("cy")
        assert [arena.coins(player) for player in ["ann", "bob", "cy"]] == [105, 95, 95]

        server.restore()
        assert [arena.coins(player) for player in ["ann", "bob", "cy"]] == [95, 95, 100]
        assert arena.play("bob") == kept
        pit.leave_game(game_id=kept, player_id="ann")
        assert [arena.coins(player) for player in ["ann", "bob", "cy"]] == [95, 105, 100]
