"""The Python clients' part in `test_scenario.py`: driver.py sync|async ADDRESS GAMES MOVES."""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import snakepit

KIND, ADDRESS = sys.argv[1:3]
GAMES, MOVES = map(int, sys.argv[3:])
SPEC = {"ladders": {"board": {"width": 100}}, "max_moves": MOVES}
EVENTS = GAMES * (MOVES + 1)


def in_threads():
    def play():
        game = pit.create_game(spec=SPEC).game
        watched = pool.submit(lambda: [update.event.version for update in pit.watch(game)])
        rolled = [pit.roll(game_id=game.game_id).event.version for _ in range(MOVES)]
        return {"id": game.game_id, "rolled": rolled, "watched": watched.result()}

    with snakepit.Client(ADDRESS, timeout=120, attempt_timeout=1) as pit, ThreadPoolExecutor(2 * GAMES) as pool:
        games = [pool.submit(play) for _ in range(GAMES)]
        feed = []
        for batch in pit.feed("default"):
            feed += [(event.game_id, event.version) for event in batch.events]
            if len(feed) >= EVENTS:
                return {"games": [game.result() for game in games], "feed": feed}


async def in_tasks():
    async def watch(game):
        return [update.event.version async for update in pit.watch(game)]

    async def play():
        game = (await pit.create_game(spec=SPEC)).game
        watched = asyncio.create_task(watch(game))
        rolled = [(await pit.roll(game_id=game.game_id)).event.version for _ in range(MOVES)]
        return {"id": game.game_id, "rolled": rolled, "watched": await watched}

    async def read_feed():
        feed = []
        async for batch in pit.feed("default"):
            feed += [(event.game_id, event.version) for event in batch.events]
            if len(feed) >= EVENTS:
                return feed

    async with snakepit.AsyncClient(ADDRESS, timeout=120, attempt_timeout=1) as pit:
        feed, *games = await asyncio.gather(read_feed(), *(play() for _ in range(GAMES)))
        return {"games": games, "feed": feed}


print(json.dumps(in_threads() if KIND == "sync" else asyncio.run(in_tasks())))
