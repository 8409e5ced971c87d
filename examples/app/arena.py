"""Matches for a stake: who may play, and what each player has won or lost."""

import logging
import sqlite3
import threading
from typing import Any

from snakepit import Client, Error, ErrorReason, Result, WhyNot, v1

FIRST_COINS = 100
SCHEMA = """
    CREATE TABLE IF NOT EXISTS feed (id PRIMARY KEY, cursor);
    -- `due` is what the game has won or cost the player so far.
    CREATE TABLE IF NOT EXISTS seats (uid, player, game_id, seat, is_playing, is_open, due, UNIQUE (uid, player));
    CREATE INDEX IF NOT EXISTS seats_by_player ON seats (player);
"""


class TooFewCoins(Exception):
    pass


class Arena:
    def __init__(self, pit: Client, table: dict[str, Any], wallet_file: str) -> None:
        self.pit = pit
        self.table = table
        self.wallet = sqlite3.connect(wallet_file, check_same_thread=False)
        self.wallet.executescript(SCHEMA)
        # Nothing may come between looking at a wallet and staking from it.
        self.lock = threading.Lock()

    def coins(self, player: str) -> int:
        with self.lock:
            self._catch_up()
            return self._balance(player)

    def play(self, player: str) -> str:
        """Returns the id of the game that the player is in, and stakes them in one if there is none."""
        with self.lock:
            self._catch_up()
            seat = self.wallet.execute("SELECT game_id FROM seats WHERE player = ? AND is_playing", [player]).fetchone()
            if seat:
                return str(seat[0])
            if self._balance(player) < int(self.table["metadata"]["stake"]):
                raise TooFewCoins
            game = self.pit.find_game(spec=self.table, player={"id": player}).game
            self._catch_up()
            return game.game_id

    def _balance(self, player: str) -> int:
        (won,) = self.wallet.execute("SELECT total(due) FROM seats WHERE player = ?", [player]).fetchone()
        # A win that is withdrawn may have been spent. The rest is then taken from whatever comes next.
        return max(0, FIRST_COINS + int(won))

    def _catch_up(self) -> None:
        """Books all that has happened since the last time."""
        (cursor,) = self.wallet.execute("SELECT max(cursor) FROM feed").fetchone()
        with self.wallet:  # The coins and the cursor are stored together, or not at all.
            try:
                latest, cursor = self._read_feed(cursor)
            except Error as error:
                if not error.is_cursor_lost:
                    raise
                # The store was restored. A game that it no longer has will never end, so its stakes go back.
                latest, cursor = self._read_feed(None)
                unfinished = {uid for (uid,) in self.wallet.execute("SELECT uid FROM seats WHERE is_open")}
                self.wallet.executemany("DELETE FROM seats WHERE uid = ?", [[uid] for uid in unfinished - set(latest)])
            for event in latest.values():
                if event.ranked and "stake" in event.metadata:
                    self._book(event)
            self.wallet.execute("INSERT OR REPLACE INTO feed VALUES (1, ?)", [cursor])

    def _read_feed(self, cursor: str | None) -> tuple[dict[str, v1.Event], str | None]:
        """An event has its game's whole state, so only the latest of each game is needed."""
        latest: dict[str, v1.Event] = {}
        while True:
            try:
                for batch in self.pit.feed(self.table["group"], cursor, until_caught_up=True):
                    latest |= {event.game_uid: event for event in batch.events}
                    cursor = batch.cursor
                return latest, cursor
            except Error as error:
                if error.reason != ErrorReason.FEED_CORRUPT:
                    raise
                logging.getLogger("arena").error("a game is damaged; delete it to refund its stakes: %s", error)
                cursor = error.metadata["cursor"]

    def _book(self, event: v1.Event) -> None:
        """Sets what each player has won or lost in the game so far. Doing it again changes nothing."""
        result = Result.of(event)
        stake = int(event.metadata["stake"])
        is_open = result.why_not == WhyNot.UNFINISHED
        # An erased player has an alias in the game, but the same seat.
        by_seat = dict(self.wallet.execute("SELECT seat, player FROM seats WHERE uid = ?", [event.game_uid]))
        people = [state for state in event.ladders.players if not state.bot]
        seated = {by_seat.get(s.seat, s.id) if s.id.startswith("erased-") else s.id: s for s in people}
        self.wallet.execute("DELETE FROM seats WHERE uid = ?", [event.game_uid])
        for player, state in seated.items():
            due = -stake if is_open or state.id in result.ranks else 0
            if state.id == result.winner_id:
                due += stake * len(result.ranks)
            is_playing = is_open and not state.left and not state.rank
            row = [event.game_uid, player, event.game_id, state.seat, is_playing, is_open, due]
            self.wallet.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", row)
