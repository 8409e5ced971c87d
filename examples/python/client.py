"""Plays a game of Snakes & Ladders, and then reads it back. It takes the server's address, or SNAKEPIT_SERVER."""

import sys

import snakepit

with snakepit.Client(*sys.argv[1:2]) as pit:
    game_id = pit.create_game(spec={"ladders": {}}).game.game_id

    try:
        pit.roll(game_id=game_id, player_id="p2")
    except snakepit.Error as error:
        if error.reason != snakepit.ErrorReason.NOT_YOUR_TURN:
            raise
        print(f"p2 was refused: it is {error.metadata['current_player_id']}'s turn")

    while pit.roll(game_id=game_id).event.phase != snakepit.v1.PHASE_FINISHED:
        pass

    events = [update.event for update in pit.watch(game_id, from_start=True)]
    print(f"{pit.result(game_id).winner_id} won after {len(events)} events")
