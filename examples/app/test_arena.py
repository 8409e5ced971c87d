"""Run with `pytest`. `pit` is a client of a test server, whose clock moves only when a test says so."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import snakepit
from arena import Arena, TooFewCoins

TABLE = json.loads((Path(__file__).parent / "table.json").read_text())


@pytest.fixture
def arena(pit, tmp_path):
    return Arena(pit, TABLE, tmp_path / "wallet.db")


def duel(arena, first, second):
    """Seats the two, and makes the first roll, from which on the game counts."""
    game_id = arena.play(first)
    assert arena.play(second) == game_id
    arena.pit.roll(game_id=game_id)
    return game_id


def beat(arena, winner, loser):
    game_id = duel(arena, winner, loser)
    arena.pit.leave_game(game_id=game_id, player_id=loser)
    return game_id


def test_the_winner_takes_the_pot_until_the_result_is_withdrawn(pit, arena):
    game_id = beat(arena, "ann", "bob")
    assert (arena.coins("ann"), arena.coins("bob")) == (105, 95)
    pit.cancel_game(game_id=game_id)
    assert (arena.coins("ann"), arena.coins("bob")) == (100, 100)


def test_a_player_who_times_out_loses(pit, arena):
    game_id = duel(arena, "ann", "bob")
    while pit.result(game_id).winner_id is None:
        pit.advance_clock(duration="15s")
        with suppress(snakepit.Error):
            pit.roll(game_id=game_id, player_id="ann")
    assert (arena.coins("ann"), arena.coins("bob")) == (105, 95)


def test_giving_up_the_search_costs_nothing(pit, arena):
    game_id = arena.play("ann")
    assert arena.coins("ann") == 95
    pit.leave_game(game_id=game_id, player_id="ann")
    assert arena.coins("ann") == 100


def test_the_last_coins_buy_one_game_however_the_presses_race(pit, arena):
    for _ in range(19):
        beat(arena, "ann", "bob")
    with ThreadPoolExecutor(16) as pool:
        (game_id,) = set(pool.map(arena.play, ["bob"] * 64))
    assert arena.coins("bob") == 0
    assert arena.play("bob") == game_id == beat(arena, "ann", "bob")
    with pytest.raises(TooFewCoins):
        arena.play("bob")


def test_a_withdrawn_win_that_was_spent_is_made_good_before_any_refund(pit, arena):
    won = beat(arena, "bob", "cy")
    for _ in range(20):
        beat(arena, "ann", "bob")
    lobby = arena.play("bob")
    pit.cancel_game(game_id=won)
    assert arena.coins("bob") == 0
    pit.leave_game(game_id=lobby, player_id="bob")
    assert [arena.coins(player) for player in ["ann", "bob", "cy"]] == [200, 0, 100]


def test_erasing_a_player_changes_no_wallet(pit, arena):
    beat(arena, "ann", "bob")
    pit.erase_player(player_id="bob")
    assert (arena.coins("ann"), arena.coins("bob")) == (105, 95)


def test_a_restore_that_loses_a_game_gives_its_stakes_back(pit, arena):
    beat(arena, "ann", "bob")
    lost = duel(arena, "ann", "bob")
    assert (arena.coins("ann"), arena.coins("bob")) == (100, 90)
    pit.reset(seed="an empty backup")
    assert (arena.coins("ann"), arena.coins("bob")) == (105, 95)
    assert arena.play("ann") != lost


@pytest.mark.parametrize("seed", range(8))
def test_walking_away_gains_nothing(pit, tmp_path, seed):
    def coins_after(rolls):
        pit.reset(seed=str(seed))
        arena = Arena(pit, TABLE, tmp_path / f"{rolls}.db")
        game_id = arena.play("ann")
        pit.advance_clock(duration="10s")  # A bot takes the other seat.
        with suppress(snakepit.Error):
            for _ in range(rolls):
                pit.roll(game_id=game_id, player_id="ann")
                pit.advance_clock(duration="1s")
        pit.advance_clock(duration="3600s")
        assert pit.result(game_id).counts
        return arena.coins("ann")

    assert coins_after(1 + seed) <= coins_after(1000)


@pytest.mark.parametrize("seed", range(4))
def test_coins_are_conserved_and_no_wallet_is_negative_whatever_happens(pit, tmp_path, seed):
    table = {**TABLE, "metadata": {"stake": "10"}, "ladders": {**TABLE["ladders"], "autoStart": {"seats": 2}}}
    players, games, chance = ["ann", "bob", "cy"], ["none"], random.Random(seed)
    seen = set()
    for _ in range(200):
        # The app may die at any time, so each step has a new one.
        arena = Arena(pit, table, tmp_path / "wallet.db")
        player, game_id = chance.choice(players), chance.choice(games[-2:])
        with suppress(snakepit.Error, TooFewCoins):
            match chance.choices(
                ["play", "roll", "leave", "wait", "cancel", "delete", "erase"], [12, 12, 4, 4, 1, 1, 2]
            ):
                case ["play"]:
                    games.append(arena.play(player))
                case ["roll"]:
                    pit.roll(game_id=game_id)
                case ["leave"]:
                    pit.leave_game(game_id=game_id, player_id=player)
                case ["wait"]:
                    pit.advance_clock(duration="40s")
                case ["cancel"]:
                    pit.cancel_game(game_id=game_id)
                case ["delete"]:
                    pit.delete_game(game_id=game_id)
                case ["erase"]:
                    pit.erase_player(player_id=player)
        seen.add(arena.coins(player))
    pit.advance_clock(duration="3600s")
    assert sum(map(arena.coins, players)) == 300
    assert min(seen) >= 0 and max(seen) > 100
